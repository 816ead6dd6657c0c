"""A bitmap as a file embeds it: cropped and resampled to what is printed, in sRGB, as JPEG or PNG."""

import io
import json
import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from generator.art.styles import Style, block_size, style_of
from generator.core.geometry import Box
from generator.core.scene import Bitmap, PictureQuality
from generator.files import cache, decoding
from generator.files.profiles import is_srgb

if TYPE_CHECKING:
    from PIL.Image import Image

Edges = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

_NEARLY_ALL = 0.95
"""Resampling, or cropping a JPEG, to more than this share would cost more in quality than it saves."""
_MARGIN = 2
"""Pixels kept beyond what shows, for a viewer to blend with."""
_SLACK = 0.02
_LEAST_REACH = 2400
"""An edge is carried on for at most the picture's own size, or so many pixels if that is more."""
_LEAST_BLOCK = 3
"""From this many printed dots to a square, pixel art keeps hard edges."""
_JPEG_EXTRAS = (0xE1, 0xE2, 0xED, 0xFE)
"""The segments for EXIF, colour profiles, captions and comments."""


class Need(NamedTuple):
    """What a file shows of a bitmap, and the inches that the whole of it would take, at its largest."""

    left: float
    top: float
    right: float
    bottom: float
    """These four are shares of its width and height. They pass 0 and 1 where its edges are carried on."""
    width: float
    height: float

    def joined(self, other: "Need") -> "Need":
        return Need(min(self.left, other.left), min(self.top, other.top), *map(max, self[2:], other[2:]))


class Prepared(NamedTuple):
    part: Box
    """What it shows, in shares of the bitmap's width and height."""
    width: int
    height: int
    kind: str
    """jpeg or png."""
    is_grey: bool
    is_pixel_art: bool
    data: bytes
    """Opaque, at 8 bits a channel."""
    mask: bytes
    """Its opacity as a grey PNG, unless it is opaque."""


class _Cut(Struct, frozen=True):
    """The size to which the whole bitmap is brought, and the part of that which is kept."""

    width: int
    height: int
    kept: Edges
    is_magnified: bool

    @property
    def inside(self) -> Edges:
        """Without the carried edges. It has at least the pixels from which they are carried."""
        left, top, right, bottom = self.kept
        left, top = min(max(left, 0), self.width - 1), min(max(top, 0), self.height - 1)
        return left, top, min(max(right, left + 1), self.width), min(max(bottom, top + 1), self.height)


def prepare_all(
    needs: Mapping[Bitmap, Need], quality: PictureQuality, progress: Callable[[str, int, int], None] | None = None
) -> Iterator[tuple[Bitmap, Prepared | None]]:
    """None for one that is damaged, which the check reports."""

    def prepare(bitmap: Bitmap) -> tuple[Bitmap, Prepared | None]:
        cut = _cut(bitmap, needs[bitmap], quality.dpi)
        key = decoding.cache_key(bitmap.key, cut, quality.jpeg, quality.spares_lossless)
        try:
            return bitmap, _unpacked(cache.cached_bytes("picture", key, lambda: _packed(_made(bitmap, cut, quality))))
        except decoding.Damaged:
            bitmap.source.is_sound = False
            return bitmap, None

    with closing(decoding.on_all_cores(prepare, list(needs))) as results:
        for done, result in enumerate(results, 1):
            if progress:
                progress("Preparing pictures", done, len(needs))
            yield result


def _cut(bitmap: Bitmap, need: Need, dpi: float) -> _Cut:
    width, height = bitmap.width, bitmap.height
    is_magnified = need.width * 300 >= _LEAST_BLOCK * width
    if dpi == math.inf:
        need = need.joined(Need(0, 0, 1, 1, 0, 0))
    elif min(need.width * dpi / width, need.height * dpi / height) < _NEARLY_ALL:
        width = min(max(math.ceil(need.width * dpi - _SLACK), 1), width)
        height = min(max(math.ceil(need.height * dpi - _SLACK), 1), height)
    (left, right), (top, bottom) = _span(need.left, need.right, width), _span(need.top, need.bottom, height)
    return _Cut(width, height, (left, top, right, bottom), is_magnified)


def _span(start: float, end: float, size: int) -> tuple[int, int]:
    first, last = math.floor(start * size + _SLACK), math.ceil(end * size - _SLACK)
    if first > 0:
        first = min(max(first - _MARGIN, 0), size - 1)
    if last < size:
        last = max(min(last + _MARGIN, size), 1)
    reach = max(size, _LEAST_REACH)
    return max(first, -reach), min(max(last, first + 1), size + reach)


