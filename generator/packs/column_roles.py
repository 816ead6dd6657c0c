"""Which column of a bare table is the title, the text, the type and the number."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from generator.core.problems import Problems, did_you_mean, quote
from generator.core.words import key_of, show
from generator.files.folder import Folder
from generator.tables.model import Table, column_letter

ROLES = ("title", "text", "type", "number")
_HEADERS = {
    "title": "name title card_name card_title cardname card heading nom titre titel nombre nome titulo título naam",
    "text": "text card_text rules rules_text effect description body ability desc question prompt texte effet "
    "beschreibung effekt texto descripción testo tekst",
    "type": "type card_type kind category suit faction class element colour color group typ catégorie kategorie tipo",
    "number": "cost value points score price mana rank level vp number power coût valeur kosten wert coste costo",
}
_ASIDES = re.compile(r"(.*_)?(id|#|no\.?|nr\.?|ic[oô]ne?|image|art|picture|file|url|notes?|comments?|flavou?r(_text)?)")
_PICTURE = re.compile(r"[^\n:]{1,200}\.(png|jpe?g|svg|webp|gif)", re.IGNORECASE)
_NUMBER = re.compile(r"[+\u2212-]?\d+([.,]\d+)?")


def cell_text(value: Any) -> str:
    """YAML and JSON cells may be lists or mappings."""
    if type(value) is str:
        return value
    if isinstance(value, dict):
        return ", ".join(f"{key}: {cell_text(item)}" for key, item in value.items())
    return ", ".join(map(cell_text, value)) if isinstance(value, list) else show(value)


def find_column(table: Table, name: str) -> str | None:
    """By its header, else by its letter or number in the spreadsheet."""
    wanted = key_of(name)
    if wanted in table.headers:
        return wanted
    places = ((key, number) for key, (number, _) in table.headers.items() if number)
    return next((key for key, n in places if wanted in (str(n), column_letter(n - 1).lower())), None)


def named_column(table: Table, option: str, name: str, problems: Problems) -> str | None:
    key = find_column(table, name)
    if key is None and key_of(name) not in ("none", "no"):
        hint = did_you_mean(name, [header for _, header in table.headers.values()])
        message = f"The option {option} names {quote(name)}, but there is no such column."
        problems.error("unknown-column", message, hint, table.place_of())
    return key


def choose_roles(columns: Mapping[str, list[str]], chosen: Mapping[str, str | None], folder: Path) -> dict[str, str]:
    """`chosen` holds what the user set. Known headers come next, and then what the cells look like."""
    roles = dict(chosen)
    free = {key: [c for c in cells if c] for key, cells in columns.items() if key not in roles.values() and any(cells)}

    def take(role: str, key: str | None) -> None:
        if key and role not in roles:
            roles[role] = key
            del free[key]

    def plain(test: Callable[[list[str]], bool]) -> list[str]:
        return [key for key, cells in free.items() if not _ASIDES.fullmatch(key) and test(cells)]

    take("picture", next((key for key, cells in free.items() if _are_pictures(cells, folder)), None))
    for role in ROLES:
        known = [key for key in _HEADERS[role].split() if key in free]
        take(role, next((key for key in known if role != "number" or max(map(len, free[key])) <= 6), None))
    take("title", next(iter(plain(_are_titles)), None))
    take("text", max(plain(_is_prose), key=lambda key: sum(map(len, free[key])), default=None))
    take("type", next(iter(plain(_are_types)), None))
    take("number", next(iter(plain(_are_numbers)), None))
    if not roles.keys() & {"title", "text"}:
        key = next(iter(free), None)
        take("text" if key and _is_prose(free[key]) else "title", key)
    if "title" not in roles and (text := roles.get("text")) and "text" not in chosen and _are_titles(columns[text]):
        roles["title"] = roles.pop("text")
    return {role: key for role, key in roles.items() if key}


def are_picture_names(cells: list[str]) -> bool:
    return all(_PICTURE.fullmatch(cell) for cell in cells if cell)


def _are_pictures(cells: list[str], folder: Path) -> bool:
    return are_picture_names(cells) and any(map(Folder(folder, "").has, cells[:50]))


def _are_numbers(cells: list[str]) -> bool:
    return all(len(cell) <= 5 and _NUMBER.fullmatch(cell) for cell in cells)


def _are_titles(cells: list[str]) -> bool:
    short = all(len(cell) <= 44 and "\n" not in cell for cell in cells)
    sentences = sum(cell.endswith(".") for cell in cells) * 2 > len(cells)
    return short and not sentences and len(set(cells)) * 3 > len(cells) * 2 and not all(map(_NUMBER.fullmatch, cells))


def _is_prose(cells: list[str]) -> bool:
    return sum(map(len, cells)) > 16 * len(cells) or sum(c[-1] in ".!?。" for c in cells) * 2 > len(cells)


def _are_types(cells: list[str]) -> bool:
    kinds = set(cells)
    return 1 < len(kinds) <= min(12, len(cells) * 2 / 3) and max(map(len, kinds)) <= 24 and not _are_numbers(cells)
