"""Colours and drawings in less ink."""

from collections.abc import Iterable
from functools import lru_cache, reduce

from msgspec.structs import replace

from generator.art.stencils import leaves_of
from generator.core.colors import WHITE, Color, contrast, mix, rgb
from generator.core.geometry import IDENTITY, Outline, rectangle
from generator.core.scene import Bitmap, Gradient, Group, Image, Item, Paint, Path, Scene, Text

_LIGHT = 200
_LIGHT_RIM = 0.15
_FILLS_TRIED, _POINTS_TRIED = 15, 8


@lru_cache(maxsize=4096)
def tint(color: Color, depth: float) -> Color:
    """Black becomes a grey of this depth. Pale colours take little ink as they are, so they lose less."""
    ink = 1 - min(rgb(color))
    return mix(WHITE, color, min(depth / ink**0.4, 1)) if ink else color


def tinted(paint: Paint, depth: float) -> Paint:
    if isinstance(paint, Gradient):
        return replace(paint, stops=tuple((at, tint(color, depth)) for at, color in paint.stops))
    return tint(paint, depth)


def tinted_items(items: Iterable[Item], depth: float) -> tuple[Item, ...]:
    return tuple(_tinted_item(item, depth) for item in items)


def _tinted_item(item: Item, depth: float) -> Item:
    if isinstance(item, Group):
        return replace(item, items=tinted_items(item.items, depth))
    if isinstance(item, Text):
        return replace(item, color=tint(item.color, depth))
    if isinstance(item, Image):
        return Group((item,), opacity=depth)
    fill = tinted(item.fill, depth) if item.fill else None
    stroke = replace(item.stroke, color=tint(item.stroke.color, depth)) if item.stroke else None
    return replace(item, fill=fill, stroke=stroke)


def needs_a_ground(items: Iterable[Item]) -> bool:
    """Whether its outline would be lost on bare paper. Light parts that others enclose, as eyes are, still show."""
    fills: list[Outline] = []
    for leaf, matrix in leaves_of(items, IDENTITY):
        if isinstance(leaf, Image):
            if _has_light_rim(leaf.bitmap):
                return True
            continue
        outline = (leaf.outline if isinstance(leaf, Path) else rectangle(leaf.box)).through(matrix)
        if _is_light(leaf) and not _lies_on(outline, fills):
            return True
        if isinstance(leaf, Path) and leaf.fill:
            fills.append(outline)
    return False


def _is_light(leaf: Path | Text) -> bool:
    """At its edge."""
    colors = [leaf.stroke.color] if isinstance(leaf, Path) and leaf.stroke else _colors_of(leaf)
    return any(contrast(color, WHITE) < 1.2 for color in colors)


def _lies_on(outline: Outline, fills: list[Outline]) -> bool:
    points = outline.ends()
    nearest = fills[-_FILLS_TRIED:] + fills[:_FILLS_TRIED]
    tried = points[:: len(points) // _POINTS_TRIED + 1]
    return all(any(fill.box.overlaps(outline.box) and fill.contains(*point) for fill in nearest) for point in tried)


@lru_cache(maxsize=16)
def _has_light_rim(bitmap: Bitmap) -> bool:
    """Along a good part of the edge between what it shows and what is transparent."""
    from PIL import ImageChops, ImageFilter

    from generator.files.decoding import shrunk

    *bands, alpha = shrunk(bitmap, max(max(bitmap.width, bitmap.height) // 256, 1)).split()
    shown = alpha.point(lambda value: 255 if value > 100 else 0)
    rim = ImageChops.subtract(shown, shown.filter(ImageFilter.MinFilter(3)))
    counts = reduce(ImageChops.darker, bands).histogram(rim)
    return sum(counts[_LIGHT:]) > _LIGHT_RIM * sum(counts)


def is_all_light(art: Bitmap | Scene) -> bool:
    """A symbol, made to lie on a dark ground."""
    return _is_light_symbol(art) if isinstance(art, Bitmap) else all(map(_is_all_light, art.items))


def _is_all_light(item: Item) -> bool:
    if isinstance(item, Group):
        return all(map(_is_all_light, item.items))
    if isinstance(item, Image):
        return _is_light_symbol(item.bitmap)
    return all(contrast(color, WHITE) < 1.5 for color in _colors_of(item))


@lru_cache(maxsize=16)
def _is_light_symbol(bitmap: Bitmap) -> bool:
    from generator.files.decoding import shrunk

    if not _is_light_cutout(bitmap):
        return False
    small = shrunk(bitmap, max(max(bitmap.width, bitmap.height) // 256, 1))
    counts = small.convert("L").histogram(small.getchannel("A").point(lambda alpha: 255 if alpha > 200 else 0))
    return sum(counts[:_LIGHT]) <= sum(counts) / 50


def _colors_of(item: Path | Text) -> list[Color]:
    paints = [item.fill, item.stroke and item.stroke.color] if isinstance(item, Path) else [item.color]
    colors = [color for paint in paints if isinstance(paint, Gradient) for _, color in paint.stops]
    return colors + [paint for paint in paints if isinstance(paint, str)]


@lru_cache(maxsize=16)
def _is_light_cutout(bitmap: Bitmap) -> bool:
    from PIL import ImageChops

    from generator.files.decoding import shrunk

    small = shrunk(bitmap, max(max(bitmap.width, bitmap.height) // 256, 1))
    if small.getchannel("A").getextrema() == (255, 255):
        return False
    light_and_opaque = ImageChops.darker(small.convert("L"), small.getchannel("A"))
    return any(light_and_opaque.histogram()[_LIGHT:])
