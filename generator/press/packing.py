"""Pieces onto sheets, in blocks of one size whose cuts are straight and shared."""

import math
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from generator.core.geometry import Box
from generator.core.lengths import TOLERANCE
from generator.press.model import FOOTER_ROOM, MARK_REACH, Page, Piece, Placement, SheetSettings

_BETWEEN_BLOCKS = 2 * MARK_REACH + 1
_AT_FOLD = MARK_REACH + 0.5


class Frame(NamedTuple):
    """The room for fronts, once the footer and any fold have had theirs."""

    area: Box
    fold: str = ""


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

    def extent(self, count: int) -> tuple[float, float]:
        columns, rows = min(count, self.columns), math.ceil(count / self.columns)
        return columns * (self.width + self.gutter) - self.gutter, rows * (self.height + self.gutter) - self.gutter


@dataclass
class _Filling:
    frame: Frame
    blocks: list[tuple[BlockGrid, list[Piece]]] = field(default_factory=list)

    @property
    def used(self) -> float:
        return sum(grid.extent(len(pieces))[1] + _BETWEEN_BLOCKS for grid, pieces in self.blocks)


def frames(settings: SheetSettings, folded: bool) -> list[Frame]:
    """With the footer along the bottom, or up the side."""
    full = settings.printable
    low, narrow = full._replace(height=full.height - FOOTER_ROOM), full._replace(width=full.width - FOOTER_ROOM)
    if not folded:
        return [Frame(low), Frame(narrow)]
    return [
        Frame(low._replace(width=full.width / 2 - _AT_FOLD), "down"),
        Frame(narrow._replace(height=full.height / 2 - _AT_FOLD), "across"),
    ]


def _grids(piece: Piece, width: float, height: float, bleed: float) -> list[BlockGrid]:
    """In order of preference: upright, and with a gutter for the marks of pieces that bleed."""
    grids = []
    for turned in (False, True):
        w, h = (side + 2 * bleed for side in ((piece.height, piece.width) if turned else (piece.width, piece.height)))
        for gutter in piece.shape.gutters(bleed):
            columns, rows = (
                max(int((room + gutter + TOLERANCE) // (side + gutter)), 0) for room, side in ((width, w), (height, h))
            )
            grids.append(BlockGrid(columns, rows, turned, w, h, gutter))
    return grids


def best_grid(piece: Piece, width: float, height: float, bleed: float) -> BlockGrid:
    return max(_grids(piece, width, height, bleed), key=lambda grid: grid.capacity)


def best_frame(piece: Piece, settings: SheetSettings) -> tuple[Frame, BlockGrid]:
    folded = piece.has_back and settings.backs == "fold"
    choices = [(f, best_grid(piece, f.area.width, f.area.height, settings.bleed)) for f in frames(settings, folded)]
    return max(choices, key=lambda choice: (choice[1].capacity, not choice[1].turned))


def pack(pieces: list[Piece], settings: SheetSettings) -> list[Page]:
    """The fronts of pieces of one stock. Components share a sheet only if that saves paper."""
    apart = [sheet for _, run in groupby(pieces, lambda p: p.component) for sheet in _pack(list(run), settings)]
    mixed = len({piece.component for piece in pieces}) > 1
    together = [_pack(pieces, settings, squeeze) for squeeze in (False, True) if mixed]
    return [_page(sheet, settings) for sheet in min([apart, *together], key=len)]


def _pack(pieces: list[Piece], settings: SheetSettings, squeeze: bool = False) -> list[_Filling]:
    """With `squeeze`, a part-filled block lies whichever way leaves the most room below it."""
    kinds: dict[tuple[float, float, bool, bool], list[Piece]] = {}
    for p in pieces:
        kinds.setdefault((p.width, p.height, p.shape.fills_box, p.has_back and settings.backs == "fold"), []).append(p)
    sheets: list[_Filling] = []
    for (*_, folded), alike in sorted(kinds.items(), key=lambda kind: -kind[0][0] * kind[0][1]):
        frame, grid = best_frame(alike[0], settings)
        gaps = [
            (sheet, best_grid(alike[0], sheet.frame.area.width, sheet.frame.area.height - sheet.used, settings.bleed))
            for sheet in sheets[-60:]
            if bool(sheet.frame.fold) == folded
        ]
        gaps.sort(key=lambda gap: -gap[1].capacity)
        fresh = math.ceil(max(len(alike) - sum(gap.capacity for _, gap in gaps), 0) / grid.capacity)
        own, rest = alike[: fresh * grid.capacity], alike[fresh * grid.capacity :]
        sheets += [_Filling(frame, [(grid, own[i : i + grid.capacity])]) for i in range(0, len(own), grid.capacity)]
        if squeeze and own:
            last = sheets[-1].blocks[0][1]
            ways = [g for g in _grids(last[0], *frame.area[2:], settings.bleed) if g.capacity >= len(last)]
            sheets[-1].blocks = [(min(ways, key=lambda way: way.extent(len(last))[1]), last)]
        for sheet, gap in gaps:
            if rest:
                sheet.blocks.append((gap, rest[: gap.capacity]))
                rest = rest[gap.capacity :]
    return sheets


def _page(sheet: _Filling, settings: SheetSettings) -> Page:
    area, fold = sheet.frame
    paper_width, paper_height = settings.size
    first = sheet.blocks[0][0]
    height = max(sheet.used - _BETWEEN_BLOCKS, first.extent(first.capacity)[1])
    y = (
        area.bottom - (sheet.used - _BETWEEN_BLOCKS)
        if fold == "across"
        else min((paper_height - height) / 2, area.bottom - height)
    )
    page = Page(sheet.blocks[0][1][0].stock, fold=fold)
    for grid, pieces in sheet.blocks:
        width = grid.extent(grid.capacity)[0]
        x = (
            area.right - grid.extent(len(pieces))[0]
            if fold == "down"
            else min((paper_width - width) / 2, area.right - width)
        )
        block = []
        for index, piece in enumerate(pieces):
            row, column = divmod(index, grid.columns)
            cell = Box(
                x + column * (grid.width + grid.gutter), y + row * (grid.height + grid.gutter), grid.width, grid.height
            )
            block.append(Placement(piece, "front", cell.grown(-settings.bleed), 90 if grid.turned else 0))
        page.blocks.append(block)
        y += grid.extent(len(pieces))[1] + _BETWEEN_BLOCKS
    return page
