"""The little markup that cells may use: bold, italic, line breaks and icons. All else stays text."""

import re
from collections.abc import Callable
from typing import NamedTuple

from generator.text.scripts import is_ideographic

BOLD, ITALIC = 1, 2
MARKS = re.compile(r"[*<\\]|:\w[\w-]*:")
_STAR_MARKS = {1: ("*",), 2: ("**",), 3: ("*", "**")}
_TOKENS = re.compile(r"(\\[*<:]|\\\\(?=[*<:\\]|$)|\*+|</?[bi]>|<br\s*/?>|:[^\W\d][\w-]*:)", re.IGNORECASE)


class Span(NamedTuple):
    text: str
    style: int = 0
    is_icon: bool = False


def escape(text: str) -> str:
    """Text that markup will leave alone."""
    return re.sub(r"([*<:]|\\(?=[*<:\\]|$))", r"\\\1", text)


def _is_letter(char: str) -> bool:
    return char.isalnum() and not is_ideographic(char)


def parse_markup(source: str, is_icon: Callable[[str], bool]) -> list[Span]:
    """A mark without its partner prints as typed, and so do stars inside a word or a sum."""
    return _Markup(source, is_icon).spans()


class _Markup:
    def __init__(self, source: str, is_icon: Callable[[str], bool]) -> None:
        self._parts = _TOKENS.split(source)
        """Text and tokens by turns. A token that is understood loses what it needn't print."""
        self._is_icon = is_icon
        self._icons: set[int] = set()
        self._open: dict[str, list[int]] = {"*": [], "**": [], "b": [], "i": []}
        self._changes: dict[int, list[tuple[int, int]]] = {}
        """At a part: a style, and 1 if it starts or -1 if it ends."""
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
            if not inside_word and self._is_icon(token[1:-1]):
                self._icons.add(index)
        elif token[0] == "*":
            self._read_stars(index, before, after)
        elif token[1:3].lower() == "br":
            self._parts[index] = "\n"
        elif token[1] != "/":
            self._open[token[1].lower()].append(index)
        elif self._open[token[2].lower()]:
            self._close(token[2].lower(), index)

    def _read_stars(self, index: int, before: str, after: str) -> None:
        count = len(self._parts[index])
        # Bold may start or end inside a word; 2**3 and a*b*c are sums.
        may_split_word = count > 1 and not (before.isdigit() and after.isdigit())
        may_close = not before.isspace() and (may_split_word or not _is_letter(after))
        may_open = not after.isspace() and (may_split_word or not (_is_letter(before) or before == ")"))
        for mark in _STAR_MARKS.get(count, ()):
            if may_close and self._open[mark]:
                self._close(mark, index)
            elif may_open:
                self._open[mark].append(index)

    def _close(self, mark: str, end: int) -> None:
        start = self._open[mark].pop()
        style = BOLD if mark in ("**", "b") else ITALIC
        for index, change in ((start, 1), (end, -1)):
            self._changes.setdefault(index, []).append((style, change))
            self._parts[index] = self._parts[index][len(mark) :] if mark[0] == "*" else ""

    def spans(self) -> list[Span]:
        spans, depth = [], {BOLD: 0, ITALIC: 0}
        for index, part in enumerate(self._parts):
            for style, change in self._changes.get(index, ()):
                depth[style] += change
            if part:
                style = (BOLD if depth[BOLD] else 0) | (ITALIC if depth[ITALIC] else 0)
                spans.append(Span(part[1:-1], style, is_icon=True) if index in self._icons else Span(part, style))
        return spans
