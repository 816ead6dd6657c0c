"""A board larger than the paper, spread over the fewest sheets."""

import math
from itertools import pairwise
from typing import NamedTuple

from generator.core import limits
from generator.core.geometry import Box
from generator.core.lengths import TOLERANCE
from generator.core.problems import Problems
from generator.press.model import FLAP, Page, Piece, Placement, SheetSettings, Tile
from generator.press.packing import frames


class _Division(NamedTuple):
    """One way to divide a board: its cuts, and the room on the paper."""

    sheets: int
    turned: bool
    xs: list[float]
    ys: list[float]
    area: Box


def poster(piece: Piece, settings: SheetSettings, problems: Problems) -> list[Page]:
    choices = []
    for area, _ in frames(settings, folded=False):
        for turned in (False, True):
            across, down = (area.height, area.width) if turned else (area.width, area.height)
            xs, ys = _cuts(piece.width, across, piece.seams[0]), _cuts(piece.height, down, piece.seams[1])
            if xs and ys:
                choices.append(_Division((len(xs) - 1) * (len(ys) - 1), turned, xs, ys, area))
    if not choices:
        message = f"'{piece.name}' has spaces too large for {settings.paper_title} paper: a seam would cut through one."
        problems.error(
            "piece-too-large", message, "Use --paper a3, or add seams_x and seams_y to its layout.", piece.place
        )
        return []
    count, turned, xs, ys, area = min(choices, key=lambda choice: (choice.sheets, choice.turned))
    if count > limits.POSTER_SHEETS:
        message = f"'{piece.name}' would take {count} sheets; the limit is {limits.POSTER_SHEETS}."
        problems.error("limit", message, "Check its size and unit, or use --paper a3.", piece.place)
        return []
    pages = []
    for row, (top, bottom) in enumerate(pairwise(ys)):
        for column, (left, right) in enumerate(pairwise(xs)):
            tile = Tile(Box(left, top, right - left, bottom - top), column, row, len(xs) - 1, len(ys) - 1)
            pages.append(Page(piece.stock, [[_centred(piece, tile, turned, area)]]))
    return pages


def _centred(piece: Piece, tile: Tile, turned: bool, area: Box) -> Placement:
    """The flaps are on the board's right and lower sides, which a turned sheet has below and on the left."""
    right = FLAP if tile.number(across=1) else 0
    below = FLAP if tile.number(down=1) else 0
    width, height = (tile.crop.height, tile.crop.width) if turned else (tile.crop.width, tile.crop.height)
    x = area.x + (area.width - width + (below if turned else -right)) / 2
    y = area.y + (area.height - height - (right if turned else below)) / 2
    return Placement(piece, "front", Box(x, y, width, height), 90 if turned else 0, tile=tile)


def _cuts(length: float, room: float, seams: tuple[float, ...]) -> list[float] | None:
    """The edges of the fewest parts, as even as the seams allow. Every part but the last needs room for a flap."""
    if not seams:
        count = max(math.ceil((length - FLAP - TOLERANCE) / (room - FLAP)), 1)
        step = min(length / count, room - FLAP)
        return [*(i * step for i in range(count)), length]
    # Outside the grid there are no spaces to spare.
    first, last = min(seams), max(seams)
    outside = [x for x in range(10, int(length), 10) if not first <= x <= last]
    allowed = sorted({float(x) for x in (*seams, *outside) if TOLERANCE < x < length - TOLERANCE})
    best = _longest_parts(length, room, room - FLAP, allowed)
    if best is None:
        return None
    # The shorter the reach, the more even the parts, until it takes another one.
    for reach in range(int(room - FLAP), 0, -2):
        trial = _longest_parts(length, reach + FLAP, reach, allowed)
        if not trial or len(trial) > len(best):
            break
        best = trial
    return best


def _longest_parts(length: float, last_reach: float, reach: float, allowed: list[float]) -> list[float] | None:
    cuts = [0.0]
    while length - cuts[-1] > last_reach + TOLERANCE:
        within = [x for x in allowed if cuts[-1] + TOLERANCE < x <= cuts[-1] + reach + TOLERANCE]
        if not within:
            return None
        cuts.append(within[-1])
    return [*cuts, length]
