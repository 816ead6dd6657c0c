"""Filling a bare plan: guard posts, chips, hiding spots in the hallways, and desks in the open bays."""

from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.grid import Prop
from generator.games.ebbwall.model import CHIPS, CORE, Floor, Plan
from generator.rules.chance import Chance
from generator.rules.squares import SIDES, Square, turned

_LOOKS = 5
"""Squares looked at for each chip. More would spread chips too evenly to be interesting."""
_IN_HALLWAYS = 4
"""One chip in so many is in a hallway."""


def dress(plan: Plan, floor: Floor, bays: list[Square], catalog: Catalog, chance: Chance) -> bool:
    """False if the plan has no room for it all."""
    zones, marks = plan.zones, plan.marks
    taken = set(plan.hiding())
    labels = [label for placed in plan.rooms if (label := plan.label(placed, taken))]
    taken.update(square for label in labels for square in label.squares())
    taken.update(square for door in plan.doors() for square in (door.square, door.beyond))
    furnished = {prop.square for placed in plan.rooms for prop in placed.furniture}
    walls = {s: [side for side in SIDES if zones.get(s.step(side)) != zone] for s, zone in zones.items()}

    def put(key: str, *choices: list[Square]) -> bool:
        """On a square of the first list that has any left, well away from others of its kind."""
        for squares in choices:
            if free := [square for square in squares if square not in taken]:
                looks = [chance.pick(free) for _ in range(_LOOKS)]
                best = max(looks, key=lambda square: min(map(square.distance, marks[key]), default=0))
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
            if not put(key, by_walls if index % _IN_HALLWAYS else hallway, in_rooms, hallway):
                return False
        marks[key].sort()
    nooks = [square for square in hallway if len(walls[square]) > 1]
    for _ in range(catalog.hallway_hiding):
        put("hiding", nooks, hallway)
    for square in bays:
        if square not in taken and (prop := _furniture(square, walls[square], plan, set(bays))):
            plan.furniture += [prop] if prop.kind in catalog.furniture else []
    return True


def _furniture(square: Square, walls: list[str], plan: Plan, bays: set[Square]) -> Prop | None:
    """Plants in corners, desks at the windows, and benches along the other walls of a deep bay."""
    if len(walls) > 1:
        return Prop("plant", square, "south")
    if not walls:
        middle = all(square.step(side) in bays for side in SIDES) and (square.x + square.y) % 2
        return Prop("cafe", square, "south") if middle else None
    facing = turned(walls[0], 2)
    if square.step(facing) not in bays:
        return None
    if square.step(walls[0]) not in plan.zones:
        return Prop("desk", square, facing)
    return Prop("sofa", square, facing) if (square.x + square.y) % 2 else None
