"""The area that an outline encloses: which points lie in it, and how much of a box."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property, lru_cache
from itertools import pairwise

from msgspec import Struct

from generator.core.geometry import Outline, Point
from generator.inspect.bounds import Bounds, BoundsTree, around, bounds_of, holds, meet
from generator.inspect.effort import Effort
from generator.inspect.interiors import interior_of

Edge = tuple[float, float, float, float]


class Reach(Enum):
    """How much of a box a region takes. `PART` is also the answer whenever the quick tests can't tell."""

    NONE = 0
    PART = 1
    WHOLE = 2


class Contour(Struct, frozen=True):
    """One stroke of the pen, with its curves as short lines."""

    points: list[Point]
    corners: set[int]
    """The points that don't lie inside a curve."""
    closed: bool


def contours(outline: Outline, scale: float) -> Iterator[Contour]:
    """`scale` is the millimetres in one of the outline's units. The lines keep within 0.03 mm of the curves."""
    points: list[Point] = []
    corners: set[int] = set()
    for op, c in outline.segments:
        if op in "MZ":
            if len(points) > 1:
                yield Contour(points, corners, op == "Z")
            points, corners = [(c[0], c[1])] if op == "M" else points[:1], {0}
            continue
        if op == "C" and points:
            points += _within_curve(points[-1], c, scale)
        corners.add(len(points))
        points.append((c[-2], c[-1]))
    if len(points) > 1:
        yield Contour(points, corners, closed=False)


def _within_curve(start: Point, curve: tuple[float, ...], scale: float) -> Iterator[Point]:
    x0, y0 = start
    x1, y1, x2, y2, x3, y3 = curve
    bend = max(math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2), math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3))
    steps = int(min(5 * math.sqrt(bend * scale), 200)) + 2
    for step in range(1, steps):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def passes_through(edge: Edge, bounds: Bounds, within: float = 0.0) -> bool:
    """Whether the endless line along an edge comes `within` this distance of a box."""
    x1, y1, x2, y2 = edge
    left, top, right, bottom = bounds
    dx, dy = x2 - x1, y2 - y1
    to_middle = abs(((left + right) / 2 - x1) * dy - ((top + bottom) / 2 - y1) * dx)
    return to_middle <= ((right - left) * abs(dy) + (bottom - top) * abs(dx)) / 2 + within * math.hypot(dx, dy)


class Region:
    def reach(self, bounds: Bounds, effort: Effort) -> Reach:
        raise NotImplementedError

    def has(self, points: Sequence[Point], effort: Effort) -> list[bool]:
        """For each of some points that lie close together, whether it is in the region."""
        raise NotImplementedError


class _Rectangle(Region):
    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds

    def reach(self, bounds: Bounds, effort: Effort) -> Reach:
        if holds(self.bounds, bounds):
            return Reach.WHOLE
        return Reach.PART if meet(self.bounds, bounds) else Reach.NONE

    def has(self, points: Sequence[Point], effort: Effort) -> list[bool]:
        left, top, right, bottom = self.bounds
        effort.spend(len(points))
        return [left <= x <= right and top <= y <= bottom for x, y in points]


class _Filled(Region):
    def __init__(self, outline: Outline, even_odd: bool, scale: float) -> None:
        self._interior = interior_of(outline)
        self._outline, self._even_odd, self._scale = outline, even_odd, scale

    @cached_property
    def _edges(self) -> BoundsTree[Edge]:
        rings = [[*contour.points, contour.points[0]] for contour in contours(self._outline, self._scale)]
        edges = [(*start, *end) for ring in rings for start, end in pairwise(ring) if start != end]
        return BoundsTree(edges, [(min(a, c), min(b, d), max(a, c), max(b, d)) for a, b, c, d in edges])

    def reach(self, bounds: Bounds, effort: Effort) -> Reach:
        if self._interior and self._interior(bounds, 0):
            return Reach.WHOLE
        if any(passes_through(edge, bounds) for edge in self._edges.meeting(bounds, effort)):
            return Reach.PART
        return Reach.WHOLE if self.has([bounds[:2]], effort)[0] else Reach.NONE

    def has(self, points: Sequence[Point], effort: Effort) -> list[bool]:
        """By the edges that a ray to the right crosses."""
        left, top, _, bottom = around(points)
        edges = self._edges.meeting((left, top, math.inf, bottom), effort)
        effort.spend(len(points) * (1 + len(edges)))
        inside = []
        for x, y in points:
            winding = 0
            for x1, y1, x2, y2 in edges:
                if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                    winding += 1 if y2 > y1 else -1
            inside.append(winding % 2 == 1 if self._even_odd else winding != 0)
        return inside


@lru_cache(maxsize=512)
def filled(outline: Outline, even_odd: bool = False, scale: float = 1.0) -> Region:
    if outline.is_box and len(outline.segments) == 5:
        return _Rectangle(bounds_of(outline.box))
    return _Filled(outline, even_odd, scale)
