"""The area that a pen leaves along an outline, with its dashes, caps and joins."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from msgspec import Struct

from generator.core.colors import BLACK
from generator.core.geometry import Outline, Point
from generator.core.scene import Stroke
from generator.inspect.bounds import Bounds, BoundsTree, around, bounds_of, corners, scattered
from generator.inspect.effort import Effort
from generator.inspect.interiors import interior_of
from generator.inspect.regions import Contour, Reach, Region, contours, passes_through

_COARSE = 0.1


class _Pen:
    def __init__(self, stroke: Stroke) -> None:
        self.radius, self.cap, self.join = stroke.width / 2, stroke.cap, stroke.join
        self.miter_limit, self.dash_offset = stroke.miter_limit, stroke.dash_offset
        lengths = stroke.dash * 2 if len(stroke.dash) % 2 else stroke.dash
        stops = list(accumulate(lengths, initial=0.0))
        self.period = stops[-1]
        self.dashes = list(zip(stops[::2], stops[1::2], strict=False))

    def to_dash(self, along: float) -> float:
        """How far it is to the nearest dash, from a place this far along the line."""
        if self.period <= 0:
            return 0
        along = (along + self.dash_offset) % self.period
        return min(self.period - along, *(max(start - along, along - end, 0) for start, end in self.dashes))

    def reaches(self, cap: str, beyond: float, aside: float) -> bool:
        """Whether an end of this kind takes in a point that lies `beyond` it."""
        if cap == "round":
            return beyond * beyond + aside * aside <= self.radius * self.radius
        return beyond <= (self.radius if cap == "square" else 0)


class _Stretch(NamedTuple):
    """A straight part of a line."""

    start: Point
    end: Point
    heading: Point
    length: float
    along: float
    """How much of the line lies before it."""
    caps: tuple[str, str]
    bends_to: Point | None
    """The next one's heading, if the two are joined roundly."""
    pen: _Pen

    def bounds(self) -> Bounds:
        (x1, y1), (x2, y2) = self.start, self.end
        reach = self.pen.radius * (math.sqrt(2) if self.pen.cap == "square" else 1)
        return min(x1, x2) - reach, min(y1, y2) - reach, max(x1, x2) + reach, max(y1, y2) + reach

    def may_meet(self, bounds: Bounds) -> bool:
        return passes_through((*self.start, *self.end), bounds, self.pen.radius)

    def has(self, x: float, y: float) -> bool:
        (x0, y0), (x1, y1), (dx, dy), length, along, caps, bends_to, pen = self
        aside = (x - x0) * dy - (y - y0) * dx
        if abs(aside) > pen.radius:
            return False
        ahead = (x - x0) * dx + (y - y0) * dy
        if ahead > length and bends_to:
            # A round join is only the fan between the two stretches: a whole disc would spill past a dash's end.
            in_fan = (x - x1) * bends_to[0] + (y - y1) * bends_to[1] <= 0 and pen.reaches(
                "round", ahead - length, aside
            )
            return in_fan and not pen.to_dash(along + length)
        nearest = min(max(ahead, 0), length)
        if ahead != nearest and not pen.reaches(caps[0] if ahead < 0 else caps[1], abs(ahead - nearest), aside):
            return False
        return pen.reaches(pen.cap, pen.to_dash(along + nearest), aside)


class _Wedge(Struct, frozen=True):
    """What a mitred or bevelled join adds at the outside of a corner."""

    points: list[Point]

    def bounds(self) -> Bounds:
        return around(self.points)

    def may_meet(self, bounds: Bounds) -> bool:
        return True

    def has(self, x: float, y: float) -> bool:
        edges = pairwise([*self.points, self.points[0]])
        return len({(x - x1) * (y2 - y1) > (y - y1) * (x2 - x1) for (x1, y1), (x2, y2) in edges}) == 1


def _stretches(contour: Contour, pen: _Pen) -> list[_Stretch]:
    points = [*contour.points, contour.points[0]] if contour.closed else contour.points
    steps = [(index, *ends, math.dist(*ends)) for index, ends in enumerate(pairwise(points), 1)]
    steps = [step for step in steps if step[3] > 1e-9]
    if not steps:
        return [_Stretch(points[0], points[0], (1, 0), 0, 0, (pen.cap, pen.cap), None, pen)]
    headings = [((end[0] - start[0]) / length, (end[1] - start[1]) / length) for _, start, end, length in steps]
    following = [*headings[1:], headings[0] if contour.closed else None]
    stretches: list[_Stretch] = []
    along = 0.0
    for (index, start, end, length), heading, next_heading in zip(steps, headings, following, strict=True):
        caps = "butt" if stretches or contour.closed else pen.cap, "butt" if next_heading else pen.cap
        is_corner = index in contour.corners or index == len(contour.points)
        bends_to = None if is_corner and pen.join != "round" else next_heading
        stretches.append(_Stretch(start, end, heading, length, along, caps, bends_to, pen))
        along += length
    return stretches


