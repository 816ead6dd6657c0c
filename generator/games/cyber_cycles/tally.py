"""Sums over many races, and the 95% confidence intervals that follow from them.

All sums are whole numbers, so that they come out the same however the races were shared among workers.
"""

import math
from collections import Counter
from dataclasses import dataclass, field

from generator.games.cyber_cycles.course import GATES
from generator.games.cyber_cycles.race import Race

Key = str | tuple[str, int]
"""A measure of a race: a name, or a name with a seat or space."""
_TECHNICAL = frozenset((*GATES, "slowdown"))
"""The terrains that limit the next card."""
_Z = 1.96


@dataclass
class Tally:
    races: int = 0
    sums: Counter[Key] = field(default_factory=Counter)
    squares: Counter[Key] = field(default_factory=Counter)
    landings: Counter[int] = field(default_factory=Counter)

    def record(self, race: Race) -> None:
        landings = dict(enumerate(race.landings))
        picky = sum(count for at, count in landings.items() if race.course.terrain[at] in _TECHNICAL)
        measures: dict[Key, int] = {
            "rounds": race.round,
            "lead_changes": race.lead_changes,
            "stuck_turns": sum(race.stuck),
            "attacks": race.attacks,
            "setbacks": sum(race.stuck) + race.attacks,
            "technical_per_mille": 1000 * picky // max(sum(race.landings), 1),
            "timed_out": race.timed_out,
            "dragged": 2 * race.round > race.rules.round_limit,
            ("wins", race.winner): 1,
            ("rounds", race.round): 1,
        }
        measures |= {("stuck", at): turns for at, turns in enumerate(race.stuck) if turns}
        self.races += 1
        self.sums.update(measures)
        self.squares.update({key: value * value for key, value in measures.items()})
        self.landings.update(landings)

    def add(self, other: "Tally") -> None:
        self.races += other.races
        self.sums.update(other.sums)
        self.squares.update(other.squares)
        self.landings.update(other.landings)

    def mean(self, key: Key, scale: float = 1) -> float:
        return round(self.sums[key] / self.races * scale, 6)

    def mean_interval(self, key: Key, scale: float = 1) -> list[float]:
        count, total = self.races, self.sums[key]
        variance = (count * self.squares[key] - total * total) / (count * max(count - 1, 1))
        # Student's t, by the first terms of its series: within 1% from ten races up.
        freedom = max(count - 1, 1)
        margin = (_Z + 2.372 / freedom + 2.823 / freedom**2) * math.sqrt(variance / count)
        return [round(max(total / count + side * margin, 0) * scale, 6) for side in (-1, 1)]

    def share_interval(self, key: Key) -> list[float]:
        """Wilson's interval, which holds up near 0 and 1."""
        count, hits = self.races, self.sums[key]
        margin = _Z * math.sqrt(hits * (count - hits) / count + _Z**2 / 4)
        return [round(abs(hits + _Z**2 / 2 + side * margin) / (count + _Z**2), 6) for side in (-1, 1)]
