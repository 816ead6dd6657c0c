"""What becomes of a bitmap on its way into a file."""

import random
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps

from tests.art import icc
from tests.art.embedded import difference, in_pdf, in_svg, photo, piece_file
from tests.packs.builders import encoded, face, pack, printed, svg
from tests.support import Pdf, manifest, write

JPEG, LOSSLESS = "DCTDecode", "FlateDecode"


def without_cover(cli, *flags):
    """The cover would show so small a piece enlarged. The PDF is put at out/p.pdf."""
    run = cli("kit", "p", "-o", "out", "--only", "c", *flags)
    assert run.status == 0, run.err
    return Pdf(Path("out/p-only-c.pdf").rename("out/p.pdf")), manifest("out", "manifest-only-c.json")[0]


def print_one(cli, content, *flags, under=(), name="a.png", **properties):
    """On a piece of one inch."""
    pack(*under, {"image": {"file": name, **properties}}, files={name: content}, size="1in")
    return face(*without_cover(cli, *flags), 300)


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_photo_is_cropped_and_brought_down_to_300_dpi(cli, kind):
    shown = print_one(cli, encoded(photo(), kind, quality=95), "--format", "pdf", "--format", "svg", fit="fill")
    ((coding, held),) = in_pdf("out/p.pdf")
    assert (coding, held.size) == (JPEG, (304, 300))
    assert difference(held, photo().resize((450, 300), Image.LANCZOS).crop((73, 0, 377, 300))) < 2.5
    assert difference(shown, photo().resize((300, 300), Image.LANCZOS, (200, 0, 1000, 800))) < 5
    assert [(image.format, image.size) for image in in_svg(piece_file("svg"))] == [("JPEG", (304, 300))]


@pytest.mark.parametrize(
    ("dpi", "coding", "size"),
    [("150", JPEG, (155, 150)), ("2400", JPEG, (804, 800)), ("full", LOSSLESS, (1200, 800))],
)
def test_picture_dpi_sets_the_detail_and_nothing_is_enlarged(cli, dpi, coding, size):
    print_one(cli, encoded(photo()), "--picture-dpi", dpi, fit="fill")
    ((found, held),) = in_pdf("out/p.pdf")
    assert (found, held.size) == (coding, size)
    assert dpi != "full" or held.tobytes() == photo().tobytes()


def test_saved_picture_dpi_is_for_printing_at_home(cli, monkeypatch):
    monkeypatch.setenv("PNPKIT_SETTINGS", str(write({"s.yaml": "picture_dpi: 30"}).resolve() / "s.yaml"))
    pack({"image": {"file": "a.png", "bleed": True}}, files={"a.png": encoded(photo((825, 1125)))})
    assert cli("kit", "p", "-o", "out", "--json").json["printing"]["picture_dpi"] == 30
    assert in_pdf("out/p.pdf")[0][1].width < 90
    assert cli("export", "p", "--to", "tgc", "-o", "out").status == 0
    (ordered,) = Path("out/tgc").glob("*/*.png")
    assert difference(Image.open(ordered), photo((825, 1125))) == 0


@pytest.mark.parametrize("value", ["0", "2401", "1.5", "best", "9" * 5000])
def test_a_bad_picture_dpi_is_refused(cli, value):
    run = cli("kit", pack({"text": "A"}), "--picture-dpi", value)
    assert run.status == 2 and "--picture-dpi" in run.err and "30 to 2400, or full" in run.err


def test_a_jpeg_that_is_right_already_is_not_compressed_again_and_loses_its_exif(cli):
    exif = Image.Exif()
    exif[0x010E] = "At our house"
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    print_one(cli, encoded(photo((300, 300)), "jpeg", exif=exif, icc_profile=srgb), name="a.jpg")
    assert encoded(photo((300, 300)), "jpeg") in Path("out/p.pdf").read_bytes()


