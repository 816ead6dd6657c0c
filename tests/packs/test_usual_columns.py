"""A shipped layout drops no column in silence."""

import pytest

import generator
from generator.core.problems import Place
from tests.support import Pdf, manifest, write

CARD = "builtin:common/card"
BAR = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 2"><path d="M0 0H1V2H0Z M8 0H9V2H8Z" fill="red"/></svg>'
KINDS = {
    "card": {"front": CARD},
    "full art": {"front": "builtin:common/card-full-art"},
    "token": {"shape": "round", "size": "40mm"},
    "standee": {"kind": "standee"},
    "die": {"kind": "die", "copies": 6},
}


def build(rows, **keys):
    write({"pack.yaml": {"components": {"c": {"table": rows, **keys}}}, "bar.svg": BAR}, "p")
    result = generator.kit("p", only=["c"], out="out")
    return result, Pdf(result.files[0])


@pytest.mark.parametrize("kind", KINDS)
def test_usual_headers_print_as_the_layout_s_own_do(kind):
    own, usual = (
        {"name": "Imp", "color": "teal", "image": "bar.svg"},
        {"Nom": "Imp", "Colour": "teal", "art": "bar.svg"},
    )
    if "kind" not in KINDS[kind]:
        own["text"] = usual["DESCRIPTION"] = "Bite it."
    expected = build([own], **KINDS[kind])[1].image(1, 50).tobytes()
    result, pdf = build([usual], **KINDS[kind])
    assert result.problems == () and pdf.image(1, 50).tobytes() == expected


def test_rows_may_each_use_another_header():
    result, pdf = build([{"name": "A", "effect": "Bite it."}, {"name": "B", "rules": "Run off."}], front=CARD)
    assert result.problems == () and "Bite it." in pdf.text() and "Run off." in pdf.text()


@pytest.mark.parametrize(
    ("row", "front", "key", "hint"),
    [
        ({"text": "Bite it.", "description": "Hidden"}, CARD, "description", "labelled_lines"),
        ({"description": "Hidden"}, {"extends": CARD}, "description", "body: "),
        ({"points": "Hidden"}, CARD, "points", "'cost'"),
        ({"colour": "Hidden"}, CARD, "colour", "kind: "),
        ({"art": "Hidden"}, CARD, "art", "picture: "),
        ({"flavour": "Hidden"}, CARD, "flavour", "card_flavor: "),
        ({"on_entry": "Hidden from all other players."}, CARD, "on_entry", "body: "),
    ],
)
def test_what_is_plainly_for_the_face_is_reported(row, front, key, hint):
    result, pdf = build([{"name": "Imp", **row}], front=front)
    (problem,) = result.problems
    assert (problem.code, Place.of(problem).field) == ("unprinted-column", key) and hint in problem.hint
    assert "Hidden" not in pdf.text()
    assert build([{"name": "Imp", **row}], front=front, omit=[key])[0].problems == ()


def test_other_columns_are_named_in_the_summary():
    result, _ = build([{"id": 4, "name": "Imp", "might": 3, "notes": "redo", "qty": 2}], front=CARD)
    assert result.problems == () and result.data["notes"][0].startswith("Not printed on C: 'might'.")


def test_what_a_back_prints_stays_off_the_front():
    back = {"elements": [{"text": {"text": "{{ description }}", "x": 5, "y": 5}}]}
    result, pdf = build([{"name": "Imp", "description": "Answer"}], front=CARD, back=back)
    assert result.problems == () and "Answer" not in pdf.text(1) and "Answer" in pdf.text(2)


@pytest.mark.parametrize("row", [{"description": "word " * 900}, {"picture": "lost.png"}])
def test_a_card_that_cannot_take_a_column_still_builds(row):
    result, pdf = build([{"name": "Imp", **row}], front=CARD)
    assert [each.code for each in result.problems] == ["unprinted-column"] and "Imp" in pdf.text()


@pytest.mark.parametrize(("more", "ends"), [({}, True), ({"focus": "50% 50%"}, False)])
def test_a_standee_shows_its_whole_picture_unless_it_has_a_focus(more, ends):
    result, pdf = build([{"name": "Imp", "image": "bar.svg", **more}], kind="standee")
    assert result.problems == () and len(manifest("out", "manifest-only-c.json")) == 1
    assert ((255, 0, 0) in {color for _, color in pdf.image(1, 60).getcolors(1 << 20)}) is ends


def test_a_type_that_the_dividers_use_is_no_fault():
    cards = {"table": [{"name": "Imp", "faction": "Red"}], "front": CARD}
    write({"pack.yaml": {"components": {"c": cards, "tabs": {"kind": "divider", "for": "c", "by": "faction"}}}}, "p")
    assert generator.check("p").problems == ()
