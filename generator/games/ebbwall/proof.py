"""Reading a floor's plan, and proving that it can be played."""

from dataclasses import replace

from generator.core.node import Node
from generator.core.words import count_of
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.grid import Door, read_door, read_prop, read_span, read_square
from generator.games.ebbwall.model import CHIPS, ENTRANCE, INSET, MARKS, Floor, Placed, Plan, Room
from generator.rules.squares import MOST_COLUMNS, SIDES, Area, Square

_NOUNS = {"terminals": "terminal", "caches": "cache", "posts": "guard post", "hiding": "hiding spot"}


def reachable(plan: Plan, start: Square) -> set[Square]:
    """A step stays within a room or the hallways, or passes a door."""
    zones = plan.zones
    ways = {pair for door in plan.doors() for pair in ((door.square, door.beyond), (door.beyond, door.square))}
    seen, pending = {start}, [start]
    while pending:
        here = pending.pop()
        for there in map(here.step, SIDES):
            if there in zones and there not in seen and (zones[there] == zones[here] or (here, there) in ways):
                seen.add(there)
                pending.append(there)
    return seen


def uncover(rooms: list[Placed]) -> list[Placed]:
    """Drop the printed hiding spots that an inset's tile lies on."""
    covered = {square for placed in rooms if placed.room.role == INSET for square in placed.area.squares()}
    return [
        p if p.room.role == INSET else replace(p, hiding=tuple(s for s in p.hiding if s not in covered)) for p in rooms
    ]


