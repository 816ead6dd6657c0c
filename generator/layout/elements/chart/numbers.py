"""A chart's axis of values, with round ticks, and how its numbers are written."""

import math
from collections.abc import Sequence

from msgspec import Struct

from generator.expressions.rounding import round_half_up

_SLACK = 1e-9
_MOST_DIGITS = 10


class Axis(Struct, frozen=True):
    low: float
    high: float
    ticks: tuple[float, ...] = ()

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


def bare_axis(values: Sequence[float]) -> Axis:
    """One that just holds the values. It is never of no length."""
    low, high = min(values), max(values)
    if high - low > _SLACK * max(abs(low), abs(high)):
        return Axis(low, high)
    return Axis(low, low + (abs(low) or 1.0))


def round_axis(values: Sequence[float], most_steps: int, whole: bool) -> Axis:
    """Its step is 1, 2, 2.5 or 5 times a power of ten, and for `whole` values a whole number."""
    bare = bare_axis(values)
    # Values on both sides of zero need a step on each.
    most_steps = max(most_steps, 2)
    power = math.floor(math.log10((bare.high - bare.low) / most_steps))
    while True:
        for factor in (1, 2, 2.5, 5):
            step = factor * 10.0**power
            first, last = math.floor(bare.low / step + _SLACK), math.ceil(bare.high / step - _SLACK)
            if last - first <= most_steps and (not whole or step == int(step)):
                ticks = tuple(index * step for index in range(first, max(last, first + 1) + 1))
                return Axis(ticks[0], ticks[-1], ticks)
        power += 1


class NumberFormat(Struct, frozen=True):
    percent: bool
    unit: str
    digits: int = 0

    def write(self, value: float) -> str:
        """A chance that is neither nil nor certain is never written as either."""
        amount = self._scaled(value)
        least = 10.0**-self.digits
        if self.percent and 0 < amount <= least / 2:
            figure = f"<{least:.{self.digits}f}"
        elif self.percent and 100 - least / 2 <= amount < 100 - _SLACK:
            figure = f">{100 - least:.{self.digits}f}"
        elif abs(amount) >= 1e12 or (amount and self.digits == _MOST_DIGITS and abs(amount) < 1e-7):
            figure = f"{amount:.3g}"
        else:
            figure = f"{round_half_up(amount, self.digits):,.{self.digits}f}"
        return figure.replace("-", "−") + ("%" if self.percent else "") + self.unit

    def exact_for(self, values: Sequence[float], most_digits: int = _MOST_DIGITS) -> "NumberFormat":
        """With the fewest decimals that write all these values in full."""
        amounts = [self._scaled(value) for value in values]
        digits = 0
        while digits < most_digits and not all(math.isclose(round(a, digits), a, rel_tol=1e-12) for a in amounts):
            digits += 1
        return NumberFormat(self.percent, self.unit, digits)

    def readable_for(self, values: Sequence[float]) -> "NumberFormat":
        """With decimals enough for three figures of the largest value, or two of a percentage."""
        largest = max((abs(self._scaled(value)) for value in values), default=0) or 1
        figures = 2 if self.percent else 3
        return self.exact_for(values, min(figures - 1 - math.floor(math.log10(largest)), _MOST_DIGITS))

    def _scaled(self, value: float) -> float:
        return value * 100 if self.percent else value
