"""A plan as plain rows for layouts. Lengths are in squares, from the top left."""

from dataclasses import replace

from generator.games.ebbwall.grid import Door, quarters_to
from generator.games.ebbwall.model import ENTRANCE, INSET, SHAFT, Placed, Plan
from generator.games.protocol import Json
from generator.rules.squares import SIDES, Area, Square, column_letter


def _door(door: Door, kind: str) -> Json:
    return {**door.square._asdict(), "turn": 90 * quarters_to(door.side), "kind": kind}


def _walls(plan: Plan) -> list[Json]:
    """The outer wall, as straight runs."""
    walls = []
    for side in SIDES:
        along = "east" if side in ("north", "south") else "south"
        left = {square for square in plan.zones if square.step(side) not in plan.zones}
        while left:
            first = last = min(left)
            while last in left:
                left.remove(last)
                last = last.step(along)
            dx, dy = side == "east", side == "south"
            walls.append({"x1": first.x + dx, "y1": first.y + dy, "x2": last.x + dx, "y2": last.y + dy})
    return walls


def plan_row(plan: Plan, *, outer: bool = True) -> Json:
    """A lone tile has no `outer` wall."""
    marks = plan.marks | {"hiding": plan.hiding()}
    taken = {square for squares in marks.values() for square in squares}
    rooms, doors, props = [], [], list(plan.furniture)
    for placed in plan.layered():
        room = placed.room
        label = (
            placed.area if room.role == INSET and not any(map(placed.area.has, taken)) else plan.label(placed, taken)
        )
        taken.update(label.squares() if label else ())
        names = {"name": room.name, "icon": room.icon, "role": room.role, "label": label._asdict() if label else ""}
        rooms.append(placed.area._asdict() | names)
        doors += [_door(door, "slide" if room.role in (SHAFT, INSET) else "swing") for door in placed.doors]
        props += [prop for prop in placed.furniture if plan.zones[prop.square] == room.name]
        if outer and room.role == ENTRANCE and (way := plan.way_in(placed)):
            doors.append(_door(way, "entry"))
    taken.update(square for door in plan.doors() for square in (door.square, door.beyond))
    windows = [
        _door(Door(square, side), "window")
        for square, zone in plan.zones.items()
        for side in SIDES
        if outer and not zone and square.step(side) not in plan.zones
    ]
    return {
        "width": plan.bounds.width,
        "height": plan.bounds.height,
        "columns": [column_letter(x) for x in range(plan.bounds.width)],
        "closed": [area._asdict() for area in plan.closed],
        "walls": _walls(plan) if outer else [],
        "rooms": rooms,
        "openings": doors + (windows if plan.rooms else []),
        "furniture": [
            {**prop.square._asdict(), "kind": prop.kind, "turn": 90 * quarters_to(prop.facing)}
            for prop in props
            if prop.square not in taken
        ],
        **{key: [{**s._asdict(), "square": str(s)} for s in squares] for key, squares in marks.items()},
    }


def tile_row(placed: Placed, note: str = "") -> Json:
    """A room on its own."""
    x, y, width, height = placed.area

    def moved(square: Square) -> Square:
        return Square(square.x - x, square.y - y)

    alone = replace(
        placed,
        area=Area(0, 0, width, height),
        doors=tuple(door._replace(square=moved(door.square)) for door in placed.doors),
        hiding=tuple(map(moved, placed.hiding)),
        furniture=tuple(prop._replace(square=moved(prop.square)) for prop in placed.furniture),
    )
    return {"name": placed.room.name + note, "plan": plan_row(Plan(alone.area, [], [alone]), outer=False)}
