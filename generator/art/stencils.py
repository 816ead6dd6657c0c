"""One-colour art in a colour of the layout's choosing. Icon sites offer it on a black shape, which is dropped."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from generator.art.bitmaps import bitmap_of
from generator.core.colors import BLACK, WHITE, Color, contrast, rgb
from generator.core.geometry import IDENTITY, Box, Matrix, bounds, then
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
_SIMPLE_SHAPE = 16
"""The most segments of a disc, a shield or a badge. A silhouette has more."""
_FILLS_PAGE = 0.85
_ICON_SPAN = (0.5, 0.92)
"""Of its backing. Less is a hole in a dark icon, and more is an icon with a dark outline."""


def in_one_color(art: Bitmap | Scene, color: Color) -> Bitmap | Scene:
    if isinstance(art, Bitmap):
        return _bitmap_in(art, color)
    leaves = [(leaf, matrix) for leaf, matrix in leaves_of(art.items, IDENTITY) if not isinstance(leaf, Image)]
    has_backing = len(leaves) > 1 and (_covers(*leaves[0], art) or _backs_a_light_icon(leaves, art))
    backing = leaves[0][0] if has_backing else None
    if isinstance(backing, Path) and backing.fill:
        ground: Color | None = _plain(backing.fill)
    else:
        # Among dark shapes, white ones are gaps.
        tones = [tone for leaf, _ in leaves for tone in tones_of(leaf)]
        ground = WHITE if any(contrast(tone, WHITE) >= _ALIKE for tone in tones) else None
    return replace(art, items=_Repainter(color, backing, ground).items(art.items))


def leaves_of(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Path | Text | Image, Matrix]]:
    for item in items:
        if not isinstance(item, Group):
            yield item, matrix
        elif item.opacity > 0:
            yield from leaves_of(item.items, then(item.matrix, matrix))


def _covers(item: Item, matrix: Matrix, art: Scene) -> bool:
    """A square, perhaps with round corners; but not a frame, which belongs to the icon."""
    if not isinstance(item, Path) or item.fill is None:
        return False
    outline = item.outline.through(matrix)
    page = Box(0, 0, art.width, art.height)
    spots = [(x, y) for x in (0.1, 0.5, 0.9) for y in (0.1, 0.5, 0.9)]
    spots += [(_EDGE, 0.5), (1 - _EDGE, 0.5), (0.5, _EDGE), (0.5, 1 - _EDGE)]
    is_one_ring = sum(operator == "M" for operator, _ in outline.segments) == 1
    return is_one_ring and all(outline.contains(x * page.width, y * page.height) for x, y in spots)


def _backs_a_light_icon(leaves: Sequence[tuple[Path | Text, Matrix]], art: Scene) -> bool:
    """The first is a plain dark shape about as large as the drawing, and a light icon lies on it."""
    backing, matrix = leaves[0]
    if not isinstance(backing, Path) or backing.fill is None or _is_light(backing.fill):
        return False
    outline = backing.outline.through(matrix)
    box, operators = outline.box, [operator for operator, _ in outline.segments]
    if operators.count("M") != 1 or len(operators) > _SIMPLE_SHAPE:
        return False
    light = [
        leaf.outline.through(own).box
        for leaf, own in leaves[1:]
        if isinstance(leaf, Path) and any(map(_is_light, tones_of(leaf)))
    ]
    if not light or max(box.width / art.width, box.height / art.height) < _FILLS_PAGE:
        return False
    icon = bounds([corner for each in light for corner in ((each.x, each.y), (each.right, each.bottom))])
    is_on_it = outline.contains(icon.x + icon.width / 2, icon.y + icon.height / 2)
    return is_on_it and _spans_like_an_icon(icon, box)


def _spans_like_an_icon(icon: Box, backing: Box) -> bool:
    span = max(icon.width / max(backing.width, 1e-9), icon.height / max(backing.height, 1e-9))
    return _ICON_SPAN[0] <= span <= _ICON_SPAN[1]


def _is_light(paint: Paint) -> bool:
    return contrast(_plain(paint), WHITE) < _ALIKE


def _plain(paint: Paint) -> Color:
    return paint.stops[0][1] if isinstance(paint, Gradient) else paint


def tones_of(leaf: Path | Text) -> list[Color]:
    if isinstance(leaf, Text):
        return [leaf.color]
    return [_plain(paint) for paint in (leaf.fill, leaf.stroke and leaf.stroke.color) if paint]


class _Repainter:
    def __init__(self, color: Color, backing: Item | None, ground: Color | None) -> None:
        self.color, self.backing, self.ground = color, backing, ground
        self.gap = WHITE if contrast(color, WHITE) >= _ALIKE else BLACK

    def items(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(self._item(item) for item in items if item is not self.backing)

    def _item(self, item: Item) -> Item:
        if isinstance(item, Group):
            return replace(item, items=self.items(item.items))
        if isinstance(item, Text):
            return replace(item, color=self._paint(item.color))
        if isinstance(item, Image):
            return replace(item, bitmap=_bitmap_in(item.bitmap, self.color))
        stroke = replace(item.stroke, color=self._paint(item.stroke.color)) if item.stroke else None
        return replace(item, fill=self._paint(item.fill) if item.fill else None, stroke=stroke)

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
    middle = (darkest + lightest) / 2
    is_on_dark = grounds[len(grounds) // 2] < middle if has_ground else _has_dark_backing(grey, alpha, middle)
    ground, ink = (darkest, lightest) if is_on_dark else (lightest, darkest)

    def coverage(tone: int) -> int:
        share = ((tone - ground) / (ink - ground) - _NOISE) / (1 - 2 * _NOISE)
        return round(255 * min(max(share, 0), 1))

    return ImageChops.multiply(grey.point(coverage), alpha)


def _has_dark_backing(grey: "Pixels", alpha: "Pixels", middle: float) -> bool:
    """What is opaque is a solid shape, such as a disc, that is mostly dark, around a light icon."""
    from PIL import ImageChops

    solid = alpha.point(lambda value: 255 if value > 200 else 0)
    light = ImageChops.multiply(grey.point(lambda tone: 255 if tone > middle else 0), solid)
    outer, inner = solid.getbbox(), light.getbbox()
    if not outer or not inner:
        return False
    backing, icon = bounds([outer[:2], outer[2:]]), bounds([inner[:2], inner[2:]])
    area, light_area = solid.histogram()[255], light.histogram()[255]
    is_solid = area > 0.7 * backing.width * backing.height
    return is_solid and 0.15 < light_area / area < 0.6 and _spans_like_an_icon(icon, backing)
