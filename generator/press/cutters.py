"""Cutting machines: where on a sheet each can cut, and the marks that it looks for."""

from generator.core.geometry import Box, polyline, rectangle, together
from generator.core.lengths import PAPERS, TOLERANCE
from generator.core.scene import Item, Path, Stroke
from generator.press.model import FOOTER_ROOM, MARK_REACH, SheetSettings

SILHOUETTE, CRICUT = "silhouette", "cricut"
CUTTERS = (SILHOUETTE, CRICUT)
_MODELS = {SILHOUETTE: ("cameo", "portrait", "curio"), CRICUT: ("maker", "explore", "joy", "venture")}

_MARK_INSET, _MARK_SQUARE, _MARK_ARM = 10.0, 5.0, 20.0
_MARK_PEN = Stroke("#000000", 0.5)
_CLEAR_OF_MARKS = _MARK_INSET + _MARK_ARM + 1
_CRICUT_AREAS = {"a4": (7.2 * 25.4, 10.62 * 25.4), "letter": (7.44 * 25.4, 9.94 * 25.4)}
_CRICUT_CORNER = 15.0
"""Its area is less at the corners, by an amount that we don't know. This is our allowance."""


def maker_of(model: str) -> str | None:
    """For someone who has typed the name on their machine's lid."""
    return next((maker for maker, names in _MODELS.items() if any(name in model.lower() for name in names)), None)


def machine_areas(settings: SheetSettings) -> list[Box]:
    """A wide one and a tall one, which both keep out of the corners. None, if the machine can't take the paper."""
    width, height = settings.size
    if settings.cutter == SILHOUETTE:
        sizes = [
            (width - 2 * _MARK_INSET, height - 2 * _CLEAR_OF_MARKS),
            (width - 2 * _CLEAR_OF_MARKS, height - 2 * (_MARK_INSET + FOOTER_ROOM)),
        ]
    elif paper := _cricut_paper(width, height):
        across, down = _CRICUT_AREAS[paper]
        sizes = [(across, down - 2 * _CRICUT_CORNER), (across - 2 * _CRICUT_CORNER, down)]
    else:
        sizes = []
    # In the middle of the paper, so that a back has the same room as its front.
    areas = [Box((width - across) / 2, (height - down) / 2, across, down) for across, down in sizes]
    return [area for area in areas if min(area.width, area.height) > 0]


def _cricut_paper(width: float, height: float) -> str | None:
    """The paper whose figures hold: one that fits on this one, and is nearest in width."""
    within = [name for name in _CRICUT_AREAS if min(width - PAPERS[name][0], height - PAPERS[name][1]) > -TOLERANCE]
    return min(within, key=lambda name: width - PAPERS[name][0], default=None)


def footer_bounds(settings: SheetSettings) -> Box:
    """The footer runs along an edge of this."""
    if settings.cutter != SILHOUETTE:
        return settings.printable
    inset = Box(0, 0, *settings.size).grown(-_MARK_INSET)
    left = _CLEAR_OF_MARKS + MARK_REACH
    return Box(left, inset.y, inset.right - left, inset.height)


def registration_marks(settings: SheetSettings) -> list[Item]:
    """A Cricut's own software adds its marks."""
    if settings.cutter != SILHOUETTE:
        return []
    inset = Box(0, 0, *settings.size).grown(-_MARK_INSET)
    left, top, right, bottom = inset.x, inset.y, inset.right, inset.bottom
    top_right = polyline([(right - _MARK_ARM, top), (right, top), (right, top + _MARK_ARM)])
    bottom_left = polyline([(left, bottom - _MARK_ARM), (left, bottom), (left + _MARK_ARM, bottom)])
    return [
        Path(rectangle(Box(left, top, _MARK_SQUARE, _MARK_SQUARE)), _MARK_PEN.color),
        Path(together((top_right, bottom_left)), None, _MARK_PEN),
    ]
