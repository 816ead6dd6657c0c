"""Rooms, plans and floors."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from generator.games.ebbwall.notation import Door, Furniture, quarters_to
from generator.rules.squares import SIDES, Area, Square, turned

ENTRANCE = "entrance"
SHAFT = "shaft"
"""Stairs or an elevator, in the same place on every floor."""
INSET = "inset"
"""A shaft that is set inside another room, its host."""
CORE = "core"
"""Any other room that every floor needs."""
GROUND = "ground"
"""A room of the first floor alone."""
ROLES = (ENTRANCE, SHAFT, INSET, CORE, GROUND)
CHIPS = ("terminals", "caches")
MARKS = (*CHIPS, "posts", "hiding", "surveillance")
"""The lists of squares that a plan has."""
_LONGEST_LABEL = 3


@dataclass(frozen=True)
class Room:
    """A kind of room. Its doors, hiding spots and furniture are given as it lies facing south, from A1."""

    name: str
    icon: str
    role: str
    width: int
    depth: int
    doors: tuple[Door, ...]
    hiding: tuple[Square, ...]
    furniture: tuple[Furniture, ...]

    @property
    def required(self) -> bool:
        return self.role in (ENTRANCE, SHAFT, INSET, CORE)

    def placed(self, corner: Square, facing: str) -> "PlacedRoom":
        quarters = quarters_to(facing)

        def moved(square: Square) -> Square:
            x, y = square
            width, height = self.width, self.depth
            for _ in range(quarters):
                x, y = height - 1 - y, x
                width, height = height, width
            return Square(corner.x + x, corner.y + y)

        if quarters % 2:
            area = Area(corner.x, corner.y, self.depth, self.width)
        else:
            area = Area(corner.x, corner.y, self.width, self.depth)
        return PlacedRoom(
            self,
            area,
            facing,
            tuple(Door(moved(door.square), turned(door.side, quarters)) for door in self.doors),
            tuple(map(moved, self.hiding)),
            tuple(
                Furniture(piece.kind, moved(piece.square), turned(piece.facing, quarters)) for piece in self.furniture
            ),
        )


@dataclass(frozen=True)
class PlacedRoom:
    room: Room
    area: Area
    facing: str
    doors: tuple[Door, ...]
    hiding: tuple[Square, ...] = ()
    furniture: tuple[Furniture, ...] = ()


class Post(NamedTuple):
    """A security post in a hallway."""

    square: Square
    facing: str


@dataclass
class FloorPlan:
    """Whatever is neither closed nor in a room is hallway."""

    bounds: Area
    closed: list[Area]
    rooms: list[PlacedRoom]
    marks: dict[str, list[Square]] = field(default_factory=lambda: {key: [] for key in MARKS})
    furniture: list[Furniture] = field(default_factory=list)
    hallway_posts: list[Post] = field(default_factory=list)

    @cached_property
    def zones(self) -> dict[Square, str]:
        """Every square of the floor, with its room's name, or none in a hallway. An inset is no part of its host."""
        shut = {square for area in self.closed for square in area.squares()}
        zones = {square: "" for square in self.bounds.squares() if square not in shut}
        for placed in self.hosts_first():
            zones |= {square: placed.room.name for square in placed.area.squares() if square in zones}
        return zones

    @cached_property
    def exits(self) -> dict[Square, list[Square]]:
        """Where one step leads from each square: within its room or the hallways, or through a door."""
        zones = self.zones
        doors = {*self.doors(), *(door.from_beyond() for door in self.doors())}
        exits: dict[Square, list[Square]] = {square: [] for square in zones}
        for square, zone in zones.items():
            for side in SIDES:
                there = square.step(side)
                if there in zones and (zones[there] == zone or (square, side) in doors):
                    exits[square].append(there)
        return exits

    def squares_of(self, name: str) -> list[Square]:
        """Those of a room; or with no name, of the hallways."""
        return [square for square, zone in self.zones.items() if zone == name]

    def in_rooms(self) -> set[Square]:
        return {square for square, zone in self.zones.items() if zone}

    def marked(self) -> set[Square]:
        """Every square with a chip, a post, a hiding spot or a surveillance mark."""
        return {post.square for post in self.hallway_posts}.union(self.hiding(), *self.marks.values())

    def hosts_first(self) -> list[PlacedRoom]:
        """Hosts before the rooms that are set inside them."""
        return sorted(self.rooms, key=lambda placed: placed.room.role == INSET)

    def doors(self) -> list[Door]:
        return [door for placed in self.rooms for door in placed.doors]

    def doors_of(self, placed: PlacedRoom) -> list[Door]:
        """Those in a room's four walls that lead to the rest of the floor, whichever room lists them."""
        both_ways = dict.fromkeys((*self.doors(), *(door.from_beyond() for door in self.doors())))
        own = [door for door in both_ways if self.zones.get(door.square) == placed.room.name]
        return [door for door in own if door.beyond in self.zones and not placed.area.has(door.beyond)]

    def hiding(self) -> list[Square]:
        return [*self.marks["hiding"], *(square for placed in self.rooms for square in placed.hiding)]

    def host_of(self, inset: PlacedRoom) -> PlacedRoom | None:
        return next((p for p in self.rooms if p.room.role != INSET and p.area.holds(inset.area)), None)

    def way_in(self, placed: PlacedRoom) -> Door | None:
        """The middle of a room's outer wall: its back wall, if that is one."""
        for side in (turned(placed.facing, 2), *SIDES):
            if outer := [square for square in placed.area.edge(side) if square.step(side) not in self.zones]:
                return Door(outer[len(outer) // 2], side)
        return None

    def label(self, placed: PlacedRoom, taken: set[Square]) -> Area | None:
        """Where a room's name goes: up to three free squares in a row, near its middle."""
        x, y, width, height = placed.area
        free = {s for s in placed.area.squares() if self.zones.get(s) == placed.room.name and s not in taken}
        furnished = [piece.square for piece in placed.furniture]
        doors = [door.square for door in placed.doors]
        if placed.room.role == ENTRANCE and (way := self.way_in(placed)):
            doors.append(way.square)

        def cost(run: Area) -> float:
            off_centre = abs(run.x + run.width / 2 - x - width / 2) + abs(run.y + 0.4 - y - height / 2)
            furniture_covered = sum(run.has(square) for square in furnished)
            doors_covered = sum(run.has(square) for square in doors)
            return off_centre + furniture_covered + 6 * doors_covered - 4 * run.width

        runs = []
        for square in sorted(free):
            length = 1
            while length < _LONGEST_LABEL and Square(square.x + length, square.y) in free:
                length += 1
            runs.append(Area(square.x, square.y, length, 1))
        return min(runs, key=cost, default=None)


@dataclass
class Floor:
    number: int
    rooms: list[str]
    terminals: int
    caches: int
    guards: list[str]
    plan: FloorPlan | None = None

    def placed_rooms(self) -> dict[str, PlacedRoom]:
        """By name. There are none without a plan."""
        return {placed.room.name: placed for placed in self.plan.rooms} if self.plan else {}

    def counts(self) -> dict[str, int]:
        return {
            "rooms": len(self.rooms),
            "terminals": self.terminals,
            "caches": self.caches,
            "guards": len(self.guards),
        }


def floor_below(floor: Floor, floors: list[Floor]) -> Floor | None:
    return next((other for other in floors if other.number == floor.number - 1), None)


def changes(floor: Floor, floors: list[Floor]) -> dict[str, list[str]] | None:
    """What becomes of the rooms of the floor below. Nothing is known if the building leaves that floor out."""
    below = floor_below(floor, floors)
    if below is None and floor.number != 1:
        return None
    before = below.rooms if below else []
    return {
        "keep": [name for name in floor.rooms if name in before],
        "remove": [name for name in before if name not in floor.rooms],
        "add": [name for name in floor.rooms if name not in before],
    }


def kept_rooms(floor: Floor, floors: list[Floor]) -> list[str]:
    known = changes(floor, floors)
    return known["keep"] if known else []


def without_covered_hiding(rooms: list[PlacedRoom]) -> list[PlacedRoom]:
    """Drop the printed hiding spots that an inset's tile lies on."""
    covered = {square for placed in rooms if placed.room.role == INSET for square in placed.area.squares()}
    result = []
    for placed in rooms:
        if placed.room.role != INSET:
            placed = replace(placed, hiding=tuple(square for square in placed.hiding if square not in covered))
        result.append(placed)
    return result
