"""Finding the cells behind a text that reached an element by way of `let`, `repeat` or `with`."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from generator.core.located import Row
from generator.core.problems import Place
from generator.core.scene import Origin

_MOST_VALUES = 2000


def traced(origin: Origin, text: str, row: Mapping[str, object]) -> Origin:
    """If `origin` names no column, it gains the one whose very cell `text` is."""
    if not origin.names or not row.keys().isdisjoint(origin.names):
        return origin
    keys = [key for key, cell in row.items() if cell is text]
    return _origin(origin.place, (*origin.names, *keys)) if keys else origin


@lru_cache(maxsize=256)
def _origin(place: Place, names: tuple[str, ...]) -> Origin:
    return Origin(place, names)


def cells_among(values: Iterable[object], row: Mapping[str, object]) -> list[str]:
    """The columns whose very cells are in `values`, at any depth."""
    found = list(values)
    for value in found:
        # A whole row, or a table of them, holds every cell, and so points to none.
        if isinstance(value, dict | list) and not isinstance(value, Row) and len(found) + len(value) < _MOST_VALUES:
            found += value.values() if isinstance(value, dict) else value
    texts = {id(value) for value in found if isinstance(value, str) and value}
    return [key for key, cell in row.items() if id(cell) in texts]
