"""One race, from the first draw to the finishing order. The engine applies the rules, and bots make the choices.

A kit may need thousands of races, so what happens at every move is written as plain loops, with few calls.
"""

from collections.abc import Sequence

from generator.games.cyber_cycles.cards import ACES, DECK, JACKS, PRINTED, QUEENS, bid_value
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.scoring import standings
from generator.games.cyber_cycles.teams import Bot, Cycle, Team, space_of, still_out
from generator.rules.chance import Chance

_ACTING = frozenset(("speed", "narrow", "steal", "burn", "team", "free"))
"""The terrains that `_land` plays."""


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
        self._ahead: int | None = None
        """The seat that has the lead."""

    @property
    def is_over(self) -> bool:
        return len(self.racing) <= 1 or self.round >= self.rules.round_limit

    def run(self) -> "Race":
        while not self.is_over:
            self.play_round()
            self._note_lead()
        self.timed_out = len(self.racing) > 1
        # The sort is stable, so cycles that share a space place in the last round's turn order.
        unplaced = sorted(still_out(self.racing, self.course.finish), key=space_of, reverse=True)
        self.order += [team.seat for team, _ in unplaced]
        return self

    def duel_winner(self) -> int:
        """Of two teams. It races only until the one would win even if the other took all the next places."""
        placed = 0
        while not self.is_over:
            self.play_round()
            if len(self.order) > placed:
                placed = len(self.order)
                unplaced = [team.seat for team, _ in still_out(self.teams, self.course.finish)]
                winner = self._winner_by(self.order + unplaced)
                if winner == self._winner_by(self.order + unplaced[::-1]):
                    return winner
        return self.run().winner

    @property
    def winner(self) -> int:
        return self._winner_by(self.order)

    def _winner_by(self, order: list[int]) -> int:
        seat, _ = standings(order, self.rules)[0]
        return seat

    def play_round(self) -> None:
        self.round += 1
        for team in self.racing:
            self._fill_hand(team)
        leader = self._leader()
        self.racing = [leader, *leader.rivals]
        finish, keep = self.course.finish, self.rules.keep
        for cycle in range(self.rules.cycles):
            for team in self.racing:
                if team.at[cycle] < finish and len(self.racing) > 1:
                    self.take_turn(team, cycle)
        for team in self.racing:
            while len(team.hand) > keep:
                self._spend(team, team.bot.discard(self, team))

    def draw(self, count: int) -> list[int]:
        """Fewer, if every other card is in someone's hand."""
        deck = self.deck
        if len(deck) < count and self.discards:
            deck[:0] = self.chance.shuffled(self.discards)
            self.discards.clear()
        cut = len(deck) - count if len(deck) > count else 0
        cards = deck[cut:]
        del deck[cut:]
        return cards

    def _spend(self, team: Team, card: int) -> None:
        team.hand.remove(card)
        if card < PRINTED:
            self.discards.append(card)

    def _spend_one_of(self, team: Team, cards: frozenset[int]) -> None:
        for card in team.hand:
            if card in cards:
                self._spend(team, card)
                return

    def _empty_hand(self, team: Team) -> None:
        for card in team.hand:
            if card < PRINTED:
                self.discards.append(card)
        team.hand.clear()

    def _fill_hand(self, team: Team) -> None:
        printed = team.bot.printed_cards(self, team, None)
        team.hand += self.draw(self.rules.draw) if printed is None else printed.cards
        if not ACES.isdisjoint(team.hand) and team.bot.trades_ace(self):
            self._spend_one_of(team, ACES)
            team.hand += self.draw(self.rules.ace_trade)
        team.may_hold_queen = not QUEENS.isdisjoint(team.hand)

    def _leader(self) -> Team:
        terrain, bonus = self.course.terrain, self.rules.amounts.get("key", 0)
        best, tied = -1, []
        for team in self.racing:
            bid = 0
            for at in team.at:
                if terrain[at] == "key":
                    bid += bonus
            if team.hand:
                card = team.bot.bid(self, team)
                self._spend(team, card)
                bid += bid_value(card, self.rules.face_bid)
            if bid > best:
                best, tied = bid, [team]
            elif bid == best:
                tied.append(team)
        # A cut puts its cards back and repeats on a tie, so it comes to an even pick among the tied.
        return self.chance.pick(tied)

    def take_turn(self, team: Team, cycle: int) -> None:
        hand, bot, at, finish = team.hand, team.bot, team.at, self.course.finish
        printed = bot.printed_cards(self, team, cycle)
        began = at[cycle]
        moves = self.rules.moves
        if printed is not None:
            hand += printed.cards
            moves += printed.extra_moves
        while moves and hand and at[cycle] < finish:
            move = bot.move(self, team, cycle, hand)
            if move is None:
                if at[cycle] == began:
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
        team.may_hold_queen = not QUEENS.isdisjoint(hand)

    def _travel(self, team: Team, cycle: int, move: Move) -> str:
        """Make a move, with any Queen and Jack, and return the terrain where it ended."""
        card, to, via = move
        team.hand.remove(card)
        if card < PRINTED:
            self.discards.append(card)
        if via == "king":
            team.king_used[cycle] = True
        for rival in team.rivals:
            if rival.may_hold_queen:
                to = self._halt(team, team.at[cycle], to)
                break
        team.at[cycle] = to
        self.landings[to] += 1
        if to == self.course.finish:
            self._come_home(team)
        elif not JACKS.isdisjoint(team.hand):
            self._offer_jack(team, to)
        return self.course.terrain[to]

    def _halt(self, mover: Team, start: int, to: int) -> int:
        """Only spaces beyond `start` are passed, so no Queen can hold a cycle where its turn began."""
        offers = []
        for team in mover.rivals:
            if team.may_hold_queen:
                for at in team.at:
                    if start < at < to:
                        offers.append((at, self.racing.index(team)))
        if len(offers) > 1:
            offers = sorted(set(offers))
        for at, turn in offers:
            team = self.racing[turn]
            if not QUEENS.isdisjoint(team.hand) and team.bot.plays_queen(self, at, to):
                self._spend_one_of(team, QUEENS)
                team.may_hold_queen = not QUEENS.isdisjoint(team.hand)
                self.attacks += 1
                return at
        return to

    def _offer_jack(self, team: Team, space: int) -> None:
        beside = []
        for rival in team.rivals:
            if space in rival.at:
                for number, at in enumerate(rival.at):
                    if at == space:
                        beside.append((rival, number))
        if beside and (victim := team.bot.jack_victim(self, beside)):
            self._spend_one_of(team, JACKS)
            self._knock(victim, self.rules.jack_knock)

    def _land(self, team: Team, cycle: int, terrain: str) -> int:
        """Let the terrain act, and return the extra moves that it gives."""
        amount = self.rules.amounts[terrain]
        if terrain == "speed":
            team.hand += self.draw(amount)
        elif terrain == "narrow":
            for _ in range(min(amount, len(team.hand))):
                self._spend(team, team.bot.discard(self, team))
        elif terrain == "steal":
            hand = team.bot.rival_to_rob(self, team.rivals).hand
            if hand:
                self.attacks += 1
            for _ in range(min(amount, len(hand))):
                team.hand.append(hand.pop(self.chance.below(len(hand))))
        elif terrain == "burn":
            self._knock(team.bot.burn_victim(self, team.rivals), amount)
        elif terrain == "team":
            self._push_mate(team, cycle, amount)
        elif terrain == "free":
            return amount
        return 0

    def _slide(self, team: Team, cycle: int) -> Move | None:
        """The forced move off a Slick: from the hand, or else with the first playable card drawn."""
        if team.hand and (move := team.bot.move(self, team, cycle, team.hand)):
            return move
        # Twice through the loose cards shows them all. If none will do, the cycle has to stay.
        for _ in range(2 * (len(self.deck) + len(self.discards))):
            drawn = self.draw(1)
            team.hand += drawn
            if move := team.bot.move(self, team, cycle, drawn):
                return move
            self._spend(team, drawn[0])
        return None

    def _knock(self, victim: Cycle, distance: int) -> None:
        team, cycle = victim
        team.at[cycle] = self.course.shoved(team.at[cycle], -distance)
        self.attacks += 1

    def _push_mate(self, team: Team, cycle: int, distance: int) -> None:
        finish = self.course.finish
        mates = [(team, number) for number, at in enumerate(team.at) if at < finish and number != cycle]
        if mates and (mate := team.bot.mate_to_push(self, mates)):
            _, number = mate
            team.at[number] = self.course.shoved(team.at[number], distance)
            if team.at[number] == finish:
                self._come_home(team)

    def _come_home(self, team: Team) -> None:
        """One of its cycles has just reached the finish."""
        self.order.append(team.seat)
        if min(team.at) == self.course.finish:
            self._empty_hand(team)
            # A new list, as the stage under way is still going through the old one.
            self.racing = [other for other in self.racing if other is not team]
            self._seat_rivals()

    def _seat_rivals(self) -> None:
        for turn, team in enumerate(self.racing):
            team.rivals = self.racing[turn + 1 :] + self.racing[:turn]

    def _note_lead(self) -> None:
        """The lead is with the team whose cycles have come furthest in all. Drawing level doesn't take it."""
        totals = [sum(team.at) for team in self.teams]
        most = max(totals)
        if self._ahead is None:
            self._ahead = totals.index(most)
        elif totals[self._ahead] < most:
            self._ahead = totals.index(most)
            self.lead_changes += 1
