"""The shapes to which pieces are cut. Whatever differs between them is asked of the shape itself."""

import math
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from generator.core.geometry import NO_LINES, Box, Outline, ellipse, polyline, rectangle, turned


class Shape(Struct, frozen=True):
    """A rectangle. The other shapes say how they differ from it."""

    name: str = "rect"
    corners: int = 4
    fills_box: bool = True
    """It is a rectangle, give or take its corners, so neighbours can share their cuts."""
    radius: float = 0.0
    """Of its rounded corners."""

    @property
    def is_box(self) -> bool:
        """A picture of it has no empty corners."""
        return self.fills_box and not self.radius

    @property
    def signature(self) -> str:
        """It differs between shapes that are cut differently."""
        return f"{self.name} {self.radius:g}" if self.radius else self.name

    @property
    def proportions(self) -> tuple[float, float] | None:
        """A width and a height, if it has any of its own to keep."""
        return None

    def outline(self, box: Box, grow: float = 0.0) -> Outline:
        """The line along which it is cut, or one that runs `grow` outside it."""
        if self.radius and (radius := min(self.radius, box.width / 2, box.height / 2) + grow) > 0:
            return replace(rectangle(box.grown(grow), (radius,) * 4), is_box=False)
        return rectangle(box.grown(grow))

    def folds(self, box: Box) -> Outline:
        """The lines along which it is folded."""
        return NO_LINES

    def slits(self, box: Box) -> Outline:
        """The cuts inside its outline."""
        return NO_LINES

    def from_behind(self) -> "Shape":
        """The shape of its back, once it is turned over sideways."""
        return self

    def outline_on_page(self, box: Box, rotation: int) -> Outline:
        return self.outline(box) if self.fills_box else on_page(self.outline, box, rotation)

    def safe_margin(self, width: float, height: float) -> float:
        """Text keeps 3 mm from a card's cut, and 2 mm from a token's."""
        is_card = min(width, height) > 40 and max(width, height) > 55
        return 3.0 if is_card else 2.0

    def gutters(self, bleed: float) -> tuple[float, ...]:
        """The gaps that may part it from its neighbours on a sheet, best first."""
        return (0.0,) if self.fills_box and not bleed else (2.0, 1.0, 0.0)

    def flat_side_up(self, width: float, height: float) -> tuple[float, int] | None:
        """For a regular polygon: its size from point to point, and the turn that brings a flat side to the top."""
        return None


def on_page(lines_in: Callable[[Box], Outline], box: Box, rotation: int) -> Outline:
    """A shape's outline, folds or slits. `box` is the piece's box as it lies, after its rotation."""
    if not rotation:
        return lines_in(box)
    cx, cy = box.x + box.width / 2, box.y + box.height / 2
    upright = Box(cx - box.height / 2, cy - box.width / 2, box.height, box.width) if rotation % 180 else box
    return lines_in(upright).through(turned(rotation, cx, cy))


class _Ellipse(Shape, frozen=True):
    def outline(self, box: Box, grow: float = 0.0) -> Outline:
        return ellipse(box.grown(grow))


class _Hexagon(Shape, frozen=True):
    """The largest regular one in its box: pointed on top if the box is higher than wide."""

    def outline(self, box: Box, grow: float = 0.0) -> Outline:
        if not self.radius:
            return _hexagon(box, grow)
        from generator.core.offsets import offset

        # A little short of a circle, so that there is a hexagon left to grow.
        radius = min(self.radius, 0.85 * _hexagon_radius(box.width, box.height))
        return offset(_hexagon(box, -radius), radius + grow) if radius + grow > 0 else _hexagon(box, grow)

    def flat_side_up(self, width: float, height: float) -> tuple[float, int]:
        return 2 * _hexagon_radius(width, height), 90 if height > width else 0


def _hexagon_radius(width: float, height: float) -> float:
    return min(max(width, height) / 2, min(width, height) / math.sqrt(3))


@lru_cache(maxsize=512)
def _hexagon(box: Box, grow: float) -> Outline:
    radius = _hexagon_radius(box.width, box.height) + grow * 2 / math.sqrt(3)
    first_corner = 30 if box.height > box.width else 0
    angles = [math.radians(first_corner + 60 * corner) for corner in range(6)]
    cx, cy = box.x + box.width / 2, box.y + box.height / 2
    return polyline([(cx + radius * math.cos(a), cy + radius * math.sin(a)) for a in angles], closed=True)


RECTANGLE = Shape()
ELLIPSE = _Ellipse("round", corners=0, fills_box=False)
HEXAGON = _Hexagon("hex", corners=6, fills_box=False)
SHAPES = {shape.name: shape for shape in (RECTANGLE, ELLIPSE, HEXAGON)}
