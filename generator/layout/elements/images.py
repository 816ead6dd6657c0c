"""icon, image and piece."""

from generator.core.colors import WHITE, mix
from generator.core.geometry import Box, cut_outline, moved, rectangle, scale_of
from generator.core.lengths import PT
from generator.core.problems import InputError
from generator.core.scene import Bitmap, Group, Image, Item, Path, Stroke, Text
from generator.layout.lettering import SHARES
from generator.layout.model import Face, Kind, Live
from generator.layout.painting import bled, pen_color
from generator.layout.properties import COLOR, EXTENT, FLAG, FOUR, TEXT, between, choice

_FADED = 0.25


def _icon(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    props, h = live.props, w if h is None else h
    if "name" in props:
        icon, size = face.assets.icon(props["name"]), min(w, h)
        color = pen_color(face, live, "color", props.get("color") or icon.color or face.assets.palette["ink"], 2)
        fill = None if "fill" in live.element.thinned and size > 6 else props.get("fill", icon.fill)
        out.append(icon.at(x + (w - size) / 2, y + (h - size) / 2, size, color, props.get("weight", 2.0), fill))
    return h


def _fitted(live: Live, width: float, height: float, box: Box, fill: bool = False) -> Box:
    scale = (max if fill else min)(box.width / width, box.height / height)
    left = box.x + (box.width - width * scale) * SHARES[live.props.get("align", "center")]
    top = box.y + (box.height - height * scale) * SHARES[live.props.get("valign", "middle")]
    return Box(left, top, width * scale, height * scale)


def _image(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    props = live.props
    if "file" not in props:
        return 0
    try:
        art = face.assets.picture(props["file"])
    except InputError as error:
        face.relay(error.problems, live.element.origin, Box(x, y, w, h or w))
        return h or 0
    h = w * art.height / art.width if h is None else h
    frame = bled(face, Box(x, y, w, h), face.assets.bleed) if props.get("bleed") else Box(x, y, w, h)
    box = _fitted(live, art.width, art.height, frame, props.get("fit", "fill" if props.get("bleed") else "") == "fill")
    if box.width > 0:
        if isinstance(art, Bitmap):
            item: Item = Image(art, box, live.element.origin)
        else:
            item = Group(art.items, moved(box.x, box.y, box.width / art.width), shared=True, art=True)
        opacity = _FADED if "file" in live.element.thinned else 1.0
        out.append(Group((item,), clip=rectangle(frame, props.get("radius", ())), opacity=opacity))
    return h


def _piece(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    props = live.props
    scene, shape = face.find_piece(props.get("component", ""), props.get("name", ""), props.get("face", "front"))
    h = w * scene.height / scene.width if h is None else h
    box = _fitted(live, scene.width, scene.height, Box(x, y, w, h))
    if box.width > 0 and not face.measuring:
        face.spend(len(scene.items), live.element.origin)
        scale, edge = box.width / scene.width, cut_outline(shape, Box(0, 0, scene.width, scene.height))
        items = (Path(edge, WHITE), *_greeked(scene.items, scale))
        out.append(Group(items, moved(box.x, box.y, scale), edge, art=True))
        if color := props.get("stroke", face.assets.palette["muted"]):
            out.append(Path(cut_outline(shape, box), None, Stroke(color, 0.2)))
    return h


def _greeked(items: tuple[Item, ...], scale: float) -> list[Item]:
    """In a small picture, type that would fall below 6 pt becomes bars, as a designer's thumbnail has it."""
    result: list[Item] = []
    for item in items:
        if isinstance(item, Text) and item.size * scale < 5.99 * PT:
            tall, color = item.size * 0.5, mix(item.color, "#a0a4ac", 0.55)
            result += [Path(rectangle(Box(r.x, r.y - tall, r.width, tall), (tall / 2,) * 4), color) for r in item.runs]
        elif isinstance(item, Group) and not item.shared:
            result.append(item._replace(items=tuple(_greeked(item.items, scale * scale_of(item.matrix)))))
        else:
            result.append(item)
    return result


_ALIGNED = {"size": EXTENT, "align": choice("left", "center", "right"), "valign": choice("top", "middle", "bottom")}
_ICON = {"name": TEXT, "size": EXTENT, "color": COLOR, "fill": COLOR, "weight": between(0.1, 8)}
_IMAGE = {**_ALIGNED, "file": TEXT, "fit": choice("fit", "fill"), "radius": FOUR, "bleed": FLAG}
_PIECE = {**_ALIGNED, "component": TEXT, "name": TEXT, "face": choice("front", "back"), "stroke": COLOR}
KINDS = (
    Kind("icon", _icon, _ICON, "name", ("name",)),
    Kind("image", _image, _IMAGE, "file", ("file",)),
    Kind("piece", _piece, _PIECE, "component", ("component",), memo=False),
)
