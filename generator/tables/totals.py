"""Telling a last row that adds up the others from a last piece."""

import math
import re

from generator.core.words import to_number
from generator.tables.model import Line

_TOTAL = re.compile(r"((grand |sub)?totals?|sum|summe|gesamt|somme|totale|totaal)( \w+)?:?", re.IGNORECASE)


def ends_in_a_total(body: list[Line]) -> bool:
    """The last row is called a total, or has no name at all, and has a number that is the sum of its column."""
    if len(body) < 3:
        return False
    *rows, last = (line.cells for line in body)
    words = [cell for cell in last if cell and to_number(cell) is None]
    if words:
        labelled_as_total = all(_TOTAL.fullmatch(word) for word in words)
    else:
        labelled_as_total = not last[0] and all(row[0] for row in rows)
    return labelled_as_total and any(_is_sum(cell, index, rows) for index, cell in enumerate(last))


def _is_sum(cell: str, index: int, rows: list[list[str]]) -> bool:
    total = to_number(cell)
    if not total:
        return False
    above = [to_number(row[index]) or 0 for row in rows if index < len(row)]
    return math.isclose(total, sum(above))
