"""Measuring outlines and drawn items, as SVG measures them: without their strokes."""

import math
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from fontTools.misc.bezierTools import calcCubicBounds, cubicPointAtT

from generator.core.geometry import IDENTITY, Box, Matrix, Outline, Point, bounds, then
from generator.core.scene import Group, Item, Path


def tight_box(outline: Outline) -> Box:
    """`outline.box` takes in the curves' control points too."""
    points: list[Point] = []
    pen = (0.0, 0.0)
    for operator, numbers in outline.segments:
        if operator == "C":
            left, top, right, bottom = calcCubicBounds(pen, numbers[:2], numbers[2:4], numbers[4:])
            points += [(left, top), (right, bottom)]
        if numbers:
            pen = numbers[-2], numbers[-1]
            points.append(pen)
    return bounds(points or [pen])


def box_around(items: Iterable[Item]) -> Box:
    corners = [corner for box in _boxes(items, IDENTITY) for corner in box.corners()]
    return bounds(corners or [(0, 0)])


def _boxes(items: Iterable[Item], matrix: Matrix) -> Iterator[Box]:
    for item in items:
        if isinstance(item, Group):
            yield from _boxes(item.items, then(item.matrix, matrix))
        elif isinstance(item, Path):
            yield tight_box(item.outline).through(matrix)
        else:
            yield item.box.through(matrix)


def count_items(items: Iterable[Item]) -> int:
    return sum(count_items(item.items) if isinstance(item, Group) else 1 for item in items)


def rings(outline: Outline, steps: int) -> list[list[Point]]:
    """Each stretch of the outline as straight lines, `steps` of them to a curve."""
    found: list[list[Point]] = []
    for operator, numbers in outline.segments:
        if operator == "M":
            found.append([(numbers[0], numbers[1])])
        elif operator == "L":
            found[-1].append((numbers[0], numbers[1]))
        elif operator == "Z":
            found[-1].append(found[-1][0])
        else:
            curve = found[-1][-1], numbers[:2], numbers[2:4], numbers[4:]
            found[-1] += [cubicPointAtT(*curve, step / steps) for step in range(1, steps + 1)]
    return found


def signed_area(ring: list[Point]) -> float:
    """Positive if the ring runs clockwise."""
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise([*ring, ring[0]])) / 2


class Track:
    """An outline, measured along its length."""

    def __init__(self, outline: Outline) -> None:
        self._steps = [(start, end) for ring in rings(outline, 100) for start, end in pairwise(ring) if start != end]
        self._starts = list(accumulate((math.dist(*step) for step in self._steps), initial=0.0))
        self.length = self._starts[-1]

    def at(self, distance: float) -> Matrix | None:
        """What puts the origin at that point, facing along the outline. None beyond its ends."""
        if not 0 <= distance < self.length:
            return None
        index = bisect(self._starts, distance) - 1
        (x1, y1), (x2, y2) = self._steps[index]
        step, further = math.hypot(x2 - x1, y2 - y1), distance - self._starts[index]
        cos, sin = (x2 - x1) / step, (y2 - y1) / step
        return cos, sin, -sin, cos, x1 + cos * further, y1 + sin * further
