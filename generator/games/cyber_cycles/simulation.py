"""Many races on one track, shared among workers."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.games.cyber_cycles.bots import RandomBot, SensibleBot
from generator.games.cyber_cycles.course import Course, Track
from generator.games.cyber_cycles.measures import Measures, RaceTally, figures
from generator.games.cyber_cycles.race import Race
from generator.games.cyber_cycles.rival import PaperRival, Script
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.teams import Bot
from generator.games.protocol import Services
from generator.rules.chance import Chance

_SMALLEST_BATCH = 100
_USUAL_MOST_BATCHES = 500

Seat = str | Script
"""A bot by name, sensible or random, or a paper rival."""


class Heat(NamedTuple):
    """Each race has a stream of its own, named by `stream` and its number, so any split gives the same races."""

    rules: Rules
    track: Track
    seats: tuple[Seat, ...]
    seed: str
    numbers: range
    stream: str = "race"
    measure: Callable[[Race], Measures] = figures
    """It runs a race, for as long as it needs."""


def run_heat(heat: Heat) -> RaceTally:
    course, tally = _course(tuple(heat.track), heat.rules), RaceTally()
    bots = [_bot(seat, course) for seat in heat.seats]
    for number in heat.numbers:
        tally.record(heat.measure(Race(course, bots, Chance(heat.seed, heat.stream, number))))
    return tally


# Heats in a row are often on one track, whose tables cost as much as several races. No race changes them.
_course = lru_cache(maxsize=4)(Course)


@lru_cache(maxsize=16)
def _bot(seat: Seat, course: Course) -> Bot:
    if isinstance(seat, Script):
        return PaperRival(course, seat)
    return SensibleBot(course) if seat == "sensible" else RandomBot(course)


def simulate(heats: Sequence[Heat], services: Services, label: str) -> list[RaceTally]:
    """A tally for each heat."""
    batches = [(index, batch) for index, heat in enumerate(heats) for batch in _batches(heat)]
    results = services.map(run_heat, [batch for _, batch in batches], label)
    tallies = [RaceTally() for _ in heats]
    for (index, _), result in zip(batches, results, strict=True):
        tallies[index].add(result)
    return tallies


def _batches(heat: Heat) -> list[Heat]:
    races = len(heat.numbers)
    size = max(_SMALLEST_BATCH, races // _USUAL_MOST_BATCHES)
    return [heat._replace(numbers=heat.numbers[first : first + size]) for first in range(0, races, size)]
