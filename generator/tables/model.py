"""A table, and the lines of cells that it is read from."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from msgspec import Struct, field

from generator.core.located import Header, Row
from generator.core.problems import Place


class Line(NamedTuple):
    number: int
    cells: list[str]
    after_gap: bool = False
    """An empty row stands above it."""

    @property
    def filled(self) -> int:
        """How many of its cells are."""
        return len(self.cells) - self.cells.count("")


class Table(Struct):
    file: str
    line: int | None
    headers: dict[str, Header]
    rows: list[Row]
    notes: list[str] = field(default_factory=list)
    """What was decided while reading it."""
    uncharted: tuple[str, ...] = ()
    """The columns that a report leaves out."""
    name_key: str = ""
    copies_key: str = ""
    """The columns that a pack has chosen for these, if it has."""
    list_key: str = ""
    """Which of a YAML or JSON file's lists it is, if one had to be chosen."""
    pictures: dict[str, bytes] = field(default_factory=dict)
    """Those that a workbook holds, by the names that stand for them in its cells."""

    @property
    def has_emphasis(self) -> bool:
        return any(getattr(row, "emphasis", None) for row in self.rows)

    def add(self, line: int | None, cells: Iterable[tuple[str, object]]) -> None:
        row = Row(cells)
        row.file, row.line, row.headers = self.file, line, self.headers
        self.rows.append(row)

    def fill_gaps(self) -> None:
        """Give each row an empty cell for every column that it lacks."""
        for row in self.rows:
            row.update({key: "" for key in self.headers if key not in row})

    def place_of(self, key: str | None = None) -> Place:
        column, header = self.headers.get(key or "", (None, key))
        return Place(self.file, self.line, column, header)


def column_letter(index: int) -> str:
    """0 is A, and 26 is AA."""
    laps, letter = divmod(index, 26)
    start = column_letter(laps - 1) if laps else ""
    return start + ascii_uppercase[letter]
