"""Measuring text: whole paragraphs, which can then be broken to any width, and labels of one line."""

import re
from collections.abc import Iterable
from functools import partial

from msgspec import Struct

from generator.core.scene import Run
from generator.text.direction import runs_right_to_left
from generator.text.fragments import Chunker
from generator.text.languages import has_hyphens, is_right_to_left
from generator.text.lines import Edge, PlainParagraph, RichParagraph, line_of
from generator.text.model import FontFaults, Passage, TextLine, TextLook, TypeRules
from generator.text.scripts import RIGHT_TO_LEFT, TALL
from generator.text.shaping import shaper_for
from generator.text.shipped import builtin_font
from generator.text.typefaces import Typeface
from generator.text.words import chunks_by_word

_NEW_LINE = re.compile("\r\n?|[\n\x0b\x0c\x1c-\x1e\x85\u2028\u2029]")
_LATIN = re.compile("[ -~·]+")
_WORD_OR_SPACE = re.compile("[^ ]+| ")
_OTHER_SPACE = re.compile(r"[^\S \n]")


class Measured(Struct):
    paragraphs: list[PlainParagraph] | list[RichParagraph]
    faults: FontFaults | None = None
    is_tall: bool = False
    """Its script needs more room between lines."""

    def lines(self, limit: float, edge: Edge = Edge.FREE) -> list[TextLine]:
        return [line for paragraph in self.paragraphs for line in paragraph.lines(limit + 1e-6, edge)]


def measure_plain(text: str, look: TextLook, rules: TypeRules) -> Measured | None:
    """None if the text needs the long way round."""
    if (rules.language and has_hyphens(rules.language)) or (not text.isprintable() and _OTHER_SPACE.search(text)):
        return None
    shaper = shaper_for(look.typeface.font(look.style), rules.language, look.spacing, rules.is_fine)
    try:
        return Measured([PlainParagraph(line, shaper, look) for line in text.split("\n")])
    except KeyError:
        return None


def measure(passages: list[Passage], rules: TypeRules) -> Measured:
    by_paragraph: list[list[Passage]] = [[]]
    faults, is_tall = FontFaults(), False
    for passage in passages:
        is_tall = is_tall or bool(TALL.search(passage.text))
        first, *others = _NEW_LINE.split(passage.text)
        by_paragraph[-1].append(passage._replace(text=first) if others else passage)
        by_paragraph += [[passage._replace(text=text)] for text in others]
    whole = "".join([passage.text for passage in passages])
    in_rtl_language = is_right_to_left(rules.language)
    has_icons = any(passage.sign for passage in passages)
    is_rtl = runs_right_to_left(whole, in_rtl_language) or (in_rtl_language and has_icons)
    return Measured([_paragraph(own, rules, faults, is_rtl) for own in by_paragraph], faults, is_tall)


def _paragraph(passages: list[Passage], rules: TypeRules, faults: FontFaults, among_rtl: bool) -> RichParagraph:
    """One without a letter, such as a line of costs, runs as the rest of its text does."""
    text = "".join([passage.text for passage in passages])
    follows = among_rtl and not any(map(str.isalpha, text))
    if follows or RIGHT_TO_LEFT.search(text):
        chunker = Chunker(passages, rules, faults, is_rtl=follows)
        return RichParagraph(chunker.chunks(), chunker.is_rtl, rules.language)
    return RichParagraph(chunks_by_word(passages, rules, faults), False, rules.language)


class Label(Struct, frozen=True):
    """One line, with its spaces as they are. Its runs start at the origin, and leave room for emoji."""

    runs: tuple[Run, ...]
    width: float
    faults: FontFaults
    emoji: list[str]


def measure_label(text: str, typeface: Typeface, style: int, size: float, rules: TypeRules | None = None) -> Label:
    faults, rules = FontFaults(), rules or TypeRules()
    font = typeface.font(style)
    if _LATIN.fullmatch(text) and all(map(font.has, set(text))):
        shaper = shaper_for(font, rules.language, 0, rules.is_fine)
        words = tuple([shaper.shape(word) for word in _WORD_OR_SPACE.findall(text)])
        width = sum([word.width for word in words]) * size
        return Label((Run(0.0, 0, width, text, shaper.font, words),), width, faults, [])
    passage = Passage(_NEW_LINE.sub(" ", text), TextLook(typeface, style))
    chunker = Chunker([passage], rules, faults, is_one_line=True)
    line = line_of([part for chunk in chunker.chunks() for part in chunk.fragments], True, chunker.is_rtl)
    runs, used = [], 0.0
    for part in line.fragments:
        runs.append(Run(used, 0, part.width * size, part.text, part.shaper.font, part.words, part.order))
        used += part.width * size
    return Label(tuple(runs), used, faults, [part.text for part in line.fragments if part.sign])


def widest_line(texts: Iterable[str], family: str, style: int = 0) -> float:
    """In ems, if each text is set as typed, on one line, in a built-in font. Only the longest few are measured."""
    typeface, unkerned = Typeface([partial(builtin_font, family)]), TypeRules(is_fine=False)
    longest = sorted(dict.fromkeys(texts), key=len)[-50:]
    return max((measure_label(text[:200], typeface, style, 1, unkerned).width for text in longest), default=0)


def width_in_standard_font(text: str, name: str, size: float) -> float:
    """In one of the fonts that every PDF viewer has, such as Helvetica, of which only the widths are at hand."""
    from reportlab.pdfbase.pdfmetrics import stringWidth

    return float(stringWidth(text, name, size))
