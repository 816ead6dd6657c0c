"""Where a picture lies, and where it is cut off. Inside the cut, neither depends on the bleed of the build."""

from typing import NamedTuple

from generator.core.geometry import Box, Outline, rectangle
from generator.layout.face import Face
from generator.layout.painting import with_bleed

USUAL_BLEED = 25.4 / 8
_TOUCHING = 0.01


class Frame(NamedTuple):
    box: Box
    """The element's own."""
    fitted: Box
    """What the picture is fitted to: the box, with the picture's own bleed on each side that touches the cut."""
    outer: Box
    """The same with the build's bleed, if that is more."""

    def reach(self, picture: Box) -> Box | None:
        """How far the edges of a picture that lies there must be carried on, if at all.

        A side that stops short of the cut, as that of a picture which is shown whole may, stays where it is.
        """
        box, outer = self.box, self.outer
        left = min(picture.x, outer.x) if picture.x < box.x + _TOUCHING else picture.x
        top = min(picture.y, outer.y) if picture.y < box.y + _TOUCHING else picture.y
        right = max(picture.right, outer.right) if picture.right > box.right - _TOUCHING else picture.right
        bottom = max(picture.bottom, outer.bottom) if picture.bottom > box.bottom - _TOUCHING else picture.bottom
        gaps = picture.x - left, picture.y - top, right - picture.right, bottom - picture.bottom
        return Box(left, top, right - left, bottom - top) if max(gaps) > _TOUCHING else None

    def clip(self, radii: tuple[float, ...]) -> Outline:
        """Round corners stay on the fitted box. The straight sides between them run on to the outer one."""
        fitted, outer = self.fitted, self.outer
        if outer == fitted or not any(radii):
            return rectangle(outer, radii)
        top_left, top_right, bottom_right, bottom_left = (min(r, fitted.width / 2, fitted.height / 2) for r in radii)

        def between(
            start: float, end: float, first: float, last: float, far: tuple[float, float]
        ) -> tuple[float, float]:
            start, end = start + first if first else far[0], end - last if last else far[1]
            return start, end - start

        segments = list(rectangle(fitted, radii).segments)
        for y, end, first, last in (
            (outer.y, fitted.y, top_left, top_right),
            (fitted.bottom, outer.bottom, bottom_left, bottom_right),
        ):
            x, width = between(fitted.x, fitted.right, first, last, (outer.x, outer.right))
            if end - y > _TOUCHING:
                segments += rectangle(Box(x, y, width, end - y)).segments
        for x, end, first, last in (
            (outer.x, fitted.x, top_left, bottom_left),
            (fitted.right, outer.right, top_right, bottom_right),
        ):
            y, height = between(fitted.y, fitted.bottom, first, last, (outer.y, outer.bottom))
            if end - x > _TOUCHING:
                segments += rectangle(Box(x, y, end - x, height)).segments
        return Outline.of(segments)


def frame_of(face: Face, box: Box, own_bleed: float | None) -> Frame:
    """`own_bleed` is None for a picture that isn't to bleed."""
    if own_bleed is None:
        return Frame(box, box, box)
    return Frame(box, with_bleed(face, box, own_bleed), with_bleed(face, box, max(own_bleed, face.assets.bleed)))
