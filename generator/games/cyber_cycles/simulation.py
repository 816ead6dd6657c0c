"""Many races on one track, shared among workers."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.cyber_cycles.bots import RandomBot, SensibleBot
from generator.games.cyber_cycles.course import Course, Track
from generator.games.cyber_cycles.measures import (
    RaceTally,
    measure_race,
)
from generator.games.cyber_cycles.race import Bot, Race
from generator.games.cyber_cycles.rival import PaperRival, Script
from generator.games.cyber_cycles.rules import Rules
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


def run_heat(heat: Heat) -> RaceTally:
    course, tally = Course(heat.track, heat.rules), RaceTally()
    bots = {seat: _bot(seat, course) for seat in set(heat.seats)}
    for number in heat.numbers:
        race = Race(course, [bots[seat] for seat in heat.seats], Chance(heat.seed, heat.stream, number))
        tally.record(measure_race(race.run()))
    return tally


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
