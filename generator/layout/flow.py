"""Documents: blocks set in columns, and on from page to page."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple, NoReturn

from msgspec import Struct, field

from generator.core import limits
from generator.core.geometry import Box, moved
from generator.core.lengths import TOLERANCE
from generator.core.problems import BadValue, refuse
from generator.core.scene import Bookmark, Group, Item, Origin
from generator.layout.face import Face
from generator.layout.instances import Child
from generator.layout.model import Slice
from generator.layout.placing import draw, measure, own_height, own_width
from generator.layout.properties import ALIGNMENTS, LayoutSettings

_WHOLE = ("fill", "stroke", "padding", "height", "width", "rotate", "opacity", "decoration", "stamp", "rule")
_SPLITS_ANYWAY = (("rule", "table"), ("fill", "chart"))
_SHRINKING_STEPS = 20


class Ground(Struct, frozen=True):
    """What lies behind a run of strips. It is drawn once for each column that they reach, given its height there."""

    x: float
    draw: Callable[[float], list[Item]]


class Give(Struct, frozen=True):
    """A strip that may be lower than it asks, to save a page. It is drawn once its height is settled."""

    most: float
    """What it can give up."""
    draw: Callable[[float], list[Item]]


class Strip(NamedTuple):
    slice: Slice
    above: float
    """The space above it, dropped at the top of a column."""
    origin: Origin
    jump: str = ""
    below: float = 0.0
    anchor: str = ""
    """A name by which to ask on which page it has landed."""
    grounds: tuple[Ground, ...] = ()
    give: Give | None = None


class FlowBlock(Struct, frozen=True):
    spans: bool
    strips: Callable[[float], Iterable[Strip]]
    """At a given width."""


class FlowPage(Struct):
    items: list[Item] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    bookmarks: tuple[Bookmark, ...] = ()
    section: str = ""
    """The title of the first section to start on it, or else of the one that runs on."""


class _Pages(Struct):
    area: Box
    pages: list[FlowPage] = field(default_factory=lambda: [FlowPage()])
    used: float = 0.0

    def turn(self) -> None:
        self.pages.append(FlowPage())
        self.used = 0.0


def page_area(face: Face, settings: LayoutSettings) -> Box:
    top, right, bottom, left = settings.get("margin", (0, 0, 0, 0))
    return Box(left, top, max(face.width - left - right, 1), max(face.height - top - bottom, 1))


def column_width(face: Face, settings: LayoutSettings) -> float:
    count = int(settings.get("columns", 1))
    return max((page_area(face, settings).width - settings.get("column_gap", 7.0) * (count - 1)) / count, 1)


def layout_blocks(face: Face, blocks: list[Child], settings: LayoutSettings) -> list[FlowBlock]:
    gap = settings.get("gap", 2.0)
    return [FlowBlock(bool(block.props.get("span")), partial(_block_strips, face, block, gap=gap)) for block in blocks]


def paginate(face: Face, blocks: list[FlowBlock], settings: LayoutSettings) -> list[FlowPage]:
    """A block that spans crosses all the columns, which are balanced above it."""
    pages, count = _Pages(page_area(face, settings)), int(settings.get("columns", 1))
    length, allowed, below = 0.0, 0, 0.0
    for spans, group in groupby(blocks, lambda block: count > 1 and block.spans):
        columns, width = (1, pages.area.width) if spans else (count, column_width(face, settings))
        strips = []
        for block in group:
            for strip in block.strips(width):
                strips.append(strip._replace(above=strip.above + below))
                length, below = length + (strip.slice.height + strip.above) / columns, strip.below
            if length > 2 * limits.DOCUMENT_PAGES * pages.area.height:
                _too_long(strips[-1])
            while allowed < min(length // pages.area.height, limits.DOCUMENT_PAGES):
                allowed += 1
                face.allow_another_page()
        if any(strip.give for strip in strips):
            strips = _settled(strips, columns, pages)
        _place(face, pages, strips, columns, width + settings.get("column_gap", 7.0))
    return [page for page in pages.pages if page.items] or [FlowPage()]


def _settled(strips: list[Strip], columns: int, pages: _Pages) -> list[Strip]:
    """Those that can give do so alike, and no more than gains anything."""
    ways = ([_shrunk(strip, step / _SHRINKING_STEPS) for strip in strips] for step in range(_SHRINKING_STEPS + 1))
    best = min(ways, key=lambda way: _cost(way, columns, pages))
    return [
        strip._replace(slice=strip.slice._replace(items=strip.give.draw(strip.slice.height))) if strip.give else strip
        for strip in best
    ]


def _shrunk(strip: Strip, share: float) -> Strip:
    if strip.give is None:
        return strip
    return strip._replace(slice=strip.slice._replace(height=strip.slice.height - share * strip.give.most))


def _cost(strips: list[Strip], columns: int, pages: _Pages) -> tuple[int, int]:
    """How many columns would overflow or part what should stay together, and how many pages it would take."""
    faults, count, used = 0, 0, pages.used
    while strips and count <= limits.DOCUMENT_PAGES:
        room = pages.area.height - (used + strips[0].above if used else 0)
        filled, rest = _fill(strips, columns, room, force=not used)
        faults += sum(column[-1].slice.keep or _height(column) > room + TOLERANCE for column in filled)
        strips, count, used = rest[1:] if rest and rest[0].jump else rest, count + 1, 0
    return faults, count


def stacked(strips: list[Strip]) -> Slice:
    """As one, which is never split."""
    items: list[Item] = []
    height = 0.0
    for position, strip in enumerate(strips):
        height += strip.above if position else 0
        items.append(Group(tuple(strip.slice.items), moved(0, height)))
        height += strip.slice.height
    return Slice(items, height)


def strips_of(face: Face, block: Child, width: float, gap: float) -> Iterator[Strip]:
    kind, props, origin = face.kinds[block.element.kind], block.props, block.element.origin
    if kind.name == "break":
        yield Strip(Slice([], 0), 0, origin, str(props.get("to", "page")))
        return
    slices: list[Slice] = []
    if kind.slices and not any(key in props and (key, kind.name) not in _SPLITS_ANYWAY for key in _WHOLE):
        try:
            slices = kind.slices(face, block, width)
        except BadValue as fault:
            face.report.reject(fault, origin)
    else:
        items: list[Item] = []
        slices = [Slice(items, _draw_whole(face, block, width, own_height(block, None), items))]
    for index, strip in enumerate(slices):
        keep = strip.keep or (index == len(slices) - 1 and bool(props.get("keep")))
        yield Strip(strip._replace(keep=keep), 0 if index else gap + props.get("before", 0), origin)


def _draw_whole(face: Face, block: Child, width: float, height: float | None, out: list[Item]) -> float:
    own = own_width(face, block, width) or width
    x = (width - own) * ALIGNMENTS.get(block.props.get("align", "left"), 0)
    return draw(face, block, x, 0, own, height, out)


def _block_strips(face: Face, block: Child, width: float, gap: float) -> Iterable[Strip]:
    props, least = block.props, block.props.get("min_height")
    if not isinstance(least, float | int):
        return strips_of(face, block, width, gap)
    height = own_height(block, None) or measure(face, block, own_width(face, block, width) or width)

    def drawn(settled: float) -> list[Item]:
        items: list[Item] = []
        _draw_whole(face, block, width, settled, items)
        return items

    give = Give(max(height - least, 0), drawn)
    room = Slice([], height, bool(props.get("keep")))
    return [Strip(room, gap + props.get("before", 0), block.element.origin, give=give)]


def _place(face: Face, pages: _Pages, strips: list[Strip], columns: int, pitch: float) -> None:
    while strips:
        top = pages.used + strips[0].above if pages.used else 0
        room = pages.area.height - top
        filled, rest = _fill(strips, columns, room, force=not pages.used)
        # A heading across the columns needs room for some of what follows it.
        if pages.used and not rest and strips[-1].slice.keep and room - _height(filled[0]) < 20:
            filled, rest = [], strips
        if filled and (not rest or rest[0].jump == "page"):
            filled = _balanced(strips[: len(strips) - len(rest)], filled, columns, room)
        for index, column in enumerate(filled):
            pages.used = max(pages.used, _place_column(face, pages, column, index * pitch, top))
        strips = rest[1:] if rest and rest[0].jump else rest
        if rest:
            pages.turn()
        if len(pages.pages) > limits.DOCUMENT_PAGES:
            _too_long(rest[0])


def _too_long(strip: Strip) -> NoReturn:
    refuse("limit", f"The document passes {limits.DOCUMENT_PAGES} pages.", "Split it.", strip.origin.place)


def _place_column(face: Face, pages: _Pages, column: list[Strip], left: float, y: float) -> float:
    """Returns where it ends."""
    page, area = pages.pages[-1], pages.area
    items: list[Item] = []
    grounds: dict[Ground, tuple[float, float]] = {}
    for position, strip in enumerate(column):
        y += strip.above if position else 0
        items.append(Group(tuple(strip.slice.items), moved(area.x + left, area.y + y)))
        for ground in strip.grounds:
            grounds[ground] = grounds[ground][0] if ground in grounds else y, y + strip.slice.height
        if strip.anchor:
            page.anchors.append(strip.anchor)
        y += strip.slice.height
        if y > area.height + 0.01:
            message = f"This block is {strip.slice.height:.0f} mm high, more than a page can hold."
            face.report.error("text-overflow", message, "Split it, or make it smaller.", strip.origin)
    for ground, (top, bottom) in grounds.items():
        page.items.append(Group(tuple(ground.draw(bottom - top)), moved(area.x + left + ground.x, area.y + top)))
    page.items += items
    return y


def _height(column: list[Strip]) -> float:
    return sum(strip.slice.height + strip.above for strip in column) - (column[0].above if column else 0)


def _fill(strips: list[Strip], columns: int, room: float, force: bool) -> tuple[list[list[Strip]], list[Strip]]:
    """As much as fits, column by column, and what is left over. With `force`, no column stays empty."""
    filled, start = [], 0
    for _ in range(columns):
        if start < len(strips) and strips[start].jump == "column":
            start += 1
        if start == len(strips) or strips[start].jump:
            break
        first = strips[start]
        head = [first._replace(slice=first.slice.header, above=0, anchor="")] if first.slice.header else []
        used, end, last_break = _height(head) - first.above, start, start
        while end < len(strips) and not strips[end].jump:
            used += strips[end].above + strips[end].slice.height
            if used > room + TOLERANCE:
                nothing_fits = last_break == start
                end = max(end, start + 1) if nothing_fits and force else last_break
                break
            end += 1
            if not strips[end - 1].slice.keep:
                last_break = end
        if end == start:
            break
        filled.append(head + strips[start:end])
        start = end
    return filled, strips[start:]


def _balanced(strips: list[Strip], filled: list[list[Strip]], columns: int, room: float) -> list[list[Strip]]:
    low, high = 0.0, room
    while columns > 1 and high - low > 0.5:
        middle = (low + high) / 2
        trial, rest = _fill(strips, columns, middle, force=False)
        if rest:
            low = middle
        else:
            high, filled = middle, trial
    return filled
