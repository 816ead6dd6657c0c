"""row and column: children side by side or one below another, each as large as it needs."""

from collections.abc import Mapping
from typing import Annotated, TypedDict

from generator.core.geometry import Box, moved
from generator.core.scene import Group, Item, Origin
from generator.layout.blame import cells_among
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.instances import Child, instantiate, within_box
from generator.layout.model import Instance, Slice
from generator.layout.placing import draw, measure, own_height, own_width
from generator.layout.properties import ALIGNMENTS, Align, Distance, between, choice

SLACK = 0.3
_MANY_CELLS = 8
_LINE_WEIGHT = 15
"""Even the shortest cell takes the room of about so many letters."""


class RowProps(TypedDict, total=False):
    gap: Distance
    align: Annotated[str, choice("left", "center", "right", "spread")]
    valign: Annotated[str, choice("stretch", "top", "middle", "bottom")]


class ColumnProps(TypedDict, total=False):
    gap: Distance
    align: Align
    valign: Annotated[str, choice("top", "middle", "bottom", "spread")]
    min_scale: Annotated[float, between(0.5, 1)]


def overflow(face: Face, instance: Instance[object], needed: float, room: float, way: str, box: Box) -> None:
    """Blame the longest cell that the contents draw on, unless it is their number that is at fault."""
    if needed > room + SLACK:
        origin = origin_of_contents(face, instance)
        if _are_many_cells(list(origin.names), face.report.row):
            message = f"Together, this row's cells need {needed:.1f} mm, but their place is {room:.1f} mm {way}."
            face.report.crowded(message, origin, box)
            return
        message = f"This {instance.element.kind} needs {needed:.1f} mm, but is {room:.1f} mm {way}."
        hint = "Shorten what is in it, or give it more room."
        face.report.error("text-overflow", message, hint, origin, box)


def origin_of_contents(face: Face, instance: Instance[object]) -> Origin:
    names: list[str] = []
    pending = [instance.element]
    while pending:
        element = pending.pop(0)
        names += element.origin.names
        names += element.repeat.origin.names if element.repeat else ()
        pending += element.children
    names += cells_among(map(instance.scope.get, names), face.report.row)
    return Origin(instance.element.origin.place, tuple(names))


def _are_many_cells(names: list[str], row: Mapping[str, object]) -> bool:
    """And none of them takes a good part of the room."""
    sizes = [len(str(row[name])) + _LINE_WEIGHT for name in set(names) if row.get(name, "") != ""]
    return len(sizes) >= _MANY_CELLS and max(sizes) * 3 < sum(sizes)


def draw_slices(
    face: Face,
    instance: Instance[object],
    slices: list[Slice],
    x: float,
    y: float,
    w: float,
    h: float | None,
    out: list[Item],
) -> float:
    """Draw strips that could have broken across pages, in one piece."""
    used = 0.0
    for strip in slices:
        out.append(Group(tuple(strip.items), moved(x, y + used)))
        used += strip.height
    if h is not None:
        overflow(face, instance, used, h, "high", Box(x, y, w, h))
    return used


def share_widths(face: Face, children: list[Child], w: float, gap: float) -> list[float]:
    """Those without a width of their own share what is left, by `grow`."""
    asked = [own_width(face, child, w) for child in children]
    shares = [child.props.get("grow", 1) if own is None else 0 for child, own in zip(children, asked, strict=True)]
    left = max(w - gap * (len(children) - 1) - sum(own or 0 for own in asked), 0)
    return [left * share / (sum(shares) or 1) if own is None else own for own, share in zip(asked, shares, strict=True)]


def row_height(face: Face, children: list[Child], widths: list[float]) -> float:
    pairs = zip(children, widths, strict=True)
    return max((own_height(child, None) or measure(face, child, width) for child, width in pairs), default=0)


def draw_row(
    face: Face, children: list[Child], widths: list[float], box: Box, gap: float, valign: str, out: list[Item]
) -> None:
    x = box.x
    for child, width in zip(children, widths, strict=True):
        height = own_height(child, box.height)
        if height is None:
            stretch = valign == "stretch" or child.element.kind in ("rect", "line", "group")
            height = box.height if stretch else min(measure(face, child, width), box.height)
        draw(face, child, x, box.y + (box.height - height) * ALIGNMENTS.get(valign, 0), width, height, out)
        x += width + gap


def _row(
    face: Face, instance: Instance[RowProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    children, gap = instantiate(face, instance.element.children, within_box(instance.scope, w, h)), props.get("gap", 0)
    widths = share_widths(face, children, w, gap)
    height = row_height(face, children, widths) if h is None else h
    if not face.measuring:
        needed = sum(widths) + gap * (len(children) - 1)
        overflow(face, instance, needed, w, "wide", Box(x, y, w, height))
        start, gap = _distribute(props.get("align", "left"), w - needed, gap, len(children))
        draw_row(face, children, widths, Box(x + start, y, w, height), gap, props.get("valign", "stretch"), out)
    return height


def _distribute(how: str, spare: float, gap: float, count: int) -> tuple[float, float]:
    """Where the first child starts, and the gap between children."""
    spare = max(spare, 0)
    return (0, gap + spare / max(count - 1, 1)) if how == "spread" else (spare * ALIGNMENTS[how], gap)


def _column(
    face: Face, instance: Instance[ColumnProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    scale, least = 1.0, instance.props.get("min_scale", 1.0)
    while h is not None and scale > least and _needed(face, instance, w / scale) > h / scale:
        scale = max(least, scale - 0.02)
    if h is None or scale == 1:
        return _stack(face, instance, x, y, w, h, out)
    items: list[Item] = []
    _stack(face, instance, 0, 0, w / scale, h / scale, items)
    out.append(Group(tuple(items), moved(x, y, scale)))
    return h


def _needed(face: Face, instance: Instance[ColumnProps], w: float) -> float:
    return face.trial(lambda: _stack(face, instance, 0, 0, w, None, []))


def _stack(
    face: Face, instance: Instance[ColumnProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    children, gap = instantiate(face, instance.element.children, within_box(instance.scope, w, h)), props.get("gap", 0)
    widths = [w if (own := own_width(face, child, w)) is None else own for child in children]
    heights = [own_height(child, h) for child in children]
    befores = [child.props.get("before", 0) if i else 0 for i, child in enumerate(children)]
    top = y
    if h is not None:
        shares = [child.props.get("grow", 0) for child in children]
        for i, child in enumerate(children):
            if heights[i] is None and not shares[i]:
                heights[i] = measure(face, child, widths[i])
        needed = sum(height or 0 for height in heights) + sum(befores) + gap * max(len(children) - 1, 0)
        overflow(face, instance, needed, h, "high", Box(x, y, w, h))
        if any(shares):
            spare = max(h - needed, 0) / sum(shares)
            heights = [(height or 0) + spare * share for height, share in zip(heights, shares, strict=True)]
        else:
            start, gap = _distribute(props.get("valign", "top"), h - needed, gap, len(children))
            top += start
    for child, width, height, before in zip(children, widths, heights, befores, strict=True):
        left = x + (w - width) * ALIGNMENTS[props.get("align", "left")]
        top += before + draw(face, child, left, top + before, width, height, out) + gap
    return top - y - gap if children else 0


KINDS: tuple[AnyKind, ...] = (
    Kind("row", _row, RowProps, "elements", container=True, panel=True),
    Kind("column", _column, ColumnProps, "elements", container=True, panel=True),
)
