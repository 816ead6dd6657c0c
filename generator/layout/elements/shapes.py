"""rect, ellipse, polygon, line and path. With no fill or stroke named, a shape is a thin dark outline."""

import math
from typing import Annotated

from generator.core.geometry import Box, Matrix, Point, ellipse, moved, polyline
from generator.core.problems import BadValue
from generator.core.scene import Group, Item, Path
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.model import Instance
from generator.layout.painting import paint, paint_box, stroke_of
from generator.layout.properties import (
    BoxProps,
    Distances,
    PaintProps,
    PathData,
    Points,
    Position,
    SizeProps,
    StrokeProps,
    between,
    choice,
    to_millimetres,
)

_WORTH_SHARING, _PATHS_KEPT = 12, 256
_PLACES = frozenset(("x", "y", "cx", "cy", "right", "bottom"))
_ARROWS = {"none": (), "end": ((-1, -2),), "both": ((-1, -2), (0, 1))}
"""For each arrowhead, the index of the point at its tip, and of the one that it points away from."""


class RectProps(BoxProps, SizeProps):
    pass


class EllipseProps(PaintProps, SizeProps):
    pass


class PolygonProps(PaintProps, SizeProps, total=False):
    points: Points
    sides: Annotated[float, between(3, 100)]
    inner: Annotated[float, between(0, 1)]


class LineProps(StrokeProps, total=False):
    x1: Position
    y1: Position
    x2: Position
    y2: Position
    points: Points
    arrow: Annotated[str, choice("none", "end", "both")]


class PathProps(PaintProps, SizeProps, total=False):
    d: PathData
    view: Distances


def _rect(
    face: Face, instance: Instance[RectProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    if h:
        out += paint_box(face, instance, Box(x, y, w, h), face.assets.palette["ink"])
    return h or 0


def _ellipse(
    face: Face, instance: Instance[EllipseProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    h = w if h is None else h
    out += paint(face, instance, ellipse(Box(x, y, w, h)), face.assets.palette["ink"])
    return h


def _polygon(
    face: Face, instance: Instance[PolygonProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    if "points" in props:
        points = [(x + px, y + py) for px, py in props["points"]]
        h = max((py for _, py in props["points"]), default=0)
    else:
        h = w if h is None else h
        radii = (1.0, props["inner"]) if "inner" in props else (1.0,)
        count = int(props.get("sides", 6)) * len(radii)
        spokes = [(math.tau * i / count, radii[i % len(radii)] / 2) for i in range(count)]
        points = [(x + w * (0.5 + r * math.sin(a)), y + h * (0.5 - r * math.cos(a))) for a, r in spokes]
    face.spend(len(points) // 10, instance.element.origin)
    out += paint(face, instance, polyline(points, closed=True), face.assets.palette["ink"])
    return h


def _line(
    face: Face, instance: Instance[LineProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    x1, y1 = to_millimetres(props.get("x1", 0), w), to_millimetres(props.get("y1", 0), h)
    x2 = to_millimetres(props.get("x2", x1 if "y2" in props else w), w)
    own = props.get("points", ((x1, y1), (x2, to_millimetres(props.get("y2", y1), h))))
    points = [(x + px, y + py) for px, py in own]
    stroke = stroke_of(face, instance, face.assets.palette["ink"])
    if stroke is None or len(points) < 2:
        return 0
    face.spend(len(points) // 10, instance.element.origin)
    heads = []
    for tip, near in _ARROWS[props.get("arrow", "none")]:
        corners, points[tip] = _arrowhead(points[near], points[tip], 1 + 2.6 * stroke.width)
        heads.append(Path(polyline(corners, closed=True), stroke.color))
    out += [Path(polyline(points), None, stroke), *heads]
    return max(py for _, py in own)


def _arrowhead(start: Point, tip: Point, size: float) -> tuple[list[Point], Point]:
    """Its corners, and where the line should stop so as not to blunt it."""
    length = math.dist(start, tip) or 1
    dx, dy = (tip[0] - start[0]) / length * size, (tip[1] - start[1]) / length * size
    x, y = tip[0] - dx, tip[1] - dy
    return [tip, (x - dy / 2, y + dx / 2), (x + dy / 2, y - dx / 2)], (x + dx / 4, y + dy / 4)


def _path(
    face: Face, instance: Instance[PathProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    if "d" not in instance.props:
        return 0
    matrix = moved(x, y)
    if view := instance.props.get("view"):
        if len(view) != 2 or not all(view):
            raise BadValue("A view is a width and a height.", "Write view: [24, 24].")
        h = w * view[1] / view[0] if h is None else h
        matrix = (w / view[0], 0, 0, h / view[1], x, y)
    face.spend(len(instance.props["d"].segments) // 4, instance.element.origin)
    is_a_pattern = "loop" in instance.scope and len(instance.props["d"].segments) >= _WORTH_SHARING
    if h is not None and is_a_pattern and not face.assets.low_ink:
        out.append(Group(_shared_path(face, instance, matrix), moved(x, y), shared=True))
        return h
    outline = instance.props["d"].through(matrix)
    out += paint(face, instance, outline, face.assets.palette["ink"])
    return outline.box.bottom - y if h is None else h


def _shared_path(face: Face, instance: Instance[PathProps], matrix: Matrix) -> tuple[Item, ...]:
    """At the origin, so that every turn of a loop that differs only in its place has the very same items."""
    at_the_origin, known = (*matrix[:4], 0, 0), face.memory.paths
    key = instance.element, at_the_origin, *[entry for entry in instance.props.items() if entry[0] not in _PLACES]
    if key not in known:
        if len(known) > _PATHS_KEPT:
            known.clear()
        outline = instance.props["d"].through(at_the_origin)
        known[key] = tuple(paint(face, instance, outline, face.assets.palette["ink"]))
    return known[key]


KINDS: tuple[AnyKind, ...] = (
    Kind("rect", _rect, RectProps),
    Kind("ellipse", _ellipse, EllipseProps),
    Kind("polygon", _polygon, PolygonProps),
    Kind("line", _line, LineProps),
    Kind("path", _path, PathProps, shorthand="d", required=("d",)),
)
