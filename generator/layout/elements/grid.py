"""grid: the same elements drawn in every cell of a square or hexagonal grid."""

import math
from collections.abc import Iterator

from generator.core import limits
from generator.core.geometry import Box, cut_outline
from generator.core.lengths import BadValue
from generator.core.scene import Item
from generator.layout.elements.stacks import overflow
from generator.layout.expressions import Scope
from generator.layout.model import Face, Kind, Live
from generator.layout.painting import PAINT_PROPS, paint
from generator.layout.placing import draw_all, enliven, inside, turns
from generator.layout.properties import DISTANCES, LIST, TEXT, between, choice

_HEX = 2 / math.sqrt(3)
"""A hexagon's length from point to point, over its width across the flats."""


def _grid(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    props = live.props
    columns = int(props.get("columns", 1))
    items = props.get("items", range(1, columns * int(props.get("rows", 1)) + 1) if "rows" in props else ())
    rows = int(props.get("rows", math.ceil(len(items) / columns)))
    if len(items) > min(rows * columns, limits.LIST_LENGTH):
        raise BadValue(f"{len(items):,} items are too many for this grid.", "Add rows, or leave 'rows' out.")
    if not items:
        return 0
    face.spend(len(items), live.element.origin)
    down = props.get("order") == "columns"
    spots = [divmod(i, rows) if down else divmod(i, columns)[::-1] for i in range(len(items))]
    scopes = [
        {**scope, "cell": {"column": column + 1, "row": row + 1}}
        for scope, (column, row) in zip(turns(items, props.get("each", "item").lower(), live.scope), spots, strict=True)
    ]
    is_hex = props.get("shape") == "hex"
    arrange = _hexagons if is_hex else _squares
    boxes = list(arrange(face, live, spots, scopes, Box(x, y, w, h or 0), columns, rows))
    height = max(box.bottom for box in boxes) - y
    if face.measuring:
        return height
    overflow(face, live, max(box.right for box in boxes) - x, w, "wide", Box(x, y, w, height))
    overflow(face, live, height, height if h is None else h, "high", Box(x, y, w, height))
    for box, scope in zip(boxes, scopes, strict=True):
        out += paint(face, live, cut_outline("hex" if is_hex else "rect", box))
        draw_all(face, enliven(face, live.element.children, inside(scope, box.width, box.height)), *box, out)
    return height


def _squares(
    face: Face, live: Live, spots: list[tuple[int, int]], scopes: list[Scope], area: Box, columns: int, rows: int
) -> Iterator[Box]:
    gap, cell = live.props.get("gap") or (0,), live.props.get("cell")
    across, down = gap[0], gap[-1]
    width = cell[0] if cell else max((area.width - across * (columns - 1)) / columns, 0)
    heights = [cell[-1] if cell else max((area.height - down * (rows - 1)) / rows, 0)] * rows
    if not cell and not area.height:
        was, face.measuring = face.measuring, True
        for (_, row), scope in zip(spots, scopes, strict=True):
            children = enliven(face, live.element.children, inside(scope, width, None))
            heights[row] = max(heights[row], draw_all(face, children, 0, 0, width, None, []) or width)
        face.measuring = was
    tops = [area.y]
    for height in heights:
        tops.append(tops[-1] + height + down)
    if not face.measuring:
        face.seams[0].extend(area.x + i * (width + across) - across / 2 for i in range(columns + 1))
        face.seams[1].extend(top - down / 2 for top in tops)
    return (Box(area.x + column * (width + across), tops[row], width, heights[row]) for column, row in spots)


def _hexagons(
    face: Face, live: Live, spots: list[tuple[int, int]], scopes: list[Scope], area: Box, columns: int, rows: int
) -> Iterator[Box]:
    """Points up, with every second row shifted right."""
    gap, cell = (live.props.get("gap") or (0,))[0], live.props.get("cell")
    pitch = (area.width + gap) / (columns + (0.5 if rows > 1 else 0))
    if area.height:
        pitch = min(pitch, (area.height / _HEX + gap) / (0.75 * rows + 0.25))
    pitch = cell[0] + gap if cell else pitch
    size = max(pitch - gap, 0.1)
    for column, row in spots:
        yield Box(area.x + (column + row % 2 / 2) * pitch, area.y + row * pitch * _HEX * 0.75, size, size * _HEX)


_GRID = {
    **PAINT_PROPS,
    "columns": between(1, 1000),
    "rows": between(1, 1000),
    "shape": choice("square", "hex"),
    "cell": DISTANCES,
    "gap": DISTANCES,
    "items": LIST,
    "each": TEXT,
    "order": choice("rows", "columns"),
}
KINDS = (Kind("grid", _grid, _GRID, required=("columns",), container=True, memo=False),)
