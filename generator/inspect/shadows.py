"""Drop shadows: a text that is drawn again, a little aside and in another colour, under itself."""

import math

from generator.core.geometry import apply, scale_of
from generator.inspect.coats import least_contrast
from generator.inspect.layers import Layer, TextLayer

_FURTHEST = 0.2
"""In ems, across and down. Any further, and the words are read twice."""
_LEAST_CONTRAST = 1.5
"""Between the two. With less, they blur into one smeared text."""


def is_shadow(lower: Layer, upper: Layer) -> bool:
    if not (isinstance(lower, TextLayer) and isinstance(upper, TextLayer) and lower.is_mark and upper.is_mark):
        return False
    if [run.text for run in lower.text.runs] != [run.text for run in upper.text.runs]:
        return False
    size = _size(upper)
    if not math.isclose(_size(lower), size, rel_tol=0.02):
        return False
    if any(abs(one - other) > _FURTHEST * size for one, other in zip(_ends(lower), _ends(upper), strict=True)):
        return False
    return least_contrast((lower.ink,), (upper.ink,), ()) >= _LEAST_CONTRAST


def _size(words: TextLayer) -> float:
    return words.text.size * scale_of(words.setting.matrix)


def _ends(words: TextLayer) -> list[float]:
    """The coordinates of both ends of each run's baseline."""
    matrix = words.setting.matrix
    return [number for run in words.text.runs for x in (run.x, run.x + run.width) for number in apply(matrix, x, run.y)]
