"""Sheets for cutting machines. Each cut file is laid over the page that it belongs to."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest
import shapely
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import generator
from generator.core.geometry import lines, polyline
from generator.core.outlined import Outlined
from tests.support import Pdf, cut_lines, write

RED = {"elements": [{"rect": {"fill": "#ff0000", "bleed": True}}]}
BOOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H4V5H8V8H1Z"/></svg>'
PARTS = {
    "cards": {"radius": 3, "front": RED, "back": RED, "copies": 7},
    "boots": {"shape": "boot.svg", "size": "70mm x 30mm", "front": RED, "back": RED, "copies": 3},
    "tiles": {"shape": "hex", "cell": 30, "front": RED, "copies": 5},
}
CRICUT_AREAS = {"a4": (182.88, 269.75), "letter": (188.98, 252.48)}
DPI, PIXELS_A_MM = 101.6, 4


def build(parts=PARTS, **printing):
    write({"pack.yaml": {"components": parts}, "boot.svg": BOOT}, "game")
    result = generator.kit("game", printing=generator.Printing(dpi=102, **printing), out="out")
    return result, Pdf("out/game.pdf"), json.loads(Path("out/manifest.json").read_text()).get("cut")


def pieces_of(sheet):
    return [shapely.Polygon(run) for run in cut_lines(Path("out", sheet["lines"]))["cuts"]]


def assert_covers_just(ink, areas):
    """To half a millimetre."""
    expected = Image.new("L", ink.size)
    for area in areas:
        ImageDraw.Draw(expected).polygon([(x * PIXELS_A_MM, y * PIXELS_A_MM) for x, y in area.exterior.coords], 255)
    wrong = ImageChops.difference(ink, expected).point(lambda value: 255 * (value > 128))
    assert areas and wrong.filter(ImageFilter.MinFilter(3)).getbbox() is None


@pytest.mark.parametrize(
    ("cutter", "paper", "backs", "bleed"),
    [
        ("silhouette", "a4", "duplex", 0),
        ("silhouette", "letter", "manual", 2),
        ("silhouette", "a4", "fold", 0),
        ("cricut", "a4", None, 0),
        ("cricut", "letter", "none", 2),
    ],
)
def test_each_cut_file_lies_over_its_printed_page(cutter, paper, backs, bleed):
    result, pdf, sheets = build(cutter=cutter, paper=paper, backs=backs, bleed=bleed)
    assert not result.problems and len(sheets) == result.data["sheets"] - 1
    assert sum(len(pieces_of(sheet)) for sheet in sheets) == (25 if backs in ("fold", None) else 15)
    for sheet in sheets:
        pieces, (width, height) = pieces_of(sheet), pdf.size(sheet["page"])
        red = ImageChops.subtract(*pdf.image(sheet["page"], DPI).split()[:2])
        assert_covers_just(red, [piece.buffer(bleed) for piece in pieces])
        assert all(one.distance(other) > 1.99 for one, other in combinations(pieces, 2))
        assert f"page {sheet['page']}" in pdf.text(sheet["page"]) and "50 mm" in pdf.text(sheet["page"])
        left, top, right, bottom = shapely.union_all(pieces).bounds
        assert (left, right - left) == pytest.approx((sheet["x"], sheet["width"]), abs=0.01)
        if cutter == "cricut":
            assert right - left < CRICUT_AREAS[paper][0] and bottom - top < CRICUT_AREAS[paper][1]
            picture = Image.open(Path("out", sheet["picture"]))
            assert picture.width == pytest.approx((right - left) / 25.4 * picture.info["dpi"][0], abs=1)
            centimetres, inches = re.search(r"-width-(.+)cm-(.+)in\.png", sheet["picture"]).groups()
            assert [10 * float(centimetres), 25.4 * float(inches)] == pytest.approx([right - left] * 2, abs=0.06)
            x, y, across, down = (round(sheet[key] * PIXELS_A_MM) for key in ("x", "y", "width", "height"))
            opaque = Image.new("L", red.size)
            opaque.paste(picture.getchannel("A").resize((across, down)), (x, y))
            assert_covers_just(opaque, pieces)
        else:
            assert min(left, top, width - right, height - bottom) > 9.99


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_silhouettes_corners_hold_its_marks_and_nothing_else(paper):
    _, pdf, (sheet, _) = build({"dots": {"size": 20, "front": RED, "copies": 100}}, cutter="silhouette", paper=paper)
    (width, height), image = pdf.size(sheet["page"]), pdf.image(sheet["page"], 508).convert("L")

    def ink(x, y):
        """The bounds and area of what is printed in the 30.5 mm square at this corner."""
        dark = image.crop([round(20 * v) for v in (x, y, x + 30.5, y + 30.5)]).point(lambda value: 255 * (value < 128))
        return [v / 20 for v in dark.getbbox()], dark.histogram()[255] / 400

    assert ink(0, 0) == (pytest.approx([10, 10, 15, 15], abs=0.1), pytest.approx(25, abs=1))
    assert ink(width - 30.5, 0) == (pytest.approx([0.5, 9.75, 20.75, 30], abs=0.1), pytest.approx(20, abs=2.5))
    assert ink(0, height - 30.5) == (pytest.approx([9.75, 0.5, 30, 20.75], abs=0.1), pytest.approx(20, abs=2.5))


@pytest.mark.parametrize("cutter", ["silhouette", "cricut"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_six_poker_cards_fit(cutter, paper):
    *_, sheets = build({"cards": {"front": RED, "copies": 7}}, cutter=cutter, paper=paper)
    assert [len(pieces_of(sheet)) for sheet in sheets] == [6, 1]


def test_folds_are_apart_from_cuts(monkeypatch):
    edge = polyline([(0, 0), (70, 0), (70, 30), (0, 30)], closed=True)
    net = Outlined(edge=edge, fold_lines=lines([(10, 0, 10, 30)]), slit_lines=lines([(30, 5, 30, 25)]))
    monkeypatch.setattr("generator.build.sources.shape_files._trace", lambda *_: net)
    *_, (sheet,) = build({"net": PARTS["boots"] | {"copies": 1}}, cutter="silhouette")
    layers = cut_lines(Path("out", sheet["lines"]))
    lengths = {name: [round(shapely.LineString(run).length) for run in runs] for name, runs in layers.items()}
    assert lengths == {"folds": [30], "cuts": [20, 200]}


@pytest.mark.parametrize("cutter", ["silhouette", "cricut"])
@pytest.mark.parametrize("cards", [30, 110])
def test_a_tuck_box_is_cut_by_the_machine_in_one_piece_or_two(cutter, cards):
    parts = {"cards": {"front": RED, "copies": cards, "in": ["reference"]}, "box": {"kind": "tuck-box", "for": "cards"}}
    result, _, sheets = build(parts, cutter=cutter, paper="a4")
    assert sheets and "by hand" not in result.text
    for sheet in sheets:
        layers = cut_lines(Path("out", sheet["lines"]))
        card = shapely.union_all([shapely.Polygon(run).buffer(0.01) for run in layers["cuts"] if len(run) > 3])
        assert len(layers["folds"]) > 2 and card.covers(shapely.MultiLineString(layers["folds"]))


def test_what_is_too_large_for_the_machine_is_cut_by_hand():
    large = {"mat": {"size": "192mm x 262mm", "front": RED}, "board": {"size": "300mm", "front": RED}}
    parts = {"cards": {"front": RED}, **large, "rules": {"size": "page", "front": RED}}
    result, pdf, sheets = build(parts, cutter="silhouette", paper="a4")
    assert [sheet["lines"] for sheet in sheets] == ["cut/game-03.svg"]
    assert "cut by hand: Mat, Board." in result.text
    assert "Cut 1 sheet (page 3) on the Silhouette" in pdf.text(1) and "Cut out the pieces on page 4" in pdf.text(1)


def test_a_cricut_warns_of_backs_that_it_cannot_place():
    result, *_ = build(cutter="cricut", backs="duplex")
    assert [problem.code for problem in result.problems] == ["cutter-backs"]


def test_the_setting_is_saved_and_overridden_and_leaves_no_stale_file(monkeypatch):
    monkeypatch.setenv("PNPKIT_SETTINGS", str(write({"saved.yaml": "cutter: cricut"}).resolve() / "saved.yaml"))
    build({"cards": {"front": RED, "copies": 7}}, formats=["pdf", "svg"])
    assert list(Path("out/cut").glob("*.png"))
    build({"cards": {"front": RED}}, cutter="silhouette")
    assert [path.name for path in Path("out/cut").iterdir()] == ["game-02.svg"]
    assert Path("out/svg/pages/game-01.svg").exists()
    assert build(cutter="none")[2] is None and not list(Path("out").glob("cut/*"))
