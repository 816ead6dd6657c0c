"""In low ink, what differed still differs and what showed still shows, judged by the printed pixels."""

import random
from itertools import combinations

import pytest
from PIL import Image, ImageStat

from generator.core.colors import WHITE, difference, from_rgb, mix
from tests.layout.printed import face, faces
from tests.packs.builders import encoded, svg

LOW = {"ink": "low"}
PER_MM = 5
CLEARLY = 35
"""A difference of colour in CIE Lab."""
SEEN = 10
"""Out of 255, in some channel."""
COMMON = ("#000000", WHITE, WHITE, "#ffff00", "#ff0000", "#000080", "#808080", "#ffc0cb", "#aaffff")
MARKS = {
    "disc": lambda color: ("ellipse", {"fill": color}),
    "ringed disc": lambda color: ("ellipse", {"fill": color, "stroke": "black"}),
    "square edged in white": lambda color: ("rect", {"fill": color, "stroke": "white"}),
    "star": lambda color: ("polygon", {"sides": 5, "inner": 0.5, "fill": color}),
    "gradient": lambda color: ("rect", {"fill": {"linear": ["white", color, "white"]}, "stroke": "black"}),
    "ring": lambda color: ("ellipse", {"stroke": color, "stroke_width": 0.8}),
    "dot": lambda color: ("ellipse", {"fill": color, "size": 1.8}),
    "icon": lambda color: ("icon", {"name": "heart", "color": color}),
    "filled icon": lambda color: ("icon", {"name": "heart", "color": "black", "fill": color}),
}


def color_from(chance):
    return chance.choice(COMMON) if chance.random() < 0.6 else from_rgb(*(chance.random() for _ in range(3)))


def mark(kind, color, x, y, size):
    name, properties = MARKS[kind](color)
    return {name: {"x": x, "y": y, "size": size, **properties}}


def patch(printed, x, y, size):
    """With a millimetre around it."""
    left, top = (round((printed.entry[side] + at - 1) * PER_MM) for side, at in (("x", x), ("y", y)))
    side = round((size + 2) * PER_MM)
    return printed._page.crop((left, top, left + side, top + side))


def shows(picture):
    return max(high - low for low, high in picture.getextrema()) >= SEEN


