"""What many simulated runs come to: means, medians and shares, with their 95% confidence intervals."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct, field

CONFIDENCE = 0.95
_Z = 1.96

Key = TypeVar("Key", bound=Hashable)


class Interval(NamedTuple):
    low: float
    high: float


def share_interval(hits: int, runs: int) -> Interval:
    """Wilson's interval, which holds up near 0 and 1."""
    middle = hits + _Z**2 / 2
    margin = _Z * math.sqrt(hits * (runs - hits) / runs + _Z**2 / 4)
    weight = runs + _Z**2
    return Interval(max(0.0, (middle - margin) / weight), min(1.0, (middle + margin) / weight))


def mean_interval(total: float, total_of_squares: float, runs: int) -> Interval:
    """By Student's t, from the first terms of its series: within 1% from ten runs up."""
    freedom = max(runs - 1, 1)
    # Rounding can take the variance of equal fractions just below zero.
    variance = max((runs * total_of_squares - total * total) / (runs * freedom), 0.0)
    t = _Z + 2.372 / freedom + 2.823 / freedom**2
    margin = t * math.sqrt(variance / runs)
    return Interval(total / runs - margin, total / runs + margin)


def median_interval(values: Sequence[int]) -> list[float]:
    """By ranks: the number of values below the true median is binomial."""
    ordered = sorted(values)
    middle, margin = len(values) / 2, _Z / 2 * math.sqrt(len(values))
    low = max(math.floor(middle - margin) - 1, 0)
    high = min(math.ceil(middle + margin), len(values) - 1)
    return [ordered[low], ordered[high]]


class Tally(Struct, Generic[Key]):
    """Sums of named measures. They are whole numbers, and so the same however the runs were shared among workers."""

    runs: int = 0
    sums: Counter[Key] = field(default_factory=Counter)
    squares: Counter[Key] = field(default_factory=Counter)

    def record(self, measures: Mapping[Key, int]) -> None:
        """One run. A measure that is left out counts as 0."""
        self.runs += 1
        for key, value in measures.items():
            self.sums[key] += value
            self.squares[key] += value * value

    def add(self, other: "Tally[Key]") -> None:
        self.runs += other.runs
        self.sums.update(other.sums)
        self.squares.update(other.squares)

    def mean(self, key: Key) -> float:
        return self.sums[key] / self.runs

    def mean_interval(self, key: Key) -> Interval:
        return mean_interval(self.sums[key], self.squares[key], self.runs)

    def share_interval(self, key: Key) -> Interval:
        """For a measure that is 0 or 1."""
        return share_interval(self.sums[key], self.runs)
