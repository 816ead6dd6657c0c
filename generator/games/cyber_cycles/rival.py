"""The paper rival, a house rule: its cards, and a bot that follows its printed priority list to the letter."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from generator.games.cyber_cycles.cards import DECK, EVERY_CARD, PRINTED, QUEEN, rank
from generator.games.cyber_cycles.course import Course
from generator.games.cyber_cycles.rules import RivalCard, Rules
from generator.games.cyber_cycles.scoring_bot import ScoringBot
from generator.games.cyber_cycles.teams import Cycle, Printed, RaceView, Team, furthest, still_out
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


class PaperRival(ScoringBot):
    """Its hand is in the order of the printed line, with any card gained on the right. Ties go to the first."""

    def __init__(self, course: Course, script: Script) -> None:
        # It goes as far as it can, and only between equal moves does it spare the King.
        super().__init__(course, range(0, 2 * course.finish + 1, 2), [0] * len(EVERY_CARD), king_cost=1)
        self.script = script
        self._bids = [Printed([PRINTED + card.bid]) for card in script.cards]
        self._turns = [
            [Printed([PRINTED + each for each in hand[: script.width]], card.turbo) for hand in card.turns]
            for card in script.cards
        ]

    def printed_cards(self, race: RaceView, team: Team, stage: int | None) -> Printed:
        if self.script.shuffled:
            if not team.pile:
                team.pile = race.chance.shuffled(range(len(self._bids)))
            place = team.pile.pop()
        else:
            place = (race.round - 1) % len(self._bids)
        if stage is None:
            return self._bids[place]
        turns = self._turns[place]
        return turns[stage % len(turns)]

    def trades_ace(self, race: RaceView) -> bool:
        return False

    def bid(self, race: RaceView, team: Team) -> int:
        return team.hand[0]

    def plays_queen(self, race: RaceView, at: int, to: int) -> bool:
        return False

    def jack_victim(self, race: RaceView, beside: list[Cycle]) -> Cycle:
        return beside[0]

    def burn_victim(self, race: RaceView, rivals: list[Team]) -> Cycle:
        return furthest(still_out(rivals, self.course.finish))

    def mate_to_push(self, race: RaceView, mates: list[Cycle]) -> Cycle:
        return furthest(mates)

    def rival_to_rob(self, race: RaceView, rivals: list[Team]) -> Team:
        return rivals[0]

    def discard(self, race: RaceView, team: Team) -> int:
        return team.hand[0]
