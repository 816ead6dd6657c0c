"""A mark's colour for bare paper: it stands out from the paper as much as it did from its ground.

It follows from the two colours alone, so a mark looks the same whichever others are on its piece.
"""

import math
from functools import lru_cache

from generator.core.colors import BLACK, WHITE, Color, difference, from_rgb, is_grey, luminance, mix, rgb
from generator.layout.low_ink.meaning import CLEAR, NOTICEABLE
from generator.layout.low_ink.pens import is_pure_grey

_HUE_COUNTS = 0.5
"""Beside lightness, which the eye goes by first."""
_KEPT_IF_LIGHTER, _KEPT_IF_DARKER = 0.8, 1.1
"""Of how much it stood out. Not the same, so that a light and a dark mark on a middling ground still differ."""
_SLATE: Color = "#2060a0"
_STEPS = 40


@lru_cache(maxsize=4096)
def on_paper(color: Color, ground: Color) -> Color:
    from_paper = difference(ground, WHITE)
    if from_paper < NOTICEABLE or (from_paper < CLEAR <= difference(color, ground)):
        return color
    if _lightness(color) > _lightness(ground):
        wanted = _KEPT_IF_LIGHTER * _standing(color, ground)
    else:
        wanted = min(_KEPT_IF_DARKER * _standing(color, ground), max(difference(color, WHITE), 2 * CLEAR))
    return next((shade for shade in _shades(_hue(color, ground)) if difference(shade, WHITE) >= wanted), BLACK)


def _lightness(color: Color) -> float:
    """As in CIE Lab."""
    light = luminance(color)
    return 116 * math.cbrt(light) - 16 if light > 0.008856 else 903.3 * light


def _standing(color: Color, ground: Color) -> float:
    by_lightness = _lightness(color) - _lightness(ground)
    by_hue = math.sqrt(max(difference(color, ground) ** 2 - by_lightness**2, 0))
    return math.hypot(by_lightness, _HUE_COUNTS * by_hue)


def _hue(color: Color, ground: Color) -> Color:
    """On a middling ground, white and black stand out alike. So that they still differ, white takes a hue."""
    is_light_grey = is_pure_grey(color) and _lightness(color) > _lightness(ground)
    if is_light_grey and _lightness(ground) >= CLEAR:
        if is_grey(ground):
            return _SLATE
        least, most = min(rgb(ground)), max(rgb(ground))
        return from_rgb(*(0.7 * (channel - least) / (most - least) for channel in rgb(ground)))
    return color


@lru_cache(maxsize=256)
def _shades(color: Color) -> tuple[Color, ...]:
    """From white, through the colour and the fullest of its hue, to black."""
    if is_pure_grey(color) or (is_grey(color) and _lightness(color) < 2 * CLEAR):
        fullest = color
    else:
        ink = 1 - min(rgb(color))
        fullest = from_rgb(*(1 - (1 - channel) / ink for channel in rgb(color)))
    legs = ((WHITE, fullest), (fullest, BLACK))
    return tuple(mix(start, end, step / _STEPS) for start, end in legs for step in range(_STEPS))
