"""Dice with any faces: rolled, or with every outcome counted.

A die is the sequence of its faces, in which one may stand several times. An outcome's weight is the number of equally
likely ways in which it can fall, so that odds are exact.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import TypeVar

from generator.rules.chance import Chance

Face = TypeVar("Face", bound=Hashable)


def numbered_die(sides: int) -> range:
    return range(1, sides + 1)


def roll(die: Sequence[Face], count: int, chance: Chance) -> tuple[Face, ...]:
    return tuple(chance.pick(die) for _ in range(count))


def ordered_outcomes(die: Sequence[Face], count: int) -> Iterator[tuple[tuple[Face, ...], int]]:
    """Each different roll of `count` dice, with its weight. (1, 2) and (2, 1) are two rolls."""
    copies = Counter(die)
    for faces in product(copies, repeat=count):
        yield faces, prod(copies[face] for face in faces)


def unordered_outcomes(die: Sequence[Face], count: int) -> Iterator[tuple[tuple[Face, ...], int]]:
    """The same where order doesn't matter, which leaves far fewer. Faces come in the die's own order."""
    copies = Counter(die)
    for faces in combinations_with_replacement(copies, count):
        orders = factorial(count)
        for repeats in Counter(faces).values():
            orders //= factorial(repeats)
        yield faces, orders * prod(copies[face] for face in faces)
