"""Small shapes that are read against their likes, such as pips: on or off, filled or empty."""

from collections import defaultdict
from itertools import product

from generator.core.geometry import Box, Point
from generator.layout.low_ink.notes import ShapeNote

Size = tuple[int, int]
"""The shorter side and the longer, in mm."""

_LONGEST = 24
_LONGEST_PIP = 10
"""In mm: of a mark whose colour comes from an expression, and of any other."""


def may_be_a_mark(size: Size) -> bool:
    return size[1] <= _LONGEST


def may_be_a_pip(size: Size) -> bool:
    return size[1] <= _LONGEST_PIP


class Marks:
    """Those of one face."""

    def __init__(self) -> None:
        self._paints: dict[Size, set[object]] = defaultdict(set)
        self._meeting: dict[tuple[Size, Point], set[Point]] = defaultdict(set)
        self._tiling: set[Size] = set()
        self._unfilled: set[Size] = set()
        self._signs: dict[tuple[int, int], list[Point]] = defaultdict(list)
        """The middles of texts and icons, by the square that they are in."""

    def add(self, size: Size, note: ShapeNote, box: Box, corners: set[Point]) -> None:
        if not may_be_a_mark(size):
            return
        self._paints[size].add((note.fill, note.stroke))
        if note.fill is None:
            self._unfilled.add(size)
        for corner in corners:
            places = self._meeting[size, corner]
            places.add((round(box.x), round(box.y)))
            if len(places) > 2:
                self._tiling.add(size)

    def add_sign(self, box: Box) -> None:
        x, y = box.x + box.width / 2, box.y + box.height / 2
        self._signs[int(x // _LONGEST), int(y // _LONGEST)].append((x, y))

    def is_badge(self, size: Size, note: ShapeNote, box: Box) -> bool:
        """It is there to carry a text or an icon, and has no empty like to be read against."""
        if note.is_repeated or size in self._unfilled:
            return False
        columns, rows = (
            {int(side // _LONGEST) for side in sides} for sides in ((box.x, box.right), (box.y, box.bottom))
        )
        signs = (sign for square in product(columns, rows) for sign in self._signs[square])
        return any(box.x < x < box.right and box.y < y < box.bottom for x, y in signs)

    def has(self, size: Size, note: ShapeNote) -> bool:
        """The spaces of a board are no marks: they hide their ground, and the light ones must stay the light ones."""
        if not may_be_a_mark(size) or size in self._tiling:
            return False
        if note.from_expression or note.stroke_from_expression:
            return True
        return may_be_a_pip(size) and (note.is_counted or len(self._paints[size]) > 1)
