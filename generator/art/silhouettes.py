"""The outline of a drawing, as the shape of a piece."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import polygonize

from generator.art.stencils import leaves_of
from generator.core import limits
from generator.core.geometry import IDENTITY, Matrix, Outline, Point, bounds, moved, then, winding
from generator.core.offsets import outline_of, polygons_of, runs_of
from generator.core.problems import BadValue
from generator.core.scene import Group, Item, Path, Scene

_SIDE = 200.0
"""Each drawing is read at this size, whatever its own. The lengths below are in its units."""
_HAIR = 0.02
_GAP = 2.0
"""A line whose ends are nearer than this was meant to be closed."""
_SPECK = 0.001
"""Of the whole area. A smaller part or hole is a slip of the pen."""
_MARGINS_TRIED, _NECK = (4, 6, 8, 10, 15, 20, 25), 2
"""In percent."""
_SIMPLIFY = "Simplify it in your drawing program, and keep only the outline."


def silhouette(art: Scene, margin: float = 0.0) -> Outline:
    """The edge of all that its shapes cover, to the middle of their strokes. Text and bitmaps don't count.

    With a `margin`, a share of the drawing's longer side, it is one line that far around them, with no holes.
    """
    scale = _SIDE / _longer_side(art)
    _limit_work(art, moved(0, 0, scale))
    tracer = _Tracer()
    areas = tracer.areas(art.items, moved(0, 0, scale))
    areas += _cells(shapely.union_all(tracer.lines, grid_size=_HAIR))
    if len(areas) > 1 and areas[0].area > 0.999 * art.width * art.height * scale**2:
        del areas[0]  # The page's background.
    # Shapes that were drawn edge to edge may miss each other by a hair.
    whole: BaseGeometry = shapely.union_all(areas).buffer(_HAIR, join_style="mitre").buffer(-_HAIR, join_style="mitre")
    drawn = shapely.union_all([whole, *tracer.lines])
    if margin and not drawn.is_empty:
        whole = _around(drawn, margin)
    elif shapely.union_all(tracer.lines).difference(whole.buffer(_GAP)).length > whole.length / 10:
        raise BadValue(
            "has a line that isn't closed.", _with_margin("Join its ends, or give it a fill.", drawn), "bad-shape"
        )
    parts = [part for part in polygons_of(whole) if part.area > _SPECK * whole.area]
    if not parts:
        hint = "Draw a closed path, with a fill or a stroke. Turn text into paths, and trace a bitmap."
        raise BadValue("has no outline.", hint, "bad-shape")
    if len(parts) > 1:
        hint = _with_margin("Join them, or save each in a file of its own.", drawn)
        raise BadValue(f"has {len(parts)} separate outlines, and a piece has one.", hint, "bad-shape")
    holes = [ring for ring in parts[0].interiors if shapely.Polygon(ring).area > _SPECK * whole.area]
    outline = outline_of(shapely.Polygon(parts[0].exterior, holes).simplify(_HAIR / 4))
    if len(outline.segments) > limits.OUTLINE_POINTS:
        raise BadValue(f"has an outline of more than {limits.OUTLINE_POINTS:,} points.", _SIMPLIFY, "limit")
    return outline


def _around(drawn: BaseGeometry, margin: float) -> BaseGeometry:
    """Its inner corners are rounded too, so that scissors can follow."""
    left, top, right, bottom = drawn.bounds
    reach = margin * max(right - left, bottom - top)
    # Growing a line of many points far is slow, and the margin hides its detail.
    grown = shapely.union_all(shapely.buffer(shapely.get_parts(drawn.simplify(reach / 200)), 1.5 * reach))
    return shapely.union_all([shapely.Polygon(part.exterior) for part in polygons_of(grown.buffer(-0.5 * reach))])


def _with_margin(hint: str, drawn: BaseGeometry) -> str:
    """Names the least margin that makes one piece, with no neck so thin that it would tear."""
    for percent in _MARGINS_TRIED:
        if len(polygons_of(_around(drawn, (percent - _NECK) / 100))) == 1:
            return f"{hint} Or cut round it all: give the component 'margin: {percent}%'."
    return hint


def _longer_side(art: Scene) -> float:
    """Of what is drawn, so that a small shape on a large page keeps its detail."""
    page = max(art.width, art.height)
    leaves = leaves_of(art.items, IDENTITY)
    boxes = [leaf.outline.box.through(matrix) for leaf, matrix in leaves if isinstance(leaf, Path)]
    if not boxes:
        return page
    drawn = bounds(corner for box in boxes for corner in box.corners())
    return min(max(drawn.width, drawn.height, page / 1000), page)


class _Tracer:
    def __init__(self) -> None:
        self.lines: list[BaseGeometry] = []
        """Those that enclose nothing by themselves. Together, they may."""

    def areas(self, items: Iterable[Item], matrix: Matrix) -> list[BaseGeometry]:
        found: list[BaseGeometry] = []
        for item in items:
            if isinstance(item, Path):
                found.append(self._of_path(item, matrix))
            elif isinstance(item, Group) and item.opacity > 0:
                inner = then(item.matrix, matrix)
                areas = self.areas(item.items, inner)
                if item.clip:
                    clip = _filled(_runs(item.clip, inner), item.clip_even_odd)
                    areas = [area.intersection(clip) for area in areas]
                found += areas
        return [area for area in found if area.area > 0]

    def _of_path(self, path: Path, matrix: Matrix) -> BaseGeometry:
        runs = _runs(path.outline, matrix)
        if path.fill and (area := _filled(runs, path.even_odd)).area > 0:
            return area
        if not path.stroke:
            return shapely.Polygon()
        closed = []
        for run in runs:
            line = shapely.LineString(run)
            if shapely.Point(run[0]).distance(shapely.Point(run[-1])) < min(_GAP, line.length / 10):
                closed.append(run)
            else:
                self.lines.append(line)
        return _filled(closed, even_odd=True)


def _runs(outline: Outline, matrix: Matrix) -> list[list[Point]]:
    return [run for run in runs_of(outline.through(matrix)) if len(run) > 1]


def _cells(lines: BaseGeometry) -> list[shapely.Polygon]:
    return list(polygonize(lines))


def _filled(runs: list[list[Point]], even_odd: bool) -> BaseGeometry:
    """Of the cells into which the lines part the page, those that SVG's rule fills."""
    rings = [[*run, run[0]] for run in runs]
    edges = shapely.union_all([shapely.LineString(ring) for ring in rings])
    filled = []
    for cell in _cells(edges):
        inside = cell.representative_point()
        turns = winding(rings, inside.x, inside.y)
        if turns % 2 if even_odd else turns:
            filled.append(cell)
    return shapely.union_all(filled)


