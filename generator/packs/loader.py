"""Reading pack.yaml."""

from pathlib import Path

from msgspec.structs import replace

from generator.core import limits
from generator.core.node import Node
from generator.core.options import KINDS, Option
from generator.core.problems import BadValue, InputError, Place, Problems, did_you_mean, quote, refuse
from generator.core.words import key_of, title_of, to_flag
from generator.files.documents import read_document
from generator.files.folder import Folder
from generator.files.formats import check_format
from generator.packs.about import read_about
from generator.packs.folded import FOLDING_KEYS, check_decks, with_folding
from generator.packs.model import COMMANDS, DECLARING_KEYS, PAGE_SIZES, Component, Pack
from generator.packs.named_tables import table_of
from generator.packs.shapes import front_of, read_shape, size_of
from generator.packs.theme import read_theme
from generator.packs.usual_columns import with_stand_ins
from generator.tables.columns import Column, apply_columns, check_references
from generator.tables.copies import copies_column
from generator.tables.model import Table
from generator.tables.translations import versions_in
from generator.text.languages import parse_language

PACK_KEYS = (
    *("format", "name", "language", "rules", "about", "cover", "theme", "options", "values", "tables", "components"),
    *DECLARING_KEYS,
    "words",
)
OPTION_KEYS = ("type", "default", "help", "choices", "min", "max", "for", "defaults")
TABLE_KEYS = ("table", "columns", "encoding", "header", "block", "breaks", "expand", "link", "name", "copies")
COMPONENT_KEYS = (
    *TABLE_KEYS,
    *("title", "from", "size", "shape", "front", "back", "hidden", "stock", "total", "if", "in"),
    *("radius", "cell", "margin", "secret"),
    *("markup", "essential", "export", "markdown", "booklet", "omit"),
    *FOLDING_KEYS,
)


def load_pack(root: Path, label: str, problems: Problems) -> Pack:
    folder = Folder(root, label)
    if not (root / "pack.yaml").is_file():
        hint = "Name a table or a pack's folder, or start a pack with: pnpkit new DIR"
        if table := min(root.glob("*.csv"), default=None):
            hint = f"To print a table in it, name the file: {table}"
        refuse("missing-file", f"The folder {quote(root, 200)} has no pack.yaml.", hint)
    path = folder.find("pack.yaml", Place(label + "pack.yaml"))
    return read_pack(read_document(path, label + "pack.yaml", problems), folder, folder.root.name)


def read_pack(node: Node, folder: Folder, pack_id: str) -> Pack:
    check_format(node["format"])
    node.only(*PACK_KEYS)
    name, theme, values = node["name"].text(pack_id), read_theme(node["theme"]), _values(node["values"], folder)
    pack = Pack(pack_id, name, folder, node, theme, read_about(node["about"]), values, node["rules"].text(""))
    pack.language = _language(node["language"])
    pack.options = {key_of(key): _option(key_of(key), entry) for key, entry in node["options"].entries().items()}
    declared: list[tuple[Table, dict[str, Column]]] = []

    def read(key: str, entry: Node) -> Table | None:
        columns = {key_of(k): Column.read(column) for k, column in entry["columns"].entries().items()}
        if key in pack.tables:
            entry.error("duplicate-key", f"There is already a table {quote(key)}.", f"Use it with 'from: {key}'.")
        try:
            table = pack.tables[key] = table_of(entry, folder, columns)
        except InputError as error:
            node.problems.extend(error.problems)
            return None
        if sum(len(each.rows) * len(each.headers) for each in pack.tables.values()) > limits.CELLS:
            message = f"The pack's tables have more than {limits.CELLS:,} cells in all."
            refuse("limit", message, "Read each table once, and use it with 'from'.", entry.place)
        if sum(len(data) for each in pack.tables.values() for data in each.pictures.values()) > limits.HELD_BYTES:
            message = f"The pack's workbooks hold more than {limits.HELD_BYTES // 10**6} MB of pictures in all."
            refuse("limit", message, "Keep them as files, and write their names in a column.", entry.place)
        pack.notes += table.notes
        apply_columns(table, columns, node.problems)
        table.uncharted = tuple(key for key, column in columns.items() if not column.node["chart"].flag(True))
        declared.append((table, columns))
        return table

    for key, entry in node["tables"].entries().items():
        if table := read(key, entry.only(*TABLE_KEYS)):
            table.name_key, table.copies_key = _column(entry["name"], table), _column(entry["copies"], table)
    for key, entry in node["components"].entries().items():
        entry.only(*COMPONENT_KEYS)
        table = read(key, entry) if entry["table"].given else pack.tables.get(entry["from"].text(""))
        if table or not entry["table"].given:
            flat = _component(key, entry, table, entry["from"].text("") in node["deal"].entries())
            if component := with_folding(flat):
                pack.components[key] = component
    pack.components = {key: with_stand_ins(each, pack) for key, each in pack.components.items()}
    check_decks(pack.components, node["components"])
    if not (node["components"].value or node["deal"].given or node["odds"].given):
        node["components"].error("missing-value", "The pack has no components.", "List them under 'components:'.")
    for table, columns in declared:
        for key, column in columns.items():
            if column.node["references"].given:
                check_references(table, key, column, pack.tables)
    return pack


