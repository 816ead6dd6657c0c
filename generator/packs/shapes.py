"""A component's `shape`, `radius` and `cell`, and what they make of its size."""

import math
import re

from msgspec.structs import replace

from generator.core.lengths import parse_length, parse_size
from generator.core.node import Node
from generator.core.problems import BadValue, InputError, Problem, UsageError, did_you_mean, quote
from generator.core.shapes import ELLIPSE, HEXAGON, RECTANGLE, SHAPES, Shape
from generator.core.words import to_number
from generator.packs.model import PAGE_SIZES, Component

_UNTRACED = replace(ELLIPSE, name="outlined")
"""It stands for a drawing's outline until that is read, and for one that can't be."""
_LEAST_SIDE = 5
_WIDEST_MARGIN = 0.5


def shape_file(component: Node) -> str:
    """The SVG file that gives its outline, if any."""
    written = component["shape"].value
    return written if isinstance(written, str) and written.strip().lower().endswith(".svg") else ""


def read_shape(component: Node) -> Shape:
    shape = _UNTRACED if shape_file(component) else _named(component["shape"])
    if component["cell"].given and shape != HEXAGON:
        component["cell"].error("bad-value", "Only a hexagon has a 'cell'.", "Add 'shape: hex', or use 'size'.")
    elif component["cell"].given and component["size"].given:
        component["cell"].error("bad-value", "A hexagon has either 'cell' or 'size'.", "Remove one of them.")
    if component["margin"].given and not shape_file(component):
        hint = "Name an SVG file as its 'shape'. A page's margin belongs in its layout."
        component["margin"].error("bad-value", "Only an outline from a drawing has a 'margin'.", hint)
    if component["size"].value in PAGE_SIZES and (shape_file(component) or component["radius"].given):
        message = "A whole page isn't cut out, so it has no outline of its own."
        component["size"].error("bad-value", message, "Give it a size, such as 180mm x 250mm.")
    return _rounded(shape, component["radius"]) if component["radius"].given else shape


def margin_of(component: Node) -> float:
    """As a share of the drawing's longer side."""
    node = component["margin"]
    if not node.given:
        return 0.0
    try:
        written = node.text().strip()
        percent = to_number(written[:-1]) if written.endswith("%") else None
        share = _share_of_size(parse_length(written), component["size"]) if percent is None else percent / 100
        if not 0 <= share <= _WIDEST_MARGIN:
            hint = "Use 0% to 50%, or a length up to a quarter of the size."
            raise BadValue(f"{quote(written)} is out of range.", hint, "out-of-range")
    except BadValue as fault:
        raise InputError([Problem("error", fault.code, fault.message, fault.hint, *node.place)]) from None
    return share


def _share_of_size(margin: float, size: Node) -> float:
    """The size includes the margin."""
    try:
        drawing = max(parse_size(size.value)) - 2 * margin
    except BadValue:
        raise BadValue("A margin can be a length only beside a fixed 'size'.", "Give a share, such as 6%.") from None
    return margin / drawing if drawing > 0 else math.inf


def _named(node: Node) -> Shape:
    if isinstance(node.value, str) and "." in node.value:
        hint = f"{did_you_mean(node.value, SHAPES)} Or name an SVG file."
        node.error("bad-choice", f"{quote(node.value)} is not a shape.", hint)
        return RECTANGLE
    return SHAPES[node.choice(SHAPES, RECTANGLE.name, what="shape")]


def _rounded(shape: Shape, node: Node) -> Shape:
    try:
        radius = parse_length(node.text())
        if radius < 0:
            raise BadValue("A radius can't be negative.", "Cards usually have 3mm.", "out-of-range")
        if not shape.corners:
            raise BadValue("Only a rectangle or a hexagon has corners to round.", "Remove 'radius'.")
    except BadValue as fault:
        node.reject(fault)
        return shape
    return replace(shape, radius=radius)


def size_of(component: Node) -> Node:
    return component["cell"] if component["cell"].given else component["size"]


def front_of(component: Node) -> Node:
    """A piece that names a shape other than a rectangle needs no layout."""
    front = component["front"]
    if front.given or component["shape"].value in (None, "", RECTANGLE.name):
        return front
    return Node("builtin:common/token", front.problems, component["shape"].place)


def measured(component: Component, written: object) -> tuple[float, float]:
    """Its width and height, from the value of its `size` or `cell`."""
    width, height = parse_size(written)
    is_one_length = not re.search(r"[x×]|^\s*[a-z]", str(written).lower())
    if component.node["cell"].given:
        if not is_one_length:
            raise BadValue(f"{quote(written)} is not one length.", "Measure across the flats, as in 30mm.")
        return width, width * 2 / math.sqrt(3)
    if not shape_file(component.node) or (component.size.given and not is_one_length):
        return width, height
    across, down = component.shape.proportions or (width, height)
    scale = min(width / across, height / down)
    if min(across, down) * scale < _LEAST_SIDE:
        message = f"At this size the shape is {across * scale:.1f} x {down * scale:.1f} mm, too small to cut out."
        raise BadValue(message, f"Each side must be {_LEAST_SIDE} mm or more.")
    return round(across * scale, 2), round(down * scale, 2)


def size_as_set(typed: str) -> tuple[float, float]:
    """For a deck with no pack.yaml."""
    try:
        return parse_size(typed)
    except BadValue as fault:
        raise UsageError(f"--set size: {fault.message} {fault.hint}") from None
