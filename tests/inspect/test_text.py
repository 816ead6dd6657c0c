"""Text is judged glyph by glyph, by what really lies over and under it."""

import io

import pytest
from PIL import Image

from tests.inspect.random_layouts import files
from tests.layout.printed import face, places, problems

WORDS = "text: {text: Deal 3 damage to any target, x: 8, y: 28}"


def codes(*elements, **named):
    return [problem.code for problem in problems(f"elements: [{', '.join(elements)}]", files=files(), **named)]


@pytest.mark.parametrize(
    ("cover", "noun"),
    [
        ("ellipse: {x: 14, y: 28, size: 3, fill: navy}", "A shape"),
        ("rect: {x: 14, size: 40, fill: white, opacity: 0.8}", "A shape"),
        ("line: {y: 30.2}", "A line"),
        ("line: {y: 30, stroke_width: 2, dash: 3 9}", "A line"),
        ("icon: {name: star, x: 20, y: 26, size: 8, fill: gold}", "The icon 'star'"),
        ("image: {file: pale.jpg, y: 30, height: 20, fit: fill}", "A picture"),
        ("image: {file: drawing.svg, x: 15, y: 20, size: 20}", "A picture"),
        ("group: {x: 14, width: 4, clip: true, elements: [rect: {size: 60, fill: gold}]}", "A shape"),
    ],
)
def test_whatever_covers_a_letter_is_named(cover, noun):
    (found,) = problems(f"elements: [{WORDS}, {cover}]", files=files())
    assert (found.code, found.message) == ("text-overlap", f"{noun} covers 'Deal 3 damage to any target'.")


@pytest.mark.parametrize(
    "harmless",
    [
        "rect: {x: 7, y: 27.5, width: 46, height: 5, radius: 2}",
        "ellipse: {size: 60, stroke_width: 2}",
        "line: {y: 32.2}",
        "line: {y: 30, stroke_width: 2, dash: 6 48}",
        "image: {file: holed.png, x: -2, y: -2, size: 64}",
        "path: {d: M0 0H60V60H0Z M5 20V40H55V20Z, fill: navy}",
        "group: {height: 20, clip: true, elements: [rect: {size: 60, fill: navy}]}",
        "rect: {fill: navy, opacity: 0.1}",
    ],
)
def test_what_surrounds_the_letters_without_touching_them_is_silent_over_or_under(harmless):
    assert codes(WORDS, harmless) == codes(harmless, WORDS) == []


def test_a_mitre_covers_what_a_bevel_leaves():
    corner = "line: {points: [[10, 0], [20, 22], [30, 0]], stroke_width: 9, join: %s}"
    assert codes(WORDS, corner % "miter") == ["text-overlap"]
    assert codes(WORDS, corner % "bevel") == []


def test_text_that_runs_into_a_line_is_told_so():
    (found,) = problems(f"elements: [line: {{y: 30.2}}, {WORDS}]")
    assert found.code == "text-overlap" and "runs into a line" in found.message
    assert codes("line: {y: 30.2, stroke: '#dddddd'}", WORDS) == []


@pytest.mark.parametrize("turn", [0, 5, 90, 133])
def test_two_texts_that_cross_are_reported_once_whatever_their_colours(turn):
    upper = f"text: {{text: Something else, cy: 30, align: center, bold: true, color: '#767676', rotate: {turn}}}"
    (found,) = problems(f"elements: [{WORDS}, {upper}]")
    assert found.message == "'Something else' is printed over 'Deal 3 damage to any target'."


def test_slanted_texts_side_by_side_are_silent_though_their_boxes_meet():
    slanted = "text: {text: Deal 3 damage, cy: %d, align: center, rotate: 45}"
    assert codes(slanted % 27, slanted % 33) == []


def test_a_name_that_outgrows_its_band_is_reported_at_its_cell():
    layout = """
        elements:
          - rect: {x: 15, right: 15, height: 20, fill: navy}
          - text: {text: "{{ name }}", y: 6, align: center, color: white, size: 12}
    """
    found = problems(layout, "name,qty\nImp,1\nAncient Red Dragon,1")
    assert places(found) == [("warning", "low-contrast", "p/t.csv", 3, "name")]


def test_a_ground_that_suits_no_row_is_reported_once_at_the_layout():
    layout = "elements: [rect: {fill: {linear: [black, navy]}}, text: {text: '{{ name }}', x: 5, y: 5}]"
    assert places(problems(layout, "name,qty\nImp,1\nOrc,1")) == [
        ("warning", "low-contrast", "p/card.yaml", 1, "text.text")
    ]


