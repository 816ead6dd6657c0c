"""The styles that a text can take on within a line: by name, or as a theme's keywords."""

from collections.abc import Mapping
from typing import cast

from generator.core import limits
from generator.core.colors import Color
from generator.core.node import Node
from generator.core.problems import BadValue
from generator.core.words import key_of
from generator.expressions.templates import is_template
from generator.layout.properties import types_in
from generator.layout.type_props import InlineProps
from generator.text.keywords import Keywords

Styles = Mapping[str, Mapping[str, Node]]
_FLAGS = ("bold", "italic", "underline", "strike", "upper")


def _converted(style: Mapping[str, Node], palette: Mapping[str, Color]) -> InlineProps:
    """A style may serve elements too, so its other properties are passed over."""
    types = types_in(InlineProps)
    props = {}
    for key, node in style.items():
        if key in types and node.given:
            try:
                if is_template(node.value):
                    raise BadValue(
                        "A style that is used within a line can't have expressions.", "Write the value itself."
                    )
                props[key] = types[key].convert(node.value, palette)
            except BadValue as fault:
                node.reject(fault)
    return cast("InlineProps", props)


class ThemeKeywords:
    """Under `theme.keywords`: a list of words to set in bold, or each word with its style."""

    def __init__(self, node: Node, styles: Styles, palette: Mapping[str, Color]) -> None:
        self.looks: dict[str, InlineProps] = {}
        if isinstance(node.value, dict):
            self.looks = {word: _converted(_written(entry, styles), palette) for word, entry in node.entries().items()}
        else:
            self.looks = {item.text(): InlineProps(bold=True) for item in node.items()}
        if len(self.looks) > limits.KEYWORDS:
            node.error(
                "limit", f"There are more than {limits.KEYWORDS:,} keywords.", "Mark the rarer ones in their cells."
            )
            self.looks = {}
        self.words = Keywords(self.looks)


def _written(entry: Node, styles: Styles) -> Mapping[str, Node]:
    if not entry.given:
        return {"bold": Node(True, entry.problems)}
    if isinstance(entry.value, str) and entry.value in _FLAGS and entry.value not in styles:
        return {entry.value: Node(True, entry.problems)}
    if not isinstance(entry.value, dict):
        return styles.get(entry.choice(styles, what="style"), {})
    return {key_of(key): value for key, value in entry.only(*types_in(InlineProps)).entries().items()}


class InlineStyles:
    """Those of one layout. Each is converted when a text first asks for it."""

    def __init__(self, styles: Styles, keywords: ThemeKeywords | None, palette: Mapping[str, Color]) -> None:
        self.written, self.keywords, self._palette = styles, keywords, palette
        self._converted: dict[str, InlineProps] = {}

    def style(self, name: str) -> InlineProps:
        if name not in self._converted:
            self._converted[name] = _converted(self.written[name], self._palette)
        return self._converted[name]
