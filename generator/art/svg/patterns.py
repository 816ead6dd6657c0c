"""Filling an outline with an SVG pattern: its tile, side by side."""

import math

from generator.art.svg import values
from generator.art.svg.extents import count_items
from generator.art.svg.references import References
from generator.art.svg.style import Styled
from generator.art.svg.vetting import vet
from generator.core.geometry import IDENTITY, Box, Outline, inverse, moved, rectangle, scale_of, then
from generator.core.scene import Group, Item


def fill_with_pattern(
    pattern: Styled, outline: Outline, even_odd: bool, box: Box, references: References
) -> list[Item]:
    vet(pattern)
    viewport = pattern.viewport
    units = pattern.units("patternUnits", "objectBoundingBox", box)
    if units is not IDENTITY:
        pattern.viewport = Box(0, 0, 1, 1)
    tile = pattern.box().through(units)
    matrix = pattern.attribute("patternTransform", values.transform, IDENTITY)
    if min(tile.width, tile.height, scale_of(matrix)) < 1 / values.FARTHEST:
        return []
    frame = Box(0, 0, tile.width, tile.height)
    if view := pattern.attribute("viewBox", values.view_box, None):
        into_frame = pattern.fitting(view, frame)
    else:
        into_frame = pattern.units("patternContentUnits", "userSpaceOnUse", box._replace(x=0, y=0))
    content = (Group(tuple(references.draw_children(pattern, viewport)), into_frame),)
    to_tiles = then(inverse(matrix), inverse((tile.width, 0, 0, tile.height, tile.x, tile.y)))
    reach = outline.box.through(to_tiles).grown(-1e-6)
    left, top, right, bottom = math.floor(reach.x), math.floor(reach.y), math.ceil(reach.right), math.ceil(reach.bottom)
    cost = (right - left) * (bottom - top) * max(count_items(content), 1)
    if not pattern.source.can_afford(cost):
        pattern.source.warn("A pattern with so many tiles is left out.", pattern.line)
        return []
    pattern.source.spend(cost)
    tiles = [
        Group(content, moved(tile.x + column * tile.width, tile.y + row * tile.height), rectangle(frame), shared=True)
        for row in range(top, bottom)
        for column in range(left, right)
    ]
    return [Group((Group(tuple(tiles), matrix),), clip=outline, clip_even_odd=even_odd)]
