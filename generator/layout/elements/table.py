"""table: a row of cells for each item, under a header that repeats on every page."""

from collections import deque
from typing import TypedDict, cast

from msgspec.structs import replace

from generator.core.geometry import Box, lines, rectangle
from generator.core.scene import Item, Path, Stroke
from generator.expressions.values import sequence
from generator.layout.elements.stacks import draw_row, draw_slices, row_height, share_widths
from generator.layout.elements.text import made_text
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.instances import Child, instantiate, loop_scopes, within_box
from generator.layout.model import Element, Instance, Slice
from generator.layout.properties import (
    ColorOrNone,
    CommonProps,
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


def _lined_up(face: Face, instance: Instance[TableProps], rows: list[list[Child]]) -> list[list[Child]]:
    """A row that lacks cells gets blank ones, so that the rest stay in their columns."""
    header = instance.props.get("header", ())
    # With no header, rows of elements may well differ on purpose.
    if not rows or (instance.element.children and not header):
        return rows
    blank = Instance(Element("space", instance.element.origin), CommonProps(), instance.scope)
    fullest = max(rows, key=len)
    count = max(len(fullest), len(header))
    face.spend(sum(count - len(row) for row in rows), instance.element.origin)
    if not instance.element.children:
        return [row + [blank] * (count - len(row)) for row in rows]
    lined_up = []
    for row in rows:
        # One cell that stands in no column is a title across them all.
        is_title = len(row) == 1 < len(fullest) and all(row[0].element is not cell.element for cell in fullest)
        lined_up.append(row if is_title else _with_blanks(row, fullest, blank) + [blank] * (count - len(fullest)))
    return lined_up


def _with_blanks(row: list[Child], fullest: list[Child], blank: Child) -> list[Child]:
    """Blanks stand where the fullest row has an element that this one has not, or else at the end."""
    missing, left, cells = len(fullest) - len(row), deque(row), []
    columns = {cell.element for cell in fullest}
    for model in fullest:
        belongs_later = not left or (left[0].element is not model.element and left[0].element in columns)
        if missing and belongs_later:
            missing -= 1
            as_wide = {key: value for key, value in model.props.items() if key in ("width", "grow", "align")}
            cells.append(replace(blank, props=cast("CommonProps", as_wide)))
        else:
            cells.append(left.popleft())
    return cells


def _slices(face: Face, instance: Instance[TableProps], w: float, h: float | None = None) -> list[Slice]:
    props, palette = instance.props, face.assets.palette
    gap, (top, right, bottom, left) = props.get("gap", 2.0), props.get("cell_padding", (0.9, 1.2, 0.9, 1.2))
    rows = _lined_up(face, instance, _rows(face, instance, w))
    widths = [share_widths(face, cells, w - left - right, gap) for cells in rows]
    has_header = bool(props.get("header") and rows)
    first_row = 1 if has_header else 0
    if has_header:
        aligns = [cell.props.get("align", "start") for cell in rows[0]]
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
