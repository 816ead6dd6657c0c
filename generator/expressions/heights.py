"""The function `height_of`. Only a layout that is being drawn can answer it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from generator.core.problems import BadValue
from generator.expressions.values import number, text

Measure = Callable[[str, float, Mapping[str, object]], float]
_measure: ContextVar[Measure | None] = ContextVar("measure", default=None)


@contextmanager
def measured_by(measure: Measure) -> Iterator[None]:
    token = _measure.set(measure)
    try:
        yield
    finally:
        _measure.reset(token)


def height_of(part: object, width: object, values: object) -> float:
    measure = _measure.get()
    if measure is None:
        raise BadValue("There are no parts to measure here.", "Use height_of in a layout.", "bad-expression")
    if not isinstance(values, dict):
        raise BadValue("The values for a part are a mapping.", "Write them as {'size': 9}.", "wrong-type")
    return measure(text(part), max(number(width), 0), {key.lower(): value for key, value in values.items()})
