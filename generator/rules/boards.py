"""Boards of any outline: their spaces, who neighbours whom, and where each lies for drawing."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from generator.core.located import Row
from generator.core.shapes import HEXAGON, RECTANGLE, Shape
from generator.rules.squares import Area, Square

HEX_HEIGHT = 2 / math.sqrt(3)
"""From point to point, for a width of 1 across the flats."""
_HEX_STEPS = ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1))
_TRACK_PITCH = 1.16
_TRACK_LINE_PITCH = 1.4


class BoardCell(NamedTuple):
    """`x` and `y` are its centre, in widths of a cell from the board's top left corner."""

    column: int
    line: int
    x: float
    y: float
    neighbors: tuple[int, ...]
    """Their positions among the board's cells, from 0."""
    edge: bool


class Board(Struct, frozen=True):
    cells: tuple[BoardCell, ...]
    shape: Shape = RECTANGLE
    cell_height: float = 1.0
    is_track: bool = False
    """Its cells are joined by a line, not by their sides."""

    @property
    def size(self) -> tuple[float, float]:
        return max(cell.x for cell in self.cells) + 0.5, max(cell.y for cell in self.cells) + self.cell_height / 2

    def within(self, start: int, steps: int) -> set[int]:
        found = {start}
        for _ in range(steps):
            found |= {other for position in found for other in self.cells[position].neighbors}
        return found


class PrintedPiece(NamedTuple):
    """The piece that a pack prints for a row."""

    component: str
    piece: str


class Space(Row):
    """A cell with its piece, as expressions see it. The attributes are for drawing it."""

    __slots__ = ("board", "kind", "layers", "picture", "position", "short", "title")
    board: Board
    position: int
    kind: int
    """The number of its piece's row."""
    title: str
    short: str
    """A few letters for its piece, which no other row of its table has."""
    picture: PrintedPiece | None
    layers: list["Space"]
    """What lies on top of it."""

    def uncovered(self) -> "Space":
        bare = Space(self)
        bare.take_place_of(self)
        bare.board, bare.position, bare.kind, bare.layers = self.board, self.position, self.kind, []
        bare.title, bare.short, bare.picture = self.title, self.short, self.picture
        return bare


def square_board(squares: Iterable[Square]) -> Board:
    ordered = sorted(squares, key=lambda square: (square.y, square.x))
    position = {square: index for index, square in enumerate(ordered)}
    left, top = min(square.x for square in ordered), ordered[0].y
    whole = Area(0, 0, max(square.x for square in ordered) + 1, ordered[-1].y + 1)
    cells = []
    for square in ordered:
        beside = tuple(position[other] for other in whole.neighbors(square) if other in position)
        x, y = square.x - left + 0.5, square.y - top + 0.5
        cells.append(BoardCell(square.x + 1, square.y + 1, x, y, beside, edge=len(beside) < 4))
    return Board(tuple(cells))


def hex_board(spots: Iterable[tuple[int, int]]) -> Board:
    """Each spot is a number of half cells across, and a line. A cell's column is its number in its line."""
    ordered = sorted(spots, key=lambda spot: spot[::-1])
    position = {spot: index for index, spot in enumerate(ordered)}
    left, top = min(across for across, _ in ordered), ordered[0][1]
    cells: list[BoardCell] = []
    for across, line in ordered:
        around = [(across + right, line + down) for right, down in _HEX_STEPS]
        beside = tuple(position[spot] for spot in around if spot in position)
        column = cells[-1].column + 1 if cells and cells[-1].line == line + 1 else 1
        x, y = (across - left) / 2 + 0.5, ((line - top) * 0.75 + 0.5) * HEX_HEIGHT
        cells.append(BoardCell(column, line + 1, x, y, beside, edge=len(beside) < 6))
    return Board(tuple(cells), HEXAGON, HEX_HEIGHT)


def centred_hexes(lengths: Sequence[int]) -> Board:
    """A line that can't be centred on the one above, being as long, say, lies half a cell to the right."""
    spots = []
    for line, length in enumerate(lengths):
        start = -length + (length + lengths[0] + line) % 2
        spots += [(start + 2 * step, line) for step in range(length)]
    return hex_board(spots)


def line_board(length: int) -> Board:
    """Drawn to and fro, so that a long one fits a page."""
    across = length if length <= 8 else max(8, round(math.sqrt(length)))
    cells = []
    for index in range(length):
        line, step = divmod(index, across)
        x = (across - 1 - step if line % 2 else step) * _TRACK_PITCH + 0.5
        beside = tuple(other for other in (index - 1, index + 1) if 0 <= other < length)
        cells.append(BoardCell(index + 1, 1, x, line * _TRACK_LINE_PITCH + 0.5, beside, edge=len(beside) < 2))
    return Board(tuple(cells), is_track=True)


def ring_board(length: int) -> Board:
    """Drawn clockwise round a rectangle, from its top left corner."""
    half = max((length + 1) // 2, 2)
    down = half // 2
    across = half - down
    spots = [(x, 0) for x in range(across)] + [(across, y) for y in range(down)]
    spots += [(across - x, down - y) for x, y in spots]
    cells = []
    for index, (x, y) in enumerate(spots[:length]):
        beside = tuple(dict.fromkeys(other % length for other in (index - 1, index + 1) if other % length != index))
        cells.append(BoardCell(index + 1, 1, x * _TRACK_PITCH + 0.5, y * _TRACK_PITCH + 0.5, beside, edge=False))
    return Board(tuple(cells), is_track=True)
