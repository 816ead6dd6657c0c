"""Opening a bare plan up for stealth: a second route, second doors, and of its bays only what leads somewhere."""

import heapq
import math
from dataclasses import replace
from itertools import pairwise

from generator.games.ebbwall.bare_floors import BareFloor
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import ENTRANCE, FloorPlan, PlacedRoom
from generator.games.ebbwall.notation import Door
from generator.games.ebbwall.stealth import Route, claimed_by
from generator.games.ebbwall.walking import Walk
from generator.rules.chance import Chance
from generator.rules.squares import SIDES, Square, as_areas, turned

SHORTEST_ROUTE = 12
"""Steps from the Entrance to the stairs."""
_ROOMS_WITH_SECOND_DOORS = 0.4
"""What the dealer aims for. The check asks for a third."""
_LONGEST_PASSAGE = 4
"""Squares of a bay that are kept to serve a second door."""
_LARGEST_NOOK = 4

# What the second route pays, beyond 1 for each step.
_NEW_DOOR = 5
_FURNITURE_MOVED = 4
_BEND = 2


def open_up(bare: BareFloor, catalog: Catalog, chance: Chance) -> BareFloor | None:
    """None if the stairs are too near, or have no second way to them. The bays that remain are small nooks."""
    builder = _Builder(bare, catalog)
    if catalog.stairs and not builder.add_second_route():
        return None
    builder.serve_doors()
    builder.add_second_doors(chance)
    return builder.without_empty_bays()


