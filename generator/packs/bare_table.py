"""One table with no pack around it: a deck of cards, with every choice made and told."""

import re
from pathlib import Path
from typing import Any
from unicodedata import normalize

from generator.core.lengths import parse_size
from generator.core.node import Node
from generator.core.options import Option
from generator.core.problems import BadValue, Place, Problems, UsageError, quote, refuse
from generator.core.words import listing, to_flag
from generator.files.folder import Folder
from generator.packs.autocard import CardPlan, Field, Look
from generator.packs.column_roles import ROLES, cell_text, choose_roles, find_column, name_pictures, named_column
from generator.packs.emblems import emblems
from generator.packs.loader import read_about
from generator.packs.model import Component, Pack
from generator.packs.theme import read_theme
from generator.tables.columns import copies_column, read_copies
from generator.tables.model import Table
from generator.tables.reading import Reading, read_table
from generator.text.fonts import builtin_font
from generator.text.scripts import needs_shaping

OPTIONS = {
    option.name: option
    for option in (
        Option("title", "text", "", "The column of titles, or none."),
        Option("text", "text", "", "The column of body text, or none."),
        Option("type", "text", "", "The column that gives colour and emblem, or none."),
        Option("number", "text", "", "The column for the corner badge, or none."),
        Option("copies", "text", "", "The column of copies, a number for every row, or none."),
        Option("size", "text", "poker", "A named size, or one such as 40mm x 60mm."),
        Option("back", "text", "no", "yes for backs with the deck's name; or their words, or a column."),
        Option("sheet", "text", "", "The sheet of a workbook."),
        Option("encoding", "text", "", "The encoding of a text file, such as windows-1252."),
        Option("header", "flag", True, "Whether a row of headers comes first."),
        Option("markup", "flag", True, "Whether **bold**, *italic* and :icons: are read in cells."),
    )
}
_MOST_TYPES = 60


def pack_from_table(path: Path, name: str, options: dict[str, Any], problems: Problems) -> Pack:
    try:
        size = parse_size(options["size"] or "poker")
    except BadValue as fault:
        raise UsageError(f"--set size: {fault.message} {fault.hint}") from None
    how = Reading(options["sheet"] or None, options["encoding"] or None, options["header"])
    source = read_table(path, name, problems, how)
    if not source.rows:
        problems.stop_on_errors()
        refuse("empty-table", "The table has no rows of cards.", "Add a row for each card.", source.place_of())
    columns = {key: [cell_text(row[key]) for row in source.rows] for key in source.headers}
    roles = _roles(source, columns, options, path.parent, problems)
    others = [key for key, cells in columns.items() if key not in roles.values() and any(cells)]
    for key in (key for key in others if name_pictures(columns[key])):
        message = "This column names pictures, but they aren't in the table's folder, so the names print as text."
        problems.warn("missing-image", message, "Put the files there, or delete the column.", source.place_of(key))
    sources = roles | {f"field{index}": key for index, key in enumerate(others)}
    if "title" not in sources and "type" in sources and "number" not in sources:
        sources["title"] = sources["type"]
    title = _title(path)
    cells = {role: [_breakable(cell) for cell in columns[key]] for role, key in sources.items()}
    if (wanted := to_flag(options["back"] or "no")) is not False and options["back"] != "none":
        cells.setdefault("back", [title if wanted else options["back"]] * len(source.rows))
    table, front = _deck(source, sources, cells, size)
    _check_some_print(table, options["copies"], problems)

    def node(value: Any) -> Node:
        return Node(value, problems, Place(name))

    back = {"extends": "builtin:common/card-back", "let": {"label": "{{ back }}"}} if "back" in cells else None
    about = read_about(node(None))
    pack = Pack(path.stem, title, Folder(path.parent, ""), node({}), read_theme(node(None)), about, node(None))
    pack.tables["cards"] = table
    pack.components["cards"] = Component(
        name="cards",
        title="Cards",
        node=node({"copies": options["copies"]}),
        size=node(options["size"] or "poker"),
        front=node(front),
        back=node(back),
        condition=node(None),
        table=table,
        hidden="cards" if back and "back" not in roles else "",
        copies="copies" if "copies" in roles else options["copies"] if options["copies"].isdecimal() else "none",
        name_column="name",
        markup=options["markup"],
    )
    pack.notes += _notes(source, roles, others)
    return pack


