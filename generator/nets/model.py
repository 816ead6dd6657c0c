"""A net is a tree of panels, each hinged on one side of another. Its cuts and folds follow from that."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from generator.core.geometry import NO_LINES, Box, Matrix, Outline, Point, apply, bounds, lines, moved, polyline
from generator.core.outlined import Outlined
from generator.core.shapes import RECTANGLE, Shape

Profile = Sequence[Point]
"""A panel's free edge, from one end of its hinge to the other: how far along the parent's side, and how far out."""


class Side(Enum):
    """Each runs clockwise, from the corner with its number."""

    TOP = 0
    RIGHT = 1
    BOTTOM = 2
    LEFT = 3


class Role(Enum):
    ART = 0
    """It shows, and takes a layout."""
    GLUE = 1
    TUCK = 2
    """It is folded inside, and stays loose."""


class Panel(Struct, frozen=True):
    name: str
    ring: tuple[Point, ...]
    """Clockwise. The hinge runs from the last point back to the first."""
    role: Role = Role.ART
    parent: str = ""
    side: Side | None = None
    """The side of the parent that it hangs on."""
    angle: float = 90
    """How far it is folded away from whoever reads the sheet. With 0 it isn't folded at all."""
    is_upside_down: bool = False
    """On the sheet, so that it is upright once folded."""
    behind: str = ""
    """Of a flap: the panel that hides it."""
    slit: float = 0.0
    """So much of each end of the hinge is cut through, which makes a lock."""

    @property
    def box(self) -> Box:
        return bounds(self.ring)

    @property
    def hinge(self) -> tuple[Point, Point]:
        return self.ring[0], self.ring[-1]

    @property
    def placing(self) -> Matrix:
        """From its layout to the net."""
        box = self.box
        return (-1, 0, 0, -1, box.right, box.bottom) if self.is_upside_down else moved(box.x, box.y)

    @property
    def shape(self) -> Shape:
        """As its layout sees it. A notch or a rounded corner is a cut that text must keep away from."""
        if len(self.ring) == 4:
            return RECTANGLE
        edge = polyline(self.ring, closed=True)
        return Outlined(edge=edge.through((-1, 0, 0, -1, 0, 0)) if self.is_upside_down else edge)

    def through(self, matrix: Matrix) -> "Panel":
        return replace(self, ring=tuple(apply(matrix, *point) for point in self.ring))

    def hang(
        self, side: Side, name: str, profile: Profile, *, angle: float = 90, is_upside_down: bool = False
    ) -> "Panel":
        """A new panel on one side of this one."""
        x, y = self.box.corners()[side.value]
        across, down = ((1, 0), (0, 1), (-1, 0), (0, -1))[side.value]
        ring = tuple((x + along * across + out * down, y + along * down - out * across) for along, out in profile)
        return Panel(name, ring, Role.ART, self.name, side, angle, is_upside_down)

    def flap(self, side: Side, profile: Profile, role: Role, behind: str, *, angle: float = 90) -> "Panel":
        return replace(self.hang(side, f"{self.name} to {behind}", profile, angle=angle), role=role, behind=behind)


def first_panel(name: str, width: float, height: float) -> Panel:
    return Panel(name, Box(0, 0, width, height).corners())


class _Creased(Shape, frozen=True):
    """A rectangle with folds. It shares its cuts with its neighbours, as any other does."""

    creases: Outline = NO_LINES

    def folds(self, box: Box) -> Outline:
        return self.creases.through(moved(box.x, box.y))


class Net(Struct, frozen=True, dict=True):
    panels: tuple[Panel, ...]
    """Each comes after its parent."""

    @classmethod
    def of(cls, *panels: Panel) -> "Net":
        """With its top left corner at the origin."""
        box = bounds(point for panel in panels for point in panel.ring)
        return cls(tuple(panel.through(moved(-box.x, -box.y)) for panel in panels))

    @cached_property
    def box(self) -> Box:
        """Rounded, so that a net packs with the plain pieces of its size."""
        box = bounds(point for panel in self.panels for point in panel.ring)
        return Box(0, 0, round(box.width, 6), round(box.height, 6))

    @property
    def is_whole(self) -> bool:
        """Or else some of its flaps are glued to another piece."""
        return {panel.behind for panel in self.panels} <= {"", *(panel.name for panel in self.panels)}

    @property
    def art(self) -> list[Panel]:
        return [panel for panel in self.panels if panel.role is Role.ART]

    @cached_property
    def shape(self) -> Shape:
        folds, slits = [], []
        for panel in self.panels[1:]:
            start, end = panel.hinge
            first, last = _towards(start, end, panel.slit), _towards(end, start, panel.slit)
            if panel.angle:
                folds.append((*first, *last))
            if panel.slit:
                slits += [(*start, *first), (*last, *end)]
        if math.isclose(sum(_area(panel.ring) for panel in self.panels), self.box.width * self.box.height):
            return _Creased(creases=lines(folds))
        root = self.panels[0]
        points = list(self._around(root, (*root.ring, root.ring[0])))
        corners = [point for point, after in pairwise(points) if math.dist(point, after) > 1e-6]
        return Outlined(edge=polyline(corners, closed=True), fold_lines=lines(folds), slit_lines=lines(slits))

    def from_behind(self) -> "Net":
        """Turned over sideways."""
        mirror: Matrix = (-1, 0, 0, 1, self.box.width, 0)
        opposite = {Side.LEFT: Side.RIGHT, Side.RIGHT: Side.LEFT}
        panels = []
        for panel in self.panels:
            side = panel.side and opposite.get(panel.side, panel.side)
            panels.append(replace(panel, ring=panel.through(mirror).ring[::-1], side=side, angle=-panel.angle))
        return Net(tuple(panels))

    def _around(self, panel: Panel, edge: Sequence[Point]) -> Iterator[Point]:
        """Along a panel's free edge, and round whatever hangs on it."""
        for start, end in pairwise(edge):
            yield start
            for child in self.panels:
                if child.parent == panel.name and all(_is_between(start, point, end) for point in child.hinge):
                    yield from self._around(child, child.ring)
        yield edge[-1]


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _is_between(start: Point, point: Point, end: Point) -> bool:
    return math.dist(start, point) + math.dist(point, end) - math.dist(start, end) < 1e-7


def _area(ring: Sequence[Point]) -> float:
    return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise((*ring, ring[0])))) / 2
