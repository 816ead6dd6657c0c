"""Items that low ink has changed, each with a note of what it was. `finishing.py` reads the notes, and drops them."""

from typing import NamedTuple

from generator.core.colors import Color
from generator.core.geometry import Box
from generator.core.scene import Group, Item, Paint
from generator.layout.model import Instance


class ShapeNote(NamedTuple):
    fill: Paint | None
    """As it is in colour."""
    from_expression: bool
    """Then it may differ from piece to piece."""
    has_own_stroke: bool


class IconNote(NamedTuple):
    name: str
    color: Color
    fill: Color | None
    plain_color: Color
    """What low ink makes of `color`."""
    color_from_expression: bool
    fill_from_expression: bool
    telling: Group
    """The icon in a look that still tells its colours."""


class PictureNote(NamedTuple):
    box: Box


Note = ShapeNote | IconNote | PictureNote


class Noted(Group):
    """Holds one item, as it looks if its colour turns out to mean nothing."""

    note: Note


def noted(item: Item, note: Note) -> Noted:
    holder = Noted((item,))
    holder.note = note
    return holder


def is_expression(instance: Instance[object], key: str) -> bool:
    return any(computed.key == key for computed in instance.element.computed)
