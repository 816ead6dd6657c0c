"""Whoever has an expression worked out is told of the work that it takes, and of what is doubtful in it."""

from contextvars import ContextVar
from typing import Protocol, TypeVar

from generator.core.problems import BadValue
from generator.expressions.holding import Holding

T = TypeVar("T")
_SIZED = (str, list, tuple, range, dict)


class Watcher(Protocol):
    def work(self, steps: int) -> None:
        """It may raise, to end the work."""

    def doubt(self, doubt: BadValue) -> None:
        """The expression has a result, but it may not be the one that was meant."""


# Not passed along, since every operator and filter would have to carry it for the few that have something to tell.
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def watched_by(watcher: Watcher) -> Holding[Watcher | None]:
    return Holding(_watcher, watcher)


def spend(steps: int) -> None:
    if watcher := _watcher.get():
        watcher.work(steps)


def doubt(code: str, message: str, hint: str, about: str) -> None:
    if watcher := _watcher.get():
        watcher.doubt(BadValue(message, hint, code, about=about))


def charged(value: T) -> T:
    """Handling a long list or text takes steps."""
    if isinstance(value, _SIZED) and len(value) > 64:
        per_step = 128 if isinstance(value, str) else 16
        spend(len(value) // per_step)
    return value
