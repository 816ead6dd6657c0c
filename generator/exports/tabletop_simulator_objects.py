"""Tabletop Simulator: card sheets, tile pictures, and the saved object that lays them out."""

import hashlib
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

from generator.core.plaintext import plain_line
from generator.core.shapes import Shape
from generator.render.png import Strip, strip_of
from generator.render.raster import Shot, pixels, rasterize


class TableObject(TypedDict, total=False):
    """The keys are the program's."""

    GUID: str
    Name: str
    Transform: dict[str, float]
    Nickname: str
    Description: str
    ColorDiffuse: dict[str, float]
    CardID: int
    Hands: bool
    SidewaysCard: bool
    Locked: bool
    DeckIDs: list[int]
    CustomDeck: dict[str, dict[str, object]]
    CustomImage: dict[str, object]
    States: dict[str, "TableObject"]
    ContainedObjects: list["TableObject"]


DPI = 300
SHEET_CARDS = 70
_COLUMNS, _ROWS, _TEXTURE = 10, 7, 4096
_POKER_HEIGHT = 88.9
UNIT = _POKER_HEIGHT / 3.06
"""Millimetres to a unit of the table: a card at scale 1 is 3.06 units high, and stands for a poker card."""
_TILE_SIDE = 2 * UNIT
_TOKEN_SIDE = 3.7 * UNIT
"""An estimate: the side of a square with the area of a token's picture, at scale 1."""
_ROUNDED_TILE = 3
_TILE_TYPES = {4: 0, 6: 1, 0: 2}
"""By the number of corners."""
_THICKNESS = 0.1
_STACK = 10
_GAP = 15.0
_BAG_SIDE = 90.0


class SheetGrid(NamedTuple):
    """A sheet's columns and rows, and one card's pixels."""

    columns: int
    rows: int
    width: int
    height: int


