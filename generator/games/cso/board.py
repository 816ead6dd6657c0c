"""The grid of spaces, which looks the same after a half turn."""

from generator.rules.squares import Area, Square


class CsoBoard:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.area = Area(0, 0, columns, rows)
        self.spaces = self.area.squares()
        # Whole games name a space by its place in `spaces`, and look these up.
        self.number = {space: number for number, space in enumerate(self.spaces)}
        self.adjacent = [[self.number[other] for other in self.area.neighbors(space)] for space in self.spaces]
        self.half = [self._half(space) for space in self.spaces]
        self.distance = [[space.distance(other) for other in self.spaces] for space in self.spaces]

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

    def _half(self, space: Square) -> int | None:
        """0 in the half of the first team in the pack, and 1 in the other's. A middle column is nobody's."""
        if self.is_home(space):
            return 0
        return 1 if self.is_home(self.opposite(space)) else None

    def home_neighbors(self, space: Square) -> list[Square]:
        return [other for other in self.area.neighbors(space) if self.is_home(other)]

    def bases(self, least_apart: int, most_apart: int) -> list[Square]:
        """Where a dealt Headquarters may stand, with room for a mine and a works beside it."""
        home = [space for space in self.spaces if self.is_home(space)]
        far = [space for space in home if least_apart <= self.apart(space) <= most_apart]
        return [space for space in far if len(self.home_neighbors(space)) >= 2]
