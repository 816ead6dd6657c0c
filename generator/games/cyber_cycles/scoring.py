"""From a finishing order to the teams' ranking."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from generator.games.cyber_cycles.rules import Rules

TeamId = TypeVar("TeamId", bound=Hashable)


def standings(order: Iterable[TeamId], rules: Rules) -> list[tuple[TeamId, int]]:
    """Teams with their points, the winner first. `order` names the team of each cycle, by place."""
    totals: dict[TeamId, int] = {}
    for place, team in enumerate(order, 1):
        totals[team] = totals.get(team, 0) + rules.points(place)
    # Teams went in by their best place, which a stable sort keeps as the tie-break.
    return sorted(totals.items(), key=lambda entry: -entry[1])
