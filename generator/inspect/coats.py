"""Coats of paint laid one on another, and the contrast that a mark among them is left with.

A coat is known exactly at a point. Over a box, only its darkest and lightest are known, and so is the result's.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from generator.core.colors import Color, luminance

Rgb = tuple[float, float, float]
"""From 0 to 255."""
_PAPER: Rgb = (255, 255, 255)


class Veil(Struct, frozen=True, eq=False):
    """A group with an opacity. Its contents are painted together first, and then faded as one."""

    opacity: float


class Coat(NamedTuple):
    darkest: Rgb
    lightest: Rgb
    thinnest: float
    thickest: float
    """Opacities."""
    veils: tuple[Veil, ...]

    def patchy(self) -> "Coat":
        """The same paint, where it may be missing in places."""
        return Coat(self.darkest, self.lightest, 0, self.thickest, self.veils)

    @property
    def hides(self) -> bool:
        return self.thinnest == 1 and not self.veils


@lru_cache(maxsize=1024)
def channels(color: Color) -> Rgb:
    return int(color[1:3], 16), int(color[3:5], 16), int(color[5:7], 16)


def solid(color: Rgb, veils: tuple[Veil, ...]) -> Coat:
    return Coat(color, color, 1, 1, veils)


def blend(under: Rgb, over: Rgb, share: float) -> Rgb:
    (r, g, b), (red, green, blue) = under, over
    return r + (red - r) * share, g + (green - g) * share, b + (blue - b) * share


def extremes(colors: Iterable[Rgb]) -> tuple[Rgb, Rgb]:
    """A colour that is no lighter than any of these, and one that is no darker."""
    reds, greens, blues = zip(*colors, strict=True)
    return (min(reds), min(greens), min(blues)), (max(reds), max(greens), max(blues))


def painted(coats: Iterable[Coat]) -> tuple[Rgb, Rgb]:
    """The darkest and the lightest that white paper can look under these coats."""
    dark = light = _PAPER
    entered: list[tuple[Veil, Rgb, Rgb]] = []
    for darkest, lightest, thinnest, thickest, veils in (*coats, Coat(_PAPER, _PAPER, 0, 0, ())):
        while entered and (len(entered) > len(veils) or entered[-1][0] is not veils[len(entered) - 1]):
            veil, dark_before, light_before = entered.pop()
            dark, light = blend(dark_before, dark, veil.opacity), blend(light_before, light, veil.opacity)
        entered += [(veil, dark, light) for veil in veils[len(entered) :]]
        if thinnest == 1:
            dark, light = darkest, lightest
        elif thickest:
            dark = extremes((blend(dark, darkest, thinnest), blend(dark, darkest, thickest)))[0]
            light = extremes((blend(light, lightest, thinnest), blend(light, lightest, thickest)))[1]
    return dark, light


def hex_of(color: Rgb) -> Color:
    return f"#{round(color[0]):02x}{round(color[1]):02x}{round(color[2]):02x}"


@lru_cache(maxsize=256)
def _linear(level: int) -> float:
    return luminance(hex_of((level, level, level)))


def brightness(color: Rgb) -> float:
    """The WCAG luminance, and the flare that its ratio adds."""
    return (
        0.2126 * _linear(round(color[0])) + 0.7152 * _linear(round(color[1])) + 0.0722 * _linear(round(color[2])) + 0.05
    )


@lru_cache(maxsize=4096)
def least_contrast(under: tuple[Coat, ...], inks: tuple[Coat, ...], over: tuple[Coat, ...]) -> float:
    """Between a place as it looks with a mark and without it. A mark of several inks shows if any of them does."""
    without = painted((*under, *over))
    return max(_apart(painted((*under, ink, *over)), without) for ink in inks)


def _apart(one: Sequence[Rgb], other: Sequence[Rgb]) -> float:
    return max(brightness(one[0]) / brightness(other[1]), brightness(other[0]) / brightness(one[1]), 1)
