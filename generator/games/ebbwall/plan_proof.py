"""Proving that a floor's plan can be played."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.node import Node
from generator.core.words import count_of
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import CHIPS, ENTRANCE, INSET, Floor, FloorPlan, PlacedRoom
from generator.games.ebbwall.notation import Door
from generator.games.ebbwall.walking import Walk
from generator.rules.squares import Area, Square

_NOUNS = {
    "terminals": "terminal",
    "caches": "cache",
    "posts": "mandatory post",
    "hiding": "hiding spot",
    "hallway_posts": "hallway post",
    "surveillance": "surveillance mark",
}


class WrittenMark(NamedTuple):
    key: str
    square: Square
    node: Node


@dataclass
class PlanSource:
    """Where each part of a plan is written, so that a fault can point there."""

    node: Node
    rooms: dict[str, Node] = field(default_factory=dict)
    marks: list[WrittenMark] = field(default_factory=list)


def fault_at(floor: Floor, where: Square | Area, text: str) -> str:
    return f"Floor {floor.number}, {where}: {text}"


class PlanProof:
    def __init__(self, source: PlanSource, floor: Floor, catalog: Catalog) -> None:
        self.node, self.room_nodes, self.marks = source.node, source.rooms, source.marks
        self.floor, self.catalog = floor, catalog

    def prove(self, plan: FloorPlan, against_lists: bool) -> None:
        """Each stage runs only if those before it passed, so that one slip is one problem."""
        problems = self.node.problems
        errors = problems.errors
        self._check_rooms(plan)
        if problems.errors > errors:
            return
        self._check_doors(plan)
        self._check_marks(plan)
        if problems.errors > errors:
            return
        self._check_reach(plan)
        self._check_hallway_posts(plan)
        if against_lists:
            self._check_lists(plan)
            self._check_posts(plan)

    def _fault(self, where: Square | Area, text: str) -> str:
        return fault_at(self.floor, where, text)

    def _check_rooms(self, plan: FloorPlan) -> None:
        owners: dict[Square, str] = {}
        for placed in plan.rooms:
            name, squares = placed.room.name, placed.area.squares()
            node = self.room_nodes[name]["at"]
            if outside := [square for square in squares if square not in plan.zones]:
                message = self._fault(placed.area.corner, f"{name} has {count_of(len(outside), 'square')} outside.")
                node.error("out-of-bounds", message, f"Keep it within {plan.bounds}, and off what is closed.")
            elif placed.room.role == INSET:
                if (host := plan.host_of(placed)) is None or host.area == placed.area:
                    message = self._fault(placed.area, f"{name} is not wholly inside one other room.")
                    node.error("elevator-outside-room", message, "Move it into a room that is larger than it is.")
            elif shared := next((square for square in squares if square in owners), None):
                message = self._fault(shared, f"{name} overlaps {owners[shared]}.")
                node.error("rooms-overlap", message, "Move one of them.")
            if placed.room.role != INSET:
                owners |= dict.fromkeys(squares, name)

    def _check_doors(self, plan: FloorPlan) -> None:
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

    def _is_blocked(self, plan: FloorPlan, placed: PlacedRoom, door: Door) -> bool:
        if door.beyond not in plan.zones:
            return placed.room.role != ENTRANCE
        # An inset is entered from its host alone, and by its own door alone.
        host = plan.host_of(placed) if placed.room.role == INSET else None
        if host:
            return not host.area.has(door.beyond)
        return plan.zones[door.beyond] == self.catalog.with_role(INSET).name

    def _check_marks(self, plan: FloorPlan) -> None:
        spots = []
        for placed in plan.rooms:
            node = self.room_nodes[placed.room.name]["hiding"]
            for square in placed.hiding:
                if placed.area.has(square):
                    spots.append(WrittenMark("hiding", square, node))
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

    def _check_reach(self, plan: FloorPlan) -> None:
        start = self.catalog.with_role(ENTRANCE).name
        entrance = plan.squares_of(start)
        if not entrance:
            return
        seen = Walk(plan, entrance[:1]).steps
        cut_off = set()
        hint = "Add a door, or open a hallway to it."
        for placed in plan.rooms:
            name = placed.room.name
            if lost := [s for s in placed.area.squares() if plan.zones[s] == name and s not in seen]:
                cut_off.add(name)
                message = self._fault(lost[0], f"{name} can't be reached from the {start}.")
                self.room_nodes[name]["at"].error("unreachable", message, hint)
        for key, square, node in self.marks:
            if square not in seen and plan.zones[square] not in cut_off:
                message = self._fault(square, f"the {_NOUNS[key]} can't be reached from the {start}.")
                node.error("unreachable", message, hint)

    def _check_hallway_posts(self, plan: FloorPlan) -> None:
        nodes = [mark.node for mark in self.marks if mark.key == "hallway_posts"]
        for (square, facing), node in zip(plan.hallway_posts, nodes, strict=True):
            if room := plan.zones[square]:
                message = self._fault(square, f"this hallway post is in {room}.")
                node["at"].error("post-in-room", message, "Move it to a hallway. A room's post goes under 'posts'.")
            elif square.step(facing) not in plan.exits[square]:
                message = self._fault(square, f"this hallway post faces a wall, to the {facing}.")
                node["facing"].error("post-faces-wall", message, "Turn it to look along the hallway.")

    def _check_lists(self, plan: FloorPlan) -> None:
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

    def _check_posts(self, plan: FloorPlan) -> None:
        unposted = list(self.floor.guards)
        for key, square, node in self.marks:
            if key != "posts":
                continue
            if plan.zones[square] in unposted:
                unposted.remove(plan.zones[square])
            else:
                message = self._fault(square, f"no guard is left for this post in {plan.zones[square] or 'a hallway'}.")
                node.error("plan-mismatch", message, "Put one post in each room under 'guards', and no others.")
        for placed in plan.rooms:
            if placed.room.name in unposted:
                message = self._fault(placed.area, f"the guard in {placed.room.name} has no post.")
                self.node["posts"].error("plan-mismatch", message, "Add one of these squares to 'posts'.")
