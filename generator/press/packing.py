"""Pieces onto sheets, in blocks of one size whose cuts are straight and shared."""

import math
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from generator.core.geometry import Box
from generator.press.cutters import machine_areas
from generator.press.grids import MACHINE_GUTTER, Grid, Size, best_grid, grids
from generator.press.model import FOOTER_ROOM, MARK_REACH, Page, Piece, Placement, SheetSettings

_BETWEEN_BLOCKS = 2 * MARK_REACH + 1
_AT_FOLD = MARK_REACH + 0.5
_SHEETS_SEARCHED = 60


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


@dataclass
class _OpenSheet:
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
        apart += _fill_sheets(list(of_component), settings)
    ways = [apart]
    if len({piece.component for piece in pieces}) > 1:
        ways += [_fill_sheets(pieces, settings), _fill_sheets(pieces, settings, squeeze=True)]
    return [_page(sheet, settings) for sheet in min(ways, key=len)]


def _alike_by_size(pieces: list[Piece], settings: SheetSettings) -> list[list[Piece]]:
    """Those that can share a block, the largest first. Outlines and folds needn't match: each has its own lines."""
    groups: dict[tuple[float, float, str, float, bool], list[Piece]] = {}
    for piece in pieces:
        kind = piece.width, piece.height, piece.shape.name, piece.shape.radius, is_folded(piece, settings)
        groups.setdefault(kind, []).append(piece)
    return sorted(groups.values(), key=lambda group: -group[0].width * group[0].height)


def _fill_sheets(pieces: list[Piece], settings: SheetSettings, squeeze: bool = False) -> list[_OpenSheet]:
    """With `squeeze`, a part-filled block lies whichever way leaves the most room below it."""
    sheets: list[_OpenSheet] = []
    for alike in _alike_by_size(pieces, settings):
        frame, grid = best_frame(alike[0], settings)
        gaps = _gaps(sheets, alike[0], settings)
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
