"""A rulebook's tables. Each column is as wide as its words need, and the header repeats on every page."""

from typing import NamedTuple

from generator.core.geometry import moved
from generator.core.lengths import PT
from generator.core.scene import Group, Item
from generator.layout.flow import Strip, stacked
from generator.layout.model import Slice
from generator.layout.rulebook.figures import Figures
from generator.layout.rulebook.parts import Parts
from generator.markdown.model import TableBlock, TableCell

_BESIDE, _ABOVE = 1.6, 1.1
"""The padding of a cell."""
_EASY_SCALE, _LEAST_SCALE = 0.88, 0.76
"""A table shrinks so far for longer lines, and so far to fit at all."""
_SMALLEST_TYPE = 6.05 * PT
_READABLE_COLUMN = 24.0
_PICTURE_WIDTH, _PICTURE_HEIGHT = 18.0, 26.0


class _Need(NamedTuple):
    """The width of a column's longest word, and of its longest line."""

    least: float
    most: float


class Tables:
    def __init__(self, parts: Parts, figures: Figures) -> None:
        self.parts, self.figures = parts, figures

    def is_cramped(self, table: TableBlock, width: float) -> bool:
        return _comfortable_width(self._needs(table)) > width

    def strips(self, table: TableBlock, width: float) -> list[Strip]:
        if self.parts.is_mirrored:
            table = TableBlock(tuple(row[::-1] for row in table.rows))
        needs = self._needs(table)
        padding = 2 * _BESIDE * len(needs)
        scale = min(
            max(width / _comfortable_width(needs), _EASY_SCALE),
            width / (sum(need.least for need in needs) + padding),
            1,
        )
        if sample := self.parts.text_of("cell", table.rows[0][0].words.origin, text="M", align="start", number=1):
            scale = max(scale, _LEAST_SCALE, min(_SMALLEST_TYPE / sample.size, 1))
        widths = _shared(needs, max(width / scale - padding, 1))
        # Markdown has no table without a header, so an empty one stands for none.
        has_header = any(cell.words.parts or cell.pictures for cell in table.rows[0])
        strips: list[Strip] = []
        for number, row in enumerate(table.rows):
            if number or has_header:
                drawn, last = self._row(row, number, widths), len(table.rows) - 1
                items: list[Item] = [Group(tuple(drawn.items), moved(0, 0, scale))]
                header = strips[0].slice if strips and has_header else None
                own = Slice(items, drawn.height * scale, number < last and number in (0, 1, last - 1), header)
                strips.append(Strip(own, 0 if strips else self.parts.gap + 1, row[0].words.origin))
        return strips

    def _values(self, cell: TableCell, number: int) -> dict[str, object]:
        align = "right" if self.parts.is_mirrored and cell.align == "start" else cell.align
        return {"text": self.parts.markup(cell.words), "align": align, "number": number}

    def _needs(self, table: TableBlock) -> list[_Need]:
        needs = [_Need(1, 1)] * len(table.rows[0])
        for number, row in enumerate(table.rows):
            for column, cell in enumerate(row):
                least = most = _PICTURE_WIDTH if cell.pictures else 0.0
                if box := self.parts.text_of("cell", cell.words.origin, **self._values(cell, number)):
                    least = max(least, box.narrowest_width())
                    most = max(most, box.natural_width())
                needs[column] = _Need(max(needs[column].least, least + 0.05), max(needs[column].most, most + 0.05))
        return needs

    def _row(self, row: tuple[TableCell, ...], number: int, widths: list[float]) -> Slice:
        cells, x = [], 0.0
        for cell, width in zip(row, widths, strict=True):
            strips = self.figures.strips(cell.pictures, width, most_height=_PICTURE_HEIGHT)
            if cell.words.parts:
                strips += self.parts.strips("cell", cell.words.origin, width, **self._values(cell, number))
            cells.append((x + _BESIDE, stacked(strips)))
            x += width + 2 * _BESIDE
        tallest = max(max(drawn.height for _, drawn in cells), 3)
        height = tallest + 2 * _ABOVE
        items = self.parts.drawn("row", row[0].words.origin, x, height, number=number)
        share_above = 0.5 if not number or any(cell.pictures for cell in row) else 0
        for left, drawn in cells:
            items.append(Group(tuple(drawn.items), moved(left, _ABOVE + (tallest - drawn.height) * share_above)))
        return Slice(items, height)


def _comfortable_width(needs: list[_Need]) -> float:
    return sum(max(need.least, min(need.most, _READABLE_COLUMN)) + 2 * _BESIDE for need in needs)


def _shared(needs: list[_Need], room: float) -> list[float]:
    """Short columns stay on one line, and the long ones share what is left."""
    least, most = sum(need.least for need in needs), sum(need.most for need in needs)
    if most <= room:
        return [need.most * room / most for need in needs]
    if least >= room:
        return [need.least * room / least for need in needs]
    floors = [need.most if need.most <= room / len(needs) else need.least for need in needs]
    if sum(floors) > room:
        floors = [need.least for need in needs]
    share = (room - sum(floors)) / (most - sum(floors))
    return [floor + (need.most - floor) * share for floor, need in zip(floors, needs, strict=True)]