def differ(one, other):
    """By their inks, not pixel by pixel: two equal shapes may fall differently on the pixels."""
    darkest = [[low for low, _ in picture.getextrema()] for picture in (one, other)]
    middles = [picture.getpixel((picture.width * 2 // 5, picture.height // 2)) for picture in (one, other)]
    return any(abs(a - b) >= SEEN for pair in (darkest, middles) for a, b in zip(*pair, strict=True))


def ink(picture):
    return 1 - ImageStat.Stat(picture.convert("L")).mean[0] / 255


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", MARKS)
def test_marks_side_by_side_still_differ_and_still_show(kind, seed):
    chance = random.Random(f"{kind} {seed}")
    ground, size = (WHITE, "#101040", color_from(chance))[seed], chance.choice((5, 8, 14, 26))
    spots = [(color_from(chance), 10 + 30 * (n % 5), 10 + 30 * (n // 5)) for n in range(10)]
    elements = [{"rect": {"x": 4, "y": 4, "right": 4, "bottom": 4, "fill": ground}}]
    elements += [mark(kind, color, x, y, size) for color, x, y in spots]
    printed = face({"elements": elements}, size="170mm x 80mm", printing=LOW)
    seen = [(color, patch(printed, x, y, size)) for color, x, y in spots if difference(color, ground) >= CLEARLY]
    assert [color for color, picture in seen if not shows(picture)] == []
    assert [
        (a, b)
        for (a, one), (b, other) in combinations(seen, 2)
        if difference(a, b) >= CLEARLY and not differ(one, other)
    ] == []


@pytest.mark.parametrize("kind", MARKS)
def test_a_colour_from_a_cell_still_differs_from_piece_to_piece(kind):
    chance = random.Random(kind)
    colors = ["#000000", WHITE, *(color_from(chance) for _ in range(7))]
    layout = {
        "elements": [{"rect": {"x": 2, "y": 2, "size": 26, "fill": "#557755"}}, mark(kind, "{{ tone }}", 8, 8, 12)]
    }
    table = "name,tone\n" + "".join(f"c{n},{color}\n" for n, color in enumerate(colors))
    pictures = [patch(printed, 8, 8, 12) for printed in faces(layout, table, size="30mm", printing=LOW)]
    pairs = combinations(zip(colors, pictures, strict=True), 2)
    assert [(a, b) for (a, one), (b, other) in pairs if difference(a, b) >= CLEARLY and not differ(one, other)] == []


def strength(picture):
    """How far it is from bare paper, by lightness or by hue."""
    return sum(
        count * difference(from_rgb(*(c / 255 for c in color)), WHITE) for count, color in picture.getcolors(9999)
    )


def on_and_off(chance, ground):
    """Two colours of which the first stands out far more, however much hue is held to count."""
    while True:
        on, off = color_from(chance), mix(ground, color_from(chance), chance.uniform(0.1, 0.5))
        if difference(on, ground) >= max(2.5 * difference(off, ground), 50) and difference(off, ground) >= 8:
            return on, off


def counters(kind, on, off, ground, size, written):
    """The strengths of four marks in a row, on pieces where none, two and all of them are on."""
    step = f"item * {size + 3}"
    if written == "as one element":
        marks = [(mark(kind, f"{{{{ '{on}' if item <= n else '{off}' }}}}", f"{{{{ {step} }}}}", 5, size), 4)]
    else:
        marks = [
            (mark(kind, on, f"{{{{ {step} }}}}", 5, size), "{{ n }}"),
            (mark(kind, off, f"{{{{ {step} + n * {size + 3} }}}}", 5, size), "{{ 4 - n }}"),
        ]
    elements = [{"rect": {"fill": ground, "bleed": True}}]
    elements += [{name: {**values, "repeat": count}} for one, count in marks for name, values in one.items()]
    pieces = faces({"elements": elements}, "name,n\nA,0\nB,2\nC,4\n", size="62mm", printing=LOW)
    found = [strength(patch(piece, item * (size + 3), 5, size)) for piece in pieces for item in range(1, 5)]
    return found[4:6] + found[8:], found[:4] + found[6:8]


@pytest.mark.parametrize("written", ["as one element", "as two"])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", [kind for kind in MARKS if kind != "gradient"])
def test_the_mark_that_stood_out_more_is_the_stronger(kind, seed, written):
    chance = random.Random(f"{kind} {seed} {written}")
    ground = (WHITE, "#222222", color_from(chance))[seed]
    on, off = on_and_off(chance, ground)
    if seed < 2 and written == "as one element":
        on, off = (("#ffd700", "#dcdcdc"), (chance.choice((WHITE, "#ffd700")), "#444444"))[seed]
    ons, offs = counters(kind, on, off, ground, chance.choice((5, 9)), written)
    assert min(ons) > 1.1 * max(offs), (ground, on, off)


@pytest.mark.parametrize("written", ["as one element", "as two"])
@pytest.mark.parametrize("kind", ["square edged in white", "ringed disc", "filled icon"])
@pytest.mark.parametrize(("ground", "on"), [("#222222", WHITE), ("#ffd700", WHITE), ("#808080", WHITE), (WHITE, "red")])
def test_filled_and_unfilled_stay_so(kind, ground, on, written):
    ons, offs = counters(kind, on, "none", ground, 5 if written == "as two" else 9, written)
    assert min(ons) > 1.2 * max(offs)


def test_the_bar_of_a_gauge_stays_filled_and_its_track_empty():
    track = {"x": 5, "y": 20, "width": 50, "height": 4, "fill": "#555"}
    layout = {"elements": [{"rect": track}, {"rect": {**track, "width": "{{ n * 5 }}", "fill": "lime"}}]}
    some, full = faces(layout, "name,n\nA,4\nB,10\n", printing=LOW)
    assert [min(piece.color(x, 22)) < 230 for piece in (some, full) for x in (10, 45)] == [True, False, True, True]


@pytest.mark.parametrize(("ground", "off"), [(WHITE, "gainsboro"), ("#222", "#444")])
def test_a_badge_that_is_greyed_out_stays_the_weaker(ground, off):
    badge = [mark("disc", "{{ tone }}", 20, 20, 10), {"icon": {"name": "minus", "x": 23, "y": 23, "size": 4}}]
    layout = {"elements": [{"rect": {"fill": ground}}, *badge]}
    lit, greyed = faces(layout, f"name,tone\nA,gold\nB,{off}\n", printing=LOW)
    assert strength(patch(lit, 20, 20, 10)) > strength(patch(greyed, 20, 20, 10))
    assert min(lit.color(25, 22)) <= min(greyed.color(25, 22))


def test_white_icons_turn_dark_where_the_layout_itself_takes_their_ground_away():
    icon = {"name": "square", "repeat": 2, "x": "{{ item * 20 }}", "y": 20, "size": 8, "color": "white"}
    printed = face({"elements": [{"rect": {"fill": "black", "low": "hide"}}, {"icon": icon}]}, printing=LOW)
    assert patch(printed, 20, 20, 8).convert("L").getextrema()[0] < 80


def test_a_white_fill_in_an_icon_gets_no_square_behind_it():
    icon = {"name": "heart", "x": 20, "y": 20, "size": 6, "color": "white", "fill": "white"}
    printed = face({"elements": [{"rect": {"fill": "#222"}}, {"icon": icon}]}, printing=LOW)
    assert printed.color(20.3, 25.7) == (255, 255, 255) and max(printed.color(23, 23)) < 150


def test_the_light_squares_of_a_board_stay_light_on_a_dark_ground():
    square = {"fill": "{{ '#444' if (cell.row + cell.column) % 2 else 'white' }}"}
    grid = {"x": 10, "y": 10, "columns": 4, "rows": 4, "cell": 10, "elements": [{"rect": square}]}
    printed = face({"elements": [{"rect": {"fill": "#222"}}, {"grid": grid}]}, printing=LOW)
    assert printed.color(15, 15) == (255, 255, 255) and max(printed.color(25, 15)) < 220


def test_three_pips_of_five_are_marked_and_a_white_disc_on_a_dark_ground_shows():
    layout = """
        elements:
          - ellipse: {repeat: 5, x: "{{ item * 10 - 3 }}", y: 10, size: 8, stroke: black,
                      fill: "{{ 'black' if item <= 3 else 'white' }}"}
          - rect: {y: 30, fill: navy}
          - ellipse: {x: 27, y: 40, size: 10, fill: white}
          - ellipse: {x: 27, y: 20, size: 5, fill: white}
    """
    printed = face(layout, printing=LOW)
    assert [max(printed.color(1 + 10 * pip, 14)) < 190 for pip in range(1, 6)] == [True, True, True, False, False]
    assert shows(patch(printed, 27, 40, 10)) and printed.color(10, 45) == (255, 255, 255)
    assert not shows(patch(printed, 27, 20, 5)), "white on white never showed"


@pytest.mark.parametrize("light", ["{{ 'navy' if (cell.row + cell.column) % 2 else 'white' }}", None])
def test_a_board_stays_chequered_in_little_ink(light):
    square = {"fill": light} if light else {"fill": "navy", "if": "(cell.row + cell.column) % 2 == 1"}
    grid = {"x": 10, "y": 10, "columns": 4, "rows": 4, "cell": 25, "elements": [{"rect": square}]}
    printed = face({"elements": [{"grid": grid}]}, size="120mm", printing=LOW)
    marked = [min(printed.color(22 + 25 * column, 22 + 25 * row)) < 230 for row in range(4) for column in range(4)]
    assert marked == [(row + column) % 2 == 1 for row in range(4) for column in range(4)]
    assert ink(patch(printed, 10, 10, 100)) < 0.1


def test_a_ground_from_a_cell_becomes_a_frame_and_one_that_never_changes_goes():
    table = "name,team\nA,red\nB,blue\n"
    red, blue = faces({"elements": [{"rect": {"fill": "{{ team }}", "bleed": True}}]}, table, printing=LOW)
    assert (red.color(1.1, 30), blue.color(1.1, 30)) == ((255, 0, 0), (0, 0, 255))
    assert ink(patch(red, 3, 3, 54)) == 0
    assert ink(patch(face({"elements": [{"rect": {"fill": "red", "bleed": True}}]}, printing=LOW), 2, 2, 56)) == 0


def test_text_in_a_colour_from_a_cell_keeps_its_hue_and_stays_legible():
    text = {"text": "I", "x": 20, "y": 10, "size": 60, "bold": True, "color": "{{ tone }}"}
    layout = {"elements": [{"rect": {"fill": "black"}}, {"text": text}]}
    pink, green = faces(layout, "name,tone\nA,#ff8080\nB,#80ff80\n", printing=LOW)
    (r1, g1, _), (r2, g2, _) = pink.color(*pink.centre("I")), green.color(*green.centre("I"))
    assert r1 > g1 + 50 and g2 > r2 + 50 and "low-contrast" not in pink.codes


def test_a_wall_stays_thicker_than_a_door():
    line = {"repeat": 2, "x1": 10, "x2": 50, "y1": "{{ item * 20 }}", "stroke_width": "{{ 2 if item == 1 else 0.4 }}"}
    printed = face({"elements": [{"line": line}]}, printing=LOW)
    assert ink(patch(printed, 25, 15, 10)) > 2 * ink(patch(printed, 25, 35, 10))


def cutout():
    picture = Image.new("RGBA", (400, 400))
    picture.paste("white", (100, 100, 300, 300))
    return encoded(picture)


@pytest.mark.parametrize("file", ["a.svg", "a.png"])
@pytest.mark.parametrize(
    "element", [{"image": {"file": "{{ file }}"}}, {"icon": {"name": "logo"}}], ids=["image", "icon"]
)
def test_white_art_on_a_dark_ground_still_shows(file, element):
    ((kind, properties),) = element.items()
    layout = {"elements": [{"rect": {"fill": "navy"}}, {kind: {**properties, "x": 20, "y": 20, "size": 20}}]}
    files = {"a.svg": svg('<rect x="25" y="25" width="50" height="50" fill="white"/>'), "a.png": cutout()}
    printed = face(
        layout, f"name,file\nA,{file}\n", files=files, top={"theme": {"icons": {"logo": file}}}, printing=LOW
    )
    assert printed.color(30, 30) == (255, 255, 255) and 170 < min(printed.color(22, 30)) < 220
    assert printed.color(10, 30) == (255, 255, 255)


@pytest.mark.parametrize("file", ["a.svg", "a.png"])
def test_a_white_symbol_and_white_pips_on_a_dark_photograph_turn_dark(file):
    pips = {"repeat": 2, "x": "{{ item * 10 }}", "y": 40, "size": 6, "color": "{{ 'white' if item == 1 else '#444' }}"}
    elements = [
        {"image": {"file": "night.png", "bleed": True}},
        {"image": {"file": file, "x": 20, "y": 20, "size": 10}},
        {"icon": {"name": "star", **pips}},
    ]
    files = {"a.svg": svg('<rect x="25" y="25" width="50" height="50" fill="white"/>'), "a.png": cutout()}
    files["night.png"] = encoded(Image.new("RGB", (900, 1200), "#101828"))
    printed = face({"elements": elements}, files=files, printing=LOW)
    assert max(printed.color(25, 25)) < 80 and printed.color(21, 25) == printed.color(10, 25)
    assert ink(patch(printed, 10, 40, 6)) > ink(patch(printed, 20, 40, 6))


def test_a_drawing_fades_but_keeps_its_pale_shapes():
    art = svg('<rect width="50" height="100"/><rect x="50" width="50" height="100" fill="#ddd"/>')
    printed = face({"elements": [{"image": "a.svg"}]}, files={"a.svg": art}, printing=LOW)
    assert printed.color(15, 30) == (191, 191, 191) and 225 < min(printed.color(45, 30)) < 240
