"""SVG path data as Outlines."""

import math
from functools import lru_cache

from generator.core.geometry import Outline, Point, Segment
from generator.core.problems import BadValue, quote

_PATH_CHARACTERS = frozenset("mlhvcsqtaze0123456789+-., \n\t")


class _Pen:
    """The pen protocol of fontTools, whose parser does the reading."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(("M", point))

    def lineTo(self, point: Point) -> None:
        self.segments.append(("L", point))

    def curveTo(self, one: Point, two: Point, end: Point) -> None:
        self.segments.append(("C", (*one, *two, *end)))

    def qCurveTo(self, control: Point, end: Point) -> None:
        start = self.segments[-1][1][-2:]
        one, two = ([a + (c - a) * 2 / 3 for a, c in zip(p, control, strict=True)] for p in (start, end))
        self.segments.append(("C", (*one, *two, *end)))

    def arcTo(self, rx: float, ry: float, rotation: float, large: bool, sweep: bool, end: Point) -> None:
        """Left to itself, fontTools drops an arc with no radius, which SVG takes for a line."""
        from fontTools.svgLib.path.arc import EllipticalArc

        if rx == 0 or ry == 0:
            self.lineTo(end)
        else:
            start = complex(*self.segments[-1][1][-2:])
            EllipticalArc(start, rx, ry, rotation, large, sweep, complex(*end)).draw(self)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))

    def endPath(self) -> None:
        pass


@lru_cache(maxsize=1024)
def parse_path(data: str, farthest: float = 1e6) -> Outline:
    from fontTools.svgLib.path import parse_path as parse

    pen = _Pen()
    try:
        if data.lstrip()[:1] not in ("", "M", "m") or not _PATH_CHARACTERS.issuperset(data.lower().strip()):
            raise ValueError(data)
        parse(data, pen)
        if not all(math.isfinite(v) and abs(v) < farthest for _, numbers in pen.segments for v in numbers):
            raise ValueError(data)
    except (ValueError, IndexError, TypeError, ArithmeticError, AttributeError):
        raise BadValue(f"{quote(data)} is not path data.", "Write it as in SVG, such as M0 0 L10 5 Z.") from None
    return Outline.of(pen.segments)


def parse_shapes(svg: bytes) -> Outline:
    """All the shapes of a plain, trusted SVG file as one outline."""
    from fontTools.svgLib.path import SVGPath

    pen = _Pen()
    SVGPath.fromstring(svg).draw(pen)
    return Outline.of(pen.segments)
