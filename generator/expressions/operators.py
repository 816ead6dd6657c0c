"""Arithmetic and comparisons, by the names that Jinja2's parser gives them."""

import math
import operator
from collections.abc import Callable

from generator.core import limits
from generator.core.words import to_number
from generator.expressions.values import SEQUENCES, number, sequence, text, too_much

Operator = Callable[[object, object], object]


def _arithmetic(operation: Callable[[float, float], float]) -> Operator:
    def calculate(left: object, right: object) -> object:
        if operation is operator.add and isinstance(left, SEQUENCES) and isinstance(right, SEQUENCES):
            if len(left) + len(right) > limits.LIST_LENGTH:
                raise too_much("too long a list")
            return [*left, *right]
        result = operation(number(left), number(right))
        if not abs(result) <= limits.NUMBER:
            raise too_much("too large a number")
        return result

    return calculate


def _number_if_one(value: object) -> object:
    found = to_number(value) if isinstance(value, str) else None
    return value if found is None else found


def equal(left: object, right: object) -> bool:
    if isinstance(left, str) != isinstance(right, str):
        left, right = _number_if_one(left), _number_if_one(right)
    if isinstance(left, SEQUENCES) and isinstance(right, SEQUENCES):
        return text(left) == text(right)
    return left is right or (not isinstance(left, dict) and bool(left == right))


def _contains(needle: object, haystack: object) -> bool:
    if isinstance(haystack, str):
        return text(needle) in haystack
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
