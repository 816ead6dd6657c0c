"""What layouts see of a building."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal, TypedDict

from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.floor_reading import ranges_of
from generator.games.ebbwall.model import INSET, Floor, FloorPlan, PlacedRoom, Room, changes, kept_rooms
from generator.games.ebbwall.plan_rows import PlanRow, TileRow, plan_row, tile_row
from generator.games.protocol import Record
from generator.rules.squares import Square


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


class FloorRow(TypedDict):
    name: str
    number: int
    source: str
    rooms: list[ListedRoom]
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


class RoomOnFloor(TypedDict):
    number: int
    present: bool
    guard: bool


class RoomCard(NamedRoom):
    role: str
    floors: list[RoomOnFloor]


class TokenRow(TypedDict):
    name: str
    kind: str
    level: int
    copies: int


def source_of(floor: Floor, official: list[Floor]) -> str:
    """What a floor holds decides its mark, never what its file claims."""
    return "official" if replace(floor, plan=None) in official else "house"


class BuildingFacts:
    def __init__(self, floors: list[Floor], catalog: Catalog, official: list[Floor]) -> None:
        self.floors, self.catalog, self.official = floors, catalog, official
        self.inset = catalog.with_role(INSET)

    def all(self) -> Record:
        rows = [self._floor(floor) for floor in self.floors]
        rooms = [self._room_card(name) for name in self.catalog.rooms]
        blank = {"name": "Blank grid", "number": 0, "plan": plan_row(FloorPlan(self.catalog.bounds, [], []))}
        return {
            "source": self._source(*self.floors),
            "floor_sheets": rows,
            "changeovers": [
                self._changeover(old, new) for old, new in pairwise(self.floors) if new.number == old.number + 1
            ],
            "all_rooms": rooms,
            # The inset has a card of its own, with its rule.
            "room_cards": [room for room in rooms if room["role"] != INSET],
            "tokens": self._tokens(),
            "mats": [row for row in rows if row["plan"]] or [blank],
            "tiles": self._tiles(),
            "elevator": [{**_house_tile(self.inset), "icon": self.inset.icon}],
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
            "terminals": floor.terminals,
            "caches": floor.caches,
            "guards": [{**self._room(name), "level": floor.number, "at": posts.get(name, "")} for name in floor.guards],
            "host": host.room.name if host else "",
            "plan": plan_row(plan) if plan else "",
        }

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
        }

    def _changed_room(self, name: str, old: Floor, new: Floor) -> ChangedRoom:
        was, now = old.placed_rooms().get(name), new.placed_rooms().get(name)
        returns = 0
        if name not in new.rooms:
            later = [floor.number for floor in self.floors if floor.number > new.number and name in floor.rooms]
            returns = min(later, default=0)
        moves = turns = False
        if was and now:
            moves = was.area != now.area
            turns = not moves and was.facing != now.facing
        at = str(now.area) if now else ""
        return {**self._room(name), "returns": returns, "at": at, "moves": moves, "turns": turns}

    def _room_card(self, name: str) -> RoomCard:
        floors: list[RoomOnFloor] = [
            {"number": floor.number, "present": name in floor.rooms, "guard": name in floor.guards}
            for floor in self.floors
        ]
        return {**self._room(name), "role": self.catalog.rooms[name].role, "floors": floors}

    def _tokens(self) -> list[TokenRow]:
        most = {key: high for key, (_, high) in ranges_of([*self.floors, *self.official]).items()}
        tokens: list[TokenRow] = [
            {"name": "Terminal", "kind": "terminal", "level": 0, "copies": most["terminals"]},
            {"name": "Cache", "kind": "cache", "level": 0, "copies": most["caches"]},
        ]
        for floor in self.floors:
            level = floor.number
            tokens.append({"name": f"Level {level} guard", "kind": "guard", "level": level, "copies": most["guards"]})
        return tokens

    def _tiles(self) -> list[TileRow]:
        """A house tile for each room in use, and a tile of its own for each room that a plan has reshaped."""
        house: set[str] = set()
        own = []
        for floor in self.floors:
            if not floor.plan:
                house.update(floor.rooms)
            for name, placed in floor.placed_rooms().items():
                if _fits_house_tile(placed):
                    house.add(name)
                else:
                    own.append(tile_row(placed, f", floor {floor.number}"))
        rooms = [room for name, room in self.catalog.rooms.items() if name in house and room.role != INSET]
        return [_house_tile(room) for room in rooms] + own


def _house_tile(room: Room) -> TileRow:
    return tile_row(room.placed(Square(0, 0), "south"))


def _fits_house_tile(placed: PlacedRoom) -> bool:
    """It may lack hiding spots, since an inset can cover them."""
    usual = placed.room.placed(placed.area.corner, placed.facing)
    if placed.area != usual.area or set(placed.doors) != set(usual.doors):
        return False
    return set(placed.hiding) <= set(usual.hiding)
