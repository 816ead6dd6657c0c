"""The face of a folded thing: its panels' Scenes in their places, and its flaps. The press adds cuts and folds."""

import math
from collections.abc import Sequence

from generator.build.pieces.flap_words import FlapWords, lettered_flaps
from generator.core.colors import WHITE, mix
from generator.core.geometry import Box, lines, polyline, rectangle
from generator.core.scene import Group, Item, Path, Scene, Stroke
from generator.layout.assets import Assets
from generator.nets.model import Net, Panel, Role, Side

_HATCH, _HATCH_STEP = Stroke("#b4b9c2", 0.15), 1.8
_OVERLAP = 0.05
"""Onto the panel before, so that no hair of white shows between them."""


def folded_scene(net: Net, art: Sequence[Scene], assets: Assets, words: FlapWords) -> Scene:
    """`art` is in the order of `net.art`.

    Each panel bleeds on every side but its hinge. What hangs on those sides is drawn later, and covers that again.
    """
    items: list[Item] = []
    for panel, scene in zip(net.art, art, strict=True):
        if panel.parent:
            items.append(Path(polyline(panel.ring, closed=True), WHITE))
        placed = Group(scene.items, panel.placing)
        items.append(Group((placed,), clip=rectangle(_with_bleed(panel, assets.bleed + 0.5))))
    for panel in net.panels:
        edge = polyline(panel.ring, closed=True)
        if panel.role is Role.GLUE:
            items += [Path(edge, WHITE), Group((_hatching(panel.box),), clip=edge)]
        elif panel.role is Role.TUCK:
            items.append(Path(edge, WHITE if assets.low_ink else mix(WHITE, assets.palette["accent"], 0.25)))
    items += lettered_flaps(net, words, assets)
    return Scene(net.box.width, net.box.height, tuple(items), is_translucent=any(scene.is_translucent for scene in art))


def _with_bleed(panel: Panel, bleed: float) -> Box:
    # A panel's hinge is on the side opposite to the parent's that it hangs on.
    bottom, left, top, right = (_OVERLAP if panel.side is side else bleed for side in Side)
    box = panel.box
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


def _hatching(box: Box) -> Path:
    starts = [box.x + step * _HATCH_STEP for step in range(math.ceil((box.width + box.height) / _HATCH_STEP))]
    return Path(lines((x, box.y, x - box.height, box.bottom) for x in starts), None, _HATCH)
