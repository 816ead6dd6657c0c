"""What the readers of XLSX and ODS share: a sheet's filled cells, within the limits."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple, NoReturn

from msgspec import Struct

from generator.core import limits
from generator.core.located import Emphasis, Emphasized
from generator.core.problems import Place, Problems, quote, refuse
from generator.tables.emphasis import emphasis_of
from generator.tables.model import Line, column_letter

MEDIA = ("xl/media/", "Pictures/", "Thumbnails/")
_WIDEST = 16_384


class Edits(NamedTuple):
    """What was done to a picture in the sheet, in the order in which it applies. The crops are shares of its size."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0
    is_mirrored: bool = False
    is_flipped: bool = False
    degrees: float = 0
    """Clockwise."""


class Anchor(NamedTuple):
    """A picture's cell, and its part of the workbook's archive."""

    row: int
    column: int
    part: str
    edits: Edits = Edits()
    has_unread_edits: bool = False


class Cells:
    """Only filled cells are kept: a spreadsheet may style, or repeat, a million empty ones."""

    def __init__(self, file: str, problems: Problems) -> None:
        self.file, self.problems = file, problems
        self.rows: dict[int, dict[int, str]] = {}
        self.pictures: list[Anchor] = []
        """Those in cells."""
        self.floating: list[Anchor] = []
        self.emphasis: dict[int, dict[str, Emphasis]] = {}
        """By row."""
        self.dates: dict[tuple[int, int], date] = {}
        """By row and column."""
        self._count = 0

    def put(self, text: str, row: int, column: int, rows: int = 1, columns: int = 1) -> None:
        """Rows and columns count from 1."""
        if not text.strip():
            return
        rows_left = limits.PIECES + 1 - len(self.rows) + (row in self.rows)
        fitting = min(rows_left, (limits.CELLS - self._count) // columns)
        if column + columns - 1 > _WIDEST:
            fitting = 0
        if rows > fitting:
            too_large(Place(self.file, row + max(fitting, 0)))
        self._count += rows * columns
        for number in range(row, row + rows):
            self.rows.setdefault(number, {}).update(dict.fromkeys(range(column, column + columns), text))

    def emphasize(self, parts: Iterable[Emphasized], row: int, rows: int = 1) -> None:
        """After the cell is `put`, which keeps it within the limits."""
        emphasis = emphasis_of(parts)
        text = "".join(part.text for part in emphasis)
        for number in range(row, row + rows) if emphasis else ():
            self.emphasis.setdefault(number, {})[text] = emphasis

    def put_picture(self, anchor: Anchor) -> None:
        self.put(anchor.part, anchor.row, anchor.column)
        self.pictures.append(anchor)

    def has_only_pictures(self) -> bool:
        return 0 < len(self.pictures) == self._count

    def merge_down(self, row: int, column: int, rows: int) -> None:
        """A cell merged over several rows is shown beside each of them."""
        self._count += min(rows, len(self.rows))
        if self._count > limits.CELLS:
            too_large(Place(self.file, row))
        text = self.rows.get(row, {}).get(column, "")
        for number in range(row + 1, row + min(rows, len(self.rows))):
            if number in self.rows:
                self.put(text, number, column)

    def error_value(self, text: str, row: int, column: int) -> None:
        message = f"Cell {column_letter(column - 1)}{row} shows the error {quote(text)}."
        self.problems.error("cell-error", message, "Mend its formula, and save again.", self._place(row, column))

    def uncomputed(self, row: int, column: int) -> None:
        message = f"Cell {column_letter(column - 1)}{row} has a formula that was never worked out."
        hint = "Open the file in a spreadsheet program, and save it from there."
        self.problems.error("cell-error", message, hint, self._place(row, column))

    def _place(self, row: int, column: int) -> Place:
        """The headers aren't known yet, so the first row near the top that isn't a title stands in for them."""
        for cells in islice(self.rows.values(), 5):
            if len(cells) > 1 and column in cells:
                return Place(self.file, row, column, cells[column])
        return Place(self.file, row, column)

    def lines(self) -> Iterator[Line]:
        for number, cells in sorted(self.rows.items()):
            texts = [cells.get(column, "") for column in range(1, max(cells) + 1)]
            yield Line(number, texts, after_gap=number - 1 not in self.rows)


class Worksheet(Struct, frozen=True):
    name: str
    visible: bool
    read: Callable[[Cells], None]


def too_large(place: Place) -> NoReturn:
    message = f"With this row, the sheet has more than {limits.PIECES:,} rows or {limits.CELLS:,} cells."
    refuse("limit", message, "Delete what isn't printed, or split the table.", place)