class PlanReader:
    """Each stage runs only if those before it passed, so that one slip is one problem."""

    def __init__(self, node: Node, floor: Floor, catalog: Catalog) -> None:
        self.node, self.floor, self.catalog = node, floor, catalog
        self.room_nodes: dict[str, Node] = {}
        self.marks: list[tuple[str, Square, Node]] = []

    def read(self, sound: bool) -> Plan:
        """`sound` says that the floor's own lists had no errors, and the plan can be held against them."""
        errors = self.node.problems.errors
        plan = self._plan()
        last = [self._check_lists] if sound else []
        for stage in ([self._check_rooms], [self._check_doors, self._check_marks], [self._check_reach, *last]):
            if self.node.problems.errors > errors:
                break
            for check in stage:
                check(plan)
        return plan

    def _fault(self, where: object, text: str) -> str:
        return f"Floor {self.floor.number}, {where}: {text}"

    def _plan(self) -> Plan:
        node, house = self.node.only("width", "height", "closed", "rooms", *MARKS, "furniture"), self.catalog.bounds
        width = node["width"].integer(house.width, low=4, high=MOST_COLUMNS)
        bounds = Area(0, 0, width, node["height"].integer(house.height, low=4, high=MOST_COLUMNS))
        closed = []
        for item in node["closed"].items():
            if span := read_span(item):
                closed.append(span if isinstance(span, Area) else Area(*span, 1, 1))
                if not bounds.holds(closed[-1]):
                    item.error("out-of-bounds", self._fault(span, "this is off the grid."), f"Keep within {bounds}.")
        rooms = [placed for item in node["rooms"].items(required=True) if (placed := self._room(item))]
        plan = Plan(bounds, closed, uncover(rooms))
        for key in MARKS:
            for item in node[key].items():
                if square := read_square(item):
                    plan.marks[key].append(square)
                    self.marks.append((key, square, item))
        for item in node["furniture"].items():
            if prop := read_prop(item, self.catalog.furniture):
                plan.furniture.append(prop)
                if prop.square not in plan.zones:
                    message = self._fault(prop.square, f"the {prop.kind} is outside the building.")
                    item.error("out-of-bounds", message, "Move it, or remove it.")
        return plan

    def _room(self, node: Node) -> Placed | None:
        node.only("name", "at", "facing", "doors", "hiding")
        name = node["name"].choice(self.catalog.rooms, code="unknown-room", what=f"room (floor {self.floor.number})")
        span, facing = read_span(node["at"]), node["facing"].choice(SIDES, "south", what="direction")
        if not name or span is None:
            return None
        if name in self.room_nodes:
            node["name"].error("duplicate-room", self._fault(span, f"{name} is placed twice."), "Remove one of them.")
            return None
        self.room_nodes[name] = node
        placed = _house_room(self.catalog.rooms[name], span, facing)
        if node["doors"].given:
            placed = replace(placed, doors=tuple(filter(None, map(read_door, node["doors"].items()))))
        if node["hiding"].given:
            placed = replace(placed, hiding=tuple(filter(None, map(read_square, node["hiding"].items()))))
        return placed

    def _check_rooms(self, plan: Plan) -> None:
        owners: dict[Square, str] = {}
        for placed in plan.rooms:
            name, squares, node = placed.room.name, placed.area.squares(), self.room_nodes[placed.room.name]["at"]
            if outside := [square for square in squares if square not in plan.zones]:
                message = self._fault(placed.area.corner, f"{name} has {count_of(len(outside), 'square')} outside.")
                node.error("out-of-bounds", message, f"Keep it within {plan.bounds}, and off what is closed.")
            elif placed.room.role == INSET:
                if (host := plan.host_of(placed)) is None or host.area == placed.area:
                    message = self._fault(placed.area, f"{name} is not wholly inside one other room.")
                    node.error("elevator-outside-room", message, "Move it into a room that is larger than it is.")
            elif shared := next((square for square in squares if square in owners), None):
                node.error(
                    "rooms-overlap", self._fault(shared, f"{name} overlaps {owners[shared]}."), "Move one of them."
                )
            if placed.room.role != INSET:
                owners |= dict.fromkeys(squares, name)

    def _check_doors(self, plan: Plan) -> None:
        for placed in plan.rooms:
            name, node = placed.room.name, self.room_nodes[placed.room.name]
            if placed.room.role == ENTRANCE and plan.way_in(placed) is None:
                message = self._fault(placed.area, f"{name} touches no outer wall.")
                node["at"].error("entrance-inside", message, "Move it to the edge of the building.")
            for door in placed.doors:
                subject = f"the {door.side} door of {name}"
                if door.square not in placed.area.edge(door.side) or plan.zones[door.square] != name:
                    message = self._fault(door.square, f"{subject} is not in that room's own {door.side} wall.")
                    node["doors"].error("bad-door", message, f"Name a free square on that edge of {placed.area}.")
                elif self._is_blocked(plan, placed, door):
                    message = self._fault(door.square, f"{subject} opens into a wall.")
                    node["doors"].error("door-into-wall", message, "Change the room's 'facing', or list its 'doors'.")

    def _is_blocked(self, plan: Plan, placed: Placed, door: Door) -> bool:
        if door.beyond not in plan.zones:
            return placed.room.role != ENTRANCE
        # An inset is entered from its host alone, and by its own door alone.
        host = plan.host_of(placed) if placed.room.role == INSET else None
        if host:
            return not host.area.has(door.beyond)
        return plan.zones[door.beyond] == self.catalog.with_role(INSET).name

    def _check_marks(self, plan: Plan) -> None:
        spots = []
        for placed in plan.rooms:
            node = self.room_nodes[placed.room.name]["hiding"]
            for square in placed.hiding:
                if placed.area.has(square):
                    spots.append(("hiding", square, node))
                else:
                    message = self._fault(square, f"this hiding spot is outside {placed.room.name}.")
                    node.error("out-of-bounds", message, f"Name a square in {placed.area}.")
        taken: dict[Square, str] = {}
        for key, square, node in (*spots, *self.marks):
            if square not in plan.zones:
                message = self._fault(square, f"the {_NOUNS[key]} is outside the building.")
                node.error("out-of-bounds", message, f"Keep it within {plan.bounds}, and off what is closed.")
            elif square in taken:
                message = self._fault(square, f"a {_NOUNS[key]} shares its square with a {taken[square]}.")
                node.error("square-taken", message, "Move one of them.")
            taken[square] = _NOUNS[key]

    def _check_reach(self, plan: Plan) -> None:
        start = self.catalog.with_role(ENTRANCE).name
        first = next((square for square, zone in plan.zones.items() if zone == start), None)
        if first is None:
            return
        seen, cut_off = reachable(plan, first), set()
        hint = "Add a door, or open a hallway to it."
        for placed in plan.rooms:
            name = placed.room.name
            if lost := [s for s in placed.area.squares() if plan.zones[s] == name and s not in seen]:
                cut_off.add(name)
                message = self._fault(lost[0], f"{name} can't be reached from the {start}.")
                self.room_nodes[name]["at"].error("unreachable", message, hint)
        for key, square, node in self.marks:
            if square not in seen and plan.zones[square] not in cut_off:
                node.error(
                    "unreachable", self._fault(square, f"the {_NOUNS[key]} can't be reached from the {start}."), hint
                )

    def _check_lists(self, plan: Plan) -> None:
        floor = self.floor
        for name in floor.rooms:
            if name not in self.room_nodes:
                message = f"Floor {floor.number} lists {name}, but its plan doesn't place it."
                self.node["rooms"].error("plan-mismatch", message, "Place it, or take it off the floor's rooms.")
        for placed in plan.rooms:
            if (name := placed.room.name) not in floor.rooms:
                message = self._fault(placed.area, f"{name} is not among this floor's rooms.")
                self.room_nodes[name]["name"].error("plan-mismatch", message, "List it, or take it off the plan.")
        for key in CHIPS:
            squares, wanted = plan.marks[key], floor.counts()[key]
            if len(squares) != wanted:
                found = f"the plan has {count_of(len(squares), _NOUNS[key])}, but the floor has {wanted}."
                message = self._fault(squares[-1] if squares else plan.bounds, found)
                self.node[key].error("plan-mismatch", message, "Add or remove squares, or change the floor's count.")
        unposted = list(floor.guards)
        for key, square, node in self.marks:
            if key == "posts" and plan.zones[square] in unposted:
                unposted.remove(plan.zones[square])
            elif key == "posts":
                message = self._fault(square, f"no guard is left for this post in {plan.zones[square] or 'a hallway'}.")
                node.error("plan-mismatch", message, "Put one post in each room under 'guards', and no others.")
        for placed in plan.rooms:
            if placed.room.name in unposted:
                message = self._fault(placed.area, f"the guard in {placed.room.name} has no post.")
                self.node["posts"].error("plan-mismatch", message, "Add one of these squares to 'posts'.")


def _house_room(room: Room, span: Square | Area, facing: str) -> Placed:
    """A room of another size than its footprint is bare, with one door in the middle of the wall that it faces."""
    placed = room.placed(Square(span.x, span.y), facing)
    if isinstance(span, Square) or span == placed.area:
        return placed
    wall = span.edge(facing)
    return Placed(room, span, facing, (Door(wall[len(wall) // 2], facing),))
