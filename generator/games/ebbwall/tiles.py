"""Room tiles: each room of a plan on its own, with all that the plan shows in it."""

from dataclasses import replace
from typing import TypedDict

from generator.core.words import listing
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import INSET, Floor, FloorPlan, PlacedRoom, Room
from generator.games.ebbwall.plan_rows import PlanRow, plan_row, street_doors
from generator.rules.squares import Area, Square


class TileRow(TypedDict):
    name: str
    plan: PlanRow
    place: str
    """Its floors and squares. A house tile has none."""


def tile_rows(floors: list[Floor], catalog: Catalog) -> list[TileRow]:
    """Floors on which a room is the same in every way share its tile. A floor without a plan gets house tiles."""
    tiles = []
    for name, room in catalog.rooms.items():
        if room.role == INSET:
            continue
        having = [floor for floor in floors if name in floor.rooms]
        if any(floor.plan is None for floor in having):
            tiles.append(house_tile(room))
        cut_out = [(floor, _cut_out(floor.plan, name, floor.number)) for floor in having if floor.plan]
        for floor, drawn in cut_out:
            numbers = [other.number for other, same in cut_out if same == drawn]
            if floor.number != numbers[0]:
                continue
            area, plan = drawn
            where = f"{'floor' if len(numbers) == 1 else 'floors'} {listing(numbers)}"
            is_usual = len(numbers) == len(having) and {area.width, area.height} == {room.width, room.depth}
            place = f"{where.capitalize()} · {area}"
            tiles.append({"name": name if is_usual else f"{name}, {where}", "plan": plan, "place": place})
    return tiles


def house_tile(room: Room) -> TileRow:
    placed = room.placed(Square(0, 0), "south")
    return {"name": room.name, "plan": plan_row(FloorPlan(placed.area, [], [placed]), outer_wall=False), "place": ""}


def _cut_out(plan: FloorPlan, name: str, number: int) -> tuple[Area, PlanRow]:
    """With its neighbours' doors into it, and the place of an inset."""
    own = next(placed for placed in plan.rooms if placed.room.name == name)
    area = own.area

    def moved(square: Square) -> Square:
        return Square(square.x - area.x, square.y - area.y)

    def moved_room(placed: PlacedRoom) -> PlacedRoom:
        return replace(
            placed,
            area=Area(*moved(placed.area.corner), placed.area.width, placed.area.height),
            doors=tuple(door._replace(square=moved(door.square)) for door in placed.doors),
            hiding=tuple(map(moved, placed.hiding)),
            furniture=tuple(piece._replace(square=moved(piece.square)) for piece in placed.furniture),
        )

    insets = [placed for placed in plan.rooms if placed.room.role == INSET and area.holds(placed.area)]
    rooms = [moved_room(placed) for placed in (replace(own, doors=tuple(plan.doors_of(own))), *insets)]
    marks = {key: [moved(square) for square in squares if area.has(square)] for key, squares in plan.marks.items()}
    street = [door._replace(square=moved(door.square)) for door in street_doors(plan, number) if area.has(door.square)]
    return area, plan_row(FloorPlan(rooms[0].area, [], rooms, marks), street, outer_wall=False)
