"""Telling the check what a Scene doesn't show: which items are repeated marks, and which cells put them there."""

from generator.core.scene import Item, Origin
from generator.expressions.values import Scope
from generator.inspect.report import Series
from generator.layout.face import Face
from generator.layout.model import Element, Instance
from generator.layout.properties import BoxProps

_COUNTED_BY = " counted by"
"""No expression can write this name."""
_PLACING = ("x", "y", "cx", "cy", "right", "bottom", "width", "height")


def counted_by(names: tuple[str, ...], scope: Scope) -> Scope:
    """The scope for the turns of a loop whose items come from these variables."""
    return {**scope, _COUNTED_BY: (*names, *_counting(scope))}


def _counting(scope: Scope) -> tuple[str, ...]:
    names = scope.get(_COUNTED_BY)
    return names if isinstance(names, tuple) else ()


def note_repeated(face: Face, instance: Instance[BoxProps], items: list[Item]) -> None:
    """All that one element draws on a face, in loops over the same variables, is one series."""
    if instance.props.get("bleed"):
        return
    element, names = key = instance.element, _counting(instance.scope)
    series = face.memory.series.get(key)
    if series is None:
        # A variable stands for the cells that its `let` reads.
        for let in reversed((*face.layout.lets, *element.lets)):
            if let.key in names:
                names += let.origin.names
        series = face.memory.series[key] = Series(Origin(element.origin.place, names))
    face.report.repeated.append((items, series))


def icon_origin(element: Element, name: str) -> Origin:
    """An icon is lost because of where it is, so the cells that place it are to blame, not the one that names it."""
    names = [name for computed in element.computed if computed.key in _PLACING for name in computed.origin.names]
    return Origin(element.origin.place, tuple(names), icon=name)
