"""Points that stand for the ink of an icon or a shape, and the colours that an icon has."""

from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec import Struct

from generator.core.colors import Color
from generator.core.geometry import Outline, Point
from generator.core.scene import Item, Path
from generator.inspect.bounds import Bounds, BoundsTree, around, points_through, scattered
from generator.inspect.coats import Coat, Rgb, brightness, channels, solid
from generator.inspect.effort import Effort
from generator.inspect.layers import Art, Layer, Painted, Setting
from generator.inspect.stacking import Stacker
from generator.inspect.strokes import points_along

_GRIDS = (16, 48)
"""Points along each side. The finer grid is for thin lines, of which the first finds too little."""
_ENOUGH, _MOST = 40, 96


class _Ink(Struct, frozen=True):
    points: list[Point]
    colors: list[Rgb]


class Sampler:
    """An icon is sampled once for each look, wherever it stands and however large."""

    def __init__(self, stacker: Stacker) -> None:
        self._stacker = stacker
        self._known: dict[int, tuple[Sequence[Item], _Ink]] = {}

    def points(self, layer: Layer, effort: Effort) -> Sequence[Point]:
        """Clips are left out of account."""
        if isinstance(layer, Art):
            if line := _lone_line(layer.group.items):
                effort.spend(10 * _MOST)
                return points_through(_points_along(*line), layer.setting.matrix)
            return points_through(self._of_art(layer, effort).points, layer.setting.matrix)
        assert isinstance(layer, Painted)
        return _sampled([layer], layer.extent, effort).points

    def inks(self, icon: Art, effort: Effort) -> tuple[Coat, ...]:
        """Its darkest colour and its lightest."""
        colors = [channels(color) for color in plain_colors(icon.group.items)] or self._of_art(icon, effort).colors
        ends = (min(colors, key=brightness), max(colors, key=brightness)) if colors else ()
        return tuple(solid(color, icon.setting.veils) for color in dict.fromkeys(ends))

    def _of_art(self, art: Art, effort: Effort) -> _Ink:
        items = art.group.items
        if id(items) not in self._known:
            bounds = art.own_bounds
            layers = self._stacker.alone(items, Setting(), effort).meeting(bounds, effort)
            parts = [part for part, _ in self._stacker.opened(layers, bounds, effort)]
            self._known[id(items)] = items, _sampled(parts, bounds, effort, clipped=True)
        return self._known[id(items)][1]


_points_along = lru_cache(maxsize=256)(partial(points_along, count=_MOST))


def _lone_line(items: Sequence[Item]) -> tuple[Outline, float] | None:
    """Most icons are one outline, drawn with a pen of this width."""
    path = items[0] if len(items) == 1 else None
    if isinstance(path, Path) and path.stroke and not path.fill and not path.stroke.dash:
        return path.outline, path.stroke.width
    return None


def plain_colors(items: Sequence[Item]) -> list[Color]:
    """None at all, unless every item is a path in flat colours."""
    paints = []
    for item in items:
        if not isinstance(item, Path) or not isinstance(item.fill, str | None):
            return []
        paints += [item.fill, item.stroke.color if item.stroke else None]
    return [paint for paint in paints if paint]


def _sampled(layers: Sequence[Painted], bounds: Bounds, effort: Effort, *, clipped: bool = False) -> _Ink:
    found: dict[Point, Rgb] = {}
    tree = BoundsTree(layers, [layer.extent for layer in layers])
    for count in _GRIDS:
        found = {}
        for row in grid_in(bounds, count):
            for layer in tree.meeting(around(row), effort):
                coats = layer.coats_at(row, effort) if clipped else layer.unclipped_coats_at(row, effort)
                for point, coat in zip(row, coats, strict=True):
                    if coat and coat.thickest >= 0.5:
                        found[point] = coat.darkest
        if len(found) >= _ENOUGH:
            break
    points = list(found)
    if len(points) > _MOST:
        points = [points[index * len(points) // _MOST] for index in range(_MOST)]
    return _Ink(points, list(set(found.values())))


def grid_in(bounds: Bounds, count: int) -> list[list[Point]]:
    """Rows of points. Each is shifted in its cell, so that no upright or level line slips between them all."""
    left, top, right, bottom = bounds
    across, down = (right - left) / count, (bottom - top) / count
    return [
        [
            (left + (column + scattered(row + 1)) * across, top + (row + scattered(column + 1)) * down)
            for column in range(count)
        ]
        for row in range(count)
    ]
