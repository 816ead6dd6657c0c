"""The search for a track of a given character: race some shuffles, then swap tiles in the best and race again."""

from dataclasses import dataclass, field

from generator.games.cyber_cycles.course import Course
from generator.games.cyber_cycles.measures import (
    RaceTally,
    rounded_mean,
)
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.simulation import Heat, simulate
from generator.games.cyber_cycles.tracks import shuffle_track
from generator.games.protocol import Services
from generator.rules.chance import Chance

GOALS = {"fast": ("rounds", -1), "technical": ("technical_per_mille", 1), "brutal": ("setbacks", 1)}
"""The measure that each style seeks, and whether more or less of it."""

# Every number here decides which track a seed gives, so a change needs a new edition.
_SEATS = ("sensible",) * 4
_SHUFFLES = 24
_GENERATIONS = 8
_PARENTS = 3
_CHILDREN = 12
_RACES = 10


@dataclass
class _Trial:
    track: list[str]
    tally: RaceTally = field(default_factory=RaceTally)


def search_track(plain: list[str], style: str, rules: Rules, seed: str, services: Services) -> list[str]:
    """Starts from the seed's plain track and other shuffles. The options other than length play no part."""
    measure, sign = GOALS[style]
    chance = Chance(seed, "style", style)
    shuffles = [shuffle_track(rules, len(plain), chance) for _ in range(_SHUFFLES - 1)]
    trials = [_Trial(track) for track in (plain, *shuffles) if track]
    for generation in range(_GENERATIONS + 1):
        # Parents race again with their children, so that one lucky heat doesn't keep a track on top.
        last = generation == _GENERATIONS
        first = generation * _RACES
        numbers = range(first, first + _RACES * (4 if last else 1))
        heats = [Heat(rules, trial.track, _SEATS, seed, numbers, "search") for trial in trials]
        label = f"Seeking a {style} track, step {generation + 1} of {_GENERATIONS + 1}"
        for trial, tally in zip(trials, simulate(heats, services, label), strict=True):
            trial.tally.add(tally)
        # Burns before a Blocking can hold two teams in an endless feud: rich in setbacks, but no race.
        trials.sort(
            key=lambda trial: (rounded_mean(trial.tally, "dragged"), -sign * rounded_mean(trial.tally, measure))
        )
        del trials[_PARENTS:]
        if generation < _GENERATIONS - 1:
            children = [_swapped(trials[child % len(trials)].track, chance) for child in range(_CHILDREN)]
            trials += [_Trial(track) for track in children if not Course(track, rules).dead_ends()]
    return trials[0].track


def _swapped(track: list[str], chance: Chance) -> list[str]:
    child = list(track)
    for _ in range(max(len(track) // 12, 2)):
        one, other = chance.below(len(track)), chance.below(len(track))
        child[one], child[other] = child[other], child[one]
    return child
