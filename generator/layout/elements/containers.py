"""group, use, section, space and break."""

from typing import Annotated, TypedDict

from generator.core.geometry import Box, moved, rectangle
from generator.core.problems import BadValue, InputError, did_you_mean, quote
from generator.core.scene import Group, Item
from generator.expressions.values import Scope
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.instances import instantiate, with_lets, within_box
from generator.layout.model import Instance, Layout, Part
from generator.layout.parameters import accepts, with_defaults
from generator.layout.placing import draw_all
from generator.layout.properties import Extent, Flag, Name, PanelProps, SizeProps, Variables, between, choice


class GroupProps(PanelProps, SizeProps, total=False):
    scale: Annotated[float, between(0.01, 100)]
    clip: Flag


UseProps = TypedDict("UseProps", {"part": Name, "layout": Name, "with": Variables, "size": Extent}, total=False)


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
    if "layout" in props:
        try:
            layout = face.tools.find_layout(props["layout"], instance.element.origin.place)
        except InputError as error:
            face.report.relay(error.problems, instance.element.origin, Box(x, y, w, h or 5))
            return 0
    elif "part" not in props:
        return 0
    if "part" in props and props["part"] not in layout.parts:
        raise BadValue(f"There is no part {quote(props['part'])}.", did_you_mean(props["part"], layout.parts))
    part = layout.parts[props["part"]] if "part" in props else None
    scope = _scope_of_use(face, instance, layout, part, w, h)
    if scope is None:
        return 0
    outer, face.layout = face.layout, layout
    try:
        return draw_all(face, instantiate(face, (part or layout).elements, scope), x, y, w, h, out)
    finally:
        face.layout = outer


def _scope_of_use(
    face: Face, instance: Instance[UseProps], layout: Layout, part: Part | None, w: float, h: float | None
) -> Scope | None:
    """What the used elements see. None if the parameters are wrong, which has then been reported."""
    props = instance.props
    given = props.get("with", {})
    of_layout = layout.parameters if "layout" in props else None
    of_part = part.parameters if part else None
    if (part or layout).parameters:
        what = f"the part {quote(props['part'])}" if part else quote(props["layout"])
        declared = [parameters for parameters in (of_layout, of_part) if parameters]
        if not accepts(face, what, declared, given, instance.element.origin):
            return None
    scope = with_defaults(face, of_layout, given, within_box({**instance.scope, **given}, w, h))
    if scope is None:
        return None
    if "layout" in props:
        scope = with_lets(face, layout.lets, scope) or scope
    if of_part is None:
        return scope
    # A part's own parameters win over its layout's names.
    arguments = {name: given[name] for name in of_part.names if name in given}
    return with_defaults(face, of_part, given, {**scope, **arguments})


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
