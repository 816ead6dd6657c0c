"""Outlined text: it is read against its outline, whatever lies further down."""

from generator.core.colors import contrast
from generator.core.geometry import Box, rectangle
from generator.core.scene import Path
from generator.inspect.layers import Fill, Layer, TextLayer
from generator.inspect.legibility import TEXT_CONTRAST

_THINNEST = 0.03
"""In ems, of what shows around the letters."""


def with_outline_as_ground(words: TextLayer, under: list[Layer]) -> list[Layer]:
    """Other texts stay among them, since an outline would spoil those."""
    text, outline = words.text, words.text.outline
    if not outline or outline.width / 2 < _THINNEST * text.size or contrast(outline.color, text.color) < TEXT_CONTRAST:
        return under
    left, top, right, bottom = words.own_bounds
    area = rectangle(Box(left, top, right - left, bottom - top).grown(text.size))
    texts = [layer for layer in under if isinstance(layer, TextLayer) and layer.is_mark]
    grounds = [layer for layer in under if layer not in texts]
    return [*grounds, Fill(Path(area, outline.color), outline.color, words.setting), *texts]
