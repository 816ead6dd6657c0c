"""Where cards take a cycle on one track. The referee, the dead-end check and the races all ask here."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal

from generator.games.cyber_cycles.cards import ACE, DECK, EVERY_CARD, JACK, KINDS, KING, RANKS, is_red, rank
from generator.games.cyber_cycles.rules import Rules

Track = list[str]
"""The terrain of each space, from space 1."""
Via = Literal["card", "king", "nexus"]
Move = tuple[int, int, Via]
"""A card, the space where it stops, and how. A plain tuple, because races make millions."""
Stops = tuple[tuple[int, Via], ...]

GATES = {
    "red": frozenset(card for card in range(DECK) if is_red(card)),
    "black": frozenset(card for card in range(DECK) if not is_red(card)),
    "face": frozenset(card for card in range(DECK) if rank(card) >= JACK),
    "odd": frozenset(card for card in range(DECK) if rank(card) < JACK and rank(card) % 2 == 1),
    "even": frozenset(card for card in range(DECK) if rank(card) < JACK and rank(card) % 2 == 0),
}
"""The only cards that leave these terrains."""


class Course:
    """Space 0 is the Start Zone, and `finish` the one beyond the last. Neither has a terrain."""

    def __init__(self, track: Sequence[str], rules: Rules) -> None:
        self.rules = rules
        self.terrain = ("", *track, "")
        self.finish = len(track) + 1
        self._next_blocking = self._next_of("blocking")
        self._nexus_target = self._next_of("clear", "key")

    def _next_of(self, *terrains: str) -> list[int]:
        """For each space, the nearest of these terrains ahead of it, or else the finish."""
        ahead = [self.finish] * self.finish
        for at in range(self.finish - 2, -1, -1):
            ahead[at] = at + 1 if self.terrain[at + 1] in terrains else ahead[at + 1]
        return ahead

    def face_values(self, card: int) -> Sequence[int]:
        number = rank(card)
        if number >= JACK:
            return self.rules.face_moves
        if number == ACE:
            return (self.rules.ace_move,)
        return (number,)

    def reach(self, at: int, values: Iterable[int]) -> list[int]:
        """Where these card values would stop, Obstacles included."""
        terrain = self.terrain[at]
        amount = self.rules.amounts.get(terrain, 0)
        if terrain == "jump":
            values = [value * amount for value in values]
        elif terrain == "tactical":
            values = [value + extra for value in values for extra in range(amount + 1)]
        elif terrain == "slowdown":
            values = [value - less for value in values for less in range(1, amount + 1) if value > less]
        limit = self._next_blocking[at]
        return sorted({at + value if at + value < limit else limit for value in values})

    def admits(self, at: int, card: int) -> bool:
        return self.terrain[at] not in GATES or card in GATES[self.terrain[at]]

    def stops(self, at: int, card: int) -> Stops:
        """Every legal move of a card, the once-a-game King among them."""
        if not self.admits(at, card):
            return ()
        stops: list[tuple[int, Via]] = [(to, "card") for to in self.reach(at, self.face_values(card))]
        if rank(card) == KING:
            stops += [(to, "king") for to in self.reach(at, [self.rules.king_move])]
        if self.terrain[at] == "nexus" and self._nexus_target[at] < self.finish:
            stops.append((self._nexus_target[at], "nexus"))
        return tuple((to, via) for to, via in stops if self.terrain[to] != "obstacle")

    @cached_property
    def table(self) -> list[list[Stops]]:
        """`stops` by space and card, worked out once. It runs to two decks, for the paper rival's printed cards."""
        rows = []
        for at in range(self.finish):
            # The row repeats after one suit, or after two where colour matters.
            period = KINDS if self.terrain[at] in ("red", "black") else len(RANKS)
            stops = [self.stops(at, card) for card in range(period)]
            rows.append(stops * (len(EVERY_CARD) // period))
        return rows

    def moves(self, at: int, hand: Iterable[int], king_used: bool) -> list[Move]:
        row = self.table[at]
        return [(card, to, via) for card in hand for to, via in row[card] if via != "king" or not king_used]

    def shoved(self, at: int, distance: int) -> int:
        """Where a push ends, or with a negative distance a knock."""
        to = min(max(at + distance, 0), self.finish)
        while self.terrain[to] == "obstacle":
            to -= 1
        return to

    def idle_spaces(self) -> list[int]:
        """Each Nexus that has no Clear or Key ahead."""
        nexuses = [at for at in range(self.finish) if self.terrain[at] == "nexus"]
        return [at for at in nexuses if self._nexus_target[at] == self.finish]

    def dead_ends(self) -> list[int]:
        """Spaces that a cycle can reach and that no card can leave, the King's long move aside."""
        closed = [at for at in range(self.finish) if self.terrain[at] != "obstacle" and not self._can_leave(at)]
        if not closed:
            return []
        return sorted(self._reachable().intersection(closed))

    def _can_leave(self, at: int) -> bool:
        return any(via != "king" for card in range(KINDS) for _, via in self.stops(at, card))

    def _reachable(self) -> set[int]:
        """By moves, knocks and pushes. A Queen adds nothing: she halts a cycle where another already stands."""
        amounts = self.rules.amounts
        shoves = [-self.rules.jack_knock]
        if "burn" in self.terrain:
            shoves.append(-amounts["burn"])
        if "team" in self.terrain:
            shoves.append(amounts["team"])
        seen, waiting = {0, self.finish}, [0]
        while waiting:
            at = waiting.pop()
            found = {to for stops in self.table[at] for to, _ in stops}
            found.update(self.shoved(at, distance) for distance in shoves)
            waiting += found - seen
            seen |= found
        return seen
