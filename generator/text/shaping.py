"""From characters to placed glyphs, through HarfBuzz. Each word is shaped once for each font."""

import re
from functools import lru_cache
from operator import attrgetter

import uharfbuzz as hb

from generator.core.scene import Cluster, PlacedGlyph, Shaped
from generator.text.fonts import Font
from generator.text.scripts import COMPLEX, CONNECTED

_REMEMBERED = 30_000
_NO_LIGATURES = {"liga": False, "clig": False}
_ADVANCE = attrgetter("advance")
_LETTER = "0-9A-Za-zÀ-ÖØ-öø-ɏΆΈ-ϿЀ-ҁҊ-ӿ"
_UNBREAKABLE = re.compile(
    rf"[(]*[+#]?[{_LETTER}]+(?:(?:['’&]|[.,:](?=[A-Za-z])|(?<=\d)[.,:](?=\d))[{_LETTER}]+)*[%.,:;!?)]*"
)
"""A word that Unicode's rules would neither break, nor tie to a neighbour."""


class Shaper:
    """Without `kerns`, each letter of a simple script keeps its own glyph and width."""

    def __init__(self, font: Font, language: str, spacing: float, kerns: bool) -> None:
        self.font, self.spacing = font, spacing
        self._language, self._kerns = language or "und", kerns
        self._features = _NO_LIGATURES if spacing or _is_monospaced(font) else {}
        self._known: dict[tuple[str, bool, str, str], Shaped] = {}
        self._clusters: dict[tuple[str, int, int, float], Cluster] = {}
        self.plain_words = _PlainWords(self)

    def shape(self, text: str, is_rtl: bool = False, before: str = "", after: str = "") -> Shaped:
        """`text` is of one script. It joins on to the letters `before` and `after` it."""
        key = text, is_rtl, before, after
        shaped = self._known.get(key)
        if shaped is None:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            shaped = self._known[key] = self.shape_anew(text, is_rtl, before, after)
        return shaped

    def shape_anew(self, text: str, is_rtl: bool = False, before: str = "", after: str = "") -> Shaped:
        spacing = 0.0 if self.spacing and CONNECTED.search(text) else self.spacing
        if self._kerns or is_rtl or (not text.isascii() and COMPLEX.search(text)):
            clusters = self._shaped(text, is_rtl, before, after, spacing)
        else:
            clusters = self._one_by_one(text, spacing)
        return Shaped(text, sum(map(_ADVANCE, clusters)), tuple(clusters), spacing, is_rtl)

    def _one_by_one(self, text: str, spacing: float) -> list[Cluster]:
        font = self.font.hb
        numbers = [(char, font.get_nominal_glyph(ord(char))) for char in text]
        return [self._single(char, n, font.get_glyph_h_advance(n), spacing) for char, n in numbers if n]

    def _single(self, text: str, number: int, advance: int, spacing: float) -> Cluster:
        key = text, number, advance, spacing
        cluster = self._clusters.get(key)
        if cluster is None:
            cluster = self._clusters[key] = Cluster(text, advance / self.font.em + spacing, (PlacedGlyph(number),))
        return cluster

    def _shaped(self, text: str, is_rtl: bool, before: str, after: str, spacing: float) -> list[Cluster]:
        whole, buffer = before + text + after, hb.Buffer()
        buffer.add_codepoints(list(map(ord, whole)), len(before), len(text))
        buffer.direction, buffer.language = "rtl" if is_rtl else "ltr", self._language
        buffer.guess_segment_properties()
        hb.shape(self.font.hb, buffer, self._features)
        glyphs = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
        if len(glyphs) == len(text) and text.isascii():
            letters = [
                self._single(whole[info.cluster], info.codepoint, position.x_advance, spacing)
                for info, position in glyphs
                if not (position.x_offset or position.y_offset)
            ]
            if "".join([letter.text for letter in letters]) == text:
                return letters
        by_start: dict[int, list[tuple[int, hb.GlyphPosition]]] = {}
        for info, position in glyphs:
            by_start.setdefault(info.cluster, []).append((info.codepoint, position))
        starts = sorted(by_start)
        ends = dict(zip(starts, [*starts[1:], len(before) + len(text)], strict=False))
        return [self._cluster(whole[start : ends[start]], own, spacing) for start, own in by_start.items()]

    def _cluster(self, text: str, glyphs: list[tuple[int, hb.GlyphPosition]], spacing: float) -> Cluster:
        number, position = glyphs[0]
        if len(glyphs) == 1 and not (position.x_offset or position.y_offset):
            return self._single(text, number, position.x_advance, spacing)
        em, x, placed = self.font.em, 0, []
        for number, position in glyphs:
            placed.append(PlacedGlyph(number, (x + position.x_offset) / em, 0.0 - position.y_offset / em))
            x += position.x_advance
        return Cluster(text, x / em + spacing, tuple(placed))


def _is_monospaced(font: Font) -> bool:
    narrow, wide = (font.hb.get_nominal_glyph(ord(char)) for char in "iM")
    return bool(narrow and wide) and font.advance(narrow) == font.advance(wide)


class _PlainWords(dict[str, Shaped]):
    """Words that need nothing but this font, and a space, shaped as they are asked for. Others raise KeyError."""

    def __init__(self, shaper: Shaper) -> None:
        self._shaper = shaper

    def __missing__(self, word: str) -> Shaped:
        if not (word == " " or _UNBREAKABLE.fullmatch(word)) or not all(map(self._shaper.font.has, word)):
            raise KeyError(word)
        if len(self) > _REMEMBERED:
            self.clear()
        shaped = self[word] = self._shaper.shape_anew(word)
        return shaped


@lru_cache(maxsize=256)
def shaper_for(font: Font, language: str, spacing: float, kerns: bool) -> Shaper:
    return Shaper(font if kerns or font.is_shipped else font.unvaried, language, spacing, kerns)
