"""What lay under each point of a face in colour."""

import math
from collections import defaultdict
from typing import NamedTuple

from generator.core.colors import Color
from generator.core.geometry import Box, Matrix, Outline, Point, apply, inverse, scale_of

_SQUARES = 16


class Ground(NamedTuple):
    outline: Outline
    matrix: Matrix
    colors: tuple[Color, ...]
    is_gone: bool = False
    """Low ink has emptied it."""
    from_expression: bool = False


class Grounds:
    """Filed by the squares of the face that they touch, since a board has thousands."""

    def __init__(self, width: float, height: float) -> None:
        self._side = max(width, height) / _SQUARES
        self._by_square: dict[tuple[int, int], list[Ground]] = defaultdict(list)

    def _square(self, x: float, y: float) -> tuple[int, int]:
        column, row = (min(max(math.floor(length / self._side), 0), _SQUARES) for length in (x, y))
        return column, row

    def add(self, ground: Ground, box: Box) -> None:
        if scale_of(ground.matrix) == 0:
            return
        (left, top), (right, bottom) = self._square(box.x, box.y), self._square(box.right, box.bottom)
        for column in range(left, right + 1):
            for row in range(top, bottom + 1):
                self._by_square[column, row].append(ground)

    def at(self, point: Point) -> Ground | None:
        """The topmost so far."""
        for ground in reversed(self._by_square[self._square(*point)]):
            if ground.outline.contains(*apply(inverse(ground.matrix), *point)):
                return ground
        return None

    def under(self, box: Box) -> list[Ground]:
        """Those at its centre first, and then those towards its sides and corners."""
        shares = (0.5, 0.05, 0.95)
        points = [(box.x + box.width * across, box.y + box.height * down) for across in shares for down in shares]
        return [ground for ground in map(self.at, points) if ground]
