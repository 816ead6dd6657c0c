"""A bitmap's colour and transparency at a point, and their range in a box."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from generator.core.geometry import Box, Point
from generator.core.scene import Bitmap
from generator.inspect.bounds import Bounds
from generator.inspect.coats import Coat, Veil
from generator.inspect.effort import Effort

if TYPE_CHECKING:
    from PIL.Image import Image

_PER_MM = 6
"""Finer detail than this blurs on paper, so a picture is read at no less, and at under twice as much."""
_MOST_PIXELS = 16_000_000
"""Of one decoded picture, and of all that are kept."""
_PIXELS_PER_STEP = 100


class Decoder:
    """It keeps the latest pictures, each at the size at which it is read."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, int], Image] = {}
        self._pixels = 0

    def decoded(self, bitmap: Bitmap, shrink: int, effort: Effort) -> "Image":
        image = self._kept.get((bitmap.key, shrink))
        if image is None:
            effort.spend(bitmap.width * bitmap.height // _PIXELS_PER_STEP)
            from generator.files.decoding import shrunk

            image = shrunk(bitmap, shrink)
            self._pixels += image.width * image.height
            while self._kept and self._pixels > _MOST_PIXELS:
                oldest = self._kept.pop(next(iter(self._kept)))
                self._pixels -= oldest.width * oldest.height
            self._kept[bitmap.key, shrink] = image
        return image


class Pixels:
    """A bitmap that fills a box. It is decoded only if a mark lies on it, or under it."""

    def __init__(self, bitmap: Bitmap, box: Box, scale: float, decoder: Decoder) -> None:
        self._bitmap, self._box, self._decoder = bitmap, box, decoder
        per_mm = min(bitmap.width / box.width, bitmap.height / box.height) / scale
        self._shrink = int(min(max(per_mm / _PER_MM, 1), bitmap.width))
        while bitmap.width * bitmap.height > _MOST_PIXELS * self._shrink**2:
            self._shrink *= 2

    def _index(self, image: "Image", x: float, y: float) -> tuple[int, int]:
        left, top, width, height = self._box
        columns, rows = image.size
        column, row = int((x - left) / width * columns), int((y - top) / height * rows)
        return min(max(column, 0), columns - 1), min(max(row, 0), rows - 1)

    def coat_in(self, bounds: Bounds, veils: tuple[Veil, ...], effort: Effort) -> Coat | None:
        image = self._decoder.decoded(self._bitmap, self._shrink, effort)
        (left, top), (right, bottom) = self._index(image, *bounds[:2]), self._index(image, *bounds[2:])
        effort.spend(50 + (right - left) * (bottom - top) // _PIXELS_PER_STEP)
        ranges = cast("tuple[tuple[int, int], ...]", image.crop((left, top, right + 1, bottom + 1)).getextrema())
        red, green, blue, alpha = ranges
        if not alpha[1]:
            return None
        return Coat((red[0], green[0], blue[0]), (red[1], green[1], blue[1]), alpha[0] / 255, alpha[1] / 255, veils)

    def coats_at(self, points: Sequence[Point], veils: tuple[Veil, ...], effort: Effort) -> list[Coat | None]:
        image = self._decoder.decoded(self._bitmap, self._shrink, effort)
        effort.spend(12 * len(points))
        coats: list[Coat | None] = []
        for x, y in points:
            red, green, blue, alpha = cast("tuple[int, ...]", image.getpixel(self._index(image, x, y)))
            color = red, green, blue
            coats.append(Coat(color, color, alpha / 255, alpha / 255, veils) if alpha else None)
        return coats
