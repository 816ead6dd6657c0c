"""The little markup that cells may use: emphasis, colours, styles, line breaks and icons. All else stays text."""

import re
from collections.abc import Callable
from itertools import islice

from msgspec import Struct

from generator.core.patterns import pattern
from generator.text.scripts import is_ideographic

MARKS = pattern(r"[*<\\]|:\w[\w-]*[:=]|(?<!\S):[a-z]")
_STAR_MARKS = {1: ("*",), 2: ("**",), 3: ("*", "**")}
_SYNONYMS = {"*": "i", "**": "b", "em": "i", "strong": "b"}
_TOKENS = pattern(
    r"""(\\[*<:]|\\\\(?=[*<:\\]|$)|\*+|<br\s*/?>
    |</?(?:[bius]|em|strong|sup|sub|small)>
    |<(?:colou?r|style)=["']?[\#\w-]{1,40}["']?>|</(?:colou?r|style)>
    |:[^\W\d][\w-]*(?:=[^\s:*<\\]{0,4})?:)""",
    re.IGNORECASE | re.VERBOSE,
)
_MOST_TAGS = 16
"""On one span. Those further out are the ones that give way."""


class Tag(Struct, frozen=True):
    name: str
    """b, i, u, s, sup, sub, small, color or style."""
    value: str = ""


class Span(Struct, frozen=True):
    text: str
    tags: tuple[Tag, ...] = ()
    """From the outermost in."""
    is_icon: bool = False
    label: str = ""
    """What is written on the icon."""


def escape(text: str) -> str:
    """Text that markup will leave alone."""
    return re.sub(r"([*<:]|\\(?=[*<:\\]|$))", r"\\\1", text)


def _is_letter(char: str) -> bool:
    return char.isalnum() and not is_ideographic(char)


def parse_markup(source: str, knows: Callable[[str, str], bool]) -> list[Span]:
    """`knows` says whether there is an "icon", "color" or "style" of a name.

    A mark without its partner prints as typed, and so do stars inside a word or a sum.
    """
    return _Markup(source, knows).spans()


class _Markup:
    def __init__(self, source: str, knows: Callable[[str, str], bool]) -> None:
        self._parts = _TOKENS.split(source)
        """Text and tokens by turns. A token that is understood loses what it needn't print."""
        self._knows = knows
        self._icons: set[int] = set()
        self._open: dict[str, list[tuple[int, Tag]]] = {}
        self._changes: dict[int, list[tuple[tuple[int, str], Tag]]] = {}
        """The tags that start or end at a part, each known by where it starts and its mark."""
        start = len(self._parts[0])
        for index in range(1, len(self._parts), 2):
            end = start + len(self._parts[index])
            self._read_token(index, before=source[start - 1 : start] or " ", after=source[end : end + 1] or " ")
            start = end + len(self._parts[index + 1])

    def _read_token(self, index: int, before: str, after: str) -> None:
        token = self._parts[index]
        if token[0] == "\\":
            self._parts[index] = token[1]
        elif token[0] == ":":
            inside_word = before.isalpha() and not is_ideographic(before) and after.isalnum()
            if not inside_word and self._knows("icon", token[1:-1].partition("=")[0]):
                self._icons.add(index)
        elif token[0] == "*":
            self._read_stars(index, before, after)
        elif token[1:3].lower() == "br":
            self._parts[index] = "\n"
        elif token[1] != "/":
            name, _, value = token[1:-1].partition("=")
            self._start(name.lower().replace("colour", "color"), index, value.strip("\"'"))
        elif self._open.get(name := token[2:-1].lower().replace("colour", "color")):
            self._close(name, index)

    def _read_stars(self, index: int, before: str, after: str) -> None:
        count = len(self._parts[index])
        # Bold may start or end inside a word; 2**3 and a*b*c are sums.
        may_split_word = count > 1 and not (before.isdigit() and after.isdigit())
        may_close = not before.isspace() and (may_split_word or not _is_letter(after))
        may_open = not after.isspace() and (may_split_word or not (_is_letter(before) or before == ")"))
        for mark in _STAR_MARKS.get(count, ()):
            if may_close and self._open.get(mark):
                self._close(mark, index)
            elif may_open:
                self._start(mark, index)

    def _start(self, mark: str, index: int, value: str = "") -> None:
        self._open.setdefault(mark, []).append((index, Tag(_SYNONYMS.get(mark, mark), value)))

    def _close(self, mark: str, end: int) -> None:
        start, tag = self._open[mark].pop()
        if tag.value and not self._knows(tag.name, tag.value):
            return
        for index in (start, end):
            self._changes.setdefault(index, []).append(((start, mark), tag))
            self._parts[index] = self._parts[index][len(mark) :] if mark[0] == "*" else ""

    def spans(self) -> list[Span]:
        spans: list[Span] = []
        in_force: dict[tuple[int, str], Tag] = {}
        tags: tuple[Tag, ...] = ()
        for index, part in enumerate(self._parts):
            for pair, tag in self._changes.get(index, ()):
                if in_force.pop(pair, None) is None:
                    in_force[pair] = tag
                tags = tuple(islice(reversed(in_force.values()), _MOST_TAGS))[::-1]
            if index in self._icons:
                name, _, label = part[1:-1].partition("=")
                spans.append(Span(name, tags, is_icon=True, label=label))
            elif part and spans and spans[-1].tags == tags and not spans[-1].is_icon:
                spans[-1] = Span(spans[-1].text + part, tags)
            elif part:
                spans.append(Span(part, tags))
        return spans
