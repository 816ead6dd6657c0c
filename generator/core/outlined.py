"""Shapes with any outline: one from a drawing, or the net of a thing that is folded."""

from functools import cached_property, lru_cache

from msgspec.structs import replace

from generator.core.geometry import NO_LINES, Box, Matrix, Outline, then, together
from generator.core.shapes import Shape


class Outlined(Shape, frozen=True, dict=True):
    """Its lines may be in any unit: `edge.box` is stretched over the piece's box, and the others go with it."""

    name: str = "outlined"
    corners: int = 0
    fills_box: bool = False
    edge: Outline = NO_LINES
    fold_lines: Outline = NO_LINES
    slit_lines: Outline = NO_LINES

    @cached_property
    def signature(self) -> str:
        drawn = together((self.edge, self.fold_lines, self.slit_lines))
        return " ".join(f"{number:.2f}" for _, numbers in drawn.segments for number in numbers)

    @property
    def proportions(self) -> tuple[float, float]:
        return self.edge.box.width, self.edge.box.height

    def outline(self, box: Box, grow: float = 0.0) -> Outline:
        return _grown(self.edge, box, grow)

    def folds(self, box: Box) -> Outline:
        return self.fold_lines.through(_stretching(self.edge.box, box))

    def slits(self, box: Box) -> Outline:
        return self.slit_lines.through(_stretching(self.edge.box, box))

    def from_behind(self) -> Shape:
        return self._mirrored

    @cached_property
    def _mirrored(self) -> Shape:
        box = self.edge.box
        mirror: Matrix = (-1, 0, 0, 1, box.x + box.right, 0)
        return replace(
            self,
            edge=replace(self.edge.through(mirror), box=box),
            fold_lines=self.fold_lines.through(mirror),
            slit_lines=self.slit_lines.through(mirror),
        )


def _stretching(own: Box, box: Box) -> Matrix:
    return then((1, 0, 0, 1, -own.x, -own.y), (box.width / own.width, 0, 0, box.height / own.height, box.x, box.y))


@lru_cache(maxsize=256)
def _grown(edge: Outline, box: Box, grow: float) -> Outline:
    if not grow:
        return replace(edge.through(_stretching(edge.box, box)), box=box)
    from generator.core.offsets import offset

    return offset(_grown(edge, box, 0.0), grow)
