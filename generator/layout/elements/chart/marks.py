"""How each series looks. Its pattern, dash and marker tell it apart, so that its colour needn't."""

import math
from collections.abc import Iterator, Sequence

from msgspec import Struct

from generator.core.colors import WHITE, Color, confused_by, contrast, mix, rgb
from generator.core.geometry import Box, Outline, Point, ellipse, lines, polyline, rectangle
from generator.core.scene import Item, Path, Stroke

Line = tuple[float, float, float, float]
MARKER = 0.95
"""How far a marker reaches from its centre."""

_COLORS = ("#c8580a", "#13795b", "#8a4f9e", "#a07d00", "#2a7fbd", "#b5305f", "#55606e", "#7a5230")
_PATTERNS = (
    (),
    ("rising",),
    ("dots",),
    ("falling",),
    ("rising", "falling"),
    ("flat",),
    ("upright",),
    ("flat", "upright"),
)
_SPACINGS = (1.1, 1.9, 0.65)
_DASHES = ((), (1.8, 0.9), (0.4, 0.8), (2.4, 0.8, 0.4, 0.8), (3.6, 1.2))
_MARKERS = ((0, 0), (4, 45), (3, 0), (4, 0), (3, 180), (5, 0))
"""Sides, of which a circle has none, and the turn in degrees."""


def series_colors(accent: Color, count: int) -> list[Color]:
    """The theme's accent, and then colours that are unlike it."""
    others = [color for color in _COLORS if math.dist(rgb(color), rgb(accent)) > 0.25]
    colors = [accent, *sorted(others, key=lambda color: confused_by(color, accent) is not None)]
    return [colors[index % len(colors)] for index in range(count)]


class SeriesLook(Struct, frozen=True):
    index: int
    color: Color
    low_ink: bool
    alone: bool
    """There is no other series."""

    def bar(self, box: Box, fill: Color | None = None, *, pale: bool = False) -> list[Item]:
        """A `pale` bar lets a dark line show on it."""
        if min(box.width, box.height) <= 0:
            return []
        color = fill or self.color
        pattern = _PATTERNS[self.index % len(_PATTERNS)]
        spacing = _SPACINGS[self.index // len(_PATTERNS)]
        if self.index and not pattern:
            pattern = ("dots", "flat")
        pen = self.pen(color)
        if self.low_ink:
            ground = WHITE
            if self.alone and min(box.width, box.height) > 1.5:
                pattern, spacing = ("rising",), 1.5
        elif pattern:
            ground = mix(WHITE, color, 0.3)
        else:
            return [Path(rectangle(box), mix(WHITE, color, 0.55) if pale and contrast(color, WHITE) > 3 else color)]
        items: list[Item] = [Path(rectangle(box), ground, Stroke(pen, 0.2))]
        for name in pattern:
            if strokes := list(_hatching(name, box, spacing)):
                width = 0.42 if name == "dots" else 0.1 if self.low_ink else 0.2
                items.append(Path(lines(strokes), None, Stroke(pen, width, cap="round" if name == "dots" else "butt")))
        return items

    def line(self, points: Sequence[Point]) -> list[Item]:
        if len(points) < 2:
            return []
        dash = _DASHES[self.index % len(_DASHES)]
        stroke = Stroke(self.pen(self.color), 0.3 if self.low_ink else 0.5, dash, join="round")
        return [Path(polyline(points), None, stroke)]

    def marker(self, x: float, y: float, fill: Color | None = None) -> Item:
        pen = self.pen(fill or self.color)
        return Path(self._marker_outline(x, y), WHITE if self.low_ink else pen, Stroke(pen, 0.25, join="round"))

    def pen(self, color: Color) -> Color:
        """A colour that is too light for a line is darkened."""
        return color if contrast(color, WHITE) >= 2 else mix(color, "#000000", 0.35)

    def _marker_outline(self, x: float, y: float) -> Outline:
        sides, turn = _MARKERS[self.index % len(_MARKERS)]
        if not sides:
            return ellipse(Box(x - 0.7, y - 0.7, 1.4, 1.4))
        angles = [math.radians(turn + 360 * corner / sides) for corner in range(sides)]
        return polyline([(x + MARKER * math.sin(a), y - MARKER * math.cos(a)) for a in angles], closed=True)


def _steps(start: float, end: float, spacing: float) -> list[float]:
    """Evenly spaced, and centred between the two."""
    count = max(int((end - start) / spacing), 1)
    first = (start + end - (count - 1) * spacing) / 2
    return [first + index * spacing for index in range(count)]


def _hatching(name: str, box: Box, spacing: float) -> Iterator[Line]:
    # A bar as large as a poster gets a coarser pattern, and not a million strokes.
    spacing = max(spacing, math.sqrt(box.width * box.height) / 60, max(box.width, box.height) / 400)
    if name == "flat":
        yield from ((box.x, y, box.right, y) for y in _steps(box.y, box.bottom, spacing))
    elif name == "upright":
        yield from ((x, box.y, x, box.bottom) for x in _steps(box.x, box.right, spacing))
    elif name == "dots":
        for y in _steps(box.y, box.bottom, spacing):
            yield from ((x, y, x + 0.01, y) for x in _steps(box.x, box.right, spacing))
    else:
        for reach in _steps(0, box.width + box.height, spacing * math.sqrt(2)):
            left, right = max(reach - box.height, 0), min(reach, box.width)
            if name == "rising":
                yield box.x + left, box.y + reach - left, box.x + right, box.y + reach - right
            else:
                yield box.x + left, box.bottom - reach + left, box.x + right, box.bottom - reach + right


def whisker(start: Point, end: Point, cap: float, color: Color, *, flat: bool = False) -> Item:
    """An upright or a flat line, with a stroke of length `cap` across each end."""
    dx, dy = (0.0, cap / 2) if flat else (cap / 2, 0.0)
    caps = [(x - dx, y - dy, x + dx, y + dy) for x, y in (start, end)]
    return Path(lines([(*start, *end), *caps]), None, Stroke(color, 0.25))


def rule_around(line: Line, stroke: Stroke, labels: Sequence[Box]) -> list[Item]:
    """An upright or a flat line, from its top or left, that stops short of every label."""
    x1, y1, x2, y2 = line
    flat = y1 == y2
    boxes = [box.grown(0.3) for box in labels]
    if flat:
        gaps = [(box.x, box.right) for box in boxes if box.y < y1 < box.bottom]
    else:
        gaps = [(box.y, box.bottom) for box in boxes if box.x < x1 < box.right]
    at, end = (x1, x2) if flat else (y1, y2)
    pieces = []
    for gap_start, gap_end in [*sorted(gaps), (end, end)]:
        stop = min(gap_start, end)
        if stop > at:
            pieces.append((at, y1, stop, y1) if flat else (x1, at, x1, stop))
        at = max(at, gap_end)
    return [Path(lines(pieces), None, stroke)] if pieces else []
