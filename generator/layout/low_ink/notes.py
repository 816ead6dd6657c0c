"""Items that low ink has changed, each with a note of what it was. `finishing.py` reads the notes, and drops them."""

from collections.abc import Callable

from msgspec import Struct

from generator.core.colors import Color
from generator.core.geometry import Box
from generator.core.scene import Bitmap, Group, Item, Paint
from generator.layout.model import Instance


class ShapeNote(Struct, frozen=True):
    fill: Paint | None
    """As it is in colour."""
    from_expression: bool
    """Then it may differ from piece to piece."""
    stroke: Color | None
    """As it is in colour."""
    stroke_may_change: bool
    stroke_from_expression: bool
    size_from_expression: bool
    is_repeated: bool
    is_counted: bool


class IconNote(Struct, frozen=True):
    name: str
    color: Color
    fill: Color | None
    color_from_expression: bool
    fill_from_expression: bool
    is_counted: bool
    is_art: bool
    """It has colours of its own."""
    telling: Callable[[Color], Group]
    """Given the ground that is gone, the icon in a look that still tells its colours."""


class PictureNote(Struct, frozen=True):
    box: Box
    bitmap: Bitmap | None
    degrees: float
    in_ink: Callable[[], Item | None]
    """It as a dark symbol, if it is all light."""


Note = ShapeNote | IconNote | PictureNote


class Noted(Group, frozen=True, kw_only=True):
    """Holds one item, as it looks if its colour turns out to mean nothing."""

    note: Note


def noted(item: Item, note: Note) -> Noted:
    return Noted((item,), note=note)


def is_counted(instance: Instance[object]) -> bool:
    """Then another piece may have more of it, or none."""
    return instance.element.repeat is not None or instance.element.condition is not None


def is_expression(instance: Instance[object], key: str) -> bool:
    return any(computed.key == key for computed in instance.element.computed)
