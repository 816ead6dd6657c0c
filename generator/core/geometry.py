"""Boxes, transforms and outlines, in millimetres from the top left."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
Segment = tuple[str, tuple[float, ...]]
"""'M' or 'L' with one point, 'C' with three, 'Z' with none."""

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_KAPPA = 0.5522847498
_ALONG_A_CIRCLE = (0.0, 0.5 * (1 - _KAPPA), 0.5, 1 - 0.5 * (1 - _KAPPA), 1.0)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Box", slack: float = 0.0) -> bool:
        x, y, width, height = self
        ox, oy, other_width, other_height = other
        return (
            y + slack < oy + other_height
            and oy + slack < y + height
            and x + slack < ox + other_width
            and ox + slack < x + width
        )

    def shared_with(self, other: "Box") -> "Box":
        """It has no width, or no height, if they don't overlap."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, max(right - left, 0), max(bottom - top, 0))

    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def through(self, matrix: Matrix) -> "Box":
        return bounds(apply(matrix, x, y) for x, y in self.corners())


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return _box_around(xs, ys)


def _box_around(xs: Sequence[float], ys: Sequence[float]) -> Box:
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)


def around(boxes: Sequence[Box]) -> Box:
    left, top = min([box.x for box in boxes]), min([box.y for box in boxes])
    return Box(left, top, max([box.right for box in boxes]) - left, max([box.bottom for box in boxes]) - top)


def apply(m: Matrix, x: float, y: float) -> Point:
    return m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]


def then(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, _, _ = second
    return (a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, *apply(second, e, f))


def moved(x: float, y: float, scale: float = 1.0) -> Matrix:
    return scale, 0, 0, scale, x, y


def turned(degrees: float, x: float = 0.0, y: float = 0.0) -> Matrix:
    """Clockwise on the page, about a point."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y


def inverse(m: Matrix) -> Matrix:
    """Raises ZeroDivisionError for a matrix that flattens everything."""
    a, b, c, d, e, f = m
    det = a * d - b * c
    return d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det


def scale_of(m: Matrix) -> float:
    return math.sqrt(abs(m[0] * m[3] - m[1] * m[2]))


class Outline(Struct, frozen=True):
    segments: tuple[Segment, ...]
    box: Box
    is_box: bool = False
    """A rectangle, give or take its corners: hit tests may use `box`."""

    @classmethod
    def of(cls, segments: Iterable[Segment]) -> "Outline":
        kept = tuple(segments)
        numbers = [number for _, own in kept for number in own] or [0, 0]
        return cls(kept, _box_around(numbers[::2], numbers[1::2]))

    def ends(self) -> list[Point]:
        """Where each line or curve ends."""
        return [(numbers[-2], numbers[-1]) for _, numbers in self.segments if numbers]

    def through(self, matrix: Matrix) -> "Outline":
        a, b, c, d, e, f = matrix
        segments: list[Segment] = []
        for operator, numbers in self.segments:
            moved_numbers: list[float] = []
            for start in range(0, len(numbers), 2):
                x, y = numbers[start], numbers[start + 1]
                moved_numbers += a * x + c * y + e, b * x + d * y + f
            segments.append((operator, tuple(moved_numbers)))
        return Outline.of(segments)

    def contains(self, x: float, y: float) -> bool:
        box = self.box
        if not (box.x <= x <= box.right and box.y <= y <= box.bottom):
            return False
        if self.is_box:
            return True
        return winding(self._rings(), x, y) != 0

    def _rings(self) -> list[list[Point]]:
        rings: list[list[Point]] = []
        for op, c in self.segments:
            if op == "M" or not rings:
                rings.append([])
            if op == "C" and rings[-1]:
                x, y = rings[-1][-1]
                rings[-1].append(((x + 3 * c[0] + 3 * c[2] + c[4]) / 8, (y + 3 * c[1] + 3 * c[3] + c[5]) / 8))
            if c:
                rings[-1].append((c[-2], c[-1]))
        return [ring for ring in rings if ring]


NO_LINES = Outline.of(())


def winding(rings: Iterable[Sequence[Point]], x: float, y: float) -> int:
    """How often they run round the point, less how often they run the other way."""
    turns = 0
    for ring in rings:
        for (x1, y1), (x2, y2) in pairwise([*ring, ring[0]]):
            if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                turns += 1 if y2 > y1 else -1
    return turns


def polyline(points: Sequence[Point], *, closed: bool = False) -> Outline:
    segments: list[Segment] = [("L" if i else "M", point) for i, point in enumerate(points)]
    return Outline.of([*segments, ("Z", ())] if closed and points else segments)


def together(outlines: Iterable[Outline]) -> Outline:
    return Outline.of(segment for outline in outlines for segment in outline.segments)


def lines(ends: Iterable[tuple[float, float, float, float]]) -> Outline:
    return Outline.of(segment for end in ends for segment in (("M", end[:2]), ("L", end[2:])))


@lru_cache(maxsize=2048)
def rectangle(box: Box, radii: tuple[float, ...] = (), chamfer: bool = False) -> Outline:
    """`radii` go clockwise from the top left. With `chamfer` the corners are cut straight, not rounded."""
    if not any(radii):
        return replace(polyline(box.corners(), closed=True), is_box=True)
    segments: list[Segment] = []
    # The direction in which the pen arrives at each corner, and then leaves it.
    headings = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
    for (x, y), radius, ((ax, ay), (bx, by)) in zip(box.corners(), radii, pairwise(headings), strict=True):
        r = max(0.0, min(radius, box.width / 2, box.height / 2))
        k = r * (1 - _KAPPA)
        segments.append(("L" if segments else "M", (x - ax * r, y - ay * r)))
        if r and chamfer:
            segments.append(("L", (x + bx * r, y + by * r)))
        elif r:
            segments.append(("C", (x - ax * k, y - ay * k, x + bx * k, y + by * k, x + bx * r, y + by * r)))
    return Outline((*segments, ("Z", ())), box, is_box=True)


@lru_cache(maxsize=512)
def ellipse(box: Box) -> Outline:
    # Each coordinate is one object wherever it recurs, which halves the memory of a face with many dots.
    x0, x1, x2, x3, x4 = [box.width * share + box.x for share in _ALONG_A_CIRCLE]
    y0, y1, y2, y3, y4 = [box.height * share + box.y for share in _ALONG_A_CIRCLE]
    segments = (
        ("M", (x0, y2)),
        ("C", (x0, y1, x1, y0, x2, y0)),
        ("L", (x2, y0)),
        ("C", (x3, y0, x4, y1, x4, y2)),
        ("L", (x4, y2)),
        ("C", (x4, y3, x3, y4, x2, y4)),
        ("L", (x2, y4)),
        ("C", (x1, y4, x0, y3, x0, y2)),
        ("Z", ()),
    )
    return Outline(segments, Box(x0, y0, x4 - x0, y4 - y0))
