"""Filling a bare plan: guard posts, chips, hiding spots in the hallways, and desks in the open bays."""

from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import CHIPS, CORE, Floor, FloorPlan
from generator.games.ebbwall.notation import Furniture
from generator.rules.chance import Chance
from generator.rules.squares import SIDES, Square, turned

_LOOKS = 5
"""Squares looked at for each chip. More would spread chips too evenly to be interesting."""
_IN_HALLWAYS = 4
"""One chip in so many is in a hallway."""


def furnish(plan: FloorPlan, floor: Floor, bays: list[Square], catalog: Catalog, chance: Chance) -> bool:
    """False if the plan has no room for it all."""
    zones, marks = plan.zones, plan.marks
    taken = set(plan.hiding())
    labels = [label for placed in plan.rooms if (label := plan.label(placed, taken))]
    taken.update(square for label in labels for square in label.squares())
    taken.update(square for door in plan.doors() for square in (door.square, door.beyond))
    furnished = {piece.square for placed in plan.rooms for piece in placed.furniture}
    walls = {square: _walled_sides(plan, square) for square in zones}

    def put(key: str, *choices: list[Square]) -> bool:
        """On a square of the first list that has any left, well away from others of its kind."""
        for squares in choices:
            if free := [square for square in squares if square not in taken]:
                looks = [chance.pick(free) for _ in range(_LOOKS)]
                best = max(looks, key=lambda square: _distance_to_nearest(square, marks[key]))
                marks[key].append(best)
                taken.add(best)
                return True
        return False

    for name in floor.guards:
        inside = [square for square, zone in zones.items() if zone == name]
        bare = [square for square in inside if square not in furnished]
        if not put("posts", [square for square in bare if not walls[square]], bare, inside):
            return False
    stocked = {placed.room.name for placed in plan.rooms if not placed.room.required or placed.room.role == CORE}
    in_rooms = [square for square, zone in zones.items() if zone in stocked]
    by_walls = [square for square in in_rooms if walls[square] and square not in furnished]
    hallway = [square for square, zone in zones.items() if not zone and walls[square]]
    for key in CHIPS:
        for index in range(1, floor.counts()[key] + 1):
            preferred = hallway if index % _IN_HALLWAYS == 0 else by_walls
            if not put(key, preferred, in_rooms, hallway):
                return False
        marks[key].sort()
    nooks = [square for square in hallway if len(walls[square]) > 1]
    for _ in range(catalog.hallway_hiding):
        put("hiding", nooks, hallway)
    for square in bays:
        piece = _furniture(square, walls[square], plan, bays)
        if piece and square not in taken and piece.kind in catalog.furniture:
            plan.furniture.append(piece)
    return True


def _walled_sides(plan: FloorPlan, square: Square) -> list[str]:
    return [side for side in SIDES if plan.zones.get(square.step(side)) != plan.zones[square]]


def _distance_to_nearest(square: Square, others: list[Square]) -> int:
    return min((square.distance(other) for other in others), default=0)


def _furniture(square: Square, walls: list[str], plan: FloorPlan, bays: list[Square]) -> Furniture | None:
    """Plants in corners, desks at the windows, and benches along the other walls of a deep bay."""
    every_other = (square.x + square.y) % 2 == 1
    if len(walls) > 1:
        return Furniture("plant", square, "south")
    if not walls:
        middle = all(square.step(side) in bays for side in SIDES)
        return Furniture("cafe", square, "south") if middle and every_other else None
    facing = turned(walls[0], 2)
    if square.step(facing) not in bays:
        return None
    if square.step(walls[0]) not in plan.zones:
        return Furniture("desk", square, facing)
    return Furniture("sofa", square, facing) if every_other else None
