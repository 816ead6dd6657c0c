"""How much work the faces of one build may take."""

import math
from collections.abc import Callable
from typing import NoReturn

from generator.core import limits
from generator.core.problems import Place, refuse
from generator.core.scene import Group, Item

_WORTH_FORESEEING = 50_000
_ART_ITEMS_A_STEP = 50


def allowance(width: float, height: float) -> int:
    """The steps that a face or page of this size brings with it."""
    return min(limits.PIECE_STEPS + int(width * height * limits.STEPS_A_SQUARE_MM), limits.MOST_PIECE_STEPS)


class Budget:
    """A reserve of steps, which each face tops up by its allowance. So the work of a build grows with its pieces, and
    no run of light faces can save up for more heavy ones than fit in memory.
    """

    def __init__(self) -> None:
        self._left = limits.BUILD_STEPS
        self._excess: dict[Place, tuple[float, int]] = {}
        self._sizes: dict[int, tuple[tuple[Item, ...], int]] = {}

    def top_up(self, steps: int) -> None:
        self._left = min(self._left + steps, limits.BUILD_STEPS)

    def spend(self, steps: int, place: Place) -> None:
        self._left -= steps
        if self._left < 0:
            too_much(place)

    def most_excess(self, layout: Place, faces: Callable[[], int]) -> float:
        """By how much the next face of a layout may pass its allowance. If all so far have passed theirs, and at that
        rate the rest can't be paid for twice over, the build ends now rather than when the reserve is gone.
        """
        least, total = self._excess.get(layout, (math.inf, 0))
        if least <= 0:
            return math.inf
        ruinous = 2 * limits.BUILD_STEPS / faces()
        return max(ruinous, _WORTH_FORESEEING - total) if least > ruinous else math.inf

    def note_excess(self, layout: Place, excess: int) -> None:
        least, total = self._excess.get(layout, (excess, 0))
        self._excess[layout] = min(least, excess), total + excess

    def weight(self, items: tuple[Item, ...]) -> int:
        """The steps that it takes to put these on a page. Art that a file holds only once weighs little."""
        total = len(items)
        for item in items:
            if type(item) is Group and not item.echo:
                total += self._art_size(item.items) // _ART_ITEMS_A_STEP if item.shared else self.weight(item.items)
        return total

    def _art_size(self, items: tuple[Item, ...]) -> int:
        # By id, with the items themselves, so that the id stays their own.
        if id(items) not in self._sizes:
            inner = sum(self._art_size(item.items) for item in items if type(item) is Group)
            self._sizes[id(items)] = items, len(items) + inner
        return self._sizes[id(items)][1]


def too_much(place: Place) -> NoReturn:
    message = "The faces together take more steps to draw than their number and size allow."
    refuse("limit", message, "Repeat fewer times, or draw a dense pattern once, as an SVG picture.", place)
