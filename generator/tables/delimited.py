"""CSV and TSV, with whatever separator they were saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from generator.core import limits
from generator.core.problems import Place, Problems, TableFile, refuse
from generator.core.words import key_of
from generator.tables.headers import USUAL_HEADERS
from generator.tables.model import Line

_SEPARATORS = ("\t", ";", ",", "|")
_NO_SEPARATOR = "\x1f"
"""For a table of one column."""
_END = "\uffff"
"""A line added after the last. It shows a quote that is never closed, by ending up inside the last cell."""
_LONGEST_ROW = 1_000_000


class _Likeness(NamedTuple):
    """How much like a table a text is when split at a separator. The first field weighs most."""

    known_headers: int = 0
    share_of_equal_rows: float = 0
    columns: int = 0


def read_lines(text: str, name: TableFile, problems: Problems) -> Iterator[Line]:
    skipped = 0
    if declared := re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE):
        separator, text, skipped = declared[1], text[declared.end() :], 1
    else:
        separator = _guess_separator(text[:100_000], name)
    if separator in '"\n ':
        refuse("syntax", f"{separator!r} can't separate cells.", "Remove the 'sep=' line.", Place(name, 1))
    if text.count("\n") > limits.CELLS:
        message = f"With this line, the table has more than {limits.CELLS:,} lines."
        refuse("limit", message, "Delete empty rows.", Place(name, limits.CELLS + 1 + skipped))
    row_start, row_length = 1 + skipped, 0

    def text_lines() -> Iterator[str]:
        nonlocal row_length
        for match in re.finditer(r".*\n|.+", text):
            row_length += match.end() - match.start()
            if row_length > _LONGEST_ROW:
                message = f"This row has more than {_LONGEST_ROW:,} characters."
                refuse("limit", message, "Look for a quote that isn't closed.", Place(name, row_start))
            yield match[0].removesuffix("\n") + "\n"
        yield _END

    reader = csv.reader(text_lines(), delimiter=separator, skipinitialspace=True)
    try:
        for row, cells in enumerate(reader, 1):
            if cells and cells[-1].endswith("\n" + _END):
                raise csv.Error
            row_end = reader.line_num + skipped
            if row_end > row_start:
                _check_swallowed(cells, separator, Place(name, row_start), problems)
            if cells != [_END]:
                yield Line(row_start, cells)
            row_start, row_length = row_end + 1, 0
            if row_start != row + 1 and len(name.rows) <= 2 * limits.PIECES:
                name.rows[row_start] = row + 1
    except csv.Error:
        message = "A cell in this row has a quote that never closes, or is far too long."
        hint = f'Close the quote; inside quotes, write " as "". A cell holds {limits.TEXT_LENGTH:,} characters.'
        refuse("syntax", message, hint, Place(name, row_start))


def _check_swallowed(cells: list[str], separator: str, place: Place, problems: Problems) -> None:
    """A stray quote pairs up with one in a later row, and the rows between become one cell."""
    if len(cells) <= 2:
        return
    # In prose, a space follows a comma.
    between_cells = re.compile(re.escape(separator) + r"(?! )")
    for column, cell in enumerate(cells, 1):
        later_lines = cell.split("\n")[1:]
        # The last of them stops at the quote, short of its row's end.
        whole_lines = later_lines[:-1] or later_lines
        if whole_lines and all(len(between_cells.findall(line)) >= len(cells) - 1 for line in whole_lines):
            message = "This cell seems to have swallowed the rows below it."
            problems.warn("syntax", message, "Look for a quote that isn't closed.", place._replace(column=column))


def _guess_separator(sample: str, name: str) -> str:
    scores = {separator: _likeness(sample, separator) for separator in _SEPARATORS}
    best_score = max(scores.values())
    if best_score == _Likeness():
        return _NO_SEPARATOR
    best, *rivals = (separator for separator, score in scores.items() if score == best_score)
    if rivals and best != "\t":
        message = f"Both {best!r} and {rivals[0]!r} could be what separates the cells."
        refuse("ambiguous-table", message, f"Add a first line 'sep={best}', or quote the cells.", Place(name, 1))
    return best


def _likeness(sample: str, separator: str) -> _Likeness:
    reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    filled = (row for row in reader if "".join(row).strip(" ,;\t|"))
    try:
        rows = list(islice(filled, 200))
    except csv.Error:
        return _Likeness()
    lengths = Counter(len(row) for row in rows if len(row) > 1)
    if not lengths:
        return _Likeness()
    known = max((_count_usual(row) for row in rows[:10] if len(row) > 1), default=0)
    length, count = lengths.most_common(1)[0]
    if not known and len(rows[0]) == 1 and (_count_usual(rows[0]) or count < len(rows) / 2):
        return _Likeness()  # One column, whose cells happen to hold this character.
    return _Likeness(known, count / len(rows), length)


def _count_usual(row: list[str]) -> int:
    return sum(key_of(cell) in USUAL_HEADERS for cell in row[:50])
