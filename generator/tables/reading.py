"""One table, whichever kind of file it was saved as."""

from collections.abc import Collection
from pathlib import Path

from msgspec import Struct

from generator.core.problems import InputError, Place, Problems, TableFile, quote, refuse
from generator.files.reading import OLD_EXCEL, decode, read_bytes
from generator.tables.cell_text import warn_of_error_values
from generator.tables.conventions import apply_breaks, apply_placeholders, warn_of_breaks
from generator.tables.false_dates import warn_of_exported_dates, warn_of_false_dates
from generator.tables.headers import to_table
from generator.tables.model import Table
from generator.tables.records import from_records

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
SUFFIXES = (".csv", ".tsv", ".tab", ".txt", *_WORKBOOK_SUFFIXES, *DOCUMENT_SUFFIXES)
_ZIP = b"PK\3\4"


class Reading(Struct, frozen=True):
    sheet: str | None = None
    encoding: str | None = None
    header: bool = True
    expected: Collection[str] = ()
    """Keys that mark a row as the headers, beside the usual ones."""
    in_any_words: bool = False
    """Whether headers in other languages count when a sheet or list is chosen. A pack keeps the one that it had."""
    block: str = ""
    """Which of the tables that stand one below the other: a number, all, or none."""
    breaks: str = ""
    """yes, no, or the mark that stands for a new line. Unless it is set, the usual marks are reported."""
    expand: bool | None = None
    """Whether `{{ name }}` stands for that column's cell. None if it wasn't said."""


def read_table(path: Path, name: str, problems: Problems, how: Reading) -> Table:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        hint = "Save it as CSV, TSV, XLSX, ODS, YAML or JSON."
        refuse("unreadable-file", f"A {quote(suffix or name)} file is not a table.", hint, Place(name))
    if suffix in DOCUMENT_SUFFIXES:
        from generator.files.documents import read_document
        from generator.tables.lists import list_of_rows

        document = read_document(path, name, problems, how.encoding)
        chosen = list_of_rows(document, how.sheet, by_likeness=how.in_any_words)
        table = from_records(chosen.rows, header=how.header)
        table.list_key = chosen.key
        table.notes += chosen.notes
    else:
        table = _read_grid(read_bytes(path, name), suffix, name, problems, how)
    warn_of_error_values(table, problems)
    if not how.breaks:
        warn_of_breaks(table, problems)
    return with_conventions(table, how, problems)


def sheet_names(path: Path) -> list[str]:
    """Those that a workbook shows. Any other file has none, and nor has one that can't be read."""
    if path.suffix.lower() not in _WORKBOOK_SUFFIXES:
        return []
    from generator.tables.workbooks import visible_sheets

    try:
        return visible_sheets(read_bytes(path, path.name), path.name)
    except InputError:
        return []


def list_names(path: Path, encoding: str | None) -> list[str]:
    """Those that a YAML or JSON file gives the choice of, as a workbook does of its sheets."""
    if path.suffix.lower() not in DOCUMENT_SUFFIXES:
        return []
    from generator.files.documents import read_document
    from generator.tables.lists import list_keys

    try:
        return list_keys(read_document(path, path.name, Problems(), encoding))
    except InputError:
        return []


def with_conventions(table: Table, how: Reading, problems: Problems) -> Table:
    apply_breaks(table, how.breaks)
    if how.expand:
        apply_placeholders(table, problems)
    return table


def _read_grid(data: bytes, suffix: str, name: str, problems: Problems, how: Reading) -> Table:
    """A workbook's sheet, or a text file."""
    if suffix in _WORKBOOK_SUFFIXES or data.startswith((_ZIP, OLD_EXCEL)):
        return _read_workbook(data, name, problems, how)
    if how.sheet:
        refuse("unknown-sheet", "Only a workbook has sheets.", "Leave out the sheet's name.", Place(name))
    from generator.tables.delimited import read_lines

    file = TableFile.named(name)
    lines = read_lines(decode(data, name, problems, how.encoding), file, problems)
    table = to_table(lines, file, problems, header=how.header, expected=how.expected, ragged=False, block=how.block)
    warn_of_exported_dates(table, problems)
    return table


def _read_workbook(data: bytes, name: str, problems: Problems, how: Reading) -> Table:
    from generator.tables.pictures import WorkbookPictures
    from generator.tables.workbooks import read_sheet

    notes: list[str] = []
    cells = read_sheet(data, name, how.sheet, problems, notes, in_any_words=how.in_any_words)
    pictures = WorkbookPictures(data, cells, problems)
    pictures.name_in_cells()
    header = how.header and not cells.has_only_pictures()
    lines = cells.lines()
    table = to_table(lines, cells.file, problems, header=header, expected=how.expected, ragged=True, block=how.block)
    warn_of_false_dates(table, cells.dates, problems)
    table.notes = notes + table.notes
    for row in table.rows if cells.emphasis else ():
        row.emphasis = cells.emphasis.get(row.line or 0, {})
    pictures.add_to(table)
    return table
