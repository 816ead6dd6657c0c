"""Cut marks, fold lines and glue flaps."""

from itertools import pairwise

from generator.core.geometry import Box, Outline, bounds, lines, polyline, turned
from generator.core.scene import Group, Item, Path, Stroke
from generator.press.footer import INK, label
from generator.press.model import FLAP, FOOTER_ROOM, MARK_GAP, MARK_REACH, Page, Placement, SheetSettings, Tile
from generator.text.fonts import Typeface

_TICK = Stroke("#000000", 0.15)
_LINE = Stroke("#8c8c8c", 0.1)
_FOLD = Stroke(INK, 0.2, (3, 1.5))


def extent(block: list[Placement], settings: SheetSettings) -> Box:
    """All that a block prints, but for its marks."""
    first = block[0]
    if first.tile:
        return bounds(corner for box in (first.box, *_flaps(first, first.tile)) for corner in box.corners())
    if first.piece.pages:
        return first.box.grown(-MARK_REACH)
    return bounds(c for p in block for c in (p.box[:2], (p.box.right, p.box.bottom))).grown(settings.bleed)


def cut_marks(block: list[Placement], settings: SheetSettings) -> list[Item]:
    """Lines go on fronts alone: on a back, drift would leave them showing."""
    first = block[0]
    if first.piece.pages or settings.marks == "none":
        return []
    items: list[Item] = []
    if first.face == "front":
        lined = settings.marks != "corners" or first.tile
        outlined = [placement for placement in block if lined or not placement.piece.shape.fills_box]
        if edges := [p.piece.shape.outline_on_page(p.box, p.rotation) for p in outlined]:
            items.append(Path(Outline(tuple(s for edge in edges for s in edge.segments), edges[0].box), None, _LINE))
    if settings.marks != "lines" and first.piece.shape.fills_box:
        items.append(Path(lines(_ticks(block, settings)), None, _TICK))
    return items


def _ticks(block: list[Placement], settings: SheetSettings) -> list[tuple[float, float, float, float]]:
    """At both ends of every cut, and in every gutter that it crosses, so that some outlast the first cut."""
    whole = extent(block, settings)
    xs = sorted({(round(p.box.x, 4), round(p.box.right, 4)) for p in block})
    ys = sorted({(round(p.box.y, 4), round(p.box.bottom, 4)) for p in block})
    if block[0].tile:
        xs, ys = [(whole.x, whole.right)], [(whole.y, whole.bottom)]

    def spans(cells: list[tuple[float, float]], start: float, end: float) -> list[tuple[float, float]]:
        gutters = [(a[1] + settings.bleed, b[0] - settings.bleed) for a, b in pairwise(cells)]
        inner = [(a + 0.1, b - 0.1) for a, b in gutters if b - a > 0.9]
        return [(start - MARK_REACH, start - MARK_GAP), *inner, (end + MARK_GAP, end + MARK_REACH)]

    down = [(x, a, x, b) for x in sorted({x for c in xs for x in c}) for a, b in spans(ys, whole.y, whole.bottom)]
    across = [(a, y, b, y) for y in sorted({y for c in ys for y in c}) for a, b in spans(xs, whole.x, whole.right)]
    return down + across


def fold_line(page: Page, settings: SheetSettings) -> list[Item]:
    (width, height), area = settings.size, settings.printable
    ends = {
        "down": (width / 2, area.y, width / 2, area.bottom - FOOTER_ROOM),
        "across": (area.x, height / 2, area.right - FOOTER_ROOM, height / 2),
    }
    return [Path(lines([ends[page.fold]]), None, _FOLD)] if page.fold else []


def _flaps(placement: Placement, tile: Tile) -> dict[Box, int]:
    box = placement.box
    below = Box(box.x, box.bottom, box.width, FLAP)
    beside = Box(box.x - FLAP if placement.rotation else box.right, box.y, FLAP, box.height)
    names = tile.number(1, 0), tile.number(0, 1)
    pairs = zip((below, beside) if placement.rotation else (beside, below), names, strict=True)
    return {flap: name for flap, name in pairs if name}


def glue_flaps(placement: Placement, typeface: Typeface) -> list[Item]:
    items: list[Item] = []
    if placement.tile is None:
        return items
    for flap, name in _flaps(placement, placement.tile).items():
        half, cx, cy = max(flap.width, flap.height) / 2, flap.x + flap.width / 2, flap.y + flap.height / 2
        slant, reach = min(FLAP, half), FLAP / 2
        edge = polyline([(-half, -reach), (slant - half, reach), (half - slant, reach), (half, -reach)])
        # The footer is cut away, so the flap says which sheet this is.
        own = f"Sheet {placement.tile.number()}. Keep this flap: glue it under sheet {name}"
        words = own if half > 40 else f"to {name}"
        text = label(words, 0, 0.9, typeface, size=7, align=0.5)
        angle = 0 if flap.y > placement.box.y else 90 if placement.rotation else -90
        items.append(Group((Path(edge, None, _TICK), text), (*turned(angle)[:4], cx, cy)))
    return items
