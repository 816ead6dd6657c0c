"""The types of value that an element's properties take.

A kind of element lists its properties as a TypedDict of the types at the end of this file. That one list is what mypy
checks the drawing code against, what layouts are read by, and what the editors' schema is made from.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Annotated, Literal, TypeAlias, TypedDict, get_type_hints

from msgspec import Struct

from generator.core import limits
from generator.core.colors import Color, parse_color
from generator.core.geometry import Outline, Point
from generator.core.lengths import AMOUNT, parse_length
from generator.core.pathdata import parse_path
from generator.core.patterns import pattern
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.words import to_flag
from generator.expressions.values import number, sequence, text
from generator.expressions.watching import doubt

Palette = Mapping[str, Color]
_RELATIVE = pattern(rf"\s*(-?){AMOUNT}%\s*(?:([+-])(.+))?")


class Relative(Struct, frozen=True):
    """'50% - 2mm': a share of the parent, and a fixed part."""

    share: float
    offset: float


class Blend(Struct, frozen=True):
    """A gradient that doesn't know its box yet."""

    colors: tuple[Color, ...]
    angle: float
    radial: bool


def to_millimetres(length: float | Relative, whole: float | None) -> float:
    """Where the parent's height is still open, a share of it counts as nothing."""
    if isinstance(length, Relative):
        return length.share * (whole or 0) + length.offset
    return length


class PropertyType(Struct, frozen=True):
    name: str
    convert: Callable[[object, Palette], object]
    choices: tuple[str, ...] = ()
    is_printed: bool = False
    """A translated cell stays so. Any other property reads its original."""


def _position(value: object, _: Palette) -> float | Relative:
    if isinstance(value, str) and (match := _RELATIVE.fullmatch(value)):
        minus, amount, sign, rest = match.groups()
        share = _between(-1000, 1000)(minus + amount, {}) / 100
        return Relative(share, parse_length(rest) * (-1 if sign == "-" else 1) if sign else 0)
    return parse_length(value)


def _extent(value: object, palette: Palette) -> float | Relative:
    return _position(value, palette) if isinstance(value, str) and "%" in value else _distance(value, palette)


def _width(value: object, palette: Palette) -> float | Relative | str:
    return "auto" if value == "auto" else _extent(value, palette)


def _distance(value: object, _: Palette) -> float:
    length = parse_length(value)
    if length < -1e-6:
        raise BadValue(f"{quote(text(value))} is negative.", "This length must be 0 or more.", "out-of-range")
    return max(length, 0)


def _font_size(value: object, _: Palette) -> float:
    size = parse_length(value, "pt")
    if not 0.3 <= size <= 360:
        raise BadValue(f"{quote(value)} is no size for type.", "Use 1pt to 1000pt.", "out-of-range")
    return size


def _between(low: float, high: float) -> Callable[[object, Palette], float]:
    def convert(value: object, _: Palette) -> float:
        amount = float(number(value))
        if not low <= amount <= high:
            raise BadValue(f"{quote(value)} is out of range.", f"Use {low:g} to {high:g}.", "out-of-range")
        return amount

    return convert


def _flag(value: object, _: Palette) -> bool:
    flag = to_flag(value)
    if flag is None:
        raise BadValue(f"{quote(value)} is neither yes nor no.", "Write true or false.", "wrong-type")
    return flag


def _color(value: object, palette: Palette) -> Color | None:
    return None if value == "none" else parse_color(value, palette)


def _paint(value: object, palette: Palette) -> Color | Blend | None:
    if not isinstance(value, dict):
        return _color(value, palette)
    colors = value.get("linear", value.get("radial"))
    if set(value) - {"linear", "radial", "angle"} or not isinstance(colors, list) or not 2 <= len(colors) <= 32:
        raise BadValue("This is not a gradient.", "Write {linear: [white, accent], angle: 90} or {radial: [...]}.")
    stops = tuple(parse_color(color, palette) for color in colors)
    return Blend(stops, _between(-3600, 3600)(value.get("angle", 90), palette), "radial" in value)


def _distances(value: object, palette: Palette) -> tuple[float, ...]:
    if isinstance(value, str):
        value = value.split()
    parts = value if isinstance(value, list) else [value]
    return tuple(_distance(part, palette) for part in parts[:16])


