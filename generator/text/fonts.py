"""Font metrics, and the typefaces that come with pnpkit."""

import hashlib
import io
import struct
from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from generator.core.scene import GlyphInk
from generator.text.glyphs import Glyphs
from generator.text.truetype import convert

STYLES = ("regular", "bold", "italic", "bold_italic")
BUILTIN = {
    "sans": ("fontpkg_fira_sans", "FiraSans", ("Regular", "SemiBold", "Italic", "SemiBoldItalic")),
    "condensed": ("fontpkg_fira_sans_condensed", "FiraSansCondensed", ("Regular", "Bold", "Italic", "BoldItalic")),
    "chakra": ("fontpkg_chakra_petch", "ChakraPetch", ("Medium", "Bold", "MediumItalic", "BoldItalic")),
    "mono": ("fontpkg_space_mono", "SpaceMono", ("Regular", "Bold", "Italic", "BoldItalic")),
    "rajdhani": ("fontpkg_rajdhani", "Rajdhani", ("SemiBold", "Bold", "SemiBold", "Bold")),
    "slab": ("fontpkg_zilla_slab", "ZillaSlab", ("Medium", "Bold", "MediumItalic", "BoldItalic")),
}


class _Widths(dict[str, float]):
    """Widths of words in ems, remembered as they are asked for. A missing glyph raises KeyError."""

    def __init__(self, advances: dict[str, float]) -> None:
        self.advance = advances.__getitem__

    def __missing__(self, word: str) -> float:
        if len(self) > 100_000:
            self.clear()
        width = self[word] = sum(map(self.advance, word))
        return width


class Font:
    """One font. Text is set unkerned, so widths simply add up."""

    def __init__(self, data: bytes) -> None:
        from fontTools.ttLib import TTFont

        font = TTFont(io.BytesIO(data), fontNumber=0, lazy=True)
        # Glyphs go by their numbers, and widths come straight from their table: reading names is what takes time.
        font.setGlyphOrder(list(range(font["maxp"].numGlyphs)))
        em = font["head"].unitsPerEm
        # The table pairs each width with a side bearing. Glyphs past its end have the last width.
        last = font["hhea"].numberOfHMetrics - 1
        widths = struct.unpack_from(f">{2 * last + 1}H", font.getTableData("hmtx"))[::2]
        self.data = data
        self.is_truetype: bool = "glyf" in font
        self.key = "f" + hashlib.sha256(data).hexdigest()[:10]
        self.advances: dict[str, float] = {
            chr(code): widths[min(glyph, last)] / em
            for code, glyph in font.getBestCmap().items()
            if glyph and code > 31
        }
        self.widths = _Widths(self.advances)
        self.cap_height: float = (getattr(font.get("OS/2"), "sCapHeight", 0) or 0.7 * em) / em
        self._glyphs = Glyphs(data, self.cap_height)

    def ink(self, char: str) -> GlyphInk | None:
        return self._glyphs.ink(char, self.advances.get(char, 0))

    def characters(self) -> Iterable[str]:
        return self.advances

    def embeddable(self, characters: Iterable[str]) -> bytes:
        return self.data if self.is_truetype else convert(self.data, characters, self.cap_height)

    def __eq__(self, other: object) -> bool:
        """One font may be loaded twice: under two names."""
        return isinstance(other, Font) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return self.key


_loaded: dict[object, Font] = {}
"""Filled by `setdefault`, so that threads that load one font at once all keep the same object."""


def builtin_font(family: str, style: int = 0) -> Font:
    """`style` indexes STYLES."""
    if (family, style) not in _loaded:
        package, stem, weights = BUILTIN[family]
        spec = find_spec(package)
        assert spec is not None and spec.origin is not None, f"{package} is not installed"
        path = Path(spec.origin).parent / "files" / f"{stem}-{weights[style]}.ttf"
        _loaded.setdefault((family, style), Font(path.read_bytes()))
    return _loaded[family, style]


def symbol_font() -> Font:
    if "symbols" not in _loaded:
        from generator.text.symbols import build_symbol_font

        _loaded.setdefault("symbols", Font(build_symbol_font()))
    return _loaded["symbols"]


class Typeface:
    """A family in its four styles, followed by the families that stand in for glyphs it lacks."""

    def __init__(self, families: Iterable[Callable[[int], Font]]) -> None:
        self._families: list[Callable[[int], Font]] = [
            *families,
            partial(builtin_font, "sans"),
            lambda _: symbol_font(),
        ]

    def font(self, style: int = 0) -> Font:
        return self._families[0](style)

    def font_for(self, char: str, style: int = 0) -> Font | None:
        for family in self._families:
            font = family(style)
            if char in font.advances:
                return font
        return None