def _outlines(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Outline, Matrix]]:
    for item in items:
        if isinstance(item, Path):
            yield item.outline, matrix
        elif isinstance(item, Group):
            inner = then(item.matrix, matrix)
            if item.clip:
                yield item.clip, inner
            yield from _outlines(item.items, inner)


def _limit_work(art: Scene, matrix: Matrix) -> None:
    """It grows with the points, and with the crossings of lines, so both are counted before any is worked on."""
    too_much = BadValue("is too intricate to cut along.", _SIMPLIFY, "limit")
    steps: list[tuple[Point, Point]] = []
    parts = 0
    for outline, placing in _outlines(art.items, matrix):
        if len(outline.segments) > limits.TRACED_POINTS:
            raise too_much
        for run in _runs(outline, placing):
            steps += [(start, end) for start, end in pairwise([*run, run[0]]) if start != end]
            parts += 1
        if len(steps) > limits.TRACED_POINTS or parts > limits.TRACED_CROSSINGS:
            raise too_much
    drawn = [shapely.LineString(step) for step in dict.fromkeys(steps)]
    tree, crossings = shapely.STRtree(drawn), 0
    for step in drawn:
        # Each meets itself and its two neighbours, and each crossing is met from both of its lines.
        crossings += max(len(tree.query(step, predicate="intersects")) - 3, 0)
        if crossings > 2 * limits.TRACED_CROSSINGS:
            raise too_much
