"""Reading a floor's plan."""

from dataclasses import replace

from generator.core.node import Node
from generator.games.ebbwall.catalog import MOST_POSTS, MOST_SURVEILLANCE, Catalog
from generator.games.ebbwall.model import MARKS, Floor, FloorPlan, PlacedRoom, Post, Room, without_covered_hiding
from generator.games.ebbwall.notation import Door, read_doors, read_furniture, read_span, read_square, read_squares
from generator.games.ebbwall.plan_proof import PlanProof, PlanSource, WrittenMark, fault_at
from generator.rules.squares import MOST_COLUMNS, SIDES, Area, Square


def read_plan(node: Node, floor: Floor, catalog: Catalog, *, lists_are_sound: bool) -> FloorPlan:
    """Read and prove a plan. It is held against the floor's own lists only if those had no errors."""
    errors = node.problems.errors
    source = PlanSource(node.only("width", "height", "closed", "rooms", *MARKS, "hallway_posts", "furniture"))
    plan = _read_outline_and_rooms(source, floor, catalog)
    for key in MARKS:
        for item in node[key].items():
            if square := read_square(item):
                plan.marks[key].append(square)
                source.marks.append(WrittenMark(key, square, item))
    for item in node["hallway_posts"].items():
        if post := _read_post(item):
            plan.hallway_posts.append(post)
            source.marks.append(WrittenMark("hallway_posts", post.square, item))
    for key, most in (("hallway_posts", MOST_POSTS), ("surveillance", MOST_SURVEILLANCE)):
        if (count := len(node[key].items())) > most:
            node[key].error("limit", f"Floor {floor.number} has {count} of these.", f"A setup sheet holds {most}.")
    for item in node["furniture"].items():
        if piece := read_furniture(item, catalog.furniture):
            plan.furniture.append(piece)
            if piece.square not in plan.zones:
                message = fault_at(floor, piece.square, f"the {piece.kind} is outside the building.")
                item.error("out-of-bounds", message, "Move it, or remove it.")
    if node.problems.errors == errors:
        PlanProof(source, floor, catalog).prove(plan, lists_are_sound)
    return plan


def _read_post(node: Node) -> Post | None:
    if not isinstance(node.value, dict):
        node.error("wrong-type", "A hallway post has a square and a facing.", "Write it like {at: C5, facing: east}.")
        return None
    square = read_square(node.only("at", "facing")["at"])
    facing = node["facing"].choice(SIDES, what="direction")
    return Post(square, facing) if square and facing else None


def _read_outline_and_rooms(source: PlanSource, floor: Floor, catalog: Catalog) -> FloorPlan:
    node = source.node
    width = node["width"].integer(catalog.bounds.width, low=4, high=MOST_COLUMNS)
    height = node["height"].integer(catalog.bounds.height, low=4, high=MOST_COLUMNS)
    bounds = Area(0, 0, width, height)
    closed = []
    for item in node["closed"].items():
        if span := read_span(item):
            area = span if isinstance(span, Area) else Area(span.x, span.y, 1, 1)
            closed.append(area)
            if not bounds.holds(area):
                item.error("out-of-bounds", fault_at(floor, span, "this is off the grid."), f"Keep within {bounds}.")
    rooms = []
    for item in node["rooms"].items(required=True):
        if placed := _read_room(item, source, floor, catalog):
            rooms.append(placed)
    return FloorPlan(bounds, closed, without_covered_hiding(rooms))


def _read_room(node: Node, source: PlanSource, floor: Floor, catalog: Catalog) -> PlacedRoom | None:
    node.only("name", "at", "facing", "doors", "hiding")
    name = node["name"].choice(catalog.rooms, code="unknown-room", what=f"room (floor {floor.number})")
    span = read_span(node["at"])
    facing = node["facing"].choice(SIDES, "south", what="direction")
    if not name or span is None:
        return None
    if name in source.rooms:
        node["name"].error("duplicate-room", fault_at(floor, span, f"{name} is placed twice."), "Remove one of them.")
        return None
    source.rooms[name] = node
    placed = _house_room(catalog.rooms[name], span, facing)
    if node["doors"].given:
        placed = replace(placed, doors=read_doors(node["doors"]))
    if node["hiding"].given:
        placed = replace(placed, hiding=read_squares(node["hiding"]))
    return placed


def _house_room(room: Room, span: Square | Area, facing: str) -> PlacedRoom:
    """A room of another size than its footprint is bare, with one door in the middle of the wall that it faces."""
    placed = room.placed(Square(span.x, span.y), facing)
    if isinstance(span, Square) or span == placed.area:
        return placed
    wall = span.edge(facing)
    return PlacedRoom(room, span, facing, (Door(wall[len(wall) // 2], facing),))
