"""The check that a component with `omit` prints all its other columns."""

from collections.abc import Collection

from generator.core.problems import Problems, quote
from generator.packs.model import Component
from generator.tables.patterns import keys_matching
from generator.tables.translations import translation_columns
from generator.tables.vocabulary import names_role


def warn_of_unprinted(component: Component, read: Collection[str], language: str, problems: Problems) -> None:
    """`read` are the columns that its layouts read."""
    table = component.table
    if table is None or component.omit is None:
        return
    omitted = [key for name in component.omit for key in keys_matching(name, table.headers)]
    known = {*read, *omitted, component.copies, *translation_columns(table.headers, language)}
    for key, header in table.headers.items():
        if key not in known and any(row.get(key) not in ("", None, []) for row in table.rows):
            message = f"The column {quote(header.written)} is filled, but no layout of {component.title} prints it."
            hint = f"{_how_to_print(key, header.written)} Or add it to 'omit' in pack.yaml."
            problems.warn("unprinted-column", message, hint, table.place_of(key))


def _how_to_print(key: str, header: str) -> str:
    cell = f'"{{{{ row[{key!r}] }}}}"'
    for role in ("flavor", "subtitle"):
        if names_role(header, role):
            return f"On the default card, write under 'let': card_{role}: {cell}."
    return (
        f"On the default card, add to 'labelled_lines' under 'let': - - {{label: {header!r}, value: {cell}, width: 8}}."
    )
