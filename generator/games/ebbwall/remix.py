"""Dealing a new building."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from generator.games.ebbwall.arranging import arrange_rooms, can_host
from generator.games.ebbwall.bare_floors import BareFloor
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.editions import Edition
from generator.games.ebbwall.floor_reading import ranges_of
from generator.games.ebbwall.furnishing import furnish
from generator.games.ebbwall.model import ENTRANCE, GROUND, INSET, Floor, Room, changes
from generator.games.ebbwall.passages import SHORTEST_ROUTE, open_up
from generator.games.ebbwall.stealth import rooms_with_second_doors, second_doors_needed, separate_routes
from generator.games.ebbwall.walking import Walk
from generator.games.ebbwall.watching import add_cover, add_posts
from generator.games.protocol import Services
from generator.rules.chance import Chance
from generator.rules.dealing import deal_until_valid

_METHOD = 1
"""Raise this if ever another attempt would be the first good one, so that no older number is read from a cache."""
_MISFITS = 6
"""After so many buildings whose rooms don't fit the grid, no more are tried."""


def remix(
    seed: str, catalog: Catalog, official: list[Floor], edition: Edition, kept: Mapping[int, Floor], services: Services
) -> list[Floor] | None:
    """None if the pack's rooms can't be made to fit its grid. `kept` floors, by number, get only a new plan.

    Each attempt has its own streams of chance, so all that the cache need keep is the number of the good one.
    """
    misfits = []

    @cache
    def building(number: int) -> list[Floor] | None:
        floors = _deal_floors(catalog, official, Chance(seed, "floors", number), kept)
        rooms = [[catalog.rooms[name] for name in floor.rooms] for floor in floors]
        if not all(_has_host(own, catalog) for own in rooms):
            return None
        plans = arrange_rooms(rooms, catalog, edition, Chance(seed, "plans", number))
        if plans is None:
            misfits.append(number)
            return None
        for floor, bare in zip(floors, plans, strict=True):
            chance = Chance(seed, "chips", floor.number)
            ready = _for_stealth(bare, catalog, chance) if edition.for_stealth else bare
            if ready is None or not furnish(ready, floor, catalog, edition, chance):
                return None
            floor.plan = ready.plan
        return floors

    def attempt(number: int) -> int | None:
        return number if building(number) else None

    def first_good_attempt() -> int | None:
        return deal_until_valid(attempt, edition.deals, lambda: len(misfits) < _MISFITS)

    key = [_METHOD, seed, repr((catalog, official, edition, kept))]
    number = services.cached("ebbwall", key, first_good_attempt)
    return None if number is None else building(number)


def _has_host(rooms: list[Room], catalog: Catalog) -> bool:
    inset = catalog.with_role(INSET)
    return any(can_host(room, inset) for room in rooms)


def _for_stealth(bare: BareFloor, catalog: Catalog, chance: Chance) -> BareFloor | None:
    opened = open_up(bare, catalog, chance)
    if opened is None:
        return None
    plan = opened.plan
    if len(rooms_with_second_doors(plan)) < second_doors_needed(plan):
        return None
    entrance = catalog.with_role(ENTRANCE).name
    if len(Walk(plan, plan.squares_of(entrance)).steps) < len(plan.zones):
        return None
    routes = separate_routes(plan, entrance, catalog.stairs) if catalog.stairs else ()
    if routes is None or any(len(route) <= SHORTEST_ROUTE for route in routes):
        return None
    add_cover(plan, catalog, chance)
    return opened if add_posts(plan, routes, catalog, chance) else None


def _deal_floors(catalog: Catalog, official: list[Floor], chance: Chance, kept: Mapping[int, Floor]) -> list[Floor]:
    ranges = ranges_of(official)
    rooms = catalog.rooms
    required = [name for name, room in rooms.items() if room.required]
    ordinary = [name for name, room in rooms.items() if not room.role]
    ground = [name for name, room in rooms.items() if room.role == GROUND]
    keep_range = _keep_range(official, len(required))
    floors: list[Floor] = []
    for number in range(1, len(official) + 1):
        if number in kept:
            floors.append(replace(kept[number]))
            continue
        count = chance.between(*ranges["rooms"]) - len(required)
        below = floors[-1].rooms if floors else []
        used = chance.shuffled(name for name in ordinary if name in below)
        fresh = chance.shuffled(name for name in ordinary if name not in below)
        keep = chance.between(*keep_range)
        preferred = used[:keep] + fresh + used[keep:]
        if number == 1:
            preferred = ground + preferred
        chosen = preferred[:count]
        guarded = chance.shuffled(chosen)[: chance.between(*ranges["guards"])]
        names = [name for name in rooms if name in chosen or name in required]
        terminals = chance.between(*ranges["terminals"])
        caches = chance.between(*ranges["caches"])
        floors.append(Floor(number, names, terminals, caches, [name for name in names if name in guarded]))
    return floors


def _keep_range(official: list[Floor], required: int) -> tuple[int, int]:
    """How many ordinary rooms a floor keeps from the one below: from the official least to the official mean.

    There are so few rooms that two large floors must share several. Aiming low evens that out.
    """
    kept = []
    for floor in official[1:]:
        if known := changes(floor, official):
            kept.append(len(known["keep"]) - required)
    if not kept:
        return 0, 0
    return min(kept), math.ceil(sum(kept) / len(kept))
