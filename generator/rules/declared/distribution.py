"""How often each value turns up, counted or simulated."""

from collections import Counter
from typing import NotRequired, TypedDict

from msgspec import Struct, field

from generator.core.words import show, to_number
from generator.expressions.values import text
from generator.rules.statistics import Interval, mean_interval, share_interval

OddsValue = tuple[str, float | None]
"""As it is printed, and as a number if it is one. True is 1."""
DIGITS = 6


class OddsJson(TypedDict):
    exact: bool
    mean: float | None
    chances: dict[str, float]
    runs: NotRequired[int]
    mean_interval: NotRequired[list[float] | None]
    intervals: NotRequired[dict[str, list[float]]]


def as_value(result: object) -> OddsValue:
    if type(result) is int:
        return str(result), result
    if isinstance(result, bool):
        return show(result), float(result)
    number = result if isinstance(result, int | float) else to_number(text(result))
    return (text(result), None) if number is None else (show(float(number)), round(number, DIGITS))


class Distribution(Struct):
    exact: bool
    weights: Counter[OddsValue] = field(default_factory=Counter)

    @property
    def runs(self) -> int:
        return self.weights.total()

    def chances(self) -> dict[OddsValue, float]:
        """Numbers in their order, then words in theirs."""
        runs = self.runs
        ordered = sorted(self.weights, key=lambda value: (value[1] is None, value[1] or 0, value[0]))
        return {value: self.weights[value] / runs for value in ordered}

    def mean(self) -> float | None:
        chances = self.chances()
        if any(number is None for _, number in chances):
            return None
        return sum((number or 0) * chance for (_, number), chance in chances.items())

    def mean_interval(self) -> Interval | None:
        if self.exact or self.mean() is None:
            return None
        numbers = [(number or 0, weight) for (_, number), weight in self.weights.items()]
        total, squares = sum(n * weight for n, weight in numbers), sum(n * n * weight for n, weight in numbers)
        return mean_interval(total, squares, self.runs)

    def intervals(self) -> dict[OddsValue, Interval]:
        runs = self.runs
        return {} if self.exact else {value: share_interval(hits, runs) for value, hits in self.weights.items()}

    def to_json(self) -> OddsJson:
        mean, chances = self.mean(), self.chances()
        data = OddsJson(
            exact=self.exact,
            mean=None if mean is None else round(mean, DIGITS) + 0.0,
            chances={shown: round(chance, DIGITS) for (shown, _), chance in chances.items()},
        )
        if not self.exact:
            around_mean, intervals = self.mean_interval(), self.intervals()
            data["runs"] = self.runs
            data["mean_interval"] = rounded(around_mean) if around_mean else None
            data["intervals"] = {value[0]: rounded(intervals[value]) for value in chances}
        return data


def rounded(interval: Interval) -> list[float]:
    return [round(end, DIGITS) for end in interval]
