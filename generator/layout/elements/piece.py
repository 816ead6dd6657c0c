"""piece: a picture of another piece."""

from typing import Annotated

from generator.core.colors import WHITE
from generator.core.geometry import Box, moved
from generator.core.scene import Group, Item, Path, Stroke
from generator.layout.elements.images import FittedProps, fitted
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.model import Instance
from generator.layout.properties import (
    ColorOrNone,
    Name,
    choice,
)


class PieceProps(FittedProps, total=False):
    component: Name
    name: Name
    face: Annotated[str, choice("front", "back")]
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
        items = (Path(edge, WHITE), *scene.items)
        out.append(Group(items, moved(box.x, box.y, scale), edge, art=True))
        if color := props.get("stroke", face.assets.palette["muted"]):
            line = edge.through(moved(box.x, box.y, scale)) if shape.radius else shape.outline(box)
            out.append(Path(line, None, Stroke(color, 0.2)))
    return h


KINDS: tuple[AnyKind, ...] = (Kind("piece", _piece, PieceProps, "component", ("component",), reusable=False),)
