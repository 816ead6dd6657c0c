"""Counting an expression's work, so that no `repeat` can multiply it without end."""

from collections.abc import Callable
from typing import TypeVar

from generator.expressions.values import Scope

T = TypeVar("T")
_SPEND = " spend"
"""No expression can write this name."""
_SIZED = (str, list, tuple, range, dict)


def metered(scope: Scope, spend: Callable[[int], None]) -> Scope:
    """A copy of `scope` in which `spend` is told of the steps that expressions take."""
    return {**scope, _SPEND: spend}


def spend(scope: Scope, steps: int) -> None:
    meter = scope.get(_SPEND)
    if callable(meter):
        meter(steps)


def charged(scope: Scope, value: T) -> T:
    """Handling a long list or text takes steps."""
    if isinstance(value, _SIZED) and len(value) > 64:
        per_step = 128 if isinstance(value, str) else 16
        spend(scope, len(value) // per_step)
    return value
