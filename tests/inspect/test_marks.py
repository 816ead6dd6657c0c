"""Icons and repeated marks: what the cut or a cover takes is reported, and decoration is left alone."""

import pytest

from tests.inspect.random_layouts import files
from tests.layout.printed import pack, places, problems

MONSTERS = "name,hp\nRat,2\nDragon,9\nWyrm,9"
HP_CELLS = [("warning", "cut-off", "p/t.csv", line, "hp") for line in (3, 4)]
IN_A_ROW = "x: '{{ item * 10 - 5 }}', y: 30, size: 8"


def codes(layout, *arguments, **named):
    return [problem.code for problem in problems(layout, *arguments, **named)]


@pytest.mark.parametrize(
    "layout",
    [
        "elements: [icon: {name: heart, repeat: hp, PLACE}]",
        "elements: [ellipse: {fill: red, repeat: hp, PLACE}]",
        "elements: [rect: {repeat: hp, PLACE}]",
        "elements: [image: {file: clouds.jpg, repeat: hp, PLACE}]",
        "elements: [image: {file: drawing.svg, repeat: hp, PLACE}]",
        "elements: [section: {repeat: hp, elements: [icon: {name: heart, PLACE}]}]",
        "elements: [group: {repeat: hp, PLACE, elements: [ellipse: {}]}]",
        "elements: [group: {rotate: 3, elements: [ellipse: {repeat: hp, PLACE}]}]",
        "elements: [group: {width: 40, clip: true, elements: [ellipse: {repeat: hp, PLACE}]}]",
        "elements: [grid: {items: '{{ hp }}', columns: 9, width: 90, cell: 9, elements: [ellipse: {}]}]",
        "{parts: {pip: [ellipse: {}]}, elements: [use: {part: pip, repeat: hp, PLACE}]}",
        "{let: {life: '{{ hp }}'}, elements: [icon: {name: heart, repeat: life, PLACE}]}",
        "elements: [icon: {name: heart, x: '{{ hp * 7 }}', size: 8}]",
    ],
)
def test_marks_that_are_cut_off_are_reported_at_each_cell_that_causes_it(layout):
    found = problems(layout.replace("PLACE", IN_A_ROW), MONSTERS, files=files(), columns={"hp": {"type": "integer"}})
    assert sorted(places(found)) == HP_CELLS


def test_low_ink_redraws_the_marks_and_they_are_still_counted(cli):
    layout = f"elements: [ellipse: {{fill: red, repeat: hp, {IN_A_ROW}}}]"
    folder = pack(layout, MONSTERS, columns={"hp": {"type": "integer"}})
    assert cli("check", folder, "--ink", "low", "--json").codes == ["cut-off"] * 2


@pytest.mark.parametrize(("centre", "expected"), [(60, []), (62, ["cut-off"])])
def test_a_counted_shape_may_straddle_the_cut_but_not_lose_most_of_itself(centre, expected):
    layout = f"elements: [rect: {{repeat: hp, cx: {centre}, y: '{{{{ item * 10 }}}}', size: 8, fill: navy}}]"
    assert codes(layout, "name,hp\nRat,2", columns={"hp": {"type": "integer"}}) == expected


def test_a_count_that_overflows_both_edges_is_no_pattern():
    layout = "elements: [icon: {name: heart, repeat: hp, cx: '{{ 25 + (item - hp / 2) * 10 }}', size: 8}]"
    assert sorted(places(problems(layout, MONSTERS, columns={"hp": {"type": "integer"}}))) == HP_CELLS


@pytest.mark.parametrize("mark", ["icon: {name: heart, ", "rect: {"])
def test_a_track_that_the_layout_makes_too_long_is_reported_there_once(mark):
    found = problems(f"elements: [{mark}repeat: 9, {IN_A_ROW}}}]", MONSTERS)
    assert [(problem.code, problem.file) for problem in found] == [("cut-off", "p/card.yaml")]


@pytest.mark.parametrize(("shape", "expected"), [("rect", []), ("round", ["cut-off"]), ("hex", ["cut-off"])])
def test_the_cut_follows_the_shape(shape, expected):
    assert codes("elements: [icon: {name: heart, size: 5}]", size="30mm", shape=shape) == expected


def test_an_icon_is_judged_by_its_ink_and_not_its_square():
    assert codes("elements: [icon: {name: minus, y: -4, size: 12}]") == []
    assert codes("elements: [icon: {name: minus, x: -5, size: 12}]") == ["cut-off"]


def test_an_icon_in_a_text_is_reported_at_the_texts_cell():
    layout = "elements: [text: {text: '{{ text }}', x: 5, y: 10}, rect: {x: 20, fill: gold}]"
    found = problems(layout, "name,text\nA,:heart: Heal\nB,Heal a lot :heart:")
    assert places(found) == [("warning", "hidden-icon", "p/t.csv", 3, "text")]
    assert found[0].message == "A shape covers the icon 'heart'."


