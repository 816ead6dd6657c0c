"""Shapes and pictures that carry meaning: counts that can't be counted, gauges without an end, and lost pictures."""

import io

import pytest
from PIL import Image

import generator
from tests.inspect.random_layouts import files
from tests.layout.printed import pack, places, problems
from tests.support import write

MONSTERS = "name,hp\nRat,1\nDragon,7"
COLUMNS = {"hp": {"type": "integer"}}
IN_A_ROW = "repeat: hp, x: '{{ item * 6 }}', y: 20, size: 5"
BADGE = "ellipse: {x: 33, y: 10, size: 25, fill: navy}"
MARKS = [
    "ellipse: {fill: red, PLACE}",
    "rect: {fill: white, stroke: black, PLACE}",
    "polygon: {stroke: black, PLACE}",
    "image: {file: clouds.jpg, PLACE}",
    "image: {file: drawing.svg, fill: gold, stroke: black, PLACE}",
    "group: {fill: gold, PLACE, elements: [ellipse: {fill: red}]}",
]


def _files():
    Image.new("RGB", (200, 200), "white").save(white := io.BytesIO(), "PNG")
    Image.new("RGBA", (200, 200), (0, 0, 0, 0)).save(blank := io.BytesIO(), "PNG")
    return {**files(), "white.png": white.getvalue(), "blank.png": blank.getvalue()}


def found(*elements, table=MONSTERS, **named):
    return list(problems(f"elements: [{', '.join(elements)}]", table, files=_files(), columns=COLUMNS, **named))


def at_the_dragon(code):
    return [("warning", code, "p/t.csv", 3, "hp")]


@pytest.mark.parametrize("mark", [*MARKS, "ellipse: {fill: red, opacity: 0.5, PLACE}"])
def test_marks_on_one_spot_are_reported_at_the_count(mark):
    faults = found(mark.replace("PLACE", "repeat: hp, x: 9, y: 9, size: 5"))
    assert places(faults) == at_the_dragon("hidden-mark")
    assert "lie on one another" in faults[0].message


@pytest.mark.parametrize("mark", MARKS)
def test_marks_that_run_under_a_badge_are_reported_and_those_over_it_are_not(mark):
    marks = mark.replace("PLACE", IN_A_ROW)
    faults = found(marks, BADGE)
    assert places(faults) == at_the_dragon("hidden-mark")
    assert faults[0].message == "A shape covers one of these repeated marks."
    assert found(BADGE, marks) == []


def test_marks_that_run_on_to_their_own_colour_are_reported():
    faults = found(BADGE, f"rect: {{fill: navy, {IN_A_ROW}}}")
    assert places(faults) == at_the_dragon("hidden-mark")
    assert "ground of #000080" in faults[0].message


def test_low_ink_is_judged_as_it_prints(cli):
    layout = "elements: [ellipse: {fill: red, repeat: hp, x: 9, y: 9, size: 5}]"
    assert cli("check", pack(layout, MONSTERS, columns=COLUMNS), "--ink", "low", "--json").codes == ["hidden-mark"]


@pytest.mark.parametrize("ink", ["color", "low"])
@pytest.mark.parametrize(
    "elements",
    [
        "ellipse: {repeat: hp, cx: 30, cy: 30, size: '{{ item * 3 }}', stroke: black}",
        "ellipse: {repeat: hp, cx: 30, cy: 30, size: '{{ 24 - item * 3 }}', fill: gold, stroke: black}",
        "ellipse: {repeat: hp, x: 9, y: '{{ 30 - item }}', width: 10, height: 5, fill: gold, stroke: black}",
        "image: {repeat: hp, file: clouds.jpg, x: '{{ item * 1.5 }}', y: 9, size: 10}",
        "rect: {repeat: hp, cx: 30, cy: 30, width: 20, height: 1, rotate: '{{ item * 25 }}', fill: red}",
        "line: {repeat: hp, x: '{{ item * 2 }}', y: 9, y2: 6, arrow: end}",
        "ellipse: {ROW, fill: gold}, text: {repeat: hp, x: '{{ item * 6 + 1.5 }}', y: 20, text: '{{ item }}'}",
        "ellipse: {ROW, fill: gold}, ellipse: {ROW, fill: red}",
        "ellipse: {ROW, fill: white}, icon: {ROW, name: heart}",
        "ellipse: {ROW, fill: gold}, ellipse: {repeat: hp, x: '{{ item * 6 + 1 }}', y: 21, size: 1, fill: white}",
        "ellipse: {ROW, fill: '#eeeeee'}",
        "ellipse: {ROW, fill: red}, rect: {fill: navy, opacity: 0.2}",
        "ellipse: {ROW, fill: red}, rect: {x: 2, y: 2, right: 2, bottom: 2, stroke: black}",
        "ellipse: {ROW, fill: red, decoration: true}, BADGE",
        "ellipse: {repeat: 7, x: '{{ item * 6 }}', y: 20, size: 5, fill: red}, BADGE",
    ],
)
def test_marks_that_each_still_show_and_patterns_are_left_alone(cli, elements, ink):
    layout = f"elements: [{elements.replace('ROW', IN_A_ROW).replace('BADGE', BADGE)}]"
    assert cli("check", pack(layout, MONSTERS, files=files(), columns=COLUMNS), "--ink", ink, "--json").codes == []


