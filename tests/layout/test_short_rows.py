"""In a table element, a row that lacks cells keeps the rest in their columns."""

import pytest

from tests.packs.builders import pack, printed

CELLS = [
    {"text": "{{ item[0] }}"},
    {"text": {"if": "item[1] != ''", "text": "{{ item[1] }}", "width": 9}},
    {"text": {"if": "item[2] != ''", "text": "{{ item[2] }}"}},
]


@pytest.mark.parametrize(
    ("table", "columns"),
    [
        ({"items": [["a", "b", "c"], ["d", "e"]]}, ["Aad", "Bbe", "Cc"]),
        ({"items": [["d", "e"], ["a", "b", "c"]]}, ["Aad", "Bbe", "Cc"]),
        ({"items": [["d", "e"]]}, ["Ad", "Be", "C"]),
        ({"items": [["a", "b", "c"], ["d", "e"]], "header": None}, ["ad", "be", "c"]),
        ({"items": [["d", "", "f"], ["a", "b", "c"], ["g", "e", ""]], "elements": CELLS}, ["Aadg", "Bbe", "Ccf"]),
    ],
)
def test_each_cell_stands_under_its_header(cli, table, columns):
    pack({"table": {"x": 5, "y": 30, "right": 5, "header": ["A", "B", "C"], **table}})
    pdf, (entry,) = printed(cli, "p")
    found = []
    for letter, (left, top, _, _), _ in sorted(pdf.characters(entry["page"]), key=lambda one: one[1][0]):
        if letter.isalpha() and 25 < top - entry["y"] < 88 and 0 < left - entry["x"] < entry["width"]:
            if not found or left - found[-1][0] > 1:
                found.append((left, []))
            found[-1][1].append(letter)
    assert ["".join(sorted(letters)) for _, letters in found] == columns
