"""A gradient's colour at a point, and its darkest and lightest in a box."""

import math
from itertools import pairwise

from generator.core.scene import Gradient
from generator.inspect.bounds import Bounds, corners
from generator.inspect.coats import Rgb, blend, channels, extremes


def color_at(gradient: Gradient, x: float, y: float) -> Rgb:
    return _color(gradient, _share(gradient, x, y))


def colors_in(gradient: Gradient, bounds: Bounds) -> tuple[Rgb, Rgb]:
    points = corners(bounds)
    if gradient.radial:
        x, y = gradient.start
        points.append((min(max(x, bounds[0]), bounds[2]), min(max(y, bounds[1]), bounds[3])))
    shares = [_share(gradient, x, y) for x, y in points]
    first, last = min(shares), max(shares)
    between = [channels(color) for share, color in gradient.stops if first <= share <= last]
    return extremes([_color(gradient, first), *between, _color(gradient, last)])


def _share(gradient: Gradient, x: float, y: float) -> float:
    (x1, y1), (x2, y2) = gradient.start, gradient.end
    length = math.dist(gradient.start, gradient.end) or 1e-9
    if gradient.radial:
        return math.hypot(x - x1, y - y1) / length
    return ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / length**2


def _color(gradient: Gradient, share: float) -> Rgb:
    for (start, one), (end, other) in pairwise(gradient.stops):
        if share < end:
            return blend(channels(one), channels(other), max(share - start, 0) / (end - start or 1))
    return channels(gradient.stops[-1][1])
