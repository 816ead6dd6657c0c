"""The filters that choose from, count and arrange lists."""

import re
from collections.abc import Callable

from generator.core import limits
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.translated import original
from generator.expressions.operators import OPERATORS, Operator
from generator.expressions.values import SEQUENCES, field, number, number_in, sequence, text, too_much, truth


def _has(cell: object, wanted: object) -> object:
    """A cell of text is split as one of the type `list` would be."""
    items = [part.strip() for part in re.split(r"[,;\n]", cell)] if isinstance(cell, str) else cell
    return OPERATORS["in"](wanted, items)


COMPARISONS: dict[str, Operator] = {
    "==": OPERATORS["eq"],
    "!=": OPERATORS["ne"],
    "<": OPERATORS["lt"],
    "<=": OPERATORS["lteq"],
    ">": OPERATORS["gt"],
    ">=": OPERATORS["gteq"],
    "in": OPERATORS["in"],
    "not in": OPERATORS["notin"],
    "has": _has,
}
_NOT_GIVEN = object()


def _reach(item: object, key: object) -> object:
    """A field; or with dots, a field of a field."""
    if type(key) is str and "." in key and isinstance(item, dict) and key not in item:
        first, _, rest = key.partition(".")
        if first in item:
            return _reach(item[first], rest)
    return field(item, key)


def _test(key: object, second: object, third: object) -> Callable[[object], object]:
    """From (), ('field'), ('field', value) or ('field', '>', value). Plain values have no field: ('>', value)."""
    if key is _NOT_GIVEN:
        return truth
    if second is _NOT_GIVEN:
        return lambda item: truth(_reach(item, key))
    if third is _NOT_GIVEN:
        return lambda item: _holds(item, key, second)
    if not isinstance(second, str) or second not in COMPARISONS:
        raise BadValue(f"{quote(second)} is no comparison.", did_you_mean(text(second), COMPARISONS), "bad-expression")
    compare = COMPARISONS[second]
    return lambda item: compare(_reach(item, key), third)


def _holds(item: object, key: object, wanted: object) -> object:
    if not isinstance(item, dict) and isinstance(key, str) and key in COMPARISONS:
        return COMPARISONS[key](item, wanted)
    return COMPARISONS["=="](_reach(item, key), wanted)


def where(
    items: object, key: object = _NOT_GIVEN, second: object = _NOT_GIVEN, third: object = _NOT_GIVEN
) -> list[object]:
    return list(filter(_test(key, second, third), sequence(items)))


def count(items: object, key: object = _NOT_GIVEN, second: object = _NOT_GIVEN, third: object = _NOT_GIVEN) -> int:
    return len(sequence(items) if key is _NOT_GIVEN else where(items, key, second, third))


def any_of(items: object, key: object = _NOT_GIVEN, second: object = _NOT_GIVEN, third: object = _NOT_GIVEN) -> bool:
    return any(map(_test(key, second, third), sequence(items)))


def all_of(items: object, key: object = _NOT_GIVEN, second: object = _NOT_GIVEN, third: object = _NOT_GIVEN) -> bool:
    return all(map(_test(key, second, third), sequence(items)))


def pluck(items: object, key: object) -> list[object]:
    return [_reach(item, key) for item in sequence(items)]


def group(items: object, key: object = None) -> list[dict[str, object]]:
    """In the order in which the values first turn up."""
    found: dict[str, tuple[object, list[object]]] = {}
    for item in sequence(items):
        value = item if key is None else _reach(item, key)
        found.setdefault(text(original(value)), (value, []))[1].append(item)
    return [{"key": value, "items": members, "count": len(members)} for value, members in found.values()]


def flatten(items: object) -> list[object]:
    flat: list[object] = []
    for item in sequence(items):
        flat += item if isinstance(item, SEQUENCES) else [item]
        if len(flat) > limits.LIST_LENGTH:
            raise too_much("too long a list")
    return flat


def copies(items: object, key: object) -> list[object]:
    """Each row as often as its cell says. An empty cell means once."""
    every: list[object] = []
    for item in sequence(items):
        cell = field(item, key)
        times = 1 if cell == "" else int(number(cell))
        if len(every) + times > limits.LIST_LENGTH:
            raise too_much("too long a list")
        every += [item] * times
    return every


def sort(items: object, key: object = None) -> list[object]:
    """Numbers come first, in their own order, even if they are cells of text. Words go as they are printed."""

    def rank(item: object) -> tuple[bool, object]:
        value = item if key is None else _reach(item, key)
        amount = number_in(value) if isinstance(value, str) else value
        if amount is None:
            return True, text(value) if isinstance(value, str) else value
        return False, amount

    return sorted(sequence(items), key=rank)


def batch(items: object, size: object) -> list[object]:
    every, step = sequence(items), int(number(size))
    return [every[start : start + step] for start in range(0, len(every), step)]


def mean(items: object) -> float:
    numbers = [number(item) for item in sequence(items)]
    if not numbers:
        raise BadValue("An empty list has no mean.", "Test the list first.", "bad-expression")
    return sum(numbers) / len(numbers)
