"""From a finishing order to the teams' ranking."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from generator.games.cyber_cycles.rules import Rules

Team = TypeVar("Team", bound=Hashable)


def standings(order: Iterable[Team], rules: Rules) -> list[tuple[Team, int]]:
    """Teams with their points, the winner first. `order` names the team of each cycle, by place."""
    totals: dict[Team, int] = {}
    for place, team in enumerate(order, 1):
        totals[team] = totals.get(team, 0) + rules.points(place)
    # Teams went in by their best place, which a stable sort keeps as the tie-break.
    return sorted(totals.items(), key=lambda entry: -entry[1])
