import pytest

from tests.layout.printed import BLUE, RED, WHITE, face, near, places, problems


@pytest.mark.parametrize(
    ("element", "box"),
    [
        ("rect: {x: 5, y: 1cm, width: 1in, height: 36pt", (5, 10, 30.4, 22.7)),
        ("rect: {x: 25%, y: 50% + 5mm, width: 50% - 10mm, height: 10%", (15, 35, 35, 41)),
        ("rect: {x: 10, y: 20", (10, 20, 60, 60)),
        ("rect: {x: 10, y: 10, right: 5, bottom: 15", (10, 10, 55, 45)),
        ("rect: {right: 5, bottom: 10, size: 20", (35, 30, 55, 50)),
        ("rect: {cx: 50%, cy: 20, width: 10, height: 4", (25, 18, 35, 22)),
        ("rect: {x: 10, y: 25, width: 40, height: 10, rotate: 90", (25, 10, 35, 50)),
        ("ellipse: {x: 10, y: 20, width: 30, height: 10", (10, 20, 40, 30)),
        ("polygon: {x: 10, y: 10, size: 40", (12.68, 10, 47.32, 50)),
        ("polygon: {x: 10, y: 5, points: '0,0 20,0 20,10 0,20'", (10, 5, 30, 25)),
        ("path: {x: 10, y: 10, d: 'M0 0h12v8H0z'", (10, 10, 22, 18)),
        ("path: {x: 10, y: 10, size: 40, view: [2, 4], d: 'M1 1H2V2H1Z'", (30, 20, 50, 30)),
    ],
)
def test_a_shape_prints_where_it_is_placed(element, box):
    assert face(f"elements: [{element}, fill: red}}]").extent(RED) == near(*box)


def test_shapes_have_their_own_outlines():
    printed = face("""
        elements:
          - ellipse: {size: 20, fill: red}
          - rect: {x: 20, size: 20, radius: 8 0 0 0, fill: red}
          - rect: {x: 40, size: 20, chamfer: 8, fill: red}
          - polygon: {y: 20, size: 40, sides: 4, inner: 0.2, fill: red}
    """)
    assert {printed.color(*at) for at in [(10, 10), (23, 3), (39, 1), (50, 10), (20, 26)]} == {RED}
    assert {printed.color(*at) for at in [(2, 2), (21, 1), (43, 3), (27, 33)]} == {WHITE}


def test_lines_have_width_dashes_and_arrows():
    printed = face("""
        elements:
          - line: {x1: 10, y1: 10, x2: 50, stroke: red, stroke_width: 2, dash: 10 5}
          - line: {points: "10,30 50,30", stroke: blue, stroke_width: 2, arrow: end}
    """)
    assert printed.extent(RED) == near(10, 9, 50, 11)
    assert [printed.color(x, 10) for x in (15, 22, 30)] == [RED, WHITE, RED]
    assert [printed.color(x, 32) for x in (15, 44.5)] == [WHITE, BLUE]


def test_text_turns_clockwise():
    printed = face("elements: [text: {x: 10, y: 25, width: 40, height: 10, text: A to Z, rotate: 90, valign: middle}]")
    (x1, y1), (x2, y2) = printed.centre("A"), printed.centre("Z")
    assert (x1, x2, y1) == near(30, 30, 11) and y2 > y1 + 5


def test_a_group_moves_scales_and_clips():
    printed = face("""
        elements:
          - group: {x: 10, y: 10, size: 20, scale: 2, elements: [rect: {x: 1, y: 2, size: 3, fill: red}]}
          - group: {x: 30, y: 30, size: 10, clip: true, elements: [rect: {x: 5, size: 20, fill: blue}]}
    """)
    assert printed.extent(RED) == near(12, 14, 18, 20)
    assert printed.extent(BLUE) == near(35, 30, 40, 40)


