"""Many races on one track, shared among workers."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.cyber_cycles.bots import RandomBot, SensibleBot
from generator.games.cyber_cycles.course import Course
from generator.games.cyber_cycles.measures import (
    RaceTally,
    measure_race,
)
from generator.games.cyber_cycles.race import Bot, Race
from generator.games.cyber_cycles.rival import PaperRival, Script
from generator.games.cyber_cycles.rules import Rules
from generator.games.protocol import Services
from generator.rules.chance import Chance

_BATCH = 100

Seat = str | Script
"""A bot by name, sensible or random, or a paper rival."""


class Heat(NamedTuple):
    """Each race has a stream of its own, named by `stream` and its number, so any split gives the same races."""

    rules: Rules
    track: list[str]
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
    batches = [
        (index, heat._replace(numbers=heat.numbers[first : first + size]))
        for index, heat in enumerate(heats)
        for size in [max(_BATCH, len(heat.numbers) // 500)]
        for first in range(0, len(heat.numbers), size)
    ]
    tallies = [RaceTally() for _ in heats]
    for (index, _), part in zip(batches, services.map(run_heat, [heat for _, heat in batches], label), strict=True):
        tallies[index].add(part)
    return tallies
