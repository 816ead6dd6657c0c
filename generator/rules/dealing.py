"""Dealing again and again, until a deal keeps the rules."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def deal_until_valid(
    attempt: Callable[[int], T | None], most_attempts: int, may_go_on: Callable[[], bool] = lambda: True
) -> T | None:
    """Call `attempt` with 0, 1, 2 and so on, until it returns a deal and not None.

    If each attempt deals evenly and afresh, every valid deal is equally likely. The bound is a count, not a time,
    so that a seed ends the same way on every machine. `may_go_on` can end it sooner, by another count.
    """
    for number in range(most_attempts):
        dealt = attempt(number)
        if dealt is not None:
            return dealt
        if not may_go_on():
            break
    return None
