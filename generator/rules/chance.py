"""Seeded chance whose sequence can't change.

Python promises a stable sequence for `Random.random()` alone, so everything here is built on that one call.
"""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """One stream of a seed. Give each deal a stream of its own, so that an unrelated option can't change it."""

    def __init__(self, seed: str, *stream: str | int) -> None:
        name = "\0".join((seed, *map(str, stream))).encode("utf-8", "backslashreplace")
        self.random = random.Random(int.from_bytes(hashlib.sha256(name).digest())).random

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def die(self, sides: int = 6) -> int:
        return 1 + self.below(sides)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order, draw = list(things), self.random
        for i in range(len(order) - 1, 0, -1):
            j = int(draw() * (i + 1))
            order[i], order[j] = order[j], order[i]
        return order


def fresh_seed() -> str:
    """Short enough to read out across a table."""
    return str(random.SystemRandom().randrange(100_000, 1_000_000))
