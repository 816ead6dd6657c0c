"""A paragraph's passages, as shaped fragments: parted wherever font, script or direction changes, or a line may."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct, field

from generator.core.patterns import pattern
from generator.core.scene import Cluster, Shaped
from generator.text import emoji
from generator.text.breaks import PICTURE, clusters_of, line_starts_by
from generator.text.direction import levels_of, runs_right_to_left
from generator.text.fonts import Font
from generator.text.languages import is_right_to_left
from generator.text.model import FontFaults, Fragment, Passage, Sign, TextLook, TypeRules
from generator.text.scripts import CONNECTED, is_ideographic, script_of
from generator.text.shaping import Shaper, shaper_for

ICON_ADVANCE = 1.2
LABELLED_ADVANCE = 1.44
"""An icon with a number on it is larger, so that the number can be read."""
_SOFT_HYPHEN = "\xad"
_DROPPED = pattern("[\x00-\x08\x0e-\x1b\x7f]")
_ONLY_STEERS = pattern("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff][\u200c\u200d\ufe00-\ufe0f]*")
"""These have done their work once lines and directions are known."""
_OWN_WIDTH = pattern("[\u2000-\u200a\u202f\u205f\u3000]")
_NO_BREAK_SPACES = "\xa0\u2007\u202f"
_LEADERS = ("…", "‥")
_STAND_INS = {"\xa0": " ", "\u2010": "-", "\u2011": "-"}


class Chunk(Struct, dict=True):
    """What no line parts without a hyphen. Once made it is never changed, since many paragraphs may share it."""

    fragments: list[Fragment] = field(default_factory=list)
    gap: list[Fragment] = field(default_factory=list)
    """The space after it, which the end of a line takes away."""
    soft_hyphens: list[int] = field(default_factory=list)
    """Where they were, in characters from its start."""

    @cached_property
    def width(self) -> float:
        return sum([fragment.width for fragment in self.fragments])

    @cached_property
    def gap_width(self) -> float:
        return sum([space.width for space in self.gap])


class _Flat(NamedTuple):
    text: str
    sources: list[Passage]
    """One for each character."""
    soft_hyphens: set[int]


class _Stretch(NamedTuple):
    """Clusters that are shaped together."""

    shaper: Shaper
    look: TextLook
    level: int
    script: str


def shaped_fragment(
    text: str, shaper: Shaper, look: TextLook, level: int, before: str = "", after: str = ""
) -> Fragment:
    word = shaper.shape(text, level % 2 == 1, before, after)
    return Fragment(text, word.width * look.scale, (word,), shaper, look, level)


def _flattened(passages: Iterable[Passage], rules: TypeRules, keeps_spaces: bool) -> _Flat:
    chars: list[str] = []
    sources: list[Passage] = []
    soft_hyphens: set[int] = set()
    for passage in passages:
        for char in PICTURE if passage.sign else unicodedata.normalize("NFC", _DROPPED.sub("", passage.text)):
            if char == _SOFT_HYPHEN:
                soft_hyphens.add(len(chars))
                continue
            if char.isspace() and not (rules.is_fine and _OWN_WIDTH.match(char)):
                char = "\xa0" if char in _NO_BREAK_SPACES else " "
            if keeps_spaces or char != " " or (chars and chars[-1] != " "):
                chars.append(char)
                sources.append(passage)
    return _Flat("".join(chars), sources, soft_hyphens)


class Chunker:
    """With `is_one_line`, there is a single chunk, and its spaces stay as they are. `is_rtl` overrides its letters."""

    def __init__(
        self,
        passages: Iterable[Passage],
        rules: TypeRules,
        faults: FontFaults,
        *,
        is_one_line: bool = False,
        is_rtl: bool = False,
    ) -> None:
        self._rules, self._faults, self._is_one_line = rules, faults, is_one_line
        self._text, self._sources, self._soft_hyphens = _flattened(passages, rules, is_one_line)
        self.is_rtl = is_rtl or runs_right_to_left(self._text, is_right_to_left(rules.language))
        self._levels = levels_of(self._text, self.is_rtl)

    def chunks(self) -> list[Chunk]:
        starts = set() if self._is_one_line else line_starts_by(self._rules, self._text)
        groups: list[list[tuple[int, str]]] = []
        index = 0
        for cluster in clusters_of(self._text):
            if not groups or index in starts:
                groups.append([])
            groups[-1].append((index, cluster))
            index += len(cluster)
        return [self._chunk(group) for group in groups]

    def _chunk(self, clusters: list[tuple[int, str]]) -> Chunk:
        chunk, length = Chunk(list(self._fragments(clusters))), 0
        while chunk.fragments and chunk.fragments[-1].text.isspace() and not self._is_one_line:
            last = clusters[-1 - len(chunk.gap)][1]
            if last in _NO_BREAK_SPACES:
                break
            chunk.gap.insert(0, chunk.fragments.pop())
        for index, cluster in clusters if self._soft_hyphens else ():
            if index in self._soft_hyphens and length:
                chunk.soft_hyphens.append(length)
            if not (_ONLY_STEERS.fullmatch(cluster) or self._sources[index].sign):
                length += len(cluster)
        return chunk

    def _fragments(self, clusters: list[tuple[int, str]]) -> Iterator[Fragment]:
        stretch: _Stretch | None = None
        text, start = "", 0
        for index, typed in clusters:
            if _ONLY_STEERS.fullmatch(typed):
                continue
            cluster, source = _STAND_INS.get(typed[0], typed[0]) + typed[1:], self._sources[index]
            signs = self._signs(cluster, source, self._levels[index])
            own = None
            if not signs:
                cluster, font = self._drawable(cluster, source.look)
                if cluster in _LEADERS:
                    font = self._font_for_leader(index, source.look) or font
                script = script_of(cluster[0]) or (stretch.script if stretch else "")
                own = _Stretch(self._shaper(font, source.look), source.look, self._levels[index], script)
                if (
                    stretch
                    and own[:3] == stretch[:3]
                    and stretch.script in ("", script)
                    and not _is_spaced(text, cluster)
                ):
                    stretch, text = own, text + cluster
                    continue
            if stretch:
                yield self._shaped(text, start, stretch)
            yield from signs
            stretch, text, start = own, cluster, index
        if stretch:
            yield self._shaped(text, start, stretch)

    def _shaper(self, font: Font, look: TextLook) -> Shaper:
        return shaper_for(font, self._rules.language, look.spacing, self._rules.is_fine)

    def _shaped(self, text: str, start: int, stretch: _Stretch) -> Fragment:
        """Joined letters stay joined where the look changes within a word."""
        before = after = ""
        if CONNECTED.match(text):
            before = "".join(CONNECTED.findall(self._text[max(start - 3, 0) : start].rpartition(" ")[2]))
            after = "".join(CONNECTED.findall(self._text[start + len(text) :][:1]))
        return shaped_fragment(text, stretch.shaper, stretch.look, stretch.level, before, after)

    def _font_for_leader(self, index: int, look: TextLook) -> Font | None:
        """Beside Chinese or Japanese, an ellipsis stands midway in the line, as their fonts draw it."""
        beside = self._text[:index].rstrip("…‥")[-1:] + self._text[index:].lstrip("…‥")[:1]
        font = next((look.typeface.font_for(char, look.style) for char in beside if is_ideographic(char)), None)
        return font if font and font.has(self._text[index]) else None

    def _drawable(self, cluster: str, look: TextLook) -> tuple[str, Font]:
        """One that can't be set is noted, and a question mark takes its place."""
        typeface = look.typeface
        # HarfBuzz can make any kind of space from the plain one.
        font = typeface.font_for(cluster, look.style) if not cluster.isspace() else typeface.font_for(" ", look.style)
        if font is None:
            lacking = [char for char in cluster if not typeface.font_for(char, look.style)]
            self._faults.missing += lacking or cluster[-1:]
            return self._drawable("?", look)
        if font in typeface.installed:
            self._faults.installed.setdefault(font, cluster)
        return cluster, font

    def _signs(self, cluster: str, source: Passage, level: int) -> list[Fragment]:
        look = source.look
        if source.sign:
            advance = LABELLED_ADVANCE if source.sign.label else ICON_ADVANCE
            shaper = self._shaper(look.typeface.font(look.style), look)
            return [Fragment("", advance * look.scale, (), shaper, look, level, source.sign)]
        found = emoji.emoji_in(cluster) if not cluster.isascii() else []
        if not found:
            return []
        font, advance = look.typeface.usual_font_for(cluster, look.style), emoji.ADVANCE
        if font and not (font.is_shipped and emoji.is_meant_in_color(cluster)):
            return []
        if font and not self._rules.is_fine:
            advance = self._shaper(font, look).shape(cluster).width
        shaper = self._shaper(look.typeface.font(look.style), look)
        return [
            Fragment(
                text, advance * look.scale, (_unseen(text, advance),), shaper, look, level, Sign(file, is_emoji=True)
            )
            for text, file in found
        ]


def _is_spaced(text: str, cluster: str) -> bool:
    """Each space is a fragment of its own."""
    return text.isspace() or cluster.isspace()


def _unseen(text: str, advance: float) -> Shaped:
    """What lets an emoji be copied and found."""
    return Shaped(text, advance, (Cluster(text, advance, ()),))
