"""A bare table prints every column, so of its translations only the chosen language's may stay."""

from collections.abc import Collection, Iterable, Mapping

from generator.core.located import Header
from generator.core.problems import Problems, quote
from generator.core.words import key_of, listing, show
from generator.tables.model import Table
from generator.tables.translation_faults import warn_of_named_language, warn_of_other_numbers
from generator.tables.translations import Versions, note_on, translate, translation_columns, versions_in


def keep_one_language(table: Table, language: str, named: Iterable[object], problems: Problems) -> None:
    """The columns that the user has `named` for a role stay as they are."""
    found = [key for key in translation_columns(table.headers, language) if _has_words(table, key)]
    spared = set(found) & {key_of(name) for name in named}
    if not language:
        if found := [key for key in found if key not in spared]:
            names = listing(quote(table.headers[key].written) for key in found)
            table.notes.append(f"Printed as any column: {names}. To print one language alone: --language CODE.")
        return
    versions = versions_in(tuple(key for key in table.headers if key not in spared), language)
    warn_of_named_language(table, language, problems)
    table.notes += note_on(table, language, spared)
    for row in table.rows:
        translate(row, language, problems, spared)
    warn_of_other_numbers(table, problems)
    table.headers = _headers_left(table, versions, found)


def _headers_left(table: Table, versions: Mapping[str, Versions], translations: Collection[str]) -> dict[str, Header]:
    stems = {each.wanted: stem for stem, each in versions.items()}
    # With no column to print in their place, the other languages' stay.
    replaced = {stem: each for stem, each in versions.items() if stem in table.rows[0]}
    left_out = {key for each in replaced.values() for key in each.others if key in translations}
    headers = {}
    for key, header in table.headers.items():
        if key in stems:
            own = table.headers.get(stems[key])
            written = own.written if own else _without_code(header.written, stems[key])
            headers[stems[key]] = header._replace(written=written)
        elif key not in left_out:
            headers.setdefault(key, header)
    for stem, each in replaced.items():
        if stem not in headers:
            header = table.headers[each.others[0]]
            headers[stem] = header._replace(written=_without_code(header.written, stem))
    return headers


def _without_code(header: str, stem: str) -> str:
    return next((part for part in (header[: len(stem)], header[-len(stem) :]) if key_of(part) == stem), stem)


def _has_words(table: Table, key: str) -> bool:
    """Or nothing at all. A column of numbers, such as `attack_es`, is no translation."""
    cells = "".join(show(row[key]) for row in table.rows)
    return not cells or any(map(str.isalpha, cells))
