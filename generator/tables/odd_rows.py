"""Rows that are read as pieces, but seem to be something else: a section's heading, or a row whose cells have moved."""

from collections import Counter
from collections.abc import Mapping, Sequence

from generator.core.patterns import pattern
from generator.core.problems import Place, Problems, quote
from generator.core.words import count_of, first_few, listing, to_number
from generator.tables.model import Line
from generator.tables.vocabulary import names_role, says_copies

_FEWEST_TO_COMPARE = 3
_ROWS_READ = 200
_MOST_NAMED = 5
_LONGEST_HEADING = 60
_DECORATED = pattern(r"(--|==|##|//).*\w.*|.*\w ?:")


def warn_of_headings(top: Line, body: Sequence[Line], file: str, problems: Problems) -> None:
    """A piece may have nothing but a name, so something else must mark the row out."""
    alone = {index for index, line in enumerate(body) if line.filled == 1}
    if not alone or len(body) - len(alone) < max(_FEWEST_TO_COMPARE, 2 * len(alone)):
        return
    pieces = [line for index, line in enumerate(body) if index not in alone]
    over_pieces = [index for index in sorted(alone) if index + 1 < len(body) and index + 1 not in alone]
    possible = [index for index in over_pieces if _could_be_heading(body[index], top)]
    are_counted = _are_all_counted(top, pieces)
    gaps_are_rare = sum(line.after_gap for line in pieces) <= len(alone)

    def stands_out(line: Line) -> bool:
        return are_counted or (line.after_gap and gaps_are_rare) or bool(_DECORATED.fullmatch(line.cells[-1]))

    found = [index for index in possible if stands_out(body[index])]
    if not found:
        return
    # The first heading needs no gap above it.
    if possible[0] == 0 and found[0] != 0:
        found.insert(0, 0)
    names = first_few((quote(body[index].cells[-1]) for index in found), _MOST_NAMED)
    message = f"A row with nothing but a name looks like a section's heading, but prints as a piece: {listing(names)}."
    hint = "Delete such a row, or give it 0 copies. If it is a piece, give it 1, in a column such as 'qty'."
    problems.warn("heading-row", message, hint, Place(file, body[found[0]].number))


def _could_be_heading(line: Line, top: Line) -> bool:
    column, words = len(line.cells) - 1, line.cells[-1]
    is_a_name = column == 0 or (column < len(top.cells) and names_role(top.cells[column], "title"))
    return is_a_name and len(words) <= _LONGEST_HEADING and to_number(words) is None


def _are_all_counted(top: Line, pieces: list[Line]) -> bool:
    """Each has a number of copies, and more than a name beside it."""
    column = next((index for index, cell in enumerate(top.cells) if says_copies(cell)), None)
    if column is None:
        return False
    return all(column < len(line.cells) and line.cells[column] and line.filled > 2 for line in pieces)


def warn_of_short_rows(
    top: Line, body: Sequence[Line], lengths: Mapping[int, int], file: str, problems: Problems
) -> None:
    """Editors drop empty cells at the end of a line, so a short one is reported only if its cells seem to have moved.

    `lengths` are the lines' numbers of cells, as written.
    """
    counts = Counter(lengths[line.number] for line in body)
    if len(counts) < 2:
        return
    usual = lengths[top.number] if top.cells else counts.most_common(1)[0][0]
    if counts[usual] < max(_FEWEST_TO_COMPARE, len(body) / 2):
        return
    whole = [line.cells for line in body if lengths[line.number] == usual][:_ROWS_READ]
    kinds = [_kind_of_column(whole, index) for index in range(max(map(len, whole)))]
    for line in body:
        missing = usual - lengths[line.number]
        if missing > 0 and (column := _first_moved(line.cells, missing, kinds)):
            message = (
                f"This row has {count_of(usual - missing, 'cell')}, where others have {usual}, "
                "and from about here they seem to stand in the wrong columns."
            )
            hint = "Put in the missing separator. If the row is right, add separators at its end."
            problems.warn("short-row", message, hint, Place(file, line.number, column))
        elif missing < 0 and len(line.cells) <= usual and (column := _first_misfit(line.cells, kinds)):
            message = f"This row has {usual - missing} cells, where others have {usual}. Only empty ones are left over."
            hint = "Put quotes around a cell that holds the separator, here or before."
            problems.warn("extra-cells", message, hint, Place(file, line.number, column))


def _kind_of(cell: str) -> str:
    """Empty for what may stand anywhere, such as X or a dash."""
    if to_number(cell) is not None:
        return "number"
    if len(cell) <= 2 or (len(cell) <= 6 and any(map(str.isdigit, cell))):
        return ""
    return "sentence" if " " in cell and cell.endswith((".", "!", "?")) else "words"


def _kind_of_column(rows: list[list[str]], index: int) -> str:
    kinds = {_kind_of(row[index]) for row in rows if index < len(row)} - {""}
    return kinds.pop() if len(kinds) == 1 else ""


def _first_misfit(cells: list[str], kinds: list[str]) -> int | None:
    """The column, from 1, of the first cell that is not of its column's kind."""
    pairs = enumerate(zip(map(_kind_of, cells), kinds, strict=False), 1)
    return next((column for column, (own, usual) in pairs if own and usual and own != usual), None)


def _first_moved(cells: list[str], missing: int, kinds: list[str]) -> int | None:
    """The column, from 1, of a cell with a tab for a separator; or of the first that would fit better further on."""
    if sum(cell.count("\t") for cell in cells) == missing:
        return next(column for column, cell in enumerate(cells, 1) if "\t" in cell)
    own = [_kind_of(cell) for cell in cells]

    def fits(index: int, shift: int) -> bool:
        wanted = kinds[index + shift] if index + shift < len(kinds) else ""
        return not wanted or own[index] in ("", wanted)

    first = next((index for index in range(len(cells)) if not fits(index, 0)), None)
    if first is None or kinds[first + missing : first + missing + 1] != [own[first]]:
        return None
    # A last word such as 'Free' may well stand among numbers.
    if own[first:] == ["words"]:
        return None
    return first + 1 if all(fits(index, missing) for index in range(first, len(cells))) else None
