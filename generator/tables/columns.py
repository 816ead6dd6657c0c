"""What a pack demands of a table's columns, and how many copies each row makes."""

import re
from collections.abc import Collection, Mapping

from msgspec import Struct

from generator.core import limits
from generator.core.located import Decimal, Integer
from generator.core.node import Node
from generator.core.problems import Place, Problems, did_you_mean, quote
from generator.core.words import key_of, show
from generator.tables.model import Table

KEYS = ("type", "min", "max", "one_of", "unique", "required", "default", "references", "chart")
NAME_COLUMNS = ("name", "title", "id")
TYPES = ("text", "integer", "number", "flag", "list")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


class Column(Struct, frozen=True):
    node: Node
    kind: str
    low: float | None
    high: float | None
    one_of: tuple[str, ...]
    unique: bool
    required: bool
    default: object

    @classmethod
    def read(cls, node: Node) -> "Column":
        node.only(*KEYS)
        low = node["min"].number() if node["min"].given else None
        high = node["max"].number() if node["max"].given else None
        usual_kind = "text" if low is None and high is None else "number"
        kind = node["type"].choice(TYPES, usual_kind, what="type")
        one_of = tuple(item.text() for item in node["one_of"].items())
        strict = kind in ("integer", "number") or bool(one_of)
        required = node["required"].flag(strict and not node["default"].given and kind != "list")
        return cls(node, kind, low, high, one_of, node["unique"].flag(), required, node["default"].value)

    def convert(self, cell: Node) -> object:
        if not cell.given:
            cell.value = self.default
        if not cell.given:
            if self.required:
                cell.error("missing-value", "This cell is empty.", "Fill it, or give its column 'required: false'.")
            return self._empty()
        if self.kind == "flag":
            return cell.flag()
        if self.kind == "list":
            return self._words(cell)
        if self.kind == "text":
            return self._word(cell)
        if self.one_of:
            self._word(cell)
        return _number(cell, self.kind == "integer", self.low, self.high)

    def _word(self, cell: Node) -> str:
        """In the spelling of `one_of`. One that isn't there has been reported, and stays as typed."""
        chosen = cell.choice(self.one_of, what="value for this column") if self.one_of else ""
        return chosen or cell.text()

    def _words(self, cell: Node) -> list[str]:
        if isinstance(cell.value, str):
            parts = re.split(r"[,;\n]", cell.value)
        else:
            parts = [item.text() for item in cell.items()]
        return [self._word(Node(part.strip(), cell.problems, cell.place)) for part in parts if part.strip()]

    def _empty(self) -> object:
        if self.kind == "list":
            return []
        return False if self.kind == "flag" else ""


def _number(cell: Node, whole: bool, low: float | None, high: float | None) -> int | float:
    text = show(cell.value)
    if isinstance(cell.value, str) and _THOUSANDS.fullmatch(text) and (whole or "," in text):
        hint = f"Write {re.sub('[.,]', '', text)} for thousands, or {text}0 for decimals."
        cell.error("ambiguous-number", f"{quote(text)} could be thousands or decimals.", hint)
        return 0
    value = cell.number(low=low, high=high)
    if whole and value != int(value):
        cell.integer()  # Reports the fraction.
    value = int(value) if whole else value
    if show(value) == text:
        return value
    return Integer.typed(value, text) if isinstance(value, int) else Decimal.typed(value, text)


def apply_columns(table: Table, columns: Mapping[str, Column], problems: Problems) -> None:
    """Check every cell, and give it its column's type."""
    for key, column in columns.items():
        if key not in table.headers and table.rows and column.default is None and column.node["required"].flag(True):
            hint = did_you_mean(key, [header.written for header in table.headers.values()])
            column.node.error("unknown-column", f"{Place(table.file)} has no column {quote(key)}.", hint)
            for row in table.rows:
                row[key] = ""
            continue
        first_seen: dict[str, int | None] = {}
        for row in table.rows:
            cell = Node(row.get(key), problems, row.place_of(key))
            value = row[key] = column.convert(cell)
            if column.unique and value != "":
                identity = show(float(value)) if isinstance(value, int | float) else show(value).casefold()
                if identity in first_seen:
                    message = f"{quote(show(value))} is also on line {first_seen[identity]}."
                    cell.error("duplicate-value", message, "This column is unique: change one of them.")
                first_seen.setdefault(identity, row.line)


def check_references(table: Table, key: str, column: Column, tables: Mapping[str, Table]) -> None:
    """`references: rooms.name`: each value must stand in that column of that table."""
    node = column.node["references"]
    name, _, target = node.text().partition(".")
    other = tables.get(name)
    target = key_of(target or "name")
    if other is None or (other.rows and target not in other.headers):
        known = [f"{title}.{header}" for title, each in tables.items() for header in each.headers]
        node.error("unknown-column", f"There is no column {quote(node.text())}.", did_you_mean(node.text(), known))
        return
    spellings = {key_of(show(row[target])): row[target] for row in other.rows}
    for row in table.rows:
        cell = row[key]
        values = cell if isinstance(cell, list) else [cell]
        for value in values:
            if value != "" and key_of(show(value)) not in spellings:
                # Looking for the nearest name is slow, so a flood of faults gets a plain hint.
                hint = "Correct it."
                if node.problems.errors < 50:
                    hint = did_you_mean(show(value), map(show, spellings.values()))
                message = f"{quote(show(value))} is not in {name}.{target}."
                node.problems.error("broken-reference", message, hint, row.place_of(key))
        proper = [spellings.get(key_of(show(value)), value) for value in values]
        row[key] = proper if isinstance(cell, list) else proper[0]


def name_column(keys: Collection[str]) -> str:
    """The one that names the rows, where the pack doesn't say."""
    return next((key for key in (*NAME_COLUMNS, *keys) if key in keys), "")


def read_copies(cell: Node) -> int:
    """An empty cell means one."""
    if not cell.given:
        return 1
    text = show(cell.value)
    is_plain = text.isascii() and text.isdigit() and len(text) < 9
    count = int(text) if is_plain else int(_number(cell, whole=True, low=0, high=None))
    if count > limits.COPIES:
        message = f"{count:,} copies of one row are more than the limit of {limits.COPIES:,}."
        cell.error("limit", message, "Is this column an id? Then rename it, or set copies=none.")
        return 1
    return count
