"""An element's own transform, about the origin that its style names."""

from generator.art.svg import values
from generator.art.svg.extents import box_around
from generator.art.svg.style import Styled
from generator.core.geometry import IDENTITY, Box, Matrix, Point, moved, then
from generator.core.scene import Item

_SIDES = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}


def transform_of(styled: Styled, items: list[Item]) -> Matrix:
    """`items` are what the element draws."""
    matrix = styled.get("transform", values.transform, IDENTITY)
    if matrix == IDENTITY:
        return IDENTITY
    box = styled.viewport._replace(x=0, y=0)
    if styled.keyword("transform-box", "view-box", "fill-box") == "fill-box":
        box = box_around(items)
    x, y = styled.get("transform-origin", lambda text: _origin(text, box, styled.font_size), (box.x, box.y))
    return then(then(moved(-x, -y), matrix), moved(x, y))


def _origin(text: str, box: Box, font_size: float) -> Point:
    words = text.lower().split()
    across, down = words if len(words) > 1 else (*words, "center")
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    x = values.length(_SIDES.get(across, across), box.width, font_size)
    y = values.length(_SIDES.get(down, down), box.height, font_size)
    return box.x + x, box.y + y
