"""From lines of cells to a table: finding the header among titles, gaps and empty columns."""

import math
import re
from collections.abc import Collection, Iterable

from generator.core import limits
from generator.core.located import Header
from generator.core.problems import Place, Problems, quote, refuse
from generator.core.words import key_of, to_number
from generator.tables.model import Line, Table, column_letter

COPIES_HEADERS = ("qty", "quantity", "count", "@count", "copies")
USUAL_HEADERS = frozenset((*COPIES_HEADERS, "name", "title", "text", "type", "cost", "description", "id", "effect"))
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|summe|gesamt|somme|totale|totaal)( \w+)?:?", re.IGNORECASE)


def to_table(
    source: Iterable[Line], file: str, problems: Problems, *, header: bool, expected: Collection[str], ragged: bool
) -> Table:
    """`ragged` says that rows may be longer than the header without a separator having gone astray."""
    lines, lengths = _filled_lines(source, file)
    if not lines:
        refuse("empty-table", "The table is empty.", "Write a row of headers, then a row for each piece.", Place(file))
    top = lines[_header_index(lines, expected)] if header else Line(0, [])
    body = [line for line in lines if line.number > top.number]
    for line in lines[: len(lines) - len(body) - 1] if header else ():
        if sum(map(bool, line.cells)) > 1 and len(line.cells) > 2:
            message = f"This row stands above the headers on line {top.number}, and is left out."
            problems.warn(
                "table-header", message, "Delete it, or move the headers to the top.", Place(file, line.number)
            )
    if header and not ragged:
        body = [line for line in body if _fits(line, lengths[top.number], file, problems)]
    if len(body) > 2 and _is_total(body):
        message = "This row adds up those above it, and is left out."
        problems.warn(
            "total-row", message, "Delete it; or if it is a piece, move it up.", Place(file, body.pop().number)
        )
    table = Table(file, top.number or None, {}, [])
    indexes = _name_columns(table, top, body, problems)
    width = max(indexes, default=0) + 1
    for number, cells in body:
        if cells == top.cells:
            message = "This row repeats the headers, and is left out."
            problems.warn("table-header", message, "Delete it.", Place(file, number))
            continue
        cells += [""] * (width - len(cells))
        table.add(number, zip(table.headers, [cells[i] for i in indexes], strict=True))
    return table


def _filled_lines(source: Iterable[Line], file: str) -> tuple[list[Line], dict[int, int]]:
    lines: list[Line] = []
    lengths, total = {}, 0
    for count, (number, raw) in enumerate(source):
        if count > limits.CELLS:
            refuse(
                "limit", f"The table has more than {limits.CELLS:,} lines.", "Delete empty rows.", Place(file, number)
            )
        if not any(raw):
            continue
        cells = [cell.strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            continue
        total += len(cells)
        if len(lines) > limits.PIECES or total > limits.CELLS:
            message = f"The table has more than {limits.PIECES:,} rows or {limits.CELLS:,} cells."
            refuse("limit", message, "Split it.", Place(file, number))
        if max(map(len, cells)) > limits.TEXT_LENGTH:
            message = f"A cell has more than {limits.TEXT_LENGTH:,} characters."
            refuse("limit", message, "Shorten it, or look for a quote that isn't closed.", Place(file, number))
        lines.append(Line(number, cells))
        lengths[number] = len(raw)
    return lines, lengths


def _header_index(lines: list[Line], expected: Collection[str]) -> int:
    """The first line that is about as full as the table is wide, unless one near it has the expected names."""
    counts = [sum(map(bool, line.cells)) for line in lines[:200]]
    width = sorted(counts)[len(counts) * 3 // 4]
    first_full = next(i for i, count in enumerate(counts) if count * 2 > width)
    known = USUAL_HEADERS | set(expected)
    for index, line in enumerate(lines[: min(first_full + 3, 20)]):
        hits = sum(key_of(cell) in known for cell in line.cells[: limits.COLUMNS])
        if hits >= 2 or (hits and index == first_full):
            return index
    return first_full


def _is_total(body: list[Line]) -> bool:
    """A last row that is called a total, or has no words at all, and whose numbers are the sums of their columns."""
    *rows, last = (line.cells for line in body)
    numbers = {i: number for i, cell in enumerate(last) if (number := to_number(cell)) is not None}
    words = [cell for i, cell in enumerate(last) if cell and i not in numbers]
    if not (all(map(_TOTAL.fullmatch, words)) if words else not last[0] and all(row[0] for row in rows)):
        return False
    return any(
        math.isclose(total, sum(to_number(row[i]) or 0 for row in rows if i < len(row))) and total
        for i, total in numbers.items()
    )


def _fits(line: Line, length: int, file: str, problems: Problems) -> bool:
    if len(line.cells) > length:
        message = f"This row has {len(line.cells)} cells, but there are {length} headers."
        hint = "Put quotes around a cell that holds the separator, or give the last column a header."
        problems.error("extra-cells", message, hint, Place(file, line.number, length + 1))
    return len(line.cells) <= length


def _name_columns(table: Table, top: Line, body: list[Line], problems: Problems) -> list[int]:
    used = {i for line in (top, *body) for i, cell in enumerate(line.cells) if cell}
    if len(used) > limits.COLUMNS or len(used) * len(body) > limits.CELLS:
        message = f"The table has more than {limits.COLUMNS} filled columns or {limits.CELLS:,} cells."
        refuse("limit", message, "Delete the columns that aren't printed.", table.place_of())
    if any(to_number(cell) is not None or len(cell) > 60 for cell in top.cells) and not any(
        key_of(cell) in USUAL_HEADERS for cell in top.cells
    ):
        hint = "If the table has no row of headers, add one, or set the option header=no."
        problems.warn("table-header", "This row was taken as the headers, but looks like data.", hint, table.place_of())
    indexes = []
    for index in sorted(used):
        written = re.sub(r"\s+", " ", top.cells[index]) if index < len(top.cells) else ""
        place = Place(table.file, table.line, index + 1, written or None)
        if not written:
            written = column_letter(index)
            if top.cells:
                message = f"Column {written} has cells but no header."
                problems.warn("table-header", message, f"Give it one; until then it is called '{written}'.", place)
        key = key_of(written)
        if key in table.headers:
            message = f"{quote(written)} heads both column {table.headers[key][0]} and column {index + 1}."
            problems.error("duplicate-column", message, "Rename one of them.", place)
            continue
        table.headers[key] = Header(index + 1, written)
        indexes.append(index)
    return indexes
