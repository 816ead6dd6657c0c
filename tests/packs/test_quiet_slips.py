"""Slips that would print, and print wrong, are reported where they were made."""

import pytest

import generator
from tests.support import write

CARD = {"elements": [{"column": {"padding": 5, "elements": [{"text": "{{ name }}"}, {"text": "{{ text }}"}]}}]}
FRENCH = generator.Printing(language="fr")


def pack(table, front=CARD, **component):
    cards = {"table": "t.csv", "front": front, **component}
    return write({"pack.yaml": {"language": "en", "components": {"cards": cards}}, "t.csv": table}, "p")


def found(source, **given):
    return [(problem.code, problem.line, problem.field) for problem in generator.check(source, **given).problems]


@pytest.mark.parametrize("header", ["Text (French)", "text_french", "French text", "Text (Français)"])
def test_a_header_that_names_its_language_in_words_is_told_the_code(header):
    source = pack(f"Name,Text,{header}\nAce,Draw.,Piochez.\n")
    for each in (source, "p/t.csv"):
        [problem] = generator.check(each, printing=FRENCH).problems
        assert (problem.code, problem.field) == ("missing-translation", header) and "'Text (fr)'" in problem.hint
        assert not found(each)


def test_a_pack_with_no_column_in_the_language_says_so():
    assert "No table has columns in French" in generator.check(pack("name,text\nAce,Go.\n"), printing=FRENCH).text


@pytest.mark.parametrize(
    ("english", "french", "is_stale"),
    [
        ("Gain 3.", "Gagnez 1.", True),
        ("Draw 2 and keep 1.", "Gardez-en 1 sur 2.", False),
        ("Draw 2 and keep 1.", "Gardez-en une sur 2.", False),
        ("Gain 1000.", "Gagnez 1 000.", False),
        ("Gain 3.", "Gagnez ٣.", False),
    ],
)
def test_a_translation_with_another_number_is_reported(english, french, is_stale):
    source = pack(f"name,text,text_fr\nAce,{english},{french}\n")
    for each in (source, "p/t.csv"):
        assert found(each, printing=FRENCH) == ([("missing-translation", 2, "text_fr")] if is_stale else [])


def test_the_notes_name_what_prints_untranslated_and_nothing_else():
    table = "name,text,text_fr,suit,story,notes\nAce,Go on.,Allez.,Sky,Long ago,To do\n"
    text = generator.kit(pack(table, omit=["suit", "story"]), printing=FRENCH, out="out").text
    assert "untranslated too: 'name' of p/t.csv." in text
    assert "suit" not in text and "story" not in text and "notes" not in text


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ("For each **Sea* kite.", "unknown-style"),
        ("Gain 2 :coins.", "unknown-icon"),
        ("Gain 2**3 :coins: for **each**.", None),
        ("Costs 2** (** on Sundays) :not an icon", None),
        (r"Type \*\*bold.", None),
    ],
)
def test_markup_that_is_never_closed_is_reported(cell, code):
    assert found(pack(f"name,text\nAce,{cell}\n")) == ([(code, 2, "text")] if code else [])


@pytest.mark.parametrize(("cells", "warns"), [("1121", True), ("1234", False), ("1212", False)])
def test_a_column_called_number_may_be_the_copies(cells, warns):
    source = pack("name,text,Number\n" + "".join(f"Ace,Go.,{cell}\n" for cell in cells))
    assert [code for code, *_ in found(source)] == (["copies-column"] if warns else [])


@pytest.mark.parametrize(("cell", "warns"), [("2.5", True), ("-1", True), ("2", False), ("0", False)])
def test_a_cell_that_is_no_count_is_not_repeated_in_silence(cell, warns):
    pips = {"elements": [{"icon": {"repeat": "pips", "name": "star", "x": "{{ item * 8 }}", "y": 9, "size": 6}}]}
    assert found(pack(f"name,pips\nAce,{cell}\n", pips)) == ([("wrong-type", 2, "pips")] if warns else [])


@pytest.mark.parametrize(("row", "warns"), [("D,Swap two, then draw.,4,", True), ("D,Swap two.,4,,", False)])
def test_an_unquoted_comma_before_an_empty_last_cell_is_reported(row, warns):
    source = pack(f"name,text,cost,notes\nA,Go on.,1,\nB,Go on.,2,\nC,Go on.,3,\n{row}\n")
    assert found(source) == ([("extra-cells", 5, None)] if warns else [])


def test_a_bare_colour_in_braces_is_reported_on_its_own_line():
    write({"card.yaml": "elements:\n  - rect: {x: 1, fill: #ffcc00}\n  - text: Hello\n"}, "p")
    [problem] = generator.check(pack("name\nAce\n", "card.yaml")).problems
    assert problem.line == 2 and "colour in quotes" in problem.hint


def test_a_wrong_size_is_not_blamed_on_what_pictures_the_piece():
    rules = {"size": "page", "front": {"flow": [{"piece": {"component": "tokens", "name": "Ace", "height": 20}}]}}
    tokens = {"table": [{"name": "Ace"}], "size": 1, "front": "builtin:common/token"}
    [problem] = generator.check(write({"pack.yaml": {"components": {"rules": rules, "tokens": tokens}}}, "p")).problems
    assert "too small" in problem.message
