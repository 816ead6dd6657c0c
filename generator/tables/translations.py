"""Translated columns: `name_fr` or `name (fr)`, in place of `name`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from generator.core.located import Map, Row
from generator.core.problems import NOWHERE, Problems, quote
from generator.core.words import key_of, listing, show
from generator.tables.model import Table

_CODE = re.compile(r"(?:_|_?[(\[])(?P<code>(?P<base>[a-z]{2,3})(?:_(?:han[st]|latn|cyrl))?(?:_[a-z]{2}|_419)?)[)\]]?")
_UNMISTAKABLE = "ar bg ca cs da de el en es fi fr he hu it ja ko nb nl pl pt ro ru sk sv th tr uk vi zh"
"""Endings that are taken for a language even if it wasn't asked for. In `card_id` or `card_no`, they aren't one."""


class Translated(str):
    """It prints as the translation, and equals the original too, so that `type == 'Spell'` holds in every language."""

    original: object = None

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Translated) and self.original == other.original:
            return True
        return str.__eq__(self, other) is True or self.original == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class Versions(NamedTuple):
    """The columns that translate one column."""

    wanted: str | None
    others: tuple[str, ...]


@lru_cache(maxsize=256)
def versions_in(keys: tuple[str, ...], language: str) -> dict[str, Versions]:
    """By the key of the column that they translate, which may be missing. 'pt-BR' makes do with `name_pt`."""
    parts = key_of(language).split("_")
    codes = ["_".join(parts[:length]) for length in range(len(parts), 0, -1)]
    by_stem: dict[str, dict[str, str]] = {}
    for key in keys:
        if found := _split(key_of(key), codes[-1]):
            by_stem.setdefault(found[0], {})[found[1]] = key
    spelled = {key_of(key): key for key in keys}
    versions = {}
    for stem, by_code in by_stem.items():
        wanted = next((by_code[code] for code in codes if code in by_code), None)
        if wanted or stem in spelled or (language and len(by_code) > 1):
            others = tuple(key for key in by_code.values() if key != wanted)
            versions[spelled.get(stem, stem)] = Versions(wanted, others)
    return versions


def _split(key: str, language: str) -> tuple[str, str] | None:
    """Into a stem and a language's code. In `flavor_text_fr`, the code starts at the first word that can start one."""
    for start in range(1, len(key) - 1):
        found = _CODE.fullmatch(key, start) if key[start] in "_([" else None
        if found and (found["base"] == language or found["base"] in _UNMISTAKABLE.split()):
            return key[:start], found["code"]
    return None


def translate(cells: dict[str, object], language: str, problems: Problems, keys: Iterable[str] | None = None) -> bool:
    """In place; of a row, or any mapping. A second time, it changes nothing. True if it has columns in that language.

    `keys` are those to consider, if not all.
    """
    versions = versions_in(tuple(key for key in keys or cells if isinstance(key, str)), language)
    if not any(each.wanted for each in versions.values()):
        return False
    for stem, (wanted, others) in versions.items():
        if f"{stem}_original" in cells:
            continue
        source = next((key for key in (stem, *others) if _is_filled(cells.get(key))), stem)
        original = cells[f"{stem}_original"] = cells.get(source, "")
        if wanted and _is_filled(cells.get(wanted)):
            cells[stem] = _like(original, cells[wanted])
            _point(cells, stem, wanted)
            continue
        cells[stem] = original
        _point(cells, stem, source)
        if any(map(str.isalpha, show(original))):
            _warn_of_gap(cells, source, wanted, language, problems)
    return True


def _is_filled(cell: object) -> bool:
    return cell is not None and cell not in ("", [])


def _like(original: object, translation: object) -> object:
    """A column of lists stays one."""
    if not isinstance(translation, str):
        return translation
    if isinstance(original, list):
        words = [word.strip() for word in re.split(r"[,;\n]", translation) if word.strip()]
        return list(map(_like, original, words)) if len(words) == len(original) else words
    translated = Translated(translation)
    translated.original = original if _is_filled(original) else translation
    return translated


def _point(cells: dict[str, object], stem: str, source: str) -> None:
    """So that a fault is reported at the cell which was printed."""
    if isinstance(cells, Row) and source != stem and source in cells.headers:
        cells.headers = {**cells.headers, stem: cells.headers[source]}
        if source in (written := getattr(cells, "written", {})):
            cells.written = {**written, stem: written[source]}


def _warn_of_gap(cells: dict[str, object], source: str, wanted: str | None, language: str, problems: Problems) -> None:
    place = cells.place_of(wanted or source) if isinstance(cells, Row | Map) else NOWHERE
    if wanted:
        message = f"{quote(show(cells[source]))} has no translation into {language}, and prints as it is."
        problems.warn("missing-translation", message, "Fill this cell, even if the words stay the same.", place)
    else:
        # Once for the column.
        message = f"This column is translated, but not into {language}, and prints as it is."
        hint = f"Add a column for {language}, beside the other languages'."
        problems.warn(
            "missing-translation", message, hint, place._replace(line=None) if isinstance(cells, Row) else place
        )


def note_on(table: Table, language: str, keys: Iterable[str] | None = None) -> list[str]:
    """Which columns are printed in place of others; or that there are none, if that may come as a surprise."""
    versions = versions_in(tuple(keys or table.headers), language).values()
    if used := [quote(table.headers[each.wanted].written) for each in versions if each.wanted]:
        return [f"In {language}, from {table.file}: {listing(used)}."]
    if versions and language:
        return [f"{table.file} has translations, but none into {language}, so its own text is taken to be that."]
    return []


def keep_one_language(table: Table, language: str, named: Iterable[object], problems: Problems) -> None:
    """For a bare table, which prints every column. Those that the user has `named` for a role stay as they are."""
    spared = {key_of(name) for name in named}
    keys = [key for key in table.headers if key not in spared or not _split(key, key_of(language).split("_")[0])]
    versions = versions_in(tuple(keys), language)
    if not versions or not language:
        return
    table.notes += note_on(table, language, keys)
    if not [row for row in table.rows if translate(row, language, problems, keys)]:
        versions = {stem: each for stem, each in versions.items() if stem in table.headers}
    stems = {each.wanted: stem for stem, each in versions.items()}
    left_out = [key for each in versions.values() for key in each.others if _has_words(table, key)]
    if left_out and not language:
        names = listing(quote(table.headers[key].written) for key in left_out)
        table.notes.append(f"Left out as translations: {names}. To print one language: --language CODE.")
    headers = {}
    for key, header in table.headers.items():
        if key in stems:
            own = table.headers.get(stems[key])
            headers[stems[key]] = header._replace(written=own.written if own else header.written[: len(stems[key])])
        elif key not in left_out:
            headers.setdefault(key, header)
    table.headers = headers


def _has_words(table: Table, key: str) -> bool:
    """Or nothing at all. A column of numbers, such as `attack_es`, is no translation."""
    cells = "".join(show(row[key]) for row in table.rows)
    return not cells or any(map(str.isalpha, cells))
