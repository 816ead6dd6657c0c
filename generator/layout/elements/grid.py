"""grid: the same elements drawn in every cell of a square or hexagonal grid."""

import math
from collections.abc import Iterator
from typing import Annotated

from generator.core import limits
from generator.core.geometry import Box
from generator.core.problems import BadValue
from generator.core.scene import Item
from generator.core.shapes import HEXAGON, RECTANGLE
from generator.expressions.values import Scope
from generator.layout.elements.stacks import overflow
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
)
from generator.layout.seams import grid_mark, may_be_a_poster

_HEX = 2 / math.sqrt(3)
"""A hexagon's length from point to point, over its width across the flats."""


class GridProps(PaintProps, total=False):
    columns: Annotated[float, between(1, 1000)]
    rows: Annotated[float, between(1, 1000)]
    shape: Annotated[str, choice("square", "hex")]
    cell: Distances
    gap: Distances
    items: Items
    each: Words
    order: Annotated[str, choice("rows", "columns")]


def _grid(
    face: Face, instance: Instance[GridProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    props = instance.props
    columns = int(props.get("columns", 1))
    items = props.get("items", range(1, columns * int(props.get("rows", 1)) + 1) if "rows" in props else ())
    rows = int(props.get("rows", math.ceil(len(items) / columns)))
    if len(items) > min(rows * columns, limits.LIST_LENGTH):
        raise BadValue(f"{len(items):,} items are too many for this grid.", "Add rows, or leave 'rows' out.")
    if not items:
        return 0
    face.spend(len(items), instance.element.origin)
    down = props.get("order") == "columns"
    spots = [divmod(i, rows) if down else divmod(i, columns)[::-1] for i in range(len(items))]
    outer = counted_by(instance.element.origin.names, instance.scope)
    scopes = [
        {**scope, "cell": {"column": column + 1, "row": row + 1}}
        for scope, (column, row) in zip(
            loop_scopes(items, props.get("each", "item").lower(), outer), spots, strict=True
        )
    ]
    shape, arrange = _CELLS[props.get("shape", "square")]
    boxes = list(arrange(face, instance, spots, scopes, Box(x, y, w, h or 0), columns, rows, out))
    height = max(box.bottom for box in boxes) - y
    if face.measuring:
        return height
    overflow(face, instance, max(box.right for box in boxes) - x, w, "wide", Box(x, y, w, height))
    overflow(face, instance, height, height if h is None else h, "high", Box(x, y, w, height))
    for box, scope in zip(boxes, scopes, strict=True):
        out += paint(face, instance, shape.outline(box))
        draw_all(
            face, instantiate(face, instance.element.children, within_box(scope, box.width, box.height)), *box, out
        )
    return height


def _squares(
    face: Face,
    instance: Instance[GridProps],
    spots: list[tuple[int, int]],
    scopes: list[Scope],
    area: Box,
    columns: int,
    rows: int,
    out: list[Item],
) -> Iterator[Box]:
    gap, cell = instance.props.get("gap") or (0,), instance.props.get("cell")
    across, down = gap[0], gap[-1]
    width = cell[0] if cell else max((area.width - across * (columns - 1)) / columns, 0)
    heights = [cell[-1] if cell else max((area.height - down * (rows - 1)) / rows, 0)] * rows
    if not cell and not area.height:
        for (_, row), scope in zip(spots, scopes, strict=True):
            heights[row] = max(heights[row], _cell_height(face, instance, scope, width) or width)
    tops = [area.y]
    for height in heights:
        tops.append(tops[-1] + height + down)
    if may_be_a_poster(face):
        xs = [area.x + i * (width + across) - across / 2 for i in range(columns + 1)]
        out.append(grid_mark(xs, [top - down / 2 for top in tops]))
    return (Box(area.x + column * (width + across), tops[row], width, heights[row]) for column, row in spots)


def _hexagons(
    face: Face,
    instance: Instance[GridProps],
    spots: list[tuple[int, int]],
    scopes: list[Scope],
    area: Box,
    columns: int,
    rows: int,
    out: list[Item],
) -> Iterator[Box]:
    """Points up, with every second row shifted right."""
    gap, cell = (instance.props.get("gap") or (0,))[0], instance.props.get("cell")
    pitch = (area.width + gap) / (columns + (0.5 if rows > 1 else 0))
    if area.height:
        pitch = min(pitch, (area.height / _HEX + gap) / (0.75 * rows + 0.25))
    pitch = cell[0] + gap if cell else pitch
    size = max(pitch - gap, 0.1)
    for column, row in spots:
        yield Box(area.x + (column + row % 2 / 2) * pitch, area.y + row * pitch * _HEX * 0.75, size, size * _HEX)


def _cell_height(face: Face, instance: Instance[GridProps], scope: Scope, width: float) -> float:
    def draw_cell() -> float:
        children = instantiate(face, instance.element.children, within_box(scope, width, None))
        return draw_all(face, children, 0, 0, width, None, [])

    return face.trial(draw_cell)


_CELLS = {"square": (RECTANGLE, _squares), "hex": (HEXAGON, _hexagons)}
KINDS: tuple[AnyKind, ...] = (Kind("grid", _grid, GridProps, required=("columns",), container=True, reusable=False),)
