"""piece: a picture of another piece."""

from typing import Annotated

from generator.core.colors import WHITE, mix
from generator.core.geometry import Box, moved, rectangle, scale_of
from generator.core.lengths import PT
from generator.core.scene import Group, Item, Path, Stroke, Text
from generator.layout.elements.images import FittedProps, fitted
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.model import Instance
from generator.layout.properties import (
    ColorOrNone,
    Flag,
    Words,
    choice,
)


class PieceProps(FittedProps, total=False):
    component: Words
    name: Words
    face: Annotated[str, choice("front", "back")]
    bars: Flag
    stroke: ColorOrNone


def _piece(
    face: Face, instance: Instance[PieceProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    scene, shape = face.tools.find_piece(props.get("component", ""), props.get("name", ""), props.get("face", "front"))
    h = w * scene.height / scene.width if h is None else h
    box = fitted(instance, scene.width, scene.height, Box(x, y, w, h))
    if box.width > 0 and not face.measuring:
        if face.free_pictures:
            face.free_pictures -= 1
        else:
            face.spend(face.tools.budget.weight(scene.items), instance.element.origin)
        scale, edge = box.width / scene.width, shape.outline(Box(0, 0, scene.width, scene.height))
        shown = _small_type_as_bars(scene.items, scale) if props.get("bars", True) else scene.items
        items = (Path(edge, WHITE), *shown)
        out.append(Group(items, moved(box.x, box.y, scale), edge, art=True))
        if color := props.get("stroke", face.assets.palette["muted"]):
            out.append(Path(shape.outline(box), None, Stroke(color, 0.2)))
    return h


def _small_type_as_bars(items: tuple[Item, ...], scale: float) -> list[Item]:
    """In a small picture, type that would fall below 6 pt becomes bars, as a designer's thumbnail has it."""
    result: list[Item] = []
    for item in items:
        if isinstance(item, Text) and item.size * scale < 5.99 * PT:
            tall, color = item.size * 0.5, mix(item.color, "#a0a4ac", 0.55)
            result += [Path(rectangle(Box(r.x, r.y - tall, r.width, tall), (tall / 2,) * 4), color) for r in item.runs]
        elif isinstance(item, Group) and not item.shared:
            result.append(item._replace(items=tuple(_small_type_as_bars(item.items, scale * scale_of(item.matrix)))))
        else:
            result.append(item)
    return result


KINDS: tuple[AnyKind, ...] = (Kind("piece", _piece, PieceProps, "component", ("component",), reusable=False),)
