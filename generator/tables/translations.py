"""Translated columns: `name_fr`, `name (fr)` or `fr_name`, in place of `name`."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from generator.core.language_names import language_name
from generator.core.located import Map, Row
from generator.core.picture_endings import has_picture_ending
from generator.core.problems import NOWHERE, Place, Problems, quote
from generator.core.translated import original, translated
from generator.core.words import key_of, listing, show
from generator.tables.model import Table

_UNMISTAKABLE = "ar|bg|ca|cs|da|de|el|en|es|fi|fr|he|hu|it|ja|ko|nb|nl|pl|pt|ro|ru|sk|sv|th|tr|uk|vi|zh"
"""Endings that are taken for a language even if it wasn't asked for. In `card_id` or `card_no`, they aren't one."""
_SCRIPT_AND_REGION = r"(?:_(?:han[st]|latn|cyrl))?(?:_[a-z]{2}|_419)?"
_REGIONS_FIRST = "en_us|en_gb|pt_br|pt_pt|zh_cn|zh_tw|zh_hans|zh_hant"
_PICTURE_COLUMNS = ("image", "picture", "art")


class Versions(NamedTuple):
    """The columns that translate one column."""

    wanted: str | None
    others: tuple[str, ...]


@lru_cache(maxsize=256)
def versions_in(keys: tuple[str, ...], language: str) -> dict[str, Versions]:
    """By the key of the column that they translate, which may be missing. 'pt-BR' makes do with `name_pt`."""
    parts = key_of(language).split("_")
    codes = ["_".join(parts[:length]) for length in range(len(parts), 0, -1)]
    bases = f"{_UNMISTAKABLE}|{parts[0]}" if language else _UNMISTAKABLE
    ending = re.compile(rf"(.+?)(?:_|_?[(\[])((?:{bases}){_SCRIPT_AND_REGION})[)\]]?")
    by_stem: dict[str, dict[str, str]] = {}
    for key in keys:
        if found := ending.fullmatch(key_of(key)):
            by_stem.setdefault(found[1], {})[found[2]] = key
    spelled = {key_of(key): key for key in keys}
    for stem, by_code in _with_code_first(spelled, "|".join([*filter(None, codes), _REGIONS_FIRST, bases])).items():
        # Alone, `en_route` or `de_facto` is just a name.
        if stem in spelled or stem in by_stem or len(by_code) > 1:
            by_stem[stem] = by_code | by_stem.get(stem, {})
    versions = {}
    for stem, by_code in by_stem.items():
        wanted = next((by_code[code] for code in codes if code in by_code), None)
        if stem in spelled or wanted or len(by_code) > 1:
            others = tuple(key for key in by_code.values() if key != wanted)
            versions[spelled.get(stem, stem)] = Versions(wanted, others)
    return versions


def _with_code_first(spelled: dict[str, str], codes: str) -> dict[str, dict[str, str]]:
    by_stem: dict[str, dict[str, str]] = {}
    for plain, key in spelled.items():
        if found := re.fullmatch(rf"({codes})_(.+)", plain):
            by_stem.setdefault(found[2], {})[found[1]] = key
    return by_stem


def has_language(keys: Iterable[str], language: str) -> bool:
    return any(each.wanted for each in versions_in(tuple(keys), language).values())


def translation_columns(keys: Iterable[str], language: str) -> list[str]:
    """Those that translate another, into any language."""
    versions = versions_in(tuple(keys), language).values()
    return [key for wanted, others in versions for key in (wanted, *others) if key]


def languages_of(keys: Iterable[str]) -> dict[str, str]:
    """For each column that translates another, the code of its language."""
    codes = {}
    for stem, versions in versions_in(tuple(keys), "").items():
        for key in versions.others:
            plain, own = key_of(key), key_of(stem)
            rest = plain.removeprefix(own) if plain.startswith(own) else plain.removesuffix(own)
            base, *more = rest.strip("_()[]").split("_")
            codes[key] = "-".join([base, *(part.upper() if len(part) == 2 else part.title() for part in more)])
    return codes


def translate(cells: dict[str, object], language: str, problems: Problems, spared: Collection[str] = ()) -> bool:
    """In place, for a row or any mapping. A second time changes nothing. True if it has columns in that language."""
    keys = tuple(key for key in cells if isinstance(key, str) and key not in spared)
    if not has_language(keys, language):
        return False
    for stem, (wanted, others) in versions_in(keys, language).items():
        if stem not in cells:
            # With no plain column, the first of its languages is the original.
            first = next(key for key in keys if key == wanted or key in others)
            cells[stem] = cells[first]
            _point(cells, stem, first)
        source = original(cells[stem])
        if wanted and _is_filled(cells[wanted]):
            cells[stem] = _in_place_of(source, cells, wanted, stem, problems)
            _point(cells, stem, wanted)
        elif isinstance(source, str | list) and any(map(str.isalpha, show(source))) and not _is_picture(stem, source):
            _warn_of_gap(cells, stem, wanted, language, problems)
    return True


def _is_filled(cell: object) -> bool:
    return cell is not None and cell not in ("", [])


def _is_picture(stem: str, cell: object) -> bool:
    return isinstance(cell, str) and (stem in _PICTURE_COLUMNS or has_picture_ending(cell))


def _in_place_of(source: object, cells: dict[str, object], wanted: str, stem: str, problems: Problems) -> object:
    """A list stays one, and a flag stays as it is. A picture for this language simply replaces the other."""
    words = cells[wanted]
    if isinstance(source, bool):
        return source
    if isinstance(source, list):
        if isinstance(words, str):
            words = [word.strip() for word in re.split(r"[,;\n]", words) if word.strip()]
        if isinstance(words, list) and len(words) == len(source):
            return list(map(_paired, source, words))
        if source:
            message = f"This doesn't have the {len(source)} items of its original, which prints in its place."
            hint = "Translate each item, in the same order."
            problems.warn("missing-translation", message, hint, _place(cells, wanted))
        return source or words
    return words if _is_picture(stem, words) else _paired(source, words)


def _paired(source: object, words: object) -> object:
    if isinstance(source, dict | list) or isinstance(words, dict | list):
        return words
    return translated(show(source), show(words))


def _point(cells: dict[str, object], stem: str, source: str) -> None:
    """So that a fault is reported at the cell which was printed."""
    if isinstance(cells, Row) and source in cells.headers:
        cells.headers = {**cells.headers, stem: cells.headers[source]}
        if source in (written := getattr(cells, "written", {})):
            cells.written = {**written, stem: written[source]}


def _place(cells: dict[str, object], key: str) -> Place:
    return cells.place_of(key) if isinstance(cells, Row | Map) else NOWHERE


def _warn_of_gap(cells: dict[str, object], stem: str, wanted: str | None, language: str, problems: Problems) -> None:
    place = _place(cells, wanted or stem)
    if wanted:
        message = f"{quote(show(cells[stem]))} has no translation into {language_name(language)}, and prints as it is."
        problems.warn("missing-translation", message, "Fill this cell, even if the words stay the same.", place)
        return
    message = f"{quote(stem)} is translated, but not into {language_name(language)}, and prints as it is."
    once_for_the_column = place._replace(line=None, column=None) if isinstance(cells, Row) else place
    problems.warn("missing-translation", message, f"Add {stem}_{language} beside it.", once_for_the_column)


def note_on(table: Table, language: str, spared: Collection[str] = (), unprinted: Collection[str] = ()) -> list[str]:
    """Which columns are printed in place of others, and which words stay; or that none is, if that may surprise."""
    versions = versions_in(tuple(key for key in table.headers if key not in spared), language)
    used = [quote(table.headers[each.wanted].written) for each in versions.values() if each.wanted]
    if not used:
        surprise = f"{table.file} has translations, but none into {language_name(language)}"
        return [f"{surprise}, so its own text is taken to be that."] if versions else []
    note = f"In {language_name(language)}, from {table.file}: {listing(used)}."
    covered = {*versions, *translation_columns(table.headers, language), *spared, *unprinted}
    if wordy := [key for key in table.headers if key not in covered and has_phrases(table, key)]:
        note += f" Not translated: {listing(quote(table.headers[key].written) for key in wordy)}."
    return [note]


def has_phrases(table: Table, key: str) -> bool:
    cells = (row.get(key) for row in table.rows)
    return any(isinstance(cell, str) and re.search(r"[^\W\d] [^\W\d]", cell) for cell in cells)
