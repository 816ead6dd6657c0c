"""Cut marks, fold lines and glue flaps."""

from functools import lru_cache
from itertools import pairwise

from generator.core.geometry import Box, Outline, lines, polyline, together, turned
from generator.core.scene import Group, Item, Path, Stroke
from generator.core.shapes import Shape, on_page
from generator.press.footer import INK, Lettering, label
from generator.press.model import FLAP, FOOTER_ROOM, MARK_GAP, MARK_REACH, Page, Placement, SheetSettings, Tile

_TICK = Stroke("#000000", 0.15)
_LINE = Stroke("#8c8c8c", 0.1)
_FOLD = Stroke(INK, 0.2, (3, 1.5))
_CREASE = Stroke(INK, 0.15, (1.5, 1))
_UNDER_CREASE = _CREASE._replace(color="#ffffff", width=0.35)
"""So that it shows on dark art too."""
Span = tuple[float, float]


def extent(block: list[Placement], settings: SheetSettings) -> Box:
    """All that a block prints, but for its marks."""
    first = block[0]
    if first.tile:
        return _around([first.box, *_flaps(first, first.tile)])
    if first.piece.pages:
        return first.box.grown(-MARK_REACH)
    return _around([placement.box for placement in block]).grown(settings.bleed)


def _around(boxes: list[Box]) -> Box:
    left, top = min([box.x for box in boxes]), min([box.y for box in boxes])
    return Box(left, top, max([box.right for box in boxes]) - left, max([box.bottom for box in boxes]) - top)


def cut_marks(block: list[Placement], settings: SheetSettings) -> list[Item]:
    """Lines go on fronts alone: on a back, drift would leave them showing."""
    first = block[0]
    if first.piece.pages or settings.marks == "none":
        return []
    items: list[Item] = []
    # Ticks can't guide a cut along a curve, or around a poster's flaps.
    needs_lines = settings.marks != "corners" or first.tile or not first.piece.shape.fills_box
    if first.face == "front" and needs_lines:
        items.append(_cut_lines(tuple((each.piece.shape, each.box, each.rotation) for each in block)))
    if first.face == "front" and not first.tile:
        items += _inner_lines(block)
    if settings.marks != "lines" and first.piece.shape.fills_box:
        whole = extent(block, settings)
        items.append(_ticks((whole,) if first.tile else tuple(each.box for each in block), whole, settings.bleed))
    return items


def _inner_lines(block: list[Placement]) -> list[Item]:
    slits = together(on_page(each.piece.shape.slits, each.box, each.rotation) for each in block)
    folds = together(on_page(each.piece.shape.folds, each.box, each.rotation) for each in block)
    pens = (slits, _UNDER_CREASE._replace(dash=())), (slits, _TICK), (folds, _UNDER_CREASE), (folds, _CREASE)
    return [Path(drawn, None, pen) for drawn, pen in pens if drawn.segments]


# Most pages of a deck have the same marks as the last.
@lru_cache(maxsize=8)
def _cut_lines(pieces: tuple[tuple[Shape, Box, int], ...]) -> Path:
    edges = [shape.outline_on_page(box, rotation) for shape, box, rotation in pieces]
    segments = tuple(segment for edge in edges for segment in edge.segments)
    return Path(Outline(segments, edges[0].box), None, _LINE)


@lru_cache(maxsize=8)
def _ticks(boxes: tuple[Box, ...], whole: Box, bleed: float) -> Path:
    """At both ends of every cut, and in every gutter that it crosses, so that some outlast the first cut."""
    columns = sorted({(round(box.x, 4), round(box.right, 4)) for box in boxes})
    rows = sorted({(round(box.y, 4), round(box.bottom, 4)) for box in boxes})
    ticks = []
    for x in _cuts(columns):
        ticks += [(x, top, x, bottom) for top, bottom in _tick_spans(rows, whole.y, whole.bottom, bleed)]
    for y in _cuts(rows):
        ticks += [(left, y, right, y) for left, right in _tick_spans(columns, whole.x, whole.right, bleed)]
    return Path(lines(ticks), None, _TICK)


def _cuts(cells: list[Span]) -> list[float]:
    return sorted({edge for cell in cells for edge in cell})


def _tick_spans(cells: list[Span], start: float, end: float, bleed: float) -> list[Span]:
    """Along one cut: before the block, in each gutter that has room, and after it."""
    spans = [(start - MARK_REACH, start - MARK_GAP)]
    for (_, before), (after, _) in pairwise(cells):
        gutter_start, gutter_end = before + bleed, after - bleed
        if gutter_end - gutter_start > 0.9:
            spans.append((gutter_start + 0.1, gutter_end - 0.1))
    return [*spans, (end + MARK_GAP, end + MARK_REACH)]


def fold_line(page: Page, settings: SheetSettings) -> list[Item]:
    (width, height), area = settings.size, settings.printable
    ends = {
        "down": (width / 2, area.y, width / 2, area.bottom - FOOTER_ROOM),
        "across": (area.x, height / 2, area.right - FOOTER_ROOM, height / 2),
    }
    return [Path(lines([ends[page.fold]]), None, _FOLD)] if page.fold else []


def _flaps(placement: Placement, tile: Tile) -> dict[Box, int]:
    """Each with the number of the sheet that it is glued under."""
    box = placement.box
    below = Box(box.x, box.bottom, box.width, FLAP)
    beside = Box(box.x - FLAP if placement.rotation else box.right, box.y, FLAP, box.height)
    to_next_column, to_next_row = (below, beside) if placement.rotation else (beside, below)
    flaps = {to_next_column: tile.number(across=1), to_next_row: tile.number(down=1)}
    return {flap: sheet for flap, sheet in flaps.items() if sheet}


def glue_flaps(placement: Placement, lettering: Lettering) -> list[Item]:
    items: list[Item] = []
    if placement.tile is None:
        return items
    for flap, sheet in _flaps(placement, placement.tile).items():
        half = max(flap.width, flap.height) / 2
        cx, cy = flap.x + flap.width / 2, flap.y + flap.height / 2
        slant, reach = min(FLAP, half), FLAP / 2
        edge = polyline([(-half, -reach), (slant - half, reach), (half - slant, reach), (half, -reach)])
        # The footer is cut away, so the flap says which sheet this is.
        words = lettering.phrases.say("flap" if half > 40 else "short_flap", own=placement.tile.number(), sheet=sheet)
        text = label(words, 0, 0.9, lettering.typeface, size=7, align=0.5)
        angle_beside = 90 if placement.rotation else -90
        angle = 0 if flap.y > placement.box.y else angle_beside
        items.append(Group((Path(edge, None, _TICK), text), (*turned(angle)[:4], cx, cy)))
    return items
