"""What layouts see of a building."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal, TypedDict

from generator.core.words import listing
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import INSET, Floor, FloorPlan, changes, kept_rooms
from generator.games.ebbwall.plan_rows import PlanRow, plan_row
from generator.games.ebbwall.tiles import FloorTiles, house_tile, tile_rows
from generator.games.ebbwall.tokens import token_rows, twin_rows
from generator.games.protocol import Record
from generator.rules.squares import Area


class NamedRoom(TypedDict):
    name: str
    icon: str


class ListedRoom(NamedRoom):
    kept: bool
    guard: bool
    at: str


class GuardRow(NamedRoom):
    level: int
    at: str
    place: str
    """In words: its room, and its square if it has one."""


class FloorRow(TypedDict):
    name: str
    number: int
    source: str
    rooms: list[ListedRoom]
    room_count: int
    terminals: int
    caches: int
    guards: list[GuardRow]
    host: str
    plan: PlanRow | Literal[""]


class ChangedRoom(NamedRoom):
    returns: int
    """For a room that is removed, the floor on which it comes back, or 0."""
    at: str
    moves: bool
    turns: bool
    same_tile: bool


class Changeover(TypedDict):
    name: str
    old: int
    new: int
    source: str
    keep: list[ChangedRoom]
    remove: list[ChangedRoom]
    add: list[ChangedRoom]
    terminals: dict[str, int]
    caches: dict[str, int]
    guards: list[str]
    has_plan: bool


class RoomOnFloor(TypedDict):
    number: int
    present: bool
    guard: bool


class RoomCard(NamedRoom):
    role: str
    floors: list[RoomOnFloor]
    sketch: PlanRow
    sketch_floor: int
    """The floor whose plan the sketch is cut from, or 0."""


def source_of(floor: Floor, official: list[Floor]) -> str:
    """What a floor holds decides its mark, never what its file claims."""
    return "official" if replace(floor, plan=None) in official else "house"


class BuildingFacts:
    def __init__(self, floors: list[Floor], catalog: Catalog, official: list[Floor]) -> None:
        self.floors, self.catalog, self.official = floors, catalog, official
        self.cut = {floor.number: FloorTiles(floor.plan, floor.number) for floor in floors if floor.plan}
        self.inset = catalog.with_role(INSET)

    def all(self) -> Record:
        rows = [self._floor(floor) for floor in self.floors]
        used = {name for floor in self.floors for name in floor.rooms}
        rooms = [self._room_card(name) for name in self.catalog.rooms if name in used]
        tokens = token_rows(self.floors, self.official)
        grid = self._bare_grid()
        return {
            "source": self._source(*self.floors),
            "has_plans": any(floor.plan for floor in self.floors),
            "floor_sheets": rows,
            "floor_pages": _floor_pages(rows),
            "brief_pages": _brief_pages(rows),
            "changeovers": [
                self._changeover(old, new) for old, new in pairwise(self.floors) if new.number == old.number + 1
            ],
            "all_rooms": rooms,
            # The inset has a card of its own, with its rule.
            "room_cards": [room for room in rooms if room["role"] != INSET],
            "tokens": tokens,
            "twins": twin_rows(tokens),
            "mats": [row for row in rows if row["plan"]] or [grid],
            "grids": [grid],
            "tiles": tile_rows(self.floors, self.cut, self.catalog),
            "elevator": [{**house_tile(self.inset), "icon": self.inset.icon}],
        }

    def _source(self, *floors: Floor) -> str:
        return "official" if all(source_of(floor, self.official) == "official" for floor in floors) else "house"

    def _room(self, name: str) -> NamedRoom:
        return {"name": name, "icon": self.catalog.rooms[name].icon}

    def _floor(self, floor: Floor) -> FloorRow:
        plan = floor.plan
        kept = kept_rooms(floor, self.floors)
        placed = floor.placed_rooms()
        areas = {name: str(room.area) for name, room in placed.items()}
        posts, host = {}, None
        if plan:
            posts = {plan.zones[square]: square.name for square in plan.marks["posts"]}
            host = plan.host_of(placed[self.inset.name])
        return {
            "name": f"Floor {floor.number}",
            "number": floor.number,
            "source": self._source(floor),
            "rooms": [
                {**self._room(name), "kept": name in kept, "guard": name in floor.guards, "at": areas.get(name, "")}
                for name in floor.rooms
            ],
            "room_count": len(floor.rooms),
            "terminals": floor.terminals,
            "caches": floor.caches,
            "guards": [self._guard(name, floor.number, posts.get(name, "")) for name in floor.guards],
            "host": host.room.name if host else "",
            "plan": self.cut[floor.number].whole if plan else "",
        }

    def _guard(self, name: str, level: int, at: str) -> GuardRow:
        return {**self._room(name), "level": level, "at": at, "place": f"{name} ({at})" if at else name}

    def _changeover(self, old: Floor, new: Floor) -> Changeover:
        lists = changes(new, self.floors) or {}
        return {
            "name": f"Floor {old.number} to {new.number}",
            "old": old.number,
            "new": new.number,
            "source": self._source(old, new),
            "keep": [self._changed_room(name, old, new) for name in lists["keep"]],
            "remove": [self._changed_room(name, old, new) for name in lists["remove"]],
            "add": [self._changed_room(name, old, new) for name in lists["add"]],
            "terminals": {"old": old.terminals, "new": new.terminals},
            "caches": {"old": old.caches, "new": new.caches},
            "guards": new.guards,
            "has_plan": new.plan is not None,
        }

    def _changed_room(self, name: str, old: Floor, new: Floor) -> ChangedRoom:
        was, now = old.placed_rooms().get(name), new.placed_rooms().get(name)
        returns = 0
        if name not in new.rooms:
            later = [floor.number for floor in self.floors if floor.number > new.number and name in floor.rooms]
            returns = min(later, default=0)
        moves = turns = same_tile = False
        if was and now:
            moves = was.area != now.area
            turns = not moves and was.facing != now.facing
            same_tile = self.cut[old.number].rooms[name] == self.cut[new.number].rooms[name]
        at = str(now.area) if now else ""
        return {
            **self._room(name),
            "returns": returns,
            "at": at,
            "moves": moves,
            "turns": turns,
            "same_tile": same_tile,
        }

    def _room_card(self, name: str) -> RoomCard:
        floors: list[RoomOnFloor] = [
            {"number": floor.number, "present": name in floor.rooms, "guard": name in floor.guards}
            for floor in self.floors
        ]
        room = self.catalog.rooms[name]
        number = next((number for number, tiles in self.cut.items() if name in tiles.rooms), 0)
        sketch = self.cut[number].rooms[name][1] if number else house_tile(room)["plan"]
        return {**self._room(name), "role": room.role, "floors": floors, "sketch": sketch, "sketch_floor": number}

    def _bare_grid(self) -> Record:
        """As large as the largest plan."""
        sizes = [floor.plan.bounds if floor.plan else self.catalog.bounds for floor in self.floors]
        bounds = Area(0, 0, max(size.width for size in sizes), max(size.height for size in sizes))
        return {"name": "Bare grid", "number": 0, "plan": plan_row(FloorPlan(bounds, [], []))}


def _name_together(rows: list[FloorRow]) -> str:
    if len(rows) == 1:
        return rows[0]["name"]
    return f"Floors {listing(row['number'] for row in rows)}"


def _floor_pages(rows: list[FloorRow]) -> list[Record]:
    """A plan takes a page. Floors without one share the first."""
    pages: list[Record] = [{**row, "together": [row]} for row in rows if row["plan"]]
    if listed := [row for row in rows if not row["plan"]]:
        source = "official" if all(row["source"] == "official" for row in listed) else "house"
        pages.insert(0, {**listed[0], "name": _name_together(listed), "source": source, "together": listed})
    return pages


def _brief_pages(rows: list[FloorRow]) -> list[Record]:
    """Half a page for the rules, and half for each floor."""
    pages: list[Record] = [{"name": f"Rules and floor {rows[0]['number']}", "rules": True, "together": rows[:1]}]
    if rest := rows[1:]:
        pages.append({"name": _name_together(rest), "rules": False, "together": rest})
    return pages