def test_gradients_run_their_way():
    printed = face("""
        elements:
          - rect: {height: 20, fill: {linear: [red, blue], angle: 0}}
          - rect: {y: 20, size: 30, fill: {linear: [red, blue]}}
          - rect: {x: 30, y: 20, size: 30, fill: {radial: [red, blue]}}
    """)
    for start, middle, end in [
        [(0.5, 10), (30, 10), (59.5, 10)],
        [(15, 20.5), (15, 35), (15, 49.5)],
        [(45, 35), (52.5, 35), (59, 49)],
    ]:
        seen = (*printed.color(*start), *printed.color(*middle), *printed.color(*end))
        assert seen == near(*RED, 128, 0, 128, *BLUE, within=12)


def test_theme_colours_tints_shades_and_opacity():
    layout = """
        elements:
          - rect: {repeat: [fire, fire 20%, fire 150%, "{{ type }}"],
                   x: "{{ 10 * loop.index0 }}", size: 10, fill: "{{ item }}"}
          - rect: {x: 40, size: 10, fill: fire, opacity: 0.5}
    """
    printed = face(layout, "name,type\nA,Water", top={"theme": {"colors": {"fire": "#f00", "water": "blue"}}})
    seen = tuple(channel for x in range(5, 50, 10) for channel in printed.color(x, 5))
    assert seen == near(*RED, 255, 204, 204, 128, 0, 0, *BLUE, 255, 128, 128, within=1)


def test_only_what_bleeds_passes_the_cut():
    layout = "elements: [rect: {height: 10, fill: red, bleed: true}, rect: {y: 50, fill: blue}]"
    printed = face(layout, printing={"bleed": 3})
    assert printed.extent(RED) == near(-3, -3, 63, 10)
    assert printed.extent(BLUE) == near(0, 50, 60, 60)


def test_low_ink_outlines_fills_and_darkens_text():
    layout = """
        elements:
          - text: {x: 5, y: 5, width: 50, height: 20, fill: blue, color: white,
                   text: I, size: 40, bold: true, align: center}
          - rect: {x: 0, y: 40, size: 10, fill: red, low: keep}
          - rect: {x: 10, y: 40, size: 10, fill: red, low: hide}
          - rect: {x: 20, y: 40, size: 10, fill: red, low: only}
          - rect: {x: 30, y: 40, size: 10, fill: red, low: {fill: blue}}
    """
    color, low = face(layout), face(layout, printing={"ink": "low"})
    assert [color.color(x, 45) for x in (5, 15, 25, 35)] == [RED, RED, WHITE, RED]
    assert [low.color(x, 45) for x in (5, 15, 25, 35)] == [RED, WHITE, RED, BLUE]
    assert (color.color(8, 8), low.color(8, 8)) == (BLUE, WHITE)
    assert color.color(*color.centre("I")) == WHITE and max(low.color(*low.centre("I"))) < 80
    assert low.extent(BLUE)[:3] == near(5, 5, 55)


def test_every_bad_property_is_reported_on_its_line():
    found = problems("""
        elements:
          - rect: {width: 5px}
          - rect: {fill: rde}
          - rect: {fil: red}
          - rekt: {}
          - text: {text: A, align: middle, padding: 5}
          - rect: {opacity: 2}
          - icon: {size: 5}
    """)
    assert [(code, line, field) for _, code, _, line, field in places(found)] == [
        ("bad-value", 2, "rect.width"),
        ("bad-value", 3, "rect.fill"),
        ("unknown-key", 4, "rect.fil"),
        ("unknown-key", 5, "elements[3].rekt"),
        ("bad-choice", 6, "text.align"),
        ("out-of-range", 7, "rect.opacity"),
        ("missing-value", 8, "elements[6]"),
    ]
    assert [problem.hint for problem in found[1:4]] == [f"Did you mean '{word}'?" for word in ("red", "fill", "rect")]


@pytest.mark.parametrize("name", ["dark-elf", "Dark Elf", "dark_elf"])
def test_a_cell_finds_its_theme_colour_whatever_its_case_and_spaces(name):
    layout = "elements: [rect: {fill: '{{ type }} 20%'}, rect: {size: 10, fill: '{{ type }}'}]"
    printed = face(layout, "name,type\nA,Dark Elf", top={"theme": {"colors": {name: "red"}}})
    assert (printed.color(5, 5), printed.color(30, 30)) == (RED, (255, 204, 204))
