"""From lines of cells to a table: finding the header among titles, gaps and empty columns."""

import re
from collections.abc import Collection, Iterable

from generator.core import limits
from generator.core.located import Header
from generator.core.problems import Place, Problems, quote, refuse
from generator.core.words import key_of
from generator.tables.cell_text import tidied
from generator.tables.missing_header import is_like_data, warn_of_missing_header
from generator.tables.model import Line, Table, column_letter
from generator.tables.odd_rows import warn_of_headings, warn_of_short_rows
from generator.tables.stacked import chosen_blocks, joined, later_headers, report_blocks, split_blocks
from generator.tables.totals import ends_in_a_total
from generator.tables.vocabulary import is_usual, names_title_or_text

COPIES_HEADERS = ("qty", "quantity", "count", "@count", "copies")
USUAL_HEADERS = frozenset((*COPIES_HEADERS, "name", "title", "text", "type", "cost", "description", "id", "effect"))
_NO_HEADERS = Line(0, [])


def to_table(
    source: Iterable[Line],
    file: str,
    problems: Problems,
    *,
    header: bool,
    expected: Collection[str],
    ragged: bool,
    block: str = "",
) -> Table:
    """`ragged` says that rows may be longer than the header without a separator having gone astray.

    `block` chooses among tables that stand one below the other: a number, all, or none if there is just one.
    """
    lines, lengths = _filled_lines(source, file)
    if not lines:
        refuse("empty-table", "The table is empty.", "Write a row of headers, then a row for each piece.", Place(file))
    if not header:
        if not ragged:
            warn_of_short_rows(_NO_HEADERS, lines, lengths, file, problems)
        warn_of_headings(_NO_HEADERS, lines, file, problems)
        return _table_of(_NO_HEADERS, lines, file, problems)
    known = USUAL_HEADERS | set(expected)
    index = _header_index(lines, known)
    top, body = lines[index], lines[index + 1 :]
    _check_lines_above(lines[:index], top, file, problems)
    blocks = split_blocks(top, body, [] if block == "none" else later_headers(top, body, lengths))
    _check_is_header(top, blocks[0][1:], known, file, problems)
    are_mixed = not block and len(blocks) > 1
    if block not in ("", "none"):
        blocks = chosen_blocks(blocks, block, file)
    elif are_mixed:
        fits = ragged or all(len(line.cells) <= lengths[top.number] for line in body)
        report_blocks(blocks, file, problems, is_readable=fits)
        blocks = [[top, *body]]
    tables = []
    for top, *body in blocks:
        fitting = body if ragged else _without_long_lines(body, lengths[top.number], file, problems)
        # Tables that are read as one have been reported, and that explains their odd rows.
        if not are_mixed:
            warn_of_headings(top, fitting, file, problems)
        if not are_mixed and not ragged:
            warn_of_short_rows(top, fitting, lengths, file, problems)
        tables.append(_table_of(top, fitting, file, problems))
    return joined(tables)


def _table_of(top: Line, body: list[Line], file: str, problems: Problems) -> Table:
    if ends_in_a_total(body):
        message = "This row adds up those above it, and is left out."
        place = Place(file, body.pop().number)
        problems.warn("total-row", message, "Delete it; or if it is a piece, move it up.", place)
    table = Table(file, top.number or None, {}, [])
    indexes = _name_columns(table, top, body, problems)
    width = max(indexes, default=0) + 1
    for number, cells, _ in body:
        if cells == top.cells:
            message = "This row repeats the headers, and is left out."
            problems.warn("table-header", message, "Delete it.", Place(file, number))
            continue
        cells += [""] * (width - len(cells))
        table.add(number, zip(table.headers, [cells[index] for index in indexes], strict=True))
    return table


