"""Floors, from the pack's table or a setup file."""

from generator.core.node import Node
from generator.core.words import count_of, listing
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import CHIPS, INSET, SHAFT, Floor, changes, floor_below
from generator.games.ebbwall.plan_reading import read_plan
from generator.games.ebbwall.stealth_proof import prove_stealth

Ranges = dict[str, tuple[int, int]]
FLOOR_KEYS = ("number", "rooms", *CHIPS, "guards", "changes", "plan")
MOST_CHIPS = 24
MOST_GUARDS = 4
MOST_ROOMS = 18
"""What a setup sheet has room for."""


def ranges_of(floors: list[Floor]) -> Ranges:
    """The fewest and the most of each thing that these floors have."""
    ranges: Ranges = {}
    for floor in floors:
        for key, count in floor.counts().items():
            low, high = ranges.get(key, (count, count))
            ranges[key] = min(low, count), max(high, count)
    return ranges


def read_floors(
    nodes: list[Node], catalog: Catalog, top: int, usual: Ranges | None = None, *, for_stealth: bool = False
) -> list[Floor]:
    """Read and prove a building of up to `top` floors. Counts outside `usual` are warnings."""
    floors: dict[int, tuple[Floor, Node]] = {}
    for position, node in enumerate(nodes, 1):
        errors = node.problems.errors
        if position > top:
            node.error("out-of-range", f"A building has at most {count_of(top, 'floor')}.", "Remove this one.")
            break
        floor = _floor(node, node["number"].integer(position, low=1, high=top), catalog)
        if floor.number in floors:
            node["number"].error("duplicate-floor", f"Floor {floor.number} is given twice.", "Renumber one of them.")
        if node.problems.errors == errors and usual:
            _warn_of_counts(floor, node, usual)
        if node["plan"].given:
            floor.plan = read_plan(node["plan"], floor, catalog, lists_are_sound=node.problems.errors == errors)
            if for_stealth and node.problems.errors == errors:
                prove_stealth(floor.plan, floor.number, node["plan"], catalog)
        floors.setdefault(floor.number, (floor, node))
    building = [floors[number][0] for number in sorted(floors)]
    for floor, node in floors.values():
        if node["changes"].given:
            _check_changes(floor, building, node["changes"], catalog)
        _check_shafts(floor, building, node["plan"]["rooms"])
    return building


def _names(node: Node, catalog: Catalog, number: int) -> dict[str, Node]:
    names: dict[str, Node] = {}
    for item in node.items():
        name = item.choice(catalog.rooms, code="unknown-room", what=f"room (floor {number})")
        if name in names:
            item.error("duplicate-room", f"Floor {number} names {name} twice here.", "Remove one of them.")
        elif name:
            names[name] = item
    return names


def _floor(node: Node, number: int, catalog: Catalog) -> Floor:
    rooms = _names(node["rooms"], catalog, number)
    guards = _names(node["guards"], catalog, number)
    if not node["rooms"].given:
        node["rooms"].items(required=True)
    for name, room in catalog.rooms.items():
        if room.required and name not in rooms and node["rooms"].given:
            message = f"Floor {number} has no {name}."
            node["rooms"].error("required-room-missing", message, "Every floor needs it: add it.")
    for name, item in guards.items():
        if name not in rooms:
            message = f"Floor {number} has a guard in {name}, but not that room."
            item.error("guard-room-missing", message, "Add the room, or post the guard in one that is there.")
    for key, names, most in (("rooms", rooms, MOST_ROOMS), ("guards", guards, MOST_GUARDS)):
        if len(names) > most:
            node[key].error("limit", f"Floor {number} has {len(names)} {key}.", f"A setup sheet holds {most}.")
    terminals = node["terminals"].integer(low=0, high=MOST_CHIPS)
    caches = node["caches"].integer(low=0, high=MOST_CHIPS)
    return Floor(number, list(rooms), terminals, caches, list(guards))


def _warn_of_counts(floor: Floor, node: Node, usual: Ranges) -> None:
    for key, count in floor.counts().items():
        low, high = usual[key]
        if not low <= count <= high:
            noun = key.removesuffix("s")
            message = f"Floor {floor.number} has {count_of(count, noun)}; official floors have {low} to {high}."
            node[key].warn("unusual-count", message, "It can be played, but may be easier or harder than they are.")


def _check_changes(floor: Floor, building: list[Floor], node: Node, catalog: Catalog) -> None:
    node.only("keep", "remove", "add")
    written = {key: _names(node[key], catalog, floor.number) for key in ("keep", "remove", "add")}
    # With the floor below left out, the changes can only be held against this floor's rooms.
    right = changes(floor, building) or {
        "keep": [name for name in floor.rooms if name not in written["add"]],
        "remove": [name for name in written["remove"] if name not in floor.rooms],
        "add": [name for name in floor.rooms if name in written["add"]],
    }
    for key, names in written.items():
        if node[key].given and set(names) != set(right[key]):
            message = f"By the lists of rooms, floor {floor.number} should {key} {listing(right[key]) or 'nothing'}."
            node[key].error("wrong-changes", message, "Correct it, or leave 'changes' out: it is worked out for you.")


def _check_shafts(floor: Floor, building: list[Floor], node: Node) -> None:
    below = floor_below(floor, building)
    rooms_below = below.placed_rooms() if below else {}
    for name, placed in floor.placed_rooms().items():
        under = rooms_below.get(name)
        if placed.room.role in (SHAFT, INSET) and under and under.area != placed.area:
            message = f"Floor {floor.number}, {placed.area}: {name} is at {under.area} on the floor below."
            node.warn("shaft-moved", message, "Put elevators and stairs in the same place on every floor.")
