"""The strip that says what a sheet is, and whether it printed at true size."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from generator.core.geometry import Box, lines, moved, rectangle
from generator.core.lengths import PT, TOLERANCE
from generator.core.phrases import ENGLISH, Phrases
from generator.core.scene import Group, Item, Path, Stroke, Text
from generator.press.cutters import footer_bounds
from generator.press.model import FOOTER, FOOTER_ROOM, MARGIN, MARK_REACH, Bound, Page, SheetSettings, Tile
from generator.text.measure import measure_label
from generator.text.names import printable, without_emoji
from generator.text.scripts import RIGHT_TO_LEFT
from generator.text.typefaces import Typeface

INK = "#3c414b"
SCALE_BAR = 50.0
_BASELINE = 2.2
_SHORT = 170.0
"""In a footer that is shorter than this, the scale bar runs below the words."""


class Lettering(NamedTuple):
    """What the margins of every sheet are written with."""

    game: str
    typeface: Typeface
    phrases: Phrases = ENGLISH


def label(text: str, x: float, y: float, typeface: Typeface, size: float = 6, align: float = 0) -> Text:
    em = size * PT
    measured = measure_label(text, typeface, 0, em)
    left = x - measured.width * align
    runs = tuple(replace(run, x=left + run.x, y=y) for run in measured.runs)
    return Text(runs, em, INK, Box(left, y - em, measured.width, em))


def footer(
    page: Page, settings: SheetSettings, lettering: Lettering, taken: list[Box], credits: tuple[str, ...] = ()
) -> list[Item]:
    """Along the first edge that is clear. A front always has one; a back that is offset far enough may not.

    Nor may a sheet of a rulebook, whose pages have their own numbers. A credit is then put in their margin.
    """
    if page.bound and not _has_strip_to_spare(page.bound, settings):
        if not credits:
            return []
        taken = []
    elif page.bound:
        taken = [settings.printable._replace(height=settings.printable.height - FOOTER - MARK_REACH)]
    area = _area(page, settings)
    edge = area if page.by_machine else settings.printable
    seed_notes = _seed_notes(page)
    seed_note = seed_notes[1:] if cuts_seed(page, settings, lettering) else seed_notes[:1]
    for strip, matrix in (
        (Box(area.x, edge.bottom - FOOTER, area.width, FOOTER), moved(area.x, edge.bottom - FOOTER)),
        (Box(edge.right - FOOTER, area.y, FOOTER, area.height), (0, -1, 1, 0, edge.right - FOOTER, area.bottom)),
        (Box(area.x, edge.y, area.width, FOOTER), moved(area.x, edge.y)),
        (Box(edge.x, area.y, FOOTER, area.height), (0, -1, 1, 0, edge.x, area.bottom)),
    ):
        if not any(strip.overlaps(box.grown(MARK_REACH), TOLERANCE) for box in taken):
            length = max(strip.width, strip.height)
            caption = _caption(page, lettering, seed_note, length)
            if credits:
                caption = _with_credit(page, lettering, seed_note, length, credits) or caption
            bar = _scale_bar(lettering.typeface, length) if _is_cut_out(page) else ()
            return [Group((*bar, *_poster_map(page), caption), matrix)]
    return []


def _has_strip_to_spare(bound: Bound, settings: SheetSettings) -> bool:
    return min(leaf.y for leaf in bound.leaves) >= MARGIN + FOOTER_ROOM


def _with_credit(
    page: Page, lettering: Lettering, seed_note: tuple[str, ...], length: float, credits: tuple[str, ...]
) -> Text | None:
    """Names are cut short for its shortest form alone."""
    whole = _caption(page, lettering, seed_note, length).runs[0].text
    for credit in credits:
        caption = _caption(page, lettering, (*seed_note, credit), length)
        is_whole = credit == credits[-1] or caption.runs[0].text.startswith(whole)
        if is_whole and caption.box.right <= _caption_end(page, length):
            return caption
    return None


def cuts_seed(page: Page, settings: SheetSettings, lettering: Lettering) -> bool:
    """Whether the whole seed is too long for this page's footer, even with the names before it cut short."""
    seed_notes = _seed_notes(page)
    if len(seed_notes) < 2:
        return False
    length = _area(page, settings).width
    return _caption(page, lettering, seed_notes[:1], length).box.right > _caption_end(page, length)


def _seed_notes(page: Page) -> tuple[str, ...]:
    return next((placement.piece.seed_notes for placement in page.placements if placement.piece.seed_notes), ())


