"""A drawing's edges, carried on into a bleed that it doesn't reach."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from generator.core.geometry import Box, rectangle
from generator.core.scene import Group, Image, Item, Origin, Text

_SLIVER = 0.02
"""Millimetres. A strip this wide, and as far inside the edge, is stretched over the gap."""
_OVERLAP = 0.1
"""The strip starts under the drawing, so that no hairline shows between them."""

_Third = tuple[float, float, float, float]
"""Along one axis: a scale and a shift, and the start and length of what they fill."""


def carried_edges(drawing: Group, box: Box, reach: Box) -> Iterator[Group]:
    """To go under the `drawing`, which fills `box`. One with bitmaps is mirrored instead of stretched, because viewers
    and printers run out of memory on a bitmap that is hundreds of times its size.
    """
    carry = _mirrored if _has_bitmaps(drawing) else _stretched
    for column, (scale_x, shift_x, x, width) in _thirds(box.x, box.right, reach.x, reach.right, carry):
        for row, (scale_y, shift_y, y, height) in _thirds(box.y, box.bottom, reach.y, reach.bottom, carry):
            if column or row:
                stretched = Group((drawing,), (scale_x, 0, 0, scale_y, shift_x, shift_y))
                clip = rectangle(Box(x, y, width, height))
                yield Group((stretched,), clip=clip, art=True, origin=Origin(decoration=True), echo=True)


def _has_bitmaps(group: Group) -> bool:
    return any(isinstance(item, Image) or (isinstance(item, Group) and _has_bitmaps(item)) for item in group.items)


def _thirds(
    start: float, end: float, before: float, after: float, carry: Callable[[float, float, int], tuple[float, float]]
) -> Iterator[tuple[int, _Third]]:
    if before < start - _SLIVER:
        length = start + _OVERLAP - before
        yield -1, (*carry(start, length, 1), before, length)
    yield 0, (1, 0, start, end - start)
    if after > end + _SLIVER:
        length = after - end + _OVERLAP
        yield 1, (*carry(end, length, -1), end - _OVERLAP, length)


def _stretched(edge: float, length: float, inwards: int) -> tuple[float, float]:
    """A scale and a shift."""
    scale = length / _SLIVER
    return scale, edge + inwards * _OVERLAP - (edge + inwards * 2 * _SLIVER) * scale


def _mirrored(edge: float, length: float, inwards: int) -> tuple[float, float]:
    return -1, 2 * (edge + inwards * _OVERLAP)


def without_text(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """A search of the PDF would find the words in every strip. Items that have none stay the same object."""
    kept = tuple(
        replace(item, items=without_text(item.items)) if isinstance(item, Group) else item
        for item in items
        if not isinstance(item, Text)
    )
    return items if kept == items else kept
