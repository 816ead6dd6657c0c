"""icon and image."""

from typing import Annotated

from msgspec.structs import replace

from generator.art.cutouts import Cutout
from generator.art.tints import is_all_light, tint
from generator.core.colors import WHITE, Color, contrast
from generator.core.geometry import Box, moved, rectangle, turned
from generator.core.problems import InputError
from generator.core.scene import Bitmap, Group, Image, Item, Origin, Path, Scene
from generator.layout.blame import traced
from generator.layout.elements.cropping import Clip, Focus, Turn, edge_of, focused
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.low_ink.notes import IconNote, PictureNote, is_counted, is_expression, noted
from generator.layout.low_ink.pens import PICTURE_TINT, darkened, showing
from generator.layout.low_ink.strength import on_paper
from generator.layout.model import Instance
from generator.layout.origins import icon_origin
from generator.layout.painting import paint, pen_color, stroke_of
from generator.layout.properties import (
    ALIGNMENTS,
    Align,
    ColorOrNone,
    Distance,
    Flag,
    FourLengths,
    Name,
    PaintProps,
    SizeProps,
    VerticalAlign,
    between,
    choice,
)

_SMALL_ICON = 6
"""Up to this size an icon keeps its fill in low ink."""
_ICON_TINT = 0.35
_SYMBOL_TINT = 0.6
"""Of a large symbol, which must show on a faded photograph."""
_LARGE_TINTED = 14
"""Past this size a tinted picture is too much ink to stay solid."""
_MOUNT_MARGIN = 0.08
"""Of the shorter side, between a cut-out and the edge of what it lies on."""


class IconProps(SizeProps, total=False):
    name: Name
    color: ColorOrNone
    fill: ColorOrNone
    weight: Annotated[float, between(0.1, 8)]


class FittedProps(SizeProps, total=False):
    align: Align
    valign: VerticalAlign


class ImageProps(FittedProps, PaintProps, total=False):
    file: Name
    fit: Annotated[str, choice("fit", "fill")]
    radius: FourLengths
    bleed: Flag
    own_bleed: Distance
    focus: Focus
    clip: Clip
    tint: ColorOrNone
    mount: ColorOrNone
    turn: Turn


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
        return replace(icons.draw(icon, left, top, size, color, props.get("weight", 2.0), fill), origin=origin)

    color, fill = props.get("color") or icon.color or face.assets.palette["ink"], props.get("fill", icon.fill)
    if not changed:
        out.append(drawn(color, fill))
        return h
    pen = pen_color(face, instance, "color", color, 2, is_a_sign=color == icon.color)
    is_emptied = fill is not None and "fill" in changed and size > _SMALL_ICON

    def telling(ground: Color) -> Group:
        line = showing(on_paper(color, ground), face.assets.palette) if "color" in changed else color
        inside = on_paper(fill, ground) if fill and "fill" in changed else fill
        return drawn(line, tint(inside, _ICON_TINT) if inside and is_emptied else inside)

    by_expression = is_expression(instance, "color"), is_expression(instance, "fill")
    note = IconNote(props["name"], color, fill, *by_expression, is_counted(instance), bool(icon.art), telling)
    out.append(noted(drawn(pen, None if is_emptied else fill), note))
    return h


def fitted(instance: Instance[FittedProps], width: float, height: float, box: Box, fill: bool = False) -> Box:
    scale = (max if fill else min)(box.width / width, box.height / height)
    left = box.x + (box.width - width * scale) * ALIGNMENTS[instance.props.get("align", "center")]
    top = box.y + (box.height - height * scale) * ALIGNMENTS[instance.props.get("valign", "middle")]
    return Box(left, top, width * scale, height * scale)


