"""A bitmap's colour and transparency at a point, and their range in a box."""

import io
import math
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from generator.core.geometry import Box
from generator.core.scene import Bitmap
from generator.inspect.bounds import Bounds
from generator.inspect.coats import Coat, Veil
from generator.inspect.effort import Effort

if TYPE_CHECKING:
    from PIL.Image import Image

_PER_MM = 6
"""Finer detail than this blurs on paper, so a picture is read at no less, and at under twice as much."""
_PIXELS_PER_STEP = 100


@lru_cache(maxsize=8)
def _decoded(bitmap: Bitmap, shrink: int) -> "Image":
    from PIL import Image

    image: Image.Image = Image.open(io.BytesIO(bitmap.data))
    size = max(bitmap.width // shrink, 1), max(bitmap.height // shrink, 1)
    image.draft(None, size)
    return image.resize(size, Image.Resampling.BOX).convert("RGBA")


class Pixels:
    """A bitmap that fills a box. It is decoded only if a mark lies on it, or under it."""

    def __init__(self, bitmap: Bitmap, box: Box, scale: float) -> None:
        self._bitmap, self._box = bitmap, box
        per_mm = min(bitmap.width / box.width, bitmap.height / box.height) / scale
        self._shrink = 2 ** int(math.log2(max(per_mm / _PER_MM, 1)))

    def _index(self, image: "Image", x: float, y: float) -> tuple[int, int]:
        left, top, width, height = self._box
        columns, rows = image.size
        column, row = int((x - left) / width * columns), int((y - top) / height * rows)
        return min(max(column, 0), columns - 1), min(max(row, 0), rows - 1)

    def coat_in(self, bounds: Bounds, veils: tuple[Veil, ...], effort: Effort) -> Coat | None:
        image = _decoded(self._bitmap, self._shrink)
        (left, top), (right, bottom) = self._index(image, *bounds[:2]), self._index(image, *bounds[2:])
        effort.spend(50 + (right - left) * (bottom - top) // _PIXELS_PER_STEP)
        ranges = cast("tuple[tuple[int, int], ...]", image.crop((left, top, right + 1, bottom + 1)).getextrema())
        red, green, blue, alpha = ranges
        if not alpha[1]:
            return None
        return Coat((red[0], green[0], blue[0]), (red[1], green[1], blue[1]), alpha[0] / 255, alpha[1] / 255, veils)

    def coat_at(self, x: float, y: float, veils: tuple[Veil, ...]) -> Coat | None:
        image = _decoded(self._bitmap, self._shrink)
        red, green, blue, alpha = cast("tuple[int, ...]", image.getpixel(self._index(image, x, y)))
        return Coat((red, green, blue), (red, green, blue), alpha / 255, alpha / 255, veils) if alpha else None
