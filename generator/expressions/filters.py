"""The filters and functions. Each is bounded, since packs are not trusted."""

import math
from collections.abc import Callable, Iterable, Sized

from generator.core import limits
from generator.core.problems import BadValue, quote
from generator.core.words import count_of, listing, to_number
from generator.expressions.operators import equal
from generator.expressions.values import bounded, field, join, number, sequence, text, too_much
from generator.text.markup import escape

Function = Callable[..., object]


def _range(*bounds: object) -> range:
    numbers = range(*(int(number(bound)) for bound in bounds))
    if len(numbers) > limits.LIST_LENGTH:
        raise too_much("too long a list")
    return numbers


def _replace(value: object, old: object, new: object) -> str:
    return join(text(value).split(text(old)), new)


def _batch(items: object, size: object) -> list[object]:
    every, step = sequence(items), int(number(size))
    return [every[start : start + step] for start in range(0, len(every), step)]


def _where(items: object, key: object, *wanted: object) -> list[object]:
    if wanted:
        return [item for item in sequence(items) if equal(field(item, key), wanted[0])]
    return [item for item in sequence(items) if field(item, key)]


def _sort(items: object, key: object = None) -> list[object]:
    """Numbers come first, in their own order, even if they are cells of text."""

    def rank(item: object) -> tuple[bool, object]:
        value = item if key is None else field(item, key)
        amount = to_number(value) if isinstance(value, str) else value
        return amount is None, value if amount is None else amount

    return sorted(sequence(items), key=rank)


def _length(value: object) -> int:
    if not isinstance(value, Sized):
        raise BadValue(f"{quote(value)} has no length.", "Only a list or a text has one.", "bad-expression")
    return len(value)


def _fixed(value: object, digits: object = 0) -> str:
    return f"{number(value):.{min(int(number(digits)), 10)}f}"


def _extreme(pick: Callable[[Iterable[float]], float]) -> Function:
    return lambda *values: pick(map(number, sequence(values[0]) if len(values) == 1 else values))


FILTERS: dict[str, Function] = {
    "upper": lambda value: bounded(text(value).upper()),
    "lower": lambda value: text(value).lower(),
    "title": lambda value: text(value).title(),
    "capitalize": lambda value: text(value)[:1].upper() + text(value)[1:],
    "trim": lambda value: text(value).strip(),
    "replace": _replace,
    "split": lambda value, by=",": [part.strip() for part in text(value).split(text(by)) if part.strip()],
    "plain": lambda value: bounded(escape(text(value))),
    "string": text,
    "times": lambda value, count: join([value] * len(_range(count))),
    "plural": lambda count, noun, plural=None: count_of(number(count), text(noun), text(plural)),
    "int": lambda value: int(number(value)),
    "float": lambda value: float(number(value)),
    "abs": lambda value: abs(number(value)),
    "round": lambda value, digits=0: round(number(value), max(0, min(int(number(digits)), 10))),
    "fixed": _fixed,
    "percent": lambda value, digits=0: _fixed(number(value) * 100, digits) + "%",
    "length": _length,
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
FUNCTIONS: dict[str, Function] = {
    "range": _range,
    "min": FILTERS["min"],
    "max": FILTERS["max"],
    "ceil": lambda value: math.ceil(number(value)),
    "floor": lambda value: math.floor(number(value)),
    "sqrt": lambda value: math.sqrt(number(value)),
    "sin": lambda degrees: math.sin(math.radians(number(degrees))),
    "cos": lambda degrees: math.cos(math.radians(number(degrees))),
}
