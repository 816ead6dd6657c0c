"""One table with no pack around it: a deck of cards, with every choice made and told."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from generator.core.node import Node
from generator.core.options import OptionValue
from generator.core.problems import Place, Problems, quote, refuse
from generator.core.shell import command_line
from generator.core.words import key_of, to_flag
from generator.files.folder import Folder
from generator.files.picture_names import PictureNames
from generator.packs.about import read_about
from generator.packs.chosen_font import theme_with_font
from generator.packs.column_roles import (
    cell_text,
    choose_roles,
    find_column,
    is_known_header,
    is_title_header,
    named_column,
)
from generator.packs.column_summary import notes_on_columns, too_many_lines
from generator.packs.default_card import NAME_COLUMN, Columns, DefaultDeck, as_deck, front_for
from generator.packs.labels import read_labels
from generator.packs.left_out import left_out
from generator.packs.model import Component, Pack
from generator.packs.one_language import keep_one_language
from generator.packs.picture_column import (
    are_picture_names,
    focus_column,
    picture_column,
    picture_files,
    seem_picture_names,
)
from generator.packs.shapes import size_as_set
from generator.packs.table_options import TableChoices
from generator.packs.titles import title_from
from generator.tables.columns import read_copies
from generator.tables.conventions import warn_of_foreign_tags, warn_of_placeholders
from generator.tables.copies import copies_column
from generator.tables.headers import COPIES_HEADERS
from generator.tables.missing_header import hold_known_words, is_like_headers, warn_of_missing_header
from generator.tables.model import Table
from generator.tables.reading import read_table
from generator.tables.stacked import warn_of_missing_titles

_BACK = {"extends": "builtin:common/card-back", "let": {"label": "{{ back }}"}}


class BareTable(Struct, frozen=True):
    """A table's pack, with the choices that made it."""

    pack: Pack
    source: Table
    choices: TableChoices
    deck: DefaultDeck
    omitted: list[str]
    """The keys of the columns that are left out on purpose."""
    roles: dict[str, str]
    """For each role, the key of its column."""
    labelled: list[str]


def pack_from_table(
    path: Path, name: str, options: Mapping[str, OptionValue], problems: Problems, language: str = ""
) -> Pack:
    """`options` are those of `table_options.py` that were set."""
    return read_bare_table(path, name, options, problems, language).pack


def read_bare_table(
    path: Path, name: str, options: Mapping[str, OptionValue], problems: Problems, language: str = ""
) -> BareTable:
    choices = TableChoices.read(options)
    size_as_set(choices.size)
    source = read_table(path, name, problems, choices.reading)
    if not source.rows:
        problems.stop_on_errors()
        refuse("empty-table", "The table has no rows of cards.", "Add a row for each card.", source.place_of())
    written = set(source.headers)
    keep_one_language(source, language, options.values(), problems)
    # A translation that `omit` names may be gone already.
    gone = written.difference(source.headers)
    omit = ",".join(name for name in choices.omit.split(",") if key_of(name) not in gone)
    columns = {key: [cell_text(row[key]) for row in source.rows] for key in source.headers}
    if "header" not in options and choices.reading.block in ("", "none"):
        _check_has_header(source, columns, choices, problems)
    if choices.reading.expand is None:
        warn_of_placeholders(source, problems)
    if choices.markup:
        warn_of_foreign_tags(source, problems)
    given = {find_column(source, name) for name in (*choices.columns.values(), choices.copies, choices.back)}
    may_be_copies = () if choices.copies else COPIES_HEADERS
    for key in left_out(source, columns, omit, given, problems).difference(may_be_copies):
        del columns[key]
    pictures = PictureNames(Folder(path.parent, ""))
    roles = _roles(source, columns, choices, pictures, problems)
    others = [key for key, cells in columns.items() if key not in roles.values() and any(cells)]
    others = [key for key in others if not _is_spare_pictures(source, key, columns[key], choices, pictures, problems)]
    if choices.reading.block == "all" and "title" in roles:
        warn_of_missing_titles(source, roles["title"], problems)
    files = picture_files(source, roles["picture"], pictures, problems) if "picture" in roles else []
    title = title_from(path.stem)
    words_on_backs = _words_on_backs(choices.back, title)
    labels = read_labels(source, str(options.get("labels", "")), problems)
    deck = as_deck(source, columns, roles, others, words_on_backs, files, labels)
    _check_some_print(deck.table, choices.copies, problems)

    def node(value: object) -> Node:
        return Node(value, problems, Place(name))

    theme, about = theme_with_font(choices.font, path.parent, problems), read_about(node(None))
    pack = Pack(path.stem, title, pictures.folder, node({}), theme, about, node(deck.values))
    deck.table.pictures = source.pictures
    pack.tables["cards"] = deck.table
    source.name_key = roles.get("title", "")
    source.copies_key = roles.get("copies") or _copies(roles, choices.copies)
    pack.as_written, pack.printed_in = source, language
    pack.components["cards"] = Component(
        name="cards",
        title="Cards",
        node=node({"copies": choices.copies}),
        size=node(choices.size),
        front=node(front_for(choices.art, deck.names)),
        back=node(_BACK if words_on_backs or "back" in roles else None),
        condition=node(None),
        table=deck.table,
        hidden="cards" if words_on_backs and "back" not in roles else "",
        copies=_copies(roles, choices.copies),
        name_column=NAME_COLUMN,
        markup=choices.markup,
        when_crowded=too_many_lines(source, roles, others, choices.omit),
    )
    pack.notes += notes_on_columns(source, roles, others)
    unused = [key for key in source.headers if key not in (*roles.values(), *others)]
    omitted = [key for key in unused if key not in columns or any(columns[key])]
    return BareTable(pack, source, choices, deck, omitted, roles, others)


