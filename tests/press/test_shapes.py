"""Pieces of any shape, read back from what is printed and exported."""

import ctypes
import json
import math
import random
from itertools import pairwise
from pathlib import Path

import pypdfium2.raw as pdfium
import pytest
import shapely
from PIL import Image, ImageChops, ImageOps

from tests.support import MM, Pdf, manifest, write

BOOT = '<path d="M10 10H50V50H90V90H10Z"/>'
"""Its top right quarter is missing."""
FACES = ("front", "back")
RED = {"elements": [{"rect": {"fill": "#ff0000", "bleed": True}}]}


def svg(content):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>'


@pytest.fixture
def run(cli):
    def build(component, *flags, drawing=BOOT, command="kit", **more):
        write({"pack.yaml": {"components": {"part": component, **more}}, "cut.svg": svg(drawing)}, "game")
        return cli(command, "game", "--json", "-o", "out", *flags).json

    return build


def boot(**more):
    return {"shape": "cut.svg", "size": "40mm", "front": RED, **more}


def is_red(pixel):
    return pixel[0] > 200 and pixel[1] < 60


def picture(face="front"):
    return Image.open(next(Path("out/png/pieces/part").glob(f"*-{face}.png")))


def codes(result):
    return [problem["code"] for problem in result["problems"]]


