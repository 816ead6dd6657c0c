"""table: a row of cells for each item, under a header that repeats on every page."""

from generator.core.geometry import Box, lines, rectangle
from generator.core.scene import Item, Path, Stroke
from generator.layout.elements.stacks import draw_row, pile, row_height, share_widths
from generator.layout.elements.text import KINDS as TEXT_KINDS
from generator.layout.functions import sequence, text
from generator.layout.model import Element, Face, Kind, Live, Props, Slice
from generator.layout.placing import enliven, inside, turns
from generator.layout.properties import COLOR, DISTANCE, FLAG, FOUR, LIST, TEXT

_HEADER_COLORS = frozenset(("color",))


def _label(face: Face, live: Live, style: str, value: object, more: Props) -> Live:
    layout = live.element.layout
    thinned = _HEADER_COLORS if face.assets.low_ink else frozenset()
    element = Element(TEXT_KINDS[0], layout, live.element.origin, thinned=thinned)
    return Live(element, {**layout.styles["text"], **layout.styles[style], "text": text(value), **more}, live.scope)


def _rows(face: Face, live: Live, w: float) -> list[list[Live]]:
    """With no elements of its own, a table takes each item as a list of texts."""
    props, rows = live.props, []
    variable = props.get("each", "item").lower()
    for scope in turns(props.get("items", ()), variable, inside(live.scope, w, None)):
        if live.element.children:
            rows.append(enliven(face, live.element.children, scope))
        else:
            rows.append([_label(face, live, "text", value, {}) for value in sequence(scope[variable])])
        face.spend(len(rows[-1]), live.element.origin)
    return rows


def _slices(face: Face, live: Live, w: float, h: float | None = None) -> list[Slice]:
    props, palette = live.props, face.assets.palette
    gap, (top, right, bottom, left) = props.get("gap", 2.0), props.get("cell_padding", (0.9, 1.2, 0.9, 1.2))
    rows = _rows(face, live, w)
    widths = [share_widths(face, cells, w - left - right, gap) for cells in rows]
    if has_header := bool(props.get("header") and rows):
        aligns = [{"align": cell.props.get("align", "left")} for cell in rows[0]]
        titles = zip(props["header"], aligns, strict=False)
        rows.insert(0, [_label(face, live, "table_header", title, align) for title, align in titles])
        widths.insert(0, widths[0][: len(rows[0])])
    heights = [row_height(face, cells, own) for cells, own in zip(rows, widths, strict=True)]
    spare = max((h or 0) - sum(heights) - len(rows) * (top + bottom), 0) / max(len(rows) - has_header, 1)
    slices: list[Slice] = []
    for index, (cells, own, height) in enumerate(zip(rows, widths, heights, strict=True)):
        is_header = has_header and index == 0
        inner = height + (0 if is_header else spare)
        outer = inner + top + bottom
        fill = props.get("header_fill") if is_header else props.get("stripe") if (index + has_header) % 2 else None
        items: list[Item] = []
        if fill and not face.assets.low_ink:
            items.append(Path(rectangle(Box(0, 0, w, outer)), fill))
        draw_row(face, cells, own, Box(left, top, w, inner), gap, "middle", items)
        if rule := palette["ink"] if is_header else props.get("rule", palette["line"]):
            items.append(Path(lines([(0, outer, w, outer)]), None, Stroke(rule, 0.35 if is_header else 0.15)))
        if props.get("dividers") and not is_header:
            xs = [left + sum(own[:i]) + gap * (i - 0.5) for i in range(1, len(own))]
            items.append(Path(lines((x, 0, x, outer) for x in xs), None, Stroke(rule or palette["line"], 0.15)))
        keep = index < len(rows) - 1 and index in (0, has_header, len(rows) - 2)
        slices.append(Slice(items, outer, keep, slices[0] if has_header and index else None))
    return slices


def _table(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    return pile(face, live, _slices(face, live, w, h), x, y, w, h, out)


_TABLE = {
    "items": LIST,
    "each": TEXT,
    "header": LIST,
    "header_fill": COLOR,
    "stripe": COLOR,
    "rule": COLOR,
    "dividers": FLAG,
    "gap": DISTANCE,
    "cell_padding": FOUR,
}
KINDS = (Kind("table", _table, _TABLE, "items", ("items",), ("table",), container=True, memo=False, slices=_slices),)
