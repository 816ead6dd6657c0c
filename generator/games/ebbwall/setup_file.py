"""A building as a setup file has it."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from generator.games.ebbwall.model import Floor, FloorPlan, PlacedRoom, changes


class RoomJson(TypedDict):
    name: str
    at: str
    facing: str
    doors: list[str]
    hiding: list[str]


class PostJson(TypedDict):
    at: str
    facing: str


class PlanJson(TypedDict):
    width: int
    height: int
    closed: list[str]
    rooms: list[RoomJson]
    terminals: list[str]
    caches: list[str]
    posts: list[str]
    hiding: list[str]
    furniture: list[str]
    hallway_posts: NotRequired[list[PostJson]]
    surveillance: NotRequired[list[str]]


class FloorJson(TypedDict):
    number: int
    rooms: list[str]
    terminals: int
    caches: int
    guards: list[str]
    changes: NotRequired[dict[str, list[str]]]
    plan: NotRequired[PlanJson]


def floor_to_json(floor: Floor, building: list[Floor]) -> FloorJson:
    written: FloorJson = {
        "number": floor.number,
        "rooms": floor.rooms,
        "terminals": floor.terminals,
        "caches": floor.caches,
        "guards": floor.guards,
    }
    if known := changes(floor, building):
        written["changes"] = known
    if floor.plan:
        written["plan"] = _plan_to_json(floor.plan)
    return written


def _plan_to_json(plan: FloorPlan) -> PlanJson:
    written: PlanJson = {
        "width": plan.bounds.width,
        "height": plan.bounds.height,
        "closed": _texts(plan.closed),
        "rooms": [_room_to_json(placed) for placed in plan.rooms],
        "terminals": _texts(plan.marks["terminals"]),
        "caches": _texts(plan.marks["caches"]),
        "posts": _texts(plan.marks["posts"]),
        "hiding": _texts(plan.marks["hiding"]),
        "furniture": _texts(plan.furniture),
    }
    if plan.hallway_posts:
        written["hallway_posts"] = [{"at": post.square.name, "facing": post.facing} for post in plan.hallway_posts]
    if plan.marks["surveillance"]:
        written["surveillance"] = _texts(plan.marks["surveillance"])
    return written


def _room_to_json(placed: PlacedRoom) -> RoomJson:
    return {
        "name": placed.room.name,
        "at": str(placed.area),
        "facing": placed.facing,
        "doors": _texts(placed.doors),
        "hiding": _texts(placed.hiding),
    }


def _texts(places: Iterable[object]) -> list[str]:
    return [str(place) for place in places]
