"""Where each space lies on a printed board or map: one lane, which turns at each edge."""

import math
from collections.abc import Collection, Sequence
from typing import TypedDict

from generator.games.protocol import Record

CELL_WIDTH, CELL_HEIGHT = 47, 50
"""Four by five cells and their glue flaps fill a sheet of either A4 or Letter."""
_END_CELLS = 3
"""The fewest cells that the Start Zone and the finish have between them."""


class SpaceCell(TypedDict):
    number: int
    t: Record
    """Its terrain's row."""
    column: int
    row: int
    next: str
    idle: bool
    """Its terrain can never act on this track."""


class EndCells(TypedDict):
    column: int
    row: int
    cells: int


class FinishCells(EndCells):
    backwards: bool


class LaneGrid(TypedDict):
    columns: int
    rows: int
    width: int
    height: int
    cell: dict[str, int]
    spaces: list[SpaceCell]
    lane: list[list[int]]
    """The column and row of both ends of each row, in racing order."""
    start: EndCells
    finish: FinishCells


def board_grid(track: Sequence[Record], idle: Collection[int]) -> LaneGrid:
    """One, two or three sheets wide."""
    if len(track) <= 32:
        columns = 4
    elif len(track) <= 66:
        columns = 8
    else:
        columns = 12
    return _lane_grid(track, idle, columns, banner_rows=1)


def map_grid(track: Sequence[Record], idle: Collection[int]) -> LaneGrid:
    """With cells wide enough for a report's figures."""
    columns = 9 if len(track) > 48 else 6
    return _lane_grid(track, idle, columns, banner_rows=0)


def _runs_left(row: int) -> bool:
    return row % 2 == 1


def _lane_grid(track: Sequence[Record], idle: Collection[int], columns: int, banner_rows: int) -> LaneGrid:
    rows = math.ceil((len(track) + _END_CELLS) / columns)
    last_column = columns - 1
    # The Start Zone and the finish share the spare cells evenly, as far as each stays short of a whole row.
    spare = rows * columns - len(track)
    start = min(max(math.ceil(spare / 2), spare - last_column), last_column)
    finish = spare - start

    spaces: list[SpaceCell] = []
    for index, terrain in enumerate(track):
        row, step = divmod(start + index, columns)
        if _runs_left(row):
            column, heading = last_column - step, "left"
        else:
            column, heading = step, "right"
        if step == last_column:
            heading = "down"
        spaces.append(
            {
                "number": index + 1,
                "t": terrain,
                "column": column,
                "row": row + banner_rows,
                "next": heading,
                "idle": index + 1 in idle,
            }
        )

    lane = []
    for row in range(rows):
        ends = (last_column, 0) if _runs_left(row) else (0, last_column)
        lane += [[column, row + banner_rows] for column in ends]

    backwards = _runs_left(rows - 1)
    return {
        "columns": columns,
        "rows": rows + banner_rows,
        "width": columns * CELL_WIDTH,
        "height": (rows + banner_rows) * CELL_HEIGHT,
        "cell": {"width": CELL_WIDTH, "height": CELL_HEIGHT},
        "spaces": spaces,
        "lane": lane,
        "start": {"column": 0, "row": banner_rows, "cells": start},
        "finish": {
            "column": 0 if backwards else columns - finish,
            "row": rows - 1 + banner_rows,
            "cells": finish,
            "backwards": backwards,
        },
    }