@pytest.mark.parametrize("backs", ["duplex", "manual", "fold"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", ["40mm x 60mm", "60mm x 40mm", "130mm x 70mm"])
def test_a_lopsided_back_lies_behind_its_front(run, backs, flip, size):
    run(boot(size=size, back=RED, copies=2), "--backs", backs, "--flip", flip, "--marks", "none")
    pdf, entries = Pdf("out/game.pdf"), manifest("out")
    front, back = (next(e for e in entries if e["piece"] == entries[0]["piece"] and e["face"] == f) for f in FACES)
    inks = [ImageChops.subtract(*pdf.image(e["page"], 50.8).split()[:2]) for e in (front, back)]
    sideways = front["y"] == back["y"] if backs == "fold" else flip == "long"
    turned_over = (ImageOps.mirror if sideways else ImageOps.flip)(inks[1])
    inked = sum(inks[0].histogram()[128:])
    assert inked > 4 * 0.7 * 40 * 60
    assert sum(ImageChops.difference(inks[0], turned_over).histogram()[128:]) < 0.04 * inked


def test_a_back_has_the_mirrored_outline_and_its_own_layout_unmirrored(run):
    blue_on_the_left = {"elements": [*RED["elements"], {"rect": {"width": 10, "fill": "#0000ff"}}]}
    run(boot(back=blue_on_the_left), "--format", "png", "--dpi", "254")
    assert [picture().getpixel((x, 100))[3] for x in (100, 300)] == [255, 0]
    assert [picture("back").getpixel((x, 100))[3] for x in (100, 300)] == [0, 255]
    assert picture("back").getpixel((50, 300)) == (0, 0, 255, 255)


def test_the_bleed_follows_the_outline(run):
    run(boot(), "--bleed", "3mm", "--marks", "none")
    (entry,) = manifest("out")
    image = Pdf("out/game.pdf").image(entry["page"], 254)
    reds = [is_red(image.getpixel(((entry["x"] + x) * 10, (entry["y"] + 8) * 10))) for x in (-3.3, -2.7, 22.7, 23.3)]
    assert (entry["rotation"], reds) == (0, [False, True, True, False])


@pytest.mark.parametrize(
    ("face", "x", "found"),
    [("front", 5, []), ("front", 25, ["text-overflow"]), ("front", 14.5, ["near-cut"]), ("back", 25, [])],
)
def test_the_checks_follow_the_outline(run, face, x, found):
    assert codes(run(boot(**{face: {"elements": [{"text": {"text": "HH", "x": x, "y": 8, "size": 10}}]}}))) == found


def test_rounded_corners_are_cut_away_and_checked(run):
    word = {"text": {"text": "H", "x": 3.1, "y": 3.1}}
    result = run({"radius": "12mm", "front": {"elements": [*RED["elements"], word]}}, "--format", "png", "--dpi", "254")
    assert "near-cut" in codes(result)
    assert [picture().getpixel(at)[3] for at in ((30, 30), (40, 40), (300, 2))] == [0, 255, 255]


def test_a_poster_is_rounded_only_at_its_own_corners(run):
    run({"radius": "10mm", "size": "300mm x 250mm", "front": RED})
    pdf, corners = Pdf("out/game.pdf"), []
    for entry in manifest("out"):
        image = pdf.image(entry["page"], 25.4)
        xs, ys = ((entry[at] + 1.5, entry[at] + entry[side] - 1.5) for at, side in (("x", "width"), ("y", "height")))
        corners += [is_red(image.getpixel((x, y))) for x in xs for y in ys]
    assert len(corners) > 4 and corners.count(False) == 4


@pytest.mark.parametrize(
    ("drawing", "share"),
    [
        ('<rect width="100" height="100" fill="white"/>' + BOOT, 0.75),
        ('<g transform="scale(0.02)">' + BOOT + "</g>", 0.75),
        (BOOT + '<circle cx="30" cy="70" r="9" fill="white"/><circle cx="97" cy="3" r="0.3"/>', 0.75),
        ('<path d="M10 10H50V90H10Z"/><path d="M50 50H90V90H50Z"/>', 0.75),
        ('<path d="M10 10H50V50H90V90H10"/>', 0.75),
        ('<path d="M10 10H50V50H90V90H10V10.5" fill="none" stroke="red"/>', 0.75),
        ('<g fill="none" stroke="red"><path d="M10 10H50V50H90"/><path d="M90 50V90H10V10"/></g>', 0.75),
        ('<path d="M10 10H90V90H10Z M30 30V70H70V30Z"/>', 0.75),
        ('<path d="M10 10H90V90H10Z M30 30H70V70H30Z" fill-rule="evenodd"/>', 0.75),
        ('<path d="M10 10H90V90H10Z M30 30H70V70H30Z"/>', 1),
        ('<clipPath id="c">' + BOOT + '</clipPath><rect width="100" height="100" clip-path="url(#c)"/>', 0.75),
        ('<circle cx="50" cy="50" r="40"/>', math.pi / 4),
        ('<circle cx="50" cy="50" r="0.2"/>', math.pi / 4),
    ],
)
def test_a_drawing_is_read_as_its_outline(run, drawing, share):
    assert codes(run(boot(), "--format", "png", "--dpi", "127", drawing=drawing)) == []
    assert picture().size == (200, 200)
    assert sum(picture().getchannel("A").histogram()[128:]) / 200**2 == pytest.approx(share, abs=0.01)


def scribble(points):
    rng = random.Random(1)
    return '<path d="M' + " ".join(f"{rng.uniform(0, 100):.2f}" for _ in range(2 * points)) + 'Z"/>'


def cog(points):
    spokes = [(math.tau * i / points, 40 + i % 2) for i in range(points)]
    return '<path d="M' + " ".join(f"{50 + r * math.cos(a):.4f} {50 + r * math.sin(a):.4f}" for a, r in spokes) + 'Z"/>'


@pytest.mark.parametrize(
    ("drawing", "code", "words"),
    [
        ("", "bad-shape", "no outline"),
        ('<text y="50">A</text>', "bad-shape", "no outline"),
        ('<circle cx="20" cy="20" r="9"/><circle cx="70" cy="70" r="9"/>', "bad-shape", "2 separate outlines"),
        ('<path d="M9 9H90V90" fill="none" stroke="red"/><circle cx="70" cy="30" r="5"/>', "bad-shape", "isn't closed"),
        (scribble(500), "limit", "too intricate"),
        (cog(21_000), "limit", "too intricate"),
        (cog(2_500), "limit", "2,000 points"),
    ],
    ids=["empty", "text", "several", "open", "crossings", "huge", "detailed"],
)
def test_a_drawing_that_is_no_outline_is_reported_where_it_is_named(run, drawing, code, words):
    (problem,) = run(boot(), drawing=drawing)["problems"]
    assert (problem["code"], problem["field"]) == (code, "components.part.shape")
    assert words in problem["message"] and problem["hint"] and not Path("out").exists()


@pytest.mark.parametrize(
    ("component", "code"),
    [
        (boot(shape="none.svg"), "missing-file"),
        (boot(shape="../cut.svg"), "outside-pack"),
        (boot(shape="cut.png"), "bad-choice"),
        (boot(radius=2), "bad-value"),
        (boot(size="page"), "bad-value"),
        (boot(shape="rect", radius=-1), "out-of-range"),
        (boot(shape="hex", cell=30), "bad-value"),
        ({"cell": 30, "front": RED}, "bad-value"),
        ({"shape": "hex", "cell": "30 x 40"}, "bad-value"),
    ],
)
def test_keys_that_make_no_shape_are_errors(run, component, code):
    assert codes(run(component)) == [code]


@pytest.mark.parametrize("ink", ["color", "low"])
@pytest.mark.parametrize("size", ["30mm", "50mm", "120mm"])
def test_a_shape_needs_no_layout(run, ink, size):
    rows = [{"name": "Tower shield", "value": 3}, {"name": "Ward", "text": "Stop one hit.", "color": "gold"}]
    more = {shape: {"shape": shape, "size": size, "table": rows} for shape in ("round", "hex")}
    assert codes(run({"shape": "cut.svg", "size": size}, "--ink", ink, **more)) == []
    assert "Ward Stop one hit." in Pdf("out/game.pdf").text()


def test_a_shape_too_thin_for_its_words_says_so(run):
    assert codes(run({"shape": "cut.svg", "size": 30}, drawing='<path d="M0 0H99V3H3V99H0Z"/>')) == ["cut-off"]


def test_a_changed_outline_is_printed_again(run):
    run(boot())
    before = manifest("out")[0]["fingerprint"]
    run(boot(), drawing='<circle cx="50" cy="50" r="40"/>')
    assert manifest("out")[0]["fingerprint"] != before


def test_tabletop_simulator_gets_a_token_with_each_face_cut_out(run):
    run(boot(back=RED), "--to", "tts", command="export")
    (token,) = json.loads(Path("out/tts/game.json").read_text())["ObjectStates"]
    solid = []
    for state in (token, token["States"]["2"]):
        image = Image.open(Path("out/tts", state["CustomImage"]["ImageURL"].rpartition("/")[2]))
        solid.append([image.getpixel((image.width * x, image.height / 4))[3] for x in (0.25, 0.75)])
    assert (token["Name"], solid) == ("Custom_Token", [[255, 0], [0, 255]])


def test_a_cell_sized_tile_covers_a_cell_of_the_grid(run):
    grid = {"grid": {"shape": "hex", "columns": 1, "rows": 1, "cell": 30, "fill": "#ff0000"}}
    board = {"size": "30mm x 34.65mm", "front": {"elements": [grid]}}
    run({"shape": "hex", "cell": "30mm", "front": RED}, "--format", "png", "--dpi", "127", board=board)
    cell = ImageOps.invert(Image.open(next(Path("out/png/pieces/board").iterdir())).getchannel("G"))
    assert picture().size == cell.size
    assert sum(ImageChops.difference(picture().getchannel("A"), cell).histogram()[200:]) < 100


def strokes(pdf, page, color):
    """The straight lines of that colour that are drawn on the page itself."""
    found, height = [], pdf.size(page)[1]
    for path in pdf.document[page - 1].get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1):
        channels = [ctypes.c_uint() for _ in range(4)]
        pdfium.FPDFPageObj_GetStrokeColor(path, *channels)
        pdfium.FPDFPath_GetDrawMode(path, ctypes.c_int(), is_stroked := ctypes.c_int())
        if not is_stroked or tuple(channel.value for channel in channels[:3]) != color:
            continue
        points = []
        for index in range(pdfium.FPDFPath_CountSegments(path)):
            segment = pdfium.FPDFPath_GetPathSegment(path, index)
            pdfium.FPDFPathSegment_GetPoint(segment, x := ctypes.c_float(), y := ctypes.c_float())
            across, up = path.get_matrix().on_point(x.value, y.value)
            points.append((across / MM, height - up / MM))
            if pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_LINETO:
                found.append(shapely.LineString(points[-2:]))
    return found


def hexagon(entry):
    x, y = entry["x"] + entry["width"] / 2, entry["y"] + entry["height"] / 2
    angles = [math.radians(30 + entry["rotation"] + 60 * corner) for corner in range(6)]
    return shapely.Polygon([(x + 30 / 3**0.5 * math.cos(a), y + 30 / 3**0.5 * math.sin(a)) for a in angles])


@pytest.mark.parametrize(("paper", "bleed", "count"), [("a4", 0, 21), ("letter", 0, 21), ("a4", 2, 36)])
def test_nineteen_hexagons_share_straight_cuts(run, paper, bleed, count):
    tile = {"shape": "hex", "cell": "30mm", "front": RED, "copies": 19}
    run(tile, "--paper", paper, "--bleed", str(bleed), "--marks", "both")
    pdf, tiles = Pdf("out/game.pdf"), [hexagon(entry) for entry in manifest("out")]
    cuts, ticks = strokes(pdf, 2, (140, 140, 140)), strokes(pdf, 2, (0, 0, 0))
    sides = [shapely.LineString(side) for tile in tiles for side in pairwise(tile.exterior.coords)]
    assert len(sides) == 114 and all(any(cut.buffer(0.02).covers(side) for cut in cuts) for side in sides)
    assert not any(line.intersects(tile.buffer(-0.02)) for line in cuts + ticks for tile in tiles)
    ends = [shapely.Point(end) for cut in cuts for end in cut.coords]
    # Within bleed, each side has its black line too.
    ticks = [tick for tick in ticks if tick.length < 3]
    assert len(ticks) == len(ends) and all(min(end.distance(tick) for tick in ticks) < 0.51 for end in ends)
    assert len(cuts) == count


def test_with_bleed_no_line_shows_on_a_hexagon(run):
    run({"shape": "hex", "cell": "30mm", "front": RED, "copies": 19}, "--bleed", "2")
    guides = strokes(Pdf("out/game.pdf"), 2, (140, 140, 140))
    assert guides and not any(line.distance(hexagon(entry)) < 2 for line in guides for entry in manifest("out"))
