"""Everything an expression can do to a value. Each operation is bounded, since packs are not trusted."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any

from generator.core import limits
from generator.core.lengths import BadValue
from generator.core.problems import did_you_mean, quote
from generator.core.words import count_of, key_of, listing, show, to_number

SEQUENCES = (list, tuple, range)


class Unknown(BadValue):
    """A name that stands for nothing. The fault is the layout's, not the row's."""


def too_much(what: str) -> BadValue:
    return BadValue(f"This expression makes {what}.", "Simplify it; docs/limits.md has the limits.", code="limit")


def text(value: Any) -> str:
    if type(value) is str:
        return value
    if isinstance(value, SEQUENCES):
        return join(value, ", ")
    if isinstance(value, dict):
        hint = f"Name one of its fields: {', '.join(map(str, list(value)[:12]))}."
        raise BadValue("This value has fields, and can't be printed whole.", hint)
    return show(value)


def bounded(value: str) -> str:
    if len(value) > 2 * limits.TEXT_LENGTH:
        raise too_much("too long a text")
    return value


def number(value: Any) -> Any:
    """Cells are text until arithmetic needs them."""
    if isinstance(value, int | float):
        return value
    found = to_number(value) if isinstance(value, str) else None
    if found is None:
        raise BadValue(f"{quote(value)} is not a number.", "Write digits here, or join text with ~.", code="wrong-type")
    return found


def sequence(value: Any) -> Any:
    if isinstance(value, SEQUENCES):
        return value
    if isinstance(value, dict):
        return [{"key": key, "value": item} for key, item in value.items()]
    if value is None or value == "":
        return ()
    raise BadValue(f"{quote(value)} is not a list.", "Use the split filter on text.", code="wrong-type")


def field(value: Any, key: Any) -> Any:
    """`value.key` and `value[key]`: entries of data, never attributes of objects."""
    if isinstance(value, dict):
        if key in value:
            return value[key]
        wanted = key_of(show(key))
        for name, item in value.items():
            if key_of(name) == wanted:
                return item
        raise Unknown(f"There is no field {quote(key)}.", did_you_mean(str(key), map(str, value)), "unknown-column")
    if isinstance(value, (str, *SEQUENCES)) and isinstance(key, int | slice):
        try:
            return value[key]
        except IndexError:
            raise Unknown(f"There is no item {key}.", f"There are {len(value)}, counted from 0.") from None
    raise Unknown(f"{quote(value)} has no field {quote(key)}.", "Only rows and mappings have fields.")


def _arithmetic(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def calculate(left: Any, right: Any) -> Any:
        if operation is operator.add and isinstance(left, SEQUENCES) and isinstance(right, SEQUENCES):
            if len(left) + len(right) > limits.LIST_LENGTH:
                raise too_much("too long a list")
            return [*left, *right]
        result = operation(number(left), number(right))
        if not abs(result) <= limits.NUMBER:
            raise too_much("too large a number")
        return result

    return calculate


def equal(left: Any, right: Any) -> bool:
    if isinstance(left, str) != isinstance(right, str):
        left, right = (to_number(v) if isinstance(v, str) and to_number(v) is not None else v for v in (left, right))
    if isinstance(left, SEQUENCES) and isinstance(right, SEQUENCES):
        return text(left) == text(right)
    return left is right or (not isinstance(left, dict) and bool(left == right))


def _contains(needle: Any, haystack: Any) -> bool:
    if isinstance(haystack, str):
        return text(needle) in haystack
    return any(equal(needle, item) for item in (haystack if isinstance(haystack, dict) else sequence(haystack)))


def _ordered(operation: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda left, right: operation(number(left), number(right))


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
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


def join(items: Any, separator: Any = "") -> str:
    parts, length, between = [], 0, text(separator)
    for item in sequence(items):
        parts.append(text(item))
        length += len(parts[-1]) + len(between)
        if length > 2 * limits.TEXT_LENGTH:
            raise too_much("too long a text")
    return between.join(parts)


def _range(*bounds: Any) -> range:
    numbers = range(*(int(number(bound)) for bound in bounds))
    if len(numbers) > limits.LIST_LENGTH:
        raise too_much("too long a list")
    return numbers


def _replace(value: Any, old: Any, new: Any) -> str:
    return join(text(value).split(text(old)), new)


def _batch(items: Any, size: Any) -> list[Any]:
    items, step = sequence(items), int(number(size))
    return [items[i : i + step] for i in range(0, len(items), step)]


def _where(items: Any, key: Any, *wanted: Any) -> list[Any]:
    return [i for i in sequence(items) if (equal(field(i, key), wanted[0]) if wanted else field(i, key))]


def _sort(items: Any, key: Any = None) -> list[Any]:
    """Numbers come first, in their own order, even if they are cells of text."""

    def rank(item: Any) -> tuple[bool, Any]:
        value = item if key is None else field(item, key)
        amount = to_number(value) if isinstance(value, str) else value
        return amount is None, value if amount is None else amount

    return sorted(sequence(items), key=rank)


def _fixed(value: Any, digits: Any = 0) -> str:
    return f"{number(value):.{min(int(number(digits)), 10)}f}"


def _extreme(pick: Callable[[Any], Any]) -> Callable[..., Any]:
    return lambda *values: pick(map(number, sequence(values[0]) if len(values) == 1 else values))


def escape(value: Any) -> str:
    """Text that markup will leave alone."""
    return bounded(re.sub(r"([*<:]|\\(?=[*<:\\]|$))", r"\\\1", text(value)))


FILTERS: dict[str, Callable[..., Any]] = {
    "upper": lambda value: bounded(text(value).upper()),
    "lower": lambda value: text(value).lower(),
    "title": lambda value: text(value).title(),
    "capitalize": lambda value: text(value)[:1].upper() + text(value)[1:],
    "trim": lambda value: text(value).strip(),
    "replace": _replace,
    "split": lambda value, by=",": [part.strip() for part in text(value).split(text(by)) if part.strip()],
    "plain": escape,
    "string": text,
    "times": lambda value, count: join([value] * len(_range(count))),
    "plural": lambda count, noun, plural=None: count_of(number(count), text(noun), plural and text(plural)),
    "int": lambda value: int(number(value)),
    "float": lambda value: float(number(value)),
    "abs": lambda value: abs(number(value)),
    "round": lambda value, digits=0: round(number(value), max(0, min(int(number(digits)), 10))),
    "fixed": _fixed,
    "percent": lambda value, digits=0: _fixed(number(value) * 100, digits) + "%",
    "length": lambda value: len(value),
    "first": lambda items: field(items, 0),
    "last": lambda items: field(items, -1),
    "reverse": lambda items: sequence(items)[::-1],
    "sort": _sort,
    "unique": lambda items: list({text(item): item for item in sequence(items)}.values()),
    "batch": _batch,
    "map": lambda items, key: [field(item, key) for item in sequence(items)],
    "where": _where,
    "sum": lambda items: sum(map(number, sequence(items))),
    "min": _extreme(min),
    "max": _extreme(max),
    "join": join,
    "listing": lambda items, last="and": bounded(listing(join(items, "\0").split("\0"), text(last))),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "range": _range,
    "min": FILTERS["min"],
    "max": FILTERS["max"],
    "ceil": lambda value: math.ceil(number(value)),
    "floor": lambda value: math.floor(number(value)),
    "sqrt": lambda value: math.sqrt(number(value)),
    "sin": lambda degrees: math.sin(math.radians(number(degrees))),
    "cos": lambda degrees: math.cos(math.radians(number(degrees))),
}
