"""What a build writes, and what it leaves alone."""

import errno
from pathlib import Path

import pytest

import generator
from tests.support import Pdf, manifest, write

CARD = {"elements": [{"text": {"text": "{{ name }}", "x": 5, "y": 5, "width": 50, "height": 10}}]}
PACK = {
    "name": "Snacks",
    "components": {
        "snacks": {"table": "snacks.csv", "front": CARD, "back": {"elements": [{"rect": {"fill": "accent"}}]}},
        "menu": {"size": "page", "front": {"flow": [{"heading": "The menu"}]}, "in": ["kit", "reference"]},
    },
}


@pytest.fixture(autouse=True)
def _snacks(_in_scratch_folder):
    write({"snacks/pack.yaml": PACK, "snacks/snacks.csv": "name,qty\nApple,6\nCheese,4\n"})


def contents(folder="output/snacks"):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def test_the_summary_and_cover_count_pages_and_sheets(cli):
    assert "8 pages on 4 sheets (2 of paper and 2 of card)" in cli("kit", "snacks").out
    pdf = Pdf("output/snacks/snacks.pdf")
    assert "Paper: pages 1-4 (2 sheets). Card: pages 5-8 (2 sheets)" in pdf.text(1)
    assert [mark.get_title() for mark in pdf.document.get_toc()] == ["Cover", "Menu", "Snacks"]
    data = Path("output/snacks/snacks.pdf").read_bytes()
    assert b"/PrintScaling /None" in data and b"Helvetica" not in data


def test_manual_backs_say_how_to_feed_the_stack(cli):
    assert "Turn the sheets of pages 3-4 over sideways" in cli("kit", "snacks", "--backs", "manual").out
    assert "print pages 5-6 on them" in Pdf("output/snacks/snacks.pdf").text(1)


def test_partial_builds_name_their_files_apart(cli):
    cli("kit", "snacks")
    whole = contents()
    for arguments in (
        ["kit", "--only", "snacks:Apple"],
        ["kit", "--stock", "card"],
        ["kit", "--stock", "paper"],
        ["reference"],
    ):
        assert cli(arguments[0], "snacks", *arguments[1:]).status == 0
    assert contents().items() >= whole.items()
    one = manifest("output/snacks", "manifest-only-snacks-Apple.json")
    assert [(e["name"], e["face"], e["page"]) for e in one] == [("Apple", "front", 1), ("Apple", "back", 2)]
    card, paper = (Pdf(f"output/snacks/snacks-{stock}.pdf") for stock in ("card", "paper"))
    assert (len(card), len(paper)) == (4, 2) and "page 5" in card.text(1) and "The menu" in paper.text(2)
    assert len(Pdf("output/snacks/snacks-reference.pdf")) == 1


def test_errors_leave_earlier_output_whole(cli):
    cli("kit", "snacks")
    before = contents()
    write({"snacks/snacks.csv": "name\n" + "word " * 99})
    assert cli("kit", "snacks").status == 1
    assert contents() == before


@pytest.mark.parametrize("method", ["write_bytes", "replace"])
@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_full_disk_or_an_interrupt_leaves_earlier_output_whole(cli, monkeypatch, method, fault):
    cli("kit", "snacks")
    before, real, calls = contents(), getattr(Path, method), []

    def failing(path, argument):
        calls.append(path)
        if len(calls) == 2:
            raise fault
        return real(path, argument)

    monkeypatch.setattr(Path, method, failing)
    result = cli("kit", "snacks", "--paper", "letter")
    assert result.status == 1 and ("cannot-write" in result.err) == isinstance(fault, OSError)
    assert contents() == before


