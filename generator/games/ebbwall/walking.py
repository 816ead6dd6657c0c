"""Walking on a plan. A step goes to a side, never diagonally, and passes a wall only by a door."""

from collections import deque
from collections.abc import Container, Iterable

from generator.games.ebbwall.model import FloorPlan
from generator.rules.squares import SIDES, Square


class Walk:
    """The shortest ways from some squares to all that they lead to."""

    def __init__(self, plan: FloorPlan, starts: Iterable[Square], avoid: Container[Square] = ()) -> None:
        self.steps = dict.fromkeys(starts, 0)
        """For each square that is reached, nearest first."""
        self._before: dict[Square, Square] = {}
        steps, before, exits = self.steps, self._before, plan.exits
        pending = deque(steps)
        while pending:
            here = pending.popleft()
            for there in exits[here]:
                if there not in steps and there not in avoid:
                    steps[there] = steps[here] + 1
                    before[there] = here
                    pending.append(there)

    def way_to(self, goal: Square) -> list[Square]:
        """With both its ends."""
        way = [goal]
        while way[-1] in self._before:
            way.append(self._before[way[-1]])
        return way[::-1]

    def nearest(self, goals: Container[Square]) -> Square | None:
        return next((square for square in self.steps if square in goals), None)


def hallway_of(plan: FloorPlan, square: Square) -> set[Square]:
    """All the hallway that is reached from a square without passing a door. From a room, none."""
    if plan.zones[square]:
        return set()
    return set(Walk(plan, [square], plan.in_rooms()).steps)


def line_ahead(plan: FloorPlan, square: Square, side: str) -> list[Square]:
    """The hallway squares in a straight line beyond this one."""
    line = []
    while plan.zones.get(square := square.step(side)) == "":
        line.append(square)
    return line


def walled_sides(plan: FloorPlan, square: Square) -> list[str]:
    return [side for side in SIDES if plan.zones.get(square.step(side)) != plan.zones[square]]
