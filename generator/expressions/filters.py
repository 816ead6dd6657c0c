"""The filters and functions. Each is bounded, since packs are not trusted."""

import math
from collections.abc import Callable, Iterable, Sized

from generator.core import limits
from generator.core.problems import BadValue, quote
from generator.core.translated import original
from generator.core.words import count_of, listing, to_flag
from generator.expressions import lists, rounding
from generator.expressions.heights import height_of
from generator.expressions.translating import in_both_languages
from generator.expressions.values import bounded, field, join, number, sequence, text, too_much
from generator.text.markup import escape

Function = Callable[..., object]


def _range(first: object, stop: object = None, step: object = 1) -> range:
    bounds = (0, first, step) if stop is None else (first, stop, step)
    numbers = range(*(int(number(bound)) for bound in bounds))
    if len(numbers) > limits.LIST_LENGTH:
        raise too_much("too long a list")
    return numbers


def _replace(value: object, old: object, new: object) -> str:
    return join(text(value).split(text(old)), new)


def _length(value: object) -> int:
    if not isinstance(value, Sized):
        raise BadValue(f"{quote(value)} has no length.", "Only a list or a text has one.", "bad-expression")
    return len(text(value) if isinstance(value, str) else value)


def _flag(value: object) -> bool:
    flag = False if value in ("", None) else to_flag(original(value))
    if flag is None:
        raise BadValue(f"{quote(value)} is neither yes nor no.", "Write yes or no.", "wrong-type")
    return flag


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
    "original": original,
    "times": lambda value, count: join([value] * len(_range(count))),
    "plural": lambda count, noun, plural=None: count_of(number(count), text(noun), text(plural)),
    "int": lambda value: int(number(value)),
    "float": lambda value: float(number(value)),
    "flag": _flag,
    "abs": lambda value: abs(number(value)),
    "round": rounding.round_half_up,
    "fixed": rounding.fixed,
    "percent": rounding.percent,
    "length": _length,
    "first": lambda items: field(items, 0),
    "last": lambda items: field(items, -1),
    "reverse": lambda items: sequence(items)[::-1],
    "sort": lists.sort,
    "unique": lambda items: list({text(original(item)): item for item in sequence(items)}.values()),
    "batch": lists.batch,
    "map": lists.pluck,
    "where": lists.where,
    "count": lists.count,
    "any": lists.any_of,
    "all": lists.all_of,
    "group": lists.group,
    "flatten": lists.flatten,
    "copies": lists.copies,
    "mean": lists.mean,
    "sum": lambda items: sum(map(number, sequence(items))),
    "min": _extreme(min),
    "max": _extreme(max),
    "join": join,
    "listing": lambda items, last="and": bounded(listing(join(items, "\0").split("\0"), text(last))),
}
_MAKING_TEXT = "upper lower title capitalize trim replace split plain string times join listing"
FILTERS |= {name: in_both_languages(FILTERS[name]) for name in _MAKING_TEXT.split()}
FUNCTIONS: dict[str, Function] = {
    "height_of": height_of,
    "range": _range,
    "min": FILTERS["min"],
    "max": FILTERS["max"],
    "ceil": lambda value: math.ceil(number(value)),
    "floor": lambda value: math.floor(number(value)),
    "sqrt": lambda value: math.sqrt(number(value)),
    "sin": lambda degrees: math.sin(math.radians(number(degrees))),
    "cos": lambda degrees: math.cos(math.radians(number(degrees))),
}
