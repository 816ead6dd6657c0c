"""The free edges that panels and flaps can have."""

import math

from generator.core.geometry import Point
from generator.nets.model import Profile

_STEPS_A_QUARTER = 12


def square(length: float, depth: float) -> Profile:
    return (0, 0), (0, depth), (length, depth), (length, 0)


def tapered(length: float, depth: float, slant: float = 0.5) -> Profile:
    """A flap that clears the corners beside it. With a `slant` of 1, two that meet don't overlap."""
    inset = min(depth * slant, length / 3)
    return (0, 0), (inset, depth), (length - inset, depth), (length, 0)


def shouldered(length: float, depth: float, *, at_start: bool) -> Profile:
    """A dust flap. Its square shoulder catches in the slit of the lid's flap."""
    inset, shoulder = min(2.0, length / 5), min(3.0, depth / 3)
    points = [(0, 0), (0, shoulder), (inset, shoulder + inset / 2), (1.5 * inset, depth), (length - inset, depth)]
    points.append((length, 0))
    return points if at_start else [(length - along, out) for along, out in reversed(points)]


def rounded(start: float, end: float, depth: float, radius: float) -> Profile:
    radius = min(radius, depth * 0.8, (end - start) * 0.4)
    near = _arc(start + radius, depth - radius, radius, 180, 90)
    far = _arc(end - radius, depth - radius, radius, 90, 0)
    return (start, 0), *near, *far, (end, 0)


def notched(length: float, depth: float, radius: float) -> Profile:
    """With a bite for a thumb, in the edge that leaves the start of the hinge."""
    return (0, 0), *_arc(0, depth / 2, radius, -90, 90), (0, depth), (length, depth), (length, 0)


def _arc(along: float, out: float, radius: float, start: int, end: int) -> list[Point]:
    steps = abs(end - start) * _STEPS_A_QUARTER // 90
    angles = [math.radians(start + (end - start) * step / steps) for step in range(steps + 1)]
    return [(along + radius * math.cos(angle), out + radius * math.sin(angle)) for angle in angles]
