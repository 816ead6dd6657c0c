"""text, paragraph, heading and list."""

import math
from typing import Annotated, cast

from msgspec.structs import replace

from generator.core.geometry import lines as strokes
from generator.core.scene import Item, Path, Stroke
from generator.expressions.values import text as as_text
from generator.layout.elements.stacks import draw_slices
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.instances import Child
from generator.layout.model import Element, Instance, Slice
from generator.layout.properties import (
    ALIGNMENTS,
    ColorOrNone,
    CommonProps,
    Distance,
    Flag,
    FontSize,
    Items,
    VerticalAlign,
    Words,
    between,
)
from generator.layout.texts.textbox import TextBox
from generator.layout.type_props import TypeProps
from generator.text.model import TextLine

_UNDERLINE = 0.8
_FROM_THE_RIGHT = "\u200f"


class TextProps(TypeProps, total=False):
    text: Words
    min_size: FontSize
    lines: Annotated[float, between(1, 1000)]
    valign: VerticalAlign
    rule: ColorOrNone


class HeadingProps(TextProps, total=False):
    level: Annotated[float, between(1, 3)]


class ListProps(TypeProps, total=False):
    items: Items
    numbered: Flag
    start: Annotated[float, between(0, 10_000)]
    marker: Words
    marker_color: ColorOrNone
    gap: Distance


def made_text(face: Face, owner: Instance[object], style: str, value: object, **props: object) -> Child:
    """A text that another element makes for itself, such as a table's header."""
    low_ink_defaults = frozenset({"color"} if face.assets.low_ink else ())
    element = Element("text", owner.element.origin, low_ink_defaults=low_ink_defaults)
    styles = face.layout.text_styles
    every = {**styles["text"], **styles[style], "text": as_text(value), **props}
    return Instance(element, cast("CommonProps", every), owner.scope)


def _text(
    face: Face, instance: Instance[TextProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    if "text" not in props:
        return 0
    textbox = TextBox(face, instance, props["text"])
    lines = textbox.fit(x, y, w, h, props.get("min_size"), props.get("lines", math.inf))
    height = textbox.height_of(lines)
    top = y if h is None else y + (h - height) * ALIGNMENTS[props.get("valign", "top")]
    if not face.measuring:
        textbox.set(lines, x, top, w, out)
    if rule := props.get("rule"):
        under = top + height + _UNDERLINE / 2
        out.append(Path(strokes([(x, under, x + w, under)]), None, Stroke(rule, 0.3)))
        height += _UNDERLINE
    return height


def _width(face: Face, instance: Instance[TextProps]) -> float:
    return TextBox(face, instance, instance.props.get("text", "")).natural_width()


def _by_line(textbox: TextBox, lines: list[TextLine], x: float, w: float) -> list[Slice]:
    """No page starts or ends with a paragraph's lone line."""
    slices = []
    for index, line in enumerate(lines):
        is_last = index == len(lines) - 1
        height = textbox.height_of([line]) + (0 if is_last else textbox.gap_after(line))
        slices.append(Slice([], height, keep=not is_last and index in (0, len(lines) - 2)))
        textbox.set([line], x, 0, w, slices[-1].items)
    return slices


def _paragraph_slices(face: Face, instance: Instance[TextProps], w: float) -> list[Slice]:
    props = instance.props
    if "text" not in props:
        return []
    textbox = TextBox(face, instance, props["text"])
    return _by_line(textbox, textbox.fit(0, 0, w, None, props.get("min_size"), props.get("lines", math.inf)), 0, w)


def _markers(face: Face, instance: Instance[ListProps], count: int) -> list[TextBox]:
    props = instance.props
    style: ListProps = {**props, "bold": True, "align": "start", "color": props.get("marker_color", props.get("color"))}
    first = int(props.get("start", 1))
    words = [f"{n}." if props.get("numbered") else props.get("marker", "•") for n in range(first, first + count)]
    return [TextBox(face, replace(instance, props=style), word) for word in words]


def _list_slices(face: Face, instance: Instance[ListProps], w: float) -> list[Slice]:
    props, slices = instance.props, []
    items = [text for text in map(as_text, props.get("items", ())) if text]
    markers = _markers(face, instance, len(items))
    indent = max((marker.natural_width() + 0.5 * marker.size for marker in markers), default=0)
    for number, (marker, item) in enumerate(zip(markers, items, strict=True), 1):
        face.spend(2, instance.element.origin)
        textbox, room = TextBox(face, instance, item), max(w - indent, 0)
        lines = textbox.fit(indent, 0, room, None, None, math.inf)
        own = _by_line(textbox, lines, 0 if lines[0].is_rtl else indent, room)
        first: list[Item] = []
        if lines[0].is_rtl:
            marker = TextBox(face, marker.instance, _FROM_THE_RIGHT + marker.text)
        marker.set(marker.lines(math.inf), room if lines[0].is_rtl else 0, 0, indent, first)
        own[0].items[:0] = first
        if number < len(items):
            own[-1] = own[-1]._replace(height=own[-1].height + props.get("gap", 1.0))
        slices += own
    return slices


def _list(
    face: Face, instance: Instance[ListProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    return draw_slices(face, instance, _list_slices(face, instance, w), x, y, w, h, out)


def _text_kind(name: str, props: type[TextProps], *styles: str) -> AnyKind:
    slices = _paragraph_slices if name == "paragraph" else None
    return Kind(name, _text, props, "text", ("text",), styles, panel=True, slices=slices, natural_width=_width)


KINDS: tuple[AnyKind, ...] = (
    _text_kind("text", TextProps, "text"),
    _text_kind("paragraph", TextProps, "text", "paragraph"),
    _text_kind("heading", HeadingProps, "text", "heading"),
    Kind(
        "list", _list, ListProps, "items", ("items",), ("text", "list"), panel=True, reusable=False, slices=_list_slices
    ),
)