def _filled_lines(source: Iterable[Line], file: str) -> tuple[list[Line], dict[int, int]]:
    """The lines, each up to its last filled cell; and by its number, how many cells each had as written."""
    lines: list[Line] = []
    lengths: dict[int, int] = {}
    total, last_filled = 0, -1
    for count, (number, written, after_gap) in enumerate(source):
        if count > limits.CELLS:
            message = f"The table has more than {limits.CELLS:,} lines."
            refuse("limit", message, "Delete empty rows.", Place(file, number))
        if not any(written):
            continue
        cells = [tidied(cell) if cell else "" for cell in written]
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            continue
        total += len(cells)
        if len(lines) > limits.PIECES or total > limits.CELLS:
            message = f"With this row, the table has more than {limits.PIECES:,} rows or {limits.CELLS:,} cells."
            refuse("limit", message, "Split it.", Place(file, number))
        if max(map(len, cells)) > limits.TEXT_LENGTH:
            message = f"A cell has more than {limits.TEXT_LENGTH:,} characters."
            place = Place(file, number, cells.index(max(cells, key=len)) + 1)
            refuse("limit", message, "Shorten it, or look for a quote that isn't closed.", place)
        lines.append(Line(number, cells, after_gap or count > last_filled + 1))
        last_filled = count
        lengths[number] = len(written)
    return lines, lengths


def _count_known(line: Line, known: Collection[str]) -> int:
    return sum(key_of(cell) in known for cell in line.cells[: limits.COLUMNS])


def _header_index(lines: list[Line], known: Collection[str]) -> int:
    """The first line that is about as full as the table is wide, unless one near it has the expected names."""
    counts = [line.filled for line in lines[:200]]
    usual_width = sorted(counts)[len(counts) * 3 // 4]
    first_full = next(index for index, count in enumerate(counts) if count > usual_width / 2)
    for index, line in enumerate(lines[: min(first_full + 3, 20)]):
        needed = 1 if index == first_full else 2
        if _count_known(line, known) >= needed:
            return index
    if not _has_names(lines[first_full], 1):
        for index in range(first_full + 1, min(first_full + 3, len(lines) - 1, 20)):
            # Only a title is passed over for the sake of headers in other words.
            if lines[index].filled > counts[first_full] and _has_names(lines[index], 2):
                return index
    return first_full


def _has_names(line: Line, needed: int) -> bool:
    """Headers in any language, one of them for names or texts."""
    cells = line.cells[: limits.COLUMNS]
    is_named = any(map(names_title_or_text, cells))
    return is_named and sum(map(is_usual, cells)) >= needed


def _check_lines_above(lines: list[Line], top: Line, file: str, problems: Problems) -> None:
    """A title, even with a date beside it, is left out without a word."""
    for line in lines:
        if line.filled > 1 and len(line.cells) > 2:
            message = f"This row stands above the headers on line {top.number}, and is left out."
            hint = "Delete it, or move the headers to the top."
            problems.warn("table-header", message, hint, Place(file, line.number))


def _check_is_header(top: Line, body: list[Line], known: Collection[str], file: str, problems: Problems) -> None:
    rows = [line.cells for line in body[:200] if line.cells != top.cells]
    columns = []
    for index, cell in enumerate(top.cells[: limits.COLUMNS]):
        columns.append((cell, [row[index] for row in rows if index < len(row)]))
    # A known word that recurs below is no proof: Effect may be a type of card.
    sure = any(key_of(cell) in known and cell not in below for cell, below in columns)
    if not sure and _count_known(top, known) < 2 and is_like_data(columns):
        warn_of_missing_header(Place(file, top.number), problems)


def _without_long_lines(body: list[Line], length: int, file: str, problems: Problems) -> list[Line]:
    fitting = []
    for line in body:
        if len(line.cells) <= length:
            fitting.append(line)
            continue
        message = f"This row has {len(line.cells)} cells, but there are {length} headers."
        hint = "Put quotes around a cell that holds the separator, or give the last column a header."
        problems.error("extra-cells", message, hint, Place(file, line.number, length + 1))
    return fitting


def _name_columns(table: Table, top: Line, body: list[Line], problems: Problems) -> list[int]:
    """Give the table its headers, and return where in a line each column stands."""
    used: set[int] = set()
    for count, line in enumerate((top, *body)):
        used.update(index for index, cell in enumerate(line.cells) if cell)
        if len(used) > limits.COLUMNS or len(used) * count > limits.CELLS:
            message = (
                f"With this row, the table has more than {limits.COLUMNS} filled columns or {limits.CELLS:,} cells."
            )
            column = sorted(used)[limits.COLUMNS] + 1 if len(used) > limits.COLUMNS else None
            refuse("limit", message, "Delete the columns that aren't printed.", Place(table.file, line.number, column))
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
            message = f"{quote(written)} heads both column {table.headers[key].column} and column {index + 1}."
            problems.error("duplicate-column", message, "Rename one of them.", place)
            continue
        table.headers[key] = Header(index + 1, written)
        indexes.append(index)
    return indexes
