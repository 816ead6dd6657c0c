"""Layouts as written -> Elements: every fixed value converted and every expression compiled, once."""

from pathlib import Path
from typing import Any

from generator.core import limits
from generator.core.lengths import BadValue
from generator.core.node import Node
from generator.core.problems import InputError, Place, did_you_mean, quote, refuse
from generator.core.scene import Origin
from generator.core.words import key_of, to_flag
from generator.layout.assets import Assets
from generator.layout.elements import CONTROL, KINDS, props_of
from generator.layout.expressions import compile_expression, compile_value, is_template
from generator.layout.model import Dynamic, Element, Kind, Layout
from generator.layout.placing import stays_put
from generator.layout.properties import DISTANCE, FOUR, LIST, Type, between
from generator.layout.sources import Source, Sources, id_of, kind_and_body, merge_styles

DEFAULT_STYLES = {
    "text": {},
    "paragraph": {"leading": 1.35},
    "list": {"leading": 1.3},
    "heading": {"font": "heading", "bold": True, "keep": True, "leading": 1.15},
    "heading1": {"size": 20, "before": 3},
    "heading2": {"size": 13, "before": 3, "color": "accent"},
    "heading3": {"size": 10, "before": 1.5},
    "table": {},
    "table_header": {"size": 8, "bold": True},
}
SETTING_TYPES = {
    "margin": FOUR,
    "columns": between(1, 6),
    "gap": DISTANCE,
    "column_gap": DISTANCE,
    "seams_x": LIST,
    "seams_y": LIST,
}
_ANY_PROPERTY = {key for kind in KINDS.values() for key in props_of(kind)} | {"low"}
_INKY = frozenset(("fill", "stroke", "color", "file"))
_CONTENT = ("text", "file", "name", "items")
_ELSEWHERE = {"font_size": "size", "font_family": "font", "background": "fill", "text_align": "align", "src": "file"}
"""What other tools call our properties."""
_ANY = Type("any", lambda value, _: value)
_TRUTH = Type("flag", lambda value, _: bool(value))


def compile_bare(node: Node, kind: Type = _TRUTH) -> Dynamic | None:
    """`if` and `repeat` take an expression with or without its braces."""
    value = node.value
    if value is None:
        return None
    if kind is _TRUTH and value in ("yes", "no"):
        value = to_flag(value)
    try:
        bare = isinstance(value, str) and not is_template(value)
        expression = compile_expression(value) if bare else compile_value(value)
    except BadValue as fault:
        node.error(fault.code, fault.message, fault.hint)
        expression = compile_value(None)
    return Dynamic("", expression.evaluate, kind.convert, Origin(node.place, expression.names))


class Library:
    """The compiled layouts of one pack."""

    def __init__(self, assets: Assets, *, themed: bool = True) -> None:
        self.assets = assets
        self.sources = Sources(assets.pack.folder, assets.problems)
        self.styles: dict[str, dict[str, Node]] = {}
        merge_styles(self.styles, Node(DEFAULT_STYLES, assets.problems))
        if themed:
            merge_styles(self.styles, assets.pack.theme.node["styles"])
        self.count = 0
        self._by_path: dict[Path, Layout] = {}
        self._by_name: dict[tuple[str, str | None], Layout] = {}

    def load(self, node: Node) -> Layout:
        """A layout named by a file, or written in place. If it can't be read, that is reported, and it is `broken`."""
        try:
            if isinstance(node.value, dict):
                return _Compiler(self, self.sources.merged(node)).layout
            if name := node.text():
                return self.find(name, node.place)
        except InputError as error:
            node.problems.extend(error.problems)
        return Layout(node.place, self.find, broken=True)

    def find(self, name: str, place: Place) -> Layout:
        if (name, place.file) not in self._by_name:
            path = self.sources.locate(name, place)
            if path not in self._by_path:
                self._by_path[path] = _Compiler(self, self.sources.merged(self.sources.document(path))).layout
            self._by_name[name, place.file] = self._by_path[path]
        return self._by_name[name, place.file]


