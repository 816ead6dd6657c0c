"""The table that an entry of pack.yaml names, or holds."""

import re
from itertools import islice

from msgspec.structs import replace

from generator.core.node import Node
from generator.core.problems import Problems, quote, refuse
from generator.core.words import is_address, is_sheet_address, key_of
from generator.files.folder import Folder
from generator.files.reading import read_bytes
from generator.tables.columns import Column
from generator.tables.conventions import warn_of_placeholders
from generator.tables.model import Table
from generator.tables.reading import Reading, read_table, with_conventions
from generator.tables.records import from_records

_MOST_LAYOUTS_SEARCHED = 200


def table_file(written: str) -> tuple[str, str | None]:
    """'book.xlsx#Spells' is a file and its sheet."""
    match = re.fullmatch(r"(.*?\.(?:xls[xm]|ods|ya?ml|json))#(.*)", written, re.IGNORECASE)
    return (match[1], match[2]) if match else (written, None)


def table_of(node: Node, folder: Folder, columns: dict[str, Column]) -> Table:
    source = node["table"]
    how = Reading(
        encoding=node["encoding"].text("") or None,
        header=node["header"].flag(True),
        expected=columns,
        block=key_of(node["block"].text("")),
        breaks=node["breaks"].text(""),
        expand=node["expand"].flag(),
    )
    if isinstance(source.value, list):
        return with_conventions(from_records(source, header=how.header), how, node.problems)
    file, sheet = table_file(source.text())
    if is_address(file):
        hint = "Name a file here, put the address under 'link' beside it, and fetch it with: pnpkit pull PACK"
        if not is_sheet_address(file):
            hint = "Download the file into the pack's folder, and name it here."
        refuse("outside-pack", "A build reads only files, and never the network.", hint, source.place)
    if node["link"].given and not folder.exactly(file, source.place):
        hint = "Fetch it from its link with: pnpkit pull PACK"
        refuse("missing-file", f"There is no file {quote(file)} yet.", hint, source.place)
    path = folder.find(file, source.place)
    table = read_table(path, folder.name_of(path), node.problems, replace(how, sheet=sheet))
    if not node["expand"].given:
        _check_placeholders(table, folder, node.problems)
    return table


def _check_placeholders(table: Table, folder: Folder, problems: Problems) -> None:
    """A layout may fill them in itself, with the filter `expand`. So may a game's."""
    found = Problems()
    warn_of_placeholders(table, found)
    if not list(found):
        return
    for path in islice(folder.root.rglob("*.y*ml"), _MOST_LAYOUTS_SEARCHED):
        name = path.relative_to(folder.root).as_posix()
        if folder.has(name) and re.search(rb"\|\s*expand\b|(?m:^rules:)", read_bytes(path, name)):
            return
    problems.extend(found)
