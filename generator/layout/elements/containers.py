"""group, use, section, space and break."""

from generator.core.geometry import Box, moved, rectangle
from generator.core.lengths import BadValue
from generator.core.problems import InputError, did_you_mean, quote
from generator.core.scene import Group, Item
from generator.layout.model import Face, Kind, Live
from generator.layout.placing import draw_all, enliven, inside, with_lets
from generator.layout.properties import EXTENT, FLAG, MAPPING, TEXT, between, choice


def _group(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    props = live.props
    if "scale" not in props and not props.get("clip"):
        return draw_all(face, enliven(face, live.element.children, inside(live.scope, w, h)), x, y, w, h, out)
    scale = props.get("scale", 1)
    width, height = w / scale, None if h is None else h / scale
    items: list[Item] = []
    children = enliven(face, live.element.children, inside(live.scope, width, height))
    height = draw_all(face, children, 0, 0, width, height, items)
    corners = tuple(radius / scale for radius in props.get("chamfer") or props.get("radius", ()))
    clip = rectangle(Box(0, 0, width, height), corners, "chamfer" in props) if props.get("clip") else None
    out.append(Group(tuple(items), moved(x, y, scale), clip))
    return float(height * scale)


def _use(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    """Draw one of the layout's `parts`, or another layout."""
    props, layout = live.props, live.element.layout
    scope = inside({**live.scope, **props.get("with", {})}, w, h)
    if "layout" in props:
        try:
            layout = layout.find(props["layout"], live.element.origin.place)
        except InputError as error:
            face.relay(error.problems, live.element.origin, Box(x, y, w, h or 5))
            return 0
        scope = with_lets(face, layout.lets, scope) or scope
    elif "part" not in props:
        return 0
    if "part" in props and props["part"] not in layout.parts:
        raise BadValue(f"There is no part {quote(props['part'])}.", did_you_mean(props["part"], layout.parts))
    elements = layout.parts[props["part"]] if "part" in props else layout.elements
    return draw_all(face, enliven(face, elements, scope), x, y, w, h, out)


def _nothing(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    return h or 0


_GROUP = {"scale": between(0.01, 100), "clip": FLAG, "size": EXTENT}
_USE = {"part": TEXT, "layout": TEXT, "with": MAPPING, "size": EXTENT}
KINDS = (
    Kind("group", _group, _GROUP, "elements", container=True, panel=True),
    Kind("use", _use, _USE, "part", panel=True, memo=False),
    Kind("section", _nothing, {}, "elements", container=True),
    Kind("space", _nothing, {"size": EXTENT}, "height"),
    Kind("break", _nothing, {"to": choice("page", "column")}, "to"),
)
