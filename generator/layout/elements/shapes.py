"""rect, ellipse, polygon, line and path. With no fill or stroke named, a shape is a thin dark outline."""

import math

from generator.core.geometry import Box, Point, ellipse, moved, polyline
from generator.core.lengths import BadValue
from generator.core.scene import Item, Path
from generator.layout.model import Face, Kind, Live
from generator.layout.painting import BOX_PROPS, PAINT_PROPS, STROKE_PROPS, paint, paint_box, stroke_of
from generator.layout.properties import DISTANCES, EXTENT, PATH, POINTS, POSITION, between, choice, resolve


def _rect(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    if h:
        out += paint_box(face, live, Box(x, y, w, h), face.assets.palette["ink"])
    return h or 0


def _ellipse(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    h = w if h is None else h
    out += paint(face, live, ellipse(Box(x, y, w, h)), face.assets.palette["ink"])
    return h


def _polygon(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    props = live.props
    if "points" in props:
        points = [(x + px, y + py) for px, py in props["points"]]
        h = max((py for _, py in props["points"]), default=0)
    else:
        h = w if h is None else h
        radii = (1.0, props["inner"]) if "inner" in props else (1.0,)
        count = int(props.get("sides", 6)) * len(radii)
        spokes = [(math.tau * i / count, radii[i % len(radii)] / 2) for i in range(count)]
        points = [(x + w * (0.5 + r * math.sin(a)), y + h * (0.5 - r * math.cos(a))) for a, r in spokes]
    face.spend(len(points) // 10, live.element.origin)
    out += paint(face, live, polyline(points, closed=True), face.assets.palette["ink"])
    return h


def _line(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    props = live.props
    x1, y1 = resolve(props.get("x1", 0), w), resolve(props.get("y1", 0), h)
    x2 = resolve(props.get("x2", x1 if "y2" in props else w), w)
    own = props.get("points", ((x1, y1), (x2, resolve(props.get("y2", y1), h))))
    points = [(x + px, y + py) for px, py in own]
    stroke = stroke_of(face, live, face.assets.palette["ink"])
    if stroke is None or len(points) < 2:
        return 0
    face.spend(len(points) // 10, live.element.origin)
    heads = []
    for tip, near in {"end": [(-1, -2)], "both": [(-1, -2), (0, 1)]}.get(props.get("arrow", ""), []):
        corners, points[tip] = _arrowhead(points[near], points[tip], 1 + 2.6 * stroke.width)
        heads.append(Path(polyline(corners, closed=True), stroke.color))
    out += [Path(polyline(points), None, stroke), *heads]
    lowest: float = max(py for _, py in own)
    return lowest


def _arrowhead(start: Point, tip: Point, size: float) -> tuple[list[Point], Point]:
    """Its corners, and where the line should stop so as not to blunt it."""
    length = math.dist(start, tip) or 1
    dx, dy = (tip[0] - start[0]) / length * size, (tip[1] - start[1]) / length * size
    x, y = tip[0] - dx, tip[1] - dy
    return [tip, (x - dy / 2, y + dx / 2), (x + dy / 2, y - dx / 2)], (x + dx / 4, y + dy / 4)


def _path(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    if "d" not in live.props:
        return 0
    matrix = moved(x, y)
    if view := live.props.get("view"):
        if len(view) != 2 or not all(view):
            raise BadValue("A view is a width and a height.", "Write view: [24, 24].")
        h = w * view[1] / view[0] if h is None else h
        matrix = (w / view[0], 0, 0, h / view[1], x, y)
    face.spend(len(live.props["d"].segments) // 4, live.element.origin)
    outline = live.props["d"].through(matrix)
    out += paint(face, live, outline, face.assets.palette["ink"])
    return float(outline.box.bottom - y) if h is None else h


_ROUND = {**PAINT_PROPS, "size": EXTENT}
_ENDS = dict.fromkeys(("x1", "y1", "x2", "y2"), POSITION)
KINDS = (
    Kind("rect", _rect, {**BOX_PROPS, "size": EXTENT}),
    Kind("ellipse", _ellipse, _ROUND),
    Kind("polygon", _polygon, {**_ROUND, "points": POINTS, "sides": between(3, 100), "inner": between(0, 1)}),
    Kind("line", _line, {**STROKE_PROPS, **_ENDS, "points": POINTS, "arrow": choice("none", "end", "both")}),
    Kind("path", _path, {**_ROUND, "d": PATH, "view": DISTANCES}, shorthand="d", required=("d",)),
)
