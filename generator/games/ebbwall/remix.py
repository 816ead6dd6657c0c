"""Dealing a new building."""

import math

from generator.games.ebbwall.architect import can_host, design
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.dressing import dress
from generator.games.ebbwall.model import GROUND, INSET, Floor, changes
from generator.games.ebbwall.reading import ranges_of
from generator.rules.chance import Chance
from generator.rules.dealing import Rejected, deal_until_valid

_DEALS = 6


def remix(seed: str, catalog: Catalog, official: list[Floor]) -> list[Floor] | None:
    """None if the pack's rooms can't be made to fit its grid."""
    inset = catalog.with_role(INSET)

    def attempt(number: int) -> list[Floor] | Rejected:
        floors = _deal_floors(catalog, official, Chance(seed, "floors", number))
        rooms = [[catalog.rooms[name] for name in floor.rooms] for floor in floors]
        for own in rooms:
            if not any(can_host(room, inset) for room in own):
                return Rejected("no room can hold the inset")
        plans = design(rooms, catalog, Chance(seed, "plans", number))
        if plans is None:
            return Rejected("the rooms don't fit")
        for floor, (plan, bays) in zip(floors, plans, strict=True):
            if not dress(plan, floor, bays, catalog, Chance(seed, "chips", floor.number)):
                return Rejected("the chips don't fit")
            floor.plan = plan
        return floors

    return deal_until_valid(attempt, _DEALS).found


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
