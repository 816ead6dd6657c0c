"""Which characters can be set simply, one after another, and where a line may break between them."""

import re
import unicodedata

from generator.text.fonts import Typeface

INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200c-\u200e\u2060\ufe00-\ufe0f\ufeff]")
_NEEDS_SHAPING = re.compile(
    "[\u0590-\u109f\u1100-\u11ff\u1700-\u1cff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc"
    "\u200f\u202a-\u202e\u2066-\u2069\U00010800-\U00011fff\U0001e800-\U0001efff]"
)
_IDEOGRAPHIC = re.compile("[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
_NEVER_FIRST = frozenset(
    "、。，．・：；？！ー々〜…‥ゝゞヽヾ）］｝〕〉》」』】〙〗’”ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％,.:;?!)]}%"
)
_NEVER_LAST = frozenset("（［｛〔〈《「『【〘〖‘“([{")


def needs_shaping(char: str) -> bool:
    """Right-to-left, joining or reordering scripts, and accents that have no ready-made letter."""
    return char > "\u02ff" and bool(_NEEDS_SHAPING.match(char) or unicodedata.combining(char))


def is_ideographic(char: str) -> bool:
    return char > "\u2e7f" and bool(_IDEOGRAPHIC.match(char))


def may_break(before: str, after: str) -> bool:
    """Whether a line may end between two characters that have no space between them."""
    if after in _NEVER_FIRST or before in _NEVER_LAST:
        return False
    return is_ideographic(before) or is_ideographic(after) or before == "—"


def printable(text: str, typeface: Typeface, limit: int) -> str:
    """A seed or file name that is sure to print: what can't be set is spelled as an escape, and the rest is cut."""
    text = "".join(
        c if c.isprintable() and not needs_shaping(c) and typeface.font_for(c) else ascii(c)[1:-1]
        for c in unicodedata.normalize("NFC", text)[: limit + 1]
    )
    return text if len(text) <= limit else text[: limit - 1] + "…"
