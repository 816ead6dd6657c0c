"""A plan as plain rows for layouts. Lengths are in squares, from the top left."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from generator.games.ebbwall.model import ENTRANCE, INSET, SHAFT, FloorPlan, PlacedRoom, Post
from generator.games.ebbwall.notation import Door, Furniture, quarters_to
from generator.rules.squares import SIDES, Area, Square, column_letter


class AreaRow(TypedDict):
    x: int
    y: int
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


class TurnedRow(TypedDict):
    """A door, a window or a piece of furniture."""

    x: int
    y: int
    turn: int
    kind: str


class MarkRow(TypedDict):
    x: int
    y: int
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
        "furniture": [_furniture_row(piece) for piece in _furniture(plan) if piece.square not in taken],
        "terminals": _mark_rows(plan.marks["terminals"]),
        "caches": _mark_rows(plan.marks["caches"]),
        "posts": _mark_rows(plan.marks["posts"]),
        "hiding": _mark_rows(plan.hiding()),
        "surveillance": _mark_rows(plan.marks["surveillance"]),
        "hallway_posts": [_post_row(number, post) for number, post in enumerate(plan.hallway_posts, 1)],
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


def _furniture(plan: FloorPlan) -> list[Furniture]:
    """That of the hallways, and that of the rooms where no inset covers it."""
    pieces = list(plan.furniture)
    for placed in plan.hosts_first():
        pieces += [piece for piece in placed.furniture if plan.zones[piece.square] == placed.room.name]
    return pieces


def _doors(plan: FloorPlan, outer_wall: bool) -> list[TurnedRow]:
    """Without those to the outside, which are street doors or none."""
    doors = []
    for placed in plan.hosts_first():
        kind = "slide" if placed.room.role in (SHAFT, INSET) else "swing"
        doors += [_opening_row(door, kind) for door in placed.doors if door.beyond in plan.zones or not outer_wall]
    return doors


def _post_row(number: int, post: Post) -> PostRow:
    square, facing = post
    turn = 90 * SIDES.index(facing)
    return {
        "x": square.x,
        "y": square.y,
        "square": square.name,
        "number": number,
        "place": f"post {number} on {square}, facing {facing}",
        "turn": turn,
    }


def _grounds(plan: FloorPlan, street: Sequence[Door]) -> list[TurnedRow]:
    """What lies outside: paving from a street door, and trees in an order that only looks like chance."""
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
            pieces.append(Furniture("tree" if scatter < 3 else "shrubs", square, SIDES[(square.x + square.y) % 4]))
    return [_furniture_row(piece) for piece in pieces]


def _windows(plan: FloorPlan) -> list[TurnedRow]:
    """Wherever a hallway meets the outer wall."""
    hallway = [square for square, zone in plan.zones.items() if not zone]
    return [
        _opening_row(Door(square, side), "window")
        for square in hallway
        for side in SIDES
        if square.step(side) not in plan.zones
    ]


def _walls(plan: FloorPlan) -> list[WallRow]:
    """The outer wall, as straight runs."""
    walls: list[WallRow] = []
    for side in SIDES:
        along = "east" if side in ("north", "south") else "south"
        # A square's own corner is its top left, so its east and south walls lie one further on.
        dx = 1 if side == "east" else 0
        dy = 1 if side == "south" else 0
        left = {square for square in plan.zones if square.step(side) not in plan.zones}
        while left:
            first = last = min(left)
            while last in left:
                left.remove(last)
                last = last.step(along)
            walls.append({"x1": first.x + dx, "y1": first.y + dy, "x2": last.x + dx, "y2": last.y + dy})
    return walls
