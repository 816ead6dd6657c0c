"""Where a poster may be cut: between the spaces of its square grids, wherever those end up on the face."""

from bisect import bisect

from msgspec import Struct
from msgspec.structs import replace

from generator.core.geometry import IDENTITY, Matrix, Point, apply, then
from generator.core.lengths import TOLERANCE
from generator.core.scene import Group, Item
from generator.layout.face import Face

_FITS_ANY_PAPER = 170.0
"""A length that one sheet of a poster can always hold, with its flap."""


class GridMark(Group, frozen=True, kw_only=True):
    """Stands among a grid's items, so that it is moved, scaled and turned with them. It is never printed."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]


def may_be_a_poster(face: Face) -> bool:
    return max(face.width, face.height) > _FITS_ANY_PAPER


class Seams(Struct, frozen=True):
    x: tuple[float, ...] = ()
    y: tuple[float, ...] = ()


def take_seams(items: tuple[Item, ...]) -> tuple[tuple[Item, ...], Seams]:
    """The items without their marks, and the seams that the marks stood for."""
    grids: list[Seams] = []
    unmarked = _without_marks(items, IDENTITY, grids)
    return unmarked, Seams(_combined([grid.x for grid in grids]), _combined([grid.y for grid in grids]))


def _without_marks(items: tuple[Item, ...], matrix: Matrix, grids: list[Seams]) -> tuple[Item, ...]:
    kept: list[Item] = []
    for item in items:
        if isinstance(item, GridMark):
            grids.append(_on_the_face(item, matrix))
            continue
        if isinstance(item, Group) and not item.art:
            found_before = len(grids)
            inner = _without_marks(item.items, then(item.matrix, matrix), grids)
            if len(grids) > found_before:
                item = replace(item, items=inner)
        kept.append(item)
    return tuple(kept)


def _on_the_face(mark: GridMark, matrix: Matrix) -> Seams:
    """A grid at a slant has no gap that a straight cut could follow, and so no seams."""
    ends: list[tuple[Point, Point]] = [((x, mark.ys[0]), (x, mark.ys[-1])) for x in mark.xs]
    ends += [((mark.xs[0], y), (mark.xs[-1], y)) for y in mark.ys]
    xs, ys = [], []
    for start, end in ends:
        (x1, y1), (x2, y2) = apply(matrix, *start), apply(matrix, *end)
        if abs(x1 - x2) < TOLERANCE:
            xs.append(x1)
        elif abs(y1 - y2) < TOLERANCE:
            ys.append(y1)
    return Seams(tuple(sorted(xs)), tuple(sorted(ys)))


def _combined(grids: list[tuple[float, ...]]) -> tuple[float, ...]:
    """One grid's seam may run through another's spaces. It serves only where no better one is near enough."""
    grids = [grid for grid in dict.fromkeys(grids) if grid]
    seams = sorted({seam for grid in grids for seam in grid})
    clean = [seam for seam in seams if not any(_cuts_a_space(seam, grid) for grid in grids)]
    kept = set(clean)
    for seam in seams:
        after = bisect(clean, seam)
        if seam not in kept and (after in (0, len(clean)) or clean[after] - clean[after - 1] > _FITS_ANY_PAPER):
            kept.add(seam)
    return tuple(sorted(kept))


def _cuts_a_space(seam: float, grid: tuple[float, ...]) -> bool:
    after = bisect(grid, seam)
    return 0 < after < len(grid) and min(seam - grid[after - 1], grid[after] - seam) > TOLERANCE
