"""group, use, section, space and break."""

from typing import Annotated, TypedDict

from generator.core.geometry import Box, moved, rectangle
from generator.core.problems import BadValue, InputError, did_you_mean, quote
from generator.core.scene import Group, Item
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.instances import instantiate, with_lets, within_box
from generator.layout.model import Instance
from generator.layout.placing import draw_all
from generator.layout.properties import Extent, Flag, PanelProps, SizeProps, Variables, Words, between, choice


class GroupProps(PanelProps, SizeProps, total=False):
    scale: Annotated[float, between(0.01, 100)]
    clip: Flag


UseProps = TypedDict("UseProps", {"part": Words, "layout": Words, "with": Variables, "size": Extent}, total=False)


class BreakProps(TypedDict, total=False):
    to: Annotated[str, choice("page", "column")]


class NoProps(TypedDict):
    pass


def _group(
    face: Face, instance: Instance[GroupProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    if "scale" not in props and not props.get("clip"):
        return draw_all(
            face, instantiate(face, instance.element.children, within_box(instance.scope, w, h)), x, y, w, h, out
        )
    scale = props.get("scale", 1)
    width, height = w / scale, None if h is None else h / scale
    items: list[Item] = []
    children = instantiate(face, instance.element.children, within_box(instance.scope, width, height))
    height = draw_all(face, children, 0, 0, width, height, items)
    corners = tuple(radius / scale for radius in props.get("chamfer") or props.get("radius", ()))
    clip = rectangle(Box(0, 0, width, height), corners, "chamfer" in props) if props.get("clip") else None
    out.append(Group(tuple(items), moved(x, y, scale), clip))
    return height * scale


def _use(
    face: Face, instance: Instance[UseProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    """Draw one of the layout's `parts`, or another layout."""
    props, layout = instance.props, face.layout
    scope = within_box({**instance.scope, **props.get("with", {})}, w, h)
    if "layout" in props:
        try:
            layout = face.tools.find_layout(props["layout"], instance.element.origin.place)
        except InputError as error:
            face.report.relay(error.problems, instance.element.origin, Box(x, y, w, h or 5))
            return 0
        scope = with_lets(face, layout.lets, scope) or scope
    elif "part" not in props:
        return 0
    if "part" in props and props["part"] not in layout.parts:
        raise BadValue(f"There is no part {quote(props['part'])}.", did_you_mean(props["part"], layout.parts))
    elements = layout.parts[props["part"]] if "part" in props else layout.elements
    outer, face.layout = face.layout, layout
    try:
        return draw_all(face, instantiate(face, elements, scope), x, y, w, h, out)
    finally:
        face.layout = outer


def _nothing(
    face: Face, instance: Instance[object], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    return h or 0


KINDS: tuple[AnyKind, ...] = (
    Kind("group", _group, GroupProps, "elements", container=True, panel=True),
    Kind("use", _use, UseProps, "part", panel=True, reusable=False),
    Kind("section", _nothing, NoProps, "elements", container=True, placed=False),
    Kind("space", _nothing, SizeProps, "height"),
    Kind("break", _nothing, BreakProps, "to"),
)