def _four(value: object, palette: Palette) -> tuple[float, ...]:
    lengths = _distances(value, palette)
    if len(lengths) not in (1, 2, 4):
        raise BadValue(f"There are {len(lengths)} lengths here.", "Give one, two or four, as in CSS.")
    return lengths * (4 // len(lengths))


def _points(value: object, _: Palette) -> tuple[Point, ...]:
    pairs = [pair.split(",") for pair in value.split()] if isinstance(value, str) else sequence(value)
    points = []
    for pair in pairs:
        if not isinstance(pair, list | tuple) or len(pair) != 2:
            raise BadValue("These are not points.", "Write [[0, 0], [10, 5]], or '0,0 10,5'.")
        points.append((parse_length(pair[0]), parse_length(pair[1])))
    return tuple(points)


def _list(value: object, _: Palette) -> Sequence[object]:
    """A number counts from 1."""
    if isinstance(value, int | float) or (isinstance(value, str) and value):
        count = number(value)
        # What is worked out, such as a width over a step, is meant to be rounded down. A cell is not.
        if isinstance(value, str) and (count < 0 or count != int(count)):
            message = f"{quote(value)} is no count, and is drawn as {max(int(count), 0)}."
            doubt("wrong-type", message, "Write a whole number, 0 or more. Or round it: NAME | int.", value)
        value = range(1, int(count) + 1)
    items = sequence(value)
    if len(items) > limits.LIST_LENGTH:
        raise BadValue(f"There are {len(items):,} items here.", f"The limit is {limits.LIST_LENGTH:,}.", "limit")
    return items


def _mapping(value: object, _: Palette) -> dict[str, object]:
    if not isinstance(value, dict):
        raise BadValue("Expected names with values.", "Write {name: value}.", "wrong-type")
    return {str(key).lower(): item for key, item in value.items()}


def choice(*choices: str) -> PropertyType:
    def convert(value: object, _: Palette) -> str:
        word = text(value).strip().lower().replace("centre", "center")
        if word not in choices:
            raise BadValue(f"{quote(value)} is not a choice here.", did_you_mean(word, choices), "bad-choice")
        return word

    return PropertyType("choice", convert, choices)


def between(low: float, high: float) -> PropertyType:
    return PropertyType("number", _between(low, high))


def counts(most: int) -> PropertyType:
    """One whole number, or a list of them."""

    def convert(value: object, palette: Palette) -> tuple[int, ...]:
        parts = list(value) if isinstance(value, list | tuple) else [value]
        if not 1 <= len(parts) <= most:
            raise BadValue(f"This list has {len(parts):,} numbers.", f"Give 1 to {most:,}.", "out-of-range")
        return tuple(int(_between(1, most)(part, palette)) for part in parts)

    return PropertyType("lengths", convert)


@cache
def types_in(props: type) -> dict[str, PropertyType]:
    """The properties that a TypedDict lists, in order."""
    return {key: hint.__metadata__[0] for key, hint in get_type_hints(props, include_extras=True).items()}


LIST = PropertyType("list", _list, is_printed=True)
ALIGNMENTS = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
"""The share of the spare room that lies before what is aligned."""

Position: TypeAlias = Annotated[float | Relative, PropertyType("length", _position)]
Extent: TypeAlias = Annotated[float | Relative, PropertyType("length", _extent)]
Width: TypeAlias = Annotated[float | Relative | Literal["auto"], PropertyType("length", _width)]
Distance: TypeAlias = Annotated[float, PropertyType("length", _distance)]
Distances: TypeAlias = Annotated[tuple[float, ...], PropertyType("lengths", _distances)]
FourLengths: TypeAlias = Annotated[tuple[float, ...], PropertyType("lengths", _four)]
FontSize: TypeAlias = Annotated[float, PropertyType("length", _font_size)]
Flag: TypeAlias = Annotated[bool, PropertyType("flag", _flag)]
ColorOrNone: TypeAlias = Annotated[Color | None, PropertyType("color", _color)]
Fill: TypeAlias = Annotated[Color | Blend | None, PropertyType("paint", _paint)]
Words: TypeAlias = Annotated[str, PropertyType("text", lambda value, _: text(value), is_printed=True)]
Name: TypeAlias = Annotated[str, PropertyType("text", lambda value, _: text(value))]
Points: TypeAlias = Annotated[tuple[Point, ...], PropertyType("points", _points)]
PathData: TypeAlias = Annotated[Outline, PropertyType("text", lambda value, _: parse_path(text(value)))]
Items: TypeAlias = Annotated[Sequence[object], LIST]
Variables: TypeAlias = Annotated[dict[str, object], PropertyType("mapping", _mapping, is_printed=True)]
Align: TypeAlias = Annotated[str, choice("left", "center", "right")]
VerticalAlign: TypeAlias = Annotated[str, choice("top", "middle", "bottom")]


class PlacementProps(TypedDict, total=False):
    """Every element has these."""

    x: Position
    y: Position
    cx: Position
    cy: Position
    right: Position
    bottom: Position
    width: Width
    height: Extent
    rotate: Annotated[float, between(-3600, 3600)]
    opacity: Annotated[float, between(0, 1)]
    decoration: Flag
    stamp: Flag
    grow: Annotated[float, between(0, 1000)]
    before: Distance
    keep: Flag
    span: Flag


class StrokeProps(TypedDict, total=False):
    stroke: ColorOrNone
    stroke_width: Distance
    dash: Distances
    cap: Annotated[str, choice("butt", "round", "square")]
    join: Annotated[str, choice("miter", "round", "bevel")]


class PaintProps(StrokeProps, total=False):
    fill: Fill


class BoxProps(PaintProps, total=False):
    radius: FourLengths
    chamfer: FourLengths
    bleed: Flag


class PanelProps(BoxProps, total=False):
    padding: FourLengths


class SizeProps(TypedDict, total=False):
    size: Extent
    """Short for both width and height."""


class CommonProps(PlacementProps, PanelProps, total=False):
    """What a parent may ask of a child of any kind."""

    align: Align


class LayoutSettings(TypedDict, total=False):
    """The properties of a layout as a whole."""

    margin: FourLengths
    columns: Annotated[float, between(1, 6)]
    gap: Distance
    column_gap: Distance
    seams_x: Items
    seams_y: Items
