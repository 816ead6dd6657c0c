"""The ways in which pieces of one size and shape can lie in a block."""

import math
from typing import NamedTuple

from generator.core.geometry import Box
from generator.core.lengths import TOLERANCE
from generator.press.model import Piece, SheetSettings

MACHINE_GUTTER = 2.0
"""A blade goes round each piece, and needs a web of card between them."""


class Size(NamedTuple):
    width: float
    height: float

    @property
    def on_its_side(self) -> "Size":
        return Size(self.height, self.width)


class BlockGrid(NamedTuple):
    columns: int
    rows: int
    turned: bool
    width: float
    height: float
    """Of a cell: the piece as it lies, with its bleed."""
    gutter: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def extent(self, count: int) -> Size:
        columns, rows = min(count, self.columns), math.ceil(count / self.columns)
        width = columns * (self.width + self.gutter) - self.gutter
        height = rows * (self.height + self.gutter) - self.gutter
        return Size(width, height)

    def cell(self, index: int, x: float, y: float) -> Box:
        """In a block that starts at x, y."""
        row, column = divmod(index, self.columns)
        left, top = x + column * (self.width + self.gutter), y + row * (self.height + self.gutter)
        return Box(left, top, self.width, self.height)


class StaggeredGrid(NamedTuple):
    """Hexagons that touch at their corners, so that every side lies on a line that crosses the whole block.

    They take every second place of a fine grid, as the black squares of a chessboard do.
    """

    columns: int
    rows: int
    turned: bool
    width: float
    height: float
    step: Size

    @property
    def capacity(self) -> int:
        return math.ceil(self.columns * self.rows / 2)

    def extent(self, count: int) -> Size:
        last_column, last_row = self._place(count - 1)
        if last_row:
            last_column = max(self._place(index)[0] for index in range(min(count, self.columns)))
        return Size(last_column * self.step.width + self.width, last_row * self.step.height + self.height)

    def cell(self, index: int, x: float, y: float) -> Box:
        column, row = self._place(index)
        return Box(x + column * self.step.width, y + row * self.step.height, self.width, self.height)

    def _place(self, index: int) -> tuple[int, int]:
        pair_of_rows, at = divmod(index, self.columns)
        in_first_row = math.ceil(self.columns / 2)
        if at < in_first_row:
            return 2 * at, 2 * pair_of_rows
        return 2 * (at - in_first_row) + 1, 2 * pair_of_rows + 1


Grid = BlockGrid | StaggeredGrid


def grids(piece: Piece, room: Size, settings: SheetSettings) -> list[Grid]:
    """In order of preference: upright, and with a gutter for the marks of pieces that bleed."""
    bleed = settings.bleed
    upright = Size(piece.width + 2 * bleed, piece.height + 2 * bleed)
    steps = None
    if polygon := piece.shape.flat_side_up(piece.width, piece.height):
        # The bleed reaches further at a corner than along a side.
        points = polygon[0] + 4 * bleed / math.sqrt(3)
        flats, is_point_up = points * math.sqrt(3) / 2, bool(polygon[1])
        own = Size(flats, points) if is_point_up else Size(points, flats)
        upright = Size(max(upright.width, own.width), max(upright.height, own.height))
        steps = Size(flats, points / 2) if is_point_up else Size(points / 2, flats)
    found: list[Grid] = []
    for turned in (False, True):
        cell = upright.on_its_side if turned else upright
        if steps and not settings.cutter:
            step = steps.on_its_side if turned else steps
            found.append(StaggeredGrid(*_cells_in(room, cell, step), turned, *cell, step))
            continue
        for gutter in (MACHINE_GUTTER,) if settings.cutter else piece.shape.gutters(bleed):
            step = Size(cell.width + gutter, cell.height + gutter)
            found.append(BlockGrid(*_cells_in(room, cell, step), turned, *cell, gutter))
    return found


def best_grid(piece: Piece, room: Size, settings: SheetSettings) -> Grid:
    return max(grids(piece, room, settings), key=lambda grid: grid.capacity)


def _cells_in(room: Size, cell: Size, step: Size) -> tuple[int, int]:
    columns = (room.width - cell.width + TOLERANCE) // step.width + 1
    rows = (room.height - cell.height + TOLERANCE) // step.height + 1
    return max(int(columns), 0), max(int(rows), 0)
