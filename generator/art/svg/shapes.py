"""The outlines of SVG's shapes."""

from generator.art.svg import values
from generator.art.svg.style import Styled
from generator.core.geometry import Box, Outline, ellipse, polyline, rectangle, turned
from generator.core.pathdata import parse_path

TAGS = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_NOTHING = Outline.of(())


def outline_of(shape: Styled) -> Outline:
    """It starts and runs as SVG prescribes, which decides where dashes fall."""
    if shape.tag == "path":
        return shape.attribute("d", _path, _NOTHING)
    if shape.tag == "rect":
        return _rect(shape)
    if shape.tag == "line":
        return polyline([(shape.length("x1"), shape.length("y1")), (shape.length("x2"), shape.length("y2"))])
    if shape.tag in ("circle", "ellipse"):
        return _ellipse(shape)
    numbers = shape.numbers("points")
    return polyline(list(zip(numbers[::2], numbers[1::2], strict=False)), closed=shape.tag == "polygon")


def _path(data: str) -> Outline:
    return _NOTHING if data == "none" else parse_path(data, values.FARTHEST)


def _radii(shape: Styled) -> tuple[float, float]:
    """Either stands in for the other."""
    across = shape.size("rx", shape.size("ry"))
    return across, shape.size("ry", across)


def _ellipse(shape: Styled) -> Outline:
    across, down = (shape.size("r"), shape.size("r")) if shape.tag == "circle" else _radii(shape)
    if min(across, down) <= 0:
        return _NOTHING
    curves = Outline.of(segment for segment in ellipse(Box(-1, -1, 2, 2)).segments if segment[0] != "L")
    from_the_right = curves.through(turned(180))
    return from_the_right.through((across, 0, 0, down, shape.length("cx"), shape.length("cy")))


def _rect(shape: Styled) -> Outline:
    box = shape.box()
    if min(box.width, box.height) <= 0:
        return _NOTHING
    across, down = _radii(shape)
    across, down = min(across, box.width / 2), min(down, box.height / 2)
    if min(across, down) < 1 / values.FARTHEST:
        return rectangle(box)
    with_round_corners = rectangle(Box(0, 0, box.width / across, box.height / down), (1, 1, 1, 1))
    start, first_corner, *rest, close = with_round_corners.segments
    from_the_top = Outline.of([("M", first_corner[1][-2:]), *rest, ("L", start[1]), first_corner, close])
    return from_the_top.through((across, 0, 0, down, box.x, box.y))
