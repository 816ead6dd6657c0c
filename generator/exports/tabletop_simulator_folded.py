"""Standees and dice in Tabletop Simulator, which has objects of its own for them."""

from generator.build.kit import Chosen
from generator.core.geometry import Box, moved, rectangle
from generator.core.scene import Group, Scene
from generator.exports.tabletop_simulator_objects import DPI, TableObject, TablePile, custom_image, new_object

FORMS = {"standee": "standees", "die": "dice"}
"""What each kind of folded thing becomes."""
_DIE_PICTURE = 1024 / DPI * 25.4
"""The millimetres that make 1024 pixels."""
_DIE_CELLS = {"front": (0, 2), "top": (0, 1), "right": (1, 2), "left": (1, 1), "bottom": (2, 1), "back": (2, 2)}
"""The column and row of faces 1 to 6, in a picture of 3 x 3 cells whose top row is unused."""
_SIX_SIDED = 1
_ROOM = 40.0
"""On the table, for one object at the program's own size."""


def pictures(form: str, chosen: Chosen) -> list[tuple[str, Scene]]:
    """Each with the end of its file's name."""

    def panel(name: str) -> Scene:
        return chosen.kit.faces.scenes(*chosen.design.as_seen(name), chosen.copies[0])[0]

    if form == "standees":
        return [(name, panel(name)) for name in ("front", "back")]
    cell, faces = _DIE_PICTURE / 3, []
    for name, (column, row) in _DIE_CELLS.items():
        face = panel(name)
        placing = moved(column * cell, row * cell, cell / face.width)
        faces.append(Group(face.items, placing, rectangle(Box(0, 0, face.width, face.height))))
    return [("faces", Scene(_DIE_PICTURE, _DIE_PICTURE, tuple(faces)))]


def piles(form: str, name: str, urls: list[str], copies: int) -> list[TablePile]:
    """Neither can be stacked."""
    one: TableObject
    if form == "standees":
        one = new_object("Figurine_Custom", name, (1, 1)) | {"CustomImage": custom_image(urls[0], urls[1])}
    else:
        picture = custom_image(urls[0]) | {"CustomDice": {"Type": _SIX_SIDED}}
        one = new_object("Custom_Dice", name, (1, 1)) | {"CustomImage": picture}
    return [TablePile([one], _ROOM, _ROOM) for _ in range(copies)]
