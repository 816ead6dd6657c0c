"""A building, as lines for the terminal."""

from collections.abc import Iterator

from generator.core.words import count_of, listing
from generator.games.ebbwall.facts import source_of
from generator.games.ebbwall.model import Floor, FloorPlan, kept_rooms
from generator.rules.text_tables import indented, side_by_side, square_map

_SOURCES = {"official": "floorplan book", "house": "house"}
_SIGNS = {"terminals": "T", "caches": "C", "posts": "G", "surveillance": "S"}
_ARROWS = {"north": "^", "east": ">", "south": "v", "west": "<"}


def building_lines(floors: list[Floor], official: list[Floor]) -> Iterator[str]:
    for floor in floors:
        chips = f"{count_of(floor.terminals, 'terminal')}, {count_of(floor.caches, 'cache')}"
        yield f"Floor {floor.number} ({_SOURCES[source_of(floor, official)]}): {chips}"
        yield f"  Level {floor.number} mandatory guards: {listing(floor.guards) or 'none'}"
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
        key += "  T terminal  C cache  G mandatory post  h hiding spot  . hallway"
    yield key
    if any(floor.plan and (floor.plan.hallway_posts or floor.plan.marks["surveillance"]) for floor in floors):
        yield "^ > v < hallway post, and its facing  S surveillance mark"


def _picture(plan: FloorPlan, numbers: dict[str, int]) -> list[str]:
    signs = {square: str(numbers.get(zone, ".")) for square, zone in plan.zones.items()}
    signs |= dict.fromkeys(plan.hiding(), "h")
    for key, sign in _SIGNS.items():
        signs |= dict.fromkeys(plan.marks[key], sign)
    signs |= {post.square: _ARROWS[post.facing] for post in plan.hallway_posts}
    return square_map(plan.bounds, signs, margin=2, cell=3)
