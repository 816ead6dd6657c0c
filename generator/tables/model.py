"""A table, and the lines of cells that it is read from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.located import Row
from generator.core.problems import Place


class Line(NamedTuple):
    number: int
    cells: list[str]


@dataclass
class Table:
    file: str
    line: int | None
    headers: dict[str, tuple[int | None, str]]
    """For each key, the column's number and its header as written."""
    rows: list[Row]
    notes: list[str] = field(default_factory=list)
    """What was decided while reading it."""

    def add(self, line: int | None, cells: Iterable[tuple[str, object]]) -> None:
        row = Row(cells)
        row.file, row.line, row.headers = self.file, line, self.headers
        self.rows.append(row)

    def place_of(self, key: str | None = None) -> Place:
        column, header = self.headers.get(key or "", (None, key))
        return Place(self.file, self.line, column, header)


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)
