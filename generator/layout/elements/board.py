"""board: the spaces of a deal that lays, each in its place."""

from collections.abc import Sequence
from typing import Annotated, cast

from generator.core.geometry import Box, lines
from generator.core.problems import BadValue
from generator.core.scene import Item, Path, Stroke
from generator.core.shapes import ELLIPSE
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.instances import instantiate, item_properties, loop_scopes, within_box
from generator.layout.model import Instance
from generator.layout.painting import paint
from generator.layout.placing import draw_all
from generator.layout.properties import Distance, Flag, Items, PaintProps, Words, choice
from generator.rules.boards import Board, Space

STANDARD_SPACE = "builtin:common/space"


class BoardProps(PaintProps, total=False):
    items: Items
    each: Words
    cell: Distance
    gap: Distance
    min_height: Distance
    crop: Flag
    labels: Annotated[str, choice("auto", "short", "none")]


def _board(
    face: Face, instance: Instance[BoardProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    from generator.layout.elements.spaces_fit import check_fit

    props = instance.props
    spaces = _spaces(props.get("items", ()))
    if not spaces:
        return h or 0
    face.spend(len(spaces), instance.element.origin)
    board = spaces[0].board
    extent = _extent(board, spaces) if props.get("crop") else Box(0, 0, *board.size)
    gap = props.get("gap", 0.0)
    fitting = w / extent.width if h is None else min(w / extent.width, h / extent.height)
    pitch = props["cell"] + gap if "cell" in props else fitting
    width, height = extent.width * pitch, extent.height * pitch
    if face.measuring:
        return height
    drawn, room = Box(x, y, width - gap, height - gap), Box(x, y, w, height if h is None else h)
    check_fit(face, instance, drawn, room, [props["cell"]] if "cell" in props else [], gap)
    left = x + (w - width) / 2 - extent.x * pitch
    top = y + (0 if h is None else (h - height) / 2) - extent.y * pitch
    side = max(pitch - gap, 0.1)
    tall = side * board.cell_height
    boxes = [Box(left + cell.x * pitch - side / 2, top + cell.y * pitch - tall / 2, side, tall) for cell in board.cells]
    if not props.get("crop"):
        _draw_ground(face, board, boxes, spaces, out, is_standard=not instance.element.has_elements)
    _draw_spaces(face, instance, spaces, boxes, out)
    return height


def _spaces(items: Sequence[object]) -> list[Space]:
    spaces = [item for item in items if isinstance(item, Space)]
    if len(spaces) < len(items) or any(space.board is not spaces[0].board for space in spaces):
        raise BadValue(
            "These are not the spaces of one board.", "Give it a deal that lays: {{ game.NAME }}", "wrong-type"
        )
    return spaces


def _extent(board: Board, spaces: list[Space]) -> Box:
    xs, ys = [board.cells[s.position].x for s in spaces], [board.cells[s.position].y for s in spaces]
    return Box(
        min(xs) - 0.5, min(ys) - board.cell_height / 2, max(xs) - min(xs) + 1, max(ys) - min(ys) + board.cell_height
    )


def _draw_ground(
    face: Face, board: Board, boxes: list[Box], spaces: list[Space], out: list[Item], *, is_standard: bool
) -> None:
    """A track's links; and where the spaces have the standard look, the outlines of the empty ones."""
    palette = face.assets.palette
    if is_standard:
        filled = {space.position for space in spaces}
        pen = Stroke(palette["line"], 0.25, (1, 0.8))
        out += [Path(board.shape.outline(box), None, pen) for at, box in enumerate(boxes) if at not in filled]
    if board.is_track and "under" not in spaces[0]:
        ends = [(at, other) for at, cell in enumerate(board.cells) for other in cell.neighbors if other > at]
        links = lines(_link(boxes[one], boxes[other]) for one, other in ends)
        out.append(Path(links, None, Stroke(palette["muted"], min(boxes[0].width / 9, 2))))


def _link(one: Box, other: Box) -> tuple[float, float, float, float]:
    """From the side of one to the side of the other."""
    across, down = other.x - one.x, other.y - one.y
    reach = one.width / 2 / max(abs(across), abs(down))
    x, y = one.x + one.width / 2, one.y + one.height / 2
    return x + across * reach, y + down * reach, x + across * (1 - reach), y + down * (1 - reach)


def _token_box(space: Box, share: float) -> Box:
    side = space.width * share
    return Box(space.x + (space.width - side) / 2, space.y + (space.height - side) / 2, side, side)


def _draw_spaces(
    face: Face, instance: Instance[BoardProps], spaces: list[Space], boxes: list[Box], out: list[Item]
) -> None:
    from generator.layout.elements.spaces import TOKEN, SpaceLooks

    element, props, shape = instance.element, instance.props, spaces[0].board.shape
    if "under" in spaces[0] and not element.has_elements:
        shape, boxes = ELLIPSE, [_token_box(box, 0.85 if props.get("crop") else TOKEN) for box in boxes]
    variable = props.get("each", "item").lower()
    looks = SpaceLooks(face, spaces, boxes[0].width, props.get("labels", "auto"), pictured=not element.has_elements)
    outer = face.layout
    if not element.has_elements:
        face.layout = face.tools.find_layout(STANDARD_SPACE, element.origin.place)
    elements = element.children if element.has_elements else face.layout.elements
    try:
        for space, scope in zip(spaces, loop_scopes(spaces, variable, instance.scope), strict=True):
            box = boxes[space.position]
            scope = within_box({**scope, "cell": looks.of(space)}, box.width, box.height)
            own = item_properties(face, element, scope) or {}
            fill = own.get("fill") if "fill" in own or element.has_elements else looks.tint(space)
            pen = {} if element.has_elements else {"stroke": face.assets.palette["muted"], "stroke_width": 0.25}
            painted = Instance(element, cast("PaintProps", {**pen, **props, "fill": fill}), scope)
            out += paint(face, painted, shape.outline(box))
            draw_all(face, instantiate(face, elements, scope), *box, out)
    finally:
        face.layout = outer


KINDS: tuple[AnyKind, ...] = (
    Kind("board", _board, BoardProps, "items", ("items",), container=True, reusable=False, per_item=("fill",)),
)
