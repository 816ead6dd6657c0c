"""What is counted in each race, and how the figures of many races are reported."""

from generator.games.cyber_cycles.distances import GATES
from generator.games.cyber_cycles.race import Race
from generator.rules.statistics import Tally

Measure = str | tuple[str, int]
"""A name, or a name with a seat, a space or a number of rounds."""
Measures = dict[Measure, int]
RaceTally = Tally[Measure]
_TECHNICAL = frozenset((*GATES, "slowdown"))
"""The terrains that limit the next card."""
_DIGITS = 6


def winner_of_duel(race: Race) -> Measures:
    return {("wins", race.duel_winner()): 1}


def figures(race: Race) -> Measures:
    """Run a race, and count what happened on the whole track."""
    race.run()
    terrain = race.course.terrain
    technical = sum([count for at, count in enumerate(race.landings) if terrain[at] in _TECHNICAL])
    stuck = sum(race.stuck)
    return {
        "rounds": race.round,
        "lead_changes": race.lead_changes,
        "stuck_turns": stuck,
        "attacks": race.attacks,
        "setbacks": stuck + race.attacks,
        "technical_per_mille": 1000 * technical // max(sum(race.landings), 1),
        "timed_out": int(race.timed_out),
        "dragged": int(2 * race.round > race.rules.round_limit),
    }


def figures_in_full(race: Race) -> Measures:
    """Also by seat, by length and by space."""
    measures = figures(race)
    measures["wins", race.winner] = 1
    measures["rounds", race.round] = 1
    for name, by_space in (("stuck", race.stuck), ("landings", race.landings)):
        for at, count in enumerate(by_space):
            if count:
                measures[name, at] = count
    return measures


def rounded_mean(tally: RaceTally, measure: Measure, scale: float = 1) -> float:
    return round(tally.mean(measure) * scale, _DIGITS)


def rounded_mean_interval(tally: RaceTally, measure: Measure, scale: float = 1) -> list[float]:
    """No measure can be negative, so neither is its interval."""
    return [round(max(end, 0) * scale, _DIGITS) for end in tally.mean_interval(measure)]


def rounded_share_interval(tally: RaceTally, measure: Measure) -> list[float]:
    return [round(end, _DIGITS) for end in tally.share_interval(measure)]
