"""The grid of spaces, which looks the same after a half turn."""

from generator.rules.squares import Area, Square


class CsoBoard:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.area = Area(0, 0, columns, rows)
        self.spaces = self.area.squares()

    @property
    def pairs(self) -> int:
        return len(self.spaces) // 2

    def opposite(self, space: Square) -> Square:
        return self.area.opposite(space)

    def apart(self, space: Square) -> int:
        """The moves from a space to its opposite."""
        return space.distance(self.opposite(space))

    def is_home(self, space: Square) -> bool:
        """Whether it lies in the half of the first team in the pack."""
        return 2 * space.x + 1 < self.columns

    def home_neighbors(self, space: Square) -> list[Square]:
        return [other for other in self.area.neighbors(space) if self.is_home(other)]

    def bases(self, least_apart: int) -> list[Square]:
        """Where a dealt Headquarters may stand, with room for a mine and a works beside it."""
        far = [space for space in self.spaces if self.is_home(space) and self.apart(space) >= least_apart]
        return [space for space in far if len(self.home_neighbors(space)) >= 2]
