"""YAML and JSON tables that are no list of rows: those written by column, and those written by name."""

from generator.core import limits
from generator.core.located import Map, Seq
from generator.core.node import Node
from generator.core.problems import Place, quote, refuse
from generator.core.words import count_of, key_of
from generator.tables.vocabulary import is_usual, names_role, names_title_or_text


def is_keyed_table(node: Node) -> bool:
    return _is_by_column(node) or _is_by_name(node)


def as_list(node: Node) -> Node:
    """The same table, with an entry for each row."""
    rows = Seq(node.place)
    for row in _from_columns(node) if _is_by_column(node) else _from_names(node):
        rows.append(row)
        rows.places.append(row.place)
    return Node(rows, node.problems, node.place)


def _entries(node: Node) -> dict[str, Node]:
    entries = node.entries() if isinstance(node.value, dict) else {}
    return {key: entry for key, entry in entries.items() if key != "$schema"}


def _is_column(value: object) -> bool:
    """A list of cells; or cells by their rows' numbers, as pandas writes them."""
    if isinstance(value, dict):
        return bool(value) and all(key.isdecimal() and not isinstance(cell, dict) for key, cell in value.items())
    return isinstance(value, list) and not any(isinstance(cell, dict) for cell in value)


def _is_by_column(node: Node) -> bool:
    """Lists such as `white` and `black` are two decks, so one key must be the header of names or texts."""
    entries = _entries(node)
    is_headed = any(map(names_title_or_text, entries))
    return len(entries) > 1 and is_headed and all(_is_column(entry.value) for entry in entries.values())


def _is_by_name(node: Node) -> bool:
    entries = _entries(node)
    values = [entry.value for entry in entries.values() if entry.given]
    if values and all(isinstance(value, str) for value in values):
        # Keys such as name and text are those of a single piece, or of a file of another kind.
        return len(values) > 1 and sum(map(is_usual, entries)) * 2 < len(entries) and "name" not in entries
    return bool(values) and all(isinstance(value, dict) and _has_own_cells(value) for value in values)


def _has_own_cells(record: dict[str, object]) -> bool:
    return not record or not all(isinstance(cell, dict | list) for cell in record.values())


def _from_columns(node: Node) -> list[Map]:
    entries = _entries(node)
    columns = {key: _cells_of(entry) for key, entry in entries.items()}
    first = next(iter(columns))
    for key, cells in columns.items():
        if isinstance(entries[key].value, list) and len(cells) != len(columns[first]):
            message = f"{quote(key)} has {count_of(len(cells), 'cell')}, but {quote(first)} has {len(columns[first])}."
            hint = f'Give every column a cell for each row, "" if it is empty; or read one list with sheet={first}.'
            refuse("ambiguous-table", message, hint, entries[key].place)
    rows: dict[str, Map] = {}
    for key, cells in columns.items():
        for number, cell in cells.items():
            if len(rows) > limits.PIECES and number not in rows:
                break
            put_cell(rows.setdefault(number, Map(cell.place)), key, cell.value, cell.place)
    return list(rows.values())


def _cells_of(column: Node) -> dict[str, Node]:
    if isinstance(column.value, dict):
        return column.entries()
    return {str(number): cell for number, cell in enumerate(column.items())}


def _from_names(node: Node) -> list[Map]:
    """The keys are the names, or ids if the pieces have names of their own."""
    entries = _entries(node)
    own = {key_of(key) for entry in entries.values() if isinstance(entry.value, dict) for key in entry.value}
    has_names = any(names_role(key, "title") for key in own) or all(map(str.isdecimal, entries))
    header = next((key for key in ("id", "key") if key not in own), "") if has_names else "name"
    rows = []
    for name, entry in entries.items():
        rows.append(row := Map(entry.place))
        if header:
            put_cell(row, header, name, entry.place)
        cells = {"text": entry} if isinstance(entry.value, str) else entry.entries()
        for key, cell in cells.items():
            put_cell(row, key, cell.value, cell.place)
    return rows


def put_cell(row: Map, key: str, value: object, place: Place) -> None:
    row[key], row.places[key] = value, place
