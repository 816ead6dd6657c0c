"""The check that a table's columns are printed: all of them with `omit`, and on a shipped layout the usual ones."""

import re
from collections.abc import Collection, Mapping

from generator.core.problems import Problems, quote
from generator.core.words import first_few, key_of, listing
from generator.layout.model import Layout
from generator.packs.column_roles import is_aside, is_prose, working_columns
from generator.packs.model import DECLARING_KEYS, Component, Pack
from generator.packs.usual_columns import OWN_COLUMNS, filled_cells, omitted_columns, role_of, shipped_front
from generator.tables.columns import name_column
from generator.tables.model import Table
from generator.tables.translations import translation_columns

_LET_NAMES = {
    "title": "headline",
    "text": "body",
    "type": "kind",
    "number": "badge",
    "color": "hue",
    "picture": "picture",
    "icon": "emblem",
    "flavor": "card_flavor",
    "subtitle": "card_subtitle",
}
_NAMED = 8


def warn_of_unprinted(
    pack: Pack, read: Mapping[str, Collection[str]], fronts: Mapping[str, Layout], problems: Problems
) -> None:
    """By component: `read` are the columns that its layouts read, and `fronts` the layout of its front."""
    for component in pack.components.values() if not pack.as_written else ():
        table, layout = component.table, _shipped_layout(component, fronts.get(component.name))
        if table is None or (component.omit is None and not layout):
            continue
        users = [component]
        if component.omit is None:
            users = [each for each in pack.components.values() if each.table is table]
        known = {key for each in users for key in used_columns(each, table, read.get(each.name, ()))}
        known.update(translation_columns(table.headers, pack.printed_in))
        unprinted = [key for key in table.headers if key not in known and filled_cells(table, key)]
        roles = _roles(pack, component, table, layout, unprinted)
        for key in unprinted:
            if key in roles or component.omit is not None:
                header = table.headers[key].written
                message = f"The column {quote(header)} is filled, but no layout of {component.title} prints it."
                how = _how_to_print(component, table, layout, key, roles.get(key, ""))
                hint = f"{how} Or add it to 'omit' in pack.yaml."
                problems.warn("unprinted-column", message, hint, table.place_of(key))
        if component.omit is None and shipped_front(component):
            _note(pack, component, table, [key for key in unprinted if key not in roles])


def _shipped_layout(component: Component, front: Layout | None) -> str:
    """The one that its front is, or extends."""
    drawn_by = front.drawn_by if front else ()
    return shipped_front(component) or next((name for name in drawn_by if name in OWN_COLUMNS), "")


def used_columns(component: Component, table: Table, read: Collection[str]) -> set[str]:
    used = {*read, *omitted_columns(component, table), component.copies}
    used.update(key for keys in component.stand_ins.values() for key in keys)
    used.update(key for keys in OWN_COLUMNS.get(shipped_front(component), {}).values() for key in keys)
    if component.folding:
        used.update((component.name_column or name_column(table.headers), "pips", "focus"))
    return used


def _roles(pack: Pack, component: Component, table: Table, layout: str, keys: list[str]) -> dict[str, str]:
    """Of those columns that are plainly meant for the face."""
    own = OWN_COLUMNS.get(layout, {})
    places = {*own, "flavor", "subtitle"} if "type" in own else set(own)
    lacks_text = "text" in own and "text" not in table.headers and "text" not in component.stand_ins
    private, ruled = _private(table), _words_of_rules(pack)
    roles = {}
    for key in keys:
        role = role_of(table, key, pack.theme)
        if not role and lacks_text and shipped_front(component) and key not in private:
            role = "text" if is_prose(list(filled_cells(table, key).values())) else ""
        is_for_rules = role in ("type", "number") and key in ruled
        if role in places and not is_for_rules:
            roles[key] = role
    return roles


def _words_of_rules(pack: Pack) -> set[str]:
    """A column that sorts or weighs the pieces for these needn't be on their faces."""
    written = [pack.node[key].value for key in DECLARING_KEYS]
    written += [each.node["by"].value for each in pack.components.values()]
    return set(re.findall(r"\w+", str(written).lower()))


def _private(table: Table) -> list[str]:
    """Ids, credits and working notes."""
    cells = {key: list(filled_cells(table, key).values()) for key in table.headers}
    return working_columns(cells) + [key for key, header in table.headers.items() if is_aside(header.written)]


def _how_to_print(component: Component, table: Table, layout: str, key: str, role: str) -> str:
    cell, own = f'"{{{{ row[{key!r}] }}}}"', OWN_COLUMNS.get(layout, {})
    names = own.get(role, ())
    is_taken = any(name in table.headers or name in component.stand_ins for name in names)
    start = "Write" if not shipped_front(component) else f"Extend {layout}, and write"
    if role and not is_taken:
        if component.folding and role == "title":
            return f"Give the component 'name: {key}'."
        if names and shipped_front(component):
            start = f"Call the column {quote(names[0])}; or extend {layout}, and write"
        return f"{start} under 'let': {_LET_NAMES[role]}: {cell}."
    if "type" in own:
        line = f"{{label: {table.headers[key].written!r}, value: {cell}, width: 8}}"
        start = f"Extend {layout}, and add" if shipped_front(component) else "On the default card, add"
        return f"{start} to 'labelled_lines' under 'let': - - {line}."
    return f"Print it in a layout of your own, as {cell}."


def _note(pack: Pack, component: Component, table: Table, keys: list[str]) -> None:
    """Any other column may be only for the pack's rules, or for its dividers."""
    dividing = [key_of(each.node["by"].text("")) for each in pack.components.values() if each.folding]
    quiet = {*_private(table), *dividing}
    if headers := [quote(table.headers[key].written) for key in keys if key not in quiet]:
        named = listing(first_few(headers, _NAMED))
        note = f"Not printed on {component.title}: {named}. Give it 'omit: []' to be told how to print each."
        pack.note_once(note)
