"""Tiles: a plan cut into its rooms and hallways, so that the tiles and the plan can't differ."""

from typing import Literal, TypedDict, TypeVar

from generator.core.words import listing
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import INSET, Floor, FloorPlan, Room
from generator.games.ebbwall.plan_rows import PlanRow, RoomRow, SquareRow, plan_row, street_doors, wall_rows
from generator.games.ebbwall.walking import walled_sides
from generator.rules.squares import SIDES, Area, Square

_LONGEST_HALLWAY = 7
"""Squares along a tile, which at the usual size then fits a sheet either way."""
_Row = TypeVar("_Row", bound=SquareRow)


class TileRow(TypedDict):
    name: str
    plan: PlanRow
    place: str
    """Its floors and squares. A house tile has none."""
    tag: SquareRow | Literal[""]
    """Where the place is printed, on a tile whose name has no room for it."""


class FloorTiles:
    """What one floor's plan is cut into."""

    def __init__(self, plan: FloorPlan, number: int) -> None:
        self.plan, self.number = plan, number
        self.whole = plan_row(plan, street_doors(plan, number))
        self.rooms = {placed.room.name: (placed.area, self._cut_out(placed.area)) for placed in plan.rooms}

    def hallways(self) -> list[TileRow]:
        tiles = []
        for area in _hallway_areas(self.plan):
            row = self._cut_out(area)
            for side in SIDES:
                walled = [square for square in area.edge(side) if side in walled_sides(self.plan, square)]
                row["walls"] += wall_rows({Square(x - area.x, y - area.y) for x, y in walled}, side)
            where = area.corner.name if area.corner == area.far_corner else str(area)
            tiles.append(_tile(f"Hallway {where}, floor {self.number}", row, f"Floor {self.number} · {where}"))
        return tiles

    def _cut_out(self, area: Area) -> PlanRow:
        whole = self.whole
        return {
            "width": area.width,
            "height": area.height,
            "columns": [],
            "closed": [],
            "walls": [],
            "rooms": [_moved_room(room, area) for room in whole["rooms"] if _holds(area, room)],
            "openings": _within(whole["openings"], area),
            "furniture": _within(whole["furniture"], area),
            "terminals": _within(whole["terminals"], area),
            "caches": _within(whole["caches"], area),
            "posts": _within(whole["posts"], area),
            "hiding": _within(whole["hiding"], area),
            "surveillance": _within(whole["surveillance"], area),
            "hallway_posts": _within(whole["hallway_posts"], area),
            "grounds": [],
        }


def tile_rows(floors: list[Floor], cut: dict[int, FloorTiles], catalog: Catalog) -> list[TileRow]:
    """Floors on which a room is the same in every way share its tile. A floor without a plan gets house tiles."""
    tiles = []
    for name, room in catalog.rooms.items():
        if room.role == INSET:
            continue
        having = [floor.number for floor in floors if name in floor.rooms]
        if any(number not in cut for number in having):
            tiles.append(house_tile(room))
        versions = {number: cut[number].rooms[name] for number in having if number in cut}
        for number, (area, plan) in versions.items():
            numbers = [other for other, version in versions.items() if version == (area, plan)]
            if number != numbers[0]:
                continue
            where = f"{'floor' if len(numbers) == 1 else 'floors'} {listing(numbers)}"
            is_usual = len(numbers) == len(having) and {area.width, area.height} == {room.width, room.depth}
            tiles.append(_tile(name if is_usual else f"{name}, {where}", plan, f"{where.capitalize()} · {area}"))
    return tiles + [tile for floor in cut.values() for tile in floor.hallways()]


def house_tile(room: Room) -> TileRow:
    placed = room.placed(Square(0, 0), "south")
    return _tile(room.name, plan_row(FloorPlan(placed.area, [], [placed]), outer_wall=False), "")


def _tile(name: str, plan: PlanRow, place: str) -> TileRow:
    label = plan["rooms"][0]["label"] if plan["rooms"] else ""
    has_room = label and label["width"] > 1
    return {"name": name, "plan": plan, "place": place, "tag": "" if has_room else _emptiest_square(plan)}


def _emptiest_square(plan: PlanRow) -> SquareRow:
    marks = (plan["terminals"], plan["caches"], plan["posts"], plan["hiding"], plan["surveillance"])
    marked = {(row["x"], row["y"]) for rows in (*marks, plan["hallway_posts"]) for row in rows}
    marked |= {(room["label"]["x"], room["label"]["y"]) for room in plan["rooms"] if room["label"]}
    busy = {(row["x"], row["y"]) for row in (*plan["furniture"], *plan["openings"])}
    squares = Area(0, 0, plan["width"], plan["height"]).squares()
    x, y = min(squares, key=lambda square: (square in marked, square in busy))
    return {"x": x, "y": y}


def _hallway_areas(plan: FloorPlan) -> list[Area]:
    """The largest rectangle that is left, again and again."""
    left, areas = set(plan.squares_of("")), []
    largest = {corner: _largest_from(corner, left) for corner in sorted(left)}
    while largest:
        areas.append(max(largest.values(), key=_size))
        left.difference_update(areas[-1].squares())
        largest = {corner: area for corner, area in largest.items() if corner in left}
        for corner, area in largest.items():
            if not left.issuperset(area.squares()):
                largest[corner] = _largest_from(corner, left)
    return sorted(areas)


def _size(area: Area) -> int:
    return area.width * area.height


def _largest_from(corner: Square, squares: set[Square]) -> Area:
    """Of equals, the widest."""
    areas = []
    widest = _LONGEST_HALLWAY
    for height in range(1, _LONGEST_HALLWAY + 1):
        width = 0
        while width < widest and Square(corner.x + width, corner.y + height - 1) in squares:
            width += 1
        if not width:
            break
        widest = width
        areas.append(Area(corner.x, corner.y, width, height))
    return max(areas, key=_size)


def _holds(area: Area, room: RoomRow) -> bool:
    return area.holds(Area(room["x"], room["y"], room["width"], room["height"]))


def _moved(row: _Row, area: Area) -> _Row:
    moved = row.copy()
    moved["x"] -= area.x
    moved["y"] -= area.y
    return moved


def _moved_room(room: RoomRow, area: Area) -> RoomRow:
    moved = _moved(room, area)
    if room["label"]:
        moved["label"] = _moved(room["label"], area)
    return moved


def _within(rows: list[_Row], area: Area) -> list[_Row]:
    inside = [_moved(row, area) for row in rows if area.has(Square(row["x"], row["y"]))]
    return sorted(inside, key=lambda row: (row["x"], row["y"]))
