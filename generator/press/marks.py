"""Cut marks, fold lines and glue flaps."""

import math
from functools import lru_cache, partial
from itertools import pairwise

from msgspec.structs import replace

from generator.core.geometry import Box, Outline, Segment, around, lines, polyline, rectangle, together, turned
from generator.core.scene import Group, Item, Path, Stroke
from generator.core.shapes import Shape, on_page
from generator.press.footer import INK, Lettering, label
from generator.press.model import FLAP, FOOTER_ROOM, MARK_GAP, MARK_REACH, Page, Piece, Placement, SheetSettings, Tile
from generator.press.straight_cuts import StraightCut, straight_cuts

_TICK = Stroke("#000000", 0.15)
_LINE = Stroke("#8c8c8c", 0.1)
_FOLD = Stroke(INK, 0.2, (3, 1.5))
_DARK_CREASE = Stroke("#000000", 0.12, (0.8, 1.6))
_LIGHT_CREASE = replace(_DARK_CREASE, color="#ffffff", dash_offset=1.2)
_CREASE_OPACITY = 0.5
"""A fold's dashes are a darker and a lighter tone of the art, so some show on any, and none glares."""
_FOLD_GUIDE, _GUIDE_REACH = Stroke(INK, 0.2, (0.8, 0.5)), 6.0
_SLIT = Stroke("#000000", 0.3)
_CLEAR_OF_INK = 0.1
_IN_BLEED = (("#ffffff", 0.8), ("#000000", 0.3))
"""How far each reaches beyond the cut. One of them shows on any colour, and neither lies on the piece."""
Span = tuple[float, float]


def extent(block: list[Placement], settings: SheetSettings) -> Box:
    """All that a block prints, but for its marks."""
    first = block[0]
    if first.tile:
        return around([first.box, *_flaps(first, first.tile)])
    if first.piece.binding:
        return around([placement.box for placement in block])
    if first.piece.pages:
        return first.box.grown(-MARK_REACH)
    whole = around([placement.box for placement in block]).grown(settings.bleed)
    if not (settings.bleed and first.piece.shape.flat_side_up(first.piece.width, first.piece.height)):
        return whole
    # At a hexagon's corners, the bleed reaches further.
    bleeding = partial(first.piece.shape.outline, grow=settings.bleed)
    return around([whole, *(on_page(bleeding, each.box, each.rotation).box for each in block)])


def cut_marks(block: list[Placement], settings: SheetSettings) -> list[Item]:
    """Lines go on fronts alone: on a back, drift would leave them showing."""
    first = block[0]
    if first.piece.pages or settings.marks == "none":
        return []
    items = _front_lines(block, settings) if first.face == "front" else []
    if settings.marks == "lines":
        return items
    whole = extent(block, settings)
    if first.piece.shape.fills_box:
        items.append(_ticks((whole,) if first.tile else tuple(each.box for each in block), whole, settings.bleed))
    elif cuts := _long_cuts(block):
        items.append(_end_ticks(cuts, whole))
    return items


def _front_lines(block: list[Placement], settings: SheetSettings) -> list[Item]:
    first, has_lines = block[0], settings.marks != "corners"
    # Ticks can't guide a cut around a poster's flaps, or along a curve.
    if first.tile:
        return [Path(rectangle(first.box), None, _LINE)]
    cuts, shape = _long_cuts(block), first.piece.shape
    items: list[Item] = []
    if cuts and has_lines:
        whole = extent(block, settings)
        items += _drawn(lines(cut.between(*cut.span_in(whole)) for cut in cuts), _LINE)
    elif cuts:
        items += _drawn(_through_waste(cuts, block, settings), _LINE)
    if not cuts or shape.radius or (has_lines and settings.bleed):
        items += _edge_lines(block, settings.bleed, only_curves=shape.fills_box and not has_lines)
    return [*items, *slit_marks(block), *creases(block), *_fold_guides(block, settings)]


def is_cut_by_marks(block: list[Placement], settings: SheetSettings) -> bool:
    """Its straight cuts have ticks, and no line."""
    piece = block[0].piece
    is_straight = piece.shape.fills_box or piece.shape.flat_side_up(piece.width, piece.height) is not None
    return settings.marks == "corners" and is_straight


def _edge_lines(block: list[Placement], bleed: float, *, only_curves: bool) -> list[Item]:
    """A hairline does between colour and paper. Within bleed, it would be lost."""
    pieces = tuple((each.piece.shape, each.box, each.rotation) for each in block)
    pens = [(_LINE, 0.0)]
    if bleed:
        scale = min(bleed / _IN_BLEED[0][1], 1)
        pens = [(Stroke(color, reach * scale), reach * scale / 2) for color, reach in _IN_BLEED]
    items: list[Item] = []
    for pen, grow in pens:
        edges = _edges(pieces, grow)
        items += _drawn(_curves_of(edges) if only_curves else edges, pen)
    return items


