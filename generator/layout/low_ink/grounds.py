"""What lay under each point of a face in colour."""

import math
from collections import defaultdict
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from generator.core.colors import WHITE, Color, from_rgb
from generator.core.geometry import Box, Matrix, Outline, Point, apply, inverse, scale_of
from generator.core.scene import Bitmap

_SQUARES = 16
_THICKEST_BAR = 10
_PATCHES = 6
"""A picture is read as so many patches each way, so that its grain doesn't count."""


class Ground(Struct, frozen=True):
    outline: Outline
    matrix: Matrix
    colors: tuple[Color, ...]
    is_gone: bool = False
    """Low ink has emptied it."""
    from_expression: bool = False
    bitmap: Bitmap | None = None
    """It fills the outline. It gives the colours, and is decoded only if something lies on it."""
    frame: Box | None = None
    """On the face: what a bitmap is cropped to."""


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

    def at(self, point: Point, least_area: float = 0) -> Ground | None:
        """The topmost so far."""
        for ground in reversed(self._by_square[self._square(*point)]):
            box, (x, y) = ground.outline.box, apply(inverse(ground.matrix), *point)
            if box.width * box.height * scale_of(ground.matrix) ** 2 < least_area or not ground.outline.contains(x, y):
                continue
            if ground.bitmap is None:
                return ground
            if ground.frame and not ground.frame.overlaps(Box(*point, 0, 0).grown(0.1), 0):
                continue
            if color := _color_in(ground.bitmap, (x - box.x) / box.width, (y - box.y) / box.height):
                return replace(ground, colors=(color,))
        return None

    def lost_around(self, box: Box) -> Color:
        """What a mark stood out from, or white if that is still there. A like mark that it covers is no ground."""
        ground = self.at((box.x + box.width / 2, box.y + box.height / 2), 1.2 * box.width * box.height)
        return ground.colors[len(ground.colors) // 2] if ground and ground.is_gone else WHITE

    def has_track_for(self, box: Box) -> bool:
        """Whether it lies along a shape as thick as itself, as the bar of a gauge does."""
        ground = self.at((box.x + box.width / 2, box.y + box.height / 2))
        if ground is None:
            return False
        track = ground.outline.box.through(ground.matrix)
        thickness = box.height if track.width > track.height else box.width
        return math.isclose(thickness, min(track.width, track.height), abs_tol=0.3) and thickness <= _THICKEST_BAR

    def under(self, box: Box) -> list[Ground]:
        """Those at its centre first, and then those towards its sides and corners."""
        shares = (0.5, 0.05, 0.95)
        points = [(box.x + box.width * across, box.y + box.height * down) for across in shares for down in shares]
        return [ground for ground in map(self.at, points) if ground]


def _color_in(bitmap: Bitmap, across: float, down: float) -> Color | None:
    column, row = (min(max(int(share * _PATCHES), 0), _PATCHES - 1) for share in (across, down))
    start = 4 * (row * _PATCHES + column)
    *channels, alpha = _patches(bitmap)[start : start + 4]
    return from_rgb(*(channel / 255 for channel in channels)) if alpha > 200 else None


@lru_cache(maxsize=16)
def _patches(bitmap: Bitmap) -> bytes:
    from PIL import Image

    from generator.files.decoding import shrunk

    small = shrunk(bitmap, max(max(bitmap.width, bitmap.height) // 256, 1))
    return small.resize((_PATCHES, _PATCHES), Image.Resampling.BOX).tobytes()
