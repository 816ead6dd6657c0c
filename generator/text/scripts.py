"""What kinds of character there are: unseen ones, and those of scripts that are set in a way of their own."""

from functools import lru_cache

from generator.core.patterns import pattern

INVISIBLE = pattern("[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
JOINERS = pattern("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
"""They steer the shaping of their neighbours, and need no glyph."""
RIGHT_TO_LEFT = pattern(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
COMPLEX = pattern(
    "[\u0300-\u036f\u0590-\u109f\u1100-\u11ff\u1700-\u1cff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00011fff\U0001e800-\U0001efff]"
)
"""Scripts that join or reorder their letters, and loose marks: they are wrong unless shaped."""
TALL = pattern("[\u0600-\u109f\u1780-\u17ff\ufb50-\ufdff\ufe70-\ufefc]")
"""Scripts that stack marks above and below the line."""
CONNECTED = pattern("[\u0600-\u08ff\u0900-\u0a7f\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]")
"""Letter spacing would break their strokes."""


def is_ideographic(char: str) -> bool:
    # A regular expression of ranges this wide would take longer to compile than a small deck does to set.
    if char < "\u2e80" or "\u3130" <= char < "\u3190":
        return False
    return (
        char <= "\u9fff"
        or "\uf900" <= char <= "\ufaff"
        or "\uff00" <= char <= "\uffef"
        or "\U00020000" <= char < "\U00040000"
    )


def is_unspaced(char: str) -> bool:
    """Of a script with no spaces between its words."""
    return (
        is_ideographic(char)
        or "\u0e00" <= char <= "\u0eff"
        or "\u1000" <= char <= "\u109f"
        or "\u1780" <= char <= "\u17ff"
    )


@lru_cache(maxsize=4096)
def script_of(char: str) -> str:
    """As an ISO 15924 code. Digits, marks and punctuation have none, and go with their neighbours."""
    if char < "\u0250" or "\u2000" <= char < "\u2070":
        return "Latn" if char.isalpha() else ""
    from fontTools.unicodedata import script

    code = str(script(char))
    return "" if code in ("Zyyy", "Zinh", "Zzzz") else code


def encodable(text: str) -> str:
    """For libraries that take only UTF-8, which a file's name need not be. Its length stays."""
    return text.encode(errors="replace").decode()
