"""Where a glyph has ink, for the check."""

import io
from functools import cached_property
from typing import TYPE_CHECKING

from generator.core.geometry import Box
from generator.core.scene import GlyphInk

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_PIXELS_PER_EM = 100


class Glyphs:
    """Those of one font. Most builds ask for none, so nothing is loaded before it is needed."""

    def __init__(self, data: bytes, cap_height: float) -> None:
        self._data, self._cap_height = data, cap_height
        self._known: dict[str, GlyphInk | None] = {}

    @cached_property
    def _font(self) -> "FreeTypeFont":
        from PIL import ImageFont

        return ImageFont.FreeTypeFont(io.BytesIO(self._data), _PIXELS_PER_EM, layout_engine=ImageFont.Layout.BASIC)

    def ink(self, char: str, advance: float) -> GlyphInk | None:
        if char not in self._known:
            self._known[char] = None if char.isspace() else self._draw(char, advance)
        return self._known[char]

    def _draw(self, char: str, advance: float) -> GlyphInk | None:
        from PIL import Image

        try:
            mask, (left, top) = self._font.getmask2(char, "L", anchor="ls")
        except (OSError, ValueError, Image.DecompressionBombError):
            # A PDF reader may still draw what FreeType refuses, so the glyph is judged as a solid block.
            return GlyphInk(Box(0, -self._cap_height, advance or 0.5, self._cap_height), 8, 8, b"\xff" * 64)
        inked = mask.getbbox()
        if inked is None:
            return None
        mask = mask.crop(inked)
        columns, rows = mask.size
        box = Box(*(pixels / _PIXELS_PER_EM for pixels in (left + inked[0], top + inked[1], columns, rows)))
        return GlyphInk(box, columns, rows, bytes(mask))
