"""Exact odds for a hand without going through the hands: card by card, keeping only the sums that matter."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.core.located import Row
from generator.core.words import key_of
from generator.expressions.list_use import Combine, Summary
from generator.expressions.values import Scope, number, sequence, text
from generator.rules.hands import Kinds, count_hands, hands

Sums = tuple[float | None, ...]
"""One for each summary. The least or greatest of nothing is None."""
_MOST_HANDS_OF_A_PART = 5_000
_MOST_JOINS = 1_500_000


def summed(
    kinds: Kinds[Row], size: int, summaries: Sequence[Summary], scope: Scope
) -> Iterator[tuple[Scope, int]] | None:
    """The summaries' values by name, for each case with its weight. None if there are still too many."""
    combines = [summary.combine for summary in summaries]
    states: list[Counter[Sums]] = [Counter({_sums_of([], summaries, scope): 1})] + [Counter() for _ in range(size)]
    joins, left = 0, sum(copies for _, copies in kinds)
    for part in _parts(kinds, {summary.together for summary in summaries}):
        left -= sum(copies for _, copies in part)
        own = _cases_of(part, size, summaries, scope)
        if own is None:
            return None
        after: list[Counter[Sums]] = [Counter() for _ in states]
        for held, before in enumerate(states):
            for (added, sums), weight in own.items():
                if size - left <= held + added <= size:
                    joins += len(before)
                    for earlier, ways in before.items():
                        after[held + added][tuple(map(_join, combines, earlier, sums))] += ways * weight
            if joins > _MOST_JOINS:
                return None
        states = after
    return ((_by_name(sums, summaries), weight) for sums, weight in states[size].items())


def _parts(kinds: Kinds[Row], fields: set[str | None]) -> list[Kinds[Row]]:
    """Kinds that share a value in any of these fields go together."""
    parts: list[tuple[set[tuple[str, str]], list[tuple[Row, int]]]] = []
    for row, copies in kinds:
        marks = {(field, text(row.get(key_of(field)))) for field in fields if field}
        members = [(row, copies)]
        for other in [part for part in parts if part[0] & marks] if marks else ():
            parts = [part for part in parts if part is not other]
            marks, members = marks | other[0], other[1] + members
        parts.append((marks, members))
    return [members for _, members in parts]


def _cases_of(
    part: Kinds[Row], size: int, summaries: Sequence[Summary], scope: Scope
) -> Counter[tuple[int, Sums]] | None:
    copies, budget = [copies for _, copies in part], _MOST_HANDS_OF_A_PART
    cases: Counter[tuple[int, Sums]] = Counter()
    for held in range(min(size, sum(copies)) + 1):
        budget -= count_hands(copies, held, budget)
        if budget < 0:
            return None
        for hand, weight in hands(part, held):
            cases[held, _sums_of(hand, summaries, scope)] += weight
    return cases


def _sums_of(hand: list[Row], summaries: Sequence[Summary], scope: Scope) -> Sums:
    sums: list[float | None] = []
    for summary in summaries:
        value = summary.evaluate({**scope, "hand": hand})
        if summary.combine in ("min", "max"):
            pick = min if summary.combine == "min" else max
            sums.append(pick(map(number, sequence(value)), default=None))
        else:
            sums.append(number(value))
    return tuple(sums)


def _join(combine: Combine, one: float | None, other: float | None) -> float | None:
    if one is None or other is None:
        return other if one is None else one
    if combine == "sum":
        return round(one + other, 9)
    return max(one, other) if combine in ("any", "max") else min(one, other)


def _by_name(sums: Sums, summaries: Sequence[Summary]) -> Scope:
    values: Scope = {}
    for summary, value in zip(summaries, sums, strict=True):
        if summary.combine in ("min", "max"):
            values[summary.name] = [] if value is None else [value]
        else:
            values[summary.name] = value if summary.combine == "sum" else bool(value)
    return values
