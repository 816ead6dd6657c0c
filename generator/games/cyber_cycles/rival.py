"""The paper rival, a house rule: its round cards, and a bot that follows its printed priority list to the letter."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from generator.games.cyber_cycles.cards import DECK, PRINTED, QUEEN, RANKS, SYMBOLS, bid_value, rank
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.race import Bot, Cycle, Race, Team, furthest
from generator.games.cyber_cycles.rules import Rules
from generator.games.protocol import Json
from generator.rules.chance import Chance


class RoundCard(NamedTuple):
    bid: int
    turns: tuple[tuple[int, ...], ...]
    """For each cycle, the cards of the strongest rival. A weaker one has only the first few."""


class Script(NamedTuple):
    """Round cards, and how many cards of each line a strength may use."""

    rounds: tuple[RoundCard, ...]
    width: int


def deal_rounds(rules: Rules, lowest: int, chance: Chance) -> tuple[RoundCard, ...]:
    """High cards make up for a rival that can't plan. Queens are left out, as it never holds one in your turn."""
    strong = [card for card in range(DECK) if rank(card) >= lowest and rank(card) != QUEEN]
    width = max(strength.cards for strength in rules.rival.strengths)
    bids = _endless(range(DECK), chance)
    # A deck for each cycle, so that luck evens out for each.
    decks = [_endless(strong, chance) for _ in range(rules.cycles)]
    return tuple(
        RoundCard(next(bids), tuple(tuple(islice(deck, width)) for deck in decks)) for _ in range(rules.rival.rounds)
    )


def _endless(cards: Sequence[int], chance: Chance) -> Iterator[int]:
    while True:
        yield from chance.shuffled(cards)


def round_rows(rounds: Sequence[RoundCard], rules: Rules) -> list[Json]:
    return [
        {
            "name": f"Round {number}",
            "number": number,
            "bid": bid_value(card.bid, rules.face_bid),
            "turns": [
                [{"rank": RANKS[each % 13], "suit": SYMBOLS[each // 13]} for each in turn] for turn in card.turns
            ],
        }
        for number, card in enumerate(rounds, 1)
    ]


class PaperRival(Bot):
    """Its hand is in the order of the printed line, with any card gained on the right. Ties go to the first."""

    def __init__(self, course: Course, script: Script) -> None:
        super().__init__(course)
        self.rounds, self.width = script

    def printed(self, race: Race, stage: int | None) -> Sequence[int]:
        card = self.rounds[(race.round - 1) % len(self.rounds)]
        return [PRINTED + each for each in ([card.bid] if stage is None else card.turns[stage][: self.width])]

    def trades(self, race: Race) -> bool:
        return False

    def bid(self, race: Race, team: Team) -> int:
        return team.hand[0]

    def move(self, race: Race, team: Team, cycle: int, cards: Sequence[int], forced: bool) -> Move | None:
        moves = self.course.moves(team.at[cycle], cards, team.king_used[cycle])
        return max(moves, key=lambda move: (move[1], move[2] != "king"), default=None)

    def halts(self, race: Race, at: int, to: int) -> bool:
        return False

    def jack(self, race: Race, beside: list[Cycle]) -> Cycle:
        return beside[0]

    def burn(self, race: Race, rivals: list[Cycle]) -> Cycle:
        return furthest(rivals)

    def push(self, race: Race, mates: list[Cycle]) -> Cycle:
        return furthest(mates)

    def rob(self, race: Race, rivals: list[Team]) -> Team:
        return rivals[0]

    def discard(self, race: Race, team: Team) -> int:
        return team.hand[0]
