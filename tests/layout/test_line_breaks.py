"""Exactly where lines break, and when text counts as fitting."""

import pytest

from generator.core.lengths import PT
from tests.layout.printed import face, problems

SIZE = 12
LETTER = 0.612 * SIZE * PT


def lines(text, letters):
    """In a box that is so many letters wide, in a font whose letters are all alike."""
    box = {"text": text, "x": 5, "y": 5, "width": letters * LETTER, "font": "mono", "size": SIZE}
    return face({"elements": [{"text": box}]}).lines


@pytest.mark.parametrize("first", ["aaa", "ééé"], ids=["plain", "with accents"])
def test_a_line_takes_a_word_that_just_fits_and_none_that_just_does_not(first):
    assert lines(f"{first} bbb ccc", 7.05) == [f"{first}bbb", "ccc"]
    assert lines(f"{first} bbb ccc", 6.95) == [first, "bbb", "ccc"]


@pytest.mark.parametrize("space", ["\xa0", "\u202f"])
def test_a_no_break_space_holds_its_words_together(space):
    assert lines(f"aaaa 3{space}mana", 7) == ["aaaa", "3mana"]


def test_a_line_may_break_after_a_hyphen_unless_little_stands_before_it():
    assert lines("aa fire-proof", 9)[1:] == ["proof"]
    assert lines("aaaa re-roll", 9) == ["aaaa", "re-roll"]


@pytest.mark.parametrize(("spare", "codes"), [(0.05, []), (-0.05, ["text-overflow"])])
def test_the_leading_outside_the_first_and_last_line_needs_no_room(spare, codes):
    box = {"text": "a\nb", "x": 5, "y": 9, "width": 40, "height": 3 * SIZE * PT + spare, "size": SIZE, "leading": 2}
    assert [problem.code for problem in problems({"elements": [{"text": box}]})] == codes
