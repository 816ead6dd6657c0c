"""Pieces onto sheets, in blocks of one size whose cuts are straight and shared."""

import math
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from generator.core.geometry import Box
from generator.press.cutters import machine_areas
from generator.press.grids import MACHINE_GUTTER, Grid, Size, best_grid, grids
from generator.press.model import FOOTER_ROOM, MARK_REACH, Page, Piece, Placement, SheetSettings

_BETWEEN_BLOCKS = 2 * MARK_REACH + 1
_AT_FOLD = MARK_REACH + 0.5
_SHEETS_SEARCHED = 60
_GAPS_ON_A_MACHINE = 2
"""Its sheets leave many small gaps. To use them all would put a few pieces of a set on each of a dozen sheets."""
_SIZES_GATHERED = 40


class Frame(NamedTuple):
    """The room for fronts, once the footer and any fold have had theirs."""

    area: Box
    fold: str = ""

    @property
    def room(self) -> Size:
        return Size(self.area.width, self.area.height)


class _Block(NamedTuple):
    grid: Grid
    pieces: list[Piece]

    @property
    def height(self) -> float:
        return self.grid.extent(len(self.pieces)).height


class _OpenSheet(Struct):
    frame: Frame
    blocks: list[_Block]

    @property
    def used(self) -> float:
        return sum(block.height + _BETWEEN_BLOCKS for block in self.blocks)


def frames(settings: SheetSettings, folded: bool) -> list[Frame]:
    """With the footer along the bottom, or up the side."""
    if settings.cutter:
        return _machine_frames(settings, folded)
    full = settings.printable
    low, narrow = full._replace(height=full.height - FOOTER_ROOM), full._replace(width=full.width - FOOTER_ROOM)
    if not folded:
        return [Frame(low), Frame(narrow)]
    return [
        Frame(low._replace(width=full.width / 2 - _AT_FOLD), "down"),
        Frame(narrow._replace(height=full.height / 2 - _AT_FOLD), "across"),
    ]


def _machine_frames(settings: SheetSettings, folded: bool) -> list[Frame]:
    areas = machine_areas(settings)
    if not folded:
        return [Frame(area) for area in areas]
    return [
        *(Frame(area._replace(width=(area.width - MACHINE_GUTTER) / 2), "down") for area in areas),
        *(Frame(area._replace(height=(area.height - MACHINE_GUTTER) / 2), "across") for area in areas),
    ]


def is_folded(piece: Piece, settings: SheetSettings) -> bool:
    return piece.has_back and settings.backs == "fold"


def best_frame(piece: Piece, settings: SheetSettings) -> tuple[Frame, Grid]:
    choices = []
    for frame in frames(settings, is_folded(piece, settings)):
        choices.append((frame, best_grid(piece, frame.room, settings)))
    return max(choices, key=lambda choice: (choice[1].capacity, not choice[1].turned))


def pack(pieces: list[Piece], settings: SheetSettings) -> list[Page]:
    """The fronts of pieces of one stock. Components share a sheet only if that saves paper."""
    apart = []
    for _, of_component in groupby(pieces, lambda piece: piece.component):
        apart += _fill_sheets(_alike_by_size(list(of_component), settings), settings)
    ways = [apart]
    if len({piece.component for piece in pieces}) > 1:
        groups = _alike_by_size(pieces, settings)
        shared = [_gathered(groups, settings, squeeze) for squeeze in (False, True)]
        ways.append(min(shared, key=_cost))
    return [_page(sheet, settings) for sheet in min(ways, key=len)]


def _gathered(groups: list[list[Piece]], settings: SheetSettings, squeeze: bool) -> list[_OpenSheet]:
    """Every gap is used. Then each size in turn is brought together again, wherever that takes no more paper."""
    best = _fill_sheets(groups, settings, squeeze)
    kept: frozenset[int] = frozenset()
    for index in range(min(len(groups), _SIZES_GATHERED)):
        other = _fill_sheets(groups, settings, squeeze, kept | {index})
        if _cost(other) <= _cost(best):
            best, kept = other, kept | {index}
    return best


def _cost(sheets: list[_OpenSheet]) -> tuple[int, int]:
    """The paper, and then how widely the components are spread over it."""
    spread = sum(len({piece.component for block in sheet.blocks for piece in block.pieces}) for sheet in sheets)
    return len(sheets), spread


