"""Which column says how many copies to print, and which only seems to."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from generator.core import limits
from generator.core.problems import Problems, closest, quote
from generator.core.words import could_be_thousands, listing, show, to_number
from generator.tables.headers import COPIES_HEADERS
from generator.tables.model import Table
from generator.tables.vocabulary import is_usual, may_say_copies, says_copies

_FEWEST_RUNNING = 3
_FEWEST_RUNNING_WITH_GAPS = 8
_OTHER_WORDS = ("quality", "counter", "county", "court", "mount", "account", "cookies", "compte", "coupes")
"""They are only a letter or two from a header of copies, as the French for cost is."""


def copies_column(table: Table, problems: Problems, *, in_any_words: bool = False, used: Collection[str] = ()) -> str:
    """Empty if there is none. Any other likely column is reported, unless it is `used` for something else.

    A pack's column must have one of the plain headers, since its layout may have another use for 'Anzahl'.
    """
    found = [key for key in table.headers if key in COPIES_HEADERS]
    if len(found) > 1:
        message = f"{listing(quote(key) for key in found)} could each give the number of copies."
        problems.error("ambiguous-table", message, f"Choose with copies={found[0]}.", table.place_of(found[1]))
    others = [key for key in table.headers if key not in found and key not in used]
    likely = [key for key in others if _is_like_copies(table, key, is_misspelt=not found and _is_misspelt(key))]
    sure = [key for key in likely if says_copies(table.headers[key].written)]
    if in_any_words and not found and len(sure) == 1 and _can_be_printed(_cells(table, sure[0])):
        found = sure
    for key in likely:
        if key not in found:
            _report(table, key, found[0] if found else "", problems)
    return found[0] if found else ""


def _is_like_copies(table: Table, key: str, *, is_misspelt: bool) -> bool:
    header = table.headers[key].written
    if key == "number":
        # As a rank or an id, it would seldom be 1 in most rows.
        cells = _cells(table, key)
        return len(cells) / 2 < cells.count("1") < len(cells) and all(map(str.isdecimal, cells))
    if not is_misspelt and not may_say_copies(header):
        return False
    cells = [cell for cell in _cells(table, key) if cell]
    if says_copies(header):
        return any(char.isdigit() for cell in cells for char in cell)
    if is_misspelt:
        return all(to_number(cell) is not None for cell in cells)
    counts = [cell.strip("x× ") for cell in cells]
    if not counts or not all(count.isdecimal() and len(count) < 3 for count in counts):
        return False
    # 'x' is also a coordinate, and '#' an id.
    is_coordinate = key == "x" and "y" in table.headers
    is_id = key in ("#", "n", "num", "card_#", "card_num") and len(set(cells)) == len(cells)
    return not (is_coordinate or is_id)


def is_running(cells: Sequence[str]) -> bool:
    """1, 2, 3 and so on; in a longer table, perhaps with gaps where rows were deleted."""
    if len(cells) < _FEWEST_RUNNING or not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return False
    steps = [int(after) - int(before) for before, after in pairwise(cells)]
    if len(cells) < _FEWEST_RUNNING_WITH_GAPS:
        return set(steps) == {1} and int(cells[0]) <= 1
    is_shuffled = sorted(map(int, cells)) == list(range(1, len(cells) + 1))
    return is_shuffled or (min(steps) > 0 and steps.count(1) * 3 > len(steps) * 2)


def _cells(table: Table, key: str) -> list[str]:
    return [show(row.get(key)) for row in table.rows]


def _can_be_printed(cells: list[str]) -> bool:
    counts = [None if could_be_thousands(cell) else to_number(cell or "1") for cell in cells]
    whole = [count for count in counts if count is not None and count == int(count) and 0 <= count <= limits.COPIES]
    return len(whole) == len(cells) and 0 < sum(whole) <= limits.PIECES


def _is_misspelt(key: str) -> bool:
    if key in _OTHER_WORDS or is_usual(key):
        return False
    # Swapped letters leave a word as short as qty too little to be found by likeness.
    return any(sorted(name) == sorted(key) for name in COPIES_HEADERS) or bool(closest(key, COPIES_HEADERS, 0.8))


def _report(table: Table, key: str, chosen: str, problems: Problems) -> None:
    header = quote(table.headers[key].written)
    instead = f"{quote(table.headers[chosen].written)} is read as that" if chosen else "each row prints once"
    message = f"{header} looks like the number of copies, but {instead}."
    hint = f"Choose it with the option copies={header}, or rename it 'qty'."
    if not _can_be_printed(_cells(table, key)):
        hint = f"Write a whole number up to {limits.COPIES:,} in each of its cells, and call it 'qty'."
    ending = f" The option copies={quote(chosen) if chosen else 'none'} ends this warning."
    problems.warn("copies-column", message, hint + ending, table.place_of(key))
