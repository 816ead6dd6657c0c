"""What the cut takes that is no text, icon or repeated mark: a whole picture, or the end of a gauge."""

from collections.abc import Sequence

from generator.core.geometry import Outline, Point, apply
from generator.inspect.cut import Cut
from generator.inspect.effort import Effort
from generator.inspect.layers import Layer, PathLayer, within
from generator.inspect.regions import Reach
from generator.inspect.report import IF_MEANT, End, Finding, Length, Series

_LEEWAY = 0.3
"""A full gauge may end on the cut."""


def judge_place(picture: Sequence[Layer], series: Series, cut: Cut, effort: Effort) -> list[Finding]:
    if any(cut.piece.reach(layer.extent, effort) is not Reach.NONE for layer in picture):
        return []
    hint = f"Check its x and y, which are millimetres. {IF_MEANT}"
    return [Finding("cut-off", "This picture lies wholly off the piece.", hint, series.origin)]


def judge_length(shape: Layer, length: Length, cut: Cut, effort: Effort) -> list[Finding]:
    if not isinstance(shape, PathLayer):
        return []
    end = apply(shape.setting.matrix, *_point_at(shape.outline, length.end))
    if cut.grown(_LEEWAY).has([end], effort)[0]:
        return []
    if not within(shape.setting.clips, [end], effort)[0]:
        # Its group crops it, as it does the stripes that fill a window.
        return []
    message = "The shape whose length this gives runs off the edge, so its end can't be seen."
    hint = f"Scale it so that the greatest value fits. {IF_MEANT}"
    return [Finding("cut-off", message, hint, length.origin)]


def _point_at(outline: Outline, end: End) -> Point:
    if end is End.TIP:
        *_, x, y = next(numbers for _, numbers in reversed(outline.segments) if numbers)
        return x, y
    x, y, width, height = outline.box
    across, down = {End.LEFT: (0, 0.5), End.RIGHT: (1, 0.5), End.TOP: (0.5, 0), End.BOTTOM: (0.5, 1)}[end]
    return x + across * width, y + down * height
