"""Numbers, lengths, colours and transforms as SVG and CSS write them. What can't be read raises ValueError."""

import math
import re
from functools import lru_cache, reduce
from typing import NamedTuple

from tinycss2 import color4

from generator.core.colors import Color, from_lab, from_rgb
from generator.core.geometry import IDENTITY, Box, Matrix, moved, then, turned

FARTHEST = 1e9
PIXELS_PER_MM = 96 / 25.4
_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
_PIXELS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6, "pt": 96 / 72, "pc": 16}
_DEGREES = {"": 1, "deg": 1, "rad": 180 / math.pi, "grad": 0.9, "turn": 360}
_SHARES = {"min": 0.0, "mid": 0.5, "max": 1.0}
_HEX_COLOR = re.compile("#[0-9a-fA-F]{6}")
_FUNCTION = re.compile(r"[\s,]*(\w+)\s*\(([^()]*)\)[\s,]*")
_QUANTITY = re.compile(rf"[\s,]*({_NUMBER}(?:[a-zA-Z]+|%)?)[\s,]*")


class Tone(NamedTuple):
    """A colour that may be see-through."""

    color: Color
    alpha: float


def _with_unit(text: str) -> tuple[float, str]:
    found = re.fullmatch(rf"({_NUMBER})([a-z]*|%)", text.strip().lower()) if len(text) < 400 else None
    if found is None or not abs(float(found[1])) < FARTHEST:
        raise ValueError(text)
    return float(found[1]), found[2]


def _scaled(text: str, units: dict[str, float]) -> float:
    amount, unit = _with_unit(text)
    if unit not in units:
        raise ValueError(text)
    return amount * units[unit]


def _all_matches(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """Matches that follow each other, and leave nothing over."""
    text, matches, position = text.strip(), [], 0
    while position < len(text):
        match = pattern.match(text, position)
        if match is None:
            raise ValueError(text)
        matches.append(match)
        position = match.end()
    return matches


def split(text: str) -> list[str]:
    """The numbers of a list, each with its unit. A sign or a second point is enough to part two."""
    return [match[1] for match in _all_matches(_QUANTITY, text)]


def number(text: str) -> float:
    return _scaled(text, {"": 1})


def numbers(text: str) -> list[float]:
    return [number(part) for part in split(text)]


def share(text: str) -> float:
    """0.5 or 50%, held between none and all."""
    return min(max(_scaled(text, {"": 1, "%": 0.01}), 0), 1)


@lru_cache(maxsize=1024)
def length(text: str, whole: float, font_size: float, root_font_size: float | None = None) -> float:
    """In the drawing's own units. `whole` is what 100% stands for."""
    units = {**_PIXELS, "%": whole / 100, "em": font_size, "ex": font_size / 2}
    if root_font_size is not None:
        units["rem"] = root_font_size
    return _scaled(text, units)


@lru_cache(maxsize=1024)
def tone(text: str) -> Tone:
    if _HEX_COLOR.fullmatch(text):
        return Tone(text.lower(), 1.0)
    try:
        found = color4.parse_color(text)
    except (IndexError, AttributeError, ArithmeticError):
        found = None
    if not isinstance(found, color4.Color):
        raise ValueError(text)
    try:
        if found.space in ("lab", "lch", "oklab", "oklch"):
            return Tone(from_lab(*found.to("lab").coordinates, d50=not found.space.startswith("ok")), found.alpha)
        return Tone(from_rgb(*found.to("srgb").coordinates), found.alpha)
    except (NotImplementedError, ArithmeticError):
        raise ValueError(text) from None


def transform(text: str) -> Matrix:
    if text.strip().lower() == "none":
        return IDENTITY
    steps = [_transform_step(match[1].lower(), split(match[2])) for match in _all_matches(_FUNCTION, text)]
    matrix = reduce(then, reversed(steps), IDENTITY)
    if not all(abs(entry) < FARTHEST for entry in matrix):
        raise ValueError(text)
    return matrix


def _transform_step(name: str, arguments: list[str]) -> Matrix:
    match name, arguments:
        case "matrix", _:
            a, b, c, d, e, f = map(number, arguments)
            return a, b, c, d, e, f
        case (("translate" | "translatex"), [x]):
            return moved(_scaled(x, _PIXELS), 0)
        case "translatey", [y]:
            return moved(0, _scaled(y, _PIXELS))
        case "translate", [x, y]:
            return moved(_scaled(x, _PIXELS), _scaled(y, _PIXELS))
        case "scale", [both]:
            return moved(0, 0, number(both))
        case "scale", [x, y]:
            return number(x), 0, 0, number(y), 0, 0
        case "scalex", [x]:
            return number(x), 0, 0, 1, 0, 0
        case "scaley", [y]:
            return 1, 0, 0, number(y), 0, 0
        case "rotate", [angle]:
            return turned(_scaled(angle, _DEGREES))
        case "rotate", [angle, x, y]:
            return turned(_scaled(angle, _DEGREES), number(x), number(y))
        case "skewx", [angle]:
            return 1, 0, math.tan(math.radians(_scaled(angle, _DEGREES))), 1, 0, 0
        case "skewy", [angle]:
            return 1, math.tan(math.radians(_scaled(angle, _DEGREES))), 0, 1, 0, 0
    raise ValueError(name)


def view_box(text: str) -> Box:
    x, y, width, height = numbers(text)
    if min(width, height) < 1 / FARTHEST:
        raise ValueError(text)
    return Box(x, y, width, height)


def fitting(aspect: str, view: Box, room: Box) -> Matrix:
    """What brings `view` into `room`, by a value of preserveAspectRatio."""
    across, down = room.width / view.width, room.height / view.height
    found = re.fullmatch(r"(?:none|x(min|mid|max)y(min|mid|max))(?:\s+(meet|slice))?", aspect.strip().lower())
    if found is None:
        raise ValueError(aspect)
    x, y = room.x, room.y
    if found[1]:
        across = down = max(across, down) if found[3] == "slice" else min(across, down)
        x += (room.width - view.width * across) * _SHARES[found[1]]
        y += (room.height - view.height * down) * _SHARES[found[2]]
    return across, 0, 0, down, x - view.x * across, y - view.y * down


def reference(text: str) -> tuple[str, str] | None:
    """What `url(…)` names, and the fallback that follows it."""
    found = re.fullmatch(r"url\(([^)]*)\)(.*)", text, re.IGNORECASE | re.DOTALL)
    return (found[1].strip().strip("'\""), found[2].strip()) if found else None
