"""The strip that says what a sheet is, and whether it printed at true size."""

from itertools import product

from generator.core.geometry import Box, lines, moved, rectangle
from generator.core.lengths import PT, TOLERANCE
from generator.core.scene import Group, Item, Path, Stroke, Text
from generator.press.model import FOOTER, MARK_REACH, Page, SheetSettings, Tile
from generator.text.fonts import Typeface
from generator.text.measure import measure_label
from generator.text.scripts import printable

INK = "#3c414b"
SCALE_BAR = 50.0
_BASELINE = 2.2


def label(text: str, x: float, y: float, typeface: Typeface, size: float = 6, align: float = 0) -> Text:
    em = size * PT
    measured = measure_label(text, typeface, 0, em)
    left = x - measured.width * align
    runs = tuple(run._replace(x=left + run.x, y=y) for run in measured.runs)
    return Text(runs, em, INK, Box(left, y - em, measured.width, em))


def footer(page: Page, settings: SheetSettings, game: str, typeface: Typeface, taken: list[Box]) -> list[Item]:
    """Along the first edge that is clear. A front always has one; a back that is offset far enough may not."""
    area = settings.page_area if page.blocks[0][0].piece.pages else settings.printable
    edge = settings.printable
    for strip, matrix in (
        (Box(area.x, edge.bottom - FOOTER, area.width, FOOTER), moved(area.x, edge.bottom - FOOTER)),
        (Box(edge.right - FOOTER, area.y, FOOTER, area.height), (0, -1, 1, 0, edge.right - FOOTER, area.bottom)),
        (Box(area.x, edge.y, area.width, FOOTER), moved(area.x, edge.y)),
        (Box(edge.x, area.y, FOOTER, area.height), (0, -1, 1, 0, edge.x, area.bottom)),
    ):
        if not any(strip.overlaps(box.grown(MARK_REACH), TOLERANCE) for box in taken):
            return [Group(tuple(_contents(page, game, typeface, max(strip.width, strip.height))), matrix)]
    return []


def _contents(page: Page, game: str, typeface: Typeface, length: float) -> list[Item]:
    placements = page.placements
    first = placements[0]
    items: list[Item] = []
    left, right = 0.0, length
    if not first.piece.pages:
        start = length - SCALE_BAR - 0.1
        ticks = [(start + mm, 0.6 if mm % 50 == 0 else 1.4, start + mm, 2.3) for mm in range(0, 51, 10)]
        items += [Path(lines([(start, 2.3, start + SCALE_BAR, 2.3), *ticks]), None, Stroke(INK, 0.15))]
        items += [label("50 mm", start - 1.5, _BASELINE, typeface, align=1)]
        right = start - 12
    parts = ", ".join(dict.fromkeys(p.piece.title for p in placements)) + (" (backs)" if page.is_back else "")
    notes = [f"page {page.number}", *list(dict.fromkeys(p.piece.seed for p in placements if p.piece.seed))[:1]]
    if first.tile and first.tile.is_part:
        cell = min(FOOTER / first.tile.rows, 12 / first.tile.columns)
        items += _map(first.tile, cell)
        left = cell * first.tile.columns + 1.5
        notes.insert(0, _neighbours(first.tile))
    if page.fold:
        notes.insert(0, "fold on the dashes, glue, then cut")
    for limit in range(90, 0, -6):
        words = [printable(game, typeface, limit), printable(parts, typeface, limit), *notes]
        text = label("  ·  ".join(words), left, _BASELINE, typeface)
        if text.box.right <= right:
            break
    return [*items, text]


def _neighbours(tile: Tile) -> str:
    sides = {"right of": (-1, 0), "left of": (1, 0), "below": (0, -1), "above": (0, 1)}
    near = ", ".join(f"{side} {tile.number(*step)}" for side, step in sides.items() if tile.number(*step))
    return f"sheet {tile.number()}: {near}"


def _map(tile: Tile, cell: float) -> list[Item]:
    items: list[Item] = []
    for row, column in product(range(tile.rows), range(tile.columns)):
        fill = INK if (column, row) == (tile.column, tile.row) else None
        items.append(Path(rectangle(Box(column * cell, row * cell, cell, cell).grown(-0.1)), fill, Stroke(INK, 0.1)))
    return items
