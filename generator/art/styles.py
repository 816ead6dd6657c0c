"""Telling photographs from flat art and pixel art, by their pixels."""

import math
from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_SMALL = 128 * 128
"""Pixels. JPEG would save next to nothing."""
_PALETTE, _SMALL_PALETTE = 256, 64
_SAMPLES = 256
_BUSY = 0.2
"""In a photograph or a painting, more than this share of the pixels differ from both of two neighbours."""


class Style(Enum):
    PHOTO = "photo"
    FLAT = "flat"
    FEW_COLORS = "few colors"


def style_of(image: "Image") -> Style:
    """Of a picture that was saved without loss."""
    if image.getcolors(_SMALL_PALETTE):
        return Style.FEW_COLORS
    if image.width * image.height <= _SMALL or min(image.size) < 2:
        return Style.FLAT
    if image.getcolors(_PALETTE) and not _is_grey(image):
        return Style.FLAT
    return Style.PHOTO if _busy_share(image) > _BUSY else Style.FLAT


def block_size(image: "Image") -> int:
    """The side of the squares that enlarged pixel art consists of; 1 for any other picture."""
    from PIL import ImageChops

    if not image.getcolors(_PALETTE):
        return 1
    size = 0
    for axis, step in enumerate(((1, 0), (0, 1))):
        changes = ImageChops.difference(image, ImageChops.offset(image, *step)).getprojection()[axis]
        size = math.gcd(size, *(at for at, changed in enumerate(changes) if changed))
    return size or 1


def _is_grey(image: "Image") -> bool:
    """A grey photograph has no more than 256 colours either."""
    colors = image.getcolors(_PALETTE) or []
    return all(not isinstance(color, tuple) or len(set(color[:3])) == 1 for _, color in colors)


def _busy_share(image: "Image") -> float:
    from PIL import ImageChops
    from PIL.Image import Resampling

    width, height = image.width - 1, image.height - 1
    size = min(width, _SAMPLES), min(height, _SAMPLES)
    here, right, below = (
        image.resize(size, Resampling.NEAREST, (x, y, x + width, y + height)) for x, y in ((0, 0), (1, 0), (0, 1))
    )

    def differs(other: "Image") -> "Image":
        most, *bands = ImageChops.difference(here, other).split()
        for band in bands:
            most = ImageChops.lighter(most, band)
        return most

    calm = ImageChops.darker(differs(right), differs(below)).histogram()[0]
    return 1 - calm / (size[0] * size[1])
