"""Not working out again what the last faces did. Most rows of a deck differ in a few cells only."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import repeat

from generator.expressions.values import Scope
from generator.layout.face import Face
from generator.layout.instances import Child, let_value, with_lets
from generator.layout.model import Computed, Element, WorkedOut

_MOST_LETS = 500
_MISSING = object()
_PLAIN = frozenset((str, int, float, bool, object))
"""Equal values of one of these types always draw alike. `object` is the type of what is missing."""


def with_layout_lets(face: Face, scope: Scope) -> Scope | None:
    """As `with_lets`, but a name keeps its value from the last face unless something that it reads has changed."""
    layout, faults_before = face.layout, face.report.count
    setting = face.width, face.height, face.markup
    # Taken out, and put back only if all goes well, so that a fault is met again on the next face.
    last = face.memory.lets.pop(layout, None)
    if last is None or last.setting != setting:
        result = with_lets(face, layout.lets, scope)
        if result is not None and face.report.count == faults_before and _can_be_kept(layout.lets):
            values = {let.key: result[let.key] for let in layout.lets}
            read = {name for let in layout.lets for name in let.origin.names} - {"box", *values}
            given = {name: scope.get(name, _MISSING) for name in read}
            face.memory.lets[layout] = WorkedOut(setting, given, values, _readers(layout.lets))
        return result
    stale: set[int] = set()
    for name, before in last.given.items():
        value = last.given[name] = scope.get(name, _MISSING)
        if value is not before:
            stale.update(last.readers[name])
    scope = {**scope, **last.values}
    while stale:
        stale.remove(first := min(stale))
        let = layout.lets[first]
        value = let_value(face, let, scope)
        if value is None:
            return None
        if not _same(value, scope[let.key]):
            scope[let.key] = last.values[let.key] = value
            stale.update(last.readers.get(let.key, ()))
    if face.report.count == faults_before:
        face.memory.lets[layout] = last
    return scope


def _same(one: object, other: object) -> bool:
    return one is other or (type(one) is type(other) and type(one) in _PLAIN and one == other)


def _can_be_kept(lets: Sequence[Computed]) -> bool:
    """Each name must mean one thing throughout: in `cost: "{{ cost + 1 }}"`, it means two."""
    from_here_on: set[str] = set()
    for let in reversed(lets):
        if let.key in from_here_on or let.key == "box" or let.reads.anything:
            return False
        from_here_on.add(let.key)
        if not from_here_on.isdisjoint(let.origin.names):
            return False
    return len(lets) <= _MOST_LETS


def _readers(lets: Sequence[Computed]) -> dict[str, list[int]]:
    readers: dict[str, list[int]] = {}
    for index, let in enumerate(lets):
        for name in let.origin.names:
            readers.setdefault(name, []).append(index)
    return readers


def contents_key(face: Face, instance: Child) -> Hashable | None:
    """What the elements inside this one read. None if equal readings might not draw alike."""
    element, known = instance.element, face.memory.names_read
    if element.reusable:
        return ()
    if element not in known:
        known[element] = _names_read_inside(face, element)
    names = known[element]
    if names is None:
        return None
    values = tuple(map(instance.scope.get, names, repeat(_MISSING)))
    types = tuple(map(type, values))
    return (values, types) if _PLAIN.issuperset(types) else None


def _names_read_inside(face: Face, element: Element) -> tuple[str, ...] | None:
    if not face.kinds[element.kind].reusable:
        return None
    names: set[str] = set()
    for child in element.children:
        inside = _names_read_inside(face, child)
        # What a repeat draws must be counted and checked on every face.
        if inside is None or child.repeat or any(computed.reads.anything for computed in _expressions(child)):
            return None
        names.update(inside, *(computed.origin.names for computed in _expressions(child)))
    # `box` is the element's own, by which its drawings are told apart already.
    return tuple(names - {"box"})


def _expressions(element: Element) -> Iterable[Computed]:
    condition = [element.condition] if element.condition else []
    return [*element.lets, *condition, *element.computed]
