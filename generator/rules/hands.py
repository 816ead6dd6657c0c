"""Counting the hands that can be drawn from a deck. A weight is a number of equally likely ways."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import comb
from typing import TypeVar

T = TypeVar("T")
Kinds = Sequence[tuple[T, int]]
"""Each kind of card, with its number of copies."""


def count_hands(copies: Sequence[int], size: int, most: int) -> int:
    """How many different ones there are, whatever their order. Counting stops past `most`."""
    ways = [1] + [0] * size
    for count in copies:
        sums = [0, *accumulate(ways)]
        ways = [min(sums[held + 1] - sums[max(held - count, 0)], most + 1) for held in range(size + 1)]
    return ways[size]


def hands(kinds: Kinds[T], size: int) -> Iterator[tuple[list[T], int]]:
    """Each different one, whatever its order, with its weight."""
    left_from = list(accumulate(copies for _, copies in reversed(kinds)))[::-1]
    pending: list[tuple[int, list[T], int]] = [(0, [], 1)]
    while pending:
        start, hand, weight = pending.pop()
        needed = size - len(hand)
        if not needed:
            yield hand, weight
            continue
        for index in range(start, len(kinds)):
            if left_from[index] < needed:
                break
            card, copies = kinds[index]
            least = max(needed - (left_from[index] - copies), 1)
            for count in range(least, min(copies, needed) + 1):
                pending.append((index + 1, hand + [card] * count, weight * comb(copies, count)))


def ordered_hands(kinds: Kinds[T], size: int) -> Iterator[tuple[list[T], int]]:
    """The same, where the order in which they are drawn matters."""
    pending: list[tuple[list[int], int]] = [([], 1)]
    while pending:
        drawn, weight = pending.pop()
        if len(drawn) == size:
            yield [kinds[index][0] for index in drawn], weight
            continue
        for index, (_, copies) in enumerate(kinds):
            if left := copies - drawn.count(index):
                pending.append(([*drawn, index], weight * left))


def chance_of_any(copies: int, deck: int, drawn: int) -> float:
    """That one of these copies is among the cards drawn."""
    return 1 - comb(deck - drawn, copies) / comb(deck, copies)
