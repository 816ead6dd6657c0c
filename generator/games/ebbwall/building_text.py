"""A building, as lines for the terminal."""

from collections.abc import Iterator

from generator.core.words import count_of, listing
from generator.games.ebbwall.facts import source_of
from generator.games.ebbwall.model import Floor, FloorPlan, kept_rooms
from generator.rules.text_tables import indented, side_by_side, square_map

_SIGNS = {"terminals": "T", "caches": "C", "posts": "G"}


def building_lines(floors: list[Floor], official: list[Floor]) -> Iterator[str]:
    for floor in floors:
        chips = f"{count_of(floor.terminals, 'terminal')}, {count_of(floor.caches, 'cache')}"
        yield f"Floor {floor.number} ({source_of(floor, official)}): {chips}"
        yield f"  Level {floor.number} guards: {listing(floor.guards) or 'none'}"
        kept = kept_rooms(floor, floors)
        numbers = {name: number for number, name in enumerate(floor.rooms, 1)}
        legend = []
        for name, number in numbers.items():
            star = "*" if name in kept else ""
            legend.append(f"{number:>2} {name}{star}")
        picture = _picture(floor.plan, numbers) if floor.plan else []
        yield from indented(side_by_side(picture, legend))
        yield ""
    key = "* was on the floor below"
    if any(floor.plan for floor in floors):
        key += "  T terminal  C cache  G guard post  h hiding spot  . hallway"
    yield key


def _picture(plan: FloorPlan, numbers: dict[str, int]) -> list[str]:
    signs = {square: str(numbers.get(zone, ".")) for square, zone in plan.zones.items()}
    signs |= dict.fromkeys(plan.hiding(), "h")
    for key, sign in _SIGNS.items():
        signs |= dict.fromkeys(plan.marks[key], sign)
    return square_map(plan.bounds, signs, margin=2, cell=3)
