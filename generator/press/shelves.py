"""Blocks on one sheet. They lie on shelves across it, so that straight cuts can always take them apart."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from generator.core.geometry import Box
from generator.press.grids import BlockGrid, Grid, Size
from generator.press.model import MARK_REACH, Page, Piece, Placement, SheetSettings

_BETWEEN_BLOCKS = 2 * MARK_REACH + 1


class Frame(NamedTuple):
    """The room for fronts, once the footer and any fold have had theirs."""

    area: Box
    fold: str = ""

    @property
    def room(self) -> Size:
        return Size(self.area.width, self.area.height)


class Block(NamedTuple):
    grid: Grid
    pieces: list[Piece]

    @property
    def size(self) -> Size:
        return self.grid.extent(len(self.pieces))


Stack = tuple[Block, ...]
"""One under another."""
Shelf = tuple[Stack, ...]
"""Side by side."""


class Gap(Struct, frozen=True):
    """At the foot of a stack. An index that is one past the last starts a new shelf, or a new stack."""

    room: Size
    shelf: int
    stack: int


class OpenSheet(Struct, frozen=True):
    frame: Frame
    shelves: tuple[Shelf, ...]

    @classmethod
    def of(cls, frame: Frame, block: Block) -> "OpenSheet":
        return cls(frame, (_alone(block),))

    @property
    def blocks(self) -> list[Block]:
        return [block for shelf in self.shelves for stack in shelf for block in stack]

    @property
    def height(self) -> float:
        return _in_line([_shelf_size(shelf).height for shelf in self.shelves])

    @property
    def gap_below(self) -> Gap:
        area = self.frame.area
        return Gap(Size(area.width, area.height - self.height - _BETWEEN_BLOCKS), len(self.shelves), 0)

    def gaps(self) -> Iterator[Gap]:
        yield self.gap_below
        for at, shelf in enumerate(self.shelves):
            width, height = _shelf_size(shelf)
            yield Gap(Size(self.frame.area.width - width - _BETWEEN_BLOCKS, height), at, len(shelf))
            for index, size in enumerate(map(_stack_size, shelf)):
                yield Gap(Size(size.width, height - size.height - _BETWEEN_BLOCKS), at, index)

    def with_block(self, block: Block, gap: Gap) -> "OpenSheet":
        shelves = [*self.shelves, ()]
        stacks = [*shelves[gap.shelf], ()]
        stacks[gap.stack] += (block,)
        shelves[gap.shelf] = tuple(stack for stack in stacks if stack)
        return OpenSheet(self.frame, tuple(shelf for shelf in shelves if shelf))

    def with_short_row_apart(self) -> "OpenSheet | None":
        """A block's cuts cross its empty cells. On a shelf of its own, its last row leaves that room free."""
        for at, shelf in enumerate(self.shelves):
            grid, pieces = block = shelf[0][0]
            if shelf != _alone(block) or not isinstance(grid, BlockGrid):
                continue
            in_full_rows = len(pieces) - len(pieces) % grid.columns
            if 0 < in_full_rows < len(pieces) and self.gap_below.room.height >= 0:
                parts = _alone(Block(grid, pieces[:in_full_rows])), _alone(Block(grid, pieces[in_full_rows:]))
                return OpenSheet(self.frame, (*self.shelves[:at], *parts, *self.shelves[at + 1 :]))
        return None

    def page(self, settings: SheetSettings) -> Page:
        """Blocks lie against the fold if there is one, and else where a full block would be centred."""
        area, fold = self.frame
        grid, pieces = self.blocks[0]
        if fold == "across":
            y = area.bottom - self.height
        else:
            y = _centred(max(self.height, grid.extent(grid.capacity).height), settings.size[1], area.bottom)
        page = Page(pieces[0].stock, fold=fold, by_machine=bool(settings.cutter))
        for shelf in self.shelves:
            page.blocks += _placed_shelf(shelf, self._left_of(shelf, settings), y)
            y += _shelf_size(shelf).height + _BETWEEN_BLOCKS
        return page

    def _left_of(self, shelf: Shelf, settings: SheetSettings) -> float:
        area, fold = self.frame
        width, grid = _shelf_size(shelf).width, shelf[0][0].grid
        if fold == "down":
            return area.right - width
        return _centred(max(width, grid.extent(grid.capacity).width), settings.size[0], area.right)


def _alone(block: Block) -> Shelf:
    return ((block,),)


def _in_line(lengths: list[float]) -> float:
    return sum(lengths) + _BETWEEN_BLOCKS * (len(lengths) - 1)


def _stack_size(stack: Stack) -> Size:
    sizes = [block.size for block in stack]
    return Size(max(size.width for size in sizes), _in_line([size.height for size in sizes]))


def _shelf_size(shelf: Shelf) -> Size:
    sizes = [_stack_size(stack) for stack in shelf]
    return Size(_in_line([size.width for size in sizes]), max(size.height for size in sizes))


def _centred(length: float, paper: float, end: float) -> float:
    """Where it starts: in the middle of the paper, unless it would then pass `end`."""
    return min((paper - length) / 2, end - length)


def _placed_shelf(shelf: Shelf, x: float, top: float) -> Iterator[list[Placement]]:
    for stack in shelf:
        y = top
        for block in stack:
            yield _placements(block, x, y)
            y += block.size.height + _BETWEEN_BLOCKS
        x += _stack_size(stack).width + _BETWEEN_BLOCKS


def _placements(block: Block, x: float, y: float) -> list[Placement]:
    grid, placements = block.grid, []
    for index, piece in enumerate(block.pieces):
        cell = grid.cell(index, x, y)
        width, height = (piece.height, piece.width) if grid.turned else (piece.width, piece.height)
        trim = Box(cell.x + (cell.width - width) / 2, cell.y + (cell.height - height) / 2, width, height)
        placements.append(Placement(piece, "front", trim, 90 if grid.turned else 0))
    return placements
