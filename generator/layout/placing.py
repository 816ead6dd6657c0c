"""Giving each instance its box, and drawing it there."""

from generator.core import limits
from generator.core.geometry import IDENTITY, Box, turned
from generator.core.problems import BadValue, refuse
from generator.core.scene import Group, Item, Origin
from generator.layout.face import Face
from generator.layout.instances import Child
from generator.layout.model import OpenBox
from generator.layout.origins import note_drawn
from generator.layout.painting import paint_box
from generator.layout.properties import Relative, to_millimetres
from generator.layout.reuse import contents_key

_NO_PADDING = (0.0, 0.0, 0.0, 0.0)
_DRAWINGS_KEPT = 256


def own_width(face: Face, instance: Child, whole: float) -> float | None:
    """The width that an element asks for, if it asks."""
    width = instance.props.get("width")
    if width is None:
        return None
    if width != "auto":
        return max(to_millimetres(width, whole), 0)
    _, right, _, left = instance.props.get("padding", _NO_PADDING)
    natural = face.kinds[instance.element.kind].natural_width
    return min(natural(face, instance) + left + right + 0.01, whole) if natural else None


def own_height(instance: Child, whole: float | None) -> float | None:
    height = instance.props.get("height")
    return (
        None
        if height is None or (whole is None and type(height) is Relative)
        else max(to_millimetres(height, whole), 0)
    )


def draw_all(
    face: Face, instances: list[Child], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    """Place each by its own x, y, width and height; what is left out reaches to the parent's far edge."""
    lowest, boxes = 0.0, face.memory.boxes
    for instance in instances:
        element = instance.element
        known = boxes.get(element)
        if known is None or known[0] != w or known[1] != h:
            known = w, h, _box_of(face, instance, w, h)
            if element.has_fixed_box:
                boxes[element] = known
        left, top, width, height = known[2]
        lowest = max(lowest, top + draw(face, instance, x + left, y + top, width, height, out))
    return lowest if h is None else h


def _box_of(face: Face, instance: Child, w: float, h: float | None) -> OpenBox:
    props = instance.props
    left, top = to_millimetres(props.get("x", 0.0), w), to_millimetres(props.get("y", 0.0), h)
    width, height = own_width(face, instance, w), own_height(instance, h)
    if width is None:
        width = max(w - left - to_millimetres(props.get("right", 0.0), w), 0)
    if "x" not in props:
        left = _anchored(props.get("cx"), props.get("right"), width, w)
    # A rectangle has no height of its own to stand on the bottom with, so it reaches to the top.
    reaches_up = instance.element.kind == "rect" and height is None and "cy" not in props
    if "y" not in props and ("cy" in props or "bottom" in props) and not reaches_up:
        height = measure(face, instance, width) if height is None else height
        top = _anchored(props.get("cy"), props.get("bottom"), height, h)
    elif height is None and h is not None:
        height = max(h - top - to_millimetres(props.get("bottom", 0.0), h), 0)
    return left, top, width, height


def _anchored(centre: float | Relative | None, far: float | Relative | None, size: float, whole: float | None) -> float:
    if centre is not None:
        return to_millimetres(centre, whole) - size / 2
    return whole - to_millimetres(far, whole) - size if far is not None and whole is not None else 0.0


def measure(face: Face, instance: Child, width: float) -> float:
    """The height that an element needs at this width."""
    contents = contents_key(face, instance)
    if contents is None:
        return _trial(face, instance, width)
    heights = face.memory.heights.setdefault(instance.element, {})
    key = instance.values, contents, width, face.markup
    if key in heights:
        return heights[key]
    faults_before = face.report.count
    height = _trial(face, instance, width)
    if face.report.count == faults_before:
        if len(heights) >= _DRAWINGS_KEPT:
            heights.clear()
        heights[key] = height
    return height


def _trial(face: Face, instance: Child, width: float) -> float:
    return face.trial(lambda: _draw(face, instance, 0, 0, width, None, []))


def draw(face: Face, instance: Child, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    if face.measuring and h is None:
        return measure(face, instance, w)
    contents = None if face.measuring else contents_key(face, instance)
    if contents is None:
        return _draw(face, instance, x, y, w, h, out)
    drawings = face.memory.drawings.setdefault(instance.element, {})
    key = instance.values, contents, x, y, w, h, face.width, face.height, face.markup
    drawn = drawings.get(key)
    if drawn is None:
        items: list[Item] = []
        faults_before, repeated_before = face.report.count, len(face.report.repeated)
        height = _draw(face, instance, x, y, w, h, items)
        drawn = items, height, face.report.repeated[repeated_before:]
        if face.report.count == faults_before:
            if len(drawings) >= _DRAWINGS_KEPT:
                drawings.clear()
            drawings[key] = drawn
    else:
        face.report.repeated += drawn[2]
    if instance.element.reusable:
        note_drawn(face, instance, drawn[0])
    out += drawn[0]
    return drawn[1]


def _draw(face: Face, instance: Child, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    kind, props, start = face.kinds[instance.element.kind], instance.props, len(out)
    face.depth += 1
    if face.depth > limits.NESTING:
        message = f"Elements nest more than {limits.NESTING} deep."
        refuse("limit", message, "Does a layout use or picture itself?", instance.element.origin.place)
    try:
        if kind.panel and "padding" in props:
            top, right, bottom, left = props["padding"]
            inner = None if h is None else max(h - top - bottom, 0)
            height = top + bottom + kind.draw(face, instance, x + left, y + top, max(w - left - right, 0), inner, out)
        else:
            height = kind.draw(face, instance, x, y, w, h, out)
    except BadValue as fault:
        face.report.reject(fault, instance.element.origin, Box(x, y, w, h or 5))
        height = 0
    face.depth -= 1
    height = height if h is None else h
    if kind.panel and ("fill" in props or "stroke" in props):
        out[start:start] = paint_box(face, instance, Box(x, y, w, height))
    if "rotate" in props or "opacity" in props:
        matrix = turned(props["rotate"], x + w / 2, y + height / 2) if props.get("rotate") else IDENTITY
        out[start:] = [Group(tuple(out[start:]), matrix, opacity=props.get("opacity", 1.0))]
    if props.get("decoration"):
        out[start:] = [Group(tuple(out[start:]), origin=Origin(decoration=True))]
    if props.get("stamp"):
        out[start:] = [Group(tuple(out[start:]), origin=Origin(is_stamp=True))]
    return height
