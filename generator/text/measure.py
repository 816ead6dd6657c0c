"""Measuring text and breaking it into lines. Widths are in ems, so that one measurement serves every size."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from generator.core.scene import Run, SceneFont
from generator.text.fonts import Font, Typeface, builtin_font
from generator.text.markup import Span
from generator.text.scripts import INVISIBLE, may_break, needs_shaping

ICON_ADVANCE = 1.2
_LATIN = re.compile("[ -~·]+")
_OTHER_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_NO_BREAK_SPACES = "\xa0\u2007\u202f"
_PLAIN_HYPHENS = {"\u2010": "-", "\u2011": "-"}


class Fragment(NamedTuple):
    """Text in one font, or with no font the name of an icon."""

    text: str
    font: Font | None
    width: float


TextLine = tuple[Sequence[tuple[str, Font | None, float]], float]
"""Fragments, and their width. Plain tuples, because a large deck makes very many."""


class _Word(NamedTuple):
    fragments: list[Fragment]
    width: float
    space: Fragment | None
    """What parts it from the word before."""


class PlainParagraph:
    """One font and nothing but words and spaces: nearly all text, and so the quick path."""

    __slots__ = ("font", "space", "starts", "words")

    def __init__(self, text: str, font: Font) -> None:
        self.font, self.words = font, text.split()
        self.space = font.widths[" "]
        widths, space = font.widths, self.space
        self.starts = list(accumulate([space + widths[word] for word in self.words], initial=0.0))
        """How far along one endless line each word starts."""

    def lines(self, limit: float) -> list[TextLine]:
        lines: list[TextLine] = []
        first, starts, space = 0, self.starts, self.space
        while first < len(self.words):
            first_that_overflows = bisect_right(starts, starts[first] + limit + space, first) - 1
            stop = max(first_that_overflows, first + 1)
            width = starts[stop] - starts[first] - space
            lines.append(([(" ".join(self.words[first:stop]), self.font, width)], width))
            first = stop
        return lines or [([], 0.0)]


class RichParagraph:
    def __init__(self) -> None:
        self.words: list[_Word] = []

    def lines(self, limit: float) -> list[TextLine]:
        lines: list[TextLine] = []
        fragments: list[Fragment] = []
        used = 0.0
        for word in self.words:
            if fragments and used + (word.space.width if word.space else 0) + word.width > limit:
                lines.append((fragments, used))
                fragments, used = [], 0.0
            if fragments and word.space:
                _append(fragments, word.space)
                used += word.space.width
            for part in word.fragments:
                _append(fragments, part)
                used += part.width
        return [*lines, (fragments, used)]


def _append(fragments: list[Fragment], part: Fragment) -> None:
    if fragments and part.font and fragments[-1].font is part.font:
        last = fragments.pop()
        part = Fragment(last.text + part.text, part.font, last.width + part.width)
    fragments.append(part)


@dataclass
class Measured:
    paragraphs: list[PlainParagraph | RichParagraph]
    missing: list[str] = field(default_factory=list)
    """Characters that no font has."""
    unshapable: list[str] = field(default_factory=list)

    def lines(self, limit: float) -> list[TextLine]:
        return [line for paragraph in self.paragraphs for line in paragraph.lines(limit + 1e-6)]


def measure_plain(text: str, font: Font) -> Measured | None:
    """None if the text needs the long way round."""
    if text.isascii() and "-" not in text:
        try:
            return Measured([PlainParagraph(line, font) for line in text.split("\n")])
        except KeyError:
            pass
    return None


def _character(char: str, typeface: Typeface, style: int, spacing: float, faults: Measured) -> Fragment:
    """One that can't be set is noted in `faults`, and a question mark takes its place."""
    font = typeface.font_for(char, style)
    if needs_shaping(char):
        faults.unshapable.append(char)
    elif font is None:
        faults.missing.append(char)
    else:
        return Fragment(char, font, font.advances[char] + spacing)
    return _character("?", typeface, style, spacing, faults)


class Label(NamedTuple):
    """One line, with its spaces as they are. Its runs start at the origin."""

    runs: tuple[Run, ...]
    width: float
    missing: list[str]
    unshapable: list[str]


def measure_label(text: str, typeface: Typeface, style: int, size: float) -> Label:
    font = typeface.font(style)
    if _LATIN.fullmatch(text) and font.advances.keys() >= set(text):
        width = font.widths[text] * size
        return Label((Run(0.0, 0, width, text, font),), width, [], [])
    faults = Measured([])
    fragments: list[Fragment] = []
    for char in unicodedata.normalize("NFC", INVISIBLE.sub("", text)):
        _append(fragments, _character(" " if char.isspace() else char, typeface, style, 0, faults))
    runs, used = [], 0.0
    for words, own_font, width in fragments:
        assert own_font is not None
        runs.append(Run(used, 0, width * size, words, own_font))
        used += width * size
    return Label(tuple(runs), used, faults.missing, faults.unshapable)


def widest_line(texts: Iterable[str], family: str, style: int = 0) -> float:
    """In ems, if each text is set as typed, on one line, in a built-in font. Only the longest few are measured."""
    typeface = Typeface([partial(builtin_font, family)])
    longest = sorted(dict.fromkeys(texts), key=len)[-50:]
    return max((measure_label(text[:200], typeface, style, 1).width for text in longest), default=0)


def measure(spans: Iterable[Span], typeface: Typeface, base_style: int, spacing: float) -> Measured:
    paragraph = RichParagraph()
    result = Measured([paragraph])
    word: list[Fragment] = []
    space: Fragment | None = None
    previous = " "

    def end_word() -> None:
        nonlocal word, space
        if word:
            paragraph.words.append(_Word(word, sum(part.width for part in word), space))
            word, space = [], None

    for span in spans:
        if span.is_icon:
            if previous == ":":
                end_word()
            word.append(Fragment(span.text, None, ICON_ADVANCE))
            previous = ":"
            continue
        style = span.style | base_style
        for char in unicodedata.normalize("NFC", INVISIBLE.sub("", _OTHER_BREAKS.sub("\n", span.text))):
            if char == "\n":
                end_word()
                result.paragraphs.append(paragraph := RichParagraph())
            elif char == "\u200b":
                end_word()
            else:
                breaks = char.isspace() and char not in _NO_BREAK_SPACES
                glyph = " " if char.isspace() else _PLAIN_HYPHENS.get(char, char)
                part = _character(glyph, typeface, style, spacing, result)
                after_hyphen = previous == "-" and char.isalpha() and len(word[-1].text if word else "") > 3
                if breaks or after_hyphen or may_break(previous, char):
                    end_word()
                if breaks:
                    space = part
                else:
                    _append(word, part)
            previous = char
    end_word()
    return result


def letter_starts(
    text: str, font: SceneFont, x: float, size: float, spacing: float = 0.0
) -> Iterator[tuple[str, float]]:
    """Each character of a run that starts at `x`, and where it starts."""
    for char in text:
        yield char, x
        x += font.advances.get(char, 0) * size + spacing


def width_in_standard_font(text: str, name: str, size: float) -> float:
    """In one of the fonts that every PDF viewer has, such as Helvetica, of which only the widths are at hand."""
    from reportlab.pdfbase.pdfmetrics import stringWidth

    return float(stringWidth(text, name, size))
