"""One race, from the first draw to the finishing order. The engine applies the rules, and bots make the choices."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.games.cyber_cycles.cards import ACES, DECK, JACKS, PRINTED, QUEENS, bid_value
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.rules import RivalCard
from generator.games.cyber_cycles.scoring import standings
from generator.rules.chance import Chance

_ACTING = frozenset(("speed", "narrow", "steal", "burn", "team", "free"))
"""The terrains that `_land` plays."""


@dataclass(eq=False, slots=True)
class Team:
    seat: int
    bot: "Bot"
    at: list[int]
    king_used: list[bool]
    hand: list[int] = field(default_factory=list)
    rivals: list["Team"] = field(default_factory=list)
    """Those still racing, clockwise from this one."""
    pile: list[RivalCard] = field(default_factory=list)
    """What is left of a paper rival's shuffled cards."""


Cycle = tuple[Team, int]
"""A team, and the number of one of its cycles."""


def space_of(cycle: Cycle) -> int:
    team, number = cycle
    return team.at[number]


def furthest(cycles: list[Cycle]) -> Cycle:
    """Of those level in front, the first."""
    return max(cycles, key=space_of)


class Printed(NamedTuple):
    """What a paper rival plays with, for its bid or for one turn."""

    cards: list[int]
    extra_moves: int = 0


class Bot(ABC):
    """Every choice that the rules leave to a player. A bot may look at the track and at its own hand."""

    def __init__(self, course: Course) -> None:
        self.course = course

    def printed_cards(self, race: "Race", team: Team, stage: int | None) -> Printed | None:
        """A team that plays from paper draws no hand: these are its cards for the bid (None) or for one stage."""
        return None

    @abstractmethod
    def trades_ace(self, race: "Race") -> bool: ...

    @abstractmethod
    def bid(self, race: "Race", team: Team) -> int: ...

    @abstractmethod
    def move(self, race: "Race", team: Team, cycle: int, cards: Sequence[int], forced: bool) -> Move | None:
        """A legal move with one of `cards`. When forced, None is allowed only if just a King's long move is left."""

    @abstractmethod
    def plays_queen(self, race: "Race", at: int, to: int) -> bool:
        """Whether to spend a Queen so that a rival stops on `at`, short of `to`."""

    @abstractmethod
    def jack_victim(self, race: "Race", beside: list[Cycle]) -> Cycle | None: ...

    @abstractmethod
    def burn_victim(self, race: "Race", rivals: list[Cycle]) -> Cycle: ...

    @abstractmethod
    def mate_to_push(self, race: "Race", mates: list[Cycle]) -> Cycle | None: ...

    @abstractmethod
    def rival_to_rob(self, race: "Race", rivals: list[Team]) -> Team: ...

    @abstractmethod
    def discard(self, race: "Race", team: Team) -> int: ...