def grid_within_texture(width: float, height: float, dpi: float, columns: int = 1, rows: int = 1) -> SheetGrid:
    dpi = min(dpi, _TEXTURE // columns / width * 25.4, _TEXTURE // rows / height * 25.4)
    return SheetGrid(columns, rows, pixels(width, dpi), pixels(height, dpi))


def sheet_grid(count: int, width: float, height: float) -> SheetGrid:
    """The grid with the sharpest cards, then the fewest empty slots. The program's own importer starts at 2 x 2."""
    shapes = ((columns, max(math.ceil(count / columns), 2)) for columns in range(2, _COLUMNS + 1))
    grids = (grid_within_texture(width, height, DPI, columns, rows) for columns, rows in shapes if rows <= _ROWS)
    return max(grids, key=lambda grid: (grid.width, -grid.columns * grid.rows, -abs(grid.columns - grid.rows)))


def render_row(job: tuple[Path, range, SheetGrid]) -> Strip:
    """One row of a sheet: these pages of a PDF, side by side with no gaps."""
    from PIL import Image

    pdf, pages, (columns, _, width, height) = job
    row = Image.new("RGB", (columns * width, height), "white")
    for column, page in enumerate(pages):
        row.paste(rasterize(pdf, Shot(page, width, height)), (column * width, 0))
    return strip_of(row)


class TablePile(NamedTuple):
    """Objects that lie on one spot, and the millimetres that they take up."""

    objects: list[TableObject]
    width: float
    height: float


def new_object(kind: str, name: str, scale: tuple[float, float], face_down: bool = False, turn: int = 0) -> TableObject:
    transform = {
        "posX": 0.0,
        "posY": 1.0,
        "posZ": 0.0,
        "rotX": 0.0,
        "rotY": 180.0 + turn,
        "rotZ": 180.0 if face_down else 0.0,
    }
    transform |= {"scaleX": round(scale[0], 5), "scaleY": 1.0, "scaleZ": round(scale[1], 5)}
    white = {"r": 1.0, "g": 1.0, "b": 1.0}
    nickname = plain_line(name)
    return {"Name": kind, "Transform": transform, "Nickname": nickname, "Description": "", "ColorDiffuse": white}


def custom_image(top: str, bottom: str = "") -> dict[str, object]:
    return {"ImageURL": top, "ImageSecondaryURL": bottom, "ImageScalar": 1.0, "WidthScale": 0.0}


def sheet_entry(faces: str, backs: str, grid: SheetGrid, unique_backs: bool) -> dict[str, object]:
    """With `BackIsHidden`, a card in another's hand shows its back, and the last slot is free for a card."""
    return {
        "FaceURL": faces,
        "BackURL": backs,
        "NumWidth": grid.columns,
        "NumHeight": grid.rows,
        "BackIsHidden": True,
        "UniqueBack": unique_backs,
        "Type": 0,
    }


def deck(
    title: str,
    cards: Sequence[tuple[str, int, int]],
    sheets: dict[int, dict[str, object]],
    size: tuple[float, float],
    hidden: bool,
) -> TablePile:
    """`cards` are each a name, a sheet's key and a slot. A card's width follows from its picture."""
    scale, is_sideways = (max(size) / _POKER_HEIGHT,) * 2, size[0] > size[1]
    turn = -90 if is_sideways else 0
    sideways: TableObject = {"SidewaysCard": True} if is_sideways else {}
    contents = [
        new_object("Card" if len(cards) > 1 else "CardCustom", name, scale, hidden, turn)
        | sideways
        | {"CardID": key * 100 + slot, "Hands": True, "CustomDeck": {str(key): sheets[key]}}
        for name, key, slot in cards
    ]
    if len(contents) == 1:
        return TablePile(contents, *size)
    whole = (
        new_object("DeckCustom", title, scale, hidden, turn)
        | sideways
        | {
            "DeckIDs": [card["CardID"] for card in contents],
            "CustomDeck": {str(key): entry for key, entry in sheets.items()},
            "ContainedObjects": contents,
        }
    )
    return TablePile([whole], *size)


def tile(
    name: str, top: str, bottom: str, shape: Shape, size: tuple[float, float], hidden: bool, turn: int
) -> TableObject:
    """Unstretched, a tile is square whatever its picture, so its two scales alone give it its size."""
    outline = _ROUNDED_TILE if shape.fills_box and shape.radius else _TILE_TYPES[shape.corners]
    form = {"Type": outline, "Thickness": _THICKNESS, "Stackable": False, "Stretch": False}
    picture = custom_image(top, bottom) | {"CustomTile": form}
    scale = size[0] / _TILE_SIDE, size[1] / _TILE_SIDE
    return new_object("Custom_Tile", name, scale, hidden, turn) | {"CustomImage": picture}


def token(name: str, top: str, bottom: str, size: tuple[float, float], hidden: bool) -> TableObject:
    """It is cut along the edge of its one picture, so its back is a second state. A hidden one starts with that."""
    scale = math.sqrt(size[0] * size[1]) / _TOKEN_SIDE
    form = {"Thickness": _THICKNESS, "MergeDistancePixels": 5.0, "StandUp": False, "Stackable": False}
    states = []
    for url in filter(None, (bottom, top) if hidden else (top, bottom)):
        picture = {"ImageURL": url, "ImageSecondaryURL": "", "ImageScalar": 1.0, "CustomToken": form}
        states.append(new_object("Custom_Token", name, (scale, scale)) | {"CustomImage": picture})
    return states[0] | {"States": {"2": states[1]}} if len(states) > 1 else states[0]


def stacks(one: TableObject, copies: int, size: tuple[float, float]) -> list[TablePile]:
    """Low enough not to topple."""
    return [TablePile([one] * min(_STACK, copies - start), *size) for start in range(0, copies, _STACK)]


def bag(title: str, tiles: list[TableObject]) -> TablePile:
    return TablePile([new_object("Bag", title, (1, 1)) | {"ContainedObjects": tiles}], _BAG_SIDE, _BAG_SIDE)


def _laid_out(piles: list[TablePile]) -> list[TableObject]:
    """The piles go in rows, the tallest first, about the middle of the table."""
    area = sum((pile.width + _GAP) * (pile.height + _GAP) for pile in piles)
    reach = max(math.sqrt(area * 1.8), *(pile.width for pile in piles))
    spots: list[tuple[TablePile, float, float]] = []
    x = y = bottom = right = 0.0
    for pile in sorted(piles, key=lambda pile: -pile.height):
        if x + pile.width > reach:
            x, y = 0.0, bottom + _GAP
        spots.append((pile, x + pile.width / 2, y + pile.height / 2))
        right, bottom = max(right, x + pile.width), max(bottom, y + pile.height)
        x += pile.width + _GAP
    states = []
    for pile, across, down in spots:
        for level, state in enumerate(pile.objects):
            place = {
                "posX": round((across - right / 2) / UNIT, 4),
                "posY": round(1 + level * 1.5 * _THICKNESS, 4),
                "posZ": round((bottom / 2 - down) / UNIT, 4),
            }
            states.append(state | {"Transform": state["Transform"] | place})
    return states


def saved_object(name: str, piles: list[TablePile]) -> dict[str, object]:
    first = int(hashlib.sha256(name.encode("utf-8", "replace")).hexdigest()[:5], 16)
    guids = iter(range(first, 16**6))

    def with_guid(state: TableObject) -> TableObject:
        state = state.copy()
        if "ContainedObjects" in state:
            state["ContainedObjects"] = [with_guid(inner) for inner in state["ContainedObjects"]]
        if "States" in state:
            state["States"] = {key: with_guid(other) for key, other in state["States"].items()}
        return {"GUID": f"{next(guids):06x}", **state}

    return {
        "SaveName": name,
        "GameMode": "",
        "Table": "",
        "Sky": "",
        "ObjectStates": list(map(with_guid, _laid_out(piles))),
    }
