"""Square grids. A square is named as in a spreadsheet: A1 is the top left, and north is up."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

SIDES = ("north", "east", "south", "west")
_STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
MOST_COLUMNS = len(ascii_uppercase)
"""How many columns have a letter."""


def turned(side: str, quarters: int) -> str:
    """Clockwise."""
    return SIDES[(SIDES.index(side) + quarters) % 4]


def column_letter(x: int) -> str:
    return ascii_uppercase[x] if 0 <= x < MOST_COLUMNS else "?"


class Square(NamedTuple):
    """Its column and row, from 0."""

    x: int
    y: int

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return f"{column_letter(self.x)}{self.y + 1}"

    def step(self, side: str) -> "Square":
        return _step(self, side)

    def distance(self, other: "Square") -> int:
        """In steps to a side, never diagonal."""
        return abs(self.x - other.x) + abs(self.y - other.y)

    def towards(self, goal: "Square") -> "Square":
        """One step along a shortest way: first to the goal's column, then to its row."""
        if self.x != goal.x:
            return self.step("east" if goal.x > self.x else "west")
        if self.y != goal.y:
            return self.step("south" if goal.y > self.y else "north")
        return self


class Area(NamedTuple):
    """A rectangle of squares. A whole board is `Area(0, 0, columns, rows)`."""

    x: int
    y: int
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.corner}-{self.far_corner}"

    @property
    def corner(self) -> Square:
        return Square(self.x, self.y)

    @property
    def far_corner(self) -> Square:
        return Square(self.x + self.width - 1, self.y + self.height - 1)

    def squares(self) -> list[Square]:
        """In reading order."""
        return list(_squares(self))

    def has(self, square: Square) -> bool:
        return self.x <= square.x < self.x + self.width and self.y <= square.y < self.y + self.height

    def holds(self, other: "Area") -> bool:
        return self.has(other.corner) and self.has(other.far_corner)

    def edge(self, side: str) -> list[Square]:
        return [square for square in self.squares() if not self.has(square.step(side))]

    def neighbors(self, square: Square) -> list[Square]:
        """The squares of this area that share a side with `square`, in reading order."""
        beside = [square.step(side) for side in ("north", "west", "east", "south")]
        return [other for other in beside if self.has(other)]

    def opposite(self, square: Square) -> Square:
        """Where a half turn of the area takes a square."""
        last = self.far_corner
        return Square(self.x + last.x - square.x, self.y + last.y - square.y)


# Dealing a plan asks for the same few squares a million times, and making one costs more than finding it.
@lru_cache(maxsize=4096)
def _step(square: Square, side: str) -> Square:
    dx, dy = _STEPS[side]
    return Square(square.x + dx, square.y + dy)


@lru_cache(maxsize=256)
def _squares(area: Area) -> tuple[Square, ...]:
    left, top, width, height = area
    return tuple(Square(x, y) for y in range(top, top + height) for x in range(left, left + width))


def as_areas(squares: Iterable[Square]) -> list[Area]:
    """The same squares, as a few rectangles that don't overlap."""
    left = set(squares)
    areas = []
    while left:
        x, y = min(left)
        width = height = 1
        while Square(x, y + height) in left:
            height += 1
        while left.issuperset(Area(x + width, y, 1, height).squares()):
            width += 1
        area = Area(x, y, width, height)
        areas.append(area)
        left.difference_update(area.squares())
    return areas
