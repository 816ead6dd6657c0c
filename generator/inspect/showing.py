"""How much of a shape or a picture shows: the paper is worked out with it and without it, at points across it."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from msgspec import Struct, field

from generator.inspect.bounds import Bounds, around, meet
from generator.inspect.coats import Coat, painted
from generator.inspect.effort import Effort
from generator.inspect.layers import Painted
from generator.inspect.samples import grid_in

_ALIKE = 8
"""Colours that differ by no more than this in each channel, of 255, print as one."""
_STEPS_PER_COAT = 20
_AT_ONCE = 16
"""So few points are quicker to try together than row by row."""

_Coats = tuple[Coat, ...]


class Pile(NamedTuple):
    """The paint at a mark, each part from the bottom up."""

    under: Sequence[Painted]
    own: Sequence[Painted]
    over: Sequence[Painted] = ()
    fellows: Sequence[Painted] = ()
    """Later marks of the same count."""
    doubles: Sequence[Painted] = ()
    """Those that take up the very same box. They hide it even if it shines through them."""


class Showing(Struct):
    """Numbers of points, each among those before it."""

    inked: int = 0
    exposed: int = 0
    """No fellow hides them."""
    distinct: int = 0
    """They differ from the ground."""
    seen: int = 0
    """They still do under what lies over them."""
    grounds: Counter[tuple[float, float, float]] = field(default_factory=Counter)


def showing(pile: Pile, bounds: Bounds, side: int, effort: Effort) -> Showing:
    """At `side` by `side` points."""
    counts: Counter[tuple[_Coats, ...]] = Counter()
    rows = grid_in(bounds, side)
    for row in [list(chain(*rows))] if side * side <= _AT_ONCE else rows:
        strip, parts = around(row), []
        for layers in pile:
            columns = [layer.coats_at(row, effort) for layer in layers if meet(layer.bounds, strip)]
            effort.spend(len(layers) + len(row) * len(columns))
            parts.append([tuple(filter(None, coats)) for coats in zip(*columns, strict=True)] or [()] * len(row))
        counts.update(zip(*parts, strict=True))
    result = Showing()
    for (under, own, over, fellows, doubles), count in counts.items():
        if not own:
            continue
        result.inked += count
        if doubles or any(coat.hides for coat in fellows):
            continue
        effort.spend(_STEPS_PER_COAT * (len(under) + len(own) + len(over)))
        result.exposed += count
        result.grounds[painted(under)[0]] += count
        if _differs(under, own, ()):
            result.distinct += count
            if not over or _differs(under, own, over):
                result.seen += count
    return result


def _differs(under: _Coats, own: _Coats, over: _Coats) -> bool:
    with_it, without = painted((*under, *own, *over))[0], painted((*under, *over))[0]
    return any(abs(one - other) > _ALIKE for one, other in zip(with_it, without, strict=True))
