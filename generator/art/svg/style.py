"""An element with all that it inherits. A value is read when it is needed, so one that changes nothing is no fault."""

import math
import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from generator.art.svg import values, vocabulary
from generator.art.svg.source import SvgSource
from generator.art.svg.tree import Declaration, SvgElement
from generator.core.colors import BLACK
from generator.core.geometry import IDENTITY, Box, Matrix
from generator.core.problems import quote

Value = TypeVar("Value")
Default = TypeVar("Default")
_PLAIN_VALUE = "Write it as a plain number, colour or keyword, or save the picture as PNG."
_FONT_SIZES = {"xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_MOST_SUBSTITUTIONS = 20
_CHARACTERS_A_STEP = 400
"""A long value is read again for each element that inherits it or uses it."""
_ACROSS = ("x", "cx", "rx", "fx", "dx", "x1", "x2", "width")
_DOWN = ("y", "cy", "ry", "fy", "dy", "y1", "y2", "height")


class Styled:
    """`viewport` is what percentages refer to."""

    def __init__(self, element: SvgElement, parent: "Styled | None", viewport: Box, source: SvgSource) -> None:
        self.element, self.viewport, self.source = element, viewport, source
        self.tag, self.line = element.tag, element.line
        above = parent.properties if parent else {}
        self.properties: dict[str, Declaration] = {
            name: declared for name, declared in above.items() if name in vocabulary.PASSED_DOWN or name[:2] == "--"
        }
        source.spend((len(above) + len(element.declared)) // 200)
        self._cascade(above)
        self.font_size: float = parent.font_size if parent else _FONT_SIZES["medium"]
        self._root_font_size: float = parent._root_font_size if parent else self.font_size
        if self.properties.get("font-size") is not above.get("font-size"):
            self.font_size = self.get("font-size", self._font_size, self.font_size)
        if parent is None:
            self._root_font_size = self.font_size

    def child(self, element: SvgElement, viewport: Box | None = None) -> "Styled":
        return Styled(element, self, viewport or self.viewport, self.source)

    def _cascade(self, above: Mapping[str, Declaration]) -> None:
        declared = self.element.declared
        variables_first = sorted(declared, key=lambda name: not name.startswith("--"))
        for name in variables_first:
            value = self._with_variables(declared[name].value)
            self.source.spend(len(value) // _CHARACTERS_A_STEP)
            word = value.lower()
            if word == "inherit" and name in above:
                self.properties[name] = above[name]
            elif word == "initial":
                self.properties.pop(name, None)
            elif word not in ("", "inherit", "unset") and (name, word) != ("color", "currentcolor"):
                self.properties[name] = Declaration(value, declared[name].line)

    def _with_variables(self, value: str) -> str:
        """One that has no value stays as written, and is reported if it is ever read."""
        for _ in range(_MOST_SUBSTITUTIONS):
            found = _VARIABLE.search(value) if "var(" in value and len(value) < 1000 else None
            if found is None:
                break
            known = self.properties.get(found[1])
            if known is None and found[2] is None:
                break
            value = value.replace(found[0], known.value if known else found[2].strip(), 1)
        return value

    def _font_size(self, text: str) -> float:
        named = {**_FONT_SIZES, "larger": self.font_size * 1.2, "smaller": self.font_size / 1.2}
        size = named.get(text.lower()) or values.length(text, self.font_size, self.font_size, self._root_font_size)
        if not 0 <= size < values.FARTHEST:
            raise ValueError(text)
        return size

    def _read(
        self, name: str, declared: Declaration | None, parse: Callable[[str], Value], default: Default
    ) -> Value | Default:
        if declared is None:
            return default
        self.source.spend(len(declared.value) // _CHARACTERS_A_STEP)
        try:
            return parse(declared.value)
        except ValueError:
            self.source.warn(f"The value {quote(declared.value)} of {name} is ignored.", declared.line, _PLAIN_VALUE)
            return default

    def get(self, name: str, parse: Callable[[str], Value], default: Default) -> Value | Default:
        """A property. A value that `parse` refuses is reported."""
        return self._read(name, self.properties.get(name), parse, default)

    def attribute(self, name: str, parse: Callable[[str], Value], default: Default) -> Value | Default:
        text = self.element.attributes.get(name, "").strip()
        return self._read(name, Declaration(text, self.line) if text else None, parse, default)

    def word(self, name: str) -> str:
        return self.get(name, str.lower, "")

    def keyword(self, name: str, *allowed: str) -> str:
        """The first is the default."""
        return self.get(name, lambda text: allowed[allowed.index(text.lower())], allowed[0])

    def to_length(self, text: str, name: str = "") -> float:
        """`name` is the attribute's, which tells what a percentage is of."""
        width, height = self.viewport.width, self.viewport.height
        if name in _ACROSS:
            whole = width
        elif name in _DOWN:
            whole = height
        else:
            whole = math.hypot(width, height) / math.sqrt(2)
        return values.length(text, whole, self.font_size, self._root_font_size)

    def length(self, name: str, default: float = 0.0) -> float:
        return self.attribute(name, lambda text: default if text == "auto" else self.to_length(text, name), default)

    def numbers(self, name: str) -> list[float]:
        return self.attribute(name, values.numbers, None) or []

    def size(self, name: str, default: float = 0.0) -> float:
        """A length that can't be negative."""
        size = self.length(name, default)
        if size < 0:
            self.source.warn(f"A <{self.tag}> has a negative {name}.", self.line, "Make it 0 or more.")
            return default
        return size

    def box(self, width: float = 0.0, height: float = 0.0) -> Box:
        return Box(self.length("x"), self.length("y"), self.size("width", width), self.size("height", height))

    def to_tone(self, text: str) -> values.Tone:
        if text.lower() == "currentcolor":
            return self.get("color", values.tone, values.Tone(BLACK, 1))
        return values.tone(text)

    def fitting(self, view: Box, room: Box) -> Matrix:
        centred = values.fitting("xMidYMid", view, room)
        return self.attribute("preserveAspectRatio", lambda text: values.fitting(text, view, room), centred)

    def units(self, name: str, default: str, box: Box) -> Matrix:
        """From the units that an attribute such as clipPathUnits names, to those of the shape in `box`."""
        choices = ("userSpaceOnUse", "objectBoundingBox")
        units = self.attribute(name, lambda text: choices[choices.index(text)], default)
        return IDENTITY if units == "userSpaceOnUse" else (box.width, 0, 0, box.height, box.x, box.y)

    @property
    def is_visible(self) -> bool:
        return self.keyword("visibility", "visible", "hidden", "collapse") == "visible"