def _drawn(outline: Outline, *pens: Stroke) -> list[Item]:
    return [Path(outline, None, pen) for pen in pens if outline.segments]


def slit_marks(block: list[Placement]) -> list[Item]:
    return _drawn(slits_of(block), _SLIT)


def slits_of(placements: list[Placement]) -> Outline:
    return together(on_page(each.shape.slits, each.box, each.rotation) for each in placements)


def creases(block: list[Placement]) -> list[Item]:
    dashes = _drawn(folds_of(block), _DARK_CREASE, _LIGHT_CREASE)
    return [Group(tuple(dashes), opacity=_CREASE_OPACITY)] if dashes else []


def _fold_guides(block: list[Placement], settings: SheetSettings) -> list[Item]:
    """Each fold goes on for a little in the waste around its net, where it can be bold."""
    items: list[Item] = []
    for each in block:
        if each.piece.is_net and not each.shape.fills_box:
            guides = partial(_guides, each.shape, settings.bleed)
            items += _drawn(on_page(guides, each.box, each.rotation), _FOLD_GUIDE)
    return items


@lru_cache(maxsize=8)
def _guides(shape: Shape, bleed: float, box: Box) -> Outline:
    from generator.core.offsets import lines_outside

    ends = [numbers for _, numbers in shape.folds(box).segments]
    longer = []
    for (x1, y1), (x2, y2) in zip(ends[::2], ends[1::2], strict=True):
        share = (_GUIDE_REACH + bleed) / math.hypot(x2 - x1, y2 - y1)
        across, down = (x2 - x1) * share, (y2 - y1) * share
        # Beyond its box, it could run into a neighbour.
        left, right = (min(max(x, box.x), box.right) for x in (x1 - across, x2 + across))
        top, bottom = (min(max(y, box.y), box.bottom) for y in (y1 - down, y2 + down))
        longer.append((left, top, right, bottom))
    return lines_outside(lines(longer), [shape.outline(box, bleed + 0.4)])


def folds_of(placements: list[Placement]) -> Outline:
    fronts = [each for each in placements if each.face == "front"]
    return together(on_page(each.shape.folds, each.box, each.rotation) for each in fronts)


def with_round_corners(items: tuple[Item, ...], piece: Piece, settings: SheetSettings) -> tuple[Item, ...]:
    """For a poster, whose corners lie on different sheets."""
    edge = piece.shape.outline(Box(0, 0, piece.width, piece.height))
    face = Group(items, clip=edge)
    return (face,) if settings.marks == "none" else (face, Path(_curves_of(edge), None, _LINE))


# Most pages of a deck have the same marks as the last.
@lru_cache(maxsize=8)
def _edges(pieces: tuple[tuple[Shape, Box, int], ...], grow: float) -> Outline:
    if grow:
        return together(on_page(partial(shape.outline, grow=grow), box, rotation) for shape, box, rotation in pieces)
    return together(shape.outline_on_page(box, rotation) for shape, box, rotation in pieces)


def _curves_of(outline: Outline) -> Outline:
    segments: list[Segment] = []
    for (_, before), (operator, numbers) in pairwise(outline.segments):
        if operator == "C":
            segments += [("M", before[-2:]), (operator, numbers)]
    return Outline.of(segments)


def _long_cuts(block: list[Placement]) -> list[StraightCut]:
    """There are none, unless they are hexagons."""
    piece = block[0].piece
    if not piece.shape.flat_side_up(piece.width, piece.height):
        return []
    sharp = replace(piece.shape, radius=0.0)
    return straight_cuts(sharp.outline_on_page(each.box, each.rotation) for each in block)


def _through_waste(cuts: list[StraightCut], block: list[Placement], settings: SheetSettings) -> Outline:
    """Slanted ticks are hard to pair, so each cut also shows wherever it crosses no piece."""
    from generator.core.offsets import lines_outside

    whole = extent(block, settings)
    around = partial(block[0].piece.shape.outline, grow=settings.bleed + _CLEAR_OF_INK)
    pieces = [on_page(around, each.box, each.rotation) for each in block]
    return lines_outside(lines(cut.between(*cut.span_in(whole)) for cut in cuts), pieces)


def _end_ticks(cuts: list[StraightCut], whole: Box) -> Path:
    ticks = []
    for cut in cuts:
        start, end = cut.span_in(whole)
        ticks += [cut.between(start - MARK_REACH, start - MARK_GAP), cut.between(end + MARK_GAP, end + MARK_REACH)]
    return Path(lines(ticks), None, _TICK)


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