def _title(path: Path) -> str:
    """The file's name, unless the built-in fonts can't set it: that must not keep a deck from printing."""
    title = " ".join(re.split(r"[\s_-]+", normalize("NFC", path.stem))).strip()[:60]
    printable = title.isascii() or all(
        char in builtin_font("sans").advances and not needs_shaping(char) for char in title
    )
    return title[0].upper() + title[1:] if title and printable and title.isprintable() else "Cards"


def _breakable(cell: str) -> str:
    """A web address is one long word, unless lines may break after its slashes."""
    if "://" not in cell:
        return cell
    return re.sub(r"(?<=://)\S{24,}", lambda match: re.sub(r"(?<=[/?&=_-])(?=\w)", "\u200b", match[0]), cell)


def _roles(
    table: Table, columns: dict[str, list[str]], options: dict[str, Any], folder: Path, problems: Problems
) -> dict[str, str]:
    chosen = {role: named_column(table, role, options[role], problems) for role in ROLES if options[role]}
    if not options["copies"]:
        chosen["copies"] = copies_column(table, problems)
    elif not options["copies"].isdecimal():
        chosen["copies"] = named_column(table, "copies", options["copies"], problems)
    if to_flag(options["back"]) is None and len(options["back"]) > 1:
        chosen["back"] = find_column(table, options["back"])
    roles = choose_roles(columns, chosen, folder)
    if not any(any(cells) for key, cells in columns.items() if key != roles.get("copies")):
        refuse("empty-table", "The table has nothing to print.", "Add a column of names or text.", table.place_of())
    return roles


def _deck(
    source: Table, sources: dict[str, str], cells: dict[str, list[str]], size: tuple[float, float]
) -> tuple[Table, dict[str, Any]]:
    """The rows under the names that the layout uses, each cell still knowing where it came from."""
    labels = {role: source.headers[key][1] for role, key in sources.items()}
    fields = [Field(role, labels[role], max(map(len, cells[role]))) for role in sources if role.startswith("field")]
    types = [normalize("NFKC", cell).casefold().rstrip(".") for cell in cells.get("type", [""] * len(source.rows))]
    shown = dict(cells)
    if sources.get("title", "") == sources.get("type"):
        del shown["type"]
    label = labels.get("number", "")
    plan = CardPlan(size, shown, fields, label if len(label) > 1 and "{{" not in label else "")
    marks = list(emblems(list(dict.fromkeys(types))[:_MOST_TYPES]).values())
    mark_of = {name: marks[index % len(marks)] for index, name in enumerate(dict.fromkeys(types))}
    files = cells.get("picture", [""] * len(types))
    own = [Look(*mark_of[name], roomy, bool(file)) for name, roomy, file in zip(types, plan.roomy, files, strict=True)]
    looks = list(dict.fromkeys(own))
    worked_out = {
        look: {
            **{f"look{index}": other == look for index, other in enumerate(looks)},
            **{f"{field.key}_label": field.label for field in fields},
            "color": look.color,
            "top": plan.body_top(look.roomy),
            "strip": plan.band + plan.art * look.roomy,
        }.items()
        for look in looks
    }
    names = cells.get("title") if "type" in shown or "type" not in cells else None
    names = names or [" ".join(text.split()[:6])[:40] for text in cells.get("text") or types]
    table = Table(source.file, source.line, {role: source.headers[key] for role, key in sources.items()}, [])
    table.headers |= {f"{field.key}_label": table.headers[field.key] for field in fields}
    for row, look, name, *values in zip(source.rows, own, names, *cells.values(), strict=True):
        table.add(row.line, (*zip(cells, values, strict=True), ("name", name), *worked_out[look]))
        if written := getattr(row, "written", None):
            table.rows[-1].written = {role: written[key] for role, key in sources.items() if key in written}
    return table, plan.layout(looks)


def _check_some_print(table: Table, fixed: str, problems: Problems) -> None:
    counts = (Node(row.get("copies", fixed if fixed.isdecimal() else ""), Problems()) for row in table.rows)
    if not any(read_copies(count) or count.problems.errors for count in counts):
        message = "Every row has 0 copies, so there is nothing to print."
        problems.error("empty-table", message, "Give some row a copy, or set copies=none.", table.place_of("copies"))


def _notes(table: Table, roles: dict[str, str], others: list[str]) -> list[str]:
    order = (*ROLES, "picture", "back", "copies")
    chosen = ", ".join(f"{role}={quote(table.headers[roles[role]][1])}" for role in order if role in roles)
    notes = [f"Columns: {chosen or 'none chosen'}. To choose others: --set title=COLUMN, and so on."]
    if others:
        notes.append(f"As labelled lines: {listing(quote(table.headers[key][1]) for key in others)}.")
    return table.notes + notes
