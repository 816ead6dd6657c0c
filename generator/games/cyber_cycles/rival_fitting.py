"""Choosing the paper rival's cards for one track, and measuring how often it wins with them."""

from typing import TypedDict

from generator.games.cyber_cycles.course import Track
from generator.games.cyber_cycles.measures import RaceTally, rounded_mean, rounded_share_interval, winner_of_duel
from generator.games.cyber_cycles.rival import RIVAL_WINS, Rival, Script, deal_rounds
from generator.games.cyber_cycles.rival_levels import fit_levels
from generator.games.cyber_cycles.rules import RivalStack, Rules
from generator.games.cyber_cycles.simulation import Heat, simulate
from generator.games.protocol import Services, Setup

_FITTING_RACES = 30


class StrengthRecord(TypedDict):
    name: str
    cards: int
    first: int
    last: int
    """The numbers of its first and last card."""
    aim: float
    races: int
    win_share: float
    win_share_interval: list[float]


def fit_rival(setup: Setup[Track], rules: Rules, services: Services) -> Rival:
    cards = rules.rival.cards
    if isinstance(cards, RivalStack):
        return _fit_stack(setup, cards, rules, services)
    return Rival(cards.cards, fit_levels(setup, cards, rules, services))


def _fit_stack(setup: Setup[Track], stack: RivalStack, rules: Rules, services: Services) -> Rival:
    """Of several deals, the one whose strengths come nearest their aims."""
    deals = []
    for number, lowest in enumerate(stack.lowest_cards):
        cards = deal_rounds(rules, stack.rounds, lowest, setup.chance("rival", number))
        deals.append(Rival(cards, [Script(cards, strength.cards) for strength in rules.rival.strengths]))
    heats = [heat for deal in deals for heat in _duels(deal, setup, rules, _FITTING_RACES, "fitting")]
    tallies = simulate(heats, services, "Fitting the paper rival")
    each = len(rules.rival.strengths)
    misses = [_miss(tallies[first : first + each], rules) for first in range(0, len(tallies), each)]
    return deals[misses.index(min(misses))]


def _miss(tallies: list[RaceTally], rules: Rules) -> int:
    """How far one deal's strengths are from their aims: a sum of squares, in whole numbers."""
    total = 0
    for strength, tally in zip(rules.rival.strengths, tallies, strict=True):
        total += (100 * tally.sums[RIVAL_WINS] - strength.aim * tally.runs) ** 2
    return total


def _duels(rival: Rival, setup: Setup[Track], rules: Rules, races: int, stream: str) -> list[Heat]:
    """A heat for each strength, against the sensible bot."""
    seed = setup.seed or ""
    return [
        Heat(rules, setup.content, (script, "sensible"), seed, range(races), stream, winner_of_duel)
        for script in rival.scripts
    ]


def rival_record(
    rival: Rival, setup: Setup[Track], races: int, rules: Rules, services: Services
) -> list[StrengthRecord]:
    """These cards on this track, one against one, on races that the fitting didn't use."""
    tallies = simulate(_duels(rival, setup, rules, races, "race"), services, "Racing the paper rival")
    return [
        {
            "name": strength.name,
            "cards": script.width,
            "first": script.first,
            "last": script.first + len(script.cards) - 1,
            "aim": strength.aim / 100,
            "races": races,
            "win_share": rounded_mean(tally, RIVAL_WINS),
            "win_share_interval": rounded_share_interval(tally, RIVAL_WINS),
        }
        for strength, script, tally in zip(rules.rival.strengths, rival.scripts, tallies, strict=True)
    ]
