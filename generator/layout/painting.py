"""Fills, strokes and text colours, and what becomes of them in low ink."""

import math

from generator.core.colors import WHITE, Color, contrast
from generator.core.geometry import Box, Outline, rectangle
from generator.core.lengths import TOLERANCE
from generator.core.scene import Gradient, Item, Paint, Path, Stroke
from generator.layout.model import Face, Live
from generator.layout.properties import COLOR, DISTANCE, DISTANCES, FLAG, FOUR, PAINT, Blend, choice

STROKE_PROPS = {
    "stroke": COLOR,
    "stroke_width": DISTANCE,
    "dash": DISTANCES,
    "cap": choice("butt", "round", "square"),
    "join": choice("miter", "round", "bevel"),
}
PAINT_PROPS = {"fill": PAINT, **STROKE_PROPS}
BOX_PROPS = {**PAINT_PROPS, "radius": FOUR, "chamfer": FOUR, "bleed": FLAG}
PANEL_PROPS = {**BOX_PROPS, "padding": FOUR}
_HAIRLINE = 0.25
_SPECK = 2.0
"""Rules and dots no thicker than this keep their fill in low ink."""


def pen_color(face: Face, live: Live, key: str, color: Color, least: float = 4.5) -> Color:
    """In low ink the backgrounds are gone, so whatever was light turns dark."""
    if key in live.element.thinned and contrast(color, WHITE) < least:
        ink = face.assets.palette["ink"]
        return ink if contrast(ink, WHITE) >= 4.5 else "#000000"
    return color


def stroke_of(face: Face, live: Live, default: Color | None = None) -> Stroke | None:
    props = live.props
    color, width = props.get("stroke", default), props.get("stroke_width", 0.3)
    if color is None or width <= 0:
        return None
    if "stroke" in live.element.thinned:
        color, width = color if contrast(color, WHITE) >= 1.5 else face.assets.palette["line"], min(width, 0.4)
    dash = tuple(max(length, 0.05) for length in props.get("dash", ()))
    return Stroke(color, width, dash, props.get("cap", "butt"), props.get("join", "miter"))


def paint(face: Face, live: Live, outline: Outline, default_stroke: Color | None = None) -> list[Item]:
    fill = live.props.get("fill")
    stroke = stroke_of(face, live, default_stroke if "fill" not in live.props else None)
    box = outline.box
    if fill not in (None, WHITE) and "fill" in live.element.thinned and min(box.width, box.height) > _SPECK:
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


def bled(face: Face, box: Box, bleed: float) -> Box:
    """Carry each side that touches the cut out past it."""
    left = min(box.x, -bleed) if box.x < 0.01 else box.x
    top = min(box.y, -bleed) if box.y < 0.01 else box.y
    right = max(box.right, face.width + bleed) if box.right > face.width - 0.01 else box.right
    bottom = max(box.bottom, face.height + bleed) if box.bottom > face.height - 0.01 else box.bottom
    return Box(left, top, right - left, bottom - top)


def paint_box(face: Face, live: Live, box: Box, default_stroke: Color | None = None) -> list[Item]:
    props = live.props
    if props.get("bleed"):
        # Always a little, so that no hairline of paper shows at the cut.
        box = bled(face, box, face.assets.bleed + 0.5)
    outline = rectangle(box, props.get("chamfer") or props.get("radius", ()), "chamfer" in props)
    return paint(face, live, outline, default_stroke)
