"""A drawing's edges, carried on into a bleed that it doesn't reach."""

from collections.abc import Iterator

from generator.core.geometry import Box, rectangle
from generator.core.scene import Group, Item, Origin, Text

_SLIVER = 0.02
"""Millimetres. A strip this wide, and as far inside the edge, is stretched over the gap."""
_OVERLAP = 0.1
"""The strip starts under the drawing, so that no hairline shows between them."""

_Third = tuple[float, float, float, float]
"""Along one axis: a scale and a shift, and the start and length of what they fill."""


def carried_edges(drawing: Group, box: Box, reach: Box) -> Iterator[Group]:
    """To go under the `drawing`, which fills `box`."""
    for column, (scale_x, shift_x, x, width) in _thirds(box.x, box.right, reach.x, reach.right):
        for row, (scale_y, shift_y, y, height) in _thirds(box.y, box.bottom, reach.y, reach.bottom):
            if column or row:
                stretched = Group((drawing,), (scale_x, 0, 0, scale_y, shift_x, shift_y))
                clip = rectangle(Box(x, y, width, height))
                yield Group((stretched,), clip=clip, art=True, origin=Origin(decoration=True), echo=True)


def _thirds(start: float, end: float, before: float, after: float) -> Iterator[tuple[int, _Third]]:
    if before < start - _SLIVER:
        yield -1, _stretched(start + _SLIVER, before, start + _OVERLAP)
    yield 0, (1, 0, start, end - start)
    if after > end + _SLIVER:
        yield 1, _stretched(end - 2 * _SLIVER, end - _OVERLAP, after)


def _stretched(sliver: float, start: float, end: float) -> _Third:
    scale = (end - start) / _SLIVER
    return scale, start - sliver * scale, start, end - start


def without_text(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """A search of the PDF would find the words in every strip. Items that have none stay the same object."""
    kept = tuple(
        item._replace(items=without_text(item.items)) if isinstance(item, Group) else item
        for item in items
        if not isinstance(item, Text)
    )
    return items if kept == items else kept
