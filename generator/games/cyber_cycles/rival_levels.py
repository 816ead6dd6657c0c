"""Setting the paper rival's strengths for one track, by choosing which run of its numbered cards each one shuffles.

No one deck will do: the same cards can lose most races on one track, and win most on another.
"""

from dataclasses import dataclass
from fractions import Fraction

from generator.games.cyber_cycles.course import Track
from generator.games.cyber_cycles.measures import winner_of_duel
from generator.games.cyber_cycles.rival import RIVAL_WINS, Script
from generator.games.cyber_cycles.rules import RivalDeck, Rules
from generator.games.cyber_cycles.simulation import Heat, simulate
from generator.games.protocol import Services, Setup

_SURVEY_RACES = 16
_CLOSER_LOOKS = 5
_CLOSER_RACES = 60


@dataclass
class _Results:
    wins: int = 0
    races: int = 0
    levels: int = 1

    @property
    def percent(self) -> Fraction:
        """Exact, so that every platform makes the same choice."""
        return Fraction(100 * self.wins, self.races)


def fit_levels(setup: Setup[Track], deck: RivalDeck, rules: Rules, services: Services) -> list[Script]:
    """A script for each strength. Every level races a little; then, again and again, those on either side of an aim."""
    width = max(len(card.turns[0]) for card in deck.cards)
    scripts = [
        Script(deck.cards[first : first + deck.in_play], width, shuffled=True, first=first + 1)
        for first in range(len(deck.cards) - deck.in_play + 1)
    ]
    results = [_Results() for _ in scripts]
    levels, races = list(range(len(scripts))), _SURVEY_RACES
    for look in range(_CLOSER_LOOKS + 1):
        heats = []
        for level in levels:
            numbers = range(results[level].races, results[level].races + races)
            seats = (scripts[level], "sensible")
            heats.append(
                Heat(rules, setup.content, seats, setup.seed or "", numbers, f"fitting {level}", winner_of_duel)
            )
        label = f"Fitting the paper rival, step {look + 1} of {_CLOSER_LOOKS + 1}"
        for level, tally in zip(levels, simulate(heats, services, label), strict=True):
            results[level].wins += tally.sums[RIVAL_WINS]
            results[level].races += races
        curve = _rising_curve(results)
        levels = sorted({level for strength in rules.rival.strengths for level in _either_side(curve, strength.aim)})
        races = _CLOSER_RACES
    return [scripts[_nearest(curve, strength.aim)] for strength in rules.rival.strengths]


def _rising_curve(results: list[_Results]) -> list[Fraction]:
    """Per cent won, by level. A higher level is no weaker, so neighbours that seem out of order pool their races."""
    pools: list[_Results] = []
    for pool in results:
        while pools and pools[-1].percent > pool.percent:
            lower = pools.pop()
            pool = _Results(lower.wins + pool.wins, lower.races + pool.races, lower.levels + pool.levels)
        pools.append(pool)
    return [pool.percent for pool in pools for _ in range(pool.levels)]


def _either_side(curve: list[Fraction], aim: int) -> list[int]:
    weaker = sum(1 for percent in curve if percent < aim)
    return [level for level in (weaker - 1, weaker) if 0 <= level < len(curve)]


def _nearest(curve: list[Fraction], aim: int) -> int:
    return min(_either_side(curve, aim), key=lambda level: abs(curve[level] - aim))
