"""The paper rival, a house rule: its round cards, and a bot that follows its printed priority list to the letter."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from generator.games.cyber_cycles.cards import DECK, PRINTED, QUEEN, rank
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.race import Bot, Cycle, Race, Team, furthest
from generator.games.cyber_cycles.rules import Rules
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
    rounds = []
    for _ in range(rules.rival.rounds):
        bid = next(bids)
        turns = tuple(tuple(islice(deck, width)) for deck in decks)
        rounds.append(RoundCard(bid, turns))
    return tuple(rounds)


def _endless(cards: Sequence[int], chance: Chance) -> Iterator[int]:
    while True:
        yield from chance.shuffled(cards)


def _furthest_sparing_the_king(move: Move) -> tuple[int, bool]:
    _, to, via = move
    return to, via != "king"


class PaperRival(Bot):
    """Its hand is in the order of the printed line, with any card gained on the right. Ties go to the first."""

    def __init__(self, course: Course, script: Script) -> None:
        super().__init__(course)
        self.rounds, self.width = script

    def printed_cards(self, race: Race, stage: int | None) -> Sequence[int]:
        card = self.rounds[(race.round - 1) % len(self.rounds)]
        if stage is None:
            return [PRINTED + card.bid]
        return [PRINTED + each for each in card.turns[stage][: self.width]]

    def trades_ace(self, race: Race) -> bool:
        return False

    def bid(self, race: Race, team: Team) -> int:
        return team.hand[0]

    def move(self, race: Race, team: Team, cycle: int, cards: Sequence[int], forced: bool) -> Move | None:
        moves = self.course.moves(team.at[cycle], cards, team.king_used[cycle])
        return max(moves, key=_furthest_sparing_the_king, default=None)

    def plays_queen(self, race: Race, at: int, to: int) -> bool:
        return False

    def jack_victim(self, race: Race, beside: list[Cycle]) -> Cycle:
        return beside[0]

    def burn_victim(self, race: Race, rivals: list[Cycle]) -> Cycle:
        return furthest(rivals)

    def mate_to_push(self, race: Race, mates: list[Cycle]) -> Cycle:
        return furthest(mates)

    def rival_to_rob(self, race: Race, rivals: list[Team]) -> Team:
        return rivals[0]

    def discard(self, race: Race, team: Team) -> int:
        return team.hand[0]
