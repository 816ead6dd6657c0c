"""Fills, strokes and text colours, and what becomes of them in low ink."""

import math

from generator.core.colors import WHITE, Color, contrast
from generator.core.geometry import Box, Outline, rectangle
from generator.core.lengths import TOLERANCE
from generator.core.scene import Gradient, Item, Paint, Path, Stroke
from generator.layout.face import Face
from generator.layout.model import Instance
from generator.layout.properties import Blend, BoxProps, PaintProps, StrokeProps

_HAIRLINE = 0.25
_SPECK = 2.0
"""Rules and dots no thicker than this keep their fill in low ink."""


def pen_color(face: Face, instance: Instance[object], key: str, color: Color, least: float = 4.5) -> Color:
    """In low ink the backgrounds are gone, so whatever was light turns dark."""
    if key in instance.element.low_ink_defaults and contrast(color, WHITE) < least:
        ink = face.assets.palette["ink"]
        return ink if contrast(ink, WHITE) >= 4.5 else "#000000"
    return color


def stroke_of(face: Face, instance: Instance[StrokeProps], default: Color | None = None) -> Stroke | None:
    props = instance.props
    color, width = props.get("stroke", default), props.get("stroke_width", 0.3)
    if color is None or width <= 0:
        return None
    if "stroke" in instance.element.low_ink_defaults:
        width = min(width, 0.4)
        if contrast(color, WHITE) < 1.5:
            color = face.assets.palette["line"]
    dash = tuple(max(length, 0.05) for length in props.get("dash", ()))
    return Stroke(color, width, dash, props.get("cap", "butt"), props.get("join", "miter"))


def paint(
    face: Face, instance: Instance[PaintProps], outline: Outline, default_stroke: Color | None = None
) -> list[Item]:
    fill = instance.props.get("fill")
    stroke = stroke_of(face, instance, default_stroke if "fill" not in instance.props else None)
    box = outline.box
    if fill and fill != WHITE and "fill" in instance.element.low_ink_defaults and min(box.width, box.height) > _SPECK:
        color = fill.colors[-1] if isinstance(fill, Blend) else fill
        edge = Stroke(color if contrast(color, WHITE) >= 2 else face.assets.palette["line"], _HAIRLINE)
        # An outline at the cut would mark a hidden card, and is of no use on any other.
        covers = max(box.x, box.y, face.width - box.right, face.height - box.bottom) < TOLERANCE
        fill, stroke = WHITE, stroke or (None if covers and outline.is_box else edge)
    if fill is None and stroke is None:
        return []
    return [Path(outline, _gradient(fill, box) if isinstance(fill, Blend) else fill, stroke)]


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