@pytest.mark.parametrize(
    "gauge",
    [
        "rect: {x: 4, y: 9, height: 3, width: LENGTH}",
        "rect: {x: -2, y: 9, height: 3, width: LENGTH}",
        "rect: {right: 4, y: 9, height: 3, width: LENGTH}",
        "rect: {cx: 30, y: 9, height: 3, width: LENGTH}",
        "rect: {x: 4, bottom: 4, width: 3, height: LENGTH}",
        "rect: {x: 4, y: 9, height: 3, let: {long: LENGTH}, width: '{{ long }}'}",
        "rect: {x: 4, y: 9, height: '{{ 1 + 2 }}', width: LENGTH}",
        "line: {x: 4, y: 9, x2: LENGTH}",
    ],
)
def test_a_gauge_whose_end_is_cut_off_is_reported_at_its_cell(gauge):
    assert places(found(gauge.replace("LENGTH", "'{{ hp * 10 }}'"))) == at_the_dragon("cut-off")
    assert found(gauge.replace("LENGTH", "'{{ hp * 8 }}'")) == []


@pytest.mark.parametrize(
    "band",
    [
        "rect: {y: 9, height: 3, width: '{{ hp * 10 }}', bleed: true}",
        "rect: {y: 9, height: 3, width: '{{ hp * 10 }}', decoration: true}",
        "rect: {x: -5, width: 70, y: 9, height: '{{ hp }}'}",
        "rect: {y: 9, height: 3, width: '{{ 7 * 10 }}'}",
        "ellipse: {cx: 0, cy: 0, size: '{{ hp * 5 }}', fill: gold}",
        "rect: {y: 9, height: 3, width: '{{ (name | length) * 20 }}'}",
        "group: {width: 30, clip: true, elements: [rect: {y: 9, height: 3, width: '{{ hp * 10 }}'}]}",
    ],
)
def test_a_band_may_run_off_the_edge(band):
    assert found(band) == []


def test_the_rays_of_the_default_card_are_no_gauge():
    write({"deck.csv": "name,cost,text\n7,1,5\n8,2,10 gold"})
    assert generator.check("deck.csv").problems == ()


@pytest.mark.parametrize("file", ["clouds.jpg", "drawing.svg"])
def test_a_picture_wholly_off_the_piece_is_reported(file):
    (fault,) = found(f"image: {{file: {file}, x: 4, y: 100, size: 20}}")
    assert (fault.code, fault.file) == ("cut-off", "p/card.yaml")
    assert places(found(f"image: {{file: {file}, y: '{{{{ hp * 10 }}}}', size: 20}}")) == at_the_dragon("cut-off")
    assert found(f"image: {{file: {file}, y: 55, size: 20}}") == []
    assert [fault.code for fault in found(f"image: {{file: {file}, size: 5}}", shape="round")] == ["cut-off"]


def test_a_symbol_must_differ_from_its_ground():
    symbol = "image: {file: white.png, x: 40, y: 20, size: 6}"
    (fault,) = found(symbol)
    assert (fault.code, fault.message) == ("hidden-mark", "This picture can't be told from its ground of #ffffff.")
    assert found(BADGE, symbol) == []
    assert found(symbol.replace("white", "blank")) == []


def _shadowed(offset=0.3, shadow="black", color="white", words="Quiet"):
    lower = f"text: {{x: {9 + offset}, y: {9 + offset}, text: {words}, size: 16, color: '{shadow}'}}"
    upper = f"text: {{x: 9, y: 9, text: Quiet, size: 16, color: '{color}'}}"
    return [fault.code for fault in found("rect: {fill: '#222222'}", lower, upper)]


def test_a_drop_shadow_is_no_overlap_if_its_text_is_legible():
    assert _shadowed() == []
    assert _shadowed(shadow="red") == []
    assert _shadowed(color="#555555") == ["low-contrast"]


@pytest.mark.parametrize("change", [{"offset": 2}, {"shadow": "white"}, {"shadow": "gold", "words": "Quilt"}])
def test_a_text_that_is_merely_drawn_twice_is_an_overlap(change):
    assert set(_shadowed(**change)) == {"text-overlap"}
