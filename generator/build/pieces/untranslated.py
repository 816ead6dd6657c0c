"""Once a kit is drawn: the translations that no layout printed, and the labels that have none."""

from collections.abc import Collection, Iterable

from generator.build.pieces.clues import Texts
from generator.core.picture_endings import has_picture_ending
from generator.core.problems import Problems, quote
from generator.core.translated import is_translated
from generator.core.words import first_few, key_of, listing
from generator.packs.column_roles import is_aside
from generator.packs.model import Pack
from generator.packs.usual_columns import omitted_columns
from generator.tables.model import Table
from generator.tables.translations import has_language, has_phrases, note_on, translation_columns, versions_in

_NAMED = 8
_NEVER_WORDS = ("icon", "color", "colour")


def unprinted_columns(pack: Pack, table: Table) -> list[str]:
    """Those that need no translation: notes, and what a component omits."""
    omitted = [key for part in pack.components.values() if part.table is table for key in omitted_columns(part, table)]
    return omitted + [key for key, header in table.headers.items() if is_aside(header.written)]


def warn_of_unread(pack: Pack, read: Collection[str], problems: Problems) -> None:
    """Of a column such as `text_fr`, if there is no `text` and no layout asks for one. A bare table prints them all."""
    language = pack.printed_in
    for table in [part.table for part in pack.components.values() if part.table and language and not pack.as_written]:
        unread: list[str] = []
        for stem, (wanted, others) in versions_in(tuple(table.headers), language).items():
            if wanted and stem not in table.headers and stem not in read:
                message = f"{quote(table.headers[wanted].written)} isn't printed: there is no column {quote(stem)}."
                hint = f"Name it as the column that it translates, followed by _{language}."
                problems.warn("missing-translation", message, hint, table.place_of(wanted))
                unread += wanted, *others
        if not unread:
            continue
        unprinted = unprinted_columns(pack, table)
        for note in note_on(table, language, unprinted=unprinted):
            if note in pack.notes:
                at = pack.notes.index(note)
                pack.notes[at : at + 1] = note_on(table, language, unread, unprinted)


def note_labels(pack: Pack, faces: Iterable[Texts], titles: Collection[str]) -> None:
    """Headers that are printed as they stand, among translated cells. `titles` are the columns that have a label."""
    tables = [pack.as_written] if pack.as_written else list(pack.tables.values())
    cells = (cell for table in tables for row in table.rows for cell in row.values())
    if not pack.printed_in or not any(map(is_translated, cells)):
        return
    printed = {text for texts in faces for text in texts}
    _note_words(pack, tables, printed)
    headers = dict.fromkeys(header.written for table in tables for header in table.headers.values())
    labels = [header for header in headers if header in printed and key_of(header) not in titles]
    if not labels:
        return
    how = f"--set labels={labels[0]}=…,…" if pack.as_written else f"'titles', under 'words' and '{pack.printed_in}'"
    note = f"Labels that aren't translated: {listing(map(quote, labels[:_NAMED]))}. Give them with {how}"
    pack.note_once(note)


def _note_words(pack: Pack, tables: list[Table], printed: set[str]) -> None:
    """A single word, such as a suit, may be only for the rules. So it takes the drawn faces to tell."""
    language, shown, columns = pack.printed_in, {text.casefold() for text in printed}, []
    for table in tables:
        covered = {*versions_in(tuple(table.headers), language), *translation_columns(table.headers, language)}
        phrases_are_noted = has_language(table.headers, language)
        for key in table.headers:
            if key in covered or key in _NEVER_WORDS or (phrases_are_noted and has_phrases(table, key)):
                continue
            words = {cell for row in table.rows if type(cell := row.get(key)) is str and _is_a_word(cell)}
            if any(word.casefold() in shown for word in words):
                columns.append(f"{quote(table.headers[key].written)} of {table.file}")
    if columns:
        pack.note_once(f"These print untranslated too: {listing(first_few(columns, _NAMED))}.")


def _is_a_word(cell: str) -> bool:
    return sum(map(str.isalpha, cell)) > 1 and not has_picture_ending(cell)
