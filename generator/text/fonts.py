"""One font, as HarfBuzz reads it."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

from generator.core.geometry import Outline
from generator.core.scene import Cluster, FontName, GlyphInk
from generator.text import glyphs, truetype

STYLES = ("regular", "bold", "italic", "bold_italic")
BOLD, ITALIC = 1, 2
"""The bits of an index into STYLES."""
_WEIGHTS = (400, 700)
_SLANT = -12
# The bits of a font's fsType.
_USAGE_BITS = 0xF
_RESTRICTED = 2
_NO_SUBSETS_OR_OUTLINES = 0x300


def face_at(path: Path, index: int = 0) -> hb.Face:
    """The file is mapped, not read, so a large one costs only what is used of it."""
    return hb.Face(hb.Blob.from_file_path(path), index)


def _in_os2(face: hb.Face, offset: int) -> int:
    """A number in the OS/2 table, or 0 if this font's is too old to have it."""
    table = face.reference_table("OS/2").data
    return int(struct.unpack_from(">h", table, offset)[0]) if len(table) >= offset + 2 else 0


def may_embed(face: hb.Face) -> bool:
    permission = _in_os2(face, 8)
    return permission & _USAGE_BITS != _RESTRICTED and not permission & _NO_SUBSETS_OR_OUTLINES


def family_of(face: hb.Face) -> str:
    names = hb.OTNameIdPredefined
    return str(face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or "Font")


class Font:
    """`axes` choose an instance of a variable font. Lengths are in ems."""

    def __init__(
        self, face: hb.Face, key: str, axes: Mapping[str, float] | None = None, *, is_shipped: bool = False
    ) -> None:
        self.face, self.hb, self.em = face, hb.Font(face), face.upem
        self.key = key + "".join(f"-{tag}{value:g}" for tag, value in (axes or {}).items())
        self.is_shipped, self._axes = is_shipped, axes
        self.unvaried = Font(face, key, is_shipped=is_shipped) if axes else self
        if axes:
            self.hb.set_variations(dict(axes))
        extents = self.hb.get_font_extents("ltr")
        self.ascent: float = extents.ascender / self.em
        self.descent: float = abs(extents.descender) / self.em
        self.x_height: float = (_in_os2(face, 86) or self.em / 2) / self.em
        self.cap_height: float = (_in_os2(face, 88) or 0.7 * self.em) / self.em
        self._has: dict[str, bool] = {}
        self._outlines: dict[int, Outline] = {}
        self._inks: dict[int, GlyphInk | None] = {}

    def in_style(self, style: int) -> "Font":
        """Of a variable font. Any other has just the one."""
        wanted = {"wght": _WEIGHTS[style & BOLD]}
        if style & ITALIC:
            wanted |= {"ital": 1, "slnt": _SLANT}
        axes = {}
        for axis in self.face.axis_infos:
            if axis.tag in wanted:
                value = min(max(wanted[axis.tag], axis.min_value), axis.max_value)
                if value != axis.default_value:
                    axes[axis.tag] = value
        return Font(self.face, self.unvaried.key, axes, is_shipped=self.is_shipped) if axes else self.unvaried

    @cached_property
    def name(self) -> FontName:
        weight = round(self.hb.get_style_value(hb.StyleTag.WEIGHT))
        is_italic = bool(
            self.hb.get_style_value(hb.StyleTag.ITALIC) or self.hb.get_style_value(hb.StyleTag.SLANT_ANGLE)
        )
        written = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        postscript = "".join(c for c in written if c.isascii() and (c.isalnum() or c == "-"))[:50] or "Font"
        if self.unvaried is not self:
            postscript = f"{postscript.partition('-')[0]}-{weight}{'Italic' if is_italic else ''}"
        return FontName(family_of(self.face), weight, is_italic, postscript)

    def has(self, char: str) -> bool:
        """Not if its glyph draws nothing, as that of a bitmap font, or a damaged one, would."""
        if char not in self._has:
            glyph = self.hb.get_nominal_glyph(ord(char))
            is_blank = char.isspace() or not char.isprintable()
            self._has[char] = bool(glyph) and (self.is_shipped or is_blank or bool(self.outline(glyph).segments))
        return self._has[char]

    def advance(self, glyph: int) -> float:
        return float(self.hb.get_glyph_h_advance(glyph) / self.em)

    def outline(self, glyph: int) -> Outline:
        """From the left end of its baseline."""
        if glyph not in self._outlines:
            self._outlines[glyph] = glyphs.outline_of(self.hb, glyph)
        return self._outlines[glyph]

    def ink(self, glyph: int) -> GlyphInk | None:
        if glyph not in self._inks:
            self._inks[glyph] = glyphs.ink_of(self.hb, glyph, self.outline(glyph))
        return self._inks[glyph]

    def truetype(self, drawings: Sequence[Cluster]) -> bytes:
        return truetype.font_of_clusters(self.hb, self.name.postscript, drawings)

    def subset(self, characters: Iterable[str]) -> bytes:
        wanted = hb.SubsetInput()
        wanted.unicode_set.update({ord(char) for char in characters})
        wanted.flags = hb.SubsetFlags.NO_HINTING
        for axis, value in zip(self.face.axis_infos, self.hb.get_var_coords_design(), strict=False):
            wanted.pin_axis_location(self.face, axis.tag, value)
        return bytes(hb.subset(self.face, wanted).blob.data)

    def __eq__(self, other: object) -> bool:
        """One font may be loaded twice: under two names."""
        return isinstance(other, Font) and other.key == self.key

    def __reduce__(self) -> tuple[object, ...]:
        """For a Scene on its way from another process."""
        return _font_of, (self.face.blob.data, self.face.index, self.unvaried.key, self._axes, self.is_shipped)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return self.key


def _font_of(file: bytes, index: int, key: str, axes: Mapping[str, float] | None, is_shipped: bool) -> Font:
    return Font(hb.Face(file, index), key, axes, is_shipped=is_shipped)
