"""A floor's lists as a part to pin. Its plan is not one: all floors are arranged together, in one shell."""

from dataclasses import replace

from generator.core.node import Node
from generator.core.problems import Problems
from generator.core.words import count_of, listing
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.floor_reading import read_floors
from generator.games.ebbwall.model import CHIPS, Floor
from generator.rules.pins import Kept, PinGroup, Pinnable, kept_by_place, refuse_pins

_NOTE = "A pinned floor keeps its rooms, guards and chips. The floors share their walls, so every plan is drawn anew."


def pin_group(floors: list[Floor], catalog: Catalog) -> PinGroup:
    return PinGroup("Floors", [_pinnable(floor, catalog) for floor in floors], note=_NOTE)


def _pinnable(floor: Floor, catalog: Catalog) -> Pinnable:
    value = ";".join((str(floor.terminals), str(floor.caches), ",".join(floor.rooms), ",".join(floor.guards)))
    chips = f"{count_of(floor.terminals, 'terminal')}, {count_of(floor.caches, 'cache')}"
    own = [name for name in floor.rooms if not catalog.rooms[name].required]
    detail = f"{listing(own)}. Guards: {listing(floor.guards) or 'none'}."
    return Pinnable(f"floor.{floor.number}", value, f"Floor {floor.number}", chips, detail)


def kept_floors(kept: Kept, catalog: Catalog, top: int) -> dict[int, Floor]:
    """By their numbers."""
    floors = {}
    for place, value in kept_by_place(kept, "floor", top).items():
        fields = value.split(";")
        written: dict[str, object] = dict(zip(CHIPS, fields, strict=False))
        for key, names in zip(("rooms", "guards"), fields[len(CHIPS) :], strict=False):
            written[key] = names.split(",") if names else []
        node = Node(written, Problems())
        (floor,) = read_floors([node], catalog, top)
        for problem in node.problems:
            refuse_pins(f"Floor {place + 1} can't be kept. {problem.message}")
        floors[place + 1] = replace(floor, number=place + 1)
    return floors
