"""Parts and layouts that declare their parameters."""

import pytest

from tests.layout.printed import face, places, problems

TAG = """
parts:
  tag:
    required: [word]
    defaults: {mark: "!", twice: "{{ word }}{{ mark }}{{ word }}"}
    elements:
      - text: {padding: 5, text: "{{ twice }}"}
elements:
"""
SIGN = {"sign.yaml": 'required: word\ndefaults: {mark: "!"}\nelements: [text: {padding: 5, text: "{{ word ~ mark }}"}]'}


@pytest.mark.parametrize(
    ("given", "printed"),
    [("word: a", "a!a"), ("word: a, mark: '?'", "a?a"), ("Word: a, mark: ''", "a!a"), ("word: a, mark: 0", "a0a")],
)
def test_defaults_fill_what_is_left_out_and_a_column_does_not(given, printed):
    assert face(TAG + f"  - use: {{part: tag, with: {{{given}}}}}", "name,mark\nOak,#").text == printed


def test_a_missing_and_an_unknown_parameter_are_errors_at_the_use():
    found = problems(TAG + "  - use: {part: tag, with: {wrod: a}}", "name,word\nOak,a")
    assert sorted(places(found)) == [
        ("error", "missing-value", "p/card.yaml", 8, "use"),
        ("error", "unknown-key", "p/card.yaml", 8, "use"),
    ]
    assert all("word" in problem.hint for problem in found)


def test_a_part_that_declares_nothing_takes_anything():
    layout = """
    parts:
      listed: [text: {padding: 5, text: "{{ word }}"}]
      lone: {text: {padding: 15, text: "{{ name }}"}}
    elements: [use: {part: listed, with: {word: a, spare: 1}}, use: lone]
    """
    assert face(layout, "name\nOak").lines == ["aOak"]


def test_a_layout_declares_its_own():
    assert face("elements: [use: {layout: sign.yaml, with: {word: a}}]", files=SIGN).text == "a!"
    found = problems("elements:\n  - use: {layout: sign.yaml}", files=SIGN)
    assert places(found) == [("error", "missing-value", "p/card.yaml", 2, "use")]


def test_a_whole_face_takes_them_from_its_row_or_from_the_layout_that_extends_it():
    assert face("extends: sign.yaml", "word,mark\na,?", files=SIGN).text == "a?"
    assert face("extends: sign.yaml\ndefaults: {word: b}", files=SIGN).text == "b!"
    assert "missing-value" in [problem.code for problem in problems("extends: sign.yaml", files=SIGN)]


def test_a_parameter_wins_over_a_name_of_the_other_layout():
    files = {"other.yaml": "let: {word: theirs}" + TAG}
    assert face("elements: [use: {layout: other.yaml, part: tag, with: {word: a}}]", files=files).text == "a!a"


@pytest.mark.parametrize(
    ("part", "code"),
    [
        ("{required: a, defaults: {a: 1}, elements: [rect: {}]}", "bad-value"),
        ("{requird: a, elements: [rect: {}]}", "unknown-key"),
        ("{required: a}", "missing-value"),
        ("{defaults: [a], elements: [rect: {}]}", "wrong-type"),
    ],
)
def test_a_wrong_declaration_is_an_error(part, code):
    assert [(problem.code, problem.line) for problem in problems(f"parts:\n  p: {part}")] == [(code, 2)]
