"""Emoji: their pictures, their outlines in low ink, and their credit."""

import pytest

import generator
from tests.layout.printed import near
from tests.support import Pdf, write
from tests.text.cards import card, cards, checked
from tests.text.fonts import as_body, bar_font

LARGE = {"size": 20 * 72 / 25.4, "leading": 1}
MIDDLE = (17, 15)
RED, BLUE, INK = (221, 46, 68), (85, 172, 238), (28, 34, 48)


@pytest.mark.parametrize(
    ("text", "color"),
    [("🔴", RED), ("🔵", BLUE), ("❤️", RED), ("❤", INK), ("⭐", (255, 172, 51)), ("🇯🇵", (237, 27, 47))],
)
def test_an_emoji_is_in_colour_and_a_symbol_in_that_of_its_text(text, color):
    printed = card(text, box=LARGE)
    assert (printed.color(*MIDDLE), printed.codes) == (near(*color, within=3), [])


def test_a_sequence_is_one_picture_and_one_that_has_none_shows_its_parts():
    sequences = "👩‍🔬", "👍🏽", "🇧🇷", "1️⃣", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    single, *others, unknown = (
        each.box("X")[0] for each in cards(*(f"{e}X" for e in ("🔥", *sequences, "🔥\u200d🔴")))
    )
    assert others == near(*[single] * len(sequences), within=0.01)
    assert unknown - single == near(1.2 * 12 * 25.4 / 72, within=0.01)


def test_in_low_ink_they_are_pale_and_outlined_and_still_differ():
    red, blue = cards("🔴", "🔵", box=LARGE, printing={"ink": "low"})
    assert min(red.color(*MIDDLE)) > 180 and min(blue.color(*MIDDLE)) > 180
    assert red.color(*MIDDLE)[0] > blue.color(*MIDDLE)[0] + 20
    assert red.extent(RED) == near(5.8, 3.8, 28.2, 26.2, within=0.5)


def test_a_pale_one_shows_on_white_and_one_on_its_own_colour_is_reported():
    assert checked("⚪ ⬜ ☁️ 🇯🇵 🏳️") == ()
    found = checked("🟥", box={"fill": "#dd2e44", "color": "white"})
    assert [(problem.code, problem.line) for problem in found] == [("hidden-icon", 2)]


def test_a_packs_own_font_keeps_the_emoji_that_it_has():
    assert card("⚡", **as_body(bar_font("⚡"))).font("⚡") == "Bars"


@pytest.mark.parametrize(("last", "only", "credits"), [("🔥", (), 1), ("🔥", ["cards"], 1), ("♥", (), 0)])
def test_the_first_page_credits_them_if_any_card_has_one(last, only, credits):
    write({"t.csv": "name\n" + "".join(f"Card {number}\n" for number in range(19)) + last})
    printing = generator.Printing(formats=["pdf", "svg"])
    result = generator.kit("t.csv", only=only, printing=printing, out="out")
    pdf, first = Pdf(result.files[0]), min(result.files[0].parent.glob("svg/pages/*"))
    assert pdf.text().count("Twemoji") == pdf.text(1).count("CC BY 4.0") == credits
    assert first.read_text("utf-8").count("Twemoji") == credits
