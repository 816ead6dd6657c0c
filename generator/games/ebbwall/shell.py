"""What all floors of a building share: its hallways, and the outer wall that follows them.

Sets of squares are bits of an integer here, so that the search can test a whole room in one operation.
"""

from collections.abc import Iterable, Iterator

from generator.games.ebbwall.catalog import Catalog
from generator.rules.chance import Chance
from generator.rules.squares import Area, Square

_MARGIN = 2
"""Empty bits around the grid, so that a shift never wraps into the next row."""


class Shell:
    def __init__(self, bounds: Area, hallways: list[Area], depth: int) -> None:
        self.bounds, self.stride = bounds, bounds.width + 2 * _MARGIN
        self.steps = {"north": -self.stride, "east": 1, "south": self.stride, "west": -1}
        self.hallways = self.inside = 0
        for x, y, width, height in hallways:
            self.hallways |= self.mask(Area(x, y, width, height))
            self.inside |= self.mask(Area(x - depth, y - depth, width + 2 * depth, height + 2 * depth))
        self.lots = self.inside & ~self.hallways
        """Where rooms may stand."""

    def index(self, square: Square) -> int:
        return (square.y + _MARGIN) * self.stride + square.x + _MARGIN

    def mask(self, area: Area) -> int:
        """As much of an area as is on the grid."""
        left, right = max(area.x, 0), min(area.x + area.width, self.bounds.width)
        row = (1 << max(right - left, 0)) - 1
        rows = range(max(area.y, 0), min(area.y + area.height, self.bounds.height))
        return sum(row << self.index(Square(left, y)) for y in rows)

    def bits(self, squares: Iterable[Square]) -> int:
        return sum(1 << self.index(square) for square in set(squares))

    def squares(self, mask: int) -> list[Square]:
        return [square for square in self.bounds.squares() if (mask >> self.index(square)) & 1]

    def offsets(self, *demands: tuple[list[Square], int]) -> Iterator[int]:
        """Every shift that brings each list of squares within its mask."""
        fits = -1
        for squares, mask in demands:
            for square in squares:
                fits &= mask >> self.index(square)
        while fits:
            lowest_bit = fits & -fits
            yield lowest_bit.bit_length() - 1
            fits ^= lowest_bit

    def shifted(self, mask: int, side: str) -> int:
        step = self.steps[side]
        return mask << step if step > 0 else mask >> -step

    def grown(self, mask: int) -> int:
        """With the squares beside it."""
        return mask | (mask << 1) | (mask >> 1) | (mask << self.stride) | (mask >> self.stride)

    def joined(self, free: int) -> int:
        """As much of `free` as the hallways lead to."""
        seen = self.hallways
        while (more := self.grown(seen) & free) != seen:
            seen = more
        return seen

    def wide(self, mask: int) -> int:
        """As much of `mask` as is at least two squares wide."""
        blocks = mask & (mask >> 1) & (mask >> self.stride) & (mask >> (self.stride + 1))
        return blocks | (blocks << 1) | (blocks << self.stride) | (blocks << (self.stride + 1))

    def corners(self, mask: int) -> int:
        """How often its outline turns: at each point where an odd number of the four squares are in it."""
        odd = mask ^ (mask << 1) ^ (mask << self.stride) ^ (mask << (self.stride + 1))
        return odd.bit_count()


def deal_shell(catalog: Catalog, patterns: tuple[str, ...], chance: Chance) -> Shell:
    """Hallways run a room's depth from the grid's edge, in one of the patterns that office buildings use."""
    _, _, width, height = catalog.bounds
    wide = catalog.hallway
    depth = max(room.depth for room in catalog.rooms.values())
    pattern = chance.pick(patterns)
    if pattern in ("ring", "pinwheel", "ladder"):
        # Between two long hallways there is just one row of rooms.
        height = min(height, 3 * depth + 2 * wide - 1)
    elif pattern in ("h", "u"):
        height -= chance.between(1, 3)
    left, right = depth, width - depth - wide
    top, bottom = depth, height - depth - wide

    def across(y: int, start: int, end: int) -> Area:
        return Area(start, y, end - start + wide, wide)

    def down(x: int, start: int, end: int) -> Area:
        return Area(x, start, wide, end - start + wide)

    def between(low: int, high: int) -> int:
        return chance.between(low, max(low, high))

    # A hallway either ends at a window, or stops short and leaves room for an office across its end.
    far, south = width - wide, height - wide
    west = chance.pick((0, 0, left))
    east = chance.pick((far, far, right))
    north = chance.pick((0, top))
    middle = between(left + 3, right - 3)
    sides = [down(left, top, bottom), down(right, top, bottom)]
    hallways = {
        "ring": [across(top, west, right), across(bottom, left, east), *sides],
        "pinwheel": [across(top, left, far), across(bottom, 0, right), down(left, 0, top), *sides],
        "ladder": [across(top, west, east), across(bottom, 0, far), down(middle, top, bottom)],
        "h": [down(left, north, south), down(right, 0, south), across(between(top, bottom), left, right)],
        "u": [down(left, 0, bottom), down(right, north, bottom), across(bottom, west, east)],
        "l": [across(top, 0, far), down(left, north, south)],
        "t": [across(top, 0, far), down(middle, north, south)],
        "z": [across(top, 0, middle), down(middle, top, bottom), across(bottom, middle, far)],
        "cross": [across(between(top + 2, bottom - 2), 0, far), down(middle, 0, south)],
    }[pattern]
    if chance.below(2):
        hallways = [area._replace(x=width - area.x - area.width) for area in hallways]
    if chance.below(2):
        hallways = [area._replace(y=height - area.y - area.height) for area in hallways]
    return Shell(Area(0, 0, width, height), hallways, depth)
