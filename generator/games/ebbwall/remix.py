"""Dealing a new building."""

import math

from generator.games.ebbwall.architect import can_host, design
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.dressing import dress
from generator.games.ebbwall.model import GROUND, INSET, Floor, changes
from generator.games.ebbwall.reading import ranges_of
from generator.rules.chance import Chance

_DEALS = 6


def remix(seed: str, catalog: Catalog, official: list[Floor]) -> list[Floor] | None:
    """None if the pack's rooms can't be made to fit its grid."""
    for attempt in range(_DEALS):
        floors = _deal_floors(catalog, official, Chance(seed, "floors", attempt))
        rooms = [[catalog.rooms[name] for name in floor.rooms] for floor in floors]
        if not all(any(can_host(room, catalog.with_role(INSET)) for room in own) for own in rooms):
            continue
        plans = design(rooms, catalog, Chance(seed, "plans", attempt))
        for floor, (plan, bays) in zip(floors, plans or (), strict=False):
            if dress(plan, floor, bays, catalog, Chance(seed, "chips", floor.number)):
                floor.plan = plan
        if all(floor.plan for floor in floors):
            return floors
    return None


def _deal_floors(catalog: Catalog, official: list[Floor], chance: Chance) -> list[Floor]:
    ranges, rooms = ranges_of(official), catalog.rooms
    required = [name for name, room in rooms.items() if room.required]
    ordinary = [name for name, room in rooms.items() if not room.role]
    carried = [len(found["keep"]) - len(required) for f in official[1:] if (found := changes(f, official))] or [0]
    floors: list[Floor] = []
    for number in range(1, len(official) + 1):
        count = chance.between(*ranges["rooms"]) - len(required)
        before = chance.shuffled(name for name in ordinary if floors and name in floors[-1].rooms)
        fresh = chance.shuffled(name for name in ordinary if name not in before)
        first = [] if floors else [name for name, room in rooms.items() if room.role == GROUND]
        # There are so few rooms that two large floors must share several. Aiming low evens that out.
        keep = chance.between(min(carried), math.ceil(sum(carried) / len(carried)))
        chosen = [*first, *before[:keep], *fresh, *before[keep:]][:count]
        guarded = chance.shuffled(chosen)[: chance.between(*ranges["guards"])]
        names = [name for name in rooms if name in chosen or name in required]
        terminals, caches = chance.between(*ranges["terminals"]), chance.between(*ranges["caches"])
        floors.append(Floor(number, names, terminals, caches, [name for name in names if name in guarded]))
    return floors