class _Builder:
    def __init__(self, bare: BareFloor, catalog: Catalog) -> None:
        self.plan, self.catalog = bare.plan, catalog
        self.bays = set(bare.bays)
        """Those that nothing needs yet."""
        self.entrance = catalog.with_role(ENTRANCE).name
        through = [placed.room.name for placed in self.plan.rooms if not placed.room.required]
        self.may_open = {"", self.entrance, catalog.stairs, *through}
        self.furnished = {piece.square for placed in self.plan.rooms for piece in placed.furniture}
        self.hiding = set(self.plan.hiding())
        self._note_doors()

    def add_second_route(self) -> bool:
        plan = self.plan
        starts, goals = plan.squares_of(self.entrance), plan.squares_of(self.catalog.stairs)
        walk = Walk(plan, starts)
        end = walk.nearest(goals)
        if end is None or walk.steps[end] < SHORTEST_ROUTE:
            return False
        first = walk.way_to(end)
        second = self._cheapest_route(starts, goals, claimed_by(plan, first))
        if second is None:
            return False
        self.bays.difference_update(first, second)
        for here, there in pairwise(second):
            if there not in plan.exits[here]:
                self._add_door(Door(here, next(side for side in SIDES if here.step(side) == there)))
        return True

    def _cheapest_route(self, starts: list[Square], goals: list[Square], avoid: set[Square]) -> Route | None:
        """It may break through walls."""
        pending: list[tuple[int, Route, str]] = [(0, [square], "") for square in starts]
        heapq.heapify(pending)
        barred = avoid.union(starts)
        done: set[tuple[Square, str]] = set()
        while pending:
            cost, route, heading = heapq.heappop(pending)
            here = route[-1]
            if here in goals:
                return route
            if (here, heading) in done:
                continue
            done.add((here, heading))
            for side in SIDES:
                there = here.step(side)
                if there in barred or (there, side) in done:
                    continue
                price = 1 if side == heading else 1 + _BEND
                if there not in self.plan.exits[here]:
                    door = Door(here, side)
                    if not self._may_add(door):
                        continue
                    price += _NEW_DOOR + self._furniture_cost(door)
                heapq.heappush(pending, (cost + price, [*route, there], side))
        return None

    def _may_add(self, door: Door) -> bool:
        """Elevators and the Restroom keep their one door, and no wall gets a second."""
        return self._has_room_for(door) and self._has_room_for(door.from_beyond())

    def _has_room_for(self, door: Door) -> bool:
        """On this side of it."""
        square, zone = door.square, self.plan.zones.get(door.square)
        if zone not in self.may_open or square in self.hiding or square in self.by_a_door:
            return False
        return (zone, door.side) not in self.walls_with_doors

    def _note_doors(self) -> None:
        plan = self.plan
        ends = [square for door in plan.doors() for square in (door.square, door.beyond)]
        self.by_a_door = {square for square in ends if plan.zones[square]}
        self.walls_with_doors = {(placed.room.name, door.side) for placed in plan.rooms for door in placed.doors}

    def _furniture_cost(self, door: Door) -> int:
        return _FURNITURE_MOVED * len(self.furnished & {door.square, door.beyond})

    def _add_door(self, door: Door) -> None:
        """It is listed under the room that it leaves, unless it leads from a hallway or to the stairs."""
        zones = self.plan.zones
        if not zones[door.square] or (self.catalog.stairs and zones[door.beyond] == self.catalog.stairs):
            door = door.from_beyond()
        rooms = [
            replace(placed, doors=(*placed.doors, door)) if placed.room.name == zones[door.square] else placed
            for placed in self.plan.rooms
        ]
        self.plan = replace(self.plan, rooms=rooms)
        self._note_doors()

    def serve_doors(self) -> None:
        for door in self.plan.doors():
            self.bays.difference_update(self._passage(door.beyond))

    def _passage(self, square: Square) -> list[Square]:
        """The squares of a bay that join one of them to the hallways."""
        if square not in self.bays:
            return []
        plan = self.plan
        walk = Walk(plan, [square], plan.in_rooms())
        end = walk.nearest(set(walk.steps) - self.bays)
        return walk.way_to(end)[:-1] if end else [square]

    def add_second_doors(self, chance: Chance) -> None:
        wanted = math.ceil(len(self.plan.rooms) * _ROOMS_WITH_SECOND_DOORS)
        for placed in chance.shuffled(self.plan.rooms):
            if sum(map(_has_second_door, self.plan.rooms)) >= wanted:
                return
            if not _has_second_door(placed) and (door := self._best_door(placed)):
                self._add_door(door)
                self.bays.difference_update(self._passage(door.beyond))

    def _best_door(self, placed: PlacedRoom) -> Door | None:
        """The one that saves the longest walk."""
        inside = self.plan.squares_of(placed.room.name)
        steps = Walk(self.plan, inside).steps
        doors = [Door(square, side) for side in SIDES for square in placed.area.edge(side) if square in inside]
        # A door to either end of the routes could make them short.
        ends = {self.entrance, self.catalog.stairs} - {""}
        doors = [door for door in doors if self._may_add(door) and self.plan.zones[door.beyond] not in ends]
        doors = [door for door in doors if len(self._passage(door.beyond)) <= _LONGEST_PASSAGE]
        return max(doors, key=lambda door: steps.get(door.beyond, 0) - self._furniture_cost(door), default=None)

    def without_empty_bays(self) -> BareFloor:
        plan = self.plan
        elsewhere = set(plan.zones) - self.bays
        nooks, shut = [], set(plan.bounds.squares()) - set(plan.zones)
        left = set(self.bays)
        while left:
            bay = list(Walk(plan, [min(left)], elsewhere).steps)
            left.difference_update(bay)
            if len(bay) <= _LARGEST_NOOK:
                nooks += bay
            else:
                shut.update(bay)
        shut |= self._dead_ends(set(plan.squares_of("")) - shut)
        nooks = sorted(square for square in nooks if square not in shut)
        return BareFloor(FloorPlan(plan.bounds, as_areas(shut), plan.rooms), nooks)

    def _dead_ends(self, hallway: set[Square]) -> set[Square]:
        """The ends of hallways that run on past their last door, between outer walls."""
        plan, width = self.plan, self.catalog.hallway
        doorsteps = {door.beyond for door in plan.doors()}
        in_rooms = plan.in_rooms()
        left = set(hallway)

        def tip(square: Square, side: str) -> list[Square]:
            across = turned(side, 1)
            if square.step(turned(side, 3)) in left:
                return []
            line = [square]
            while line[-1].step(across) in left:
                line.append(line[-1].step(across))
            flanks = {square.step(turned(side, 3)), line[-1].step(across)}
            is_end = all(other.step(side) not in left and other.step(turned(side, 2)) in left for other in line)
            is_idle = doorsteps.isdisjoint(line) and not flanks <= in_rooms
            return line if len(line) <= width and is_end and is_idle and flanks.isdisjoint(left) else []

        count = 0
        while count != len(left):
            count = len(left)
            for square in sorted(left):
                for side in SIDES:
                    if square in left and square.step(side) not in left:
                        left.difference_update(tip(square, side))
        return hallway - left


def _has_second_door(placed: PlacedRoom) -> bool:
    return len({door.side for door in placed.doors}) > 1
