"""What changes within a line: tags, styles, keywords and icons with numbers; and outlines and shadows."""

import pytest

from tests.layout.printed import BLUE, RED, WHITE, face, near, places, problems
from tests.text.cards import BOX, card, cards, checked

EM = 12 * 25.4 / 72


def theme(**keys):
    return {"top": {"theme": keys}}


def test_strong_and_em_are_bold_and_italic():
    printed = card("<strong>fat</strong> <EM>thin</EM>")
    assert [printed.font(word) for word in ("fat", "thin")] == ["FiraSans-SemiBold", "FiraSans-Italic"]


@pytest.mark.parametrize(("tag", "below_baseline"), [("u", 0.14), ("s", -0.28)])
def test_a_rule_lies_under_or_through_just_its_words(tag, below_baseline):
    printed = card(f"H <color=red><{tag}>\xa0\xa0\xa0</{tag}></color>X", box={"size": 36})
    left, top, right, bottom = printed.extent(RED)
    overhang = 0.09 * 3 * EM if tag == "s" else 0
    assert printed.box("H")[2] < left < right < printed.box("X")[0] + overhang + 0.1
    assert (top + bottom) / 2 - printed.box("H")[3] == near(below_baseline * 3 * EM)
    assert checked(f"<{tag}>jumpy</{tag}>") == ()


def test_raised_lowered_and_small_type():
    printed = card("H<sup>X</sup><sub>Z</sub><small>E</small>")
    assert printed.text.replace(" ", "") == "HXZE"
    assert [printed.size(letter) for letter in "HXZE"] == near(12, 8.16, 8.16, 9.84, within=0.01)
    assert [printed.box(letter)[3] - printed.box("H")[3] for letter in "XZE"] == near(
        -0.36 * EM, 0.14 * EM, 0, within=0.05
    )


def test_small_type_stops_at_six_points_even_as_its_text_shrinks():
    printed = card("Wide " * 8 + "<sup>X</sup>", box={"min_size": 6, "lines": 1})
    assert printed.size("W") < 8 and (printed.size("X"), printed.codes) == (6, [])


def test_colours_and_styles_nest_and_the_words_copy_in_order():
    styles = theme(styles={"loud": {"size": 20, "upper": True, "font": "slab", "color": "blue", "padding": 3}})
    printed = card(
        "one <style=loud>two <color=#ff0000>**six**</color></style> ten", box={"x": 4, "width": 52}, **styles
    )
    assert (printed.text, printed.size("TWO"), printed.size("ten")) == ("one TWO SIX ten", 20, 12)
    assert (printed.font("TWO"), printed.font("SIX")) == ("ZillaSlab-Medium", "ZillaSlab-Bold")
    assert (printed.extent(BLUE), printed.extent(RED)) == (near(*printed.box("TWO")), near(*printed.box("SIX")))


def test_larger_type_makes_room_for_itself():
    printed = card("H\n<style=big>X</style>\nZ", **theme(styles={"big": {"size": 30}}))
    assert printed.codes == []
    assert printed.box("H")[3] < printed.box("X")[1] < printed.box("X")[3] < printed.box("Z")[1]


@pytest.mark.parametrize("text", ["<color=rde>a</color>", "<style=nope>a</style>"])
def test_an_unknown_colour_or_style_prints_as_typed_with_a_warning(text):
    assert (card(text).text, places(checked(text))) == (text, [("warning", "unknown-style", "p/t.csv", 2, "text")])


def test_a_faint_colour_within_a_line_is_reported_and_darkens_in_low_ink():
    assert [problem.code for problem in checked("a <color=yellow>b</color>")] == ["low-contrast"]
    assert card("a <color=yellow>b</color>", printing={"ink": "low"}).codes == []


KEYWORDS = theme(
    styles={"key": {"bold": True}}, keywords={"Haste": "key", "first strike": {"italic": True}, "飛行": None}
)


def test_keywords_are_styled_as_whole_words_wherever_they_occur():
    printed = card("Haste, Hasten haste HASTE First strike 飛行を", **KEYWORDS)
    fonts = [
        printed.font(word).partition("-")[2] for word in ("Haste,", "Hasten", "haste", "HASTE", "strike", "飛", "を")
    ]
    assert fonts == ["SemiBold", "Regular", "Regular", "SemiBold", "Italic", "Bold", "Regular"]


def test_keywords_may_be_a_list_and_a_text_may_do_without():
    assert card("Haste", markup=False, **theme(keywords=["Haste"])).font("Haste") == "FiraSans-SemiBold"
    assert card("Haste", box={"keywords": False}, **KEYWORDS).font("Haste") == "FiraSans-Regular"


