"""A plan as plain rows for layouts. Lengths are in squares, from the top left."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from generator.games.ebbwall.model import ENTRANCE, INSET, SHAFT, FloorPlan, PlacedRoom, Post
from generator.games.ebbwall.notation import Door, Furniture, quarters_to
from generator.games.ebbwall.scenery import drawn_furniture
from generator.games.ebbwall.walking import hallway_of
from generator.rules.squares import SIDES, Area, Square, column_letter


class SquareRow(TypedDict):
    x: int
    y: int


class AreaRow(SquareRow):
    width: int
    height: int


class RoomRow(AreaRow):
    name: str
    icon: str
    role: str
    label: AreaRow | Literal[""]


class WallRow(TypedDict):
    x1: int
    y1: int
    x2: int
    y2: int


class TurnedRow(SquareRow):
    """One side of a door, a window or a piece of furniture."""

    turn: int
    kind: str


class MarkRow(SquareRow):
    square: str


class PostRow(MarkRow):
    number: int
    place: str
    """In words."""
    turn: int
    """Degrees clockwise from north."""


class PlanRow(TypedDict):
    width: int
    height: int
    columns: list[str]
    closed: list[AreaRow]
    walls: list[WallRow]
    rooms: list[RoomRow]
    openings: list[TurnedRow]
    furniture: list[TurnedRow]
    terminals: list[MarkRow]
    caches: list[MarkRow]
    posts: list[MarkRow]
    hiding: list[MarkRow]
    surveillance: list[MarkRow]
    hallway_posts: list[PostRow]
    grounds: list[TurnedRow]


def plan_row(plan: FloorPlan, street: Sequence[Door] = (), *, outer_wall: bool = True) -> PlanRow:
    """A lone tile has no outer wall."""
    taken = plan.marked()
    rooms = []
    for placed in plan.hosts_first():
        label = _label(plan, placed, taken)
        if label:
            taken.update(label.squares())
        rooms.append(_room_row(placed, label))
    for door in (*plan.doors(), *street):
        taken.update((door.square, door.beyond))
    openings = _doors(plan, outer_wall) + [_opening_row(door, "entry") for door in street]
    if outer_wall and plan.rooms:
        openings += _windows(plan)
    return {
        "width": plan.bounds.width,
        "height": plan.bounds.height,
        "columns": [column_letter(x) for x in range(plan.bounds.width)],
        "closed": [_area_row(area) for area in plan.closed],
        "walls": _walls(plan) if outer_wall else [],
        "rooms": rooms,
        "openings": openings,
        "furniture": [_furniture_row(piece) for piece in drawn_furniture(plan, taken)],
        "terminals": _mark_rows(plan.marks["terminals"]),
        "caches": _mark_rows(plan.marks["caches"]),
        "posts": _mark_rows(plan.marks["posts"]),
        "hiding": _mark_rows(plan.hiding()),
        "surveillance": _mark_rows(plan.marks["surveillance"]),
        "hallway_posts": _post_rows(plan),
        "grounds": _grounds(plan, street),
    }


def street_doors(plan: FloorPlan, number: int) -> list[Door]:
    """Only the first floor has any: the Entrance's own doors to the outside, or else the middle of its outer wall."""
    entrance = next((placed for placed in plan.rooms if placed.room.role == ENTRANCE), None)
    if number != 1 or entrance is None:
        return []
    if own := [door for door in entrance.doors if door.beyond not in plan.zones]:
        return own
    way_in = plan.way_in(entrance)
    return [way_in] if way_in else []


def _label(plan: FloorPlan, placed: PlacedRoom, taken: set[Square]) -> Area | None:
    """An inset is so small that its label takes all of it, if that is free."""
    if placed.room.role == INSET and taken.isdisjoint(placed.area.squares()):
        return placed.area
    if placed.room.role == SHAFT:
        # The steps are what tells the stairs.
        return plan.label(placed, taken | {piece.square for piece in placed.furniture})
    return plan.label(placed, taken)


def _area_row(area: Area) -> AreaRow:
    return {"x": area.x, "y": area.y, "width": area.width, "height": area.height}


