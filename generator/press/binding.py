"""Documents whose pages share sheets: loose leaves to cut apart, or a booklet to fold and staple."""

import math
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from generator.core.geometry import Box, lines
from generator.core.lengths import TOLERANCE
from generator.core.scene import Item, Path, Stroke
from generator.press.model import MARGIN, MARK_GAP, MARK_REACH, Bound, Page, Piece, Placement, Sheet, SheetSettings

LOOSE, NESTED, POUCHED = "loose", "nested", "pouched"
"""Pouched leaves are printed on one side, and folded with it out. They are stapled through their open edges."""
_AROUND_HALF = 8.0
_ABOUT_HALF = 0.6
_UNTRIMMED = 1.5
"""So narrow a strip of paper isn't worth a cut."""
_CUT, _FOLD = Stroke("#000000", 0.15), Stroke("#8c8c8c", 0.15, (0.8, 0.8))
_Side = tuple[int, ...]
"""The pages on one side of a leaf, from left to right, counted from 0."""


class _Grid(Struct, frozen=True):
    """How leaves lie on a sheet. `width` and `height` are of one, as it lies."""

    scale: float
    columns: int
    rows: int
    turned: bool
    width: float
    height: float


def half_sheet(settings: SheetSettings) -> tuple[float, float]:
    """The room for a page of a booklet that needs no trimming."""
    width, height = settings.size
    return height / 2 - 2 * _AROUND_HALF, width - 2 * _AROUND_HALF


def blank_edge(width: float, height: float) -> float:
    """Words keep this far inside a page that has a size of its own, which may therefore reach the paper's edge."""
    return 7.0 if min(width, height) >= 100 else 4.0


def bound_scale(piece: Piece, settings: SheetSettings) -> float:
    """1, unless the paper is too small."""
    return _grid(piece, settings).scale


def wastes_half(piece: Piece, settings: SheetSettings) -> bool:
    """Its pages are about half a sheet, and just too large for two to share one."""
    if piece.binding is None or piece.binding.is_booklet or piece.pages < 2:
        return False
    grid, (width, height) = _grid(piece, settings), settings.size
    return grid.columns * grid.rows == 1 and piece.width * piece.height < _ABOUT_HALF * width * height


