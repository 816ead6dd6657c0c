"""A layout as written -> Elements: every fixed value converted and every expression compiled, once."""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from generator.core import limits
from generator.core.node import Node
from generator.core.problems import BadValue, Place, Problems, did_you_mean, quote, refuse
from generator.core.scene import Origin
from generator.core.translated import original
from generator.core.words import key_of, to_flag, with_article
from generator.expressions.templates import Expression, compile_bare, compile_value, is_template
from generator.expressions.values import NotANumber, truth
from generator.files.bundled import is_builtin
from generator.layout.assets import Assets
from generator.layout.elements import CONTROL, KINDS
from generator.layout.elements.text import TextProps
from generator.layout.face import AnyKind
from generator.layout.inheritance import PARAMETER_KEYS, WrittenLayout, WrittenParameters, id_of, kind_and_body
from generator.layout.inline_styles import InlineStyles, ThemeKeywords
from generator.layout.model import Computed, Element, Layout, Parameters, Part, Parts
from generator.layout.properties import LIST, LayoutSettings, Palette, PropertyType, types_in

_ANY_PROPERTY = {key for kind in KINDS.values() for key in kind.property_types()} | {"low"}
_INKY = frozenset(("fill", "stroke", "color", "file", "tint"))
_CONTENT = ("text", "file", "name", "items")
_BOX_KEYS = ("x", "y", "cx", "cy", "right", "bottom", "width", "height")
_ELSEWHERE = {"font_size": "size", "font_family": "font", "background": "fill", "text_align": "align", "src": "file"}
"""What other tools call our properties."""
_ANYTHING = PropertyType("any", lambda value, _: value)
_TRUTH = PropertyType("flag", lambda value, _: truth(value))


def compile_condition(node: Node) -> Computed | None:
    """An `if`."""
    is_flag = node.value in ("yes", "no", "TRUE", "FALSE")
    return _bare(node, to_flag(node.value) if is_flag else node.value, _TRUTH)


def _bare(node: Node, value: object, kind: PropertyType) -> Computed | None:
    """`if` and `repeat` take an expression with or without its braces."""
    if value is None:
        return None
    try:
        expression = compile_bare(value)
    except BadValue as fault:
        node.reject(fault)
        expression = compile_value(None)
    return _computed("", expression, kind, node)


def _computed(key: str, expression: Expression, kind: PropertyType, node: Node) -> Computed:
    return Computed(key, expression.evaluate, kind.convert, Origin(node.place, expression.names), expression.reads)


def _untranslated(kind: PropertyType) -> PropertyType:
    """A colour, an icon or a file is named in the table's own language."""

    def convert(value: object, palette: Palette) -> object:
        if isinstance(value, dict):
            value = {key: original(item) for key, item in value.items()}
        return kind.convert(original(value), palette)

    return kind if kind.is_printed else replace(kind, convert=convert)


def _lets(entries: Mapping[str, Node]) -> tuple[Computed, ...]:
    lets = []
    for name, node in entries.items():
        try:
            lets.append(_computed(name.lower(), compile_value(node.value), _ANYTHING, node))
        except BadValue as fault:
            node.reject(fault)
    return tuple(lets)


def _parameters(written: WrittenParameters) -> Parameters | None:
    return Parameters(tuple(written.required), _lets(written.defaults)) if written.declared else None


def _in_order_of_need(lets: tuple[Computed, ...], before: Mapping[str, list[str]]) -> tuple[Computed, ...]:
    """A name that replaces an inherited one takes its place, so what it uses of its own file must move up with it."""
    by_name = {let.key: let for let in lets}
    ordered: dict[str, Computed] = {}
    started: set[str] = set()
    pending = [(let, False) for let in reversed(lets)]
    while pending:
        let, ready = pending.pop()
        if ready:
            ordered[let.key] = let
        elif let.key not in started:
            started.add(let.key)
            needed = [name for name in before.get(let.key, ()) if name in let.origin.names and name in by_name]
            pending += [(let, True), *((by_name[name], False) for name in reversed(needed))]
    return tuple(ordered.values())


