"""Tables that are written as lists, in YAML or JSON."""

from generator.core import limits
from generator.core.located import Header, Map
from generator.core.node import Node
from generator.core.problems import refuse
from generator.core.words import key_of
from generator.tables.cell_text import tidied
from generator.tables.headers import to_table
from generator.tables.model import Line, Table


def from_records(node: Node, *, header: bool = True) -> Table:
    """A list of mappings, of plain names, or of lists. `header` says whether the first of those lists is headers."""
    records = node.items()
    if len(records) > limits.PIECES:
        message = f"With this row, the table has more than {limits.PIECES:,} rows."
        refuse("limit", message, "Split it.", records[limits.PIECES].place)
    if records and all(isinstance(record.value, list) for record in records):
        return _from_lists(node, records, header)
    table = Table(node.place.file or "", node.place.line, {}, [])
    for record in records:
        if record.given and record.value != {}:
            _add_record(table, record)
        if len(table.headers) > limits.COLUMNS or len(table.headers) * len(table.rows) > limits.CELLS:
            message = f"With this row, the table has more than {limits.COLUMNS} columns or {limits.CELLS:,} cells."
            refuse("limit", message, "Use fewer keys.", record.place)
    table.fill_gaps()
    return table


def _from_lists(node: Node, records: list[Node], header: bool) -> Table:
    # Several records may share a line of the file, so they go by their positions until the table is made.
    lines = [Line(number, [cell.text("") for cell in record.items()]) for number, record in enumerate(records, 1)]
    table = to_table(
        lines, node.place.file or "", node.problems, header=header, expected=(), ragged=False, block="none"
    )
    for row in table.rows:
        row.line = records[(row.line or 1) - 1].place.line
    return table


def _add_record(table: Table, record: Node) -> None:
    entries = {"name": record}
    if isinstance(record.value, dict | list):
        # Every key is allowed, but not one that is spelled in two ways.
        entries = record.only(*record.entries()).entries()
    cells = []
    for written, entry in entries.items():
        if _length(entry.value) > limits.TEXT_LENGTH:
            refuse("limit", f"A cell has more than {limits.TEXT_LENGTH:,} characters.", "Shorten it.", entry.place)
        key = key_of(written)
        table.headers.setdefault(key, Header(None, written.strip()))
        cells.append((key, _cell(entry.value)))
    table.add(record.place.line, cells)
    if isinstance(record.value, Map):
        table.rows[-1].written = {key_of(key): place for key, place in record.value.places.items()}


def _cell(value: object) -> object:
    if value is None:
        return ""
    return tidied(value) if isinstance(value, str) else value


def _length(value: object) -> int:
    if isinstance(value, dict):
        return sum(len(key) + _length(item) for key, item in value.items())
    if isinstance(value, list):
        return sum(map(_length, value))
    return len(value) if isinstance(value, str) else 1
