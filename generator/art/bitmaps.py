"""PNG, JPEG, WebP and GIF files as Bitmaps. Only their sizes are read here: pixels are decoded when they are needed."""

import json
import re
import time
from pathlib import Path

from generator.core import limits
from generator.core.problems import InputError, Problem, quote, refuse
from generator.core.scene import Bitmap, BitmapSource
from generator.files.inputs import record_input
from generator.files.reading import read_bytes

_SETTLED = 2 * 10**9
"""Nanoseconds. Some disks tell the time so coarsely that a newer file could change again, and keep its stamp."""
_UNREAD_KINDS = {
    "a TIFF file": rb"II[*+]\x00|MM\x00[*+]",
    "a BMP file": rb"BM.{4}\x00{4}",
    "a Photoshop file": rb"8BPS",
    "a PDF file": rb"%PDF-",
    "an AVIF file": rb".{4}ftypavi[fs]",
    "a HEIC file": rb".{4}ftyp(hei[cx]|m[is]f1)",
}
"""By how they start, whatever they are called."""


def read_bitmap(data: bytes, name: str) -> Bitmap:
    """One that is held in memory, and is known to be sound."""
    return proven(bitmap_of(data, name))


def bitmap_of(data: bytes, name: str) -> Bitmap:
    """One that is held in memory. It may yet prove to be damaged."""
    return Bitmap(*_measured(data, name), BitmapSource(name, data))


def bitmap_at(path: Path, name: str) -> Bitmap:
    """One that stays on disk. It may yet prove to be damaged. A file that hasn't changed isn't even read."""
    from generator.files import cache, decoding

    record_input(path)
    stamp = decoding.stamp_of(path)
    key, source = decoding.cache_key(str(path), stamp), BitmapSource(name, str(path), stamp)
    if known := cache.recall("file", key):
        digest, width, height = json.loads(known)
        return Bitmap(digest, width, height, source)
    is_settled = bool(stamp) and time.time_ns() - max(stamp[:2]) > _SETTLED
    measured = _measured(read_bytes(path, name), name)
    if is_settled:
        cache.keep("file", key, json.dumps(measured).encode())
    return Bitmap(*measured, source)


def proven(bitmap: Bitmap) -> Bitmap:
    from generator.files import decoding

    with decoding.quietly():
        if not decoding.is_sound(bitmap):
            raise InputError([damage(bitmap.source.name)])
    return bitmap


def damage(name: str) -> Problem:
    message = f"{quote(name)} is damaged, or not a picture."
    return Problem("error", "bad-image", message, "Save it again as PNG, JPEG or SVG.")


def _measured(data: bytes, name: str) -> tuple[str, int, int]:
    """Its digest, and its width and height when upright."""
    from PIL import Image

    from generator.files import decoding

    too_large = f"{quote(name)} has more than {limits.MEGAPIXELS} megapixels."
    hint = "Scale it down: 300 dpi at its printed size is enough."
    try:
        with decoding.quietly():
            image = decoding.opened(data)
            is_on_its_side = decoding.orientation_of(image, data) > 4
    except Image.DecompressionBombError:
        refuse("limit", too_large, hint)
    except decoding.Damaged:
        if kind := next((kind for kind, start in _UNREAD_KINDS.items() if re.match(start, data, re.DOTALL)), None):
            refuse("bad-image", f"{quote(name)} is {kind}, a kind that isn't read.", "Save it as PNG, JPEG or SVG.")
        raise InputError([damage(name)]) from None
    if image.width * image.height > limits.MEGAPIXELS * 10**6:
        refuse("limit", too_large, hint)
    width, height = image.size[::-1] if is_on_its_side else image.size
    return decoding.digest(data), width, height