class _Compiler:
    def __init__(self, library: Library, source: Source) -> None:
        self.library, self.source, self.assets = library, source, library.assets
        self.styles = library.styles | {n: library.styles.get(n, {}) | s for n, s in source.styles.items()}
        for style in self.styles.values():
            self._reject_unknown(style, _ANY_PROPERTY, "a style")
        layout = self.layout = Layout(source.place, library.find)
        layout.lets = self._lets(source.lets)
        layout.settings = self._element(KINDS["space"], source.settings, SETTING_TYPES, source.place)
        for name in ("text", "table_header"):
            layout.styles[name] = self._element(
                KINDS["text"], self.styles[name], KINDS["text"].props, source.place
            ).fixed
        layout.parts = {name: self._all(part.items()) for name, part in source.parts.items()}
        layout.elements = self._all(source.elements)
        layout.flow = None if source.flow is None else self._all(source.flow)
        if not (source.elements or source.flow or source.parts or source.styles):
            message, hint = "This layout draws nothing.", "List what to draw under 'elements:'."
            self.assets.problems.error("missing-value", message, hint, source.place)

    def _all(self, nodes: list[Node], inky: frozenset[str] = _INKY) -> list[Element]:
        return [element for node in nodes if (element := self._one(node, inky))]

    def _one(self, node: Node, inky: frozenset[str]) -> Element | None:
        self.library.count += 1
        if self.library.count > limits.ELEMENTS:
            refuse("limit", f"The layouts have more than {limits.ELEMENTS:,} elements.", "Use 'repeat'.", node.place)
        found = self._written(node)
        if found is None:
            return None
        kind, written = found
        changes = self.source.changes.pop(id_of(node), [])
        for change in changes:
            written |= (self._written(change) or (kind, {}))[1]
        types = props_of(kind)
        allowed = {*types, *CONTROL, *(["elements"] if kind.container else [])}
        self._reject_unknown(written, allowed, f"a {kind.name}")
        for key in kind.required:
            if key not in written:
                node.error("missing-value", f"A {kind.name} needs {quote(key)}.", f"Add '{key}:' to it.")
        values = {key: value for key, value in self._styled(kind, written).items() if key in allowed} | written
        low = values.get("low")
        if low and isinstance(low.value, dict):
            changed = {key_of(key): value for key, value in low.entries().items()}
            self._reject_unknown(changed, set(types), f"a {kind.name}")
            values, own_inky = values | changed if self.assets.low_ink else values, inky - set(changed)
        else:
            mode = low.choice(("keep", "hide", "only"), what="value for low") if low else ""
            if mode == ("hide" if self.assets.low_ink else "only"):
                return None
            inky = own_inky = frozenset() if mode else inky
        element = self._element(kind, values, types, node.place._replace(field=kind.name))
        element.thinned = own_inky if self.assets.low_ink else frozenset()
        element.children = (
            self._all(values["elements"].items(), inky) if kind.container and "elements" in values else []
        )
        self._control(element, values)
        if changes:
            self.source.changes[id_of(node)] = changes
        return element

    def _written(self, node: Node) -> tuple[Kind, dict[str, Node]] | None:
        found = kind_and_body(node)
        if found is None:
            hint = "Write '- rect: {x: 0, …}', with all the properties inside or indented under the kind."
            node.error("wrong-type", "An element is one kind with its properties.", hint)
            return None
        name, body = found
        if name not in KINDS:
            body.error("unknown-key", f"{quote(name)} is no kind of element.", did_you_mean(name, KINDS))
            return None
        kind = KINDS[name]
        body.place = body.place._replace(field=name)
        if body.given and kind.shorthand and not isinstance(body.value, dict):
            return kind, {kind.shorthand: body}
        return kind, {key_of(key): value for key, value in body.entries().items()}

    def _styled(self, kind: Kind, written: dict[str, Node]) -> dict[str, Node]:
        names = list(kind.styles)
        if kind.name == "heading":
            names.append(f"heading{written['level'].integer(low=1, high=3) if 'level' in written else 2}")
        if "style" in written:
            names += [item.choice(self.styles, what="style") for item in written["style"].items()]
        return {key: value for name in names for key, value in self.styles.get(name, {}).items()}

    def _reject_unknown(self, values: dict[str, Node], allowed: set[str], what: str) -> None:
        for key in [key for key in values if key not in allowed]:
            # In {text: Draw, then play} the comma starts a new key.
            cut = values[key].value is None
            hint = (
                "If this is part of a text, put the text in quotes."
                if cut
                else did_you_mean(_ELSEWHERE.get(key, key), sorted(allowed))
            )
            values.pop(key).error("unknown-key", f"{quote(key)} is no property of {what}.", hint)

    def _element(self, kind: Kind, values: dict[str, Node], types: Any, place: Place) -> Element:
        element = Element(kind, self.layout, Origin(place))
        if "size" in values and not kind.styles:
            values = {"width": values["size"], "height": values["size"]} | values
        for key, node in values.items():
            if key not in types or not node.given:
                continue
            try:
                if is_template(node.value):
                    expression = compile_value(node.value)
                    origin = Origin(node.place, expression.names)
                    element.dynamic.append(Dynamic(key, expression.evaluate, types[key].convert, origin))
                    element.origin = origin if key in _CONTENT else element.origin
                else:
                    element.fixed[key] = types[key].convert(node.value, self.assets.palette)
            except BadValue as fault:
                node.error(fault.code, fault.message, fault.hint)
        return element

    def _control(self, element: Element, values: dict[str, Node]) -> None:
        element.repeat = compile_bare(values["repeat"], LIST) if "repeat" in values else None
        element.condition = compile_bare(values["if"]) if "if" in values else None
        element.variable = values["as"].text().lower() if "as" in values else "item"
        element.lets = self._lets(values["let"].entries()) if "let" in values else []
        steady = element.kind.memo and all(child.constant for child in element.children)
        element.constant = steady and not (element.dynamic or element.repeat or element.condition or element.lets)
        element.memo, element.stays = {} if steady else None, stays_put(element)

    def _lets(self, entries: dict[str, Node]) -> list[Dynamic]:
        lets = []
        for name, node in entries.items():
            try:
                expression = compile_value(node.value)
                lets.append(
                    Dynamic(name.lower(), expression.evaluate, _ANY.convert, Origin(node.place, expression.names))
                )
            except BadValue as fault:
                node.error(fault.code, fault.message, fault.hint)
        return lets
