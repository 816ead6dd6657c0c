"""The shapes and heights of a font's letters, for text that is drawn as outlines."""

import io
from functools import lru_cache
from typing import NamedTuple

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from generator.core.geometry import Outline
from generator.core.pathdata import parse_path
from generator.core.problems import quote, refuse
from generator.text.fonts import Font


class VerticalMetrics(NamedTuple):
    """In ems, and all positive."""

    ascent: float
    descent: float
    x_height: float


def _opened(font: Font) -> TTFont:
    """Anew each time: fontTools reads lazily, which threads can't share."""
    return TTFont(io.BytesIO(font.data), fontNumber=0, lazy=True)


@lru_cache(maxsize=64)
def vertical_metrics(font: Font) -> VerticalMetrics:
    file = _opened(font)
    em, header = file["head"].unitsPerEm, file["hhea"]
    x_height = getattr(file.get("OS/2"), "sxHeight", 0) or em / 2
    return VerticalMetrics(header.ascent / em, abs(header.descent) / em, x_height / em)


@lru_cache(maxsize=4096)
def glyph_outline(font: Font, char: str) -> Outline:
    """One em high, from the left end of its baseline."""
    try:
        file = _opened(font)
        glyphs, scale = file.getGlyphSet(), 1 / file["head"].unitsPerEm
        pen = SVGPathPen(glyphs)
        glyphs[file.getBestCmap()[ord(char)]].draw(pen)
        return parse_path(pen.getCommands()).through((scale, 0, 0, -scale, 0, 0))
    except Exception:  # fontTools raises anything at all on a damaged file.
        refuse("bad-font", f"The outline of {quote(char)} is damaged in its font.", "Use another copy of the font.")
