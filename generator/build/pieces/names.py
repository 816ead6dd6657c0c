"""The check on names, for every layout of a kit."""

from generator.build.pieces.designs import Designs
from generator.build.pieces.unprinted import warn_of_unprinted
from generator.build.pieces.untranslated import warn_of_unread
from generator.core.problems import Place
from generator.files.bundled import BUILTIN
from generator.layout.face import Tools
from generator.layout.model import Layout
from generator.layout.names import ANYTHING, Cell, NameCheck
from generator.layout.numbering import PIECE_FIELDS, has_own_piece
from generator.packs.model import Component


def check_names(designs: Designs, layouts: list[tuple[Component, Layout]], cover: Layout | None, tools: Tools) -> None:
    pack = designs.pack
    check = NameCheck(tools, pack.components)
    # What a game supplies changes with its options.
    shared = {**designs.scope, "game": ANYTHING}
    read: dict[str, set[str]] = {}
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
    if cover:
        check.add(cover, {**shared, "kit": ANYTHING})
    warn_of_unread(pack, check.mentioned, designs.problems)

    def is_own(place: Place) -> bool:
        return pack.folder.label.startswith(BUILTIN) or not (place.file or "").startswith(BUILTIN)

    check.report(designs.problems, is_own)
    fronts: dict[str, Layout] = {}
    for component, layout in layouts:
        if component.panel in ("", "front"):
            fronts.setdefault(component.name, layout)
    warn_of_unprinted(pack, read, fronts, designs.problems)