def test_a_cut_out_photo_keeps_its_transparency_and_gets_no_dark_fringe(cli):
    pale, mask = photo((1200, 1200)).point(lambda level: 200 + level // 5), Image.new("L", (1200, 1200))
    ImageDraw.Draw(mask).ellipse((100, 100, 1100, 1100), fill=255)
    cut_out = Image.composite(pale.convert("RGBA"), Image.new("RGBA", pale.size), mask)
    formats = "--format", "pdf", "--format", "svg"
    shown = print_one(cli, encoded(cut_out), *formats, under=[{"rect": {"fill": "#e0e0ff"}}])
    assert in_pdf("out/p.pdf")[0][0] == JPEG
    assert shown.getpixel((20, 20)) == (224, 224, 255)
    assert min(low for low, _ in shown.crop((5, 5, 295, 295)).getextrema()) > 190
    assert sorted((image.format, image.mode) for image in in_svg(piece_file("svg"))) == [("JPEG", "RGB"), ("PNG", "L")]


def test_flat_art_stays_lossless_with_no_halo(cli):
    art, chance = Image.new("RGB", (2000, 2000), (200, 200, 200)), random.Random(1)
    for _ in range(30):
        color = tuple(chance.randint(60, 200) for _ in range(3))
        ImageDraw.Draw(art).circle((chance.randint(0, 2000), chance.randint(0, 2000)), 150, fill=color)
    print_one(cli, encoded(art.reduce(2)))
    ((coding, held),) = in_pdf("out/p.pdf")
    assert (coding, held.size) == (LOSSLESS, (300, 300))
    assert all(low >= 60 and high == 200 for low, high in held.getextrema())


@pytest.mark.parametrize(("enlarged", "side"), [(1, 16), (50, 300)])
def test_pixel_art_keeps_its_colours_and_hard_edges(cli, enlarged, side):
    colors = [(250, 20, 20), (20, 20, 90), (255, 220, 0)]
    art = Image.frombytes("RGB", (16, 16), b"".join(map(bytes, random.Random(1).choices(colors, k=256))))
    formats = "--format", "pdf", "--format", "svg", "--format", "png"
    print_one(cli, encoded(art.resize((16 * enlarged,) * 2, Image.NEAREST)), *formats)
    ((coding, held),) = in_pdf("out/p.pdf")
    assert (coding, held.width, {color for _, color in held.getcolors()}) == (LOSSLESS, side, set(colors))
    if enlarged == 1:
        assert "pixelated" in piece_file("svg").read_text()
        assert {color for _, color in Image.open(piece_file("png")).getcolors()} == set(colors)


def test_a_lossless_webp_is_known_behind_a_long_profile(cli):
    print_one(cli, encoded(Image.new("RGB", (600, 600), "teal"), "webp", lossless=True, icc_profile=bytes(9001)))
    assert in_pdf("out/p.pdf")[0][0] == LOSSLESS


def test_a_grey_photo_is_a_photo(cli):
    noise = Image.frombytes("L", (300, 300), random.Random(1).randbytes(90_000))
    print_one(cli, encoded(noise.resize((900, 900), Image.BICUBIC).convert("RGB")))
    assert in_pdf("out/p.pdf")[0][0] == JPEG


def test_a_shared_picture_is_held_once_and_serves_every_crop_and_size(cli):
    table = "name,side,wide\nA,left,25.4\nB,right,25.4\nC,center,10\n"
    element = {"file": "a.png", "fit": "fill", "align": "{{ side }}", "size": "{{ wide }}"}
    pack({"image": element}, table="t.csv", size="1in", files={"t.csv": table, "a.png": encoded(photo())})
    pdf, entries = printed(cli, "p")
    assert Path("out/p.pdf").read_bytes().count(b"/Subtype /Image") == 1
    for entry, left in zip(entries, (0, 400), strict=False):
        assert difference(face(pdf, entry, 300), photo().resize((300, 300), box=(left, 0, left + 800, 800))) < 6


def test_a_bitmap_in_a_drawing_is_brought_down_too(cli):
    drawing = svg('<image href="b.png" width="60" height="40" transform="rotate(30 30 50) translate(20 30)"/>')
    pack({"image": "a.svg"}, size="1in", files={"a.svg": drawing, "b.png": encoded(photo())})
    without_cover(cli)
    assert [(coding, held.size) for coding, held in in_pdf("out/p.pdf")] == [(JPEG, (180, 120))]


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["jpeg", "png"])
def test_every_orientation_is_turned_upright_before_it_is_cropped(cli, orientation, kind):
    exif = Image.Exif()
    exif[0x0112] = orientation
    content = encoded(photo((900, 620)), kind, exif=exif, compress_level=1)
    shown = print_one(cli, content, fit="fill", align="left", valign="top")
    upright = ImageOps.exif_transpose(Image.open("p/a.png"))
    assert difference(shown, upright.resize((300, 300), box=(0, 0, 620, 620))) < 6


PROFILES = {
    "Adobe RGB": ("RGB", (100, 160, 80), "jpeg", icc.adobe_rgb(), (57, 161, 73)),
    "Adobe RGB with alpha": ("RGBA", (100, 160, 80, 255), "png", icc.adobe_rgb(), (57, 161, 73)),
    "linear grey": ("L", 128, "png", icc.linear_grey(), (188, 188, 188)),
    "CMYK": ("CMYK", (255, 0, 255, 0), "jpeg", icc.press(), icc.PRESS_GREEN),
    "CMYK with none": ("CMYK", (255, 0, 255, 55), "jpeg", b"", (0, 200, 0)),
    "a damaged profile": ("RGB", (100, 160, 80), "jpeg", icc.adobe_rgb()[:150], (100, 160, 80)),
    "a profile of another kind": ("RGB", (100, 160, 80), "png", icc.press(), (100, 160, 80)),
}


@pytest.mark.parametrize("name", PROFILES)
def test_a_profile_is_converted_alike_in_every_format(cli, name):
    mode, color, kind, profile, expected = PROFILES[name]
    content = encoded(Image.new(mode, (300, 300), color), kind, icc_profile=profile, quality=98)
    shown = print_one(cli, content, "--format", "pdf", "--format", "svg", "--format", "png", "--dpi", "30")
    (held,) = in_svg(piece_file("svg"))
    assert "icc_profile" not in held.info
    for image in (shown, held, Image.open(piece_file("png"))):
        assert image.convert("RGB").getpixel((15, 15)) == pytest.approx(expected, abs=5)


def test_text_is_judged_against_the_converted_colours(cli):
    """On grey 90 white would be legible, but this profile makes it 160."""
    content = encoded(Image.new("L", (600, 600), 90), icc_profile=icc.linear_grey())
    pack(
        {"image": "a.png"},
        {"text": {"text": "Hi", "color": "white", "x": 9, "y": 9}},
        size="2in",
        files={"a.png": content},
    )
    assert cli("check", "p", "--json").codes == ["low-contrast"]