def _made(bitmap: Bitmap, cut: _Cut, quality: PictureQuality) -> Prepared:
    data = decoding.content_of(bitmap)
    is_resampled = (cut.width, cut.height) != (bitmap.width, bitmap.height)
    if not is_resampled and (as_it_is := _jpeg_as_it_is(bitmap, data, cut)):
        return as_it_is
    decoded = decoding.decode(data, max(cut.width / bitmap.width, cut.height / bitmap.height))
    decoding.note_sound(bitmap)
    style = Style.PHOTO if decoded.is_lossy else style_of(decoded.image)
    image = _resampled(bitmap, decoded, cut, style) if is_resampled else decoded.image.crop(cut.inside)
    is_spared = quality.spares_lossless and not is_resampled and not decoding.is_jpeg(decoding.opened(data))
    kind = "jpeg" if style is Style.PHOTO and not is_spared and max(image.size) < 20_000 else "png"
    if image.mode == "RGBA":
        image = _without_dark_fringes(image)
    color, alpha = decoding.color_and_alpha(_with_edges_carried(image, cut), decoded.profile)
    left, top = cut.kept[:2]
    return Prepared(
        Box(left / cut.width, top / cut.height, color.width / cut.width, color.height / cut.height),
        *color.size,
        kind,
        is_grey=color.mode == "L",
        is_pixel_art=style is Style.FEW_COLORS and cut.is_magnified,
        data=_jpeg(color, quality.jpeg) if kind == "jpeg" else _png(color, 1 if style is Style.PHOTO else 6),
        mask=_png(alpha, 6) if alpha else b"",
    )


def _jpeg_as_it_is(bitmap: Bitmap, data: bytes, cut: _Cut) -> Prepared | None:
    """One that is right already isn't compressed a second time."""
    image, (left, top, right, bottom) = decoding.opened(data), cut.kept
    if not decoding.is_jpeg(image) or image.mode not in ("L", "RGB") or decoding.orientation_of(image, data) != 1:
        return None
    if cut.kept != cut.inside or (right - left) * (bottom - top) < _NEARLY_ALL * cut.width * cut.height:
        return None
    if image.format == "MPO" or not is_srgb(decoding.profile_of(image), image.mode):
        return None
    if not decoding.is_sound(bitmap):
        raise decoding.Damaged
    return Prepared(Box(0, 0, 1, 1), *image.size, "jpeg", image.mode == "L", False, _without_extras(data), b"")


def _without_extras(jpeg: bytes) -> bytes:
    """A browser would heed a profile that a PDF viewer ignores, and a kit shouldn't say where a photo was taken."""
    kept, at = [jpeg[:2]], 2
    while at + 4 <= len(jpeg) and jpeg[at] == 0xFF and 0xDB <= jpeg[at + 1] < 0xFF:
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if jpeg[at + 1] not in _JPEG_EXTRAS:
            kept.append(jpeg[at:end])
        at = end
    return b"".join([*kept, jpeg[at:]])


def _resampled(bitmap: Bitmap, decoded: decoding.Decoded, cut: _Cut, style: Style) -> "Image":
    from PIL import Image

    image, (left, top, right, bottom) = decoded.image, cut.inside
    across, down = bitmap.width * decoded.scale / cut.width, bitmap.height * decoded.scale / cut.height
    box = left * across, top * down, min(right * across, image.width), min(bottom * down, image.height)
    size = right - left, bottom - top
    if style is not Style.PHOTO and block_size(image) >= _LEAST_BLOCK * max(across, down):
        return image.resize(size, Image.Resampling.NEAREST, box)
    # Bicubic is the sharper, but would draw a halo along each edge of flat art.
    method = Image.Resampling.BICUBIC if style is Style.PHOTO else Image.Resampling.HAMMING
    return image.resize(size, method, box, reducing_gap=1.5)


def _without_dark_fringes(image: "Image") -> "Image":
    """Unseen pixels take the colour of seen ones nearby, because JPEG and viewers blend the two."""
    from PIL import Image, ImageFilter

    alpha = image.getchannel("A")
    if not alpha.histogram()[0]:
        return image
    spread = image.convert("RGBa").filter(ImageFilter.BoxBlur(3)).convert("RGBA")
    filled = Image.composite(image, spread, alpha.point([0] + [255] * 255))
    filled.putalpha(alpha)
    return filled


def _with_edges_carried(image: "Image", cut: _Cut) -> "Image":
    from PIL import Image

    if cut.kept == cut.inside:
        return image
    left, top, right, bottom = cut.kept
    x, y = cut.inside[0] - left, cut.inside[1] - top
    whole = Image.new(image.mode, (right - left, bottom - top))
    for source_x, end_x, at_x, width in _thirds(x, image.width, whole.width):
        for source_y, end_y, at_y, height in _thirds(y, image.height, whole.height):
            if width > 0 and height > 0:
                part = image.crop((source_x, source_y, end_x, end_y))
                whole.paste(part.resize((width, height), Image.Resampling.NEAREST), (at_x, at_y))
    return whole


def _thirds(before: int, size: int, whole: int) -> tuple[Edges, ...]:
    """The first pixel, all of them, and the last: where each starts and ends, where it goes, and its new length."""
    return (0, 1, 0, before), (0, size, before, size), (size - 1, size, before + size, whole - before - size)


def _jpeg(image: "Image", quality: int) -> bytes:
    image.info.clear()
    image.save(file := io.BytesIO(), "jpeg", quality=quality, subsampling=0)
    return file.getvalue()


def _png(image: "Image", effort: int) -> bytes:
    image.info.clear()
    image.save(file := io.BytesIO(), "png", compress_level=effort)
    return file.getvalue()


def _packed(prepared: Prepared) -> bytes:
    return json.dumps([*prepared[:-2], len(prepared.data)]).encode() + b"\n" + prepared.data + prepared.mask


def _unpacked(packed: bytes) -> Prepared:
    head, _, body = packed.partition(b"\n")
    part, width, height, kind, is_grey, is_pixel_art, length = json.loads(head)
    return Prepared(Box(*part), width, height, kind, is_grey, is_pixel_art, body[:length], body[length:])
