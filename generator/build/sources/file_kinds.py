"""What a YAML or JSON file is: setups or situations, a part of a pack, or a table."""

import os
from pathlib import Path

from generator.build.result import StrPath
from generator.core.node import Node
from generator.core.problems import Problems, closest, refuse
from generator.core.words import key_of
from generator.files.documents import read_document
from generator.games import find_rules, rule_names
from generator.layout.elements import KINDS
from generator.tables.keyed import is_keyed_table
from generator.tables.reading import DOCUMENT_SUFFIXES

_ONLY_IN_SETUPS = {"seed", "edition", "options", "kind"}
_IN_PACKS = {"elements", "flow", "extends", "components"}


def game_documents(source: StrPath, problems: Problems, *, for_a_pack: bool) -> list[Node]:
    """The setups or situations in a file. There are none in a pack, or in what `kit` would print as a table.

    `for_a_pack` says that the user named a pack to check the file against.
    """
    path = Path(source)
    if path.suffix.lower() not in DOCUMENT_SUFFIXES or path.name == "pack.yaml" or not os.path.isfile(path):
        return []
    document = read_document(path, os.fspath(source), problems)
    if not document.given:
        refuse("missing-value", "The file is empty.", "Write a setup, a situation or a table in it.", document.place)
    records = [record for record in document.items() if isinstance(record.value, dict)]
    if not records:
        return []
    keys = {key_of(key) for key in records[0].entries()}
    game = key_of(records[0]["game"].value or "")
    games = [key_of(name) for name in rule_names()]
    if _is_setup_of_a_pack(records[0], for_a_pack=for_a_pack):
        return records
    if isinstance(document.value, list):
        return records if game in games and "name" not in keys else []
    names_a_game = game and closest(game, games)
    if not names_a_game and not for_a_pack and not keys & _ONLY_IN_SETUPS and _is_table(document):
        return []
    if not names_a_game and not for_a_pack and not keys & _IN_PACKS and _is_table_by_keys(document):
        return []
    if "game" in keys:
        return records
    if keys & _IN_PACKS:
        refuse("wrong-type", "This file is part of a pack.", "Check the folder that has its pack.yaml.", document.place)
    setup_keys = {key for name in rule_names() for key in find_rules(name).setup_keys}
    return records if keys & setup_keys else []


def _is_setup_of_a_pack(record: Node, *, for_a_pack: bool) -> bool:
    """It needs nothing but its deals, so only --pack or its envelope can tell it from a table, or from a row."""
    entries = {key_of(key): node.value for key, node in record.entries().items()}
    if "pack" in entries and entries.keys() >= {"format", "edition"}:
        return True
    lists = [value for value in entries.values() if isinstance(value, list)]
    has_rows = any(isinstance(item, dict) for items in lists for item in items)
    is_whole_file = not record.place.field
    if for_a_pack:
        return not entries.keys() & _IN_PACKS and (is_whole_file or bool(lists))
    return is_whole_file and isinstance(entries.get("pack"), str) and not has_rows


def _is_table(document: Node) -> bool:
    """It holds one list, under any key, and that is no list of a layout's elements."""
    entries = {key_of(key): node.value for key, node in document.entries().items()}
    lists = [value for value in entries.values() if isinstance(value, list)]
    if len(lists) != 1 or "extends" in entries or isinstance(entries.get("components"), dict):
        return False
    return not (entries.keys() & _IN_PACKS and all(map(_is_element, lists[0])))


def _is_table_by_keys(document: Node) -> bool:
    """By column or by name. A setup has plain values, such as its seed, beside its content."""
    has_plain_values = any(isinstance(entry.value, str) for entry in document.entries().values())
    return not has_plain_values and len(document.entries()) > 1 and is_keyed_table(document)


def _is_element(value: object) -> bool:
    return isinstance(value, dict) and len(value) == 1 and value.keys() <= KINDS.keys()