def _alike_by_size(pieces: list[Piece], settings: SheetSettings) -> list[list[Piece]]:
    """Those that can share a block, the largest first. Outlines and folds needn't match: each has its own lines."""
    groups: dict[tuple[float, float, str, float, bool], list[Piece]] = {}
    for piece in pieces:
        kind = piece.width, piece.height, piece.shape.name, piece.shape.radius, is_folded(piece, settings)
        groups.setdefault(kind, []).append(piece)
    return sorted(groups.values(), key=lambda group: -group[0].width * group[0].height)


def _fill_sheets(
    groups: list[list[Piece]], settings: SheetSettings, squeeze: bool = False, kept: frozenset[int] = frozenset()
) -> list[_OpenSheet]:
    """With `squeeze`, a part-filled block lies whichever way leaves the most room below it.

    The groups whose indexes are `kept` use one gap at most, and so lie on no more sheets than they would alone.
    """
    sheets: list[_OpenSheet] = []
    for index, alike in enumerate(groups):
        frame, grid = best_frame(alike[0], settings)
        gaps = _gaps(sheets, alike[0], settings)
        if index in kept:
            gaps = gaps[:1]
        elif settings.cutter:
            gaps = gaps[:_GAPS_ON_A_MACHINE]
        beyond_gaps = max(len(alike) - sum(gap.capacity for _, gap in gaps), 0)
        new_sheets = math.ceil(beyond_gaps / grid.capacity)
        on_new_sheets = new_sheets * grid.capacity
        for start in range(0, on_new_sheets, grid.capacity):
            sheets.append(_OpenSheet(frame, [_Block(grid, alike[start : start + grid.capacity])]))
        rest = alike[on_new_sheets:]
        if squeeze and new_sheets:
            sheets[-1].blocks = [_lowest_block(sheets[-1].blocks[0].pieces, frame, settings)]
        for sheet, gap in gaps:
            if rest:
                sheet.blocks.append(_Block(gap, rest[: gap.capacity]))
                rest = rest[gap.capacity :]
    return sheets


def _gaps(sheets: list[_OpenSheet], piece: Piece, settings: SheetSettings) -> list[tuple[_OpenSheet, Grid]]:
    """The room for such pieces below what the latest sheets hold, the largest first."""
    gaps = []
    for sheet in sheets[-_SHEETS_SEARCHED:]:
        if bool(sheet.frame.fold) == is_folded(piece, settings):
            area = sheet.frame.area
            gaps.append((sheet, best_grid(piece, Size(area.width, area.height - sheet.used), settings)))
    return sorted(gaps, key=lambda gap: -gap[1].capacity)


def _lowest_block(pieces: list[Piece], frame: Frame, settings: SheetSettings) -> _Block:
    ways = grids(pieces[0], frame.room, settings)
    blocks = [_Block(grid, pieces) for grid in ways if grid.capacity >= len(pieces)]
    return min(blocks, key=lambda block: block.height)


def _page(sheet: _OpenSheet, settings: SheetSettings) -> Page:
    """Blocks lie against the fold if there is one, and else where a full block would be centred."""
    area, fold = sheet.frame
    paper_width, paper_height = settings.size
    first, filled = sheet.blocks[0], sheet.used - _BETWEEN_BLOCKS
    if fold == "across":
        y = area.bottom - filled
    else:
        y = _centred(max(filled, first.grid.extent(first.grid.capacity).height), paper_height, area.bottom)
    page = Page(first.pieces[0].stock, fold=fold, by_machine=bool(settings.cutter))
    for block in sheet.blocks:
        grid = block.grid
        if fold == "down":
            x = area.right - grid.extent(len(block.pieces)).width
        else:
            x = _centred(grid.extent(grid.capacity).width, paper_width, area.right)
        page.blocks.append(_placements(block, x, y))
        y += block.height + _BETWEEN_BLOCKS
    return page


def _centred(length: float, paper: float, end: float) -> float:
    """Where it starts: in the middle of the paper, unless it would then pass `end`."""
    return min((paper - length) / 2, end - length)


def _placements(block: _Block, x: float, y: float) -> list[Placement]:
    grid, placements = block.grid, []
    for index, piece in enumerate(block.pieces):
        cell = grid.cell(index, x, y)
        width, height = (piece.height, piece.width) if grid.turned else (piece.width, piece.height)
        trim = Box(cell.x + (cell.width - width) / 2, cell.y + (cell.height - height) / 2, width, height)
        placements.append(Placement(piece, "front", trim, 90 if grid.turned else 0))
    return placements
