"""table: a row of cells for each item, under a header that repeats on every page."""

from typing import TypedDict

from generator.core.geometry import Box, lines, rectangle
from generator.core.scene import Item, Path, Stroke
from generator.expressions.values import sequence
from generator.layout.elements.stacks import draw_row, draw_slices, row_height, share_widths
from generator.layout.elements.text import made_text
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.instances import Child, instantiate, loop_scopes, within_box
from generator.layout.model import Instance, Slice
from generator.layout.properties import (
    ColorOrNone,
    Distance,
    Flag,
    FourLengths,
    Items,
    Words,
)


class TableProps(TypedDict, total=False):
    items: Items
    each: Words
    header: Items
    header_fill: ColorOrNone
    stripe: ColorOrNone
    rule: ColorOrNone
    dividers: Flag
    gap: Distance
    cell_padding: FourLengths


def _rows(face: Face, instance: Instance[TableProps], w: float) -> list[list[Child]]:
    """With no elements of its own, a table takes each item as a list of texts."""
    props, rows = instance.props, []
    variable = props.get("each", "item").lower()
    for scope in loop_scopes(props.get("items", ()), variable, within_box(instance.scope, w, None)):
        if instance.element.children:
            rows.append(instantiate(face, instance.element.children, scope))
        else:
            rows.append([made_text(face, instance, "text", value) for value in sequence(scope[variable])])
        face.spend(len(rows[-1]), instance.element.origin)
    return rows


def _slices(face: Face, instance: Instance[TableProps], w: float, h: float | None = None) -> list[Slice]:
    props, palette = instance.props, face.assets.palette
    gap, (top, right, bottom, left) = props.get("gap", 2.0), props.get("cell_padding", (0.9, 1.2, 0.9, 1.2))
    rows = _rows(face, instance, w)
    widths = [share_widths(face, cells, w - left - right, gap) for cells in rows]
    has_header = bool(props.get("header") and rows)
    first_row = 1 if has_header else 0
    if has_header:
        aligns = [cell.props.get("align", "left") for cell in rows[0]]
        titles = zip(props["header"], aligns, strict=False)
        rows.insert(0, [made_text(face, instance, "table_header", title, align=align) for title, align in titles])
        widths.insert(0, widths[0][: len(rows[0])])
    heights = [row_height(face, cells, own) for cells, own in zip(rows, widths, strict=True)]
    spare = max((h or 0) - sum(heights) - len(rows) * (top + bottom), 0) / max(len(rows) - first_row, 1)
    slices: list[Slice] = []
    for index, (cells, own, height) in enumerate(zip(rows, widths, heights, strict=True)):
        is_header = has_header and index == 0
        inner = height + (0 if is_header else spare)
        outer = inner + top + bottom
        stripe = props.get("stripe") if (index - first_row) % 2 else None
        fill = props.get("header_fill") if is_header else stripe
        items: list[Item] = []
        if fill and not face.assets.low_ink:
            items.append(Path(rectangle(Box(0, 0, w, outer)), fill))
        draw_row(face, cells, own, Box(left, top, w, inner), gap, "middle", items)
        rule = palette["ink"] if is_header else props.get("rule", palette["line"])
        if rule:
            items.append(Path(lines([(0, outer, w, outer)]), None, Stroke(rule, 0.35 if is_header else 0.15)))
        if props.get("dividers") and not is_header:
            xs = [left + sum(own[:i]) + gap * (i - 0.5) for i in range(1, len(own))]
            items.append(Path(lines((x, 0, x, outer) for x in xs), None, Stroke(rule or palette["line"], 0.15)))
        keep = index < len(rows) - 1 and index in (0, first_row, len(rows) - 2)
        slices.append(Slice(items, outer, keep, slices[0] if has_header and index else None))
    return slices


def _table(
    face: Face, instance: Instance[TableProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    return draw_slices(face, instance, _slices(face, instance, w, h), x, y, w, h, out)


KINDS: tuple[AnyKind, ...] = (
    Kind("table", _table, TableProps, "items", ("items",), ("table",), container=True, reusable=False, slices=_slices),
)