def test_settings_come_from_the_file_unless_a_flag_says_otherwise(cli, monkeypatch):
    monkeypatch.setenv("PNPKIT_SETTINGS", str(write({"s.yaml": "paper: Legal\noffset: 1.5,-2\n"}) / "s.yaml"))
    out = cli("kit", "snacks", "--paper", "letter").out
    assert "paper letter" in out and "offset 1.5,-2" in out and "From s.yaml: offset" in out
    assert Pdf("output/snacks/snacks.pdf").size(1) == pytest.approx((215.9, 279.4), abs=0.01)
    write({"s.yaml": "papr: a4\n"})
    result = cli("kit", "snacks")
    assert result.status == 1 and "s.yaml:1:1" in result.err and "'paper'" in result.err


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4"), ("C", "a4")]
)
def test_the_default_paper_follows_the_locale(cli, monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert cli("kit", "snacks", "--json").json["printing"]["paper"] == paper


@pytest.mark.parametrize(
    "flags", ["--offset 1", "--bleed 9in", "--dpi 5", "--set x=1", "--set x", "--only snaks", "--only snacks:Pear"]
)
def test_wrong_usage_exits_2(cli, flags):
    assert cli("kit", "snacks", *flags.split()).status == 2


def test_a_path_wins_over_a_game_with_a_notice(cli):
    Path("snacks").rename("cyber-cycles")
    assert "builtin:cyber-cycles" in cli("kit", "cyber-cycles").out
    assert cli("setup", "builtin:cyber-cycles", "--json").json["game"] == "cyber-cycles"


def test_a_folder_that_is_no_pack_hides_no_game(cli):
    Path("cyber-cycles").mkdir()
    assert cli("setup", "cyber-cycles", "--json").json["game"] == "cyber-cycles"


def test_the_python_interface():
    assert all(getattr(generator, name) for name in generator.__all__)
    result = generator.kit("snacks", printing=generator.Printing(backs="none"), out="here")
    assert result.ok and result.files[0] == Path("here/snacks.pdf") and result.data["pages"] == 4
    with pytest.raises(generator.InputError) as caught:
        generator.kit("nothing")
    assert caught.value.problems[0].code == "missing-file"


@pytest.mark.parametrize("paper", ["a4", "letter", "a3", "legal"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_calibration_rungs_stand_where_their_labels_say(cli, paper, flip):
    assert cli("calibrate", "--paper", paper, "--flip", flip, "--offset", "3,3", "-o", "c").status == 0
    pdf = Pdf("c/calibration.pdf")
    x, y = (side / 2 for side in pdf.size(1))

    def centre_of_ink(page, left, top, right, bottom):
        window = [round(v * 5) for v in (left, top, right, bottom)]
        box = images[page].crop(window).point(lambda v: 255 * (v < 150)).getbbox()
        return (window[0] + (box[0] + box[2]) / 2) / 5, (window[1] + (box[1] + box[3]) / 2) / 5

    images = {page: pdf.image(page, 127).convert("L") for page in (1, 2)}
    assert centre_of_ink(1, x - 6, y - 60, x + 6, y - 59)[0] == pytest.approx(x, abs=0.2)
    assert centre_of_ink(1, x - 60, y - 6, x - 59, y + 6)[1] == pytest.approx(y, abs=0.2)
    for rung in (-10, 0, 3):
        top, left = y - 51 + rung * 3.6, x + rung * 7.8
        assert centre_of_ink(2, x - 6, top + 0.5, x + 6, top + 1.2)[0] == pytest.approx(x + rung / 2, abs=0.2)
        assert centre_of_ink(2, left + 1, y - 6, left + 3, y + 6)[1] == pytest.approx(y + rung / 2, abs=0.2)
    assert f"{flip} edge" in pdf.text(1)


def test_no_theme_spoils_the_standard_cover(cli):
    theme = {"colors": {"ink": "white", "accent": "yellow"}, "styles": {"text": {"color": "white", "upper": True}}}
    plain = {"snacks": {"front": {"elements": [{"rect": {"fill": "accent"}}]}}}
    write({"snacks/pack.yaml": {"name": "A very long name " * 9, "theme": theme, "components": plain}})
    assert cli("check", "snacks", "--json").json == {"ok": True, "problems": []}


def test_a_setup_file_keeps_its_seed_and_is_no_table(cli):
    write({"s.json": cli("setup", "cyber-cycles", "--seed", "42", "--json").json})
    assert cli("setup", "cyber-cycles", "--setup", "s.json", "--seed", "3", "--json").json["seed"] == "42"
    result = cli("kit", "s.json")
    assert result.status == 1 and "kit cyber-cycles --setup" in result.err
