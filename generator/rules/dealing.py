"""Dealing again and again, until a deal keeps the rules."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


class Rejected:
    """What an attempt returns in place of a deal: the names of the rules that it broke."""

    def __init__(self, rule: str, *more: str) -> None:
        self.rules = tuple(dict.fromkeys((rule, *more)))


@dataclass(frozen=True)
class Dealing(Generic[T]):
    found: T | None
    """None if every attempt was rejected."""
    attempts: int
    rejections: Counter[str]
    """By rule, the attempts that broke it."""

    @property
    def strictest_rule(self) -> str | None:
        """The rule that rejected most attempts. Of equals, the first to be broken."""
        return max(self.rejections, key=lambda rule: self.rejections[rule], default=None)


def deal_until_valid(
    attempt: Callable[[int], T | Rejected], most_attempts: int, may_go_on: Callable[[], bool] = lambda: True
) -> Dealing[T]:
    """Call `attempt` with 0, 1, 2 and so on, until it returns a deal.

    If each attempt deals evenly and afresh, every valid deal is equally likely. The bound is a count, not a time,
    so that a seed ends the same way on every machine. `may_go_on` can end it sooner, by another count.
    """
    rejections: Counter[str] = Counter()
    for number in range(most_attempts):
        result = attempt(number)
        if not isinstance(result, Rejected):
            return Dealing(result, number + 1, rejections)
        for rule in result.rules:
            rejections[rule] += 1
        if not may_go_on():
            return Dealing(None, number + 1, rejections)
    return Dealing(None, most_attempts, rejections)
