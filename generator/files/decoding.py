"""A bitmap's pixels: upright, at 8 bits a channel, and no more of them than are needed."""

import hashlib
import io
import os
import struct
import warnings
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from generator.core import limits
from generator.core.cores import in_threads
from generator.core.scene import Bitmap
from generator.files import cache
from generator.files.profiles import in_srgb

if TYPE_CHECKING:
    from PIL.Image import Image

R = TypeVar("R")

_JPEG_START = b"\xff\xd8\xff"
_METHOD = 1
"""Raise it when a picture would be read or prepared differently, so that nothing stale comes from the cache."""
_EXIF_ORIENTATION = 0x0112
_TURNS = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}
"""From EXIF's orientations to Pillow's transpositions."""
_PIXELS_AT_ONCE = 100_000_000
"""Of all the pictures that are being decoded side by side."""


class Damaged(Exception):
    """The bytes are no picture, or the file is no longer what it was."""


class Decoded(Struct, frozen=True):
    image: "Image"
    """L, RGB, RGBA or CMYK, in the colours of its profile."""
    profile: bytes
    scale: float
    """A JPEG may come smaller than it is."""
    is_lossy: bool


def cache_key(*parts: object) -> list[object]:
    from PIL import __version__

    return [_METHOD, __version__, *parts]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def stamp_of(path: Path) -> tuple[int, ...]:
    """It changes when the file does. The first two are times, in nanoseconds."""
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def content_of(bitmap: Bitmap) -> bytes:
    source = bitmap.source
    if isinstance(source.content, bytes):
        return source.content
    path = Path(source.content)
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES)
    except OSError:
        raise Damaged from None
    if stamp_of(path) != source.stamp and digest(data) != bitmap.key:
        raise Damaged
    return data


def quietly() -> "warnings.catch_warnings[None]":
    """Pillow warns of odd EXIF data, and of sizes that are within our own limit. Not for use in a worker thread."""
    return warnings.catch_warnings(action="ignore")


def opened(data: bytes) -> "Image":
    """Only its header is read."""
    from PIL import Image

    try:
        return Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Damaged from None


def _starts_as_jpeg(bitmap: Bitmap) -> bool:
    """Far quicker to learn than what its header says."""
    content = bitmap.source.content
    if isinstance(content, bytes):
        return content.startswith(_JPEG_START)
    try:
        with open(content, "rb") as file:
            return file.read(len(_JPEG_START)) == _JPEG_START
    except OSError:
        return False


def has_transparency(bitmap: Bitmap) -> bool:
    """By its header alone. A damaged picture has none."""
    if _starts_as_jpeg(bitmap):
        return False
    try:
        with quietly():
            return opened(content_of(bitmap)).has_transparency_data
    except Damaged:
        return False


def is_jpeg(image: "Image") -> bool:
    return image.format in ("JPEG", "MPO")


def profile_of(image: "Image") -> bytes:
    profile = image.info.get("icc_profile")
    return profile if isinstance(profile, bytes) else b""


def orientation_of(image: "Image", data: bytes) -> int:
    """From 1, for upright, to 8. From 5 on, width and height change places."""
    from PIL import Image

    if image.format == "PNG" and (exif := _png_exif(data)):
        image.info["exif"] = exif
    try:
        # A PNG's own method would decode it all, to find what follows the pixels.
        orientation = Image.Image.getexif(image).get(_EXIF_ORIENTATION)
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):
        return 1
    return int(orientation) if orientation in _TURNS else 1


def _png_exif(data: bytes) -> bytes:
    at = 8
    while at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"eXIf":
            return data[at + 8 : at + 8 + length]
        if kind == b"IEND":
            break
        at += length + 12
    return b""


def _is_lossless_webp(data: bytes) -> bool:
    at = 12
    while at + 8 <= len(data):
        kind, length = struct.unpack_from("<4sI", data, at)
        if kind in (b"VP8L", b"VP8 "):
            return bool(kind == b"VP8L")
        # An animation's frame has chunks of its own, after 16 bytes.
        at += 24 if kind == b"ANMF" else 8 + length + length % 2
    return False


