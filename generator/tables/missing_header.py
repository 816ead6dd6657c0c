"""Telling a row of headers from a first piece, which would be lost if it were taken for one."""

from collections.abc import Sequence

from generator.core.problems import Place, Problems
from generator.core.words import to_number
from generator.tables.vocabulary import meaning

HeadedCells = tuple[str, Sequence[str]]
"""What stands on top, and the cells below it."""
_LONGEST_HEADER = 60
_ROWS_READ = 200


def is_like_data(columns: Sequence[HeadedCells]) -> bool:
    """Something on top is what no header is: a number, a long text, a sentence, or a value of its own column."""
    for top, cells in columns:
        is_sentence = top.endswith((".", "!")) and " " in top and any(map(_ends_sentence, cells))
        if top and (to_number(top) is not None or len(top) > _LONGEST_HEADER or is_sentence or top in cells):
            return True
    return False


def is_like_headers(columns: Sequence[HeadedCells]) -> bool:
    """Something on top is of another kind than all that stands below it."""
    return any(_stands_out(top, [cell for cell in cells[:_ROWS_READ] if cell]) for top, cells in columns if top)


def hold_known_words(tops: Sequence[str]) -> bool:
    """Two or more are phrases such as 'Name of the hero' and 'Special ability', and none is a sentence."""
    if any(map(_ends_sentence, tops)):
        return False
    return sum(any(meaning(top, role) for role in ("title", "text", "type", "number")) for top in tops) > 1


def _stands_out(top: str, cells: list[str]) -> bool:
    if not cells:
        return True
    for has_trait in (_has_digit, _ends_sentence, str.islower, str.isupper):
        if all(has_trait(cell) != has_trait(top) for cell in cells):
            return True
    return sum(map(len, cells)) / len(cells) > 2 * len(top) + 8


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _ends_sentence(text: str) -> bool:
    return text.endswith((".", "!", "?"))


def warn_of_missing_header(place: Place, problems: Problems) -> None:
    message = "This row was taken as the headers, and so isn't printed, but it looks like data."
    hint = "If it is a piece, add a row of headers or set the option header=no. If it isn't, call a column 'name'."
    problems.warn("table-header", message, hint, place)
