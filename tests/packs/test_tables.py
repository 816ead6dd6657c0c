"""Tables as people save them."""

import csv
import io
import json
from datetime import datetime

import pytest
import yaml

from generator.core.problems import InputError
from generator.tables.number_formats import shown
from tests.packs.builders import cells, ods, ods_row, xlsx

HEADERS = ["name", "cost", "text"]
ROWS = [["Crème", "007", 'Say "oui"; then,\nrest €1.'], ["NO", "1/2", "25%"], ["Fig", "3", ""]]
RECORDS = [dict(zip(HEADERS, row, strict=True)) for row in ROWS]


def delimited(separator=",", rows=(HEADERS, *ROWS), end="\n"):
    csv.writer(file := io.StringIO(), delimiter=separator, lineterminator="\n").writerows(rows)
    return file.getvalue().replace("\n", end)


FORMS = {
    "plain.csv": delimited(),
    "semicolons.csv": delimited(";"),
    "pipes.csv": delimited("|"),
    "tabs.tsv": delimited("\t"),
    "declared.csv": "sep=;\n" + delimited(";"),
    "windows.csv": delimited(end="\r\n").encode("utf-8-sig"),
    "old-mac.csv": delimited(end="\r"),
    "unicode.txt": delimited("\t", end="\r\n").encode("utf-16"),
    "no-bom.csv": delimited().encode("utf-16-le"),
    "no-last-newline.csv": delimited().rstrip(),
    "titled.csv": delimited(rows=[["My deck", "", ""], [], HEADERS, ROWS[0], ["", "", ""], *ROWS[1:], []]),
    "wide.csv": delimited(rows=[row + [""] * 1000 for row in (HEADERS, *ROWS)]),
    "shouting.CSV": delimited(rows=[[" NAME", "Cost ", "Text"], *ROWS]),
    "pasted.csv": f"```csv\n{delimited()}```\n",
    "list.json": json.dumps(RECORDS),
    "keyed.json": json.dumps({"cards": RECORDS}, indent="\t"),
    "arrays.json": json.dumps([HEADERS, *ROWS]),
    "list.yaml": yaml.safe_dump(RECORDS, sort_keys=False),
    "unquoted.yaml": yaml.safe_dump(RECORDS, sort_keys=False).replace("'", ""),
    "from-the-web.yaml": yaml.safe_dump(RECORDS).replace("  name: ", "\xa0\xa0name:\xa0"),
    "book.xlsx": xlsx(Deck=[["My deck"], [], HEADERS, *ROWS]),
    "misnamed.csv": xlsx(Deck=[HEADERS, *ROWS]),
    "book.ods": ods(*(ods_row(*row) for row in (HEADERS, *ROWS))),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_rows(name):
    assert cells(name, FORMS[name]) == (RECORDS, [])


def test_windows_1252_is_read_with_a_warning_unless_it_is_named():
    data = delimited().encode("cp1252")
    rows, problems = cells("t.csv", data)
    assert (rows, [(p.severity, p.code) for p in problems]) == (RECORDS, [("warning", "encoding")])
    assert cells("t.csv", data, encoding="windows-1252") == (RECORDS, [])
    assert cells("t.csv", "name\n竜\n".encode("shift-jis"), encoding="shift-jis")[0] == [{"name": "竜"}]


def test_one_column_is_not_split_at_its_commas():
    assert cells("t.csv", "text\nDraw, then play.\nPass.\n")[0] == [{"text": "Draw, then play."}, {"text": "Pass."}]


@pytest.mark.parametrize("label", ["Total", "SUM:", ""])
def test_a_row_of_totals_is_left_out_with_a_warning(label):
    rows, problems = cells("t.csv", f"name,qty\nA,2\nB,3\n{label},5\n")
    assert ([row["name"] for row in rows], [(p.code, p.line) for p in problems]) == (["A", "B"], [("total-row", 4)])


@pytest.mark.parametrize("last", ["Total,4", "Total Recall II,5", "C,5"])
def test_a_piece_is_not_taken_for_a_total(last):
    assert len(cells("t.csv", f"name,qty\nA,2\nB,3\n{last}\n")[0]) == 3


@pytest.mark.parametrize(
    ("name", "content", "code", "line"),
    [
        ("t.csv", "", "empty-table", None),
        ("t.csv", 'name,text\nA,b\nC,"open\nD,e\n', "syntax", 3),
        ("t.csv", "name,text\nA,one, two\n", "extra-cells", 2),
        ("t.csv", "name,Name\nA,b\n", "duplicate-column", 1),
        ("t.csv", "a,b;c\nd,e;f\n", "ambiguous-table", 1),
        ("t.csv", "name\né\n".encode() + b"\xe9\n", "encoding", 3),
        ("t.csv", "name\nA\nB\0\n", "unreadable-file", 3),
        ("t.pdf", "name\nA\n", "unreadable-file", None),
        ("t.yaml", "- name: A\n  name: B\n", "duplicate-key", 2),
        ("t.yaml", "- name: A\n  color: #ff0000\n", "syntax", 2),
        ("t.yaml", "- name: !!python/name:math.pi\n", "syntax", 1),
        ("t.yaml", "- name: A\n---\n- name: B\n", "syntax", 3),
        ("t.yaml", "a: [x]\nb: [y]\n", "ambiguous-table", 1),
    ],
)
def test_what_is_unclear_is_an_error_at_its_line(name, content, code, line):
    try:
        problems = cells(name, content)[1]
    except InputError as error:
        problems = error.problems
    assert [(p.severity, p.code, p.file, p.line) for p in problems] == [("error", code, name, line)]


@pytest.mark.parametrize("name", ["t.csv", "t.json", "t.xlsx"])
def test_what_pasting_leaves_in_a_cell_is_dropped(name):
    typed = ["Draw\xa0a\xa0card,\xa0then\xa0rest.", "\x1b[31mRed\x1b[0m", "Gain 2\xa0gold", "1\xa0000\xa0000\xa0000"]
    meant = ["Draw a card, then rest.", "Red", *typed[2:]]
    if name == "t.xlsx":
        content = xlsx(Deck=[["text"], *([cell.replace("\x1b", "_x001B_")] for cell in typed)])
    elif name == "t.json":
        content = json.dumps([{"text": cell} for cell in typed])
    else:
        content = "\n".join(["text", *typed])
    assert cells(name, content) == ([{"text": text} for text in meant], [])


def test_a_failed_formula_in_an_export_is_reported_at_its_cell():
    rows, problems = cells("t.csv", "name,cost\nA,#DIV/0!\n#1 Fan,2\nC,#N/A\n")
    assert [(p.severity, p.code, p.line, p.field) for p in problems] == [
        ("warning", "cell-error", line, "cost") for line in (2, 4)
    ]
    assert len(rows) == 3


def test_lists_without_headers():
    assert cells("t.json", '[["Orc", 1], ["Elf", 2]]', header=False)[0] == [
        {"a": "Orc", "b": "1"},
        {"a": "Elf", "b": "2"},
    ]


@pytest.mark.parametrize(
    ("content", "names", "code", "line"),
    [
        ("Imp,1,Go\nname,cost,text\nOgre,2,Hit\n", ["Ogre"], "table-header", 1),
        ("name,cost\nImp,1\nname,cost\nOgre,2\n", ["Imp", "Ogre"], "table-header", 3),
        ("sep=;\nname;cost\nImp;1\nname;cost\n", ["Imp"], "table-header", 4),
        ("name,,text\nImp,1,Go\n", ["Imp"], "table-header", 1),
        ('name,text,cost\nImp,"Go,1\nOgre,Hit,2\nElf,Run",3\n', ["Imp"], "syntax", 2),
    ],
    ids=["above the headers", "repeated headers", "after sep=", "no header", "swallowed rows"],
)
def test_what_is_left_out_or_doubtful_gets_a_warning_at_its_line(content, names, code, line):
    rows, problems = cells("t.csv", content)
    assert [row["name"] for row in rows] == names
    assert [(p.severity, p.code, p.line) for p in problems] == [("warning", code, line)]


def test_a_missing_key_is_an_empty_cell():
    assert cells("t.yaml", "- {name: A}\n- {text: b}\n")[0] == [{"name": "A", "text": ""}, {"name": "", "text": "b"}]


@pytest.mark.parametrize(("days", "date"), [(1, "1900-01-01"), (59, "1900-02-28"), (61, "1900-03-01")])
def test_early_dates_allow_for_the_leap_day_that_never_was(days, date):
    assert shown(days, "yyyy-mm-dd", datetime(1899, 12, 30)) == date
