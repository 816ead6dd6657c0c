"""Fonts of every kind, and which of them draws each letter."""

import struct

import pytest

from generator.core import limits
from tests.layout.printed import near, places
from tests.support import Pdf, write
from tests.text.cards import card, cards, checked, width
from tests.text.fonts import as_body, bar_font

EM = 12 * 25.4 / 72
KNIGHT = "♞"


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_a_variable_font_gives_its_regular_and_its_bold(flavor):
    font = as_body(bar_font("ab", heavier=300, flavor=flavor, default_weight=100), "own.font")
    plain, bold = cards("a", "**a**", **font)
    assert (width(plain, "a") / EM, width(bold, "a") / EM) == near(0.45, 0.6, within=0.01)


def test_a_variable_font_that_fitted_at_its_default_weight_still_fits():
    assert checked("**aaaa**", box={"width": 2.01 * EM}, **as_body(bar_font("a", heavier=300))) == ()


def test_a_letter_and_its_mark_come_from_one_font():
    printed = card("ax̂", **as_body(bar_font("ax")))
    assert [printed.font(letter) for letter in "ax"] == ["Bars", "FiraSans-Regular"]


def test_a_glyph_that_draws_nothing_is_passed_over():
    assert card("ab", **as_body(bar_font("ab", blank="b"))).font("b") == "FiraSans-Regular"


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_a_font_that_is_cut_short_is_refused(flavor):
    font = bar_font("abcdef", flavor=flavor)
    assert [problem.code for problem in checked("a", **as_body(font[: len(font) // 2]))] == ["bad-font"]


def test_a_woff2_that_unpacks_to_too_much_is_refused(monkeypatch):
    font = bar_font(map(chr, range(0x100, 0x500)), flavor="woff2")
    forged = font[:16] + struct.pack(">I", 10) + font[20:]
    monkeypatch.setattr(limits, "FILE_BYTES", len(font) + 2000)
    assert [problem.message[:20] for problem in checked("a", **as_body(forged))] == ["'own.ttf' unpacks to"]


@pytest.fixture
def installed(tmp_path, monkeypatch):
    fonts = {
        "a.ttf": bar_font(KNIGHT, "Closed Sans", permission=2),
        "b.ttf": b"no font",
        "deep/c.ttf": bar_font(KNIGHT + "ab\ue001", "Chess Set"),
    }
    monkeypatch.setenv("PNPKIT_FONTS", str(write(fonts, tmp_path / "fonts")))


def test_a_character_that_no_font_has_is_an_error_at_its_cell():
    assert places(checked("a", KNIGHT)) == [("error", "missing-glyph", "p/t.csv", 3, "text")]


def test_the_computers_own_font_stands_in_and_is_named_once(installed):
    found = checked("a", KNIGHT, KNIGHT * 2)
    assert places(found) in [[("warning", "system-font", "p/t.csv", row, "text")] for row in (3, 4)]
    assert "'Chess Set'" in found[0].message
    assert card(KNIGHT).font(KNIGHT) == "ChessSet"


def test_no_installed_font_is_trusted_with_a_private_character(installed):
    assert [problem.code for problem in checked("\ue001")] == ["missing-glyph"]


def fonts_used(cli, font):
    run = cli("kit", "cards/t.csv", "--set", f"font={font}", "-o", "out", "--json")
    objects = [each for each in Pdf("out/t.pdf").document[1].get_objects(max_depth=9) if each.type == 1]
    return {each.get_font().get_base_name().rpartition("+")[2] for each in objects}, run.codes


def test_a_bare_table_takes_a_font_by_its_file_or_its_name(cli, installed):
    own = {"Own-Regular.ttf": bar_font("ab", "Own"), "Own-Bold.ttf": bar_font("ab", "Own Bold")}
    write(
        {
            "cards/t.csv": "name,text\nab,ba",
            "cards/near.ttf": bar_font("ab", "Near"),
            **{f"far/{k}": v for k, v in own.items()},
        }
    )
    for font, names, codes in (
        ("slab", {"ZillaSlab-Medium", "ZillaSlab-Bold"}, []),
        ("near.ttf", {"Near"}, []),
        ("far/Own-Regular.ttf", {"Own", "OwnBold"}, []),
        ("chess set", {"ChessSet"}, ["system-font"]),
    ):
        used, found = fonts_used(cli, font)
        assert names <= used and found == codes, font


@pytest.mark.parametrize(("font", "hint"), [("Ches Set", "'Chess Set'"), ("gone/own.ttf", "")])
def test_a_font_that_is_not_there_is_an_error(cli, installed, font, hint):
    write({"t.csv": "name\nab"})
    (problem,) = cli("check", "t.csv", "--set", f"font={font}", "--json").json["problems"]
    assert problem["code"] == "missing-font" and hint in problem["hint"] and "font" in problem["field"]
