"""A glyph's shape: as an outline, to draw, and as a small picture, for the check."""

import uharfbuzz as hb

from generator.core.geometry import Box, Outline, Point, Segment
from generator.core.scene import GlyphInk

_PIXELS_PER_EM = 100
_MOST_PIXELS = 600


class _Pen:
    """Takes font units, y up, as a fontTools pen does. Gives ems, y down."""

    def __init__(self, em: int) -> None:
        self.segments: list[Segment] = []
        self._em = em
        self._last: Point = (0, 0)

    def _add(self, operator: str, *points: Point) -> None:
        self.segments.append((operator, tuple(number / self._em for x, y in points for number in (x, 0.0 - y))))
        self._last = points[-1]

    def moveTo(self, point: Point) -> None:
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._add("C", first, second, end)

    def qCurveTo(self, control: Point, end: Point) -> None:
        def towards_control(point: Point) -> Point:
            return (point[0] + 2 * control[0]) / 3, (point[1] + 2 * control[1]) / 3

        self._add("C", towards_control(self._last), towards_control(end), end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))


def outline_of(font: hb.Font, glyph: int) -> Outline:
    pen = _Pen(font.face.upem)
    font.draw_glyph_with_pen(glyph, pen)
    return Outline.of(pen.segments)


def ink_of(font: hb.Font, glyph: int, outline: Outline) -> GlyphInk | None:
    if not outline.segments:
        return None
    per_em = min(_PIXELS_PER_EM, _MOST_PIXELS / max(outline.box.width, outline.box.height, 1))
    scale, raster = per_em / font.face.upem, hb.RasterDraw()
    raster.transform = (scale, 0, 0, -scale, 0, 0)
    raster.draw_glyph(font, glyph)
    image = raster.render()
    if image is None or not any(image.buffer):
        return None
    extents, buffer = image.extents, image.buffer
    rows = [buffer[row * extents.stride :][: extents.width] for row in range(extents.height)]
    box = Box(*(pixels / per_em for pixels in (extents.x_origin, extents.y_origin, extents.width, extents.height)))
    return GlyphInk(box, extents.width, extents.height, b"".join(rows))