@pytest.mark.parametrize(
    ("style", "code"), [("nope", "bad-choice"), ({"colour": "red"}, "unknown-key"), ({"size": "{{ 1 }}"}, "bad-value")]
)
def test_a_keywords_faulty_style_is_reported_though_no_card_has_it(style, code):
    assert [(problem.code, problem.file) for problem in checked("a", **theme(keywords={"Haste": style}))] == [
        (code, "p/pack.yaml")
    ]


@pytest.mark.parametrize(("fill", "pen"), [("blue", WHITE), ("yellow", (28, 34, 48))])
def test_a_number_stands_in_the_middle_of_its_icon_in_a_colour_that_shows(fill, pen):
    icons = theme(icons={"gem": {"solid": "M0 0H24V24H0Z", "color": fill}})
    printed = card("H :gem=I: X", box={"size": 36}, **icons)
    left, top, right, bottom = printed.extent(BLUE if fill == "blue" else (255, 255, 0))
    assert printed.text == "H I X"
    assert printed.centre("I") == near((left + right) / 2, (top + bottom) / 2)
    assert printed.color(*printed.centre("I")) == near(*pen, within=3)


def test_paragraphs_stand_apart_and_wrapped_lines_do_not():
    printed = card("H " * 14 + "X\nZ", box={"paragraph_gap": 3})
    assert printed.box("X")[3] - printed.box("H")[3] == near(1.25 * EM, within=0.02)
    assert printed.box("Z")[3] - printed.box("X")[3] == near(1.25 * EM + 3, within=0.02)
    tight = {"paragraph_gap": 3, "height": 2.25 * EM + 2}
    assert [problem.code for problem in checked("H\nZ", box=tight)] == ["text-overflow"]


def test_an_outline_and_a_shadow_lie_around_the_letters_which_copy_once():
    look = {
        "size": 40,
        "color": "white",
        "outline": "blue",
        "outline_width": 1,
        "shadow": "red",
        "shadow_offset": [2, 3],
    }
    (printed,) = cards("H", box=look)
    left, top, right, bottom = printed.box("H")
    assert (printed.text, printed.codes) == ("H", [])
    assert printed.extent(BLUE) == near(left - 1, top - 1, right + 1, bottom + 1)
    assert printed.extent(RED)[2:] == near(right + 3, bottom + 4)


@pytest.mark.parametrize(
    ("look", "codes"),
    [
        ({"outline": "black"}, []),
        ({"outline": "black", "outline_width": 0.02}, ["low-contrast"]),
        ({"outline": "#dddddd"}, ["low-contrast"]),
        ({"shadow": "black"}, ["low-contrast"]),
    ],
)
def test_an_outline_counts_as_the_ground_if_it_sets_the_letters_off(look, codes):
    layout = {
        "elements": [
            {"rect": {"fill": {"linear": ["white", "yellow"]}}},
            {"text": BOX | look | {"text": "Hi", "color": "white"}},
        ]
    }
    assert [problem.code for problem in problems(layout)] == codes


def test_low_ink_leaves_dark_letters_with_no_outline_or_shadow():
    look = {"text": "H", "size": 40, "color": "white", "outline": "blue", "shadow": "red"}
    printed = face({"elements": [{"text": BOX | look}]}, printing={"ink": "low"})
    assert (printed.extent(BLUE), printed.extent(RED), printed.codes) == (None, None, [])


def test_an_icon_takes_the_outline_of_its_text():
    box = {"color": "white", "outline": "red", "size": 24}
    left, _, right, _ = card(":square:", box=box).extent(RED)
    assert right - left == near((20.2 / 24 * 1.08 + 0.14) * 2 * EM)
    assert checked(":flame: Fire", box=box | {"outline": "black"}) == ()


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        (":circle=12345:", ["unknown-icon"]),
        (":circle=<b>3</b>:", ["unknown-icon"]),
        ("<color=dark red>a</color>", ["unknown-style"]),
        ("<color=navy>a", ["unknown-style"]),
        ("<color=nvy>a</color>", ["unknown-style"]),
        ("<colour=navy>a</colour> \\<color=navy> x:y=12345:", []),
    ],
)
def test_markup_that_was_meant_but_prints_as_typed_gets_one_warning(text, codes):
    assert [problem.code for problem in checked(text)] == codes


def test_a_faint_colour_in_a_cell_is_reported_there():
    (problem,) = checked("a", "<color=yellow>b</color>")
    assert (problem.code, problem.file, problem.line) == ("low-contrast", "p/t.csv", 3)


def test_joined_letters_may_change_colour():
    assert checked("ب<color=crimson>سرعة</color> هنا") == ()
