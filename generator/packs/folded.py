"""Reading a component that has a `kind`: a box, dividers, standees, a die or a screen."""

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from generator.core.lengths import parse_length
from generator.core.node import Node
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.words import key_of, listing
from generator.packs.model import Component, Folding


class _Kind(Struct, frozen=True):
    keys: tuple[str, ...]
    """Those that it takes, of the ones that not every component does."""
    layouts: Mapping[str, str]
    """For each panel, the shipped layout that it has if it is given none."""
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Names for several panels at once."""
    reverse: Mapping[str, str] = field(default_factory=dict)
    """The panels that are printed on the other side of the sheet, each by the one that it lies behind."""
    size: str = ""


_ROWS = ("table", "from", "size")
KINDS = {
    "tuck-box": _Kind(
        ("for", "thickness", "sleeved", "dividers", "show", "back"),
        {"front": "box-front", "back": "box-back"} | dict.fromkeys(("left", "right", "top", "bottom"), "box-side"),
        {"sides": ("left", "right"), "ends": ("top", "bottom")},
    ),
    "divider": _Kind(
        ("for", "by", "sleeved", "tabs", "show", "back"),
        {"front": "divider", "tab": "divider-tab", "back": "divider", "back_tab": "divider-tab"},
        reverse={"front": "back", "tab": "back_tab"},
    ),
    "standee": _Kind(
        (*_ROWS, "base", "back"),
        {"front": "standee", "back": "standee", "base": "standee-base"},
        size="25mm x 40mm",
    ),
    "die": _Kind((*_ROWS, "count"), {"front": "die"}, size="16mm"),
    "screen": _Kind(
        (*_ROWS, "wings", "back"),
        dict.fromkeys(("front", "left", "right", "back", "back_left", "back_right"), "screen"),
        {"wings": ("left", "right"), "back_wings": ("back_left", "back_right")},
        {"front": "back", "left": "back_right", "right": "back_left"},
        size="240mm x 120mm",
    ),
}
FOLDING_KEYS = (
    *("kind", "panels", "for", "by", "show", "thickness", "sleeved", "dividers", "tabs"),
    *("base", "wings", "count"),
)
_NOT_FOR_ALL = (*FOLDING_KEYS[2:], *_ROWS, "back", "shape", "radius", "cell", "hidden")
_LIKE = {"standee": {"back": "front"}, "divider": {"back_tab": "tab"}}
"""The panels that take another's layout, if they have none of their own."""


def with_folding(component: Component) -> Component | None:
    """A component without a `kind` comes back as it is, and one of an unknown kind not at all."""
    node = component.node
    if not node["kind"].given:
        for key in FOLDING_KEYS:
            if node[key].given:
                _reject_key(node, key, "a flat piece")
        return component
    name = node["kind"].choice(KINDS, what="kind of folded thing")
    if not name:
        return None
    kind = KINDS[name]
    for key in _NOT_FOR_ALL:
        if node[key].given and key not in kind.keys:
            _reject_key(node, key, f"a {name}")
    if component.is_page:
        component.size.error("bad-value", f"A {name} can't be a page.", "Measure it, such as 40mm x 60mm.")
        return None
    nothing = Node(None, node.problems, node.place)
    given = _given_layouts(node, name, kind)
    panels = {}
    for panel, shipped in kind.layouts.items():
        layout = given.get(panel, Node(f"builtin:folded/{shipped}", node.problems, node.place))
        panels[panel] = replace(component, front=layout, back=nothing, panel=panel, is_standard=panel not in given)
    backs = [given[panel] for panel in kind.reverse.values() if panel in given and panel != "back_tab"]
    folding = Folding(
        kind=name,
        panels=panels,
        reverse=kind.reverse,
        decks=tuple(dict.fromkeys(item.text() for item in node["for"].items(required="for" in kind.keys))),
        show=node["show"].choice(("front", "back"), "", what="face"),
        thickness=_length(node["thickness"], 0.05, 5),
        base=_length(node["base"], 5, 200),
        wings=_length(node["wings"], 10, 500),
    )
    size = component.size if component.size.given else Node(kind.size, node.problems, node.place)
    return replace(component, folding=folding, size=size, back=backs[0] if backs else nothing, hidden="")


def check_decks(components: Mapping[str, Component], written: Node) -> None:
    """What boxes and dividers are `for`. A component that is `written` but couldn't be read has been reported."""
    for component in components.values():
        for item in component.node["for"].items() if component.folding else ():
            name = item.text()
            deck = components.get(name)
            if name and name not in written.entries():
                item.error("bad-value", f"There is no component {quote(name)}.", did_you_mean(name, components))
            elif deck and (deck.folding or deck.is_page):
                item.error("bad-value", f"{deck.title} is no deck.", "Name a component of cards or other flat pieces.")


def _reject_key(node: Node, key: str, what: str) -> None:
    kinds = [name for name, kind in KINDS.items() if key in kind.keys or key == "panels"]
    hint = f"Remove it. It goes with 'kind: {listing(kinds, 'or')}'." if key in FOLDING_KEYS else "Remove it."
    if key == "size":
        hint = "Remove it: the size follows from the deck."
    node[key].error("unknown-key", f"{quote(key)} means nothing for {what}.", hint)


def _given_layouts(node: Node, name: str, kind: _Kind) -> dict[str, Node]:
    """A panel's own wins over its group's."""
    written = node["panels"].only(*kind.layouts, *kind.groups)
    given = {panel: written[group] for group, panels in kind.groups.items() for panel in panels if written[group].given}
    given |= {key_of(panel): layout for panel, layout in written.entries().items() if layout.given}
    for panel in ("front", "back"):
        if node[panel].given and written[panel].given:
            written[panel].error("duplicate-key", f"{quote(panel)} is given twice.", "Keep one of them.")
        elif node[panel].given:
            given[panel] = node[panel]
    for panel, other in _LIKE.get(name, {}).items():
        if other in given:
            given.setdefault(panel, given[other])
    return given


def _length(node: Node, least: float, most: float) -> float | None:
    if not node.given:
        return None
    try:
        length = parse_length(node.text())
    except BadValue as fault:
        node.reject(fault)
        return None
    if not least <= length <= most:
        node.error("out-of-range", f"{length:g} mm is out of range.", f"It must be from {least:g} to {most:g} mm.")
        return None
    return length
