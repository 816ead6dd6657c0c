import pytest

import generator
from tests.support import Pdf, manifest, write

FACE = {"elements": [{"rect": {"fill": "accent 10%"}}]}
PARTS = {"cards": {"front": FACE, "back": FACE}, "board": {"size": "200 x 300mm", "front": FACE}}


@pytest.mark.parametrize(
    ("paper", "size", "title"),
    [
        ("Tabloid", (279.4, 431.8), "Tabloid"),
        ("a5", (148, 210), "A5"),
        ("8.5x13in", (215.9, 330.2), "215.9 × 330.2 mm"),
        ("30cm x 30cm", (300, 300), "300 × 300 mm"),
        ("140x100", (100, 140), "100 × 140 mm"),
    ],
)
def test_the_cover_the_footers_and_the_calibration_sheet_work_on_any_paper(cli, paper, size, title):
    source = write({"pack.yaml": {"name": "A long name for a small game", "components": PARTS}}, "game")
    assert cli("kit", source, "--paper", paper, "-o", "out", "--json").codes == []
    assert cli("calibrate", "--paper", paper, "-o", "test", "--json").codes == []
    kit = Pdf("out/game.pdf")
    assert f"Print on {title} at actual size" in kit.text()
    for entry in manifest("out"):
        assert f"page {entry['page']}" in kit.text(entry["page"]) and "50 mm" in kit.text(entry["page"])
        assert entry["component"] == "board" or sorted((entry["width"], entry["height"])) == [63.5, 88.9]
    for pdf in (kit, Pdf("test/calibration.pdf")):
        for page in range(1, len(pdf) + 1):
            assert pdf.size(page) == pytest.approx(size, abs=0.01)
            for _, (left, top, right, bottom), points in pdf.characters(page):
                assert min(left, top, size[0] - right, size[1] - bottom) > 6.3 and points > 5.9
    assert "nothing to print" in cli("kit", source, "--paper", paper, "--since", "out/manifest.json").out


@pytest.mark.parametrize("paper", ["a9", "11x17", "200", "poker", "200x5000", "0x0", "1.2.3x4"])
def test_wrong_paper_is_refused(cli, paper):
    run = cli("calibrate", "--paper", paper)
    assert run.status == 2 and "--paper" in run.err


def test_the_settings_file_takes_any_paper(monkeypatch):
    monkeypatch.setenv("PNPKIT_SETTINGS", str(write({"settings.yaml": "paper: 11x17in"}) / "settings.yaml"))
    assert generator.calibrate().data["printing"]["paper"] == "tabloid"


def test_a_whole_page_on_small_paper_is_reduced_and_says_so(cli):
    source = write({"pack.yaml": {"components": {"mat": {"size": "page", "front": FACE}}}}, "game")
    (problem,) = cli("kit", source, "--paper", "a5", "--json").json["problems"]
    assert (problem["code"], problem["message"]) == ("page-reduced", "Mat is reduced to 67%, to fit A5 paper.")


def test_the_small_calibration_sheet_is_at_true_size(cli):
    cli("calibrate", "--paper", "a5", "-o", "test")
    back = Pdf("test/calibration.pdf").image(2, 254).convert("L").point(lambda value: 255 * (value < 150))
    for rung in (-10, 0, 3):
        x, y = round(740 + rung * 5), round(805 + rung * 17)
        left, _, right, _ = back.crop((x - 10, y - 2, x + 10, y + 2)).getbbox()
        assert (left + right) / 2 == pytest.approx(10, abs=1.5)
