"""One-colour art in a colour of the layout's choosing. Icon sites offer it on a square of black, which is dropped."""

import io
import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from generator.art.bitmaps import bitmap_of
from generator.core.colors import BLACK, WHITE, Color, contrast, rgb
from generator.core.geometry import IDENTITY, Box, Matrix, then
from generator.core.scene import Bitmap, Gradient, Group, Image, Item, Paint, Path, Scene, Text

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_LARGEST = 1600
"""In pixels, of a tinted bitmap's longer side."""
_ALIKE = 1.5
"""Colours with less contrast than this are one."""
_EDGE = 0.01
_TWO_TONES = 96
"""Greys this far apart, of 255, are ink and ground."""
_NOISE = 0.08


def in_one_color(art: Bitmap | Scene, color: Color) -> Bitmap | Scene:
    if isinstance(art, Bitmap):
        return _bitmap_in(art, color)
    leaves = [(leaf, matrix) for leaf, matrix in _leaves(art.items, IDENTITY) if not isinstance(leaf, Image)]
    square = leaves[0][0] if len(leaves) > 1 and _covers(*leaves[0], art) else None
    if isinstance(square, Path) and square.fill:
        ground: Color | None = _plain(square.fill)
    else:
        # Among dark shapes, white ones are gaps.
        tones = [tone for leaf, _ in leaves for tone in _tones(leaf)]
        ground = WHITE if any(contrast(tone, WHITE) >= _ALIKE for tone in tones) else None
    return art._replace(items=_Repainter(color, square, ground).items(art.items))


def _leaves(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Path | Text | Image, Matrix]]:
    for item in items:
        if not isinstance(item, Group):
            yield item, matrix
        elif item.opacity > 0:
            yield from _leaves(item.items, then(item.matrix, matrix))


def _covers(item: Item, matrix: Matrix, art: Scene) -> bool:
    """A square, perhaps with round corners; but not a disc or a frame, which belong to the icon."""
    if not isinstance(item, Path) or item.fill is None:
        return False
    outline = item.outline.through(matrix)
    page = Box(0, 0, art.width, art.height)
    spots = [(x, y) for x in (0.1, 0.5, 0.9) for y in (0.1, 0.5, 0.9)]
    spots += [(_EDGE, 0.5), (1 - _EDGE, 0.5), (0.5, _EDGE), (0.5, 1 - _EDGE)]
    is_one_ring = sum(operator == "M" for operator, _ in outline.segments) == 1
    return is_one_ring and all(outline.contains(x * page.width, y * page.height) for x, y in spots)


def _plain(paint: Paint) -> Color:
    return paint.stops[0][1] if isinstance(paint, Gradient) else paint


def _tones(leaf: Path | Text) -> list[Color]:
    if isinstance(leaf, Text):
        return [leaf.color]
    return [_plain(paint) for paint in (leaf.fill, leaf.stroke and leaf.stroke.color) if paint]


class _Repainter:
    def __init__(self, color: Color, square: Item | None, ground: Color | None) -> None:
        self.color, self.square, self.ground = color, square, ground
        self.gap = WHITE if contrast(color, WHITE) >= _ALIKE else BLACK

    def items(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(self._item(item) for item in items if item is not self.square)

    def _item(self, item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(items=self.items(item.items))
        if isinstance(item, Text):
            return item._replace(color=self._paint(item.color))
        if isinstance(item, Image):
            return item._replace(bitmap=_bitmap_in(item.bitmap, self.color))
        stroke = item.stroke._replace(color=self._paint(item.stroke.color)) if item.stroke else None
        return item._replace(fill=self._paint(item.fill) if item.fill else None, stroke=stroke)

    def _paint(self, paint: Paint) -> Color:
        is_gap = self.ground is not None and _are_alike(_plain(paint), self.ground)
        return self.gap if is_gap else self.color


def _are_alike(one: Color, other: Color) -> bool:
    return max(abs(a - b) for a, b in zip(rgb(one), rgb(other), strict=True)) < 0.15


def _bitmap_in(bitmap: Bitmap, color: Color) -> Bitmap:
    from PIL import Image as Pillow

    from generator.files.decoding import shrunk

    ink = _ink_of(shrunk(bitmap, math.ceil(max(bitmap.width, bitmap.height) / _LARGEST)))
    tinted = Pillow.new("RGB", ink.size, tuple(round(255 * share) for share in rgb(color)))
    tinted.putalpha(ink)
    tinted.save(file := io.BytesIO(), "PNG", compress_level=3)
    return bitmap_of(file.getvalue(), bitmap.source.name)


def _ink_of(picture: "Pixels") -> "Pixels":
    """What isn't transparent; and where that has two tones, only the one that differs from the ground."""
    from PIL import ImageChops

    grey, alpha = picture.convert("L"), picture.getchannel("A")
    counts = grey.histogram(alpha.point(lambda value: 255 if value > 200 else 0))
    tones = [tone for tone, count in enumerate(counts) if count > sum(counts) / 2000] or [0]
    darkest, lightest = tones[0], tones[-1]
    width, height = picture.size
    along = (0.15, 0.3, 0.5, 0.7, 0.85)
    rim = [(int(share * width), y) for share in along for y in (0, height - 1)]
    rim += [(x, int(share * height)) for share in along for x in (0, width - 1)]
    greys, alphas = grey.tobytes(), alpha.tobytes()
    grounds = sorted(greys[y * width + x] for x, y in rim if alphas[y * width + x] > 200)
    has_ground = len(grounds) > 0.9 * len(rim)
    if lightest - darkest < (_TWO_TONES / 4 if has_ground else _TWO_TONES):
        return alpha
    is_on_dark = has_ground and grounds[len(grounds) // 2] < (darkest + lightest) / 2
    ground, ink = (darkest, lightest) if is_on_dark else (lightest, darkest)

    def coverage(tone: int) -> int:
        share = ((tone - ground) / (ink - ground) - _NOISE) / (1 - 2 * _NOISE)
        return round(255 * min(max(share, 0), 1))

    return ImageChops.multiply(grey.point(coverage), alpha)
