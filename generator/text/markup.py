"""The little markup that cells may use: bold, italic, line breaks and icons. All else stays text."""

import re
from collections.abc import Callable
from typing import NamedTuple

from generator.text.scripts import is_ideographic

BOLD, ITALIC = 1, 2
MARKS = re.compile(r"[*<\\]|:\w[\w-]*:")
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
    parts = _TOKENS.split(source)
    toggles: dict[int, list[tuple[int, int]]] = {}
    icons: set[int] = set()
    open_marks: dict[str, list[int]] = {"*": [], "**": [], "b": [], "i": []}

    def close(mark: str, index: int) -> None:
        start, style = open_marks[mark].pop(), BOLD if mark in ("**", "b") else ITALIC
        toggles.setdefault(start, []).append((style, 1))
        toggles.setdefault(index, []).append((style, -1))
        for i in (start, index):
            parts[i] = parts[i][len(mark) :] if mark[0] == "*" else ""

    position = len(parts[0])
    for index in range(1, len(parts), 2):
        token = parts[index]
        before, after = source[position - 1 : position] or " ", source[position + len(token) :][:1] or " "
        position += len(token) + len(parts[index + 1])
        if token[0] == "\\":
            parts[index] = token[1]
        elif token[0] == ":":
            inside_word = before.isalpha() and not is_ideographic(before) and after.isalnum()
            if not inside_word and is_icon(token[1:-1]):
                icons.add(index)
        elif token[0] == "*":
            marks = {1: ["*"], 2: ["**"], 3: ["*", "**"]}.get(len(token), [])
            # Bold may start or end inside a word; 2**3 and a*b*c are sums.
            inside = len(token) > 1 and not (before.isdigit() and after.isdigit())
            for mark in marks:
                if open_marks[mark] and not before.isspace() and (inside or not _is_letter(after)):
                    close(mark, index)
                elif not after.isspace() and (inside or not (_is_letter(before) or before == ")")):
                    open_marks[mark].append(index)
        elif token[1:3].lower() == "br":
            parts[index] = "\n"
        elif token[1] != "/":
            open_marks[token[1].lower()].append(index)
        elif open_marks[token[2].lower()]:
            close(token[2].lower(), index)
    spans, depth = [], {BOLD: 0, ITALIC: 0}
    for index, part in enumerate(parts):
        for style, change in toggles.get(index, ()):
            depth[style] += change
        if part:
            style = sum(bit for bit, count in depth.items() if count)
            spans.append(Span(part[1:-1] if index in icons else part, style, index in icons))
    return spans
