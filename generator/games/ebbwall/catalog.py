"""The pack's rooms and house grid."""

from dataclasses import dataclass

from generator.core.node import Node
from generator.core.words import key_of
from generator.games.ebbwall.model import ENTRANCE, INSET, ROLES, SHAFT, Room
from generator.games.ebbwall.notation import read_doors, read_furniture, read_squares
from generator.games.protocol import Data
from generator.rules.squares import MOST_COLUMNS, Area

FEWEST_POSTS = 2
MOST_POSTS = 8
MOST_SURVEILLANCE = 8


@dataclass(frozen=True)
class Catalog:
    rooms: dict[str, Room]
    bounds: Area
    hallway: int
    """Its width, in squares."""
    hallway_hiding: int
    furniture: tuple[str, ...]
    hallway_posts: int
    surveillance: int
    long_hallway: int
    """So many squares in a line need cover."""
    stairs: str
    """The room to which two routes lead. A pack without shafts has none."""

    def with_role(self, role: str) -> Room:
        return next(room for room in self.rooms.values() if room.role == role)


def read_catalog(data: Data) -> Catalog:
    house = data.values["house"]
    kinds = tuple(item.text() for item in house["furniture"].items())
    rooms: dict[str, Room] = {}
    for row in data.rows("rooms"):
        room = _room(row, kinds)
        if key_of(room.name) in map(key_of, rooms):
            row["name"].error("duplicate-room", f"{room.name} is in the table twice.", "Rename one of them.")
        rooms[room.name] = room
    for role in (ENTRANCE, INSET):
        count = sum(room.role == role for room in rooms.values())
        if count != 1:
            message = f"{count} rooms have the role '{role}'."
            data.tables.get("rooms", data.pack).error("unsupported-rule", message, "Give it to exactly one room.")
    width = house["width"].integer(low=10, high=MOST_COLUMNS)
    height = house["height"].integer(low=10, high=MOST_COLUMNS)
    shafts = [name for name, room in rooms.items() if room.role == SHAFT]
    # A pack from the first release lacks the values that have defaults here.
    usual_stairs = shafts[-1] if shafts else ""
    if "Stairwell" in shafts:
        usual_stairs = "Stairwell"
    return Catalog(
        rooms=rooms,
        bounds=Area(0, 0, width, height),
        hallway=house["hallway"].integer(low=1, high=3),
        hallway_hiding=house["hallway_hiding"].integer(low=0, high=10),
        furniture=kinds,
        hallway_posts=house["hallway_posts"].integer(3, low=FEWEST_POSTS, high=MOST_POSTS),
        surveillance=house["surveillance"].integer(3, low=1, high=MOST_SURVEILLANCE),
        long_hallway=house["long_hallway"].integer(6, low=4, high=MOST_COLUMNS),
        stairs=house["stairs"].choice(shafts, usual_stairs, code="unknown-room", what="room with the role 'shaft'"),
    )


def _room(row: Node, kinds: tuple[str, ...]) -> Room:
    name = row["name"].text()
    area = Area(0, 0, row["width"].integer(low=1, high=10), row["depth"].integer(low=1, high=10))
    doors = read_doors(row["doors"])
    hiding = read_squares(row["hiding"])
    for door in doors:
        if door.square not in area.edge(door.side):
            message = f"The door {door} is not in a wall of {name}, which covers {area}."
            row["doors"].error("bad-door", message, "Name a square along that wall.")
    if not any(door.side == "south" for door in doors):
        message = f"{name} has no door in its south wall."
        row["doors"].error("bad-door", message, "That wall faces the hallway: add one.")
    for square in hiding:
        if not area.has(square):
            row["hiding"].error("out-of-bounds", f"{square} is outside {name}.", f"Name a square in {area}.")
    role = row["role"].choice(ROLES, "", what="role")
    if role == INSET and area.width != area.height:
        row["width"].error("unsupported-rule", f"{name} turns in its place, so it must be square.", "Match its depth.")
    pieces = [read_furniture(item, kinds) for item in row["furniture"].items()]
    # Scenery never stands in the way of an owner's own measurements.
    furniture = tuple(piece for piece in pieces if piece and area.has(piece.square))
    return Room(name, row["icon"].text("door-open"), role, area.width, area.height, doors, hiding, furniture)
