"""What layouts see of the paper rival: its cards, and how each strength fared."""

from typing import TypedDict

from generator.games.cyber_cycles.cards import CardCorner, bid_value, corner
from generator.games.cyber_cycles.course import Track
from generator.games.cyber_cycles.rival import Rival
from generator.games.cyber_cycles.rival_fitting import fit_rival, rival_record
from generator.games.cyber_cycles.rules import Rules
from generator.games.protocol import Record, Services, Setup

_RACES = 300


class RoundRow(TypedDict):
    name: str
    number: int
    bid: int
    turbo: int
    turns: list[list[CardCorner]]


def rival_facts(setup: Setup[Track], rules: Rules, services: Services) -> Record:
    rival = fit_rival(setup, rules, services)
    return {
        "rival_rounds": _round_rows(rival, rules),
        "rival_record": rival_record(rival, setup, _RACES, rules, services),
    }


def _round_rows(rival: Rival, rules: Rules) -> list[RoundRow]:
    word = "Card" if rival.scripts[0].shuffled else "Round"
    return [
        {
            "name": f"{word} {number}",
            "number": number,
            "bid": bid_value(round_card.bid, rules.face_bid),
            "turbo": round_card.turbo,
            "turns": [[corner(card) for card in turn] for turn in round_card.turns],
        }
        for number, round_card in enumerate(rival.cards, 1)
    ]
