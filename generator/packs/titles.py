"""The title of a deck that has no pack to give it one."""

import re
from unicodedata import normalize

from generator.text.fonts import builtin_font
from generator.text.scripts import needs_shaping


def title_from(name: str) -> str:
    """The name of its file or folder, unless the built-in fonts can't set it: that must not stop a build."""
    words = re.split(r"[\s_-]+", normalize("NFC", name))
    title = " ".join(words).strip()[:60]
    if not title or not title.isprintable() or not all(map(_can_set, title)):
        return "Cards"
    return title[0].upper() + title[1:]


def _can_set(char: str) -> bool:
    return char.isascii() or (char in builtin_font("sans").advances and not needs_shaping(char))
