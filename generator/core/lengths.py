"""Lengths, in millimetres throughout, and the named sizes of paper and pieces."""

import re

from generator.core import limits
from generator.core.problems import BadValue, did_you_mean, quote

PT = 25.4 / 72
TOLERANCE = 1e-3
"""Nine poker cards fit Letter exactly, so lengths are never compared without it."""

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "a5": (148.0, 210.0),
}
PAGES = {**PAPERS, "a6": (105.0, 148.0), "half-letter": (139.7, 215.9)}
SIZES = {
    "poker": (63.5, 88.9),
    "tcg": (63.0, 88.0),
    "bridge": (57.15, 88.9),
    "mini-us": (41.0, 63.0),
    "mini-euro": (44.0, 68.0),
    "tarot": (70.0, 120.0),
    "square": (70.0, 70.0),
}
UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": PT}
AMOUNT = r"(\d{1,9}(?:[.,]\d*)?|[.,]\d+)"
_LENGTH = re.compile(rf"\s*([+-]?){AMOUNT}\s*(mm|cm|in|pt)?\s*", re.IGNORECASE | re.ASCII)


def parse_length(value: object, unit: str = "mm") -> float:
    """Millimetres. A bare number is in `unit`."""
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        length = value * UNITS[unit]
    elif match := _LENGTH.fullmatch(str(value)):
        sign, amount, written = match.groups()
        length = float(sign + amount.replace(",", ".")) * UNITS[(written or unit).lower()]
    else:
        raise BadValue(f"{quote(value)} is not a length.", "Write a number with mm, cm, in or pt, such as 5mm.")
    if not abs(length) <= limits.LENGTH_MM:
        raise BadValue(f"{quote(value)} is too long.", f"Lengths go up to {limits.LENGTH_MM} mm.", code="limit")
    return length


def parse_size(value: object) -> tuple[float, float]:
    """'poker', 'poker landscape', '40mm x 60mm', '2.5 x 3.5in', or one length for both sides."""
    text = str(value).strip().lower()
    name = text.removesuffix("landscape").strip()
    if known := SIZES.get(name) or PAGES.get(name):
        width, height = known
        return (width, height) if name == text else (height, width)
    if not re.match(r"[\d.+-]", text):
        hint = f"{did_you_mean(text, [*SIZES, *PAGES])} Or measure it: 40mm x 60mm."
        raise BadValue(f"{quote(value)} is not a size.", hint)
    first, *rest = re.split(r"[x×]", text, maxsplit=1)
    second = rest[0] if rest else first
    unit = second.strip()[-2:] if second.strip()[-2:] in UNITS else "mm"
    width, height = parse_length(first, unit), parse_length(second)
    if min(width, height) < 5:
        raise BadValue(f"{quote(value)} is too small to cut out.", "Each side must be 5 mm or more; name the unit.")
    return width, height