class Race:
    def __init__(self, course: Course, bots: Sequence[Bot], chance: Chance) -> None:
        self.course, self.rules, self.chance = course, course.rules, chance
        cycles = self.rules.cycles
        self.teams = [Team(seat, bot, [0] * cycles, [False] * cycles) for seat, bot in enumerate(bots)]
        self.racing = list(self.teams)
        """The teams still out, in turn order."""
        self._seat_rivals()
        self.deck: list[int] = []
        self.discards = list(range(DECK)) * self.rules.decks
        self.round = 0
        self.order: list[int] = []
        """The seat of each cycle that has been placed."""
        self.stuck = [0] * course.finish
        """By space, the turns lost because a hand had cards but no legal move."""
        self.landings = [0] * (course.finish + 1)
        self.attacks = 0
        self.lead_changes = 0
        self.timed_out = False
        self._ahead: Team | None = None

    def run(self) -> "Race":
        while len(self.racing) > 1 and self.round < self.rules.round_limit:
            self.play_round()
        self.timed_out = len(self.racing) > 1
        # The sort is stable, so cycles that share a space place in the last round's turn order.
        still_out = sorted(self._cycles(self.racing), key=space_of, reverse=True)
        self.order += [team.seat for team, _ in still_out]
        return self

    @property
    def winner(self) -> int:
        seat, _ = standings(self.order, self.rules)[0]
        return seat

    def play_round(self) -> None:
        self.round += 1
        for team in self.racing:
            self._fill_hand(team)
        leader = self._leader()
        self.racing = [leader, *leader.rivals]
        for cycle in range(self.rules.cycles):
            for team in self.racing:
                if team.at[cycle] < self.course.finish and len(self.racing) > 1:
                    self.take_turn(team, cycle)
        for team in self.racing:
            self._discard(team, len(team.hand) - self.rules.keep)
        self._note_lead()

    def draw(self, count: int) -> list[int]:
        """Fewer, if every other card is in someone's hand."""
        if len(self.deck) < count and self.discards:
            self.deck[:0] = self.chance.shuffled(self.discards)
            self.discards.clear()
        cut = max(len(self.deck) - count, 0)
        cards = self.deck[cut:]
        del self.deck[cut:]
        return cards

    def _spend(self, team: Team, card: int) -> None:
        team.hand.remove(card)
        if card < PRINTED:
            self.discards.append(card)

    def _spend_one_of(self, team: Team, cards: frozenset[int]) -> None:
        self._spend(team, next(card for card in team.hand if card in cards))

    def _discard(self, team: Team, count: int) -> None:
        for _ in range(min(count, len(team.hand))):
            self._spend(team, team.bot.discard(self, team))

    def _empty_hand(self, team: Team) -> None:
        for card in team.hand[:]:
            self._spend(team, card)

    def _fill_hand(self, team: Team) -> None:
        printed = team.bot.printed_cards(self, team, None)
        team.hand += self.draw(self.rules.draw) if printed is None else printed.cards
        if not ACES.isdisjoint(team.hand) and team.bot.trades_ace(self):
            self._spend_one_of(team, ACES)
            team.hand += self.draw(self.rules.ace_trade)

    def _leader(self) -> Team:
        terrain = self.course.terrain
        bonus = self.rules.amounts.get("key", 0)
        bids = []
        for team in self.racing:
            bid = bonus * [terrain[at] for at in team.at].count("key")
            if team.hand:
                card = team.bot.bid(self, team)
                self._spend(team, card)
                bid += bid_value(card, self.rules.face_bid)
            bids.append(bid)
        best = max(bids)
        # A cut puts its cards back and repeats on a tie, so it comes to an even pick among the tied.
        return self.chance.pick([team for team, bid in zip(self.racing, bids, strict=True) if bid == best])

    def take_turn(self, team: Team, cycle: int) -> None:
        hand, bot, finish = team.hand, team.bot, self.course.finish
        printed = bot.printed_cards(self, team, cycle)
        began = team.at[cycle]
        moves = self.rules.moves
        if printed is not None:
            hand += printed.cards
            moves += printed.extra_moves
        while moves and hand and team.at[cycle] < finish:
            move = bot.move(self, team, cycle, hand, forced=False)
            if move is None:
                if team.at[cycle] == began and not self.course.moves(began, hand, team.king_used[cycle]):
                    self.stuck[began] += 1
                break
            moves -= 1
            while move:
                terrain = self._travel(team, cycle, move)
                if terrain in _ACTING:
                    moves += self._land(team, cycle, terrain)
                move = self._slide(team, cycle) if terrain == "slick" else None
        if printed is not None:
            self._empty_hand(team)

    def _travel(self, team: Team, cycle: int, move: Move) -> str:
        """Make a move, with any Queen and Jack, and return the terrain where it ended."""
        card, to, via = move
        self._spend(team, card)
        if via == "king":
            team.king_used[cycle] = True
        to = self._halt(team, team.at[cycle], to)
        self._place(team, cycle, to)
        self.landings[to] += 1
        if to < self.course.finish and not JACKS.isdisjoint(team.hand):
            beside = self._rivals_on(team, to)
            if beside and (victim := team.bot.jack_victim(self, beside)):
                self._spend_one_of(team, JACKS)
                self._knock(victim, self.rules.jack_knock)
        return self.course.terrain[to]

    def _rivals_on(self, team: Team, space: int) -> list[Cycle]:
        cycles = []
        for rival in team.rivals:
            if space in rival.at:
                cycles += [(rival, number) for number, at in enumerate(rival.at) if at == space]
        return cycles

    def _halt(self, mover: Team, start: int, to: int) -> int:
        """Only spaces beyond `start` are passed, so no Queen can hold a cycle where its turn began."""
        offers = set()
        for team in mover.rivals:
            if not QUEENS.isdisjoint(team.hand):
                for at in team.at:
                    if start < at < to:
                        offers.add((at, self.racing.index(team)))
        if not offers:
            return to
        for at, turn in sorted(offers):
            team = self.racing[turn]
            if team.bot.plays_queen(self, at, to):
                self._spend_one_of(team, QUEENS)
                self.attacks += 1
                return at
        return to

    def _land(self, team: Team, cycle: int, terrain: str) -> int:
        """Let the terrain act, and return the extra moves that it gives."""
        amount = self.rules.amounts[terrain]
        if terrain == "speed":
            team.hand += self.draw(amount)
        elif terrain == "narrow":
            self._discard(team, amount)
        elif terrain == "steal":
            hand = team.bot.rival_to_rob(self, team.rivals).hand
            if hand:
                self.attacks += 1
            for _ in range(min(amount, len(hand))):
                team.hand.append(hand.pop(self.chance.below(len(hand))))
        elif terrain == "burn":
            self._knock(team.bot.burn_victim(self, self._cycles(team.rivals)), amount)
        elif terrain == "team":
            mates = [(team, number) for _, number in self._cycles([team]) if number != cycle]
            if mates and (mate := team.bot.mate_to_push(self, mates)):
                _, number = mate
                self._place(team, number, self.course.shoved(space_of(mate), amount))
        elif terrain == "free":
            return amount
        return 0

    def _slide(self, team: Team, cycle: int) -> Move | None:
        """The forced move off a Slick: from the hand, or else with the first playable card drawn."""
        if team.hand and (move := team.bot.move(self, team, cycle, team.hand, forced=True)):
            return move
        # Twice through the loose cards shows them all. If none will do, the cycle has to stay.
        for _ in range(2 * (len(self.deck) + len(self.discards))):
            drawn = self.draw(1)
            team.hand += drawn
            if move := team.bot.move(self, team, cycle, drawn, forced=True):
                return move
            self._spend(team, drawn[0])
        return None

    def _knock(self, victim: Cycle, distance: int) -> None:
        team, cycle = victim
        team.at[cycle] = self.course.shoved(team.at[cycle], -distance)
        self.attacks += 1

    def _place(self, team: Team, cycle: int, to: int) -> None:
        team.at[cycle] = to
        if to == self.course.finish:
            self.order.append(team.seat)
            if min(team.at) == to:
                self._empty_hand(team)
                # A new list, as the stage under way is still going through the old one.
                self.racing = [other for other in self.racing if other is not team]
                self._seat_rivals()

    def _seat_rivals(self) -> None:
        for turn, team in enumerate(self.racing):
            team.rivals = self.racing[turn + 1 :] + self.racing[:turn]

    def _cycles(self, teams: list[Team]) -> list[Cycle]:
        """Their cycles that are still out."""
        finish = self.course.finish
        return [(team, cycle) for team in teams for cycle, at in enumerate(team.at) if at < finish]

    def _note_lead(self) -> None:
        """The lead is with the team whose cycles have come furthest in all. Drawing level doesn't take it."""
        ahead = max(self.teams, key=lambda team: (sum(team.at), team is self._ahead))
        if self._ahead is not None and self._ahead is not ahead:
            self.lead_changes += 1
        self._ahead = ahead
