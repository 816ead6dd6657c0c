"""A number as a spreadsheet shows it. XLSX stores 007, 25% and 1/2 as a value and a format code."""

import re
from datetime import datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from generator.tables.date_formats import is_date, shown_as_date
from generator.tables.format_codes import literal, sections_of

_SLOTS = ("0", "#", "?")
"""The tokens that each hold a digit."""
_FRACTION = re.compile(r'(?P<whole>[#0?]+["\\ ]+)?[#0?]+/(?P<below>[#0?]{1,6}|[1-9]\d{0,5})')
_SCIENTIFIC = re.compile(r"[#0]*\.?(?P<decimals>[#0]*)e[+-][#0]+", re.IGNORECASE)
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


def general(value: float) -> str:
    """Fifteen digits are all that a spreadsheet keeps, so 0.1 + 0.2 is 0.3."""
    text = f"{value:.15g}" if abs(value) >= 1e10 else f"{value:.10g}"
    return f"{Decimal(text):f}" if 1e-10 < abs(value) < 1 else text.upper()


def shown(value: float, code: str, epoch: datetime) -> str:
    if code in ("General", "@", ""):
        return general(value)
    if is_date(code):
        return shown_as_date(value, code, epoch)
    sections = sections_of(code)
    if value < 0 and len(sections) > 1:
        return _number(-value, sections[1]).strip()
    if value == 0 and len(sections) > 2:
        return _number(0, sections[2]).strip()
    text = _number(abs(value), sections[0]).strip()
    rounds_to_zero = not re.search("[1-9]", text)
    return f"-{text}" if value < 0 and not rounds_to_zero else text


def _number(value: float, tokens: list[str]) -> str:
    slots = [index for index, token in enumerate(tokens) if token in _SLOTS]
    if not slots:
        return "".join(general(value) if token.lower() in ("general", "@") else literal(token) for token in tokens)
    start, end = slots[0], slots[-1] + 1
    if start > 0 and tokens[start - 1] == ".":
        start -= 1
    while end < len(tokens) and (tokens[end] in (",", "/") or tokens[end].isdigit()):
        end += 1
    pattern = "".join(tokens[start:end])
    percent_signs = min(tokens.count("%"), 2)
    exact = _EXACT.multiply(Decimal(f"{value:.15g}"), 100**percent_signs)
    if fraction := _FRACTION.fullmatch(pattern):
        digits = _fraction(Fraction(exact), fraction["below"], mixed=bool(fraction["whole"]))
    elif scientific := _SCIENTIFIC.fullmatch(pattern):
        digits = f"{float(exact):.{len(scientific['decimals'])}E}"
    else:
        # Each comma at the end divides by a thousand.
        commas = len(pattern) - len(pattern.rstrip(","))
        digits = _digits(exact.scaleb(-3 * commas), tokens[start:end])
    return "".join([*map(literal, tokens[:start]), digits, *map(literal, tokens[end:])])


def _digits(value: Decimal, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    before = tokens[:point]
    after = [token for token in tokens[point:] if token in _SLOTS]
    rounded = value.quantize(Decimal(1).scaleb(-len(after)), context=_EXACT)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    has_thousands = "," in "".join(before).rstrip(",")
    whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole) if has_thousands else _in_slots(whole, before)
    return f"{whole}.{decimals}" if decimals else whole


def _in_slots(digits: str, tokens: list[str]) -> str:
    """Digits fill the slots from the right, around literals such as the dash of 000-000."""
    placed = ""
    for token in reversed(tokens):
        if token in _SLOTS:
            placed = digits[-1:] + placed
            digits = digits[:-1]
        elif token != ",":
            placed = literal(token) + placed
    return digits + placed


def _fraction(value: Fraction, below: str, *, mixed: bool) -> str:
    """`below` is the denominator, or slots for its digits."""
    is_fixed = below[0] not in _SLOTS
    denominator = int(below) if is_fixed else value.limit_denominator(10 ** len(below) - 1).denominator
    whole, numerator = 0, round(value * denominator)
    if mixed:
        whole, numerator = divmod(numerator, denominator)
    if not numerator:
        return str(whole)
    return f"{whole} {numerator}/{denominator}" if whole else f"{numerator}/{denominator}"
