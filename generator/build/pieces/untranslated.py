"""Once a kit is drawn: the translations that no layout printed, and the labels that have none."""

from collections.abc import Collection, Iterable

from generator.build.pieces.clues import Texts
from generator.core.problems import Problems, quote
from generator.core.translated import is_translated
from generator.core.words import key_of, listing
from generator.packs.model import Pack
from generator.tables.translations import note_on, versions_in

_NAMED = 8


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
        for note in note_on(table, language) if unread else ():
            if note in pack.notes:
                at = pack.notes.index(note)
                pack.notes[at : at + 1] = note_on(table, language, unread)


def note_labels(pack: Pack, faces: Iterable[Texts], titles: Collection[str]) -> None:
    """Headers that are printed as they stand, among translated cells. `titles` are the columns that have a label."""
    tables = [pack.as_written] if pack.as_written else list(pack.tables.values())
    cells = (cell for table in tables for row in table.rows for cell in row.values())
    if not pack.printed_in or not any(map(is_translated, cells)):
        return
    printed = {text for texts in faces for text in texts}
    headers = dict.fromkeys(header.written for table in tables for header in table.headers.values())
    labels = [header for header in headers if header in printed and key_of(header) not in titles]
    if not labels:
        return
    how = f"--set labels={labels[0]}=…,…" if pack.as_written else f"'titles', under 'words' and '{pack.printed_in}'"
    note = f"Labels that aren't translated: {listing(map(quote, labels[:_NAMED]))}. Give them with {how}"
    pack.note_once(note)
