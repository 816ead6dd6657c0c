"""The grid of spaces, which looks the same after a half turn."""

from dataclasses import dataclass
from typing import NamedTuple


class Space(NamedTuple):
    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{chr(ord('A') + self.column)}{self.row + 1}"

    def distance(self, other: "Space") -> int:
        return abs(self.column - other.column) + abs(self.row - other.row)

    def towards(self, goal: "Space") -> "Space":
        """One step along a shortest way."""
        if self.column != goal.column:
            return Space(self.column + (1 if goal.column > self.column else -1), self.row)
        return Space(self.column, self.row + (goal.row > self.row) - (goal.row < self.row))


@dataclass(frozen=True)
class Board:
    columns: int
    rows: int

    @property
    def spaces(self) -> list[Space]:
        return [Space(column, row) for row in range(self.rows) for column in range(self.columns)]

    @property
    def pairs(self) -> int:
        return self.columns * self.rows // 2

    def opposite(self, space: Space) -> Space:
        return Space(self.columns - 1 - space.column, self.rows - 1 - space.row)

    def apart(self, space: Space) -> int:
        """The moves from a space to its opposite."""
        return space.distance(self.opposite(space))

    def is_home(self, space: Space) -> bool:
        """Whether it lies in the half of the first team in the pack."""
        return 2 * space.column + 1 < self.columns

    def home_neighbours(self, space: Space) -> list[Space]:
        return [other for other in self.spaces if other.distance(space) == 1 and self.is_home(other)]

    def bases(self, least_apart: int) -> list[Space]:
        """Where a dealt Headquarters may stand, with room for a mine and a works beside it."""
        far = [space for space in self.spaces if self.is_home(space) and self.apart(space) >= least_apart]
        return [space for space in far if len(self.home_neighbours(space)) >= 2]
