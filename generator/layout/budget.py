"""How much work the faces of one build may take."""

from typing import NoReturn

from generator.core import limits
from generator.core.problems import Place, refuse
from generator.core.scene import Group, Item

_WORTH_FORESEEING = 100_000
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
        self._excess: dict[Place, tuple[int, int]] = {}
        self._sizes: dict[int, tuple[tuple[Item, ...], int]] = {}

    def top_up(self, steps: int) -> None:
        self._left = min(self._left + steps, limits.BUILD_STEPS)

    def spend(self, steps: int, place: Place) -> None:
        self._left -= steps
        if self._left < 0:
            _too_much(place)

    def foresee(self, layout: Place, excess: int, faces: int) -> None:
        """Told by how much a face passed its allowance. If the layout's faces so far all do, and by so much that the
        rest can't be paid for twice over, the build ends now rather than when the reserve is gone.
        """
        least, total = self._excess.get(layout, (excess, 0))
        if least <= 0 and total:
            return
        least, total = self._excess[layout] = min(least, excess), total + excess
        if total > _WORTH_FORESEEING and least * faces > 2 * limits.BUILD_STEPS:
            _too_much(layout)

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


def _too_much(place: Place) -> NoReturn:
    message = "The faces together take more steps to draw than their number and size allow."
    refuse("limit", message, "Repeat fewer times, or draw a dense pattern once, as an SVG picture.", place)
