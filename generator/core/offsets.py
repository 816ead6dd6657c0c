"""Outlines as areas, which can be grown and joined. Shapely is slow to load, so import this only where it is needed."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import numpy
import shapely
from shapely.geometry.base import BaseGeometry

from generator.core.geometry import Box, Outline, Point, polyline, together

_STRAY = 0.01
"""How far, in mm, the straight steps that stand for a curve may leave it."""
_MOST_STEPS = 64
_CELLS = 48
_BEST_WIDTH = 1.2
"""Of a box for words, over its height."""


@lru_cache(maxsize=256)
def offset(outline: Outline, by: float) -> Outline:
    """The line that keeps `by` outside it, or inside if negative. It may come in several parts, or in none."""
    return outline_of(area_of(outline).buffer(by, quad_segs=12).simplify(_STRAY / 2))


def area_of(outline: Outline) -> BaseGeometry:
    """All that its parts enclose. One that lies within the largest, and runs the other way, is a hole."""
    parts = [shapely.Polygon(run) for run in runs_of(outline) if len(run) > 2]
    largest = max(parts, key=lambda part: part.area, default=shapely.Polygon())
    solids, holes = [], []
    for part in parts:
        is_reversed = part.exterior.is_ccw != largest.exterior.is_ccw
        if is_reversed and shapely.make_valid(largest).covers(part):
            holes += polygons_of(shapely.make_valid(part))
        else:
            solids += polygons_of(shapely.make_valid(part))
    return shapely.union_all(solids).difference(shapely.union_all(holes))


@lru_cache(maxsize=256)
def largest_box(outline: Outline) -> Box:
    """Nearly the largest that lies within it, but rather a compact one than a strip."""
    if outline.is_box:
        return outline.box
    area, whole = area_of(outline).buffer(_STRAY), outline.box
    shapely.prepare(area)
    across, down = whole.width / _CELLS, whole.height / _CELLS
    columns, rows = numpy.meshgrid(numpy.arange(_CELLS), numpy.arange(_CELLS))
    xs, ys = whole.x + columns * across, whole.y + rows * down
    is_inside = shapely.covers(area, shapely.box(xs, ys, xs + across, ys + down))
    best, best_score = Box(whole.x + whole.width / 2, whole.y + whole.height / 2, 0, 0), 0.0
    for top in range(_CELLS):
        for height, clear in enumerate(numpy.logical_and.accumulate(is_inside[top:]).tolist(), 1):
            left = 0
            for is_clear, cells in groupby(clear):
                width = len(list(cells))
                if is_clear and (score := _worth(width * across, height * down)) > best_score:
                    best = Box(whole.x + left * across, whole.y + top * down, width * across, height * down)
                    best_score = score
                left += width
    return best


def _worth(width: float, height: float) -> float:
    return width * height * math.sqrt(min(width / _BEST_WIDTH, height))


def lines_outside(drawn: Outline, outlines: list[Outline]) -> Outline:
    """What is left of the lines where none of the outlines covers them."""
    covered = shapely.union_all([area_of(outline) for outline in outlines])
    parts = shapely.get_parts([shapely.LineString(run).difference(covered) for run in runs_of(drawn)])
    return together(polyline(list(part.coords)) for part in parts)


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
