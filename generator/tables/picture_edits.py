"""A workbook keeps a picture as it was inserted, and notes beside it how it was cropped, flipped and turned."""

import io

from generator.core import limits
from generator.files import cache, decoding
from generator.tables.cells import Edits

_JPEG_QUALITY = 95


def edited(data: bytes, edits: Edits) -> bytes:
    """As the sheet shows it. One that is damaged or too large comes back as it is, to be reported where it is used."""
    from PIL import Image

    try:
        with decoding.quietly():
            header = decoding.opened(data)
            if header.width * header.height > limits.MEGAPIXELS * 10**6:
                return data
            key = decoding.cache_key(decoding.digest(data), list(edits))
            return cache.cached_bytes("edited", key, lambda: _apply(data, edits))
    except (decoding.Damaged, Image.DecompressionBombError):
        return data


def _apply(data: bytes, edits: Edits) -> bytes:
    from PIL import Image, ImageOps

    decoded = decoding.decode(data)
    left, right = _kept(decoded.image.width, edits.left, edits.right)
    top, bottom = _kept(decoded.image.height, edits.top, edits.bottom)
    picture, alpha = decoding.color_and_alpha(decoded.image.crop((left, top, right, bottom)), decoded.profile)
    if alpha or edits.degrees % 90:
        picture = picture.convert("RGBA")
    if alpha:
        picture.putalpha(alpha)
    if edits.is_mirrored:
        picture = ImageOps.mirror(picture)
    if edits.is_flipped:
        picture = ImageOps.flip(picture)
    if edits.degrees % 90:
        # The corners that a slant adds grow with the square of the longer side.
        longest = int(1000 * (limits.MEGAPIXELS / 2) ** 0.5) - 2
        picture.thumbnail((longest, longest))
    picture = picture.rotate(-edits.degrees, Image.Resampling.BICUBIC, expand=True)
    file = io.BytesIO()
    if decoded.is_lossy and picture.mode != "RGBA":
        picture.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    else:
        picture.save(file, "PNG", compress_level=3, icc_profile=None)
    return file.getvalue()


def _kept(length: int, before: float, after: float) -> tuple[int, int]:
    """At least a pixel. A crop that reaches beyond the picture adds nothing to it."""
    start = min(max(round(length * before), 0), length - 1)
    return start, min(max(round(length * (1 - after)), start + 1), length)
