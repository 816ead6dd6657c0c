"""Which fills say something that an outline alone would not."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import islice

from msgspec import Struct

from generator.core.colors import WHITE, Color, difference
from generator.core.geometry import Box, Point

NOTICEABLE = 10
CLEAR = 25
"""Differences between two colours: one that can be seen side by side, and one that can't be missed."""
_LARGE = 600
"""In mm²: a band or a panel, and no longer a swatch or a space."""
_MOST_COMPARED = 200


class Look(Struct, frozen=True):
    """What the eye compares shapes by."""

    size: tuple[int, int]
    fill: tuple[Color, ...]
    """As it is in colour: one colour, or a gradient's."""
    edge: Color
    """As it is in low ink."""
    has_own_stroke: bool


def apart(one: tuple[Color, ...], other: tuple[Color, ...]) -> float:
    """Gradients are compared stop by stop, and are as far apart as their furthest stops."""
    count = max(len(one), len(other))
    return max(difference(one[at * len(one) // count], other[at * len(other) // count]) for at in range(count))


class Shapes:
    """All the shapes of one face."""

    def __init__(self, palette: Mapping[str, Color]) -> None:
        self._palette = palette
        self._looks: dict[Look, set[Point]] = defaultdict(set)
        """With the top left corners of the shapes that look so."""
        self._at_corner: dict[Point, set[Look]] = defaultdict(set)
        self._has_double: dict[Look, bool] = {}

    def add(self, look: Look, box: Box, corners: set[Point]) -> None:
        self._looks[look].add((round(box.x), round(box.y)))
        for corner in corners:
            self._at_corner[corner].add(look)

    def fill_has_meaning(self, look: Look, box: Box, corners: set[Point], from_expression: bool) -> bool:
        if apart(look.fill, (WHITE,)) < NOTICEABLE / 2:
            return False
        if from_expression and not self._is_told_by_edge(look):
            return True
        if look not in self._has_double:
            others = islice(self._looks, _MOST_COMPARED)
            self._has_double[look] = any(_would_be_confused(look, other) for other in others)
        return self._has_double[look] or self._shares_its_edge(look, corners) or self._is_chequered(look, box)

    def _is_told_by_edge(self, look: Look) -> bool:
        """On another piece the same shape may be empty, with an outline of `ink`, or pale, with one of `line`."""
        if look.has_own_stroke or len(look.fill) > 1 or look.edge == self._palette["line"]:
            return apart(look.fill, (WHITE,)) < NOTICEABLE
        is_large = look.size[0] * look.size[1] > _LARGE
        return is_large or difference(look.edge, self._palette["ink"]) >= CLEAR

    def _shares_its_edge(self, look: Look, corners: set[Point]) -> bool:
        """On a track or a map, an outline belongs to the neighbour as much."""
        with_its_like = with_any = 0
        for corner in corners:
            others = [other for other in self._at_corner[corner] if apart(look.fill, other.fill) >= NOTICEABLE]
            with_any += bool(others)
            with_its_like += any(other.size == look.size for other in others)
        return with_its_like >= 2 or with_any == len(corners) > 0

    def _is_chequered(self, look: Look, box: Box) -> bool:
        """Like shapes that meet only at their corners also outline the spaces between them."""
        starts, (width, height) = self._looks[look], box[2:]

        def has_like(across: int, down: int) -> bool:
            return (round(box.x + across * width), round(box.y + down * height)) in starts

        slants = ((1, 1), (1, -1), (-1, 1), (-1, -1))
        return any(has_like(across, down) and not has_like(across, 0) for across, down in slants)


def _would_be_confused(look: Look, other: Look) -> bool:
    if difference(look.edge, other.edge) >= NOTICEABLE * 2:
        return False
    if look.size == other.size:
        return apart(look.fill, other.fill) >= NOTICEABLE
    are_of_a_kind = all(max(pair) <= 2 * min(pair) for pair in zip(look.size, other.size, strict=True))
    are_drawn_alike = look.has_own_stroke and other.has_own_stroke
    return (are_of_a_kind or are_drawn_alike) and min(apart(look.fill, other.fill), apart(look.fill, (WHITE,))) >= CLEAR
