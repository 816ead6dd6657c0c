"""Typed reading of hand-written documents.

A wrong value is reported at its place and a harmless stand-in is returned, so that reading goes on and every fault
is found in one run. Callers test `problems.errors` before they rely on what they read.
"""

from collections.abc import Iterable

from generator.core.located import Map, Row, Seq
from generator.core.problems import NOWHERE, BadValue, Place, Problems, did_you_mean, quote
from generator.core.words import key_of, show, to_flag, to_number


class Node:
    def __init__(self, value: object, problems: Problems, place: Place = NOWHERE, *, orphan: bool = False) -> None:
        self.value = value
        self.problems = problems
        self.place = place
        # The parent was missing or of the wrong kind, and has been reported: its children needn't be.
        self._orphan = orphan

    @property
    def given(self) -> bool:
        return self.value is not None and self.value != ""

    def error(self, code: str, message: str, hint: str) -> None:
        self.problems.error(code, message, hint, self.place)

    def warn(self, code: str, message: str, hint: str) -> None:
        self.problems.warn(code, message, hint, self.place)

    def reject(self, fault: BadValue) -> None:
        self.error(fault.code, fault.message, fault.hint)

    def __getitem__(self, key: str) -> "Node":
        """The value under a key, whatever its case and spacing. A missing one is not `given`."""
        if not isinstance(self.value, dict):
            if self.given:
                self._wrong("keys with values", "Write it as 'key: value' lines.")
            return Node(None, self.problems, self._named(self.place, key), orphan=self.given or self._orphan)
        if key not in self.value:
            wanted = key_of(key)
            key = next((name for name in self.value if key_of(name) == wanted), key)
        return self._child(key)

    def entries(self) -> dict[str, "Node"]:
        """Every key with its value; none if the node is missing."""
        if isinstance(self.value, dict):
            return {key: self._child(key) for key in self.value}
        if self.given:
            self._wrong("keys with values", "Write it as 'key: value' lines.")
        return {}

    def fields(self) -> dict[str, object]:
        """Every key with its plain value."""
        return {key: child.value for key, child in self.entries().items()}

    def only(self, *keys: str) -> "Node":
        """Report keys other than these, and one key spelled in two ways."""
        known, seen = {key_of(key) for key in keys}, set()
        for key, child in self.entries().items():
            if key_of(key) in seen:
                child.error("duplicate-key", f"{quote(key)} is given twice.", "Keep one of them.")
            elif key_of(key) not in known and key != "$schema":
                # In {says: Wet, and cold} the comma starts a new key.
                is_cut = child.value is None and (" " in key or key.endswith("."))
                hint = "If this is part of a text, put the text in quotes." if is_cut else did_you_mean(key, keys)
                child.error("unknown-key", f"{quote(key)} means nothing here.", hint)
            seen.add(key_of(key))
        return self

    def items(self, *, required: bool = False) -> list["Node"]:
        """The entries of a list. A lone value counts as a list of one."""
        if not self.given:
            if required:
                self._missing()
            return []
        if not isinstance(self.value, list | tuple):
            return [self]
        nodes = []
        for index, item in enumerate(self.value):
            place = self.value.place_of(index) if isinstance(self.value, Seq) else self.place
            field = f"{self.place.field or ''}[{index}]"
            nodes.append(Node(item, self.problems, place._replace(field=field)))
        return nodes

    def text(self, default: str | None = None) -> str:
        if not self.given:
            if default is None:
                self._missing()
            return default or ""
        if isinstance(self.value, dict | list):
            self._wrong("text", "Put quotes around text that has a colon, braces or brackets.")
            return default or ""
        return show(self.value)

    def number(self, default: float | None = None, *, low: float | None = None, high: float | None = None) -> float:
        fallback = (low or 0) if default is None else default
        if not self.given:
            if default is None:
                self._missing()
            return fallback
        value = to_number(self.value) if isinstance(self.value, str) else self.value
        if isinstance(value, bool) or not isinstance(value, int | float):
            self._wrong("a number", "Write digits alone, such as 3.")
        elif (low is not None and value < low) or (high is not None and value > high):
            bounds = [f"{word} {show(n)}" for word, n in (("at least", low), ("at most", high)) if n is not None]
            self.error("out-of-range", f"{show(value)} is out of range.", f"It must be {' and '.join(bounds)}.")
        else:
            return value
        return fallback

    def integer(self, default: int | None = None, *, low: int | None = None, high: int | None = None) -> int:
        value = self.number(default, low=low, high=high)
        if value != int(value):
            self._wrong("a whole number", "Leave out the fraction.")
        return int(value)

    def flag(self, default: bool = False) -> bool:
        value = to_flag(self.value) if self.given else default
        if value is None:
            self._wrong("yes or no", "Write true or false.")
        return bool(value)

    def choice(
        self, choices: Iterable[str], default: str | None = None, *, code: str = "bad-choice", what: str = "choice"
    ) -> str:
        """One of `choices`, in its proper spelling. A wrong one gives the default, or an empty string."""
        names = list(choices)
        text = self.text(default)
        wanted = key_of(text)
        match = text if text in names else next((name for name in names if key_of(name) == wanted), None)
        if match is None and self.given and not isinstance(self.value, dict | list):
            self.error(code, f"{quote(text)} is not a known {what}.", did_you_mean(text, names))
        return match or default or ""

    def _child(self, key: str) -> "Node":
        assert isinstance(self.value, dict)
        if isinstance(self.value, Row):
            return Node(self.value.get(key), self.problems, self.value.place_of(key))
        place = self.value.place_of(key) if isinstance(self.value, Map) else self.place
        return Node(self.value.get(key), self.problems, self._named(place, key))

    def _named(self, place: Place, key: str) -> Place:
        # What a flag stands for has no parts that its user wrote.
        if (self.place.field or "").startswith("--"):
            return place
        return Place(place.file, place.line, place.column, f"{self.place.field}.{key}" if self.place.field else key)

    def _missing(self) -> None:
        if not self._orphan:
            self.error("missing-value", f"{quote(self.place.field or 'A value')} is missing.", "Give it a value.")

    def _wrong(self, wanted: str, hint: str) -> None:
        if isinstance(self.value, list):
            found = "a list"
        elif isinstance(self.value, dict):
            found = "keys"
        else:
            found = quote(show(self.value))
        self.error("wrong-type", f"Expected {wanted}, found {found}.", hint)
