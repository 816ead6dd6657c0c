"""Conditions, repeats, inheritance, stacks and grids."""

import math

import pytest

from tests.layout.printed import BLUE, RED, WHITE, face, faces, near, places, problems

CENTRED = "text: {text: '{{ item }}', align: center, valign: middle}"


def test_a_condition_and_a_repeat_follow_each_row():
    layout = """
        elements:
          - rect: {repeat: cost, x: "{{ 10 * item }}", y: 10, size: 5, fill: red}
          - text: {if: cost > 2 and name != 'C', text: Dear, x: 5, y: 30}
    """
    cheap, dear, free = faces(layout, "name,cost\nA,1\nB,3\nC,0")
    assert [each.text for each in (cheap, dear, free)] == ["", "Dear", ""]
    assert [[each.color(x, 12) == RED for x in (12, 22, 32, 42)].count(True) for each in (cheap, dear, free)] == [
        1,
        3,
        0,
    ]


def test_repeat_let_and_if_apply_in_that_order():
    printed = face("""
        let: {base: 10}
        elements:
          - column:
              padding: 5
              elements:
                - text:
                    repeat: {a: 1, b: 2, c: 3}
                    as: pair
                    let: {total: "{{ base + pair.value }}"}
                    if: total != 12
                    text: "{{ loop.index }}/{{ loop.length }} {{ pair.key }}={{ total }}{{ '.' if loop.last }}"
    """)
    assert printed.text == "1/3 a=11 3/3 c=13."


def test_an_empty_cell_draws_nothing_and_takes_no_room():
    layout = "elements: [column: {padding: 5, elements: [text: '{{ note }}', text: End]}]"
    full, empty = faces(layout, "name,note\nA,Note\nB,")
    assert empty.text == "End"
    assert empty.box("E")[1] == near(full.box("N")[1])


def test_a_layout_amends_removes_and_adds_to_what_it_extends():
    base = """
let: {word: Base}
styles: {big: {size: 20, bold: true}}
parts: {foot: [text: Old]}
elements:
  - group: [rect: {id: band, height: 10, fill: red}]
  - text: {id: gone, text: Gone, x: 5, y: 15}
  - text: {text: "{{ word }}", style: big, x: 5, y: 25}
  - use: {part: foot, x: 5, y: 45}
"""
    layout = """
        extends: looks/middle.yaml
        let: {word: Child}
        styles: {big: {size: 14}}
        parts: {foot: [text: New]}
        elements:
          - text: {id: gone, if: false}
          - rect: {x: 50, size: 5, fill: red}
    """
    middle = "extends: base.yaml\nelements: [rect: {id: band, fill: blue}]"
    printed = face(layout, files={"looks/base.yaml": base, "looks/middle.yaml": middle})
    assert (printed.text, printed.size("Child")) == ("Child New", 14)
    assert "Bold" in printed.font("Child")
    assert (printed.extent(BLUE), printed.extent(RED)) == (near(0, 0, 60, 10), near(50, 0, 55, 5))


def test_a_layout_that_extends_itself_is_refused():
    found = problems("extends: other.yaml", files={"other.yaml": "extends: card.yaml"})
    assert [problem.code for problem in found] == ["layout-cycle"]


def test_use_draws_another_layout_with_values():
    layout = "elements: [use: {layout: dot.yaml, with: {tint: blue}, x: 20, y: 30, size: 10}]"
    printed = face(layout, files={"dot.yaml": "elements: [rect: {width: 50%, fill: '{{ tint }}'}]"})
    assert printed.extent(BLUE) == near(20, 30, 25, 40)


def test_own_properties_win_over_styles_and_the_layouts_over_the_themes():
    layout = """
        styles: {b: {size: 12}}
        elements:
          - column: {padding: 5, elements: [text: A, text: {text: B, style: b}, text: {text: C, style: b, size: 14}]}
    """
    printed = face(layout, top={"theme": {"styles": {"text": {"size": 8}, "b": {"size": 10}}}})
    assert [printed.size(letter) for letter in "ABC"] == [8, 12, 14]


