"""The long cuts that a block of hexagons shares."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from generator.core.geometry import Box, Outline

_SAME_LINE = 0.01


class StraightCut(NamedTuple):
    """A line through a point, in a direction whose length is 1."""

    x: float
    y: float
    across: float
    down: float

    def between(self, start: float, end: float) -> tuple[float, float, float, float]:
        x, y, across, down = self
        return x + start * across, y + start * down, x + end * across, y + end * down

    def span_in(self, box: Box) -> tuple[float, float]:
        """How far along it enters the box, and leaves it."""
        start, end = -math.inf, math.inf
        for at, pace, low, high in ((self.x, self.across, box.x, box.right), (self.y, self.down, box.y, box.bottom)):
            if abs(pace) > 1e-6:
                enters, leaves = sorted(((low - at) / pace, (high - at) / pace))
                start, end = max(start, enters), min(end, leaves)
        return start, end

    def passes_through(self, x: float, y: float) -> bool:
        return abs((x - self.x) * self.down - (y - self.y) * self.across) < _SAME_LINE


def straight_cuts(polygons: Iterable[Outline]) -> list[StraightCut]:
    """Each line that any of their sides lies on, once."""
    cuts: list[StraightCut] = []
    for polygon in polygons:
        corners = [(numbers[0], numbers[1]) for _, numbers in polygon.segments if numbers]
        for start, end in pairwise([*corners, corners[0]]):
            if not any(cut.passes_through(*start) and cut.passes_through(*end) for cut in cuts):
                length = math.dist(start, end)
                cuts.append(StraightCut(*start, (end[0] - start[0]) / length, (end[1] - start[1]) / length))
    return cuts
