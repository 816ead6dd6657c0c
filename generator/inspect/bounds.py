"""Upright boxes as the quick first test, and a tree that finds those of many that meet one."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from generator.core.geometry import IDENTITY, Box, Matrix, Point
from generator.inspect.effort import Effort

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom. A plain tuple, because there are very many."""
Thing = TypeVar("Thing")

EVERYWHERE: Bounds = (-1e12, -1e12, 1e12, 1e12)
_LEAF = 24
_BRANCHES = 4


def bounds_of(box: Box, grow: float = 0.0) -> Bounds:
    x, y, width, height = box
    return x - grow, y - grow, x + width + grow, y + height + grow


def corners(bounds: Bounds) -> list[Point]:
    left, top, right, bottom = bounds
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def scattered(index: int) -> float:
    """Shares from 0 to 1, of which any run is evenly spread: steps of the golden ratio."""
    return index * 0.6180339887 % 1


def around(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def union(many: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*many, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def intersection(one: Bounds, other: Bounds) -> Bounds:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def meet(one: Bounds, other: Bounds) -> bool:
    return one[1] <= other[3] and other[1] <= one[3] and one[0] <= other[2] and other[0] <= one[2]


def holds(outer: Bounds, inner: Bounds) -> bool:
    return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]


def points_through(points: Sequence[Point], matrix: Matrix) -> Sequence[Point]:
    if matrix is IDENTITY:
        return points
    a, b, c, d, e, f = matrix
    return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def through(bounds: Bounds, matrix: Matrix) -> Bounds:
    if matrix is IDENTITY:
        return bounds
    a, b, c, d, e, f = matrix
    if b == c == 0 and a > 0 and d > 0:
        return a * bounds[0] + e, d * bounds[1] + f, a * bounds[2] + e, d * bounds[3] + f
    return around(points_through(corners(bounds), matrix))


class BoundsTree(Generic[Thing]):
    """Things by their bounds. They are found in the order in which they were given."""

    __slots__ = ("_root", "_things")

    def __init__(self, things: Sequence[Thing], bounds: Iterable[Bounds]) -> None:
        self._things = things
        self._root = _Branch(list(enumerate(bounds)))

    def meeting(self, bounds: Bounds, effort: Effort) -> list[Thing]:
        left, top, right, bottom = bounds
        found: list[int] = []
        pending, steps = [self._root], 0
        for branch in pending:
            if branch.branches:
                pending += [inner for box, inner in branch.branches if meet(box, bounds)]
                steps += _BRANCHES
            else:
                found += [
                    index
                    for index, box in branch.entries
                    if box[1] <= bottom and top <= box[3] and box[0] <= right and left <= box[2]
                ]
                steps += _BRANCHES
        effort.spend(steps + 3 * len(found))
        found.sort()
        things = self._things
        return [things[index] for index in found]


class _Branch:
    __slots__ = ("branches", "entries")

    def __init__(self, entries: list[tuple[int, Bounds]]) -> None:
        self.entries = entries
        self.branches: list[tuple[Bounds, _Branch]] = []
        if len(entries) > _LEAF:
            across = [box[0] + box[2] for _, box in entries]
            down = [box[1] + box[3] for _, box in entries]
            middles = across if max(across) - min(across) > max(down) - min(down) else down
            order = sorted(range(len(entries)), key=middles.__getitem__)
            size = -(-len(order) // _BRANCHES)
            for start in range(0, len(order), size):
                part = [entries[index] for index in order[start : start + size]]
                self.branches.append((union([box for _, box in part]), _Branch(part)))
            self.entries = []
