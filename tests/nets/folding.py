"""Folding a net in space. The sheet lies in the plane z = 0, with y down the page and z away from its reader."""

import math
from dataclasses import dataclass

from generator.core.geometry import apply
from generator.nets.model import Panel

RIGHT, DOWN, AWAY = (1, 0, 0), (0, 1, 0), (0, 0, 1)
LEFT, UP, TOWARDS = (-1, 0, 0), (0, -1, 0), (0, 0, -1)


def plus(a, b, times=1):
    return tuple(x + times * y for x, y in zip(a, b, strict=True))


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def cross(a, b):
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def tidy(point):
    return tuple(round(value, 4) + 0.0 for value in point)


def _swung(point, hinge, degrees):
    """About a hinge on the sheet. A panel lies to the left of its hinge, and a positive angle takes it away."""
    start, end = ((*each, 0) for each in hinge)
    axis = tuple(value / math.dist(start, end) for value in plus(start, end, -1))
    offset, angle = plus(point, start, -1), math.radians(degrees)
    foot = plus(start, axis, dot(offset, axis))
    radius = plus(point, foot, -1)
    return plus(plus(foot, radius, math.cos(angle)), cross(axis, radius), math.sin(angle))


@dataclass
class Folded:
    panel: Panel
    chain: list
    """It and its ancestors, each of which swings it."""
    pose: object

    def at(self, x, y):
        """Where a point of the sheet ends up."""
        point = x, y, 0
        for panel in self.chain:
            point = _swung(point, panel.hinge, panel.angle)
        return self.pose(point)

    @property
    def ring(self):
        return [tidy(self.at(*point)) for point in self.panel.ring]

    @property
    def corners(self):
        return [tidy(self.at(*point)) for point in self.panel.box.corners()]

    @property
    def facing(self):
        """The way that its printed side looks."""
        origin = self.at(0, 0)
        return tidy(cross(plus(self.at(0, 1), origin, -1), plus(self.at(1, 0), origin, -1)))

    @property
    def up(self):
        """The way that the top of its layout points."""
        top, below = (self.at(*apply(self.panel.placing, 0, y)) for y in (0, 1))
        return tidy(plus(top, below, -1))

    def covers(self, point):
        """Whether a point in space lies on its rectangle."""
        first, second, _, last = self.corners
        offset = plus(point, first, -1)
        sides = plus(second, first, -1), plus(last, first, -1)
        within = all(-0.02 <= dot(offset, side) <= dot(side, side) + 0.02 for side in sides)
        return within and abs(dot(offset, self.facing)) < 0.02


def fold(net, pose=lambda point: point):
    """By the panels' names. `pose` moves the first panel, whose top left corner is otherwise at the origin."""
    root, folded = net.panels[0], {}
    for panel in net.panels:
        chain = [panel, *folded[panel.parent].chain] if panel.parent else []
        folded[panel.name] = Folded(panel, chain, lambda point: pose(plus(point, (root.box.x, root.box.y, 0), -1)))
    return folded


def fold_two(first, second):
    """The second piece of a box starts with the right side, which is stood against the first one's front."""
    width = first.panels[0].box.width
    return fold(first) | fold(second, lambda point: (width - point[2], point[1], point[0]))
