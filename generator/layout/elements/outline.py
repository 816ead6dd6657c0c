"""outline: the piece's own shape, and the room inside it."""

from generator.core.geometry import NO_LINES, Box
from generator.core.scene import Item
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.instances import instantiate, within_box
from generator.layout.model import Instance
from generator.layout.painting import paint
from generator.layout.placing import draw_all
from generator.layout.properties import Distance, PaintProps

_STEPS_TO_FIND_ROOM = 300


class OutlineProps(PaintProps, total=False):
    inset: Distance


def _outline(
    face: Face, instance: Instance[OutlineProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    h = w * face.height / face.width if h is None else h
    inset, children = instance.props.get("inset", 0), instance.element.children
    outline = face.shape.outline(Box(x, y, w, h), -inset) if min(w, h) > 2 * inset else NO_LINES
    face.spend(len(outline.segments) // 2, instance.element.origin)
    if not outline.segments:
        if children and not face.measuring:
            message = f"The shape has no room {inset:.2g} mm inside its edge, so what goes there is left out."
            face.report.warn(
                "cut-off", message, "Enlarge the piece, or reduce the inset.", instance.element.origin.place
            )
        return h
    out += paint(face, instance, outline, None if children else face.assets.palette["ink"])
    if children:
        from generator.core.offsets import largest_box

        face.spend(_STEPS_TO_FIND_ROOM, instance.element.origin)
        room = largest_box(outline)
        draw_all(face, instantiate(face, children, within_box(instance.scope, room.width, room.height)), *room, out)
    return h


KINDS: tuple[AnyKind, ...] = (Kind("outline", _outline, OutlineProps, container=True, reusable=False),)