@pytest.mark.parametrize(
    ("stack", "first", "second", "red", "blue"),
    [
        ("row: {gap: 5", "width: 10", "grow: 1", (5, 5, 15, 55), (20, 5, 55, 55)),
        ("row: {gap: 2", "grow: 1", "grow: 3", (5, 5, 17, 55), (19, 5, 55, 55)),
        ("row: {align: spread, valign: bottom", "size: 10", "size: 20", (5, 45, 15, 55), (35, 35, 55, 55)),
        ("row: {align: center, valign: middle", "size: 10", "size: 20", (15, 25, 25, 35), (25, 20, 45, 40)),
        ("column: {gap: 5", "height: 10", "grow: 1", (5, 5, 55, 15), (5, 20, 55, 55)),
        ("column: {align: right", "size: 10", "size: 20, before: 4", (45, 5, 55, 15), (35, 19, 55, 39)),
        ("column: {valign: spread", "size: 10", "size: 20", (5, 5, 15, 15), (5, 35, 25, 55)),
    ],
)
def test_stacks_share_their_room(stack, first, second, red, blue):
    children = f"rect: {{{first}, fill: red}}, rect: {{{second}, fill: blue}}"
    printed = face(f"elements: [{stack}, padding: 5, elements: [{children}]}}]")
    assert (printed.extent(RED), printed.extent(BLUE)) == (near(*red), near(*blue))


def test_a_column_moves_down_for_longer_text():
    layout = (
        "elements: [column: {padding: 5, elements: [text: {text: '{{ text }}', size: 5mm, leading: 1}, text: End]}]"
    )
    short, long = faces(layout, "text\nA\nA<br>B<br>C")
    assert long.box("End")[1] - short.box("End")[1] == near(10, within=0.01)


def test_a_full_column_shrinks_only_as_far_as_allowed():
    layout = """
        elements: [column: {padding: 5, min_scale: %s, elements: [text: {repeat: 12, text: A, size: 5mm, leading: 1}]}]
    """
    printed = face(layout % 0.8)
    assert printed.text.count("A") == 12 and printed.letters[-1].box[3] < 55
    assert {problem.code for problem in problems(layout % 0.9)} >= {"text-overflow"}


def test_an_overfull_stack_blames_its_longest_cell():
    layout = (
        "elements: [column: {x: 5, y: 5, right: 5, height: 12, elements: [text: '{{ name }}', text: '{{ text }}']}]"
    )
    found = problems(layout, "name,text\nA,Fine\nB," + "word " * 25)
    assert places(found) == [("error", "text-overflow", "p/t.csv", 3, "text")]


@pytest.mark.parametrize(("order", "spot"), [("rows", (46, 17)), ("columns", (30, 17))])
def test_a_square_grid_fills_its_box(order, spot):
    grid = f"x: 7, y: 7, width: 46, height: 44, columns: 3, gap: 2 4, items: [H, I, O, X, Z], order: {order}"
    printed = face(f"elements: [grid: {{{grid}, elements: [{CENTRED}]}}]")
    assert (printed.centre("H"), printed.centre("O")) == (near(14, 17), near(*spot))


def test_a_grids_cells_know_their_column_and_row():
    cells = "rect: {if: cell.column == 3 and cell.row == 2, fill: red}"
    printed = face(f"elements: [grid: {{x: 5, y: 5, columns: 4, rows: 3, cell: 10 8, elements: [{cells}]}}]")
    assert printed.extent(RED) == near(25, 13, 35, 21)


def test_neighbours_in_a_hex_grid_are_equally_far_apart():
    grid = "x: 5, y: 5, shape: hex, columns: 2, cell: 18, gap: 2, fill: yellow, items: [H, I, O, X]"
    printed = face(f"elements: [grid: {{{grid}, elements: [{CENTRED}]}}]")
    apart = tuple(math.dist(printed.centre(a), printed.centre(b)) for a, b in ("HI", "HO", "IO", "IX", "OX"))
    assert apart == near(*[20] * 5, within=0.1)
    assert (printed.color(14, 6), printed.color(6, 6)) == ((255, 255, 0), WHITE)


@pytest.mark.parametrize(
    ("grid", "code"),
    [("columns: 7, rows: 1, cell: 10", "text-overflow"), ("columns: 2, rows: 1, items: 3", "bad-value")],
)
def test_a_grid_never_drops_cells(grid, code):
    assert [problem.code for problem in problems(f"elements: [grid: {{{grid}}}]")] == [code]


def test_a_rectangle_with_only_a_bottom_reaches_to_the_top():
    printed = face("elements: [rect: {bottom: 30, fill: red}]")
    assert printed.color(30, 2) == printed.color(30, 28) == RED != printed.color(30, 32)
