"""Choosing the paper rival's round cards for one track, and measuring how often it wins with them."""

from typing import TypedDict

from generator.games.cyber_cycles.course import Track
from generator.games.cyber_cycles.measures import RaceTally, rounded_mean, rounded_share_interval
from generator.games.cyber_cycles.rival import RoundCard, Script, deal_rounds
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.simulation import Heat, simulate
from generator.games.protocol import Services, Setup

RIVAL_RACES = 300
_FITTING_RACES = 30
_RIVAL_WINS = ("wins", 0)


class StrengthRecord(TypedDict):
    name: str
    cards: int
    races: int
    win_share: float
    win_share_interval: list[float]


def fit_rival(setup: Setup[Track], rules: Rules, services: Services) -> tuple[RoundCard, ...]:
    """Of several deals, the one whose strengths come nearest their aims: one deal can win 10% or 70%, by the track."""
    deals = [
        deal_rounds(rules, lowest, setup.chance("rival", number))
        for number, lowest in enumerate(rules.rival.lowest_cards)
    ]
    heats = [heat for deal in deals for heat in _duels(deal, setup, rules, _FITTING_RACES, "fitting")]
    tallies = simulate(heats, services, "Fitting the paper rival")
    each = len(rules.rival.strengths)
    misses = [_miss(tallies[first : first + each], rules) for first in range(0, len(tallies), each)]
    return deals[misses.index(min(misses))]


def _miss(tallies: list[RaceTally], rules: Rules) -> int:
    """How far one deal's strengths are from their aims: a sum of squares, in whole numbers."""
    total = 0
    for strength, tally in zip(rules.rival.strengths, tallies, strict=True):
        total += (100 * tally.sums[_RIVAL_WINS] - strength.aim * tally.runs) ** 2
    return total


def _duels(rounds: tuple[RoundCard, ...], setup: Setup[Track], rules: Rules, races: int, stream: str) -> list[Heat]:
    """A heat for each strength, against the sensible bot."""
    scripts = [Script(rounds, strength.cards) for strength in rules.rival.strengths]
    seed = setup.seed or ""
    return [Heat(rules, setup.content, (script, "sensible"), seed, range(races), stream) for script in scripts]


def rival_record(
    rounds: tuple[RoundCard, ...], setup: Setup[Track], races: int, rules: Rules, services: Services
) -> list[StrengthRecord]:
    """These round cards on this track, one against one, on races that the fitting didn't use."""
    tallies = simulate(_duels(rounds, setup, rules, races, "race"), services, "Racing the paper rival")
    return [
        {
            "name": strength.name,
            "cards": strength.cards,
            "races": races,
            "win_share": rounded_mean(tally, _RIVAL_WINS),
            "win_share_interval": rounded_share_interval(tally, _RIVAL_WINS),
        }
        for strength, tally in zip(rules.rival.strengths, tallies, strict=True)
    ]
