"""Arithmetic and comparisons, by the names that Jinja2's parser gives them."""

import math
import operator
from collections.abc import Callable

from generator.core import limits
from generator.core.problems import quote
from generator.core.translated import original
from generator.core.words import to_flag
from generator.expressions.values import SEQUENCES, number, number_in, sequence, text, too_much
from generator.expressions.watching import doubt

_WHOLES = (*SEQUENCES, dict)
Operator = Callable[[object, object], object]


def _arithmetic(operation: Callable[[float, float], float]) -> Operator:
    def calculate(left: object, right: object) -> object:
        if type(left) is float and type(right) is float:
            result = operation(left, right)
        elif operation is operator.add and isinstance(left, SEQUENCES) and isinstance(right, SEQUENCES):
            if len(left) + len(right) > limits.LIST_LENGTH:
                raise too_much("too long a list")
            return [*left, *right]
        else:
            result = operation(number(left), number(right))
        if not abs(result) <= limits.NUMBER:
            raise too_much("too large a number")
        return result

    return calculate


def _like(other: object, value: object) -> object:
    """A cell of text is compared with true or false as a flag, and with anything else as a number."""
    if not isinstance(value, str):
        return value
    found = to_flag(original(value)) if isinstance(other, bool) else number_in(value)
    return value if found is None else found


def equal(left: object, right: object) -> bool:
    if type(left) is type(right) is str:
        return left == right
    if isinstance(left, str) != isinstance(right, str):
        left, right = _like(right, left), _like(left, right)
    if (
        isinstance(left, _WHOLES) != isinstance(right, _WHOLES)
        and "" not in (left, right)
        and None not in (left, right)
    ):
        _doubt_comparison(*((left, right) if isinstance(left, _WHOLES) else (right, left)))
    if isinstance(left, SEQUENCES) and isinstance(right, SEQUENCES):
        return text(original(left)) == text(original(right))
    return left is right or (not isinstance(left, dict) and bool(left == right))


def _doubt_comparison(whole: object, plain: object) -> None:
    if isinstance(whole, dict):
        what, hint = "row", "Compare one of its fields, such as name. For a list of rows, write LIST | map('name')."
    else:
        what, hint = "list", "Write LIST | length, LIST[0].name, or LIST | any('name', VALUE)."
    doubt("mixed-comparison", f"A whole {what} is compared with {quote(plain)}, which it can never equal.", hint, "")


def _contains(needle: object, haystack: object) -> bool:
    if isinstance(haystack, str):
        return text(original(needle)) in haystack
    return any(equal(needle, item) for item in (haystack if isinstance(haystack, dict) else sequence(haystack)))


def _ordered(operation: Callable[[float, float], bool]) -> Operator:
    return lambda left, right: operation(number(left), number(right))


OPERATORS: dict[str, Operator] = {
    "+": _arithmetic(operator.add),
    "-": _arithmetic(operator.sub),
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(operator.truediv),
    "//": _arithmetic(operator.floordiv),
    "%": _arithmetic(operator.mod),
    "**": _arithmetic(math.pow),
    "eq": equal,
    "ne": lambda left, right: not equal(left, right),
    "lt": _ordered(operator.lt),
    "lteq": _ordered(operator.le),
    "gt": _ordered(operator.gt),
    "gteq": _ordered(operator.ge),
    "in": _contains,
    "notin": lambda needle, haystack: not _contains(needle, haystack),
}
