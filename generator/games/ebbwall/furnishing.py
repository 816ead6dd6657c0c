"""Filling a bare plan: guard posts, chips, surveillance marks, hiding spots in the hallways, and desks in the bays."""

from generator.games.ebbwall.bare_floors import BareFloor
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.editions import Edition
from generator.games.ebbwall.model import CHIPS, CORE, Floor, FloorPlan
from generator.games.ebbwall.notation import Furniture
from generator.games.ebbwall.walking import Walk, walled_sides
from generator.rules.chance import Chance
from generator.rules.squares import SIDES, Square, turned

_LOOKS = 5
"""Squares looked at for each chip. More would spread chips too evenly to be interesting."""
_IN_HALLWAYS = 4
"""One chip in so many is in a hallway."""


def furnish(bare_floor: BareFloor, floor: Floor, catalog: Catalog, edition: Edition, chance: Chance) -> bool:
    """False if the plan has no room for it all."""
    plan, bays = bare_floor
    zones, marks = plan.zones, plan.marks
    taken = plan.marked()
    labels = [label for placed in plan.rooms if (label := plan.label(placed, taken))]
    taken.update(square for label in labels for square in label.squares())
    taken.update(square for door in plan.doors() for square in (door.square, door.beyond))
    furnished = {piece.square for placed in plan.rooms for piece in placed.furniture}
    walls = {square: walled_sides(plan, square) for square in zones}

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
        inside = plan.squares_of(name)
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
            empty = _empty_bays(plan, bays) if edition.for_stealth and index % 2 == 0 else []
            if not put(key, *empty, preferred, in_rooms, hallway):
                return False
        marks[key].sort()
    nooks = [square for square in hallway if len(walls[square]) > 1]
    if edition.for_stealth:
        for bay in _empty_bays(plan, bays):
            put("hiding", [square for square in bay if square in nooks], bay)
        for _ in range(catalog.surveillance):
            watched = {zones[square] for square in marks["surveillance"] + marks["posts"]}
            unwatched = [square for square in in_rooms if zones[square] not in watched and square not in furnished]
            if not put("surveillance", unwatched, in_rooms, hallway):
                return False
    for _ in range(catalog.hallway_hiding - len(marks["hiding"])):
        put("hiding", nooks, hallway)
    for square in bays:
        piece = _furniture(square, walls[square], plan, bays)
        if piece and square not in taken and piece.kind in catalog.furniture:
            plan.furniture.append(piece)
    return True


def _empty_bays(plan: FloorPlan, bays: list[Square]) -> list[list[Square]]:
    """Those with nothing in them to go there for."""
    elsewhere, marked = set(plan.zones) - set(bays), plan.marked()
    found = {tuple(sorted(Walk(plan, [square], elsewhere).steps)) for square in bays}
    return [list(bay) for bay in sorted(found) if marked.isdisjoint(bay)]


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
