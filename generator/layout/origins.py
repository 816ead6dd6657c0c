"""Telling the check what a Scene doesn't show: which items are counts, gauges or pictures, and from which cells."""

from collections import Counter

from generator.core.scene import Item, Origin
from generator.expressions.values import Scope
from generator.inspect.report import End, Length, Member, Role, Series
from generator.layout.face import Face
from generator.layout.model import Element, Instance
from generator.layout.properties import BoxProps

_COUNTED_BY = " counted by"
"""No expression can write this name."""
_PLACING = ("x", "y", "cx", "cy", "right", "bottom", "width", "height")
_SHAPES = frozenset(("rect", "ellipse", "polygon", "line"))
"""Those that can be gauges."""
_AXES = {
    "width": (("x", "cx", "right"), (End.LEFT, End.RIGHT)),
    "height": (("y", "cy", "bottom"), (End.TOP, End.BOTTOM)),
}


def counted_by(names: tuple[str, ...], scope: Scope) -> Scope:
    """The scope for the turns of a loop whose items come from these variables."""
    return {**scope, _COUNTED_BY: (*names, *_counting(scope))}


def _counting(scope: Scope) -> tuple[str, ...]:
    names = scope.get(_COUNTED_BY)
    return names if isinstance(names, tuple) else ()


def note_drawn(face: Face, instance: Instance[BoxProps], items: list[Item]) -> None:
    """All that one element draws on a face, in loops over the same variables, is one series."""
    element, in_loop = instance.element, "loop" in instance.scope
    if not (in_loop or element.kind == "image" or (element.computed and element.kind in _SHAPES)):
        return
    if instance.props.get("bleed") and (in_loop or element.kind != "image"):
        return
    counting = _counting(instance.scope) if in_loop else None
    series = face.memory.series.get((element, counting))
    if series is None:
        series = face.memory.series[element, counting] = _series(face, element, counting)
    if series.role is Role.SHAPE and not series.lengths:
        return
    face.report.repeated.append((items[:1], Member(series)))
    if len(items) > 1:
        face.report.repeated.append((items[1:], Member(series, continues=True)))


def _series(face: Face, element: Element, counting: tuple[str, ...] | None) -> Series:
    # `size` gives both from one place, and a shape that grows all round has no end to read.
    places = Counter(computed.origin.place for computed in element.computed if computed.key in _AXES)
    lengths = tuple(
        Length(end, _traced(face, element, computed.origin.names))
        for computed in element.computed
        if places[computed.origin.place] < 2
        for end in _moving_ends(element, computed.key)
    )
    if counting is not None:
        return Series(_traced(face, element, counting), Role.REPEATED, lengths)
    keys = (*_PLACING, "file")
    names = tuple(name for computed in element.computed if computed.key in keys for name in computed.origin.names)
    return Series(_traced(face, element, names), Role.PICTURE if element.kind == "image" else Role.SHAPE, lengths)


def _traced(face: Face, element: Element, names: tuple[str, ...]) -> Origin:
    """A variable stands for the cells that its `let` reads."""
    for let in reversed((*face.layout.lets, *element.lets)):
        if let.key in names:
            names += let.origin.names
    return Origin(element.origin.place, tuple(dict.fromkeys(names)))


def _moving_ends(element: Element, key: str) -> tuple[End, ...]:
    """Those of a shape that move when this property grows."""
    if element.kind == "line" and key in ("x2", "y2", "width"):
        return (End.TIP,)
    if element.kind not in _SHAPES or element.kind == "line" or key not in _AXES:
        return ()
    (start, centre, far), (first, last) = _AXES[key]
    computed_keys = {computed.key for computed in element.computed}
    given = {*element.fixed, *computed_keys}
    if start in computed_keys or (start not in given and centre in given):
        return first, last
    return (first,) if start not in given and far in given else (last,)


def icon_origin(element: Element, name: str) -> Origin:
    """An icon is lost because of where it is, so the cells that place it are to blame, not the one that names it."""
    names = [name for computed in element.computed if computed.key in _PLACING for name in computed.origin.names]
    return Origin(element.origin.place, tuple(names), icon=name)