def _has_fixed_box(element: Element) -> bool:
    fixed = element.fixed
    anchored_below = "y" not in fixed and ("cy" in fixed or "bottom" in fixed)
    if anchored_below and type(fixed.get("height")) is not float:
        return False
    return fixed.get("width") != "auto" and not any(computed.key in _BOX_KEYS for computed in element.computed)


def _keys_of(kind: AnyKind) -> set[str]:
    return {*kind.property_types(), *CONTROL, *(["elements"] if kind.container else [])}


class ElementCount(Struct):
    """Of all the layouts of a pack."""

    total: int = 0

    def add(self, place: Place) -> None:
        self.total += 1
        if self.total > limits.ELEMENTS:
            refuse("limit", f"The layouts have more than {limits.ELEMENTS:,} elements.", "Use 'repeat'.", place)


class LayoutCompiler:
    def __init__(
        self,
        source: WrittenLayout,
        pack_styles: Mapping[str, dict[str, Node]],
        keywords: ThemeKeywords | None,
        assets: Assets,
        count: ElementCount,
        problems: Problems,
    ) -> None:
        self.source, self.assets, self.count, self.problems = source, assets, count, problems
        self.styles, self.keywords = dict(pack_styles), keywords
        for name, style in source.styles.items():
            self.styles[name] = pack_styles.get(name, {}) | style

    def layout(self) -> Layout:
        source = self.source
        for style in self.styles.values():
            self._reject_unknown(style, _ANY_PROPERTY, "a style")
        lets = _in_order_of_need(_lets(source.lets), source.lets_before)
        settings = self._with_properties("space", source.settings, types_in(LayoutSettings), source.place)
        text_types = types_in(TextProps)
        text_styles = {
            name: self._with_properties("text", self.styles[name], text_types, source.place).fixed
            for name in ("text", "table_header")
        }
        parts = self._parts(source.parts)
        elements = self._elements(source.elements)
        flow = None if source.flow is None else self._elements(source.flow)
        if not (source.elements or source.flow or source.parts or source.styles):
            message, hint = "This layout draws nothing.", "List what to draw under 'elements:'."
            self.problems.error("missing-value", message, hint, source.place)
        given_settings = settings if source.settings else None
        parameters = _parameters(source.parameters)
        drawn_by = tuple(source.drawn_by)
        inline = InlineStyles(self.styles, self.keywords, self.assets.palette)
        return Layout(
            source.place, elements, flow, parts, text_styles, lets, given_settings, parameters, drawn_by, inline
        )

    def _parts(self, written: Mapping[str, Node]) -> Parts:
        own, built_in = {}, {}
        for name, node in written.items():
            if is_builtin(node.place.file) and node.place.file != self.source.place.file:
                built_in[name] = partial(self._part, node)
            else:
                own[name] = self._part(node)
        return Parts(own, built_in)

    def _part(self, node: Node) -> Part:
        """A part is its elements alone, or has them under `elements`, beside its parameters."""
        keys = (*PARAMETER_KEYS, "elements")
        if not isinstance(node.value, dict) or not any(key_of(key) in keys for key in node.value):
            return Part(self._elements(node.items()))
        parameters = WrittenParameters()
        parameters.add(node.only(*keys))
        return Part(self._elements(node["elements"].items(required=True)), _parameters(parameters))

    def _elements(self, nodes: Iterable[Node], inky: frozenset[str] = _INKY) -> tuple[Element, ...]:
        """`inky` are the properties that low ink may change, which a parent's `low` can rule out."""
        compiled = (self._element(node, inky) for node in nodes)
        return tuple(element for element in compiled if element)

    def _element(self, node: Node, inky: frozenset[str]) -> Element | None:
        self.count.add(node.place)
        found = self._written(node)
        if found is None:
            return None
        kind, written = found
        # Set aside while the children are compiled, or one that has the same id would take them too.
        amendments = self.source.changes.pop(id_of(node), [])
        for amendment in amendments:
            if amended := self._written(amendment):
                own_kind, changes = amended
                if own_kind is not kind:
                    from generator.layout.other_kinds import of_other_kind

                    changes = of_other_kind(amendment, own_kind, changes, kind, _keys_of(kind))
                written |= changes
        element = self._amended(node, kind, written, inky)
        if amendments:
            self.source.changes[id_of(node)] = amendments
        return element

    def _amended(self, node: Node, kind: AnyKind, written: dict[str, Node], inky: frozenset[str]) -> Element | None:
        types, allowed = kind.property_types(), _keys_of(kind)
        self._reject_unknown(written, allowed, with_article(kind.name))
        for key in kind.required:
            if key not in written:
                message = f"{with_article(kind.name).capitalize()} needs {quote(key)}."
                node.error("missing-value", message, f"Add '{key}:' to it.")
        values = {key: value for key, value in self._styled(kind, written).items() if key in allowed} | written
        low, own_inky = values.get("low"), inky
        if low and isinstance(low.value, dict):
            changed = {key_of(key): value for key, value in low.entries().items()}
            self._reject_unknown(changed, set(types), with_article(kind.name))
            own_inky = inky - set(changed)
            if self.assets.low_ink:
                values |= changed
        elif low and (mode := low.choice(("keep", "hide", "only"), what="value for low")):
            if mode == ("hide" if self.assets.low_ink else "only"):
                return None
            inky = own_inky = frozenset()
        if "size" in values and not kind.styles:
            values = {"width": values["size"], "height": values["size"]} | values
        element = self._with_properties(kind.name, values, types, node.place._replace(field=kind.name))
        children = self._elements(values["elements"].items(), inky) if "elements" in values else ()
        element = replace(element, has_elements="elements" in values and bool(values["elements"].items()))
        element = replace(element, children=children, low_ink_defaults=own_inky if self.assets.low_ink else frozenset())
        return self._with_control(element, values)

    def _written(self, node: Node) -> tuple[AnyKind, dict[str, Node]] | None:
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

    def _styled(self, kind: AnyKind, written: dict[str, Node]) -> dict[str, Node]:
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

    def _with_properties(
        self, kind: str, values: Mapping[str, Node], types: Mapping[str, PropertyType], place: Place
    ) -> Element:
        origin = Origin(place)
        fixed: dict[str, object] = {}
        computed: list[Computed] = []
        for key, node in values.items():
            if key not in types or not node.given:
                continue
            try:
                if is_template(node.value):
                    kind_of_value = _untranslated(types[key]) if self.assets.language else types[key]
                    computed.append(_computed(key, compile_value(node.value), kind_of_value, node))
                    if key in _CONTENT:
                        origin = computed[-1].origin
                else:
                    fixed[key] = types[key].convert(node.value, self.assets.palette)
            except BadValue as fault:
                is_bare_word = isinstance(fault, NotANumber) and types[key] is LIST
                node.reject(self._lacks_braces(str(node.value)) if is_bare_word else fault)
        per_item = tuple(one for one in computed if one.key in KINDS[kind].per_item)
        once = tuple(one for one in computed if one not in per_item)
        return Element(kind, origin, fixed, once, per_item)

    def _lacks_braces(self, written: str) -> BadValue:
        meant = self.assets.full_names.get(key_of(written), written)
        hint = "Write [a, b], or an expression in {{ }}."
        if all(word.isidentifier() for word in meant.split(".")):
            hint = f'Did you mean "{{{{ {meant} }}}}"?'
        return BadValue(f"{quote(written)} is text, but a list is needed here.", hint, "wrong-type")

    @staticmethod
    def _with_control(element: Element, values: Mapping[str, Node]) -> Element:
        repeat = _bare(values["repeat"], values["repeat"].value, LIST) if "repeat" in values else None
        condition = compile_condition(values["if"]) if "if" in values else None
        variable = values["as"].text().lower() if "as" in values else "item"
        lets = _lets(values["let"].entries()) if "let" in values else ()
        reusable = KINDS[element.kind].reusable and all(child.constant for child in element.children)
        return replace(
            element,
            repeat=repeat,
            condition=condition,
            variable=variable,
            lets=lets,
            reusable=reusable,
            constant=reusable and not (element.computed or repeat or condition or lets),
            has_fixed_box=_has_fixed_box(element),
        )
