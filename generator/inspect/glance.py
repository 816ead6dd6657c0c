"""The quick answer for nearly every mark: it lies on flat colours that set it off, and nothing lies over it."""

from collections.abc import Sequence

from generator.core.colors import WHITE, Color, contrast
from generator.inspect.effort import Effort
from generator.inspect.layers import Fill, Layer, PathLayer, TextLayer
from generator.inspect.regions import Reach


def plainly_shows(mark: Layer, color: Color, least: float, near: Sequence[Layer], effort: Effort) -> bool:
    """False only means that it takes a closer look. `near` has the mark in its place among its neighbours.

    Colours are compared first, so that the outline of a harmless ground mostly needn't be looked at.
    """
    if mark.setting.veils:
        return False
    effort.spend(len(near))
    bounds, is_over = mark.bounds, True
    harmless: list[PathLayer] = []
    for layer in reversed(near):
        if layer is mark and is_over:
            is_over = False
            continue
        if not isinstance(layer, PathLayer) and are_apart(mark, layer, effort):
            continue
        if isinstance(layer, PathLayer) and not is_over and layer.flat and contrast(color, layer.flat) >= least:
            if type(layer) is Fill:
                harmless.append(layer)
            continue
        for ground in harmless:
            if ground.reach(bounds, effort) is Reach.WHOLE:
                return True
        harmless = []
        if not isinstance(layer, PathLayer) or layer.reach(bounds, effort) is not Reach.NONE:
            return False
    if contrast(color, WHITE) >= least:
        return True
    return any(ground.reach(bounds, effort) is Reach.WHOLE for ground in harmless)


def are_apart(mark: Layer, other: Layer, effort: Effort) -> bool:
    """As a text is from the icons within its lines, though they lie within its bounds."""
    if not isinstance(mark, TextLayer):
        mark, other = other, mark
    effort.spend(len(mark.patches) * len(other.patches) // 4)
    for left, top, right, bottom in other.patches:
        for own in mark.patches:
            if own[1] <= bottom and top <= own[3] and own[0] <= right and left <= own[2]:
                return False
    return True
