"""Where cards take a cycle on one track. The referee, the dead-end check and the races all ask here."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal

from generator.games.cyber_cycles.cards import ACE, DECK, JACK, KING, RANKS, is_red, rank
from generator.games.cyber_cycles.rules import Rules

Track = list[str]
"""The terrain of each space, from space 1."""
Via = Literal["card", "king", "nexus"]
Move = tuple[int, int, Via]
"""A card, the space where it stops, and how."""
Stops = tuple[tuple[int, Via], ...]

GATES = {
    "red": frozenset(card for card in range(DECK) if is_red(card)),
    "black": frozenset(card for card in range(DECK) if not is_red(card)),
    "face": frozenset(card for card in range(DECK) if rank(card) >= JACK),
    "odd": frozenset(card for card in range(DECK) if rank(card) < JACK and rank(card) % 2),
    "even": frozenset(card for card in range(DECK) if rank(card) < JACK and not rank(card) % 2),
}
"""The only cards that leave these terrains."""


class Course:
    """Space 0 is the Start Zone, and `finish` the one beyond the last. Neither has a terrain."""

    def __init__(self, track: Sequence[str], rules: Rules) -> None:
        self.rules = rules
        self.terrain = ("", *track, "")
        self.finish = len(track) + 1
        self._wall = self._next_of("blocking")
        self._haven = self._next_of("clear", "key")

    def _next_of(self, *terrains: str) -> list[int]:
        """For each space, the nearest of these terrains ahead of it, or else the finish."""
        ahead = [self.finish] * self.finish
        for at in range(self.finish - 2, -1, -1):
            ahead[at] = at + 1 if self.terrain[at + 1] in terrains else ahead[at + 1]
        return ahead

    def face_values(self, card: int) -> Sequence[int]:
        number = rank(card)
        return self.rules.face_moves if number >= JACK else (self.rules.ace_move if number == ACE else number,)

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
        wall = self._wall[at]
        return sorted({at + value if at + value < wall else wall for value in values})

    def admits(self, at: int, card: int) -> bool:
        return self.terrain[at] not in GATES or card in GATES[self.terrain[at]]

    def stops(self, at: int, card: int) -> Stops:
        """Every legal move of a card, the once-a-game King among them."""
        if not self.admits(at, card):
            return ()
        stops: list[tuple[int, Via]] = [(to, "card") for to in self.reach(at, self.face_values(card))]
        if rank(card) == KING:
            stops += [(to, "king") for to in self.reach(at, [self.rules.king_move])]
        if self.terrain[at] == "nexus" and self._haven[at] < self.finish:
            stops.append((self._haven[at], "nexus"))
        return tuple(stop for stop in stops if self.terrain[stop[0]] != "obstacle")

    @cached_property
    def table(self) -> list[list[Stops]]:
        """`stops` by space and card, worked out once. It runs to two decks, for the paper rival's printed cards."""
        kinds = [2 * len(RANKS) if name in ("red", "black") else len(RANKS) for name in self.terrain[:-1]]
        return [[self.stops(at, card) for card in range(n)] * (2 * DECK // n) for at, n in enumerate(kinds)]

    def moves(self, at: int, hand: Iterable[int], king_used: bool) -> list[Move]:
        row = self.table[at]
        return [(card, to, via) for card in hand for to, via in row[card] if via != "king" or not king_used]

    def shoved(self, at: int, distance: int) -> int:
        """Where a push ends, or with a negative distance a knock."""
        to = min(max(at + distance, 0), self.finish)
        while self.terrain[to] == "obstacle":
            to -= 1
        return to

    def dead_ends(self) -> list[int]:
        """Spaces that a cycle can reach and that no card can leave, the King's long move aside."""
        closed = [
            at
            for at in range(self.finish)
            if self.terrain[at] != "obstacle"
            and not any(via != "king" for card in range(DECK // 2) for _, via in self.stops(at, card))
        ]
        return sorted(self._reachable().intersection(closed)) if closed else []

    def _reachable(self) -> set[int]:
        """By moves, knocks and pushes. A Queen adds nothing: she halts a cycle where another already stands."""
        amounts = self.rules.amounts
        shoves = [-self.rules.jack_knock]
        shoves += [sign * amounts[name] for name, sign in (("burn", -1), ("team", 1)) if name in self.terrain]
        seen, waiting = {0, self.finish}, [0]
        while waiting:
            at = waiting.pop()
            found = {to for stops in self.table[at] for to, _ in stops} | {self.shoved(at, by) for by in shoves}
            waiting += found - seen
            seen |= found
        return seen