def _wedge(before: _Stretch, after: _Stretch) -> _Wedge | None:
    (ax, ay), (bx, by), (x, y), pen = before.heading, after.heading, after.start, after.pen
    turn = ax * by - ay * bx
    if abs(turn) < 1e-6 or pen.to_dash(after.along):
        return None
    out = math.copysign(pen.radius, turn)
    points = [(x + by * out, y - bx * out), (x, y), (x + ay * out, y - ax * out)]
    straightness = 1 + ax * bx + ay * by
    if pen.join == "miter" and straightness * pen.miter_limit**2 >= 2:
        points.append((x + (ay + by) * out / straightness, y - (ax + bx) * out / straightness))
    return _Wedge(points)


def points_along(outline: Outline, width: float, count: int) -> list[Point]:
    """Spread evenly over the length and the width of an unbroken line."""
    pen = _Pen(Stroke(BLACK, width))
    stretches = [stretch for contour in contours(outline, _COARSE) for stretch in _stretches(contour, pen)]
    ends = list(accumulate(stretch.length for stretch in stretches))
    points = []
    for index in range(count if stretches else 0):
        along = (index + 0.5) / count * ends[-1]
        found = bisect_left(ends, along)
        (x, y), (dx, dy) = stretches[found].end, stretches[found].heading
        back, aside = ends[found] - along, (scattered(index) - 0.5) * width
        points.append((x - dx * back + dy * aside, y - dy * back - dx * aside))
    return points


def stroke_bounds(outline: Outline, stroke: Stroke) -> Bounds:
    if outline.is_box or (stroke.join == "round" and stroke.cap != "square"):
        return bounds_of(outline.box, stroke.width / 2)
    return bounds_of(outline.box, stroke.width / 2 * max(stroke.miter_limit if len(outline.segments) > 2 else 0, 1.5))


class _Stroked(Region):
    def __init__(self, outline: Outline, stroke: Stroke, scale: float) -> None:
        self._interior = interior_of(outline)
        self._outline, self._pen, self._scale = outline, _Pen(stroke), scale

    @cached_property
    def _parts(self) -> BoundsTree[_Stretch | _Wedge]:
        parts: list[_Stretch | _Wedge] = []
        for contour in contours(self._outline, self._scale):
            stretches = _stretches(contour, self._pen)
            joined = pairwise([*stretches, stretches[0]] if contour.closed else stretches)
            wedges = [_wedge(before, after) for before, after in joined if not before.bends_to]
            parts += [*stretches, *filter(None, wedges)]
        return BoundsTree(parts, [part.bounds() for part in parts])

    def _near(self, bounds: Bounds, effort: Effort) -> list[_Stretch | _Wedge]:
        parts = self._parts.meeting(bounds, effort)
        effort.spend(3 * len(parts))
        return [part for part in parts if part.may_meet(bounds)]

    def reach(self, bounds: Bounds, effort: Effort) -> Reach:
        if self._interior and self._interior(bounds, self._pen.radius):
            return Reach.NONE
        near = self._near(bounds, effort)
        if not near:
            return Reach.NONE
        if self._pen.period <= 0 and any(all(part.has(x, y) for x, y in corners(bounds)) for part in near):
            return Reach.WHOLE
        return Reach.PART

    def has(self, points: Sequence[Point], effort: Effort) -> list[bool]:
        inside = [False] * len(points)
        for part in self._near(around(points), effort):
            effort.spend(len(points) * (2 + len(self._pen.dashes)))
            left, top, right, bottom = part.bounds()
            for index, (x, y) in enumerate(points):
                if left <= x <= right and top <= y <= bottom and not inside[index]:
                    inside[index] = part.has(x, y)
        return inside


@lru_cache(maxsize=512)
def stroked(outline: Outline, stroke: Stroke, scale: float) -> Region:
    return _Stroked(outline, stroke, scale)