def _are_known_pictures(table: Table, cells: list[str], choices: TableChoices) -> bool:
    """Such names never print as words: those of a workbook's own pictures, and any once `picture` is set."""
    return not table.pictures.keys().isdisjoint(cells) or ("picture" in choices.columns and are_picture_names(cells))


def _is_spare_pictures(
    table: Table, key: str, cells: list[str], choices: TableChoices, pictures: PictureNames, problems: Problems
) -> bool:
    """Of a column with no role: whether it holds pictures that weren't chosen, and so is left out."""
    if _are_known_pictures(table, cells, choices):
        table.notes.append(f"The pictures in {quote(table.headers[key].written)} are left out.")
        return True
    if not are_picture_names(cells) and not seem_picture_names(key, cells):
        return False
    if any(map(pictures.matches, cells)):
        message = "This is a second column of pictures, but a card has one, so the names print as text."
        hint = "Choose one with --set picture=COLUMN, which leaves the other out."
    else:
        message = "This column names pictures, but they aren't in the table's folder, so the names print as text."
        hint = f"Put the files there, or leave the column out with {command_line('--set', f'omit={key}')}"
    problems.warn("missing-image", message, hint, table.place_of(key))
    return False


def _check_has_header(table: Table, columns: Columns, choices: TableChoices, problems: Problems) -> None:
    """A pack's layout names its columns, and so misses a lost header. Here any first row would do."""
    named = {key_of(name) for name in (*choices.columns.values(), choices.copies, choices.back)}
    for key, header in table.headers.items():
        if header.column is None or key in named or is_known_header(key):
            return
    if hold_known_words([header.written for header in table.headers.values()]):
        return
    if not is_like_headers([(header.written, columns[key]) for key, header in table.headers.items()]):
        warn_of_missing_header(table.place_of(), problems)


def _words_on_backs(option: str, title: str) -> str:
    """Empty if there are no backs."""
    wanted = to_flag(option)
    if wanted is False or option == "none":
        return ""
    return title if wanted else option


def _copies(roles: Mapping[str, str], option: str) -> str:
    if "copies" in roles:
        return "copies"
    return option if option.isdecimal() else "none"


def _roles(
    table: Table, columns: Columns, choices: TableChoices, pictures: PictureNames, problems: Problems
) -> dict[str, str]:
    chosen = {role: named_column(table, role, name, problems) for role, name in choices.columns.items()}
    if not choices.copies:
        used = [key for key in table.headers if key in chosen.values() or key not in columns]
        chosen["copies"] = copies_column(table, problems, in_any_words=True, used=used) or None
    elif not choices.copies.isdecimal():
        chosen["copies"] = named_column(table, "copies", choices.copies, problems)
    if to_flag(choices.back) is None and len(choices.back) > 1:
        chosen["back"] = find_column(table, choices.back)
    if "picture" not in chosen:
        free = {key: cells for key, cells in columns.items() if key not in chosen.values()}
        chosen["picture"] = picture_column(table, free, pictures)
    picture = chosen.pop("picture")
    wordy = {key: cells for key, cells in columns.items() if not _are_known_pictures(table, cells, choices)}
    # Pictures may be named after their cards, and the column then serves for both.
    if picture and not is_title_header(picture):
        wordy.pop(picture, None)
    if picture and "focus" not in chosen.values():
        chosen["focus"] = focus_column(columns)
    roles = choose_roles(table, wordy, chosen)
    if picture:
        roles["picture"] = picture
    printed = [cells for key, cells in columns.items() if key != roles.get("copies")]
    if not any(map(any, printed)):
        refuse("empty-table", "The table has nothing to print.", "Add a column of names or text.", table.place_of())
    return roles


def _check_some_print(table: Table, option: str, problems: Problems) -> None:
    for_every_row = option if option.isdecimal() else ""
    for row in table.rows:
        # A wrong count is reported later, at its cell.
        cell = Node(row.get("copies", for_every_row), Problems())
        if read_copies(cell) or cell.problems.errors:
            return
    message = "Every row has 0 copies, so there is nothing to print."
    problems.error("empty-table", message, "Give some row a copy, or set copies=none.", table.place_of("copies"))