def test_a_gradient_is_judged_under_each_letter():
    ground = "rect: {fill: {linear: [white, white, black], angle: 0}}"
    assert codes(ground, "text: {text: Deal 3 damage, x: 8, y: 28}") == []
    assert codes(ground, WORDS) == ["low-contrast"]


@pytest.mark.parametrize(("grey", "expected"), [("#767676", []), ("#777777", ["low-contrast"])])
def test_the_least_contrast_is_4_5(grey, expected):
    assert codes(f"text: {{text: Grey, x: 8, y: 8, color: '{grey}'}}") == expected


def test_a_faded_group_is_faded_as_one():
    """Its white text shows on its own black panel, though both fade; faded one by one they would be greys."""
    panel = "rect: {fill: black%s}, text: {text: Deal, x: 8, y: 8, color: white%s}"
    assert codes("group: {opacity: 0.6, elements: [%s]}" % (panel % ("", ""))) == []
    assert codes(panel % (", opacity: 0.6", ", opacity: 0.6")) == ["low-contrast"]


def test_a_middling_ground_may_take_a_part_of_a_letter_but_not_most():
    letter, band = "text: {text: l, x: 20, y: 20, size: 40}", "rect: {y: 25, height: %s, fill: '#707070'}"
    assert codes(band % 3, letter) == []
    assert codes(band % 8, letter) == ["low-contrast"]


def test_faded_text_is_judged_as_it_prints():
    assert codes("text: {text: Faded, x: 8, y: 8, opacity: 0.4}") == ["low-contrast"]


def test_a_veil_that_is_drawn_again_and_again_adds_up():
    veils = "rect: {repeat: %d, fill: white, opacity: 0.2}"
    assert codes(WORDS, veils % 1) == []
    assert codes(WORDS, veils % 6) == ["text-overlap"]


def test_a_cell_that_runs_under_a_fixed_label_is_blamed():
    layout = "elements: [text: {text: '{{ name }}', x: 5, y: 5}, text: {text: COST, x: 25, y: 5}]"
    found = problems(layout, "name,qty\nImp,1\nAncient Red Dragon,1")
    assert places(found) == [("warning", "text-overlap", "p/t.csv", 3, "name")]


def halves(top, bottom):
    image = Image.new("RGB", (600, 600), top)
    image.paste(bottom, (0, 300, 600, 600))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_text_on_a_picture_is_judged_by_the_pixels_there_and_reported_at_the_pictures_cell():
    layout = "elements: [image: {file: '{{ art }}'}, text: {text: '{{ name }}', x: 5, y: 5, color: white}]"
    art = {"night.png": halves("navy", "white"), "day.png": halves("skyblue", "black")}
    found = problems(layout, "name,art\nOwl,night.png\nLark,day.png", files=art)
    assert places(found) == [("warning", "low-contrast", "p/t.csv", 3, "art")]
    assert "1.7:1" in found[0].message


def test_the_tails_that_a_clip_takes_are_a_warning_and_whole_letters_an_error():
    clipped = "group: {x: 5, y: 5, height: %s, clip: true, elements: [text: {text: %s, height: 9}]}"
    assert codes(clipped % (3.15, "gypsy")) == ["cut-off"]
    assert codes(clipped % (3.15, "HAND")) == []
    assert codes(clipped % (1.5, "HAND")) == ["text-overflow"]


@pytest.mark.parametrize(
    "meant",
    [
        "line: {y: 30.2, decoration: true}",
        "text: {text: PROTOTYPE, cy: 50%, x: -20, width: 100, size: 50, color: red, rotate: -30, decoration: true}",
    ],
)
def test_decoration_may_lie_on_text(meant):
    assert codes(WORDS, meant) == []
    assert "text-overlap" in codes(WORDS, meant.replace("true", "false"))


def test_text_is_still_judged_against_decoration_under_it():
    assert codes("text: {text: DRAFT, y: 20, size: 50, color: ink 8%, decoration: true}", WORDS) == []
    assert codes("rect: {fill: navy, decoration: true}", WORDS) == ["low-contrast"]


def test_a_stamp_across_a_card_passes_only_as_decoration():
    layout = """
elements:
  - text: {x: 5, y: 40, right: 5, text: "Draw a card, then discard one."}
  - text: {cy: 50%, text: PROTOTYPE, size: 26, align: center, rotate: -30, color: red 40%, decoration: true}
"""
    assert problems(layout, size="poker") == ()
    undeclared = problems(layout.replace("true", "false"), size="poker")
    assert {problem.code for problem in undeclared} == {"low-contrast", "text-overlap"}


def test_decoration_prints_as_it_would_without_the_word():
    assert face("elements: [text: {text: Meant, x: 5, y: 5, decoration: true}]").box("Meant") == pytest.approx(
        face("elements: [text: {text: Meant, x: 5, y: 5}]").box("Meant")
    )
