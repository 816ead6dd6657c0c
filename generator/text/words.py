"""A paragraph's chunks, found word by word. A deck says the same words again and again, so each is worked out once."""

import re
from collections.abc import Iterator
from functools import lru_cache

from generator.text.breaks import PICTURE, line_starts_by
from generator.text.fragments import Chunk, Chunker
from generator.text.model import FontFaults, Passage, Sign, TextLook, TypeRules

_WORD_WITH_ITS_SPACES = re.compile("[^ ]+ *| +")
_REMEMBERED = 8192
_Word = tuple[tuple[str, TextLook, Sign | None], ...]
"""The passages from one place where a line may start after a space, to the next."""


def chunks_by_word(passages: list[Passage], rules: TypeRules, faults: FontFaults) -> list[Chunk]:
    """Not for text that has any from right to left, where each word's place depends on the others."""
    chunks: list[Chunk] = []
    for word in _words(passages, rules):
        own, own_faults = _chunks_of(word, rules)
        chunks += own
        if own_faults:
            faults.missing += own_faults.missing
            faults.installed = own_faults.installed | faults.installed
    return chunks


def _words(passages: list[Passage], rules: TypeRules) -> Iterator[_Word]:
    word: _Word = ()
    last = ""
    for text, look, sign in passages:
        for part in _WORD_WITH_ITS_SPACES.findall(text) if sign is None else (PICTURE,):
            if last[-1:] == " " and _may_part(last.rstrip(" ")[-1:], part[0], rules):
                yield word
                word = ()
            word += ((part, look, sign),)
            last = last + part if part[0] == " " else part
    if word:
        yield word


@lru_cache(maxsize=_REMEMBERED)
def _may_part(before: str, after: str, rules: TypeRules) -> bool:
    """Whether a line may surely end at the space between these two characters."""
    if not before or after == " " or not (before + after).isprintable():
        return False
    if (before + after).isascii() and (before.isalnum() or before in ".,:;") and after.isalnum():
        return True
    # A quotation mark is known by what stands on its other side.
    return all(4 in line_starts_by(rules, f"a{other}{before} {after}{other}") for other in "a ")


@lru_cache(maxsize=_REMEMBERED)
def _chunks_of(word: _Word, rules: TypeRules) -> tuple[list[Chunk], FontFaults | None]:
    faults = FontFaults()
    chunks = Chunker([Passage(*part) for part in word], rules, faults).chunks()
    return chunks, faults if faults.missing or faults.installed else None
