"""Pictures are decoded no more than they must be, and neither the cache nor the cores change a byte."""

import os
import random
import struct
import tracemalloc
import zlib
from pathlib import Path

import pytest
from PIL import Image

import generator
from generator.art import bitmaps
from generator.files import cache, decoding
from tests.art.embedded import in_pdf, photo
from tests.packs.builders import encoded, pack, problems_of
from tests.support import write

WORDS = {"text": {"text": "{{ name }}", "x": 5, "y": 5}}


@pytest.fixture(autouse=True)
def _own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("PNPKIT_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def decoded(monkeypatch):
    """The width at which each picture was decoded."""
    widths, decode = [], decoding.decode

    def counting(*arguments):
        result = decode(*arguments)
        widths.append(result.image.width)
        return result

    monkeypatch.setattr(decoding, "decode", counting)
    return widths


def deck(*elements, count=3, pictures=None):
    pictures = pictures or [encoded(photo((640, 640), seed), "jpeg") for seed in range(count)]
    files = {f"{number}.jpg": content for number, content in enumerate(pictures)}
    table = "name,art\n" + "".join(f"Card {name[0]},{name}\n" for name in files)
    return pack({"image": "{{ art }}"}, *elements, table="t.csv", size="1in", files={"t.csv": table, **files})


def built(cli):
    run = cli("kit", "p", "-o", "out", "--format", "pdf", "--format", "svg", "--format", "png", "--dpi", 40)
    assert run.status == 0, run.err
    files = {path: path.read_bytes() for path in Path("out").glob("[!.]*/**/*.*")}
    return run.err, files, Path("out/p.pdf").read_bytes()


def test_the_bytes_are_the_same_whatever_the_cache_and_the_cores(cli, monkeypatch):
    deck(WORDS)
    first = built(cli)
    assert built(cli) == first
    entries = sorted(Path("cache").iterdir())
    contents = [entry.read_bytes() for entry in entries]
    for number, entry in enumerate(entries):
        entry.write_bytes((contents[number][:-1], contents[number - 1], b"")[number % 3])
    assert built(cli) == first
    monkeypatch.setenv("PNPKIT_CACHE", "p/t.csv/cache")
    monkeypatch.setenv("PNPKIT_WORKERS", "3")
    assert built(cli) == first


def test_a_build_decodes_each_once_and_a_rebuild_reads_none(cli, decoded, monkeypatch):
    monkeypatch.setattr(bitmaps, "_SETTLED", -(10**9))
    assert cli("kit", deck(), "-o", "out", "--picture-dpi", 150).status == 0
    assert decoded == [320] * 3
    monkeypatch.setattr(bitmaps, "read_bytes", None)
    write({"t.csv": Path("p/t.csv").read_text().replace("Card", "Tile")}, "p")
    assert (cli("kit", "p", "-o", "out", "--picture-dpi", 150).status, cli("check", "p").status, len(decoded)) == (
        0,
        0,
        3,
    )


@pytest.mark.parametrize("command", ["kit --only c --format svg", "export --to tts"])
def test_no_picture_is_decoded_only_to_check_it_if_it_is_printed(cli, decoded, command):
    assert (cli(*command.split(), deck(), "-o", "out").status, len(decoded)) == (0, 3)


def test_check_decodes_at_the_least_size_unless_text_lies_on_the_picture(cli, decoded):
    assert cli("check", deck()).status == 0
    assert decoded == [80] * 3
    assert cli("check", deck(WORDS)).status == 0
    assert decoded[3:] == [160] * 3
    assert (cli("check", "p").status, len(decoded)) == (0, 6)


@pytest.mark.parametrize("settled", [-(10**9), 2 * 10**9])
def test_a_picture_that_changes_is_noticed_though_its_size_and_date_stay(cli, monkeypatch, settled):
    monkeypatch.setattr(bitmaps, "_SETTLED", settled)
    red, blue = (encoded(Image.new("RGB", (300, 300), color), compress_level=0) for color in ("red", "blue"))
    cli("kit", deck(pictures=[red]), "-o", "out")
    before = os.stat("p/0.jpg")
    Path("p/0.jpg").write_bytes(blue)
    os.utime("p/0.jpg", ns=(before.st_atime_ns, before.st_mtime_ns))
    cli("kit", "p", "-o", "out")
    assert in_pdf("out/p.pdf")[0][1].getpixel((9, 9)) == (0, 0, 255)


def with_bad_rows():
    """Its chunks and their checksums are in order."""
    png, rows = encoded(photo((640, 640))), b"IDAT" + zlib.compress(b"\xff" * 1921 * 640)
    return png[:33] + struct.pack(">I", len(rows) - 4) + rows + struct.pack(">I", zlib.crc32(rows)) + png[-12:]


@pytest.mark.parametrize("elements", [(), (WORDS,)], ids=["bare", "under text"])
@pytest.mark.parametrize("damaged", [encoded(photo((300, 300)), "jpeg")[:-900], with_bad_rows()], ids=["jpeg", "png"])
def test_damage_past_the_header_is_an_error_of_every_command(cli, damaged, elements):
    deck(*elements, pictures=[encoded(Image.new("RGB", (300, 300), "pink")), damaged])
    for command in ("check", "kit -o out", "kit -o out --format svg", "export --to tts -o out", "check"):
        run = cli(*command.split(), "p", "--json")
        assert (run.status, problems_of(run)) == (1, [("bad-image", "p/t.csv", 3, "art")])
    assert not Path("out").exists()
    cli("kit", "p", "-o", "out", "--draft")
    assert len(in_pdf("out/p.pdf")) == 1


def test_a_picture_that_goes_while_files_are_written_fails_the_build():
    def progress(label, *_):
        if label == "Writing SVG":
            Path("p/1.jpg").unlink(missing_ok=True)

    with pytest.raises(generator.InputError, match=r"1\.jpg"):
        generator.kit(deck(), printing=generator.Printing(formats=["svg"]), out="out", progress=progress)
    assert not Path("out").exists()


def test_the_cache_keeps_its_bound_and_what_was_used_last_and_what_is_not_its_own(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 200_000)
    write({"notes.txt": "mine"}, "cache")
    for number in range(60):
        cache.keep("picture", number, bytes(15_000))
        for entry in Path("cache").iterdir():
            os.utime(entry, (0, entry.stat().st_mtime - 10))
        assert cache.recall("picture", 0)
        assert sum(entry.stat().st_size for entry in Path("cache").iterdir()) <= 200_000
    assert [cache.recall("picture", number) is not None for number in (1, 59)] == [False, True]
    assert Path("cache/notes.txt").exists()


@pytest.mark.parametrize("command", ["kit --only c --format pdf --format png", "export --to tgc"])
def test_memory_does_not_hold_the_deck_s_pictures(cli, monkeypatch, command):
    monkeypatch.setattr("generator.build.saving._PDF_IN_MEMORY", 1)
    monkeypatch.setattr("generator.exports.card_printers.render_faces", lambda job: [b""] * len(job[1]))
    monkeypatch.setattr("generator.render.raster.render_pngs", lambda job: [b""] * len(job[1]))
    noise = encoded(Image.frombytes("RGB", (500, 500), random.Random(1).randbytes(750_000)), "jpeg", quality=90)
    peaks = []
    for count in (1, 3, 27):
        files = {f"{number}.jpg": noise + b"%d" % number for number in range(count)}
        pack({"image": "{{ art }}"}, table="t.csv", files={"t.csv": "\n".join(["art", *files]), **files})
        if count > 1:  # The first run only imports what is needed.
            tracemalloc.start()
        status = cli(*command.split(), "p", "-o", "out", "--picture-dpi", "full").status
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        assert status == 0
    assert peaks[2] - peaks[1] < 24 * len(noise) / 2
