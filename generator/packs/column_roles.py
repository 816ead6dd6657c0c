"""Which column of a bare table is the title, the text, the type and the number."""

import re
from collections.abc import Callable, Mapping

from generator.core.problems import Problems, did_you_mean, quote
from generator.core.words import key_of, show
from generator.tables.headers import USUAL_HEADERS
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
"""Headers of columns that get no role by the look of their cells."""
_NUMBER = re.compile(r"[+\u2212-]?\d+([.,]\d+)?")
_LONGEST_IN_BADGE = 6


def cell_text(value: object) -> str:
    """YAML and JSON cells may be lists or mappings."""
    if type(value) is str:
        return value
    if isinstance(value, dict):
        return ", ".join(f"{key}: {cell_text(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(cell_text, value))
    return show(value)


def is_known_header(key: str) -> bool:
    has_role = any(key in headers.split() for headers in _HEADERS.values())
    return has_role or key in USUAL_HEADERS or _ASIDES.fullmatch(key) is not None


def is_title_header(key: str) -> bool:
    return key in _HEADERS["title"].split()


def find_column(table: Table, name: str) -> str | None:
    """By its header, else by its letter or number in the spreadsheet."""
    wanted = key_of(name)
    if wanted in table.headers:
        return wanted
    for key, (number, _) in table.headers.items():
        if number and wanted in (str(number), column_letter(number - 1).lower()):
            return key
    return None


def named_column(table: Table, option: str, name: str, problems: Problems) -> str | None:
    key = find_column(table, name)
    if key is None and key_of(name) not in ("none", "no"):
        hint = did_you_mean(name, [header.written for header in table.headers.values()])
        message = f"The option {option} names {quote(name)}, but there is no such column."
        problems.error("unknown-column", message, hint, table.place_of())
    return key


def choose_roles(columns: Mapping[str, list[str]], chosen: Mapping[str, str | None]) -> dict[str, str]:
    """`chosen` holds what the user set. Known headers come next, and then what the cells look like."""
    roles = dict(chosen)
    free: dict[str, list[str]] = {}
    for key, cells in columns.items():
        if key not in roles.values() and any(cells):
            free[key] = [cell for cell in cells if cell]

    def give(role: str, candidates: list[str]) -> None:
        if candidates and role not in roles:
            roles[role] = candidates[0]
            del free[candidates[0]]

    def columns_that(look_right: Callable[[list[str]], bool]) -> list[str]:
        return [key for key, cells in free.items() if not _ASIDES.fullmatch(key) and look_right(cells)]

    def characters_in(key: str) -> int:
        return sum(map(len, free[key]))

    for role in ROLES:
        known = [key for key in _HEADERS[role].split() if key in free]
        if role == "number":
            known = [key for key in known if _longest(free[key]) <= _LONGEST_IN_BADGE]
        give(role, known)
    give("title", columns_that(_are_titles))
    give("text", sorted(columns_that(_are_prose), key=characters_in, reverse=True))
    give("type", columns_that(_are_types))
    give("number", columns_that(_are_numbers))
    if free and "title" not in roles and "text" not in roles:
        first = next(iter(free))
        give("text" if _are_prose(free[first]) else "title", [first])
    # A few words look better as a title than alone in the text box.
    text = roles.get("text")
    if text and "title" not in roles and "text" not in chosen and _are_titles(columns[text]):
        roles["title"] = roles.pop("text")
    return {role: key for role, key in roles.items() if key}


def _are_numbers(cells: list[str]) -> bool:
    return all(len(cell) <= 5 and _NUMBER.fullmatch(cell) for cell in cells)


def _are_titles(cells: list[str]) -> bool:
    short = all(len(cell) <= 44 and "\n" not in cell for cell in cells)
    mostly_different = len(set(cells)) * 3 > len(cells) * 2
    numbers = all(_NUMBER.fullmatch(cell) for cell in cells)
    return short and mostly_different and not numbers and not _mostly_end_in(cells, ".")


def _are_prose(cells: list[str]) -> bool:
    mean_length = sum(map(len, cells)) / len(cells)
    return mean_length > 16 or _mostly_end_in(cells, ".!?。")


def _are_types(cells: list[str]) -> bool:
    few_and_repeated = 1 < len(set(cells)) <= min(12, len(cells) * 2 / 3)
    return few_and_repeated and _longest(cells) <= 24 and not _are_numbers(cells)


def _longest(cells: list[str]) -> int:
    return max(map(len, cells))


def _mostly_end_in(cells: list[str], marks: str) -> bool:
    ending = [cell for cell in cells if cell.endswith(tuple(marks))]
    return len(ending) > len(cells) / 2
