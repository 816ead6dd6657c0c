"""Pieces onto sheets, in blocks of one size whose cuts are straight and shared."""

import math
from itertools import groupby

from generator.core.lengths import TOLERANCE
from generator.press.cutters import machine_areas
from generator.press.grids import MACHINE_GUTTER, Grid, best_grid, grids
from generator.press.model import FOOTER_ROOM, MARK_REACH, Page, Piece, SheetSettings
from generator.press.shelves import Block, Frame, Gap, OpenSheet

_AT_FOLD = MARK_REACH + 0.5
_SHEETS_SEARCHED = 60
_GAPS_ON_A_MACHINE = 2
"""Its sheets leave many small gaps. To use them all would put a few pieces of a set on each of a dozen sheets."""
_SIZES_GATHERED = 40
_SHEETS_EMPTIED = 4
_GAPS_MOVED_INTO = 3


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
    groups = _alike_by_size(pieces, settings)
    if len({piece.component for piece in pieces}) > 1:
        shared = [_gathered(groups, settings, squeeze) for squeeze in (False, True)]
        ways.append(min(shared, key=_cost))
    fewest = min(ways, key=len)
    if len(groups) > 1:
        fewest = _without_spare_sheets(fewest, settings)
    return [sheet.page(settings) for sheet in fewest]


def _gathered(groups: list[list[Piece]], settings: SheetSettings, squeeze: bool) -> list[OpenSheet]:
    """Every gap is used. Then each size in turn is brought together again, wherever that takes no more paper."""
    best = _fill_sheets(groups, settings, squeeze)
    kept: frozenset[int] = frozenset()
    for index in range(min(len(groups), _SIZES_GATHERED)):
        other = _fill_sheets(groups, settings, squeeze, kept | {index})
        if _cost(other) <= _cost(best):
            best, kept = other, kept | {index}
    return best


def _cost(sheets: list[OpenSheet]) -> tuple[int, int]:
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
) -> list[OpenSheet]:
    """With `squeeze`, a part-filled block lies whichever way leaves the most room below it.

    The groups whose indexes are `kept` use one gap at most, and so lie on no more sheets than they would alone.
    """
    sheets: list[OpenSheet] = []
    gaps_below: list[Gap] = []
    for index, alike in enumerate(groups):
        frame, grid = best_frame(alike[0], settings)
        gaps = _grids_below(sheets, gaps_below, alike[0], settings)
        if index in kept:
            gaps = gaps[:1]
        elif settings.cutter:
            gaps = gaps[:_GAPS_ON_A_MACHINE]
        beyond_gaps = max(len(alike) - sum(gap.capacity for _, gap in gaps), 0)
        on_new_sheets = math.ceil(beyond_gaps / grid.capacity) * grid.capacity
        blocks = [Block(grid, alike[start : start + grid.capacity]) for start in range(0, on_new_sheets, grid.capacity)]
        if squeeze and blocks:
            blocks[-1] = _lowest_block(blocks[-1].pieces, frame, settings)
        for block in blocks:
            sheets.append(OpenSheet.of(frame, block))
            gaps_below.append(sheets[-1].gap_below)
        rest = alike[on_new_sheets:]
        for at, gap in gaps:
            if rest:
                sheets[at] = sheets[at].with_block(Block(gap, rest[: gap.capacity]), gaps_below[at])
                gaps_below[at] = sheets[at].gap_below
                rest = rest[gap.capacity :]
    return sheets


def _hosts(sheets: list[OpenSheet], piece: Piece, settings: SheetSettings) -> list[int]:
    """The indexes of the latest sheets that could take such a piece."""
    latest = range(len(sheets))[-_SHEETS_SEARCHED:]
    return [at for at in latest if bool(sheets[at].frame.fold) == is_folded(piece, settings)]


def _may_fit(piece: Piece, gap: Gap) -> bool:
    """Most gaps are too narrow, which is far quicker to tell than how many pieces they hold."""
    return min(gap.room) + TOLERANCE >= min(piece.width, piece.height)


def _grids_below(
    sheets: list[OpenSheet], gaps_below: list[Gap], piece: Piece, settings: SheetSettings
) -> list[tuple[int, Grid]]:
    """By sheet, the room for such pieces below what it holds, the largest first."""
    hosts = [at for at in _hosts(sheets, piece, settings) if _may_fit(piece, gaps_below[at])]
    found = [(at, best_grid(piece, gaps_below[at].room, settings)) for at in hosts]
    return sorted(found, key=lambda gap: -gap[1].capacity)


def _lowest_block(pieces: list[Piece], frame: Frame, settings: SheetSettings) -> Block:
    ways = grids(pieces[0], frame.room, settings)
    blocks = [Block(grid, pieces) for grid in ways if grid.capacity >= len(pieces)]
    return min(blocks, key=lambda block: block.size.height)


def _without_spare_sheets(sheets: list[OpenSheet], settings: SheetSettings) -> list[OpenSheet]:
    """A sheet is saved if all that it holds fits beside the blocks of the others. The emptiest are tried."""
    while True:
        emptiest = sorted(range(len(sheets)), key=lambda at: _area_used(sheets[at]))[:_SHEETS_EMPTIED]
        for at in emptiest:
            others = sheets[:at] + sheets[at + 1 :]
            if all(_move_in(block.pieces, others, settings) for block in sheets[at].blocks):
                sheets = others
                break
        else:
            return sheets


def _area_used(sheet: OpenSheet) -> float:
    return sum(piece.width * piece.height for block in sheet.blocks for piece in block.pieces)


def _move_in(pieces: list[Piece], sheets: list[OpenSheet], settings: SheetSettings) -> bool:
    """Adds them to `sheets`, in as few gaps as can be, and says whether they all fitted."""
    for _ in range(_GAPS_MOVED_INTO):
        choices = []
        for at in _hosts(sheets, pieces[0], settings):
            parted = sheets[at].with_short_row_apart()
            for host in (sheets[at], parted) if parted else (sheets[at],):
                gaps = [gap for gap in host.gaps() if _may_fit(pieces[0], gap)]
                choices += [(best_grid(pieces[0], gap.room, settings), gap, host, at) for gap in gaps]
        choices = [choice for choice in choices if choice[0].capacity]
        if not choices:
            return False
        grid, gap, host, at = max(choices, key=lambda choice: min(choice[0].capacity, len(pieces)))
        sheets[at] = host.with_block(Block(grid, pieces[: grid.capacity]), gap)
        pieces = pieces[grid.capacity :]
        if not pieces:
            return True
    return False
