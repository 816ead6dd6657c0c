"""PNG files, put together from rows that are already compressed."""

import struct
import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

_ZLIB_HEAD = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"
_ADLER_BASE = 65521


def png_file(width: int, height: int, dpi: float, stream: Sequence[bytes], *, transparent: bool = False) -> bytes:
    """`stream` is the zlib stream of its RGB or RGBA rows, in any number of parts."""
    per_metre = round(dpi / 0.0254)
    chunks = (
        (b"IHDR", struct.pack(">2I5B", width, height, 8, 6 if transparent else 2, 0, 0, 0)),
        (b"pHYs", struct.pack(">2IB", per_metre, per_metre, 1)),
        *((b"IDAT", part) for part in stream),
        (b"IEND", b""),
    )
    parts = [b"\x89PNG\r\n\x1a\n"]
    for kind, content in chunks:
        parts += (
            struct.pack(">I", len(content)),
            kind,
            content,
            struct.pack(">I", zlib.crc32(content, zlib.crc32(kind))),
        )
    return b"".join(parts)


class Strip(NamedTuple):
    """Some rows of an RGB picture, compressed apart from the others. No process then needs all of its pixels."""

    width: int
    height: int
    deflated: bytes
    checksum: int


def strip_of(image: "Image") -> Strip:
    from PIL import ImageChops

    # Each row but the first is stored as its difference from the one above.
    above = image.crop((0, -1, image.width, image.height - 1))
    pixels, stride = memoryview(ImageChops.subtract_modulo(image, above).tobytes()), 3 * image.width
    rows = b"\0" + b"\2".join(pixels[start : start + stride] for start in range(0, len(pixels), stride))
    packer = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
    return Strip(*image.size, packer.compress(rows) + packer.flush(zlib.Z_SYNC_FLUSH), zlib.adler32(rows))


def png_of_strips(strips: Sequence[Strip], dpi: float) -> bytes:
    low, high = 1, 0
    for strip in strips:
        # The Adler-32 of two runs of bytes follows from that of each.
        length = strip.height * (1 + 3 * strip.width)
        high = (high + (strip.checksum >> 16) + length * (low - 1)) % _ADLER_BASE
        low = (low + (strip.checksum & 0xFFFF) - 1) % _ADLER_BASE
    stream = [_ZLIB_HEAD, *(strip.deflated for strip in strips), _LAST_BLOCK + struct.pack(">2H", high, low)]
    return png_file(strips[0].width, sum(strip.height for strip in strips), dpi, stream)
