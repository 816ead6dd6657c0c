"""What lies under and over a mark, and what that leaves of its contrast at each point of its ink."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from generator.core.geometry import Point
from generator.inspect.bounds import Bounds, meet
from generator.inspect.coats import Coat, Rgb, least_contrast, painted
from generator.inspect.effort import Effort
from generator.inspect.layers import Layer, Painted

_STEPS_PER_LAYER = 12
_STEPS_PER_COAT = 20


class Neighbour(NamedTuple):
    part: Painted
    whole: Layer
    """The part itself, or the art that it belongs to."""
    coat: Coat | None = None
    """What it paints within the bounds that were last asked about."""


class Spot(Struct, frozen=True):
    """Those points of a mark's ink that have the same paint under and over them."""

    share: float
    contrast: float
    bare_contrast: float
    """If nothing lay over it."""
    under: list[Neighbour]
    over: list[Neighbour]

    def ground(self) -> Rgb:
        return painted(_coats(self.under))[0]


class Surroundings(Struct, frozen=True):
    """The neighbours are in the order of painting."""

    under: list[Neighbour]
    inks: tuple[Coat, ...]
    over: list[Neighbour]

    def within(self, bounds: Bounds, effort: Effort) -> "Surroundings":
        """Only those that may show there."""
        effort.spend(_STEPS_PER_LAYER * (2 + len(self.under) + len(self.over)))
        under = []
        for part, whole, _ in reversed(self.under):
            if meet(part.bounds, bounds) and (coat := part.coat_in(bounds, effort)):
                under.append(Neighbour(part, whole, coat))
                if coat.hides:
                    break
        under.reverse()
        over = [
            Neighbour(part, whole, coat)
            for part, whole, _ in self.over
            if meet(part.bounds, bounds) and (coat := part.coat_in(bounds, effort))
        ]
        return Surroundings(under, self.inks, over)

    def least_contrast(self) -> float:
        """Anywhere within its bounds, the mark has at least this."""
        return least_contrast(_coats(self.under), self.inks, _coats(self.over))

    def is_uniform(self) -> bool:
        """All points within its bounds look alike."""
        return all(_is_even(neighbour.coat) for neighbour in (*self.under, *self.over))

    def spots(self, points: Sequence[Point], effort: Effort) -> Iterator[Spot]:
        neighbours, split = [*self.under, *self.over], len(self.under)
        columns = [
            [coat] * len(points) if _is_even(coat) else part.coats_at(points, effort) for part, _, coat in neighbours
        ]
        effort.spend(len(points) * (1 + len(columns)))
        counts = Counter(zip(*columns, strict=True)) if columns else {(): len(points)}
        for coats, count in counts.items():
            effort.spend(_STEPS_PER_COAT * (2 + len(coats)))
            here = [Neighbour(part, whole, coat) for (part, whole, _), coat in zip(neighbours, coats, strict=True)]
            under, over = [each for each in here[:split] if each.coat], [each for each in here[split:] if each.coat]
            contrast = least_contrast(_coats(under), self.inks, _coats(over))
            bare = least_contrast(_coats(under), self.inks, ()) if over else contrast
            yield Spot(count / len(points), contrast, bare, under, over)


def _coats(neighbours: list[Neighbour]) -> tuple[Coat, ...]:
    return tuple([coat for _, _, coat in neighbours if coat])


def _is_even(coat: Coat | None) -> bool:
    return coat is not None and coat.darkest == coat.lightest and coat.thinnest == coat.thickest
