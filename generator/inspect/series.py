"""Repeated marks: a count that must be whole, or a pattern that is meant to run off the edge?"""

from collections.abc import Iterator, Sequence
from itertools import chain

from generator.core.scene import Origin
from generator.inspect.bounds import bounds_of, intersection, union
from generator.inspect.cut import Cut, share_outside
from generator.inspect.effort import Effort
from generator.inspect.layers import Art, BitmapLayer, Layer
from generator.inspect.regions import Reach
from generator.inspect.report import IF_MEANT, Finding
from generator.inspect.samples import Sampler, grid_in

_CROPPED, _GONE = 0.55, 0.9
"""How much of a shape must be lost, if a cell counts it and if the layout does. A door in a tile's wall loses half."""
_FIELD_MARKS, _FIELD_SHARE = 12, 0.75
_LEAST_MARGIN = 2.0


def keeps_clear(marks: Sequence[Layer], cut: Cut, effort: Effort) -> bool:
    """No edge comes near any of them, as is usual."""
    if not marks:
        return True
    spread, clips = union([mark.extent for mark in marks]), {mark.setting.clips for mark in marks}
    return all(area.reach(spread, effort) is Reach.WHOLE for area in (cut.piece, *chain(*clips)))


def is_pattern(marks: Sequence[Layer], cut: Cut, effort: Effort) -> bool:
    """It runs off the piece or its group, and reaches from one edge to the other, or fills the piece as a field."""
    extents = {mark.extent for mark in marks}
    if len(extents) < 3:
        return False
    left, top, right, bottom = intersection(bounds_of(cut.whole), marks[0].setting.window)
    spread = union(extents)
    gaps = spread[0] - left, spread[1] - top, right - spread[2], bottom - spread[3]
    across, down = max(gaps[0], gaps[2]), max(gaps[1], gaps[3])
    spans = min(across, down) < max(cut.margin, _LEAST_MARGIN)
    fills = across < (1 - _FIELD_SHARE) * (right - left) and down < (1 - _FIELD_SHARE) * (bottom - top)
    crossed = sum(gap < 0 for gap in gaps)
    is_field = fills and len(extents) >= _FIELD_MARKS and (crossed >= 2 or not cut.shape.fills_box)
    return (spans or is_field) and any(cut.edges_through(mark, effort) for mark in marks)


def judge_shapes(
    marks: Sequence[Layer], origin: Origin, counted_by_cell: bool, cut: Cut, sampler: Sampler, effort: Effort
) -> Iterator[tuple[Layer, Finding]]:
    """Pips, boxes and small pictures. Texts and icons are judged wherever they stand."""
    for mark in marks:
        if mark.is_mark or mark.setting.decoration:
            continue
        edges = cut.edges_through(mark, effort)
        if not counted_by_cell:
            edges = [edge for edge in edges if edge is cut.piece]
        elif isinstance(mark, BitmapLayer | Art):
            # A picture's own frame may crop it.
            edges = [edge for edge in edges if edge not in mark.setting.clips[-1:]]
        if edges and is_small(mark, cut):
            share = _CROPPED if counted_by_cell else _GONE
            # A glance at its box spares most of those that only straddle the edge the work of sampling their ink.
            rough = [point for row in grid_in(mark.extent, 4) for point in row]
            if share_outside(edges, rough, effort) < 0.6 * share:
                continue
            if edge := cut.cropping(edges, sampler.points(mark, effort), share, effort):
                hint = f"Make them smaller or closer, or wrap them in a grid. {IF_MEANT}"
                yield mark, Finding("cut-off", f"One of these repeated marks {edge}.", hint, origin)
                return


def is_small(mark: Layer, cut: Cut) -> bool:
    """Stripes, rays and bands are not."""
    left, top, right, bottom = mark.extent
    return right - left < cut.whole.width / 2 and bottom - top < cut.whole.height / 2
