"""Where cards take a cycle on one track. The referee, the dead-end check and the races all ask here."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from generator.games.cyber_cycles.distances import Via, admits, distances, face_values, ways_off
from generator.games.cyber_cycles.rules import Rules

Track = list[str]
"""The terrain of each space, from space 1."""
Move = tuple[int, int, Via]
"""A card, the space where it stops, and how. A plain tuple, because races make millions."""
Stop = tuple[int, Via]
Stops = list[Stop]


class Course:
    """Space 0 is the Start Zone, and `finish` the one beyond the last. Neither has a terrain."""

    def __init__(self, track: Sequence[str], rules: Rules) -> None:
        self.rules = rules
        self.terrain = ("", *track, "")
        self.finish = len(track) + 1
        self._next_blocking = self._next_of("blocking")
        self._nexus_target = self._next_of("clear", "key")
        self._ways_off = ways_off(rules)

    def _next_of(self, *terrains: str) -> list[int]:
        """For each space, the nearest of these terrains ahead of it, or else the finish."""
        ahead = [self.finish] * self.finish
        for at in range(self.finish - 2, -1, -1):
            ahead[at] = at + 1 if self.terrain[at + 1] in terrains else ahead[at + 1]
        return ahead

    def reach(self, at: int, card: int) -> list[int]:
        """Where a card that may leave would stop, Obstacles included, and the King's long move aside."""
        terrain, limit = self.terrain[at], self._next_blocking[at]
        if not admits(terrain, card):
            return []
        ahead = distances(self.rules, terrain, face_values(self.rules, card))
        return sorted({min(at + distance, limit) for distance in ahead})

    def _stops_by_card(self, at: int) -> Iterator[Stops]:
        """Every legal move from a space, the once-a-game King among them, for as many suits as differ."""
        terrain, limit = self.terrain, self._next_blocking[at]
        has_nexus = terrain[at] == "nexus" and self._nexus_target[at] < self.finish
        for ways in self._ways_off[terrain[at]]:
            stops: Stops = []
            for distance, via in ways:
                to = at + distance
                if to < limit:
                    if terrain[to] != "obstacle":
                        stops.append((to, via))
                elif (limit, via) not in stops:
                    stops.append((limit, via))
            if has_nexus:
                stops.append((self._nexus_target[at], "nexus"))
            yield stops

    @cached_property
    def rows(self) -> list[list[Stops]]:
        """The moves by space and card. A row has one suit or two, and the others repeat it."""
        return [list(self._stops_by_card(at)) for at in range(self.finish)]

    def moves(self, at: int, hand: Iterable[int], king_used: bool) -> list[Move]:
        row = self.rows[at]
        cards = len(row)
        return [(card, to, via) for card in hand for to, via in row[card % cards] if via != "king" or not king_used]

    def shoved(self, at: int, distance: int) -> int:
        """Where a push ends, or with a negative distance a knock."""
        to = at + distance
        if to <= 0:
            return 0
        if to >= self.finish:
            return self.finish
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
        return any(via != "king" for stops in self._stops_by_card(at) for _, via in stops)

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
            found = {to for stops in self.rows[at] for to, _ in stops}
            found.update(self.shoved(at, distance) for distance in shoves)
            waiting += found - seen
            seen |= found
        return seen
