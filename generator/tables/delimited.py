"""CSV and TSV, with whatever separator they were saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from generator.core import limits
from generator.core.problems import Place, Problems, refuse
from generator.core.words import key_of
from generator.tables.headers import USUAL_HEADERS
from generator.tables.model import Line

_SEPARATORS = ("\t", ";", ",", "|")
_LONGEST_ROW = 1_000_000


def read_lines(text: str, name: str, problems: Problems) -> Iterator[Line]:
    skipped = 0
    if declared := re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE):
        separator, text, skipped = declared[1], text[declared.end() :], 1
    else:
        separator = _guess_separator(text[:100_000], name)
    if separator in '"\n ':
        refuse("syntax", f"{separator!r} can't separate cells.", "Remove the 'sep=' line.", Place(name, 1))
    if text.count("\n") > limits.CELLS:
        refuse("limit", f"The table has more than {limits.CELLS:,} lines.", "Delete empty rows.", Place(name))
    line, length = 1 + skipped, 0

    def feed() -> Iterator[str]:
        nonlocal length
        for match in re.finditer(r".*\n|.+", text):
            if (length := length + match.end() - match.start()) > _LONGEST_ROW:
                message = f"This row has more than {_LONGEST_ROW:,} characters."
                refuse("limit", message, "Look for a quote that isn't closed.", Place(name, line))
            yield match[0].removesuffix("\n") + "\n"
        # The extra line shows a quote that is never closed: it ends up inside the last cell.
        yield "\uffff"

    reader = csv.reader(feed(), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n\uffff"):
                raise csv.Error
            if cells != ["\uffff"]:
                if reader.line_num + skipped > line:
                    _check_swallowed(cells, separator, Place(name, line), problems)
                yield Line(line, cells)
            line, length = reader.line_num + 1 + skipped, 0
    except csv.Error:
        hint = f'Close the quote; inside quotes, write " as "". A cell holds {limits.TEXT_LENGTH:,} characters.'
        refuse(
            "syntax", "A cell in this row has a quote that never closes, or is far too long.", hint, Place(name, line)
        )


def _check_swallowed(cells: list[str], separator: str, place: Place, problems: Problems) -> None:
    """A stray quote pairs up with one in a later row, and the rows between become one cell."""
    for column, cell in enumerate(cells, 1):
        parts = cell.split("\n")
        if (
            len(parts) > 1
            and len(cells) > 2
            and all(
                len(re.findall(re.escape(separator) + r"(?! )", part)) >= len(cells) - 1
                for part in parts[1:-1] or parts[1:]
            )
        ):
            message = "This cell seems to have swallowed the rows below it."
            problems.warn("syntax", message, "Look for a quote that isn't closed.", place._replace(column=column))


def _guess_separator(sample: str, name: str) -> str:
    scores = {separator: _score(sample, separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    if scores[best][1] == 0:
        return "\x1f"
    rivals = [separator for separator, score in scores.items() if score == scores[best]]
    if len(rivals) > 1 and best != "\t":
        message = f"Both {rivals[0]!r} and {rivals[1]!r} could be what separates the cells."
        refuse("ambiguous-table", message, f"Add a first line 'sep={rivals[0]}', or quote the cells.", Place(name, 1))
    return best


def _score(sample: str, separator: str) -> tuple[int, float, int]:
    """How much like a table the text is when split so: known headers, then rows of equal length, then that length."""
    try:
        reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
        rows = list(islice((row for row in reader if "".join(row).strip(" ,;\t|")), 200))
    except csv.Error:
        return 0, 0, 0
    lengths = Counter(len(row) for row in rows if len(row) > 1)
    if not lengths:
        return 0, 0, 0
    known = max(sum(key_of(cell) in USUAL_HEADERS for cell in row[:50]) * (len(row) > 1) for row in rows[:10])
    length, count = lengths.most_common(1)[0]
    if not known and len(rows[0]) == 1 and (key_of(rows[0][0]) in USUAL_HEADERS or count * 2 < len(rows)):
        return 0, 0, 0  # One column, whose cells happen to hold this character.
    return known, count / len(rows), length
