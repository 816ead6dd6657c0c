"""Which column of a bare table is the title, the text, the type, the number and the flavour."""

import re
from collections.abc import Callable, Mapping

from generator.core.patterns import pattern
from generator.core.problems import Problems, did_you_mean, quote
from generator.core.words import key_of, show
from generator.tables.copies import is_running
from generator.tables.model import Table, column_letter
from generator.tables.vocabulary import is_usual, may_say_copies, meaning, names_role, words_of

ROLES = ("title", "text", "type", "number", "subtitle", "flavor")
_ASIDES = pattern(r"(.*_)?(id|#|no\.?|nr\.?|ic[oô]ne?|image|art|picture|file|url|notes?|comments?|flavou?r(_text)?)")
"""Headers of columns that get no role by the look of their cells."""
_NUMBER = pattern(r"[+\u2212-]?\d+([.,]\d+)?")
_LONGEST_IN = {"title": 100, "type": 60, "number": 6}
_MEASURES = ("length", "len", "chars", "characters", "longueur", "lange", "longitud", "lunghezza")
_PRIVATE = r"to_?do|(design(er'?s?)?|dev(eloper)?|playtest(ing)?|internal|art(ist)?)_(notes?|comments?)"


def cell_text(value: object) -> str:
    """YAML and JSON cells may be lists or mappings. A translated cell stays one."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return ", ".join(f"{key}: {cell_text(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(show(cell_text(item)) for item in value)
    return show(value)


def is_known_header(key: str) -> bool:
    return is_usual(key) or _ASIDES.fullmatch(key) is not None


def is_title_header(key: str) -> bool:
    return names_role(key, "title")


def working_columns(columns: Mapping[str, list[str]]) -> list[str]:
    """Those that are plainly for the designer alone: 'Design notes', or 'Title length' beside 'Title'."""

    def measures_another(key: str) -> bool:
        measured, _, measure = key.rpartition("_")
        is_measure = measured in columns and any(word in _MEASURES for word in words_of(measure))
        return is_measure and all(cell.isdecimal() for cell in columns[key] if cell)

    found = [
        key for key, cells in columns.items() if any(cells) and (re.fullmatch(_PRIVATE, key) or measures_another(key))
    ]
    return found if any(any(cells) for key, cells in columns.items() if key not in found) else []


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


def choose_roles(table: Table, columns: Mapping[str, list[str]], chosen: Mapping[str, str | None]) -> dict[str, str]:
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

    def headed(role: str, looseness: int) -> list[str]:
        meanings = {key: meaning(table.headers[key].written, role) for key in free}
        fitting = {key: found for key, found in meanings.items() if found and found.looseness <= looseness}
        return sorted(fitting, key=fitting.__getitem__)

    def columns_that(look_right: Callable[[list[str]], bool], role: str) -> list[str]:
        """Those whose headers hold a word for the role, as 'Spell name' does, come first."""
        others = sorted(free, key=lambda key: -sum(map(len, free[key]))) if role == "text" else list(free)
        keys = dict.fromkeys([*headed(role, 2), *others])
        return [key for key in keys if not is_aside(table.headers[key].written) and look_right(free[key])]

    def is_badge(key: str) -> bool:
        """Not a running number, unless its header says that it is a cost or the like; nor a number of copies."""
        header = table.headers[key].written
        is_a_value = meaning(header, "number") is not None and "number" not in words_of(header)
        is_serial = header.lower().endswith(("card number", "card_number", "cardnumber")) or is_running(free[key])
        return is_a_value or not (is_serial or may_say_copies(header))

    def fits(key: str, role: str) -> bool:
        """A cell that is too long for a column called 'name' is the cell's fault. In French, a 'nombre' is a number."""
        is_number = key.startswith("nombre") and _are_numbers(free[key])
        return key in ("name", "title", "type") or (_longest(free[key]) <= _LONGEST_IN[role] and not is_number)

    for role in ("flavor", "subtitle", "text"):
        give(role, headed(role, 1))
    for role in ("title", "type"):
        give(role, [key for key in headed(role, 1) if fits(key, role)])
    give("number", [key for key in headed("number", 1) if fits(key, "number") and is_badge(key)])
    give("title", columns_that(_are_titles, "title"))
    give("text", columns_that(is_prose, "text"))
    give("type", columns_that(_are_types, "type"))
    give("number", [key for key in columns_that(_are_numbers, "number") if is_badge(key)])
    # A deck of quotations has them as its text.
    for role in ("flavor", "subtitle"):
        if roles.get(role) and role not in chosen and "title" not in roles and "text" not in roles:
            roles["text"] = roles.pop(role)
    if free and "title" not in roles and "text" not in roles:
        first = next(iter(free))
        give("text" if is_prose(free[first]) else "title", [first])
    # A few words look better as a title than alone in the text box.
    text = roles.get("text")
    if text and "title" not in roles and "text" not in chosen and _are_titles(columns[text]):
        roles["title"] = roles.pop("text")
    return {role: key for role, key in roles.items() if key}


def is_aside(header: str) -> bool:
    is_credit = any(word in ("artist", "author", "illustrator", "designer") for word in words_of(header))
    return is_credit or names_role(header, "serial") or _ASIDES.fullmatch(key_of(header)) is not None


def _are_numbers(cells: list[str]) -> bool:
    return all(len(cell) <= 5 and _NUMBER.fullmatch(cell) for cell in cells)


def _are_titles(cells: list[str]) -> bool:
    short = all(len(cell) <= 44 and "\n" not in cell for cell in cells)
    mostly_different = len(set(cells)) * 3 > len(cells) * 2
    numbers = all(_NUMBER.fullmatch(cell) for cell in cells)
    return short and mostly_different and not numbers and not _mostly_end_in(cells, ".")


def is_prose(cells: list[str]) -> bool:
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
