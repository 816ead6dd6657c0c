"""The columns that the shipped layouts print, and those with other usual headers that stand in for them."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from generator.core.colors import parse_color
from generator.core.located import Row
from generator.core.picture_endings import PICTURE_ENDING, has_picture_ending
from generator.core.problems import BadValue
from generator.core.words import is_address, show
from generator.files.bundled import BUILTIN
from generator.packs.model import Component, Pack, Theme
from generator.tables.model import Table
from generator.tables.patterns import keys_matching
from generator.tables.translations import translation_columns
from generator.tables.vocabulary import Meaning, meaning, names_role

CARD = "builtin:common/card"
_LOOKS = {"color": ("color",), "picture": ("image",), "icon": ("icon",)}
_CARD = {"title": ("name", "title"), "text": ("text",), "type": ("type",), "number": ("cost",), **_LOOKS}
OWN_COLUMNS: Mapping[str, Mapping[str, tuple[str, ...]]] = {
    CARD: _CARD,
    "builtin:common/card-full-art": _CARD,
    "builtin:common/token": {"title": ("name", "title"), "text": ("text",), "number": ("value", "cost"), **_LOOKS},
    "builtin:folded/standee": {"title": ("name",), **_LOOKS},
    "builtin:folded/die": {"title": ("name",), **_LOOKS},
    "builtin:folded/screen": {"title": ("name",), "color": ("color",)},
}
"""For each layout, the columns that it reads for each role."""
_TAKEN = ("title", "text", "color", "picture")
"""A `level` or a `group` may be only for sorting, so such a column is reported and not printed."""
_PICTURE_FILE = re.compile(rf"[^\n]+{PICTURE_ENDING}", re.IGNORECASE)
_ROLES = ("flavor", "subtitle", "text", "title", "picture", "icon", "type", "number")


def front_part(component: Component) -> Component:
    return component.folding.panels["front"] if component.folding else component


def shipped_front(component: Component) -> str:
    """One of OWN_COLUMNS, if that is its front just as it comes; else nothing."""
    written = front_part(component).front.value
    name = written.removesuffix(".yaml") if isinstance(written, str) else ""
    return name if name in OWN_COLUMNS else ""


def filled_cells(table: Table, key: str) -> dict[int, str]:
    """By their rows' places in the table."""
    return {index: show(row[key]) for index, row in enumerate(table.rows) if row.get(key) not in ("", None, [])}


def omitted_columns(component: Component, table: Table) -> list[str]:
    return [key for name in component.omit or () for key in keys_matching(name, table.headers)]


def role_of(table: Table, key: str, theme: Theme) -> str:
    """What a filled column plainly is, by its header and its cells; or nothing."""
    header, cells = table.headers[key].written, set(filled_cells(table, key).values())
    if names_role(header, "color") and all(_is_color(cell, theme) for cell in cells):
        return "color"
    return next((role for role in _ROLES if names_role(header, role)), "")


def with_stand_ins(component: Component, pack: Pack) -> Component:
    """Only where no layout of the pack's own could be printing those columns elsewhere."""
    table, layout = component.table, shipped_front(component)
    if table is None or not layout:
        return component
    users = [each for each in pack.components.values() if each.table is table]
    faces = [node for each in users for part in each.flat_parts for node in (part.front, part.back) if node.given]
    if any(_is_own_layout(node.value) for node in faces):
        return component
    own = OWN_COLUMNS[layout]
    spoken_for = {
        *(key for keys in own.values() for key in keys),
        *omitted_columns(component, table),
        *translation_columns(table.headers, pack.language),
        component.copies,
    }
    free = [key for key in table.headers if key not in spoken_for and filled_cells(table, key)]
    roles = {key: role_of(table, key, pack.theme) for key in free}
    stand_ins = {}
    for role in _TAKEN:
        is_lacking = role in own and not any(key in table.headers for key in own[role])
        if is_lacking and (keys := _best(table, role, [key for key in free if roles[key] == role])):
            stand_ins[own[role][0]] = keys
    return replace(component, stand_ins=stand_ins)


def _is_own_layout(written: object) -> bool:
    return not (isinstance(written, str) and (written.startswith(BUILTIN) or has_picture_ending(written)))


def _best(table: Table, role: str, keys: Sequence[str]) -> tuple[str, ...]:
    """The likeliest, and any others that are filled only where it is empty."""
    chosen: list[str] = []
    rows: set[int] = set()
    for key in sorted(keys, key=lambda key: meaning(table.headers[key].written, role) or Meaning(2, 0)):
        cells = filled_cells(table, key)
        if rows.isdisjoint(cells) and (role != "picture" or all(map(_is_picture_file, cells.values()))):
            chosen.append(key)
            rows.update(cells)
    return tuple(chosen)


def _is_picture_file(cell: str) -> bool:
    return _PICTURE_FILE.fullmatch(cell) is not None and not is_address(cell)


def _is_color(cell: str, theme: Theme) -> bool:
    try:
        parse_color(cell, theme.colors)
    except BadValue:
        return False
    return True


def as_read(row: Mapping[str, object], stand_ins: Mapping[str, Sequence[str]]) -> Mapping[str, object]:
    """With each stand-in's cell under the layout's name for it too. A fault is still reported at that cell."""
    if not (stand_ins and isinstance(row, Row)):
        return row
    copy = row.copied()
    for name, keys in stand_ins.items():
        for key in keys:
            if row.get(key) not in ("", None, []):
                copy[name] = row[key]
                copy.headers = {**copy.headers, name: row.headers[key]}
                if key in copy.written:
                    copy.written = {**copy.written, name: copy.written[key]}
    return copy
