"""Making small TrueType fonts, which are the only kind that can be embedded."""

import io
from collections.abc import Iterable, Mapping

from generator.core.problems import quote, refuse

_FIXED_DATE = 3_800_000_000


def build_font(name: str, em: int, glyphs: Mapping[str, tuple[object, int]], cap_height: int) -> bytes:
    """`glyphs` has each character's outline and advance."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    named = {".notdef": (TTGlyphPen(None).glyph(), em // 2)} | {f"u{ord(c):04X}": glyph for c, glyph in glyphs.items()}
    ascent, descent = em * 9 // 10, em // 5
    builder = FontBuilder(em, isTTF=True)
    builder.updateHead(created=_FIXED_DATE, modified=_FIXED_DATE)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap({ord(char): f"u{ord(char):04X}" for char in glyphs})
    builder.setupGlyf({key: shape for key, (shape, _) in named.items()})
    builder.setupHorizontalMetrics({key: (width, getattr(shape, "xMin", 0)) for key, (shape, width) in named.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(sCapHeight=cap_height, fsType=0, usWinAscent=ascent, usWinDescent=descent)
    builder.setupPost()
    builder.font.recalcTimestamp = False
    builder.save(file := io.BytesIO())
    return file.getvalue()


def convert(data: bytes, characters: Iterable[str], cap_height: float) -> bytes:
    """Just these characters of a font with PostScript outlines: all of a Chinese one would take most of a minute."""
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    name = "Font"
    try:
        font = TTFont(io.BytesIO(data), fontNumber=0, lazy=True)
        name = "".join(c for c in font["name"].getDebugName(6) or "" if c.isascii() and c.isalnum()) or name
        shapes, names, glyphs = font.getGlyphSet(), font.getBestCmap(), {}
        for char in sorted(char for char in characters if ord(char) in names):
            shape, pen = shapes[names[ord(char)]], TTGlyphPen(None)
            shape.draw(Cu2QuPen(pen, 1.0, reverse_direction=True))
            glyphs[char] = pen.glyph(), shape.width
        em = font["head"].unitsPerEm
        return build_font(name, em, glyphs, round(cap_height * em))
    except Exception:  # fontTools raises anything at all on a damaged file.
        refuse("bad-font", f"The font {quote(name)} has damaged outlines.", "Use another copy of it.")
