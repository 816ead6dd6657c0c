"""Problems are values: each has a place and a hint, and all are collected before anything stops."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, NoReturn, Self

from generator.core.plaintext import plain_line


class TableFile(str):
    """The name of a table's file, with what else it takes to find a row in a spreadsheet."""

    sheet: str | None
    rows: dict[int, int]
    """By a text file's line, the row that starts on it, where cells of several lines have set the two apart."""

    @classmethod
    def named(cls, name: str, sheet: str | None = None) -> Self:
        file = cls(name)
        file.sheet, file.rows = sheet, {}
        return file


class Place(NamedTuple):
    file: str | None = None
    line: int | None = None
    column: int | None = None
    field: str | None = None

    @classmethod
    def of(cls, problem: "Problem") -> Self:
        """Not a property of Problem, since that is public and this isn't."""
        return cls(problem.file, problem.line, problem.column, problem.field)

    def __str__(self) -> str:
        file, details = self.file, [self.field] if self.field else []
        if isinstance(self.file, TableFile):
            if self.file.sheet:
                file = f"{file}#{self.file.sheet}"
            if self.line in self.file.rows:
                details.append(f"row {self.file.rows[self.line]} in a spreadsheet")
        where = ":".join(str(part) for part in (file, self.line, self.column) if part is not None)
        return f"{where} ({', '.join(details)})".strip() if details else where


NOWHERE = Place()


@dataclass(frozen=True)
class Problem:
    """One fault in the input. The fields are those of `check --json`."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    hint: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    field: str | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        if isinstance(self.file, TableFile):
            object.__setattr__(self, "sheet", self.file.sheet)

    def to_json(self) -> dict[str, str | int | None]:
        fields = {**vars(self), "file": self.file and str(self.file)}
        return {key: value for key, value in fields.items() if key != "sheet" or value}

    def __str__(self) -> str:
        place = str(Place.of(self))
        head = f"{place}: " if place else ""
        said = plain_line(f"{head}{self.severity} [{self.code}]: {self.message}")
        return f"{said}\n    hint: {plain_line(self.hint)}"


class InputError(Exception):
    """The input has errors. `problems` holds them all, with any warnings."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(Exception):
    """A command was asked for something that makes no sense, whatever the input."""

    def __str__(self) -> str:
        return plain_line(super().__str__())


class BadValue(ValueError):
    """A value that can't be read. Whoever knows its place turns it into a problem."""

    def __init__(self, message: str, hint: str, code: str = "bad-value", *, about: str = "") -> None:
        super().__init__(message)
        self.message, self.hint, self.code = message, hint, code
        self.about = about
        """The text at fault, by which its cell can be told from others."""


class Problems:
    """Collects problems in the order found, each once. Those of a part of the work are also told to the `whole`."""

    def __init__(self, whole: "Problems | None" = None) -> None:
        self._whole = whole
        self._found: dict[Problem, None] = {}
        self.errors = 0
        self.faulty: set[Place] = whole.faulty if whole else set()
        """The places that have an error."""
        self._said: set[object] = whole._said if whole else set()
        self._firsts: dict[object, Problem] = whole._firsts if whole else {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def add(self, problem: Problem) -> None:
        if self._whole:
            self._whole.add(problem)
        if problem not in self._found:
            self._found[problem] = None
            if problem.severity == "error":
                self.errors += 1
                self.faulty.add(Place.of(problem))

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(problem)

    def error(self, code: str, message: str, hint: str, place: Place = NOWHERE) -> None:
        self.add(Problem("error", code, message, hint, *place))

    def warn(self, code: str, message: str, hint: str, place: Place = NOWHERE) -> None:
        self.add(Problem("warning", code, message, hint, *place))

    def warn_once(self, key: object, doubt: BadValue, place: Place) -> None:
        if key not in self._said:
            self._said.add(key)
            self.warn(doubt.code, doubt.message, doubt.hint, place)

    def first_of(self, key: object, problem: Problem) -> Problem:
        """The first problem that was given with this key."""
        return self._firsts.setdefault(key, problem)

    def stop_on_errors(self) -> None:
        if self.errors:
            raise InputError(self)


def refuse(code: str, message: str, hint: str, place: Place = NOWHERE) -> NoReturn:
    """Give up on one file or value that can't be read any further."""
    raise InputError([Problem("error", code, message, hint, *place)])


def internal_fault(error: Exception) -> Problem:
    hint = "This is a fault in pnpkit. Please report it, with the output of a run with PNPKIT_DEBUG=1."
    return Problem("error", "internal", f"{error!r:.300}", hint)


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return _closest(word, tuple(known), cutoff)


@lru_cache(maxsize=256)
def _closest(word: str, known: tuple[str, ...], cutoff: float) -> str | None:
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in known}
    matches = get_close_matches(word.lower()[:80], by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint that names the likeliest correction, or else the choices."""
    names = list(dict.fromkeys(known))
    if match := closest(word, names):
        return f"Did you mean {quote(match)}?"
    if not names:
        return "There are none to choose from here: remove it."
    return f"Choose from: {', '.join(names[:24])}{', …' if len(names) > 24 else '.'}"


def quote(value: object, limit: int = 48) -> str:
    """A user's value, short and harmless enough to stand in a message."""
    text = str(value)
    text = "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text[: limit + 1])
    return f"'{text[:limit]}…'" if len(text) > limit else f"'{text}'"
