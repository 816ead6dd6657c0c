"""grid: the same elements drawn in every cell of a square or hexagonal grid."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated, NamedTuple

from generator.core import limits
from generator.core.geometry import Box
from generator.core.problems import BadValue
from generator.core.scene import Item
from generator.core.shapes import HEXAGON, RECTANGLE
from generator.expressions.values import Scope
from generator.layout.elements.spaces_fit import check_fit
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.instances import instantiate, loop_scopes, within_box
from generator.layout.model import Instance
from generator.layout.origins import counted_by
from generator.layout.painting import paint
from generator.layout.placing import draw_all
from generator.layout.properties import (
    Distances,
    Items,
    PaintProps,
    Words,
    between,
    choice,
    counts,
)
from generator.layout.seams import GridMark, may_be_a_poster

_HEX = 2 / math.sqrt(3)
"""A hexagon's length from point to point, over its width across the flats."""


class GridProps(PaintProps, total=False):
    columns: Annotated[tuple[int, ...], counts(1000)]
    rows: Annotated[float, between(1, 1000)]
    shape: Annotated[str, choice("square", "hex")]
    cell: Distances
    gap: Distances
    items: Items
    each: Words
    order: Annotated[str, choice("rows", "columns")]


class _Field(NamedTuple):
    spots: list[tuple[int, int]]
    """The column and row of each item, from 0."""
    indents: list[float]
    """Of each row. Like the width, they are counted in cells."""
    width: float


def _rectangular(props: GridProps) -> tuple[Sequence[object], _Field]:
    """Every second row of hexagons is shifted right."""
    (columns,) = props.get("columns", (1,))
    items = props.get("items", range(1, columns * int(props.get("rows", 1)) + 1) if "rows" in props else ())
    rows = int(props.get("rows", math.ceil(len(items) / columns)))
    _limit(items, rows * columns, "Add rows, or leave 'rows' out.")
    down = props.get("order") == "columns"
    spots = [divmod(i, rows) if down else divmod(i, columns)[::-1] for i in range(len(items))]
    indents = [row % 2 / 2 if props.get("shape") == "hex" else 0 for row in range(rows)]
    return items, _Field(spots, indents, columns + max(indents, default=0))


def _ragged(props: GridProps) -> tuple[Sequence[object], _Field]:
    """Each row has its own length, and is centred. Hexagons that would then lie one below another move half a cell."""
    lengths = props["columns"]
    if props.get("rows", len(lengths)) != len(lengths) or props.get("order") == "columns":
        raise BadValue("A list as 'columns' gives the rows, which fill in order.", "Leave out 'rows' and 'order'.")
    items = props.get("items", range(1, sum(lengths) + 1))
    _limit(items, sum(lengths), "Add to 'columns'.")
    starts = [-length / 2 for length in lengths]
    if props.get("shape") == "hex":
        starts = [start + (lengths[row] + lengths[0] + row) % 2 / 2 for row, start in enumerate(starts)]
    left = min(starts)
    indents = [start - left for start in starts]
    spots = ((column, row) for row, length in enumerate(lengths) for column in range(length))
    width = max(indent + length for indent, length in zip(indents, lengths, strict=True))
    return items, _Field(list(islice(spots, len(items))), indents, width)


def _limit(items: Sequence[object], cells: int, hint: str) -> None:
    if len(items) > min(cells, limits.LIST_LENGTH):
        raise BadValue(f"{len(items):,} items are too many for this grid.", hint)


def _grid(
    face: Face, instance: Instance[GridProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    is_ragged = len(props.get("columns", ())) > 1
    items, field = _ragged(props) if is_ragged else _rectangular(props)
    if not items:
        return 0
    face.spend(len(items), instance.element.origin)
    spots = field.spots
    outer = counted_by(instance.element.origin.names, instance.scope)
    scopes = [
        {**scope, "cell": {"column": column + 1, "row": row + 1}}
        for scope, (column, row) in zip(
            loop_scopes(items, props.get("each", "item").lower(), outer), spots, strict=True
        )
    ]
    shape, arrange = _CELLS[props.get("shape", "square")]
    boxes = list(arrange(face, instance, field, scopes, Box(x, y, w, h or 0), out))
    height = max(box.bottom for box in boxes) - y
    if face.measuring:
        return height
    drawn = Box(x, y, max(box.right for box in boxes) - x, height)
    room = Box(x, y, w, height if h is None else h)
    check_fit(face, instance, drawn, room, props.get("cell", ()), max(props.get("gap") or (0,)))
    for box, scope in zip(boxes, scopes, strict=True):
        out += paint(face, instance, shape.outline(box))
        draw_all(
            face, instantiate(face, instance.element.children, within_box(scope, box.width, box.height)), *box, out
        )
    return height


def _squares(
    face: Face,
    instance: Instance[GridProps],
    field: _Field,
    scopes: list[Scope],
    area: Box,
    out: list[Item],
) -> Iterator[Box]:
    gap, cell = instance.props.get("gap") or (0,), instance.props.get("cell")
    across, down = gap[0], gap[-1]
    spots, indents, columns = field
    rows = len(indents)
    width = cell[0] if cell else max((area.width - across * (columns - 1)) / columns, 0)
    heights = [cell[-1] if cell else max((area.height - down * (rows - 1)) / rows, 0)] * rows
    if not cell and not area.height:
        for (_, row), scope in zip(spots, scopes, strict=True):
            heights[row] = max(heights[row], _cell_height(face, instance, scope, width) or width)
    tops = [area.y]
    for height in heights:
        tops.append(tops[-1] + height + down)
    if may_be_a_poster(face) and not any(indents):
        xs = [area.x + i * (width + across) - across / 2 for i in range(int(columns) + 1)]
        out.append(GridMark((), xs=tuple(xs), ys=tuple(top - down / 2 for top in tops)))
    for column, row in spots:
        yield Box(area.x + (column + indents[row]) * (width + across), tops[row], width, heights[row])


def _hexagons(
    face: Face,
    instance: Instance[GridProps],
    field: _Field,
    scopes: list[Scope],
    area: Box,
    out: list[Item],
) -> Iterator[Box]:
    """Points up."""
    gap, cell = (instance.props.get("gap") or (0,))[0], instance.props.get("cell")
    pitch = (area.width + gap) / field.width
    if area.height:
        pitch = min(pitch, (area.height / _HEX + gap) / (0.75 * len(field.indents) + 0.25))
    pitch = cell[0] + gap if cell else pitch
    size = max(pitch - gap, 0.1)
    for column, row in field.spots:
        yield Box(area.x + (column + field.indents[row]) * pitch, area.y + row * pitch * _HEX * 0.75, size, size * _HEX)


def _cell_height(face: Face, instance: Instance[GridProps], scope: Scope, width: float) -> float:
    def draw_cell() -> float:
        children = instantiate(face, instance.element.children, within_box(scope, width, None))
        return draw_all(face, children, 0, 0, width, None, [])

    return face.trial(draw_cell)


_CELLS = {"square": (RECTANGLE, _squares), "hex": (HEXAGON, _hexagons)}
KINDS: tuple[AnyKind, ...] = (Kind("grid", _grid, GridProps, required=("columns",), container=True, reusable=False),)