def _is_cut_out(page: Page) -> bool:
    return not page.blocks[0][0].piece.pages or page.bound is not None


def _area(page: Page, settings: SheetSettings) -> Box:
    if page.by_machine:
        return footer_bounds(settings)
    return settings.printable if _is_cut_out(page) else settings.page_area


@lru_cache(maxsize=8)
def _scale_bar(typeface: Typeface, length: float) -> tuple[Item, ...]:
    start = length - SCALE_BAR - 0.1
    if length < _SHORT:
        ticks = [(start + mm, 2.6, start + mm, FOOTER) for mm in range(0, 51, 10)]
        bar = Path(lines([(start, FOOTER, start + SCALE_BAR, FOOTER), *ticks]), None, Stroke(INK, 0.15))
        return bar, label("50 mm", length - 0.1, _BASELINE, typeface, align=1)
    strokes = [(start, 2.3, start + SCALE_BAR, 2.3)]
    for mm in range(0, 51, 10):
        top = 0.6 if mm in (0, 50) else 1.4
        strokes.append((start + mm, top, start + mm, 2.3))
    return Path(lines(strokes), None, Stroke(INK, 0.15)), label("50 mm", start - 1.5, _BASELINE, typeface, align=1)


def _caption_end(page: Page, length: float) -> float:
    if not _is_cut_out(page):
        return length
    return length - (9 if length < _SHORT else SCALE_BAR + 12.1)


def _caption(page: Page, lettering: Lettering, seed_note: tuple[str, ...], length: float) -> Text:
    """The names of the game and its parts are cut until it fits."""
    game, typeface, phrases = lettering
    titles = dict.fromkeys(placement.piece.title for placement in page.placements)
    separator = "; " if any("," in title for title in titles) else ", "
    parts = separator.join(titles)
    if page.is_back:
        parts = phrases.say("backs", parts=parts)
    left, notes = 0.0, []
    if page.fold:
        notes.append(phrases.say("glue_note" if page.by_machine else "fold_note"))
    if tile := _poster_tile(page):
        left = _map_cell(tile) * tile.columns + 1.5
        notes.append(_neighbours(tile, phrases))
        # The sheets of two posters of one part are easily mixed up.
        if (name := page.blocks[0][0].piece.name) not in parts:
            parts = f"{name}: {parts}"
    notes = [*map(_apart, (*notes, phrases.say("page", page=page.number))), *seed_note]
    for limit in range(90, 0, -6):
        names = [printable(without_emoji(name, typeface), typeface, limit) for name in (game, parts)]
        words = [*(_apart(name) for name in names if name), *notes]
        text = label("  ·  ".join(words), left, _BASELINE, typeface)
        if text.box.right <= _caption_end(page, length):
            return text
    if length < _SHORT:
        # On the smallest paper even the notes may not fit. The cover says what they would.
        text = label("  ·  ".join(notes[-1 - len(seed_note) :]), left, _BASELINE, typeface)
    return text


def _apart(name: str) -> str:
    """A name that runs from right to left must not turn the line around it."""
    return f"\u200e\u2068{name}\u2069" if RIGHT_TO_LEFT.search(name) else name


def _poster_tile(page: Page) -> Tile | None:
    tile = page.blocks[0][0].tile
    return tile if tile and tile.is_part else None


def _neighbours(tile: Tile, phrases: Phrases) -> str:
    sides = {"right_of": (-1, 0), "left_of": (1, 0), "below": (0, -1), "above": (0, 1)}
    near = ", ".join(phrases.say(side, sheet=tile.number(*step)) for side, step in sides.items() if tile.number(*step))
    # The last sheet has no flap to show that it is cut out. Few words, to leave the seed its room.
    is_last = not tile.number(across=1) and not tile.number(down=1)
    return phrases.say("sheet", sheet=tile.number(), neighbours=near) + (phrases.say("trim_too") if is_last else "")


def _map_cell(tile: Tile) -> float:
    return min(FOOTER / tile.rows, 12 / tile.columns)


def _poster_map(page: Page) -> list[Item]:
    tile = _poster_tile(page)
    if tile is None:
        return []
    cell = _map_cell(tile)
    items: list[Item] = []
    for row, column in product(range(tile.rows), range(tile.columns)):
        fill = INK if (column, row) == (tile.column, tile.row) else None
        items.append(Path(rectangle(Box(column * cell, row * cell, cell, cell).grown(-0.1)), fill, Stroke(INK, 0.1)))
    return items
