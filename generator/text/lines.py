"""Breaking paragraphs into lines."""

from bisect import bisect_right
from collections import deque
from enum import Enum
from itertools import accumulate, chain, groupby
from operator import attrgetter

from msgspec.structs import replace

from generator.core.scene import Shaped
from generator.text.direction import in_visual_order
from generator.text.fragments import Chunk
from generator.text.hyphens import hyphenated
from generator.text.model import Fragment, TextLine, TextLook
from generator.text.shaping import Shaper

_HYPHENS_IN_A_ROW = 2
_RAGGED_GAP = 0.2
"""The share of a line that may stay empty."""
_JUSTIFIED_GAP = 0.12
"""In ems: what each space may be stretched by."""
_KIND = attrgetter("sign", "shaper", "level", "look")
_TEXT, _WIDTH, _WORDS = attrgetter("text"), attrgetter("width"), attrgetter("words")


class Edge(Enum):
    """What a line's end should look like, which says what a bad gap is."""

    WHOLE = 0
    """No word is hyphenated."""
    FREE = 1
    """Only a word that fits no line is."""
    RAGGED = 2
    JUSTIFIED = 3


class PlainParagraph:
    """One font and nothing but words and spaces: nearly all text, and so the quick path."""

    __slots__ = ("look", "parts", "shaper", "space", "starts", "words")

    def __init__(self, text: str, shaper: Shaper, look: TextLook) -> None:
        """Raises KeyError if it isn't plain."""
        known = shaper.plain_words
        self.shaper, self.look, self.words = shaper, look, text.split()
        shaped, space = [known[word] for word in self.words], known[" "]
        self.space = gap = space.width
        self.starts = list(accumulate([gap + word.width for word in shaped], initial=0.0))
        """How far along one endless line each word starts."""
        parts: list[Shaped] = [space] * (2 * len(shaped))
        parts[::2] = shaped
        self.parts = tuple(parts)

    def lines(self, limit: float, _edge: Edge) -> list[TextLine]:
        lines: list[TextLine] = []
        first, starts, space, count = 0, self.starts, self.space, len(self.words)
        while first < count:
            first_that_overflows = bisect_right(starts, starts[first] + limit + space, first) - 1
            stop = max(first_that_overflows, first + 1)
            width = starts[stop] - starts[first] - space
            text, words = " ".join(self.words[first:stop]), self.parts[2 * first : 2 * stop - 1]
            lines.append(TextLine([Fragment(text, width, words, self.shaper, self.look)], width, stop == count))
            first = stop
        return lines or [TextLine([], 0.0, True)]


class RichParagraph:
    def __init__(self, chunks: list[Chunk], is_rtl: bool, language: str) -> None:
        self._chunks, self._is_rtl, self._language = chunks, is_rtl, language

    def lines(self, limit: float, edge: Edge) -> list[TextLine]:
        lines: list[TextLine] = []
        waiting, hyphens = deque(self._chunks), 0
        while waiting:
            fragments, has_hyphen = self._fill(waiting, limit, Edge.FREE if hyphens >= _HYPHENS_IN_A_ROW else edge)
            hyphens = hyphens + 1 if has_hyphen else 0
            lines.append(line_of(fragments, not waiting, self._is_rtl))
        return lines or [TextLine([], 0.0, True)]

    def _fill(self, waiting: deque[Chunk], limit: float, edge: Edge) -> tuple[list[Fragment], bool]:
        """One line's worth, and whether it ends in a hyphen."""
        fragments: list[Fragment] = []
        gap: list[Fragment] = []
        used = start = 0.0
        while waiting:
            chunk = waiting[0]
            width = chunk.width
            if start + width > limit:
                # Part of a word makes a poor last line, but a better one than gaping spaces would.
                is_spared = len(waiting) == 1 and edge is not Edge.JUSTIFIED
                wants_hyphen = width > limit or (not is_spared and _is_bad_gap(limit - used, limit, fragments, edge))
                if (
                    wants_hyphen
                    and edge is not Edge.WHOLE
                    and (parts := hyphenated(chunk, limit - start, self._language))
                ):
                    head, waiting[0] = parts
                    return [*fragments, *gap, *head], True
                if fragments:
                    break
            fragments += gap
            fragments += chunk.fragments
            used, gap = start + width, waiting.popleft().gap
            start = used + chunk.gap_width
        return fragments, False


def _is_bad_gap(gap: float, limit: float, fragments: list[Fragment], edge: Edge) -> bool:
    if edge is Edge.JUSTIFIED:
        return gap > _JUSTIFIED_GAP * sum(fragment.text == " " for fragment in fragments)
    return edge is Edge.RAGGED and gap > _RAGGED_GAP * limit


def line_of(fragments: list[Fragment], ends_paragraph: bool, is_rtl: bool) -> TextLine:
    """From fragments in the order of reading."""
    joined: list[Fragment] = []
    for _, alike in groupby(fragments, _KIND):
        joined += _joined(list(alike))
    if any(fragment.level for fragment in joined):
        numbered = [replace(fragment, order=order) for order, fragment in enumerate(joined)]
        joined = in_visual_order(numbered, lambda fragment: fragment.level)
    scale = max([1.0, *(fragment.look.scale for fragment in joined)])
    return TextLine(joined, sum([fragment.width for fragment in joined]), ends_paragraph, is_rtl, scale)


def _joined(alike: list[Fragment]) -> list[Fragment]:
    """As one, but for words that take no letter spacing among those that do."""
    first = alike[0]
    if len(alike) == 1 or first.sign:
        return alike
    if first.look.spacing and len({part.words[0].spacing for part in alike}) > 1:
        by_spacing = groupby(alike, lambda part: part.words[0].spacing)
        return [joined for _, same in by_spacing for joined in _joined(list(same))]
    words = tuple(chain.from_iterable(map(_WORDS, reversed(alike) if first.level % 2 else alike)))
    text, width = "".join(map(_TEXT, alike)), sum(map(_WIDTH, alike))
    return [Fragment(text, width, words, first.shaper, first.look, first.level)]
