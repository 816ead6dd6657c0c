"""Colours for lines and letters that must show on bare paper."""

from collections.abc import Mapping
from functools import lru_cache

from generator.core.colors import BLACK, WHITE, Color, contrast, is_grey, mix, rgb
from generator.core.geometry import Box, Outline
from generator.core.lengths import TOLERANCE
from generator.layout.face import Face

HAIRLINE = 0.25
PICTURE_TINT = 0.25
_SPECK = 2.0
_PLAIN_LINE: Color = "#c0c0c0"


def is_faint(color: Color) -> bool:
    return contrast(color, WHITE) < 1.5


def is_pure_grey(color: Color, within: float = 0.07) -> bool:
    return max(rgb(color)) - min(rgb(color)) < within


def is_speck(box: Box) -> bool:
    """Rules and dots so thin keep their fill."""
    return min(box.width, box.height) <= _SPECK


def covers_face(face: Face, outline: Outline) -> bool:
    box = outline.box
    return outline.is_box and max(box.x, box.y, face.width - box.right, face.height - box.bottom) < TOLERANCE


@lru_cache(maxsize=1024)
def darkened(color: Color, least: float) -> Color:
    """The lightest shade of it that has this contrast with the paper."""
    shades = (mix(color, BLACK, step / 50) for step in range(51))
    return next(shade for shade in shades if contrast(shade, WHITE) >= least)


def showing(color: Color, palette: Mapping[str, Color], least: float = 1.5) -> Color:
    """For a line. A light colour keeps its hue, if it has one."""
    if contrast(color, WHITE) >= least:
        return color
    if not is_grey(color):
        return darkened(color, 2)
    return palette["line"] if contrast(palette["line"], WHITE) >= 1.25 else _PLAIN_LINE
