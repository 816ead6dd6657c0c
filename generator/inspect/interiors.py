"""Whether a box lies well inside a panel or a disc, found without tracing the outline."""

import math
from collections.abc import Callable
from itertools import pairwise

from generator.core.geometry import Box, Outline, ellipse
from generator.inspect.bounds import Bounds

Interior = Callable[[Bounds, float], bool]
"""Given a box and a distance, True only if the box keeps at least that far inside."""

_DISC = ellipse(Box(0, 0, 1, 1))


def interior_of(outline: Outline) -> Interior | None:
    if outline.is_box:
        return _of_panel(outline)
    return _of_ellipse(outline.box) if _is_ellipse(outline) else None


def _of_panel(outline: Outline) -> Interior:
    """Every corner is taken to be cut straight, and as deeply as the deepest."""
    x, y, width, height = outline.box
    corner = max([min(abs(x2 - x1), abs(y2 - y1)) for (x1, y1), (x2, y2) in pairwise(outline.ends())])

    def holds(bounds: Bounds, by: float) -> bool:
        across, down = min(bounds[0] - x, x + width - bounds[2]), min(bounds[1] - y, y + height - bounds[3])
        return across >= by and down >= by and across + down >= corner + by * math.sqrt(2)

    return holds


def _of_ellipse(box: Box) -> Interior:
    a, b = box.width / 2, box.height / 2
    x, y = box.x + a, box.y + b

    def holds(bounds: Bounds, by: float) -> bool:
        across, down = max(x - bounds[0], bounds[2] - x), max(y - bounds[1], bounds[3] - y)
        return math.hypot(across / a, down / b) <= 1 - by / min(a, b)

    return holds


def _is_ellipse(outline: Outline) -> bool:
    x, y, width, height = outline.box
    if len(outline.segments) != len(_DISC.segments) or width <= 0 or height <= 0:
        return False
    for (op, numbers), (own_op, own) in zip(outline.segments, _DISC.segments, strict=True):
        if op != own_op:
            return False
        for index in range(0, len(own), 2):
            if (
                abs(x + own[index] * width - numbers[index]) + abs(y + own[index + 1] * height - numbers[index + 1])
                > 1e-6
            ):
                return False
    return True
