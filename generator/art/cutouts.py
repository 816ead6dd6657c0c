"""Whether a picture is cut out, with nothing behind it, and whether it is too pale to show on paper."""

import json
import math
from itertools import islice
from typing import NamedTuple

from generator.art.stencils import leaves_of, tones_of
from generator.core.colors import rgb
from generator.core.geometry import IDENTITY
from generator.core.scene import Bitmap, Image, Path, Scene

_SAMPLE = 200
"""In pixels, of the longer side that is looked at."""
_PALE = 215
_FAINT = 16
"""A grey, and an opacity, of 255."""
_NEARLY_ALL = 0.97
_FIRST_SHAPES = 30
"""A drawing's ground is among them, if it has one."""
_RIM = [
    spot for along in (0.1, 0.3, 0.5, 0.7, 0.9) for spot in ((along, 0.01), (along, 0.99), (0.01, along), (0.99, along))
]


class Cutout(NamedTuple):
    has_clear_rim: bool = False
    is_pale: bool = False
    """And partly transparent, so that a darker ground would show it."""


def cutout_of(art: Bitmap | Scene) -> Cutout:
    if isinstance(art, Scene):
        return _of_drawing(art)
    from generator.files import cache, decoding

    known = cache.cached_bytes("cutout", decoding.cache_key(art.key), lambda: json.dumps(_of_bitmap(art)).encode())
    return Cutout(*json.loads(known))


def _of_bitmap(bitmap: Bitmap) -> Cutout:
    from generator.files import decoding

    if not decoding.has_transparency(bitmap):
        return Cutout()
    picture = decoding.shrunk(bitmap, math.ceil(max(bitmap.width, bitmap.height) / _SAMPLE))
    alpha = picture.getchannel("A")
    alphas, (width, height) = alpha.tobytes(), picture.size
    clear = sum(alphas[int(y * height) * width + int(x * width)] < _FAINT for x, y in _RIM)
    greys = picture.convert("L").histogram(alpha.point(lambda value: 255 if value >= _FAINT else 0))
    is_pale = min(alphas) < _PALE and sum(greys[_PALE:]) > _NEARLY_ALL * sum(greys)
    return Cutout(2 * clear > len(_RIM), is_pale)


def _of_drawing(art: Scene) -> Cutout:
    clear = [(x * art.width, y * art.height) for x, y in _RIM]
    for leaf, matrix in islice(leaves_of(art.items, IDENTITY), _FIRST_SHAPES):
        if isinstance(leaf, Image):
            return cutout_of(leaf.bitmap)._replace(is_pale=False)
        if isinstance(leaf, Path) and leaf.fill:
            outline = leaf.outline.through(matrix)
            clear = [spot for spot in clear if not outline.contains(*spot)]
    is_pale = bool(clear) and all(
        not isinstance(leaf, Image) and all(_grey(*rgb(tone)) >= _PALE for tone in tones_of(leaf))
        for leaf, _ in leaves_of(art.items, IDENTITY)
    )
    return Cutout(2 * len(clear) > len(_RIM), is_pale)


def _grey(red: float, green: float, blue: float) -> float:
    return 255 * (0.299 * red + 0.587 * green + 0.114 * blue)
