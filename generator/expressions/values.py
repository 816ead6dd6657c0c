"""The values that expressions work on, and how one kind is read as another."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from generator.core import limits
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.translated import Translated, original, translated
from generator.core.words import could_be_thousands, key_of, show, to_flag, to_number
from generator.expressions.watching import doubt, spend

Scope = dict[str, object]
Evaluate = Callable[[Scope], object]
SEQUENCES = (list, tuple, range)
_NUMBERS = (int, float)
"""Quicker than `int | float`, which is made anew for each test."""
UNHINTED = " unhinted"
"""In a scope: the names that are no business of whoever wrote the expression, and that no hint offers."""
_OTHER_NOES = frozenset(("none", "null", "n/a", "-", "–", "—", "nein", "falsch", "non", "faux", "nee", "não", "falso"))


class Unknown(BadValue):
    """A name that stands for nothing. The fault is the layout's, not the row's."""


class _Missing(Unknown):
    """Its hint is slow to find, and `default` asks for none."""

    def __init__(self, message: str, find_hint: Callable[[], str]) -> None:
        super().__init__(message, "", "unknown-column")
        self._find_hint = find_hint
        del self.hint

    @cached_property
    def hint(self) -> str:  # type: ignore[override]
        return self._find_hint()


class NotANumber(BadValue):
    def __init__(self, value: object) -> None:
        self.value = value
        hint = "Write digits here, or join text with ~."
        if value == "":
            hint = "Fill it, or give its column a 'default'."
        elif isinstance(value, dict | list):
            hint = "Write LIST | length, or name a field of one item."
        super().__init__(f"{described(value)} is not a number.", hint, "wrong-type")


def described(value: object) -> str:
    """As the subject of a message."""
    if isinstance(value, dict):
        return "A row"
    if isinstance(value, SEQUENCES):
        return "A list"
    return "An empty cell" if value == "" else quote(value)


def too_much(what: str) -> BadValue:
    return BadValue(f"This expression makes {what}.", "Simplify it; docs/limits.md has the limits.", code="limit")


def text(value: object) -> str:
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


def join(items: object, separator: object = "") -> str:
    parts, length, between = [], 0, text(separator)
    for item in sequence(items):
        parts.append(text(item))
        length += len(parts[-1]) + len(between)
        if length > 2 * limits.TEXT_LENGTH:
            raise too_much("too long a text")
    spend(len(parts) // 16)
    return between.join(parts)


def number_in(cell: str) -> float | None:
    """None if it is no number."""
    if could_be_thousands(cell):
        message = f"{quote(cell)} could be thousands or decimals."
        digits = cell.strip().replace(",", "").replace(".", "")
        if "," in cell:
            hint = f"Write {digits} for thousands, or {cell.strip()}0 for decimals."
            raise BadValue(message, hint, "ambiguous-number", about=cell)
        hint = f"Write {digits} for thousands; or give the column 'type: number', for decimals."
        doubt("ambiguous-number", f"{message} It is read as decimals.", hint, cell)
    return to_number(cell)


def truth(value: object) -> bool:
    """Any text is true, which its writer can hardly have meant of 'no'."""
    if type(value) is str and 0 < len(value) < 8 and _says_no(value):
        hint = "Give its column 'type: flag', or write NAME | flag. To ask whether a cell is filled, write NAME != ''."
        doubt("text-as-test", f"{quote(value)} is text, and so counts as true.", hint, value)
    return bool(value)


def _says_no(word: str) -> bool:
    return to_flag(word) is False or to_number(word) == 0 or word.strip().lower() in _OTHER_NOES


def number(value: object) -> float:
    """Cells are text until arithmetic needs them."""
    if isinstance(value, _NUMBERS):
        return value
    found = number_in(value) if isinstance(value, str) else None
    if found is None:
        raise NotANumber(value)
    return found


def sequence(value: object) -> Sequence[object]:
    if isinstance(value, SEQUENCES):
        return value
    if isinstance(value, dict):
        return [{"key": key, "value": item} for key, item in value.items()]
    if value is None or value == "":
        return ()
    raise BadValue(f"{quote(value)} is not a list.", "Use the split filter on text.", code="wrong-type")


def field(value: object, key: object) -> object:
    """`value.key` and `value[key]`: entries of data, never attributes of objects."""
    if isinstance(value, dict):
        if key in value:
            return value[key]
        wanted = key_of(show(original(key)))
        for name, item in value.items():
            if key_of(name) == wanted:
                return item
        raise _Missing(f"There is no field {quote(key)}.", lambda: did_you_mean(str(key), map(str, value)))
    if isinstance(value, str | list | tuple | range) and isinstance(key, int | slice):
        try:
            return translated(value[key], value.words[key]) if isinstance(value, Translated) else value[key]
        except IndexError:
            raise Unknown(f"There is no item {key}.", f"There are {len(value)}, counted from 0.") from None
    hint = "Only rows and mappings have fields."
    if isinstance(value, SEQUENCES):
        hint = f"Write LIST[0].{key} for its first item, or LIST | map('{key}') for all."
    raise Unknown(f"{described(value)} has no field {quote(key)}.", hint)


def variable(written: str) -> Evaluate:
    name = written.lower()

    def look_up(scope: Scope) -> object:
        try:
            return scope[name]
        except KeyError:
            raise unknown_name(written, scope) from None

    return look_up


def unknown_name(written: str, scope: Scope) -> Unknown:
    return _Missing(f"There is no column or variable {quote(written)}.", lambda: _hint_for(written, scope))


def full_names(scope: Mapping[str, object]) -> dict[str, str]:
    """'tables.tiles' for 'tiles', and so on, for all that a pack names."""
    names: dict[str, str] = {}
    for holder in ("options", "tables", "game", "values"):
        if isinstance(entries := scope.get(holder), dict):
            for key in map(key_of, entries):
                names.setdefault(key, f"{holder}.{key}")
    return names


def _hint_for(written: str, scope: Scope) -> str:
    if full_name := full_names(scope).get(key_of(written)):
        return f"Did you mean {full_name}?"
    row, unhinted = scope.get("row"), sequence(scope.get(UNHINTED))
    columns = list(row) if isinstance(row, dict) else []
    names = [name for name in (*columns, *scope) if not name.startswith((" ", "_")) and name not in unhinted]
    hint = did_you_mean(written.lower(), names)
    return hint if hint.startswith("Did you") else f"If it is text, put it in 'quotes'. {hint}"


class PlainlyText(str):
    """Text that is no cell, so that testing it can only ask whether there is any. A seed may well be '0'."""
