"""Several tables, one below the other, in one file or sheet."""

from collections.abc import Mapping, Sequence

from generator.core import limits
from generator.core.located import Header
from generator.core.problems import Place, Problems, quote, refuse
from generator.core.words import count_of, key_of, listing, to_number
from generator.tables.model import Line, Table
from generator.tables.vocabulary import is_usual, meaning, names_role

_LONGEST_HEADER = 40
_MOST_BLOCKS = 100


def later_headers(top: Line, body: Sequence[Line], lengths: Mapping[int, int]) -> list[int]:
    """Where in `body` other tables start. `lengths` are the lines' numbers of cells, as written."""
    keys = [key_of(cell) for cell in top.cells]
    spellings = {form for cell in top.cells if cell for form in (cell.lower(), key_of(cell))}
    starts: list[int] = []
    for index, line in enumerate(body[:-1]):
        if index == 0 or index - 1 in starts[-1:] or len(starts) == _MOST_BLOCKS:
            continue
        is_apart = line.after_gap or (body[index - 1].after_gap and _is_title(body[index - 1]))
        if not is_apart and not any(cell.lower() in spellings for cell in line.cells):
            continue
        filled = [cell for cell in line.cells if cell]
        if not _could_be_headers(filled) or (line.cells == top.cells and not starts):
            continue
        known = sum(key_of(cell) in keys or is_usual(cell) for cell in filled)
        repeated = sum(key_of(cell) in keys for cell in filled)
        in_place = any(cell and key_of(cell) == key for cell, key in zip(line.cells, keys, strict=False))
        is_other_width = lengths[line.number] != lengths[top.number] or len(line.cells) > len(top.cells)
        is_mostly_known = known >= 2 and known * 2 >= len(filled) and (is_apart or repeated >= 2)
        if is_mostly_known or (in_place and (is_apart or is_other_width)):
            starts.append(index)
    return starts


def _could_be_headers(cells: list[str]) -> bool:
    if len(cells) < 2 or len(set(cells)) < len(cells):
        return False
    is_sentence = any(" " in cell and cell.endswith((".", "!")) for cell in cells)
    return not is_sentence and all(len(cell) <= _LONGEST_HEADER and to_number(cell) is None for cell in cells)


def _is_title(line: Line) -> bool:
    return line.filled == 1


def split_blocks(top: Line, body: list[Line], starts: list[int]) -> list[list[Line]]:
    """Each with its headers first, and without the title that stands over the next."""
    blocks = []
    for start, end in zip([-1, *starts], [*starts, len(body)], strict=True):
        block = [top if start < 0 else body[start], *body[start + 1 : end]]
        if end < len(body) and len(block) > 2 and block[-1].after_gap and _is_title(block[-1]):
            block.pop()
        blocks.append(block)
    return blocks


def chosen_blocks(blocks: list[list[Line]], wanted: str, file: str) -> list[list[Line]]:
    if wanted == "all":
        return blocks
    if wanted not in [str(number) for number in range(1, len(blocks) + 1)]:
        message = f"There is no block {quote(wanted)}: the file holds {count_of(len(blocks), 'table')}."
        refuse("bad-choice", message, "Give the option block a table's number from 1, or all, or none.", Place(file))
    return [blocks[int(wanted) - 1]]


def report_blocks(blocks: list[list[Line]], file: str, problems: Problems, *, is_readable: bool) -> None:
    """A file whose rows all fit the first headers can still be read as one table."""
    second = blocks[1][0]
    headers = listing([quote(cell) for cell in second.cells if cell][:6])
    message = f"A second table starts here, with the headers {headers}."
    if len(blocks) > 2:
        message += f" There are {len(blocks)} in all."
    each = "block=1 or block=2" if len(blocks) == 2 else f"its number, from block=1 to block={len(blocks)}"
    hint = f"Print them together with the option block=all, or one with {each}."
    hint += " If this row is a piece, set block=none."
    if not is_readable:
        refuse("ambiguous-table", message, hint, Place(file, second.number))
    message += " Its rows are read under the first table's headers."
    problems.warn("table-header", message, hint, Place(file, second.number))


def joined(tables: list[Table]) -> Table:
    """Columns of one name become one, and so do the tables' names, and their texts."""
    first = tables[0]
    if len(tables) == 1:
        return first
    whole = Table(first.file, first.line, dict(first.headers), [])
    count = sum(len(table.rows) for table in tables)
    for table in tables:
        keys = {key: key for key in table.headers} | _stand_ins(first, table)
        for own, key in keys.items():
            whole.headers.setdefault(key, table.headers[own])
            if own != key:
                written = quote(table.headers[own].written), quote(whole.headers[key].written)
                whole.notes.append(f"Below line {table.line}, {written[0]} is read as {written[1]}.")
        if len(whole.headers) > limits.COLUMNS or len(whole.headers) * count > limits.CELLS:
            message = f"With this table, there are more than {limits.COLUMNS} columns or {limits.CELLS:,} cells."
            refuse("limit", message, "Read one at a time, with the option block.", table.place_of())
        for row in table.rows:
            whole.add(row.line, ((key, row[own]) for own, key in keys.items()))
            whole.rows[-1].written = {key: row.place_of(own) for own, key in keys.items()}
    whole.fill_gaps()
    return whole


def warn_of_missing_titles(whole: Table, key: str, problems: Problems) -> None:
    """For joined tables, of which one has no column that could stand for the titles in `key`."""
    for row in whole.rows:
        if key not in getattr(row, "written", (key,)):
            header = quote(whole.headers[key].written)
            message = f"This row's table has no column for {header}, so its cards have no titles."
            problems.warn("table-header", message, f"Head its column of names {header} too.", row.place_of())
            return


def _stand_ins(first: Table, later: Table) -> dict[str, str]:
    """The later table's own columns for the first's name and text: by their headers, or else by their places."""
    found: dict[str, str] = {}
    for role in ("title", "text"):
        key = _column_for(role, first)
        if key is None or key in later.headers:
            continue
        own = {name: header for name, header in later.headers.items() if name not in (*first.headers, *found)}
        candidates = [name for name, header in own.items() if names_role(header.written, role)]
        candidates += [name for name, header in own.items() if _stands_for(header, first.headers[key], later, name)]
        candidates += [
            name for name, header in own.items() if meaning(header.written, role) and _has_words(later, name)
        ]
        if candidates:
            found[candidates[0]] = key
    return found


def _column_for(role: str, table: Table) -> str | None:
    """By a header such as 'Name', else one such as 'Name of the hero'. Names are else the first words that differ."""
    meanings = {key: found for key, header in table.headers.items() if (found := meaning(header.written, role))}
    headed = [key for key, found in meanings.items() if found.looseness < 2 or _has_words(table, key)]
    if headed or role != "title":
        return min(headed, key=lambda key: meanings[key].looseness == 2, default=None)
    for key, header in table.headers.items():
        cells = {str(row[key]) for row in table.rows}
        are_names = len(cells) == len(table.rows) and all(len(cell) <= _LONGEST_HEADER for cell in cells)
        if are_names and _has_words(table, key) and not is_usual(header.written):
            return key
    return None


def _has_words(table: Table, key: str) -> bool:
    return any(char.isalpha() for row in table.rows for char in str(row[key]))


def _stands_for(header: Header, wanted: Header, table: Table, key: str) -> bool:
    return header.column == wanted.column and _has_words(table, key) and not is_usual(header.written)
