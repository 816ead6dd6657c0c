"""The line along which a piece is cut, and what it and the clips of groups take off a mark."""

from collections.abc import Sequence
from functools import lru_cache

from generator.core.geometry import Box, Point
from generator.core.shapes import Shape
from generator.inspect.effort import Effort
from generator.inspect.layers import Layer, PlacedRegion, within
from generator.inspect.regions import Reach, filled


class Cut:
    def __init__(self, shape: Shape, whole: Box, margin: float) -> None:
        """`margin` is how far text must keep from it."""
        self.shape, self.whole, self.margin = shape, whole, margin
        self._grown: dict[float, PlacedRegion] = {}
        self.piece = self.grown(0)
        self.safe = self.grown(-margin).region
        """Whatever lies within it is beyond doubt."""

    def grown(self, by: float) -> PlacedRegion:
        if by not in self._grown:
            self._grown[by] = PlacedRegion(filled(self.shape.outline(self.whole, by)))
        return self._grown[by]

    def edges_through(self, layer: Layer, effort: Effort) -> list[PlacedRegion]:
        """The piece and the layer's clips, but for those that surely hold all of it."""
        if not layer.setting.clips and self.piece.region.reach(layer.extent, effort) is Reach.WHOLE:
            return []
        areas = (self.piece, *layer.setting.clips)
        return [area for area in areas if area.reach(layer.extent, effort) is not Reach.WHOLE]

    def cropping(
        self, edges: Sequence[PlacedRegion], points: Sequence[Point], share: float, effort: Effort
    ) -> str | None:
        """If they remove at least this share of the points: what happens to the mark, in words."""
        if share_outside(edges, points, effort) < share:
            return None
        by_the_cut = share_outside([self.piece], points, effort) >= share / 2
        return "runs off the edge" if by_the_cut else "is cut off by its group"


def share_outside(areas: Sequence[PlacedRegion], points: Sequence[Point], effort: Effort) -> float:
    return within(areas, points, effort).count(False) / len(points) if points else 0


@lru_cache(maxsize=64)
def cut_of(shape: Shape, whole: Box, margin: float) -> Cut:
    """Pieces that are cut alike share one, and so share their verdicts."""
    return Cut(shape, whole, margin)
