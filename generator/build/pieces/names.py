"""The check on names, for every layout of a kit."""

from generator.build.pieces.designs import Designs
from generator.build.pieces.unprinted import used_columns, warn_of_unprinted
from generator.build.pieces.untranslated import warn_of_unread
from generator.core.problems import Place, quote
from generator.core.words import key_of
from generator.files.bundled import is_builtin
from generator.layout.face import Tools
from generator.layout.model import Layout
from generator.layout.names import ANYTHING, Cell, NameCheck
from generator.layout.numbering import PIECE_FIELDS, has_own_piece
from generator.packs.model import Component
from generator.packs.usual_columns import filled_cells


def check_names(designs: Designs, layouts: list[tuple[Component, Layout]], cover: Layout | None, tools: Tools) -> None:
    pack = designs.pack
    check = NameCheck(tools, pack.components)
    # What a game supplies changes with its options.
    shared = {**designs.scope, "game": ANYTHING}
    read: dict[str, set[str]] = {}
    like_columns: list[tuple[Component, Place, str]] = []
    for component, layout in layouts:
        rows = designs.known_rows(component)
        row = {key: Cell(key) for key in dict.fromkeys(key for each in rows[:1000] for key in each)}
        is_open = not rows
        piece = {} if has_own_piece(layout) else {"piece": dict.fromkeys(PIECE_FIELDS, ANYTHING)}
        names = {**shared, **piece, "index": ANYTHING, **row, "row": ANYTHING if is_open else row}
        if component.markdown.given:
            names["book"] = ANYTHING
        columns = check.add(layout, names, rows, is_open=is_open)
        if rows:
            read.setdefault(component.name, set()).update(columns)
            like_columns += [(component, place, words) for place, words in check.like_columns]
    if cover:
        check.add(cover, {**shared, "kit": ANYTHING})
    warn_of_unread(pack, check.mentioned, designs.problems)

    def is_own(place: Place) -> bool:
        return is_builtin(pack.folder.label) or not is_builtin(place.file)

    check.report(designs.problems, is_own)
    for component, place, words in like_columns:
        if is_own(place) and not _may_be_a_label(words, component, read[component.name]):
            message = f"{quote(words)} is a column, but this prints its name, and not its cell."
            designs.problems.warn("syntax", message, _how_to_read(words), place)
    fronts: dict[str, Layout] = {}
    for component, layout in layouts:
        if component.panel in ("", "front"):
            fronts.setdefault(component.name, layout)
    warn_of_unprinted(pack, read, fronts, designs.problems)


def _may_be_a_label(words: str, component: Component, read: set[str]) -> bool:
    """A label names a cell that is printed, tested or left out on purpose; or an empty one, to be written in."""
    if "_" in words.strip("_"):
        return False
    key, table = key_of(words), component.table
    if table is None or words.isupper() or key not in table.headers:
        return True
    return key in used_columns(component, table, read) or not filled_cells(table, key)


def _how_to_read(words: str) -> str:
    key = key_of(words)
    cell = key if key.isidentifier() else f"row[{key!r}]"
    return f"""For the cell, write "{{{{ {cell} }}}}". For a label, write "{{{{ {words!r} }}}}"."""
