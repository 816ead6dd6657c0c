"""From elements to their instances for one row: `repeat`, `let`, `if`, and the values of properties."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from generator.core.problems import BadValue
from generator.expressions.values import Scope
from generator.layout.face import Face
from generator.layout.model import Computed, Converted, Element, Instance
from generator.layout.origins import counted_by
from generator.layout.properties import CommonProps

Child = Instance[CommonProps]
"""An instance of any kind, as its parent sees it."""
_FAILED = object()


def _evaluate(face: Face, computed: Computed, scope: Scope) -> object:
    """An empty cell or a null gives None: the property is then simply not set."""
    try:
        value = computed.evaluate(scope)
        return None if value is None or value == "" else computed.convert(value, face.assets.palette)
    except BadValue as fault:
        face.report.reject(fault, computed.origin)
        return _FAILED
    finally:
        if face.doubts:
            face.report_doubts(computed.origin)


def _converted(face: Face, computed: Computed, scope: Scope, converted: dict[str, Converted]) -> object:
    """A property that is one bare name is remembered, since most such stay the same from face to face."""
    faults_before = face.report.count
    value = _evaluate(face, computed, scope)
    path = computed.reads.whole
    if path and len(path) == 1 and face.report.count == faults_before and scope.get(path[0]) is not None:
        converted[computed.key] = Converted(path[0], scope[path[0]], value)
    return value


def let_value(face: Face, let: Computed, scope: Scope) -> object:
    """None if it has a fault."""
    value = _evaluate(face, let, scope)
    if value is _FAILED:
        return None
    return "" if value is None else value


def with_lets(face: Face, lets: Iterable[Computed], scope: Scope) -> Scope | None:
    scope = dict(scope)
    for let in lets:
        value = let_value(face, let, scope)
        if value is None:
            return None
        scope[let.key] = value
    return scope


def item_properties(face: Face, element: Element, scope: Scope) -> dict[str, object] | None:
    """An element's fixed properties, with those of one item. An empty one is None. After a fault there are none."""
    props = dict(element.fixed)
    for computed in element.per_item:
        props[computed.key] = _evaluate(face, computed, scope)
        if props[computed.key] is _FAILED:
            return None
    return props


def loop_scopes(items: Sequence[object], variable: str, scope: Scope) -> Iterator[Scope]:
    last = len(items) - 1
    for index, item in enumerate(items):
        loop = {"index": index + 1, "index0": index, "first": index == 0, "last": index == last, "length": last + 1}
        yield {**scope, variable: item, "loop": loop}


def within_box(scope: Scope, width: float, height: float | None) -> Scope:
    return {**scope, "box": {"width": width, "height": height or 0}}


def instantiate(face: Face, elements: Sequence[Element], scope: Scope) -> list[Child]:
    """Apply `repeat`, `let` and `if`, in that order, and work out the properties."""
    instances: list[Instance[object]] = []
    if elements:
        face.spend(len(elements), elements[0].origin)
    for element in elements:
        if element.constant and element.kind != "section":
            instances.append(Instance(element, element.fixed, scope))
        elif element.repeat is None:
            _instantiate_once(face, element, scope, instances)
        elif isinstance(items := _evaluate(face, element.repeat, scope), Sequence):
            face.spend(len(items), element.origin)
            for inner in loop_scopes(items, element.variable, counted_by(element.repeat.origin.names, scope)):
                _instantiate_once(face, element, inner, instances)
    # Each value was converted by its property's type, which is what the TypedDicts promise.
    return cast("list[Child]", instances)


def _instantiate_once(face: Face, element: Element, scope: Scope, instances: list[Instance[object]]) -> None:
    if element.lets:
        face.spend(len(element.lets), element.origin)
        inner = with_lets(face, element.lets, scope)
        if inner is None:
            return
        scope = inner
    if element.condition and _evaluate(face, element.condition, scope) is not True:
        return
    if element.kind == "section":
        instances += instantiate(face, element.children, scope)
        return
    props, values = dict(element.fixed), []
    converted = face.memory.converted.setdefault(element, {}) if element.computed else {}
    for computed in element.computed:
        last = converted.get(computed.key)
        if last and scope.get(last.name) is last.given:
            value = last.value
        else:
            value = _converted(face, computed, scope, converted)
        if value is _FAILED:
            return
        if value is not None:
            props[computed.key] = value
        values.append(value)
    instances.append(Instance(element, props, scope, tuple(values)))