def _image(
    face: Face, instance: Instance[ImageProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    from generator.layout.picture_frames import USUAL_BLEED, frame_of

    props = instance.props
    if "file" not in props:
        return 0
    origin = traced(instance.element.origin, props["file"], face.report.row)
    color = _tint_of(face, instance, min(w, h or w))
    try:
        pictures = face.assets.pictures
        art = pictures.in_color(props["file"], color) if color else pictures.load_unproven(props["file"])
    except InputError as error:
        face.report.relay(error.problems, origin, Box(x, y, w, h or w))
        return h or 0
    width, height = (art.height, art.width) if props.get("turn", 0) % 180 else (art.width, art.height)
    h = w * height / width if h is None else h
    bleeds = props.get("bleed", "own_bleed" in props)
    frame = frame_of(face, Box(x, y, w, h), props.get("own_bleed", USUAL_BLEED) if bleeds else None)
    fit = props.get("fit", "fill" if bleeds or "focus" in props else "fit")
    box = fitted(instance, width, height, frame.fitted, fill=fit == "fill")
    if box.width <= 0:
        return h
    if "focus" in props:
        box = focused(box, frame.fitted, props["focus"])
    fades = "file" in instance.element.low_ink_defaults and not color
    cutout = pictures.cutout(props["file"]) if props.get("mount") and not color else Cutout()
    radius, stroke = props.get("radius", ()), stroke_of(face, instance)
    if fit == "fit" and cutout.has_clear_rim and (stroke or cutout.is_pale):
        margin = _MOUNT_MARGIN * min(box.width, box.height)
        within = Box(box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin)
        drawn = _turned_art(face, instance, art, fitted(instance, width, height, within), None, origin, fades)
    else:
        drawn = _turned_art(face, instance, art, box, frame.reach(box), origin, fades)
    if cutout.is_pale and (mount := props.get("mount")):
        # A bitmap fades together with its mount, and a drawing shape by shape.
        ground = tint(mount, PICTURE_TINT) if fades and isinstance(art, Scene) else mount
        drawn = (Path(rectangle(frame.reach(box) or box), ground), *drawn)
    opacity = PICTURE_TINT if fades and isinstance(art, Bitmap) else 1.0
    if "clip" in props or stroke or props.get("fill"):
        edge = edge_of(box, frame.fitted, props.get("clip"), radius)
    else:
        edge = frame.clip(radius)
    if props.get("fill"):
        out += paint(face, instance, edge)
    framed = Group(drawn, clip=edge, opacity=opacity)

    def in_ink() -> Item | None:
        if cutout.is_pale or not is_all_light(art):
            return None
        try:
            symbol = pictures.in_color(props["file"], _dark_symbol(face, min(box.width, box.height)))
        except InputError:
            # It is damaged, which is reported anyway, or the pack has tinted all that it may.
            return None
        return Group(_turned_art(face, instance, symbol, box, frame.reach(box), origin, fades=False), clip=edge)

    note = PictureNote(box, art if isinstance(art, Bitmap) else None, props.get("turn", 0), in_ink)
    out.append(noted(framed, note) if fades else framed)
    if stroke:
        out.append(Path(edge, None, stroke))
    return h


def _dark_symbol(face: Face, size: float) -> Color:
    ink = darkened(face.assets.palette["ink"], 4.5)
    return ink if size <= _LARGE_TINTED else tint(ink, _SYMBOL_TINT)


def _tint_of(face: Face, instance: Instance[ImageProps], size: float) -> Color | None:
    """In low ink a small one is treated as an icon, and a large one as a picture. White would vanish."""
    color = instance.props.get("tint")
    if color is None or "tint" not in instance.element.low_ink_defaults:
        return color
    if size <= _LARGE_TINTED:
        return pen_color(face, instance, "tint", color, 2, is_a_sign=True)
    return tint(face.assets.palette["ink"] if contrast(color, WHITE) < 1.05 else color, _ICON_TINT)


def _turned_art(
    face: Face,
    instance: Instance[ImageProps],
    art: Bitmap | Scene,
    box: Box,
    reach: Box | None,
    origin: Origin,
    fades: bool,
) -> tuple[Item, ...]:
    """`box` and `reach` are where it lies after its turn."""
    degrees, middle = instance.props.get("turn", 0), (box.x + box.width / 2, box.y + box.height / 2)
    if degrees:
        back = turned(-degrees, *middle)
        box, reach = box.through(back), reach and reach.through(back)
    pictures = face.assets.pictures
    if isinstance(art, Bitmap):
        drawn: tuple[Item, ...] = (Image(art, box, origin, reach),)
        if reach:
            drawn = (Group(drawn, clip=rectangle(reach)),)
        if not face.report.muted:
            pictures.prove_later(art, face.report.place_of(origin))
    else:
        from generator.art.edges import carried_edges

        items = pictures.tinted(instance.props["file"], art, PICTURE_TINT) if fades else art.items
        drawing = Group(items, moved(box.x, box.y, box.width / art.width), shared=True, art=True)
        edges = carried_edges(replace(drawing, items=pictures.wordless(items)), box, reach) if reach else ()
        drawn = (*edges, drawing)
    return (Group(drawn, turned(degrees, *middle)),) if degrees else drawn


KINDS: tuple[AnyKind, ...] = (
    Kind("icon", _icon, IconProps, "name", ("name",)),
    Kind("image", _image, ImageProps, "file", ("file",)),
)
