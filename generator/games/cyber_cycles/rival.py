"""The paper rival, a house rule: its cards, and a bot that follows its printed priority list to the letter."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from generator.games.cyber_cycles.cards import DECK, PRINTED, QUEEN, rank
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.race import Bot, Cycle, Printed, Race, Team, furthest
from generator.games.cyber_cycles.rules import RivalCard, Rules
from generator.rules.chance import Chance

RIVAL_WINS = ("wins", 0)
"""The measure of its wins: it always has the first seat."""


class Script(NamedTuple):
    """The cards that one strength plays from, and how much of each hand it may use."""

    cards: tuple[RivalCard, ...]
    width: int
    shuffled: bool = False
    first: int = 1
    """The number that is printed on the first of them."""


class Rival(NamedTuple):
    cards: tuple[RivalCard, ...]
    """All that are printed."""
    scripts: list[Script]
    """By strength."""


def deal_rounds(rules: Rules, rounds: int, lowest: int, chance: Chance) -> tuple[RivalCard, ...]:
    """High cards make up for a rival that can't plan. Queens are left out, as it never holds one in your turn."""
    strong = [card for card in range(DECK) if rank(card) >= lowest and rank(card) != QUEEN]
    width = max(strength.cards for strength in rules.rival.strengths)
    bids = _endless(range(DECK), chance)
    # A deck for each cycle, so that luck evens out for each.
    decks = [_endless(strong, chance) for _ in range(rules.cycles)]
    cards = []
    for _ in range(rounds):
        bid = next(bids)
        turns = tuple(tuple(islice(deck, width)) for deck in decks)
        cards.append(RivalCard(bid, turns))
    return tuple(cards)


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
        self.script = script

    def printed_cards(self, race: Race, team: Team, stage: int | None) -> Printed:
        card = self._next_card(race, team)
        if stage is None:
            return Printed([PRINTED + card.bid])
        hand = card.turns[stage % len(card.turns)]
        return Printed([PRINTED + each for each in hand[: self.script.width]], card.turbo)

    def _next_card(self, race: Race, team: Team) -> RivalCard:
        cards = self.script.cards
        if not self.script.shuffled:
            return cards[(race.round - 1) % len(cards)]
        if not team.pile:
            team.pile = race.chance.shuffled(cards)
        return team.pile.pop()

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
