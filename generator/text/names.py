"""Seeds, and the names of games and files, in a form that is sure to print on any computer."""

import unicodedata

from generator.text.breaks import clusters_of
from generator.text.emoji import emoji_in, is_meant_in_color
from generator.text.scripts import JOINERS
from generator.text.typefaces import Typeface


def _is_emoji(cluster: str, typeface: Typeface) -> bool:
    return bool(emoji_in(cluster)) and (is_meant_in_color(cluster) or not typeface.usual_font_for(cluster))


def _is_letter(cluster: str, typeface: Typeface) -> bool:
    shows = JOINERS.sub("", cluster).isprintable() and not JOINERS.match(cluster)
    return shows and not _is_emoji(cluster, typeface) and bool(typeface.shipped_font_for(cluster))


def printable(text: str, typeface: Typeface, limit: int, *, keeps_emoji: bool = False) -> str:
    """What can't be set is spelled as an escape, and what passes the limit is cut."""
    text = unicodedata.normalize("NFC", text)[: limit + 1]
    if not (text.isascii() and text.isprintable()):
        spelled = []
        for cluster in clusters_of(text):
            is_kept = _is_letter(cluster, typeface) or (keeps_emoji and _is_emoji(cluster, typeface))
            spelled.append(cluster if is_kept else ascii(cluster)[1:-1])
        text = "".join(spelled)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def without_emoji(text: str, typeface: Typeface) -> str:
    """For a footer, which has only letters."""
    if text.isascii():
        return text
    return " ".join("".join(cluster for cluster in clusters_of(text) if not _is_emoji(cluster, typeface)).split())