def _grid(piece: Piece, settings: SheetSettings) -> _Grid:
    assert piece.binding
    if not piece.binding.has_own_size:
        across, down = half_sheet(settings)
        return _Grid(min(across / piece.width, down / piece.height), 1, 1, True, *settings.size)
    edge, grids = blank_edge(piece.width, piece.height), []
    upright = piece.width * (2 if piece.binding.is_booklet else 1), piece.height
    for turned in (False, True):
        leaf = upright[::-1] if turned else upright
        sides = list(zip(leaf, settings.size, strict=True))
        scale = min(1, *(min(paper / side, (paper - 2 * MARGIN) / max(side - 2 * edge, 1)) for side, paper in sides))
        spare = 2 * max(MARGIN - edge * scale, 0)
        columns, rows = (max(int((paper - spare + TOLERANCE) // (side * scale)), 1) for side, paper in sides)
        grids.append(_Grid(scale, columns, rows, turned, leaf[0] * scale, leaf[1] * scale))
    return max(grids, key=lambda grid: (round(grid.scale, 6), grid.columns * grid.rows))


def _method(piece: Piece, settings: SheetSettings) -> str:
    assert piece.binding
    if not piece.binding.is_booklet:
        return LOOSE
    return NESTED if settings.backs in ("duplex", "manual") else POUCHED


def _leaves(count: int, method: str, two_sided: bool) -> list[tuple[_Side, _Side]]:
    """Each leaf's front, and what lies behind each of those pages. Pages past the last are blank."""
    if method == NESTED:
        last = 4 * math.ceil(count / 4) - 1
        return [((last - page, page), (last - page - 1, page + 1)) for page in range(0, last // 2, 2)]
    if method == POUCHED:
        return [((page, page + 1), ()) for page in range(0, count, 2)]
    if two_sided:
        return [((page,), (page + 1,)) for page in range(0, count, 2)]
    return [((page,), ()) for page in range(count)]


def bound_sheets(piece: Piece, settings: SheetSettings, two_sided: bool) -> list[Sheet]:
    grid, method = _grid(piece, settings), _method(piece, settings)
    paper_width, paper_height = settings.size
    left, top = (paper_width - grid.columns * grid.width) / 2, (paper_height - grid.rows * grid.height) / 2
    cells = [
        Box(left + column * grid.width, top + row * grid.height, grid.width, grid.height)
        for row, column in product(range(grid.rows), range(grid.columns))
    ]
    if grid.turned:
        cells.sort(key=lambda cell: (-cell.x, cell.y))
    leaves, sheets = _leaves(piece.pages, method, two_sided), []
    for start in range(0, len(leaves), len(cells)):
        fronts, backs = [], []
        here = list(zip(leaves[start:], cells, strict=False))
        for (front, back), cell in here:
            placed = _side(piece, front, cell, grid)
            fronts += placed
            for placement, page in zip(placed, back, strict=False):
                behind = placement.mirrored(settings, settings.flip == "long", settings.offset)
                backs.append(replace(behind, face="front", leaf=page))
        bound = Bound(method, tuple(cell for _, cell in here), grid.turned)
        fronts, backs = ([each for each in side if each.leaf < piece.pages] for side in (fronts, backs))
        reverse = Page(piece.stock, [backs], is_back=True, bound=bound) if backs else None
        sheets.append(Sheet(Page(piece.stock, [fronts], bound=bound), reverse))
    return sheets


def _side(piece: Piece, pages: _Side, cell: Box, grid: _Grid) -> list[Placement]:
    """A leaf is turned clockwise, which brings its left page to the top."""
    assert piece.binding
    width, height = piece.width * grid.scale, piece.height * grid.scale
    if grid.turned:
        width, height = height, width
    placements = []
    for index, page in enumerate(pages):
        along = (index + 0.5) / len(pages)
        if piece.binding.opens_from_the_left:
            along = 1 - along
        across, down = (0.5, along) if grid.turned else (along, 0.5)
        box = Box(cell.x + cell.width * across - width / 2, cell.y + cell.height * down - height / 2, width, height)
        placements.append(Placement(piece, "front", box, 90 if grid.turned else 0, page))
    return placements


def cuts_of(bound: Bound, settings: SheetSettings) -> tuple[list[float], list[float]]:
    """Where a sheet is cut, across and down."""
    xs = {round(x, 3) for leaf in bound.leaves for x in (leaf.x, leaf.right)}
    ys = {round(y, 3) for leaf in bound.leaves for y in (leaf.y, leaf.bottom)}
    width, height = settings.size
    return _inside(xs, width), _inside(ys, height)


def _inside(places: set[float], length: float) -> list[float]:
    return sorted(place for place in places if _UNTRIMMED < place < length - _UNTRIMMED)


def binding_marks(page: Page, settings: SheetSettings) -> list[Item]:
    """On fronts alone. Leaves may fill the paper, and leave no room for ticks: then the cuts themselves are drawn."""
    if page.bound is None or page.is_back or settings.marks == "none":
        return []
    (xs, ys), leaves, (width, height) = cuts_of(page.bound, settings), page.bound.leaves, settings.size
    left, top = min(leaf.x for leaf in leaves), min(leaf.y for leaf in leaves)
    right, bottom = max(leaf.right for leaf in leaves), max(leaf.bottom for leaf in leaves)
    ticks = [(x, y + way * MARK_GAP, x, y + way * MARK_REACH) for x in xs for y, way in ((top, -1), (bottom, 1))]
    ticks += [(x + way * MARK_GAP, y, x + way * MARK_REACH, y) for y in ys for x, way in ((left, -1), (right, 1))]
    has_room = min(left, top, width - right, height - bottom) > MARGIN
    items: list[Item] = []
    if ticks and has_room and settings.marks != "lines":
        items.append(Path(lines(ticks), None, _CUT))
    if ticks and (settings.marks != "corners" or not has_room):
        whole = [(x, top, x, bottom) for x in xs] + [(left, y, right, y) for y in ys]
        items.append(Path(lines(whole), None, replace(_FOLD, dash=(), width=0.1)))
    if page.bound.method != LOOSE:
        items.append(Path(lines(_fold_of(leaf, page.bound.turned) for leaf in leaves), None, _FOLD))
    return items


def _fold_of(leaf: Box, turned: bool) -> tuple[float, float, float, float]:
    x, y = leaf.x + leaf.width / 2, leaf.y + leaf.height / 2
    return (leaf.x, y, leaf.right, y) if turned else (x, leaf.y, x, leaf.bottom)
