"""What one face saves for the next never changes what is printed; and `height_of`."""

import random

import pytest

from tests.packs.builders import printed, problems_of
from tests.support import write

LINE = {"x": 5, "y": 5, "width": 50}


def texts(cli, front, rows, **component):
    write({"p/pack.yaml": {"components": {"c": {"table": rows, "front": front, **component}}}})
    pdf, entries = printed(cli, "p")
    return [pdf.text_in(entry) for entry in sorted(entries, key=lambda entry: entry["piece"])]


def grouped(text):
    return [{"group": [{"column": {**LINE, "elements": [{"text": text}]}}]}]


def test_names_and_groups_follow_every_row(cli):
    chance = random.Random(1)
    rows = [{"a": chance.randint(1, 2), "b": chance.randint(1, 2), "c": chance.choice("xy")} for _ in range(36)]
    names = {"sum": "{{ a + b }}", "big": "{{ sum > 2 }}", "word": "{{ c if big else 'small' }}"}
    front = {"let": names, "elements": grouped("{{ word }} {{ a }}")}
    assert texts(cli, front, rows) == [f"{r['c'] if r['a'] + r['b'] > 2 else 'small'} {r['a']}" for r in rows]


@pytest.mark.parametrize(
    ("names", "text", "expected"),
    [
        ({"n": "{{ n + 1 }}"}, "{{ n }}", ["2", "2", "6"]),
        ({"m": "{{ n }}", "n": 9}, "{{ m }}", ["1", "1", "5"]),
        ({"m": "{{ rule | expand }}"}, "{{ m }}", ["1", "1", "5"]),
        ({}, "{{ rule | expand }}", ["1", "1", "5"]),
        ({"m": "{{ row.n }}"}, "{{ m }} {{ index }}", ["1 1", "1 2", "5 3"]),
    ],
)
def test_names_that_hide_others_or_are_read_indirectly(cli, names, text, expected):
    write({"p/t.yaml": "[{n: 1, rule: &one '{{ n }}'}, {n: 1, rule: *one}, {n: 5, rule: *one}]"})
    assert texts(cli, {"let": names, "elements": grouped(text)}, "t.yaml") == expected


def test_values_that_are_equal_but_print_differently(cli):
    write({"p/t.yaml": "[{n: 1}, {n: true}, {n: 1.0}, {n: 1.00}]"})
    front = {"let": {"m": "{{ n }}"}, "elements": grouped("{{ m }}")}
    assert texts(cli, front, "t.yaml") == ["1", "true", "1.0", "1.00"]


def test_names_follow_the_size_of_the_face(cli):
    front = {"let": {"wide": "{{ box.width }}"}, "elements": grouped("{{ wide }}")}
    assert texts(cli, front, [{"w": 60}, {"w": 70}], size="{{ w }}mm x 80mm") == ["60", "70"]


def test_a_fault_is_reported_for_every_row_that_has_it(cli):
    front = {"let": {"m": "{{ n + 1 }}"}, "elements": [{"rect": {}}]}
    write({"p/t.csv": "n\n1\nx\nx\n", "p/pack.yaml": {"components": {"c": {"table": "t.csv", "front": front}}}})
    assert sorted(line for _, _, line, _ in problems_of(cli("check", "p", "--json"))) == [3, 4]


def measuring(expression, words="{{ words }}"):
    part = [{"text": {"text": words, "size": "10mm", "leading": 1}}]
    return {"parts": {"note": part}, "elements": [{"text": {**LINE, "text": "{{ " + expression + " }}"}}]}


def test_height_of_measures_a_part_at_a_width(cli):
    front = measuring("height_of('note', width, {'words': 'one two six'}) | round")
    assert texts(cli, front, [{"width": 200}, {"width": 40}, {"width": 1}]) == ["10", "20", "30"]


@pytest.mark.parametrize(
    ("front", "code"),
    [
        (measuring("height_of('nope', 9, {})"), "bad-value"),
        (measuring("height_of('note', 9, 3)"), "wrong-type"),
        (measuring("height_of('note', 9, {})"), "bad-expression"),
        (measuring("height_of('note', 9, {})", "{{ height_of('note', 9, {}) }}"), "limit"),
    ],
)
def test_a_part_that_cannot_be_measured_is_an_error(cli, front, code):
    write({"p/pack.yaml": {"components": {"c": {"table": [{"words": "unseen"}], "front": front}}}})
    assert cli("check", "p", "--json").codes == [code]
