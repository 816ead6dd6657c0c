"""XLSX and ODS cells, as the spreadsheet shows them."""

from datetime import date, time

import pytest

from generator.core.problems import InputError
from tests.packs.builders import cells, ods, ods_cell, ods_row, unzipped, xlsx, zipped
from tests.support import write

SHOWN = [
    (3.0, "General", "3"),
    (0.1 + 0.2, "General", "0.3"),
    (0.00001, "General", "0.00001"),
    (12345678901, "General", "12345678901"),
    (True, "General", "TRUE"),
    (7, "000", "007"),
    (0.25, "0%", "25%"),
    (0.285, "0%", "29%"),
    (2.5, "0", "3"),
    (1.5, "0.00", "1.50"),
    (0.5, "#.##", ".5"),
    (-1234.5, "#,##0.0", "-1,234.5"),
    (12000, '0,"k"', "12k"),
    (0.5, "# ?/?", "1/2"),
    (1.25, "#\\ ?/8", "1 2/8"),
    (2, "+0;-0;0", "+2"),
    (0, '+0;-0;"none"', "none"),
    (-3, "0_);[Red](0)", "(3)"),
    (4, '0" gold"', "4 gold"),
    (4, "[$€-407] 0.00", "€ 4.00"),
    (1234, "00-00", "12-34"),
    (1500, "0.0E+00", "1.5E+03"),
    (date(2024, 3, 9), "mm-dd-yy", "2024-03-09"),
    (date(2024, 3, 9), "ddd d mmmm yy", "Sat 9 March 24"),
    (date(2024, 1, 2), "m/d", "1/2"),
    (time(10, 30), "hh:mm:ss", "10:30:00"),
    (time(13, 5), "h:mm AM/PM", "1:05 PM"),
    (1.5, "[h]:mm", "36:00"),
]


def test_numbers_and_dates_follow_their_formats():
    rows, problems = cells("t.xlsx", xlsx(s=[["date"], *([(value, code)] for value, code, _ in SHOWN)]))
    assert ([row["date"] for row in rows], problems) == ([shown for *_, shown in SHOWN], [])


def test_a_fraction_that_became_a_date_gets_a_warning():
    problems = cells("t.xlsx", xlsx(s=[["name"], [(date(2024, 1, 2), "d-mmm")]]))[1]
    assert [(p.severity, p.code, p.line) for p in problems] == [("warning", "ambiguous-number", 2)]


@pytest.mark.parametrize(
    "book",
    [
        xlsx(s=[["name", "cost"], ["A", "#DIV/0!"], ["B", "=1+1"]]),
        ods(
            ods_row("name", "cost"),
            ods_row("A", ods_cell("#DIV/0!", 'table:formula="of:=1/0"')),
            ods_row("B", ods_cell("", 'table:formula="of:=1+1"')),
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_error_cells_and_uncomputed_formulas_are_reported(book):
    problems = cells("t.xlsx", book)[1]
    assert [(p.code, p.line, p.column, p.field) for p in problems] == [("cell-error", n, 2, "cost") for n in (2, 3)]
    assert "#DIV/0!" in problems[0].message and "never worked out" in problems[1].message


def test_a_formula_gives_its_saved_result_even_if_that_is_empty():
    parts, name = unzipped(xlsx(s=[["name", "cost"], ["A", 1]])), "xl/worksheets/sheet1.xml"
    row = b'<row r="3"><c r="A3" t="str"><f>""</f><v></v></c><c r="B3"><f>1+1</f><v>2</v></c></row></sheetData>'
    rows, problems = cells("t.xlsx", zipped(parts | {name: parts[name].replace(b"</sheetData>", row)}))
    assert (rows[1], problems) == ({"name": "", "cost": "2"}, [])


@pytest.mark.parametrize(
    "book",
    [
        xlsx(lambda book: book["s"].merge_cells("B2:B3"), s=[["name", "type"], ["A", "Fire"], ["B"], ["C"]]),
        ods(
            ods_row("name", "type"),
            ods_row("A", ods_cell("Fire", 'table:number-rows-spanned="2"')),
            ods_row("B", "<table:covered-table-cell/>"),
            ods_row("C"),
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_a_cell_merged_downwards_belongs_to_each_row(book):
    assert [row["type"] for row in cells("t.ods", book)[0]] == ["Fire", "Fire", ""]


def test_ods_repeats_spaces_and_comments():
    rich = (
        "<table:table-cell><office:annotation><text:p>Note</text:p></office:annotation>"
        "<text:p>a<text:s/><text:span>b</text:span><text:line-break/>c</text:p></table:table-cell>"
    )
    padding = ods_cell("", 'table:number-columns-repeated="16000"')
    book = ods(
        ods_row("name", "x", "y", padding),
        ods_row(rich, ods_cell("1", 'table:number-columns-repeated="2"'), attributes='table:number-rows-repeated="2"'),
        ods_row(padding, attributes='table:number-rows-repeated="1048000"'),
    )
    assert cells("t.ods", book) == ([{"name": "a b\nc", "x": "1", "y": "1"}] * 2, [])


def test_the_sheet_is_chosen_and_told_or_named(cli):
    book = xlsx(Notes=[["Saved today"], ["=A1"]], Spells=[["name"], ["Zap"]], Items=[["name"], ["Rope"]])
    assert cells("t.xlsx", book) == ([{"name": "Zap"}], [])
    assert cells("t.xlsx", book, sheet="items")[0] == [{"name": "Rope"}]
    run = cli("kit", "t.xlsx", "--only", "cards")
    assert "Read the sheet 'Spells'" in run.out + run.err
    (problem,) = cli("check", "t.xlsx", "--set", "sheet=Itmes", "--json").json["problems"]
    assert (problem["code"], problem["hint"]) == ("unknown-sheet", "Did you mean 'Items'?")
    write({"p/t.xlsx": book, "p/pack.yaml": "components: {a: {table: t.xlsx#Items, front: builtin:common/card}}"})
    assert cli("kit", "p", "--only", "a:Rope").status == 0


@pytest.mark.parametrize("content", [b"name\nA\n", xlsx(s=[["name"]])[:-30], b"\xd0\xcf\x11\xe0", zipped({"a": "b"})])
def test_what_is_no_workbook_is_refused(content):
    with pytest.raises(InputError, match="unreadable-file"):
        cells("t.xlsx", content)
