"""The types of value that an element's properties take."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.core import limits
from generator.core.colors import Color, parse_color
from generator.core.geometry import Point
from generator.core.lengths import AMOUNT, BadValue, parse_length
from generator.core.pathdata import parse_path
from generator.core.problems import did_you_mean, quote
from generator.core.words import to_flag
from generator.layout.functions import number, sequence, text

Palette = Mapping[str, Color]
_RELATIVE = re.compile(rf"\s*(-?){AMOUNT}%\s*(?:([+-])(.+))?")


class Relative(NamedTuple):
    """'50% - 2mm': a share of the parent, and a fixed part."""

    share: float
    offset: float


class Blend(NamedTuple):
    """A gradient that doesn't know its box yet."""

    colors: tuple[Color, ...]
    angle: float
    radial: bool


def resolve(length: Any, whole: float | None) -> float:
    """Where the parent's height is still open, a share of it counts as nothing."""
    if type(length) is Relative:
        return length.share * (whole or 0) + length.offset
    fixed: float = length
    return fixed


@dataclass(frozen=True)
class Type:
    name: str
    convert: Callable[[Any, Palette], Any]
    choices: tuple[str, ...] = ()


def _position(value: Any, _: Palette) -> float | Relative:
    if isinstance(value, str) and (match := _RELATIVE.fullmatch(value)):
        minus, amount, sign, rest = match.groups()
        share = _between(-1000, 1000)(minus + amount, {}) / 100
        return Relative(share, parse_length(rest) * (-1 if sign == "-" else 1) if sign else 0)
    return parse_length(value)


def _extent(value: Any, palette: Palette) -> float | Relative:
    return _position(value, palette) if isinstance(value, str) and "%" in value else _distance(value, palette)


def _distance(value: Any, _: Palette) -> float:
    length = parse_length(value)
    if length < -1e-6:
        raise BadValue(f"{quote(text(value))} is negative.", "This length must be 0 or more.", "out-of-range")
    return max(length, 0)


def _font_size(value: Any, _: Palette) -> float:
    size = parse_length(value, "pt")
    if not 0.3 <= size <= 360:
        raise BadValue(f"{quote(value)} is no size for type.", "Use 1pt to 1000pt.", "out-of-range")
    return size


def _between(low: float, high: float) -> Callable[[Any, Palette], float]:
    def convert(value: Any, _: Palette) -> float:
        amount = float(number(value))
        if not low <= amount <= high:
            raise BadValue(f"{quote(value)} is out of range.", f"Use {low:g} to {high:g}.", "out-of-range")
        return amount

    return convert


def _flag(value: Any, _: Palette) -> bool:
    flag = to_flag(value)
    if flag is None:
        raise BadValue(f"{quote(value)} is neither yes nor no.", "Write true or false.", "wrong-type")
    return flag


def _color(value: Any, palette: Palette) -> Color | None:
    return None if value == "none" else parse_color(value, palette)


def _paint(value: Any, palette: Palette) -> Color | Blend | None:
    if not isinstance(value, dict):
        return _color(value, palette)
    colors = value.get("linear", value.get("radial"))
    if set(value) - {"linear", "radial", "angle"} or not isinstance(colors, list) or not 2 <= len(colors) <= 32:
        raise BadValue("This is not a gradient.", "Write {linear: [white, accent], angle: 90} or {radial: [...]}.")
    stops = tuple(parse_color(color, palette) for color in colors)
    return Blend(stops, _between(-3600, 3600)(value.get("angle", 90), palette), "radial" in value)


def _distances(value: Any, palette: Palette) -> tuple[float, ...]:
    parts = value.split() if isinstance(value, str) else value if isinstance(value, list) else [value]
    return tuple(_distance(part, palette) for part in parts[:16])


def _four(value: Any, palette: Palette) -> tuple[float, ...]:
    lengths = _distances(value, palette)
    if len(lengths) not in (1, 2, 4):
        raise BadValue(f"There are {len(lengths)} lengths here.", "Give one, two or four, as in CSS.")
    return lengths * (4 // len(lengths))


def _points(value: Any, _: Palette) -> tuple[Point, ...]:
    pairs = [pair.split(",") for pair in value.split()] if isinstance(value, str) else sequence(value)
    if not all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs):
        raise BadValue("These are not points.", "Write [[0, 0], [10, 5]], or '0,0 10,5'.")
    return tuple((parse_length(x), parse_length(y)) for x, y in pairs)


def _list(value: Any, _: Palette) -> Any:
    """A number counts from 1."""
    if isinstance(value, int | float) or (isinstance(value, str) and value):
        value = range(1, int(number(value)) + 1)
    items = sequence(value)
    if len(items) > limits.LIST_LENGTH:
        raise BadValue(f"There are {len(items):,} items here.", f"The limit is {limits.LIST_LENGTH:,}.", "limit")
    return items


def _mapping(value: Any, _: Palette) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadValue("Expected names with values.", "Write {name: value}.", "wrong-type")
    return {str(key).lower(): item for key, item in value.items()}


def choice(*choices: str) -> Type:
    def convert(value: Any, _: Palette) -> str:
        word = text(value).strip().lower().replace("centre", "center")
        if word not in choices:
            raise BadValue(f"{quote(value)} is not a choice here.", did_you_mean(word, choices), "bad-choice")
        return word

    return Type("choice", convert, choices)


def between(low: float, high: float) -> Type:
    return Type("number", _between(low, high))


POSITION = Type("length", _position)
EXTENT = Type("length", _extent)
WIDTH = Type("length", lambda value, palette: value if value == "auto" else _extent(value, palette))
DISTANCE = Type("length", _distance)
DISTANCES = Type("lengths", _distances)
FOUR = Type("lengths", _four)
FONT_SIZE = Type("length", _font_size)
FLAG = Type("flag", _flag)
COLOR = Type("color", _color)
PAINT = Type("paint", _paint)
TEXT = Type("text", lambda value, _: value if type(value) is str else text(value))
POINTS = Type("points", _points)
PATH = Type("text", lambda value, _: parse_path(text(value)))
LIST = Type("list", _list)
MAPPING = Type("mapping", _mapping)
