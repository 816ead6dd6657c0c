"""The function `height_of`. Only a layout that is being drawn can answer it."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar

from generator.core.problems import BadValue
from generator.expressions.holding import Holding
from generator.expressions.values import number, text

Measure = Callable[[str, float, Mapping[str, object]], float]
_measure: ContextVar[Measure | None] = ContextVar("measure", default=None)


def measured_by(measure: Measure) -> Holding[Measure | None]:
    return Holding(_measure, measure)


def height_of(part: object, width: object, values: object) -> float:
    measure = _measure.get()
    if measure is None:
        raise BadValue("There are no parts to measure here.", "Use height_of in a layout.", "bad-expression")
    if not isinstance(values, dict):
        raise BadValue("The values for a part are a mapping.", "Write them as {'size': 9}.", "wrong-type")
    return measure(text(part), max(number(width), 0), {key.lower(): value for key, value in values.items()})
