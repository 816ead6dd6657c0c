"""Telling whether an author has typed a contents list."""

import re
from collections.abc import Iterable, Iterator

from generator.markdown.model import Block, Document, Heading, List, PageOf, Paragraph, Words

_LEAST_LINKS = 3
_WORDS_BESIDE_A_LINK = 8
_TITLE = re.compile(r"table of contents|inhaltsverzeichnis|table des matières|sommaire|índice", re.IGNORECASE)
"""Not 'Contents' alone, which in a rulebook is as often what the box holds."""


def has_own_contents(document: Document) -> bool:
    """By its heading, or as a list or paragraph that is little else than links to headings."""
    enough = max(_LEAST_LINKS, _sections(document) / 2)
    for block in document.blocks:
        if isinstance(block, Heading) and _TITLE.fullmatch(_text(block.words).strip(" :\\")):
            return True
        lines = list(_lines([block]))
        links = sum(isinstance(part, PageOf) for line in lines for part in line.parts)
        words = sum(len(_text(line).split()) for line in lines)
        if links >= enough and 2 * links > len(lines) and words <= _WORDS_BESIDE_A_LINK * links:
            return True
    return False


def _sections(document: Document) -> int:
    return sum(isinstance(block, Heading) and block.level == 2 for block in document.blocks)


def _text(words: Words) -> str:
    return "".join(part for part in words.parts if isinstance(part, str))


def _lines(blocks: Iterable[Block]) -> Iterator[Words]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block.words
        elif isinstance(block, List):
            yield from _lines(inner for entry in block.entries for inner in entry.blocks)