@pytest.mark.parametrize(
    "decoration",
    [
        "ellipse: {cx: 0, cy: 0, size: 40, fill: gold}",
        "ellipse: {x: 70, size: 4}",
        "image: {file: clouds.jpg, x: 40, size: 40}",
        "line: {repeat: 30, x1: '{{ item * 5 }}', x2: '{{ item * 5 - 60 }}', y2: 60}",
        "rect: {repeat: 30, x: '{{ 10 + item * 5 }}', width: 2, fill: gold}",
        "ellipse: {repeat: 30, x: '{{ item * 4 - 3 }}', y: 1, size: 2}",
        "ellipse: {repeat: 2, cx: '{{ item * 20 }}', cy: 0, size: 8}",
        "icon: {name: star, repeat: 12, x: '{{ item * 7 - 10 }}', y: 5, size: 6}",
        "grid: {columns: 7, rows: 7, x: 4, y: 4, width: 70, height: 70, elements: [icon: {name: star, size: 6}]}",
        "group: {x: 9, size: 20, clip: true, elements: [icon: {name: x, repeat: 5, x: '{{ item*6 - 8 }}', size: 6}]}",
        "icon: {name: skull, x: 30, y: 30, size: 50, opacity: 0.15}",
        "icon: {name: skull, x: 30, y: 30, size: 50, color: navy 12%}",
        "icon: {name: skull, x: 30, y: 30, size: 50, decoration: true}",
        "group: {decoration: true, elements: [rect: {repeat: 9, x: '{{ item * 10 }}', size: 5}]}",
    ],
)
def test_decoration_may_run_off_the_edge_of_every_card(decoration):
    layout = f"elements: [group: {{elements: [{decoration}]}}]"
    assert codes(layout, MONSTERS, files=files()) == []


def test_a_large_bold_icon_must_be_declared_to_be_cropped():
    (found,) = problems("elements: [icon: {name: skull, x: 30, y: 30, size: 50}]")
    assert found.code == "cut-off" and "decoration: true" in found.hint


@pytest.mark.parametrize(
    ("look", "expected"),
    [
        ("color: white", ["hidden-icon"]),
        ("color: white, size: 50", ["hidden-icon"]),
        ("color: '#eeeeee'", ["hidden-icon"]),
        ("color: gold", []),
        ("color: white, fill: navy", []),
    ],
)
def test_an_icon_must_stand_out_from_its_ground_in_some_colour(look, expected):
    size = "" if "size" in look else ", size: 9"
    assert codes(f"elements: [icon: {{name: heart, x: 5, y: 5, {look}{size}}}]") == expected


def test_a_full_heart_may_cover_an_empty_one_but_not_another_of_its_count():
    hearts = "icon: {name: heart, repeat: %d, x: '{{ item * %s }}', y: 9, size: 8, fill: %s}"
    assert codes(f"elements: [{hearts % (5, 9, 'white')}, {hearts % (3, 9, 'red')}]") == []
    assert codes(f"elements: [{hearts % (3, 0.5, 'red')}]") == ["hidden-icon"]


def test_tabs_that_bleed_are_meant_to_be_cut(cli):
    layout = "elements: [rect: {repeat: hp, y: '{{ item * 5 }}', size: 1.5, fill: navy, bleed: true}]"
    folder = pack(layout, MONSTERS, columns={"hp": {"type": "integer"}})
    assert cli("kit", folder, "--bleed", "3mm", "--json").codes == []


def test_a_number_may_lie_on_an_icon():
    layout = """
        elements:
          - icon: {name: shield, cx: 30, cy: 30, size: 12, color: navy, fill: navy}
          - text: {text: "12", cy: 30, align: center, bold: true, size: 12, color: white}
    """
    assert codes(layout) == []
    assert codes(layout.replace(", fill: navy", "")) == ["low-contrast"]


@pytest.mark.parametrize("file", ["holed.png", "drawing.svg"])
def test_a_packs_own_picture_icons_are_judged_too(file):
    own = {"files": files(), "top": {"theme": {"icons": {"own": file}}}}
    icon = "icon: {name: own, x: 10, y: 10, size: 10}"
    assert codes(f"elements: [{icon}]", **own) == []
    assert codes(f"elements: [{icon}, rect: {{x: 14, fill: gold}}]", **own) == ["hidden-icon"]
    assert codes(f"elements: [{icon.replace('x: 10', 'x: 55')}]", **own) == ["cut-off"]


def test_icons_that_a_full_row_pushes_off_are_not_blamed_as_well():
    assert codes("elements: [row: {elements: [icon: {name: heart, repeat: 9, x: 0, size: 9}]}]") == ["text-overflow"]
