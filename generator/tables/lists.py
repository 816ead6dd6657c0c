"""Which list of a YAML or JSON file holds the pieces."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NoReturn

from msgspec import Struct

from generator.core import limits
from generator.core.located import Map, Seq
from generator.core.node import Node
from generator.core.problems import did_you_mean, quote, refuse
from generator.core.words import first_few, key_of, listing
from generator.files.bundled import builtin_games
from generator.tables.keyed import as_list, is_keyed_table, put_cell
from generator.tables.vocabulary import is_usual, names_cards, names_title_or_text

_DEEPEST = 3
_ROWS_READ = 20
_MOST_NAMED = 8
_GROUP_HEADERS = ("group", "list", "group_key")


class _Likeness(IntEnum):
    WORDS = 0
    RECORDS = 1
    PIECES = 2


class _Found(Struct, frozen=True):
    key: str
    """With dots between the keys that lead to it."""
    node: Node
    depth: int

    @property
    def is_list(self) -> bool:
        return isinstance(self.node.value, list)


class ChosenList(Struct, frozen=True):
    rows: Node
    key: str = ""
    """Set if there were others to choose from."""
    notes: tuple[str, ...] = ()


def list_of_rows(document: Node, sheet: str | None, *, by_likeness: bool) -> ChosenList:
    """It may stand under a key, as in `cards: [...]`. Unless `by_likeness`, the only list at the top always wins."""
    if not isinstance(document.value, dict):
        return ChosenList(document)
    game = document["game"]
    if isinstance(game.value, str) and game.value in builtin_games():
        hint = f"Name its game, and give the file with --setup: pnpkit kit {game.value} --setup FILE"
        refuse("wrong-type", "This is a setup, not a table of cards.", hint, game.place)
    if sheet:
        return _read(_named(document, sheet))
    if is_keyed_table(document) and not _wraps_pieces(document):
        return ChosenList(as_list(document))
    found = list(_tables_in(document, into_groups=False))
    chosen = _likeliest(found, document, by_likeness)
    others = [each for each in found if each is not chosen]
    read = _read(chosen)
    if not others:
        return read
    _warn_of_lost_pieces(chosen, others)
    note = f"Read {quote(chosen.key)} of {document.place.file}, and not {_keys(others)}. For another: sheet=KEY."
    return ChosenList(read.rows, chosen.key, (note, *read.notes))


def list_keys(document: Node) -> list[str]:
    """What `sheet` may name, if there is a choice."""
    if not isinstance(document.value, dict) or (is_keyed_table(document) and not _wraps_pieces(document)):
        return []
    keys = [each.key for each in _tables_in(document, into_groups=True)]
    return keys if len(keys) > 1 else []


def _tables_in(node: Node, *, into_groups: bool, above: str = "", depth: int = 0) -> Iterator[_Found]:
    for key, entry in node.entries().items():
        is_table = isinstance(entry.value, list) or (is_keyed_table(entry) and not _wraps_pieces(entry))
        is_grouped = not is_table and _is_grouped(entry)
        if is_table or is_grouped:
            yield _Found(above + key, entry, depth)
        is_open = not is_table and (into_groups or not is_grouped)
        if is_open and isinstance(entry.value, dict) and depth < _DEEPEST:
            yield from _tables_in(entry, into_groups=into_groups, above=f"{above}{key}.", depth=depth + 1)


def _wraps_pieces(node: Node) -> bool:
    """`data: {version: 2, cards: [...]}` is no piece called data. A piece may have a list of `attacks`, though."""
    records = [entry for entry in node.entries().values() if isinstance(entry.value, dict)]
    for record in records[:_ROWS_READ]:
        for key, cell in record.entries().items():
            if names_cards(key) and isinstance(cell.value, dict | list) and _likeness(cell) == _Likeness.PIECES:
                return True
    return False


def _is_grouped(node: Node) -> bool:
    """As in `cards: {blue: [...], green: [...]}`."""
    if not isinstance(node.value, dict) or is_keyed_table(node):
        return False
    groups = [entry for entry in node.entries().values() if entry.given and entry.value != {}]
    return bool(groups) and all(map(_is_group, groups))


def _is_group(node: Node) -> bool:
    if isinstance(node.value, list):
        return not any(isinstance(item, list) for item in node.value)
    return is_keyed_table(node)


def _named(document: Node, sheet: str) -> _Found:
    found = list(_tables_in(document, into_groups=True))
    for each in sorted(found, key=lambda each: each.depth):
        if key_of(each.key) == key_of(sheet):
            return each
    hint = did_you_mean(sheet, [each.key for each in found])
    refuse("unknown-sheet", f"There is no list {quote(sheet)}.", hint, document.place)


def _likeliest(found: list[_Found], document: Node, by_likeness: bool) -> _Found:
    lists = [each for each in found if each.is_list and not each.depth]
    most = max((_likeness(each.node) for each in found), default=_Likeness.WORDS)
    if len(lists) == 1:
        is_outdone = most == _Likeness.PIECES and _likeness(lists[0].node) == _Likeness.WORDS
        if not (by_likeness and is_outdone):
            return lists[0]
    best = [each for each in found if _likeness(each.node) == most]
    if len(best) != 1:
        _refuse_choice(best, document, may_be_columns=len(lists) > 1 and most == _Likeness.WORDS)
    return best[0]


def _refuse_choice(found: list[_Found], document: Node, *, may_be_columns: bool) -> NoReturn:
    if not found:
        hint = "Write a list with one '- name: …' entry a piece."
        refuse("ambiguous-table", "The file holds no lists of rows.", hint, document.place)
    hint = f"Choose one with sheet={found[0].key}, or put them all under one key."
    if may_be_columns:
        hint += " If they are the columns of one table, call one of them 'name' or 'text'."
    refuse("ambiguous-table", f"The file holds {len(found)} lists of rows: {_keys(found)}.", hint, document.place)


def _likeness(node: Node) -> _Likeness:
    if _is_grouped(node):
        return max(_likeness(group) for group in node.entries().values() if group.given)
    if isinstance(node.value, dict):
        # By name, each value is a row. By column, the keys are the headers.
        is_by_name = not any(isinstance(value, list) for value in node.value.values())
        rows = list(node.value.values()) if is_by_name else [node.value]
    else:
        rows = node.value if isinstance(node.value, list) else []
    records = [row for row in rows[:_ROWS_READ] if isinstance(row, dict | list)]
    headers = {str(key) for record in records for key in record}
    is_named = any(map(names_title_or_text, headers))
    if is_named or sum(map(is_usual, headers)) > 1:
        return _Likeness.PIECES
    return _Likeness.RECORDS if records else _Likeness.WORDS


def _warn_of_lost_pieces(chosen: _Found, others: list[_Found]) -> None:
    """A short list of words, or a few settings, are no loss."""
    count = len(_read(chosen).rows.items())
    for other in others:
        is_longer = other.is_list and not other.depth and len(other.node.items()) > count
        if is_longer or _likeness(other.node) == _Likeness.PIECES:
            message = f"{quote(other.key)} may hold pieces too, but only {quote(chosen.key)} is read."
            hint = f"Name the one that you mean, with sheet={other.key}; in a pack, as FILE#{other.key}."
            other.node.problems.warn("ambiguous-table", message, hint, other.node.place)
            return


def _keys(found: list[_Found]) -> str:
    return listing(first_few((quote(each.key) for each in found), _MOST_NAMED))


def _read(found: _Found) -> ChosenList:
    if not _is_grouped(found.node):
        return ChosenList(_as_rows(found.node))
    groups = {key: _as_rows(group).items() for key, group in found.node.entries().items() if group.value}
    own = {key_of(key) for rows in groups.values() for row in rows if isinstance(row.value, dict) for key in row.value}
    header = next((key for key in _GROUP_HEADERS if key not in own), "") if len(groups) > 1 else ""
    joined = Seq(found.node.place)
    for group, rows in groups.items():
        for row in rows[: limits.PIECES + 1]:
            if row.given and row.value != {}:
                joined.append(_in_group(row, header, group))
                joined.places.append(row.place)
    note = f"The {len(groups)} lists under {quote(found.key)} are read as one. Their keys are the column '{header}'."
    return ChosenList(Node(joined, found.node.problems, found.node.place), notes=(note,) if header else ())


def _as_rows(node: Node) -> Node:
    return node if isinstance(node.value, list) else as_list(node)


def _in_group(row: Node, header: str, group: str) -> Map:
    record = Map(row.place)
    for key, cell in (row.entries() if isinstance(row.value, dict) else {"name": row}).items():
        put_cell(record, key, cell.value, cell.place)
    if header:
        put_cell(record, header, group, row.place)
    return record
