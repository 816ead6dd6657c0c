"""A pack's own font files. Those packed for the web are unpacked, since HarfBuzz reads neither kind."""

import hashlib
import io
import logging
import struct
import zlib
from contextlib import suppress
from pathlib import Path

import uharfbuzz as hb

from generator.core import limits
from generator.core.problems import quote, refuse
from generator.files.reading import read_bytes
from generator.text.fonts import Font, may_embed

_WOFF2_HEADER = 48


def read_font(path: Path, name: str) -> Font:
    data = read_bytes(path, name)
    if _unpacked_size(data) > limits.FILE_BYTES:
        refuse("limit", f"{quote(name)} unpacks to more than {limits.FILE_BYTES // 10**6} MB.", "Use a smaller font.")
    try:
        face = hb.Face(_unpacked(data))
    except Exception:  # fontTools raises anything at all on a damaged file.
        face = None
    if face is None or not face.glyph_count or not len(face.unicodes):
        refuse("bad-font", f"{quote(name)} is damaged, or not a font.", "Use a .ttf, .otf, .ttc, .woff or .woff2 file.")
    if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        refuse("bad-font", f"{quote(name)} has only bitmaps.", "Use a font of outlines. Emoji need no font.")
    if not may_embed(face):
        refuse("bad-font", f"The licence of {quote(name)} forbids embedding it.", "Use another font.")
    return Font(face, "f" + hashlib.sha256(data).hexdigest()[:10])


def _unpacked(data: bytes) -> bytes:
    """Reading its tables is also what finds damage, of which HarfBuzz says nothing."""
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    font = TTFont(io.BytesIO(data), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)
    if font.flavor:
        font.flavor = None
        font.save(file := io.BytesIO())
        return _unpacked(file.getvalue())
    for table in ("head", "hhea", "maxp", "hmtx", "cmap", "name", "loca", "glyf", "CFF ", "CFF2"):
        if table in font or table in ("head", "hmtx", "cmap"):
            font.getTableData(table)
    if "glyf" in font:
        font["glyf"]
    return data


def _unpacked_size(data: bytes) -> int:
    """Measured, up to the limit, since the sizes that the file declares may be forged."""
    total = 0
    with suppress(struct.error):
        if data.startswith(b"wOFF"):
            total = _woff_size(data)
        elif data.startswith(b"wOF2"):
            total = _woff2_size(data)
    return total


def _woff_size(woff: bytes) -> int:
    total = 0
    for index in range(min(struct.unpack_from(">H", woff, 12)[0], (len(woff) - 44) // 20)):
        start, length = struct.unpack_from(">II", woff, 48 + 20 * index)
        try:
            total += len(zlib.decompressobj().decompress(woff[start : start + length], limits.FILE_BYTES + 1))
        except zlib.error:
            total += min(length, len(woff))
        if total > limits.FILE_BYTES:
            break
    return total


def _woff2_size(woff: bytes) -> int:
    import brotli
    from fontTools.ttLib import TTLibError
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

    def size_of(packed: bytes) -> int:
        with suppress(brotli.error):
            return len(brotli.Decompressor().process(packed, output_buffer_limit=limits.FILE_BYTES + 1))
        return 0

    file = io.BytesIO(woff)
    file.seek(_WOFF2_HEADER)
    with suppress(TTLibError):
        for _ in range(struct.unpack_from(">H", woff, 12)[0]):
            WOFF2DirectoryEntry().fromFile(file)
    packed_length, _, _, about_start, about_length = struct.unpack_from(">IHHII", woff, 20)
    return size_of(file.read(packed_length)) + size_of(woff[about_start : about_start + about_length])
