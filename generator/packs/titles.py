"""The title of a deck that has no pack to give it one."""

import re
from unicodedata import normalize

from generator.text.names import printable
from generator.text.typefaces import Typeface


def title_from(name: str) -> str:
    """The name of its file or folder, unless the built-in fonts can't set it: that must not stop a build."""
    words = re.split(r"[\s_-]+", normalize("NFC", name))
    title = " ".join(words).strip()[:60]
    if not title or printable(title, Typeface([]), 60, keeps_emoji=True) != title:
        return "Cards"
    return title[0].upper() + title[1:]