def _room_row(placed: PlacedRoom, label: Area | None) -> RoomRow:
    return {
        **_area_row(placed.area),
        "name": placed.room.name,
        "icon": placed.room.icon,
        "role": placed.room.role,
        "label": _area_row(label) if label else "",
    }


def _mark_rows(squares: list[Square]) -> list[MarkRow]:
    return [{"x": square.x, "y": square.y, "square": square.name} for square in squares]


def _opening_row(door: Door, kind: str) -> TurnedRow:
    return {"x": door.square.x, "y": door.square.y, "turn": 90 * quarters_to(door.side), "kind": kind}


def _furniture_row(piece: Furniture) -> TurnedRow:
    return {"x": piece.square.x, "y": piece.square.y, "kind": piece.kind, "turn": 90 * quarters_to(piece.facing)}


def _doors(plan: FloorPlan, outer_wall: bool) -> list[TurnedRow]:
    """Each from both its sides. Those to the outside are street doors or none."""
    doors = [door for door in plan.doors() if door.beyond in plan.zones or not outer_wall]
    sides = {*doors, *(door.from_beyond() for door in doors if door.beyond in plan.zones)}
    return [_opening_row(door, "door") for door in sorted(sides)]


def _post_rows(plan: FloorPlan) -> list[PostRow]:
    main = _main_hallway(plan)
    return [_post_row(number, post, main) for number, post in enumerate(plan.hallway_posts, 1)]


def _post_row(number: int, post: Post, main_hallway: set[Square]) -> PostRow:
    square, facing = post
    turn = 90 * SIDES.index(facing)
    aside = "" if square in main_hallway else ", in a side hallway"
    return {
        "x": square.x,
        "y": square.y,
        "square": square.name,
        "number": number,
        "place": f"post {number} on {square}, facing {facing}{aside}",
        "turn": turn,
    }


def _main_hallway(plan: FloorPlan) -> set[Square]:
    left = set(plan.squares_of(""))
    largest: set[Square] = set()
    while len(left) > len(largest):
        hallway = hallway_of(plan, min(left))
        largest = max(largest, hallway, key=len)
        left -= hallway
    return largest


def _grounds(plan: FloorPlan, street: Sequence[Door]) -> list[TurnedRow]:
    """What lies outside: paving and trees by a street door, or else roofs, in an order that only looks like chance."""
    common, rare = ("tree", "shrubs") if street else ("panels", "vent")
    paving = set()
    for door in street:
        square = door.beyond
        while plan.bounds.has(square) and square not in plan.zones:
            paving.add(square)
            square = square.step(door.side)
    pieces = []
    for square in plan.bounds.squares():
        scatter = (7 * square.x**2 + 13 * square.y**2 + 5 * square.x * square.y + 3 * square.x) % 11
        if square in paving:
            pieces.append(Furniture("paving", square, "south"))
        elif square not in plan.zones and scatter < 4:
            pieces.append(Furniture(common if scatter < 3 else rare, square, SIDES[(square.x + square.y) % 4]))
    return [_furniture_row(piece) for piece in pieces]


def _windows(plan: FloorPlan) -> list[TurnedRow]:
    """Wherever a hallway meets the outer wall."""
    return [
        _opening_row(Door(square, side), "window")
        for square in plan.squares_of("")
        for side in SIDES
        if square.step(side) not in plan.zones
    ]


def _walls(plan: FloorPlan) -> list[WallRow]:
    """The outer wall."""
    walls = []
    for side in SIDES:
        walls += wall_rows({square for square in plan.zones if square.step(side) not in plan.zones}, side)
    return walls


def wall_rows(squares: set[Square], side: str) -> list[WallRow]:
    """The wall on one side of these squares, as straight runs."""
    walls: list[WallRow] = []
    along = "east" if side in ("north", "south") else "south"
    # A square's own corner is its top left, so its east and south walls lie one further on.
    dx = 1 if side == "east" else 0
    dy = 1 if side == "south" else 0
    left = set(squares)
    while left:
        first = last = min(left)
        while last in left:
            left.remove(last)
            last = last.step(along)
        walls.append({"x1": first.x + dx, "y1": first.y + dy, "x2": last.x + dx, "y2": last.y + dy})
    return walls
