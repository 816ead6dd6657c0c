"""The squares that a security unit walks in one move."""

from generator.games.ebbwall.model import INSET, FloorPlan
from generator.games.ebbwall.walking import Walk, hallway_of
from generator.rules.squares import Square


def path_toward(plan: FloorPlan, start: Square, goal: Square, bots: set[Square], *, may_leave: bool) -> list[Square]:
    """As near to the goal as it can get, without the square that it starts on.

    It goes around bots and the inset, which is a safe zone. Unless it `may_leave`, it keeps to its hallway.
    """
    avoid = set(bots)
    for placed in plan.rooms:
        if placed.room.role == INSET and not placed.area.has(start):
            avoid.update(placed.area.squares())
    if not may_leave:
        avoid.update(set(plan.zones) - hallway_of(plan, start))
    walk, left = Walk(plan, [start], avoid), Walk(plan, [goal]).steps
    end = min(walk.steps, key=lambda square: (left[square], walk.steps[square]))
    return walk.way_to(end)[1:]
