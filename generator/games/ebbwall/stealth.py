"""What makes a plan good for sneaking: two routes, second doors and cover. The dealer and the check both ask here."""

import math

from generator.games.ebbwall.model import FloorPlan
from generator.games.ebbwall.walking import Walk, line_ahead
from generator.rules.squares import SIDES, Area, Square

_APART = 2
"""So that the two lanes of one hallway are one route."""
Route = list[Square]
"""From a square of one room to a square of another, with neither room between."""


def separate_routes(plan: FloorPlan, start: str, goal: str) -> tuple[Route, Route] | None:
    """Two routes that share no door and no room, and keep more than two squares apart in the hallways.

    The first is tried by way of every square in turn, shortest first, and the second takes what it leaves.
    """
    starts, goals = plan.squares_of(start), plan.squares_of(goal)
    outward, back = Walk(plan, starts, set(goals)), Walk(plan, goals, set(starts))
    between = [square for square in outward.steps if square in back.steps]
    between.sort(key=lambda square: outward.steps[square] + back.steps[square])
    firsts = [[square, there] for square in starts for there in plan.exits[square] if there in goals]
    if len(firsts) > 1:
        return firsts[0], firsts[1]
    if firsts:
        return (firsts[0], _by_way_of(between[0], outward, back)) if between else None
    tried = set()
    for waypoint in between:
        first = _by_way_of(waypoint, outward, back)
        if frozenset(first) in tried:
            continue
        tried.add(frozenset(first))
        other = Walk(plan, starts, claimed_by(plan, first))
        if end := other.nearest(goals):
            return first, other.way_to(end)
    return None


def _by_way_of(square: Square, outward: Walk, back: Walk) -> Route:
    return outward.way_to(square) + back.way_to(square)[-2::-1]


def claimed_by(plan: FloorPlan, route: Route) -> set[Square]:
    """Where a separate route may not go: the rooms that this one crosses, and the hallway on and around it."""
    claimed: set[Square] = set()
    for room in {plan.zones[square] for square in route[1:-1]} - {""}:
        claimed.update(plan.squares_of(room))
    for square in route[1:-1]:
        if not plan.zones[square]:
            around = Area(square.x - _APART, square.y - _APART, 2 * _APART + 1, 2 * _APART + 1).squares()
            claimed.update(other for other in around if plan.zones.get(other) == "")
    return claimed


def rooms_with_second_doors(plan: FloorPlan) -> list[str]:
    """Those with doors in two or more of their walls. A door between two rooms serves both."""
    return [placed.room.name for placed in plan.rooms if len({door.side for door in plan.doors_of(placed)}) > 1]


def second_doors_needed(plan: FloorPlan) -> int:
    """A third of the rooms."""
    return math.ceil(len(plan.rooms) / 3)


def bare_stretches(plan: FloorPlan, length: int) -> list[list[Square]]:
    """Every straight line of so many hallway squares that has no hiding spot on it or beside it."""
    covered = {square for spot in plan.hiding() for square in covered_by(plan, spot)}
    stretches = []
    for square in plan.squares_of(""):
        for side in ("east", "south"):
            stretch = [square, *line_ahead(plan, square, side)][:length]
            if len(stretch) == length and covered.isdisjoint(stretch):
                stretches.append(stretch)
    return stretches


def covered_by(plan: FloorPlan, spot: Square) -> set[Square]:
    """A hiding spot in a room is no cover for the hallway."""
    if plan.zones.get(spot) != "":
        return set()
    return {spot, *map(spot.step, SIDES)}
