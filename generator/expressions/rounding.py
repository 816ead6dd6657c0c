"""Rounding as a spreadsheet does: by the digits that show, and halves away from zero."""

from decimal import ROUND_HALF_UP, Context, Decimal

from generator.core.problems import BadValue
from generator.expressions.values import number

_MOST_DIGITS = 10
_CONTEXT = Context(prec=40, rounding=ROUND_HALF_UP)


def _rounded(value: object, digits: object) -> Decimal:
    places = number(digits)
    if places != int(places):
        raise BadValue(f"{places} is no number of digits.", "Write a whole number.", "bad-expression")
    places = max(-_MOST_DIGITS, min(int(places), _MOST_DIGITS))
    shown = Decimal(f"{number(value):.15g}")
    # Adding zero drops the sign of -0.
    return _CONTEXT.add(_CONTEXT.quantize(shown, Decimal(1).scaleb(-places)), 0)


def round_half_up(value: object, digits: object = 0) -> float:
    result = _rounded(value, digits)
    return int(result) if result == result.to_integral_value() else float(result)


def fixed(value: object, digits: object = 0) -> str:
    return f"{_rounded(value, digits):f}"


def percent(value: object, digits: object = 0) -> str:
    return fixed(number(value) * 100, digits) + "%"
