"""Outlines as areas, which can be grown and joined. Shapely is slow to load, so import this only where it is needed."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from generator.core.geometry import Outline, Point, polyline

_STRAY = 0.01
"""How far, in mm, the straight steps that stand for a curve may leave it."""
_MOST_STEPS = 64


def offset(outline: Outline, by: float) -> Outline:
    """The line that keeps `by` outside it, or inside if negative. It may come in several parts, or in none."""
    return outline_of(area_of(outline).buffer(by, quad_segs=12).simplify(_STRAY / 2))


def area_of(outline: Outline) -> BaseGeometry:
    """All that any of its parts encloses."""
    parts = [shapely.Polygon(run) for run in runs_of(outline) if len(run) > 2]
    return shapely.union_all([polygon for part in parts for polygon in polygons_of(shapely.make_valid(part))])


def polygons_of(area: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(area))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def outline_of(area: BaseGeometry) -> Outline:
    """A hole runs against the edge around it, so that either rule of filling leaves it open."""
    rings = []
    for polygon in map(shapely.orient_polygons, polygons_of(area)):
        for ring in (polygon.exterior, *polygon.interiors):
            rings.append(polyline([(x, y) for x, y, *_ in ring.coords[:-1]], closed=True))
    return Outline.of(segment for ring in rings for segment in ring.segments)


def runs_of(outline: Outline) -> list[list[Point]]:
    """Each of its parts as points, with curves in short steps. A closed one ends where it began."""
    runs: list[list[Point]] = []
    for operator, numbers in outline.segments:
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if operator == "M" or not runs:
            runs.append(points[-1:])
        elif operator == "C":
            runs[-1] += _along_curve(runs[-1][-1], *points)
        else:
            runs[-1] += points or runs[-1][:1]
    return runs


def _along_curve(start: Point, first: Point, second: Point, end: Point) -> Iterator[Point]:
    bend = max(_bend(start, first, second), _bend(first, second, end))
    steps = min(max(math.ceil(math.sqrt(0.75 * bend / _STRAY)), 1), _MOST_STEPS)
    for step in range(1, steps + 1):
        t, rest = step / steps, 1 - step / steps
        a, b, c, d = rest**3, 3 * rest**2 * t, 3 * rest * t**2, t**3
        yield (
            a * start[0] + b * first[0] + c * second[0] + d * end[0],
            a * start[1] + b * first[1] + c * second[1] + d * end[1],
        )


def _bend(before: Point, at: Point, after: Point) -> float:
    return math.hypot(before[0] - 2 * at[0] + after[0], before[1] - 2 * at[1] + after[1])
