"""Bringing elements to life for a row, and giving each its box."""

from collections.abc import Iterator
from typing import Any

from generator.core import limits
from generator.core.geometry import IDENTITY, Box, turned
from generator.core.lengths import BadValue
from generator.core.problems import refuse
from generator.core.scene import Group, Item
from generator.layout.expressions import Scope
from generator.layout.model import Dynamic, Element, Face, Live, Spot
from generator.layout.painting import paint_box
from generator.layout.properties import Relative, resolve

NO_PADDING = (0.0, 0.0, 0.0, 0.0)
_FAILED = object()
_MEMO_SIZE = 256
_BOX_KEYS = ("x", "y", "cx", "cy", "right", "bottom", "width", "height")


def evaluate(face: Face, dynamic: Dynamic, scope: Scope) -> Any:
    """An empty cell or a null gives None: the property is then simply not set."""
    try:
        value = dynamic.evaluate(scope)
        return None if value is None or value == "" else dynamic.convert(value, face.assets.palette)
    except BadValue as fault:
        face.reject(fault, dynamic.origin)
        return _FAILED


def with_lets(face: Face, lets: list[Dynamic], scope: Scope) -> Scope | None:
    scope = dict(scope)
    for let in lets:
        if (value := evaluate(face, let, scope)) is _FAILED:
            return None
        scope[let.key] = "" if value is None else value
    return scope


def turns(items: Any, variable: str, scope: Scope) -> Iterator[Scope]:
    last = len(items) - 1
    for index, item in enumerate(items):
        loop = {"index": index + 1, "index0": index, "first": index == 0, "last": index == last, "length": last + 1}
        yield {**scope, variable: item, "loop": loop}


def enliven(face: Face, elements: list[Element], scope: Scope) -> list[Live]:
    """Apply `repeat`, `let` and `if`, in that order, and work out the properties."""
    lives: list[Live] = []
    if elements:
        face.spend(len(elements), elements[0].origin)
    for element in elements:
        if element.constant and element.kind.name != "section":
            lives.append(Live(element, element.fixed, scope))
        elif element.repeat is None:
            _enliven_once(face, element, scope, lives)
        elif (items := evaluate(face, element.repeat, scope)) not in (None, _FAILED):
            face.spend(len(items), element.origin)
            for inner in turns(items, element.variable, scope):
                _enliven_once(face, element, inner, lives)
    return lives


def _enliven_once(face: Face, element: Element, scope: Scope, lives: list[Live]) -> None:
    if element.lets:
        face.spend(len(element.lets), element.origin)
        inner = with_lets(face, element.lets, scope)
        if inner is None:
            return
        scope = inner
    if element.condition and evaluate(face, element.condition, scope) is not True:
        return
    if element.kind.name == "section":
        lives += enliven(face, element.children, scope)
    elif not element.dynamic:
        lives.append(Live(element, element.fixed, scope))
    else:
        props, values = element.fixed.copy(), []
        for dynamic in element.dynamic:
            value = evaluate(face, dynamic, scope)
            if value is _FAILED:
                return
            if value is not None:
                props[dynamic.key] = value
            values.append(value)
        lives.append(Live(element, props, scope, tuple(values)))


def inside(scope: Scope, width: float, height: float | None) -> Scope:
    return {**scope, "box": {"width": width, "height": height or 0}}


def own_width(face: Face, live: Live, whole: float) -> float | None:
    """The width that an element asks for, if it asks."""
    width = live.props.get("width")
    if width is None:
        return None
    if width != "auto":
        return max(resolve(width, whole), 0)
    _, right, _, left = live.props.get("padding", NO_PADDING)
    natural = live.element.kind.natural_width
    return min(natural(face, live) + left + right + 0.01, whole) if natural else None


def own_height(live: Live, whole: float | None) -> float | None:
    height = live.props.get("height")
    return None if height is None or (whole is None and type(height) is Relative) else max(resolve(height, whole), 0)


