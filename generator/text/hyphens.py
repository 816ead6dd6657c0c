"""Parting a word at the end of a line."""

import re

from generator.text.fragments import Chunk, shaped_fragment
from generator.text.languages import has_hyphens, hyphen_places
from generator.text.model import Fragment

_WORD = re.compile(r"(?<![\w/@.])[^\W\d_]{5,80}(?![\w/@]|\.\w)")
"""Not part of an address or a code."""


def hyphenated(chunk: Chunk, room: float, language: str) -> tuple[list[Fragment], Chunk] | None:
    """As much of it as fits with a hyphen, and the rest."""
    for place in reversed(chunk.soft_hyphens or _places(chunk, language)):
        head, tail = _parted(chunk.fragments, place)
        if head and tail and sum(fragment.width for fragment in head) <= room:
            # The rest keeps the whole word's places: alone, it would be another word.
            later = [other - place for other in chunk.soft_hyphens or _places(chunk, language) if other > place]
            return head, Chunk(tail, chunk.gap, later or [0])
    return None


def _places(chunk: Chunk, language: str) -> list[int]:
    if not has_hyphens(language):
        return []
    text = "".join(fragment.text for fragment in chunk.fragments)
    return [word.start() + place for word in _WORD.finditer(text) for place in hyphen_places(word[0], language)]


def _parted(fragments: list[Fragment], place: int) -> tuple[list[Fragment], list[Fragment]]:
    for index, fragment in enumerate(fragments):
        if 0 < place <= len(fragment.text) and not fragment.sign:
            shaper, look, level = fragment.shaper, fragment.look, fragment.level
            if not shaper.font.has("-"):
                break
            head = shaped_fragment(fragment.text[:place] + "-", shaper, look, level)
            rest = [shaped_fragment(fragment.text[place:], shaper, look, level)] if fragment.text[place:] else []
            return [*fragments[:index], head], [*rest, *fragments[index + 1 :]]
        place -= len(fragment.text)
    return [], []
