"""Fills, strokes and text colours, and what becomes of them in low ink."""

import math

from generator.core.colors import BLACK, WHITE, Color, contrast, is_grey
from generator.core.geometry import Box, Outline, rectangle
from generator.core.lengths import TOLERANCE
from generator.core.scene import Gradient, Item, Paint, Path, Stroke
from generator.layout.face import Face
from generator.layout.low_ink.notes import ShapeNote, is_counted, is_expression, noted
from generator.layout.low_ink.pens import HAIRLINE, covers_face, darkened, is_speck, showing
from generator.layout.model import Instance
from generator.layout.properties import Blend, BoxProps, PaintProps, StrokeProps

_THICKEST_LINE = 0.4


def pen_color(
    face: Face, instance: Instance[object], key: str, color: Color, least: float = 4.5, *, is_a_sign: bool = False
) -> Color:
    """In low ink the grounds are gone, so what was light turns dark. A colour that says something keeps its hue."""
    if key not in instance.element.low_ink_defaults or contrast(color, WHITE) >= least:
        return color
    is_white = is_grey(color) and contrast(color, WHITE) < 1.25
    if (is_a_sign or is_expression(instance, key)) and not is_white:
        return darkened(color, least)
    ink = face.assets.palette["ink"]
    return ink if contrast(ink, WHITE) >= 4.5 else BLACK


def stroke_of(face: Face, instance: Instance[StrokeProps], default: Color | None = None) -> Stroke | None:
    props = instance.props
    color, width = props.get("stroke", default), props.get("stroke_width", 0.3)
    if color is None or width <= 0:
        return None
    if "stroke" in instance.element.low_ink_defaults:
        color = showing(color, face.assets.palette)
        if width > _THICKEST_LINE:
            # A width that varies may say something, as a wall does beside a door.
            kept = 0.3 if is_expression(instance, "stroke_width") else 0
            width = _THICKEST_LINE + (width - _THICKEST_LINE) * kept
    dash = tuple(max(length, 0.05) for length in props.get("dash", ()))
    return Stroke(color, width, dash, props.get("cap", "butt"), props.get("join", "miter"))


def paint(
    face: Face, instance: Instance[PaintProps], outline: Outline, default_stroke: Color | None = None
) -> list[Item]:
    fill = instance.props.get("fill")
    stroke = stroke_of(face, instance, default_stroke if "fill" not in instance.props else None)
    if fill is None and stroke is None:
        return []
    path = Path(outline, _gradient(fill, outline.box) if isinstance(fill, Blend) else fill, stroke)
    if "fill" not in instance.element.low_ink_defaults:
        return [path]
    note = ShapeNote(
        fill=path.fill,
        from_expression=is_expression(instance, "fill"),
        stroke=instance.props.get("stroke", default_stroke) if stroke else None,
        stroke_may_change="stroke" in instance.element.low_ink_defaults,
        stroke_from_expression=is_expression(instance, "stroke"),
        size_from_expression=is_expression(instance, "width") or is_expression(instance, "height"),
        is_repeated=instance.element.repeat is not None,
        is_counted=is_counted(instance),
    )
    if fill and fill != WHITE and not is_speck(outline.box):
        # An outline at the cut would mark a hidden card, and is of no use on any other.
        if stroke is None and not covers_face(face, outline):
            color = fill.colors[-1] if isinstance(fill, Blend) else fill
            stroke = Stroke(showing(color, face.assets.palette, 2), HAIRLINE)
        path = Path(outline, WHITE, stroke)
    return [noted(path, note)]


def _gradient(blend: Blend, box: Box) -> Paint:
    stops = tuple((i / (len(blend.colors) - 1), color) for i, color in enumerate(blend.colors))
    cx, cy = box.x + box.width / 2, box.y + box.height / 2
    if blend.radial:
        return Gradient(stops, (cx, cy), (cx + max(box.width, box.height, TOLERANCE) / 2, cy), radial=True)
    cos, sin = math.cos(math.radians(blend.angle)), math.sin(math.radians(blend.angle))
    reach = max(abs(cos) * box.width + abs(sin) * box.height, TOLERANCE) / 2
    return Gradient(stops, (cx - cos * reach, cy - sin * reach), (cx + cos * reach, cy + sin * reach))


def with_bleed(face: Face, box: Box, bleed: float) -> Box:
    """Carry each side that touches the cut out past it."""
    left = min(box.x, -bleed) if box.x < 0.01 else box.x
    top = min(box.y, -bleed) if box.y < 0.01 else box.y
    right = max(box.right, face.width + bleed) if box.right > face.width - 0.01 else box.right
    bottom = max(box.bottom, face.height + bleed) if box.bottom > face.height - 0.01 else box.bottom
    return Box(left, top, right - left, bottom - top)


def paint_box(face: Face, instance: Instance[BoxProps], box: Box, default_stroke: Color | None = None) -> list[Item]:
    props = instance.props
    if props.get("bleed"):
        # Always a little, so that no hairline of paper shows at the cut.
        box = with_bleed(face, box, face.assets.bleed + 0.5)
    outline = rectangle(box, props.get("chamfer") or props.get("radius", ()), "chamfer" in props)
    return paint(face, instance, outline, default_stroke)
