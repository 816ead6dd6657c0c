"""Tables, lists and maps as lines for the terminal."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import zip_longest

from generator.core.words import show
from generator.rules.squares import Area, Square, column_letter

_GAP = "  "


def table(header: Sequence[str], rows: Iterable[Sequence[object]], *, right: Collection[int] = ()) -> list[str]:
    """Columns as wide as their widest cells. `right` numbers those that align right, from 0. None shows as a dash."""
    texts = [list(header)]
    for row in rows:
        texts.append(["-" if cell is None else show(cell) for cell in row])
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    lines = []
    for row in texts:
        cells = []
        for column, text in enumerate(row):
            cells.append(text.rjust(widths[column]) if column in right else text.ljust(widths[column]))
        lines.append(_GAP.join(cells).rstrip())
    return lines


def numbered(lines: Iterable[str]) -> list[str]:
    return [f"{number}. {line}" for number, line in enumerate(lines, 1)]


def indented(lines: Iterable[str]) -> list[str]:
    return [f"{_GAP}{line}".rstrip() for line in lines]


def side_by_side(left: Sequence[str], right: Sequence[str]) -> list[str]:
    if not left:
        return list(right)
    width = max(map(len, left))
    return [f"{one.ljust(width)}{_GAP}{other}".rstrip() for one, other in zip_longest(left, right, fillvalue="")]


def square_map(area: Area, signs: Mapping[Square, str], *, margin: int, cell: int, blank: str = "") -> list[str]:
    """A grid under its columns' letters. The rows' numbers take `margin` characters, and each square `cell`."""
    columns = range(area.x, area.x + area.width)
    lines = [" " * margin + "".join(column_letter(x).rjust(cell) for x in columns)]
    for y in range(area.y, area.y + area.height):
        cells = [signs.get(Square(x, y), blank).rjust(cell) for x in columns]
        lines.append(str(y + 1).rjust(margin) + "".join(cells))
    return lines