def draw_all(face: Face, lives: list[Live], x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    """Place each by its own x, y, width and height; what is left out reaches to the parent's far edge."""
    lowest = 0.0
    for live in lives:
        element = live.element
        if element.spot is None or element.spot[0] != (w, h):
            spot = _spot(face, live, w, h)
            element.spot = ((w, h), spot) if element.stays else None
        else:
            spot = element.spot[1]
        left, top, width, height = spot
        lowest = max(lowest, top + draw(face, live, x + left, y + top, width, height, out))
    return lowest if h is None else h


def _spot(face: Face, live: Live, w: float, h: float | None) -> Spot:
    props = live.props
    left, top = resolve(props.get("x", 0.0), w), resolve(props.get("y", 0.0), h)
    width, height = own_width(face, live, w), own_height(live, h)
    if width is None:
        width = max(w - left - resolve(props.get("right", 0.0), w), 0)
    if "x" not in props:
        left = _anchored(props.get("cx"), props.get("right"), width, w)
    if "y" not in props and ("cy" in props or "bottom" in props):
        height = measure(face, live, width) if height is None else height
        top = _anchored(props.get("cy"), props.get("bottom"), height, h)
    elif height is None and h is not None:
        height = max(h - top - resolve(props.get("bottom", 0.0), h), 0)
    return left, top, width, height


def stays_put(element: Element) -> bool:
    """Whether its box depends on its parent's size alone, and not on the row or its own content."""
    fixed = element.fixed
    measured = "y" not in fixed and ("cy" in fixed or "bottom" in fixed) and type(fixed.get("height")) is not float
    return not (
        measured or fixed.get("width") == "auto" or any(dynamic.key in _BOX_KEYS for dynamic in element.dynamic)
    )


def _anchored(centre: Any, far: Any, size: float, whole: float | None) -> float:
    if centre is not None:
        return resolve(centre, whole) - size / 2
    return whole - resolve(far, whole) - size if far is not None and whole is not None else 0.0


def measure(face: Face, live: Live, width: float) -> float:
    """The height that an element needs at this width."""
    was, face.measuring = face.measuring, True
    try:
        return draw(face, live, 0, 0, width, None, [])
    finally:
        face.measuring = was


def draw(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    memo = live.element.memo
    if memo is None or face.measuring:
        return _draw(face, live, x, y, w, h, out)
    key = live.values, x, y, w, h, face.width, face.height, face.markup
    drawn = memo.get(key)
    if drawn is None:
        items: list[Item] = []
        stumbles = face.stumbles
        drawn = items, _draw(face, live, x, y, w, h, items)
        if face.stumbles == stumbles:
            if len(memo) >= _MEMO_SIZE:
                memo.clear()
            memo[key] = drawn
    out += drawn[0]
    return drawn[1]


def _draw(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    kind, props, start = live.element.kind, live.props, len(out)
    face.depth += 1
    if face.depth > limits.NESTING:
        message = f"Elements nest more than {limits.NESTING} deep."
        refuse("limit", message, "Does a layout use or picture itself?", live.element.origin.place)
    try:
        if kind.panel and "padding" in props:
            top, right, bottom, left = props["padding"]
            inner = None if h is None else max(h - top - bottom, 0)
            height = top + bottom + kind.draw(face, live, x + left, y + top, max(w - left - right, 0), inner, out)
        else:
            height = kind.draw(face, live, x, y, w, h, out)
    except BadValue as fault:
        face.reject(fault, live.element.origin, Box(x, y, w, h or 5))
        height = 0
    face.depth -= 1
    height = height if h is None else h
    if kind.panel and ("fill" in props or "stroke" in props):
        out[start:start] = paint_box(face, live, Box(x, y, w, height))
    if "rotate" in props or "opacity" in props:
        matrix = turned(props["rotate"], x + w / 2, y + height / 2) if props.get("rotate") else IDENTITY
        out[start:] = [Group(tuple(out[start:]), matrix, opacity=props.get("opacity", 1.0))]
    return height
