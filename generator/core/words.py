"""Small jobs on text that users typed: names, numbers, yes and no."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from generator.core.patterns import pattern

_NUMBER = pattern(r"[+-]?(\d{1,18}([.,]\d{0,18})?|[.,]\d{1,18})", re.ASCII)
_THOUSANDS = pattern(r"[+\u2212-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_YES = ("yes", "y", "true", "on", "1", "x")
_NO = ("no", "n", "false", "off", "0")
_FLAGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)


def key_of(name: object) -> str:
    """The form in which names are compared: 'Title  Length' and 'title-length' are both 'title_length'."""
    return _key_of(str(name))


@lru_cache(maxsize=4096)
def _key_of(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name).strip().lower())


def to_number(text: str) -> int | float | None:
    """A plain number, with a decimal point or comma; None for anything else."""
    text = text.strip().replace("\u2212", "-")
    if not _NUMBER.fullmatch(text):
        return None
    return int(text) if text.lstrip("+-").isdigit() else float(text.replace(",", "."))


def could_be_thousands(text: str) -> bool:
    """'1,500' and '1.500' are each fifteen hundred in some countries, and one and a half in others."""
    return len(text) > 4 and bool(_THOUSANDS.fullmatch(text.strip()))


def is_address(text: str) -> bool:
    """Of something on the web."""
    return text.lstrip().lower().startswith(("https://", "http://", "docs.google.com/"))


def is_sheet_address(text: str) -> bool:
    """Of a Google Sheet, which is all that `pull` fetches."""
    return re.match(r"\s*(https?://)?docs\.google\.com/(a/[^/]+/)?spreadsheets/", text, re.IGNORECASE) is not None


def to_flag(value: object) -> bool | None:
    return value if isinstance(value, bool) else _FLAGS.get(str(value).strip().lower())


def show(value: object) -> str:
    """A value as it is printed."""
    if type(value) is str:
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if type(value) is float:
        return f"{value:.6f}".rstrip("0").rstrip(".") if abs(value) >= 5e-7 else "0"
    return str(value)


_VOWEL_SIGNS = "\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0981-\u0df3\u0e31-\u0e3a\u0e47-\u0e4e"
"""Hebrew, Arabic, South Asian and Thai words hold these, though they don't count as letters."""


def with_article(noun: str) -> str:
    sounds_like_vowel = noun[:1] in tuple("aeiou") and not noun.startswith(("use", "uni"))
    return f"{'an' if sounds_like_vowel else 'a'} {noun}"


def slug(text: str, limit: int = 40) -> str:
    """A part of a file name that is safe on every platform."""
    name = re.sub(f"[^\\w{_VOWEL_SIGNS}]+", "-", unicodedata.normalize("NFC", text))[:limit].strip("-") or "x"
    return f"{name}_" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name, re.IGNORECASE) else name


def file_tag(text: str) -> str:
    """Different texts give different names, even where they differ only in characters that a name can't have."""
    name = slug(text)
    return name if name == text else f"{name}-{short_digest(text, 6)}"


def short_digest(value: object, length: int) -> str:
    """Of texts, numbers and sequences of them. It is the same on every computer."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:length]


def title_of(name: str) -> str:
    """'event_cards' is 'Event cards'."""
    return re.sub("[-_]", " ", name).capitalize()


def count_of(count: float, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listing(names: Iterable[object], last: str = "and") -> str:
    """'a, b and c'."""
    words = [show(name) for name in names]
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def first_few(names: Iterable[str], most: int) -> list[str]:
    """For a `listing`: those beyond `most` become '3 more'."""
    words = list(names)
    return words if len(words) <= most else [*words[:most], f"{len(words) - most:,} more"]


def ranges(numbers: Iterable[int]) -> str:
    """'1-3, 7', as a print dialog takes it."""
    spans: list[list[int]] = []
    for number in sorted(set(numbers)):
        if spans and number == spans[-1][1] + 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in spans)
