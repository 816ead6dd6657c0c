"""The search for a track of a given character: race some shuffles, then swap tiles in the best and race again."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.games.cyber_cycles.course import Course, Track
from generator.games.cyber_cycles.measures import RaceTally, rounded_mean
from generator.games.cyber_cycles.options import GOALS
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.simulation import Heat, simulate
from generator.games.cyber_cycles.tracks import shuffle_track
from generator.games.protocol import Services
from generator.rules.chance import Chance

# Every number here decides which track a seed gives, so a change needs a new edition.
_SEATS = ("sensible",) * 4
_SHUFFLES = 24
_GENERATIONS = 8
_PARENTS = 3
_CHILDREN = 12
_RACES = 10
_FINAL_RACES = 40


@dataclass
class _Candidate:
    track: Track
    tally: RaceTally = field(default_factory=RaceTally)


def search_track(
    plain: Track, style: str, rules: Rules, seed: str, services: Services, kept: Mapping[int, str]
) -> Track:
    """Starts from the seed's plain track and other shuffles. The options other than length play no part."""
    chance = Chance(seed, "style", style)
    shuffles = [shuffle_track(rules, len(plain), chance, kept) for _ in range(_SHUFFLES - 1)]
    candidates = [_Candidate(track) for track in (plain, *shuffles) if track]
    for generation in range(_GENERATIONS + 1):
        # Parents race again with their children, so that one lucky heat doesn't keep a track on top.
        races = _FINAL_RACES if generation == _GENERATIONS else _RACES
        first = generation * _RACES
        numbers = range(first, first + races)
        heats = [Heat(rules, candidate.track, _SEATS, seed, numbers, "search") for candidate in candidates]
        label = f"Seeking a {style} track, step {generation + 1} of {_GENERATIONS + 1}"
        for candidate, tally in zip(candidates, simulate(heats, services, label), strict=True):
            candidate.tally.add(tally)
        candidates.sort(key=lambda candidate: _rank(candidate.tally, style))
        del candidates[_PARENTS:]
        if generation < _GENERATIONS - 1:
            children = [_swapped(candidates[child % len(candidates)].track, chance, kept) for child in range(_CHILDREN)]
            candidates += [_Candidate(track) for track in children if not Course(track, rules).dead_ends()]
    return candidates[0].track


def _rank(tally: RaceTally, style: str) -> tuple[float, float]:
    """The lowest is the best."""
    measure, sign = GOALS[style]
    # Burns before a Blocking can hold two teams in an endless feud: rich in setbacks, but no race.
    return rounded_mean(tally, "dragged"), -sign * rounded_mean(tally, measure)


def _swapped(track: Track, chance: Chance, kept: Mapping[int, str]) -> Track:
    child = list(track)
    for _ in range(max(len(track) // 12, 2)):
        one, other = chance.below(len(track)), chance.below(len(track))
        if one not in kept and other not in kept:
            child[one], child[other] = child[other], child[one]
    return child
