"""The face of a folded thing: its panels' Scenes in their places, and its flaps. The press adds cuts and folds."""

import math
from collections.abc import Sequence

from generator.core.colors import WHITE, mix
from generator.core.geometry import Box, lines, polyline, rectangle, turned
from generator.core.scene import Group, Item, Path, Scene, Stroke
from generator.layout.assets import Assets
from generator.nets.model import Net, Panel, Role, Side
from generator.press.footer import label

_HATCH, _HATCH_STEP = Stroke("#b4b9c2", 0.15), 1.8
_OVERLAP = 0.05
"""Onto the panel before, so that no hair of white shows between them."""


def folded_scene(net: Net, art: Sequence[Scene], assets: Assets, glue: str) -> Scene:
    """`art` is in the order of `net.art`, and `glue` is the word for a flap.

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
            items += [Path(edge, WHITE), Group((_hatching(panel.box), *_word(panel, glue, assets)), clip=edge)]
        elif panel.role is Role.TUCK:
            items.append(Path(edge, WHITE if assets.low_ink else mix(WHITE, assets.palette["accent"], 0.25)))
    return Scene(net.box.width, net.box.height, tuple(items))


def _with_bleed(panel: Panel, bleed: float) -> Box:
    # A panel's hinge is on the side opposite to the parent's that it hangs on.
    bottom, left, top, right = (_OVERLAP if panel.side is side else bleed for side in Side)
    box = panel.box
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


def _hatching(box: Box) -> Path:
    starts = [box.x + step * _HATCH_STEP for step in range(math.ceil((box.width + box.height) / _HATCH_STEP))]
    return Path(lines((x, box.y, x - box.height, box.bottom) for x in starts), None, _HATCH)


def _word(flap: Panel, glue: str, assets: Assets) -> list[Item]:
    """Along the hinge, on a clear patch. The smallest flaps have only their hatching."""
    box, is_upright = flap.box, flap.side in (Side.TOP, Side.BOTTOM)
    length, depth = (box.width, box.height) if is_upright else (box.height, box.width)
    size = 8 if depth > 7 and length > 18 else 6
    text = label(glue, 0, size * 0.125, assets.fonts.typeface("body"), size, align=0.5)
    if text.box.width > length * 0.7:
        return []
    patch = Box(text.box.x, -size * 0.125, text.box.width, size * 0.25).grown(0.6)
    matrix = (*turned(0 if is_upright else -90)[:4], box.x + box.width / 2, box.y + box.height / 2)
    return [Group((Path(rectangle(patch, (1,) * 4), WHITE), text), matrix)]
