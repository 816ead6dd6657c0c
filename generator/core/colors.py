"""Colours, as '#rrggbb', and how well they can be told apart."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

from generator.core.problems import BadValue, closest, quote
from generator.core.words import key_of

Color = str
WHITE: Color = "#ffffff"
BLACK: Color = "#000000"

# Machado, Oliveira and Fernandes (2009), full severity, on linear RGB.
_VISION = {
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727))
_FROM_XYZ_D65 = ((3.0799, -1.5371, -0.5428), (-0.9212, 1.876, 0.0452), (0.0529, -0.204, 1.1511))
_FROM_XYZ_D50 = ((3.0217, -1.6169, -0.4048), (-0.9437, 1.9161, 0.0276), (0.0694, -0.229, 1.1596))
_HEX = re.compile(r"#[0-9a-f]{6}")
_TINT = re.compile(r"([^%]{0,80}[^%\s])\s+(\d{1,3}(?:\.\d+)?)%")


def parse_color(value: object, theme: Mapping[str, Color]) -> Color:
    """A theme colour, a hex code or a CSS name; 'accent 20%' is a tint of it, and 'accent 130%' a shade."""
    text = str(value).strip().lower()
    if text in theme:
        return theme[text]
    if _HEX.fullmatch(text):
        return text
    if tint := _TINT.fullmatch(text):
        base, strength = parse_color(tint[1], theme), float(tint[2]) / 100
        return mix(WHITE, base, strength) if strength <= 1 else mix(base, BLACK, min(strength - 1, 1))
    if re.fullmatch(r"#[0-9a-f]{3}", text):
        return "#" + "".join(digit * 2 for digit in text[1:])
    if text in ("white", "black"):
        return WHITE if text == "white" else BLACK
    if own := next((color for name, color in theme.items() if key_of(name) == key_of(text)), None):
        return own
    from PIL import ImageColor

    if text in ImageColor.colormap:
        return from_rgb(*(channel / 255 for channel in ImageColor.getrgb(text)[:3]))
    near = closest(text, [*theme, *ImageColor.colormap])
    hint = f"Did you mean {quote(near)}?" if near else 'Use a theme colour, a CSS name, or "#rrggbb" in quotes.'
    raise BadValue(f"{quote(value)} is not a colour.", hint)


def rgb(color: Color) -> tuple[float, float, float]:
    return int(color[1:3], 16) / 255, int(color[3:5], 16) / 255, int(color[5:7], 16) / 255


def from_rgb(*channels: float) -> Color:
    return "#" + "".join(f"{round(min(max(channel, 0), 1) * 255):02x}" for channel in channels)


def from_lab(lightness: float, a: float, b: float, *, d50: bool) -> Color:
    """CIE Lab, whose white is D50 or else D65."""
    y = (lightness + 16) / 116
    xyz = [v**3 if v**3 > 0.008856 else (v - 16 / 116) / 7.787 for v in (y + a / 500, y, y - b / 200)]
    linear = _apply(_FROM_XYZ_D50 if d50 else _FROM_XYZ_D65, xyz)
    return from_rgb(*(c * 12.92 if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear))


@lru_cache(maxsize=1024)
def mix(start: Color, end: Color, share: float) -> Color:
    return from_rgb(*(a + (b - a) * share for a, b in zip(rgb(start), rgb(end), strict=True)))


def _linear(color: Color) -> list[float]:
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb(color)]


def _apply(matrix: tuple[tuple[float, ...], ...], channels: list[float]) -> list[float]:
    return [min(max(sum(w * c for w, c in zip(row, channels, strict=True)), 0), 1) for row in matrix]


@lru_cache(maxsize=1024)
def luminance(color: Color) -> float:
    return _apply(_XYZ, _linear(color))[1]


@lru_cache(maxsize=1024)
def contrast(one: Color, other: Color) -> float:
    """The WCAG ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def dark_enough(color: Color) -> Color:
    """The lightest shade of it that can be read on white, and that white can be read on."""
    while contrast(color, WHITE) < 4.5:
        color = mix(color, BLACK, 0.1)
    return color


def _lab(channels: list[float]) -> tuple[float, float, float]:
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in _apply(_XYZ, channels))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@lru_cache(maxsize=4096)
def difference(one: Color, other: Color) -> float:
    """Their distance in CIE Lab: about 2 can just be seen, and black is 100 from white."""
    return math.dist(_lab(_linear(one)), _lab(_linear(other)))


@lru_cache(maxsize=1024)
def is_grey(color: Color) -> bool:
    """Or so nearly that nobody would name its hue."""
    _, a, b = _lab(_linear(color))
    return math.hypot(a, b) < 15


def confused_by(one: Color, other: Color) -> str | None:
    """The kind of colour blindness under which two clearly different colours look nearly alike."""
    a, b = _linear(one), _linear(other)
    if math.dist(_lab(a), _lab(b)) < 30:
        return None
    for kind, matrix in _VISION.items():
        if math.dist(_lab(_apply(matrix, a)), _lab(_apply(matrix, b))) < 10:
            return kind
    return None
