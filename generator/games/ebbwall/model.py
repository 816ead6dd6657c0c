"""Rooms, plans and floors."""

from dataclasses import dataclass, field
from functools import cached_property

from generator.games.ebbwall.grid import Door, Prop, quarters_to
from generator.games.protocol import Json
from generator.rules.squares import SIDES, Area, Square, turned

ENTRANCE, SHAFT, INSET, CORE, GROUND = ROLES = ("entrance", "shaft", "inset", "core", "ground")
CHIPS = ("terminals", "caches")
MARKS = (*CHIPS, "posts", "hiding")
"""The lists of squares that a plan has."""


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
    furniture: tuple[Prop, ...]

    @property
    def required(self) -> bool:
        return self.role in (ENTRANCE, SHAFT, INSET, CORE)

    def placed(self, corner: Square, facing: str) -> "Placed":
        quarters = quarters_to(facing)

        def moved(square: Square) -> Square:
            (x, y), width, height = square, self.width, self.depth
            for _ in range(quarters):
                x, y, width, height = height - 1 - y, x, height, width
            return Square(corner.x + x, corner.y + y)

        return Placed(
            self,
            Area(*corner, *((self.depth, self.width) if quarters % 2 else (self.width, self.depth))),
            facing,
            tuple(Door(moved(door.square), turned(door.side, quarters)) for door in self.doors),
            tuple(map(moved, self.hiding)),
            tuple(Prop(prop.kind, moved(prop.square), turned(prop.facing, quarters)) for prop in self.furniture),
        )


@dataclass(frozen=True)
class Placed:
    room: Room
    area: Area
    facing: str
    doors: tuple[Door, ...]
    hiding: tuple[Square, ...] = ()
    furniture: tuple[Prop, ...] = ()

    def to_json(self) -> Json:
        lists = {"doors": list(map(str, self.doors)), "hiding": list(map(str, self.hiding))}
        return {"name": self.room.name, "at": str(self.area), "facing": self.facing} | lists


@dataclass
class Plan:
    """Whatever is neither closed nor in a room is hallway."""

    bounds: Area
    closed: list[Area]
    rooms: list[Placed]
    marks: dict[str, list[Square]] = field(default_factory=lambda: {key: [] for key in MARKS})
    furniture: list[Prop] = field(default_factory=list)

    @cached_property
    def zones(self) -> dict[Square, str]:
        """Every square of the floor, with its room's name, or none in a hallway. An inset is no part of its host."""
        shut = {square for area in self.closed for square in area.squares()}
        zones = {square: "" for square in self.bounds.squares() if square not in shut}
        for placed in self.layered():
            zones |= {square: placed.room.name for square in placed.area.squares() if square in zones}
        return zones

    def layered(self) -> list[Placed]:
        """Hosts before the rooms that are set inside them."""
        return sorted(self.rooms, key=lambda placed: placed.room.role == INSET)

    def doors(self) -> list[Door]:
        return [door for placed in self.rooms for door in placed.doors]

    def hiding(self) -> list[Square]:
        return [*self.marks["hiding"], *(square for placed in self.rooms for square in placed.hiding)]

    def host_of(self, inset: Placed) -> Placed | None:
        return next((p for p in self.rooms if p.room.role != INSET and p.area.holds(inset.area)), None)

    def way_in(self, placed: Placed) -> Door | None:
        """The middle of a room's outer wall: its back wall, if that is one."""
        for side in (turned(placed.facing, 2), *SIDES):
            if outer := [square for square in placed.area.edge(side) if square.step(side) not in self.zones]:
                return Door(outer[len(outer) // 2], side)
        return None

    def label(self, placed: Placed, taken: set[Square]) -> Area | None:
        """Where a room's name goes: up to three free squares in a row, near its middle."""
        x, y, width, height = placed.area
        free = {s for s in placed.area.squares() if self.zones.get(s) == placed.room.name and s not in taken}
        furnished, doors = [prop.square for prop in placed.furniture], [door.square for door in placed.doors]
        if placed.room.role == ENTRANCE and (way := self.way_in(placed)):
            doors.append(way.square)

        def cost(run: Area) -> float:
            off_centre = abs(run.x + run.width / 2 - x - width / 2) + abs(run.y + 0.4 - y - height / 2)
            return off_centre + sum(map(run.has, furnished)) + 6 * sum(map(run.has, doors)) - 4 * run.width

        runs = []
        for square in sorted(free):
            second = square.step("east")
            runs.append(Area(*square, 1 if second not in free else 2 if second.step("east") not in free else 3, 1))
        return min(runs, key=cost, default=None)

    def to_json(self) -> Json:
        return {
            "width": self.bounds.width,
            "height": self.bounds.height,
            "closed": list(map(str, self.closed)),
            "rooms": [placed.to_json() for placed in self.rooms],
            **{key: list(map(str, squares)) for key, squares in self.marks.items()},
            "furniture": list(map(str, self.furniture)),
        }


@dataclass
class Floor:
    number: int
    rooms: list[str]
    terminals: int
    caches: int
    guards: list[str]
    plan: Plan | None = None

    def counts(self) -> dict[str, int]:
        return {
            "rooms": len(self.rooms),
            "terminals": self.terminals,
            "caches": self.caches,
            "guards": len(self.guards),
        }


def changes(floor: Floor, floors: list[Floor]) -> dict[str, list[str]] | None:
    """What becomes of the rooms of the floor below. Nothing is known if the building leaves that floor out."""
    before = [] if floor.number == 1 else next((f.rooms for f in floors if f.number == floor.number - 1), None)
    if before is None:
        return None
    return {
        "keep": [name for name in floor.rooms if name in before],
        "remove": [name for name in before if name not in floor.rooms],
        "add": [name for name in floor.rooms if name not in before],
    }


def to_content(floors: list[Floor]) -> Json:
    rows = []
    for floor in floors:
        row: Json = {key: getattr(floor, key) for key in ("number", "rooms", *CHIPS, "guards")}
        row |= {"changes": found} if (found := changes(floor, floors)) else {}
        rows.append(row | ({"plan": floor.plan.to_json()} if floor.plan else {}))
    return {"floors": rows}
