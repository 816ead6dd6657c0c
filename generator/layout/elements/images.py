"""icon, image and piece."""

from typing import Annotated

from generator.art.edges import carried_edges
from generator.art.tints import tint
from generator.core.colors import WHITE, Color, mix
from generator.core.geometry import Box, moved, rectangle, scale_of
from generator.core.lengths import PT
from generator.core.problems import InputError
from generator.core.scene import Bitmap, Group, Image, Item, Path, Stroke, Text
from generator.layout.blame import traced
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.low_ink.notes import IconNote, PictureNote, is_expression, noted
from generator.layout.low_ink.pens import PICTURE_TINT, showing
from generator.layout.model import Instance
from generator.layout.origins import icon_origin
from generator.layout.painting import pen_color
from generator.layout.picture_frames import USUAL_BLEED, frame_of
from generator.layout.properties import (
    ALIGNMENTS,
    Align,
    ColorOrNone,
    Distance,
    Flag,
    FourLengths,
    SizeProps,
    VerticalAlign,
    Words,
    between,
    choice,
)

_SMALL_ICON = 6
"""Up to this size an icon keeps its fill in low ink."""
_ICON_TINT = 0.35


class IconProps(SizeProps, total=False):
    name: Words
    color: ColorOrNone
    fill: ColorOrNone
    weight: Annotated[float, between(0.1, 8)]


class FittedProps(SizeProps, total=False):
    align: Align
    valign: VerticalAlign


class ImageProps(FittedProps, total=False):
    file: Words
    fit: Annotated[str, choice("fit", "fill")]
    radius: FourLengths
    bleed: Flag
    own_bleed: Distance


class PieceProps(FittedProps, total=False):
    component: Words
    name: Words
    face: Annotated[str, choice("front", "back")]
    bars: Flag
    stroke: ColorOrNone


def _icon(
    face: Face, instance: Instance[IconProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props, h = instance.props, w if h is None else h
    if "name" not in props:
        return h
    icons, changed = face.assets.icons, instance.element.low_ink_defaults
    icon, size = icons.get(props["name"]), min(w, h)
    origin = icon_origin(instance.element, props["name"])

    def drawn(color: Color, fill: Color | None) -> Group:
        left, top = x + (w - size) / 2, y + (h - size) / 2
        return icons.draw(icon, left, top, size, color, props.get("weight", 2.0), fill)._replace(origin=origin)

    color, fill = props.get("color") or icon.color or face.assets.palette["ink"], props.get("fill", icon.fill)
    if not changed:
        out.append(drawn(color, fill))
        return h
    pen = pen_color(face, instance, "color", color, 2, is_a_sign=color == icon.color)
    is_emptied = fill is not None and "fill" in changed and size > _SMALL_ICON
    telling_pen = showing(color, face.assets.palette) if "color" in changed else color
    telling = drawn(telling_pen, tint(fill, _ICON_TINT) if fill and is_emptied else fill)
    by_expression = is_expression(instance, "color"), is_emptied and is_expression(instance, "fill")
    note = IconNote(props["name"], color, fill, pen, *by_expression, telling)
    out.append(noted(drawn(pen, None if is_emptied else fill), note))
    return h


def _fitted(instance: Instance[FittedProps], width: float, height: float, box: Box, fill: bool = False) -> Box:
    scale = (max if fill else min)(box.width / width, box.height / height)
    left = box.x + (box.width - width * scale) * ALIGNMENTS[instance.props.get("align", "center")]
    top = box.y + (box.height - height * scale) * ALIGNMENTS[instance.props.get("valign", "middle")]
    return Box(left, top, width * scale, height * scale)


def _image(
    face: Face, instance: Instance[ImageProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    if "file" not in props:
        return 0
    origin = traced(instance.element.origin, props["file"], face.report.row)
    try:
        art = face.assets.pictures.load_unproven(props["file"])
    except InputError as error:
        face.report.relay(error.problems, origin, Box(x, y, w, h or w))
        return h or 0
    h = w * art.height / art.width if h is None else h
    bleeds = props.get("bleed", "own_bleed" in props)
    frame = frame_of(face, Box(x, y, w, h), props.get("own_bleed", USUAL_BLEED) if bleeds else None)
    fit = props.get("fit", "fill" if bleeds else "fit")
    box = _fitted(instance, art.width, art.height, frame.fitted, fill=fit == "fill")
    if box.width > 0:
        fades, opacity = "file" in instance.element.low_ink_defaults, 1.0
        pictures, reach = face.assets.pictures, frame.reach(box)
        if isinstance(art, Bitmap):
            drawn: list[Item] = [Image(art, box, origin, reach)]
            if reach:
                drawn = [Group(tuple(drawn), clip=rectangle(reach))]
            opacity = PICTURE_TINT if fades else 1.0
            if not face.report.muted:
                pictures.prove_later(art, face.report.place_of(origin))
        else:
            items = pictures.tinted(props["file"], art, PICTURE_TINT) if fades else art.items
            drawing = Group(items, moved(box.x, box.y, box.width / art.width), shared=True, art=True)
            edges = carried_edges(drawing._replace(items=pictures.wordless(items)), box, reach) if reach else ()
            drawn = [*edges, drawing]
        framed = Group(tuple(drawn), clip=frame.clip(props.get("radius", ())), opacity=opacity)
        out.append(noted(framed, PictureNote(box)) if fades else framed)
    return h


def _piece(
    face: Face, instance: Instance[PieceProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    scene, shape = face.tools.find_piece(props.get("component", ""), props.get("name", ""), props.get("face", "front"))
    h = w * scene.height / scene.width if h is None else h
    box = _fitted(instance, scene.width, scene.height, Box(x, y, w, h))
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


KINDS: tuple[AnyKind, ...] = (
    Kind("icon", _icon, IconProps, "name", ("name",)),
    Kind("image", _image, ImageProps, "file", ("file",)),
    Kind("piece", _piece, PieceProps, "component", ("component",), reusable=False),
)
