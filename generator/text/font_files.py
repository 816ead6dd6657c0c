"""A pack's own fonts. TrueType inside a collection or a WOFF file is unpacked, for embedding."""

import io
import struct
import zlib
from contextlib import suppress
from pathlib import Path

from generator.core import limits
from generator.core.problems import quote, refuse
from generator.files.reading import read_bytes
from generator.text.fonts import Font

# The bits of a font's fsType.
_USAGE_BITS = 0xF
_RESTRICTED = 2
_NO_SUBSETS_OR_OUTLINES = 0x300


def read_font(path: Path, name: str) -> Font:
    from fontTools.ttLib import TTFont

    data = read_bytes(path, name)
    if data.startswith(b"wOF2"):
        refuse("bad-font", f"{quote(name)} is a WOFF2 font.", "Use its .ttf, .otf or .woff file instead.")
    if data.startswith(b"wOFF") and _unpacked_size(data) > limits.FILE_BYTES:
        refuse("limit", f"{quote(name)} unpacks to more than {limits.FILE_BYTES // 10**6} MB.", "Use a smaller font.")
    try:
        font = TTFont(io.BytesIO(data), fontNumber=0, recalcTimestamp=False)
        permission = getattr(font.get("OS/2"), "fsType", 0)
        if "glyf" in font and not data.startswith((b"\0\1\0\0", b"true")):
            font.flavor = None
            font.save(file := io.BytesIO())
            data = file.getvalue()
        if "glyf" in font:
            for table in ("name", "post", "loca", "glyf"):
                font[table]  # Reading it is what finds damage.
        result = Font(data)
        result.embeddable("Aa0")
    except Exception:  # fontTools raises anything at all on a damaged file.
        refuse("bad-font", f"{quote(name)} is damaged, or not a font.", "Use a .ttf, .otf, .ttc or .woff file.")
    if permission & _USAGE_BITS == _RESTRICTED or permission & _NO_SUBSETS_OR_OUTLINES:
        refuse("bad-font", f"The licence of {quote(name)} forbids embedding it.", "Use another font.")
    return result


def _unpacked_size(woff: bytes) -> int:
    """Measured, up to the limit, since the sizes that the file declares may be forged."""
    total = 0
    with suppress(struct.error):
        for index in range(struct.unpack_from(">H", woff, 12)[0]):
            start, length = struct.unpack_from(">II", woff, 48 + 20 * index)
            try:
                total += len(zlib.decompressobj().decompress(woff[start : start + length], limits.FILE_BYTES + 1))
            except zlib.error:
                total += min(length, len(woff))
            if total > limits.FILE_BYTES:
                break
    return total
