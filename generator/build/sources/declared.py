"""From a pack to the rules that it declares, and to the standard pages that show them."""

from functools import cache

from generator.core.located import Row
from generator.core.node import Node
from generator.core.words import key_of, show
from generator.packs.model import Component, Pack
from generator.rules.declared.decks import Deck
from generator.rules.declared.own_rules import OwnRules
from generator.rules.declared.reading import DeckFinder
from generator.tables.columns import NAME_COLUMNS, name_column, read_copies
from generator.tables.copies import copies_column
from generator.tables.model import Table
from generator.tables.translations import translation_columns


def read_own_rules(pack: Pack) -> OwnRules:
    by_key = {key_of(name): name for name in pack.tables}

    @cache
    def deck(name: str) -> Deck:
        return _deck(pack, name, pack.tables[name])

    def find(written: str) -> Deck | None:
        name = written if written in pack.tables else by_key.get(key_of(written))
        return deck(name) if name else None

    rows: dict[str, list[Row]] = {name: table.rows for name, table in pack.tables.items()}
    shared = {
        "pack": {"id": pack.id, "name": pack.name, **pack.about},
        "values": pack.values.value or {},
        "tables": rows,
    }
    defaults = {name: option.default for name, option in pack.options.items()}
    return OwnRules(pack.node, DeckFinder(list(pack.tables), find), rows, shared, defaults)


def _deck(pack: Pack, name: str, table: Table) -> Deck:
    """Its names and copies are as the table says, or else the component that it is part of."""
    problems = pack.node.problems
    own = next((each for each in pack.components.values() if each.table is table and not each.source), None)
    copies_key = (own.copies if own else table.copies_key) or copies_column(table, problems)
    name_key = (own.name_column if own else table.name_key) or _name_key(table, copies_key)
    names, copies = [], []
    for number, row in enumerate(table.rows, 1):
        names.append(" ".join(show(row.get(name_key)).split()) or f"#{number}")
        written = copies_key if copies_key.isdigit() else row.get(copies_key)
        copies.append(read_copies(Node(written, problems, row.place_of(copies_key))))
    printers = [each for each in pack.components.values() if each.table is table and not each.is_page]
    # One that counts its copies otherwise may leave out a row that is dealt.
    printers = [each for each in printers if each.copies in (copies_key, "none") or each.copies.strip("0").isdigit()]
    component = printers[0].name if printers else ""
    deck = Deck(name, table.rows, names, copies, component=component, own_columns=(name_key, copies_key))
    deck.uncharted = table.uncharted
    if pack.printed_in:
        deck.translations = translation_columns(table.headers, pack.printed_in)
    return deck


def _name_key(table: Table, copies_key: str) -> str:
    """The usual one; or else the first of those that tell the most rows apart, with words before numbers."""
    if (usual := name_column(table.headers)) in NAME_COLUMNS:
        return usual

    def fitness(key: str) -> tuple[bool, int]:
        cells = {show(row.get(key)) for row in table.rows}
        return any(char.isalpha() for cell in cells for char in cell), len(cells)

    keys = [key for key in table.headers if key not in (copies_key, "roll", "icon", "color")]
    return max(keys, key=fitness, default=usual)


def charted_decks(pack: Pack, own_rules: OwnRules) -> list[Deck]:
    if pack.as_written:
        return [_deck(pack, "cards", pack.as_written)]
    return [deck for name in pack.tables if (deck := own_rules.tables.find(name))]


def add_standard_page(pack: Pack, name: str, layout: str, commands: tuple[str, ...], *, always: bool = False) -> None:
    """Unless the pack has a part of its own for the first of these commands."""
    if not always and any(commands[0] in component.commands for component in pack.components.values()):
        return

    def node(value: object) -> Node:
        return Node(value, pack.node.problems, pack.node.place)

    title = name.capitalize()
    while name in pack.components:
        name += "-sheet"
    pack.components[name] = Component(
        name,
        title,
        node({}),
        node("page"),
        node(layout),
        node(None),
        node(None),
        stock="paper",
        commands=commands,
        is_standard=True,
    )