def _language(node: Node) -> str:
    try:
        written = node.text("")
        return parse_language(written) if written else ""
    except BadValue as fault:
        node.reject(fault)
        return ""


def _values(node: Node, folder: Folder) -> Node:
    if not isinstance(node.value, str):
        return node
    path = folder.find(node.value, node.place)
    return read_document(path, folder.name_of(path), node.problems)


def _option(name: str, node: Node) -> Option:
    node.only(*OPTION_KEYS)
    choices = tuple(item.text() for item in node["choices"].items())
    kind = node["type"].choice(KINDS, "choice" if choices else "text", what="type")
    low, high = (node[key].integer() if node[key].given else None for key in ("min", "max"))
    commands = tuple(item.choice(COMMANDS, what="command") for item in node["for"].items())
    option = Option(name, kind, "", node["help"].text(""), choices, low, high, commands)
    defaults = {key: option.read(entry) for key, entry in node["defaults"].only(*COMMANDS).entries().items()}
    return replace(option, default=option.read(node["default"]), defaults=defaults)


def _component(name: str, node: Node, table: Table | None, is_dealt: bool) -> Component:
    if node["table"].given and node["from"].given:
        node["from"].error("bad-value", "A component has either 'table' or 'from'.", "Remove one of them.")
    if node["columns"].given and not node["table"].given:
        node["columns"].error("bad-value", "There is no table here for these columns.", "Move them to their table.")
    is_page = node["size"].value in PAGE_SIZES or node["markdown"].given
    for key in ("back", "shape", "radius", "kind") if node["markdown"].given else ():
        if node[key].given:
            node[key].error("bad-value", f"A rulebook has no {key}: it is printed as pages.", "Remove it.")
    if node["booklet"].flag() and (node["back"].given or not is_page):
        node["booklet"].error("bad-value", "Only pages without a back can be a booklet.", "Remove it.")
    hidden = node["hidden"].text("false")
    copies = _column(node["copies"], table)
    if table and not copies:
        copies = table.copies_key or copies_column(table, node.problems) or "none"
    elif is_dealt and not copies:
        # Each copy that is dealt is a row of its own.
        copies = "none"
    return Component(
        name=name,
        title=node["title"].text(title_of(name)),
        node=node,
        size=size_of(node),
        front=front_of(node),
        back=node["back"],
        condition=node["if"],
        table=table,
        source=node["from"].text(""),
        shape=read_shape(node),
        stock=node["stock"].choice(("paper", "card"), "paper" if is_page else "card"),
        hidden={True: f"component {name}", False: "", None: hidden}[to_flag(hidden)],
        secret=node["secret"].flag(),
        copies=copies,
        name_column=_column(node["name"], table) or (table.name_key if table else ""),
        total=node["total"].integer(low=0) if node["total"].given else None,
        commands=tuple(item.choice(COMMANDS, what="command") for item in node["in"].items()) or ("kit",),
        markup=node["markup"].flag(True),
        omit=_omitted(node["omit"], table),
    )


def _omitted(node: Node, table: Table | None) -> tuple[str, ...] | None:
    if node.value is None:
        return None
    if table is None:
        node.error("bad-value", "There is no table here for these columns.", "Remove it.")
    return tuple(item.text() for item in node.items())


def _column(node: Node, table: Table | None) -> str:
    """A column's key; a number or 'none' passes as it is."""
    key = key_of(node.text(""))
    if table and key and key not in table.headers and key != "none" and not key.isdigit():
        if key in versions_in(tuple(table.headers), ""):
            return key
        node.error(
            "unknown-column", f"{Place(table.file)} has no column {quote(key)}.", did_you_mean(key, table.headers)
        )
        return "none"
    return key