def decode(data: bytes, scale: float = 1.0) -> Decoded:
    """It is wanted at no less than this share of its size."""
    from PIL import Image

    image = opened(data)
    profile, orientation, width = profile_of(image), orientation_of(image, data), image.width
    is_lossy = is_jpeg(image) or (image.format == "WEBP" and not _is_lossless_webp(data))
    try:
        drafted = image.draft(None, (max(round(width * scale), 1), max(round(image.height * scale), 1)))
        image.load()
        image = _in_a_plain_mode(image)
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):
        raise Damaged from None
    if orientation in _TURNS:
        image = image.transpose(Image.Transpose(_TURNS[orientation]))
    return Decoded(image, profile, drafted[1][2] / width if drafted else 1.0, is_lossy)


def _in_a_plain_mode(image: "Image") -> "Image":
    if image.mode.startswith("I"):
        image.info.pop("transparency", None)
        return image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        mode = "RGBA"
    elif image.mode in ("L", "CMYK"):
        mode = image.mode
    else:
        mode = "L" if image.mode == "1" else "RGB"
    return image if image.mode == mode else image.convert(mode)


def color_and_alpha(image: "Image", profile: bytes) -> tuple["Image", "Image | None"]:
    """The first is L or RGB, in sRGB. There is no second if the picture is opaque."""
    if image.mode != "RGBA":
        return in_srgb(image, profile), None
    alpha, is_grey = image.getchannel("A"), profile[16:20] == b"GRAY"
    color = in_srgb(image.convert("L" if is_grey else "RGB"), profile)
    return color, None if alpha.getextrema() == (255, 255) else alpha


def shrunk(bitmap: Bitmap, shrink: int) -> "Image":
    """As RGBA in sRGB, so many times smaller. A damaged picture, which is reported elsewhere, shows nothing."""
    from PIL import Image

    size = max(bitmap.width // shrink, 1), max(bitmap.height // shrink, 1)

    def pixels() -> bytes:
        decoded = decode(content_of(bitmap), 1 / shrink)
        note_sound(bitmap)
        color, alpha = color_and_alpha(decoded.image.resize(size, Image.Resampling.BOX), decoded.profile)
        color = color.convert("RGB")
        if alpha:
            color.putalpha(alpha)
        return color.tobytes()

    try:
        with quietly():
            data = cache.cached_bytes("pixels", cache_key(bitmap.key, shrink), pixels)
    except Damaged:
        return Image.new("RGBA", size)
    mode = "RGB" if len(data) == 3 * size[0] * size[1] else "RGBA"
    return Image.frombytes(mode, size, data).convert("RGBA")


def note_sound(bitmap: Bitmap) -> None:
    """It has just been decoded to its end."""
    if not bitmap.source.is_sound:
        bitmap.source.is_sound = True
        cache.keep("sound", cache_key(bitmap.key), b"")


def is_sound(bitmap: Bitmap) -> bool:
    """Whether it can be decoded. That is tried only if it never has been, and then at the least size."""
    source = bitmap.source
    if source.is_sound is None and cache.recall("sound", cache_key(bitmap.key)) is not None:
        source.is_sound = True
    if source.is_sound is None:
        try:
            decode(content_of(bitmap), 0)
            note_sound(bitmap)
        except Damaged:
            source.is_sound = False
    return bool(source.is_sound)


def on_all_cores(work: Callable[[Bitmap], R], bitmaps: Sequence[Bitmap]) -> Generator[R, None, None]:
    """In order. Very large pictures take turns, or they would fill the memory."""
    largest = max((bitmap.width * bitmap.height for bitmap in bitmaps), default=1)
    with quietly():
        yield from in_threads(work, bitmaps, _PIXELS_AT_ONCE // largest)
