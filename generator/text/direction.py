"""Right-to-left text: Unicode's bidirectional algorithm, through python-bidi.

The library gives its levels only in its debugging output, so pyproject.toml bounds its version.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from generator.text.scripts import RIGHT_TO_LEFT, encodable

T = TypeVar("T")
_FLAG_LETTER = re.compile("[\U0001f1e6-\U0001f1ff]")


def runs_right_to_left(text: str, in_rtl_language: bool) -> bool:
    """A paragraph goes the way of its first letter. In a right-to-left language, any one such letter is enough."""
    if not RIGHT_TO_LEFT.search(text):
        return False
    kinds = (kind for kind in map(unicodedata.bidirectional, _flags_as_pictures(text)) if kind in ("L", "R", "AL"))
    return in_rtl_language or next(kinds, "L") != "L"


def _flags_as_pictures(text: str) -> str:
    """A flag is typed as two Latin letters, which would turn what follows it."""
    return _FLAG_LETTER.sub("\ufffc", text)


def levels_of(text: str, is_rtl: bool) -> list[int]:
    """One for each character of a paragraph. The odd ones run from right to left."""
    if not (is_rtl or RIGHT_TO_LEFT.search(text)):
        return [0] * len(text)
    from bidi import get_display

    text = encodable(_flags_as_pictures(text))
    report = str(get_display(text, base_dir="R" if is_rtl else "L", debug=True))
    of_bytes = re.findall(r"\d+", report.rpartition("levels: [")[2].partition("]")[0])
    levels, start = [], 0
    for char in text:
        levels.append(int(of_bytes[start]))
        start += len(char.encode())
    return levels


def in_visual_order(parts: list[T], level_of: Callable[[T], int]) -> list[T]:
    """The parts of one line, from left to right."""
    for level in range(max(map(level_of, parts), default=0), 0, -1):
        ordered: list[T] = []
        turned: list[T] = []
        for part in parts:
            if level_of(part) >= level:
                turned.append(part)
            else:
                ordered += [*reversed(turned), part]
                turned = []
        parts = [*ordered, *reversed(turned)]
    return parts
