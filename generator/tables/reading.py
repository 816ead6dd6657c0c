"""One table, whichever kind of file it was saved as."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from generator.core import limits
from generator.core.located import Header, Map
from generator.core.node import Node
from generator.core.problems import Place, Problems, did_you_mean, quote, refuse
from generator.core.words import key_of
from generator.files.bundled import builtin_games
from generator.files.reading import OLD_EXCEL, decode, read_bytes
from generator.tables.headers import to_table
from generator.tables.model import Line, Table

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods", *DOCUMENT_SUFFIXES)


@dataclass(frozen=True)
class Reading:
    sheet: str | None = None
    encoding: str | None = None
    header: bool = True
    expected: Collection[str] = ()


def read_table(path: Path, name: str, problems: Problems, how: Reading) -> Table:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        hint = "Save it as CSV, TSV, XLSX, ODS, YAML or JSON."
        refuse("unreadable-file", f"A {quote(suffix or name)} file is not a table.", hint, Place(name))
    if suffix in DOCUMENT_SUFFIXES:
        from generator.files.documents import read_document

        return from_records(_records(read_document(path, name, problems, how.encoding), how.sheet))
    data = read_bytes(path, name)
    is_workbook = suffix in (".xlsx", ".xlsm", ".ods") or data.startswith((b"PK\3\4", OLD_EXCEL))
    notes: list[str] = []
    if is_workbook:
        from generator.tables.workbooks import read_sheet

        lines = read_sheet(data, name, how.sheet, problems, notes)
    elif how.sheet:
        refuse("unknown-sheet", "Only a workbook has sheets.", "Leave out the sheet's name.", Place(name))
    else:
        from generator.tables.delimited import read_lines

        lines = read_lines(decode(data, name, problems, how.encoding), name, problems)
    table = to_table(lines, name, problems, header=how.header, expected=how.expected, ragged=is_workbook)
    table.notes = notes
    return table


def _records(document: Node, sheet: str | None) -> Node:
    """The list of rows, which may stand under a key, as in `cards: [...]`."""
    if not isinstance(document.value, dict):
        return document
    if isinstance(game := document["game"].value, str) and game in builtin_games():
        hint = f"Name its game, and give the file with --setup: pnpkit kit {game} --setup FILE"
        refuse("wrong-type", "This is a setup, not a table of cards.", hint, document["game"].place)
    lists = [key for key, value in document.value.items() if isinstance(value, list)]
    if sheet and key_of(sheet) not in map(key_of, lists):
        refuse("unknown-sheet", f"There is no list {quote(sheet)}.", did_you_mean(sheet, lists), document.place)
    if not sheet and len(lists) != 1:
        hint = f"Choose one with sheet={lists[0]}." if lists else "Write a list with one '- name: …' entry a piece."
        message = f"The file holds {len(lists) or 'no'} lists of rows."
        refuse("ambiguous-table", message, hint, document.place)
    return document[sheet or lists[0]]


def _length(value: object) -> int:
    if isinstance(value, dict):
        return sum(len(key) + _length(item) for key, item in value.items())
    return sum(map(_length, value)) if isinstance(value, list) else len(value) if isinstance(value, str) else 1


def from_records(node: Node) -> Table:
    """A table written as a list: of mappings, of plain names, or of lists with the headers first."""
    file, records = node.place.file or "", node.items()
    if len(records) > limits.PIECES:
        refuse("limit", f"The table has more than {limits.PIECES:,} rows.", "Split it.", node.place)
    if records and all(isinstance(record.value, list) for record in records):
        lines = [Line(i, [cell.text("") for cell in record.items()]) for i, record in enumerate(records, 1)]
        table = to_table(lines, file, node.problems, header=True, expected=(), ragged=False)
        for row in table.rows:
            row.line = records[(row.line or 1) - 1].place.line
        return table
    table = Table(file, node.place.line, {}, [])
    for record in records:
        if not record.given or record.value == {}:
            continue
        is_named = not isinstance(record.value, dict | list)
        entries = {"name": record} if is_named else record.only(*record.entries()).entries()
        for key in entries:
            table.headers.setdefault(key_of(key), Header(None, key.strip()))
        cells = [(key_of(k), c.value.strip() if isinstance(c.value, str) else c.value) for k, c in entries.items()]
        for entry in entries.values():
            if _length(entry.value) > limits.TEXT_LENGTH:
                refuse("limit", f"A cell has more than {limits.TEXT_LENGTH:,} characters.", "Shorten it.", entry.place)
        table.add(record.place.line, [(key, "" if value is None else value) for key, value in cells])
        if isinstance(record.value, Map):
            table.rows[-1].written = {key_of(key): place for key, place in record.value.places.items()}
    if len(table.headers) > limits.COLUMNS or len(table.headers) * len(table.rows) > limits.CELLS:
        refuse("limit", f"The table has more than {limits.COLUMNS} columns.", "Use fewer keys.", node.place)
    for row in table.rows:
        row.update({key: "" for key in table.headers if key not in row})
    return table
