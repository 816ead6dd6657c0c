"""What every block of a rulebook needs: its words worked out, and the layout's parts drawn at its line."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from generator.core.phrases import Phrases
from generator.core.problems import BadValue, closest, quote
from generator.core.scene import Item, Origin
from generator.expressions.templates import compile_expression
from generator.expressions.values import UNHINTED, Scope, bounded, text
from generator.files.bundled import is_builtin
from generator.layout.face import Face
from generator.layout.flow import Strip, strips_of
from generator.layout.instances import Child, instantiate, within_box
from generator.layout.model import Element
from generator.layout.placing import draw_all
from generator.layout.texts.textbox import TextBox
from generator.markdown.model import PageOf, Value, Words
from generator.text.languages import is_right_to_left
from generator.text.markup import escape, parse_markup

_LONG_WORD = re.compile(r"[A-Za-z0-9_%=&+.]{22}(?=[A-Za-z0-9_%=&+.]{4})")
_ADDRESS = re.compile(r"\w\\?://[^\s<]+")


def _at(element: Element, origin: Origin) -> Element:
    """So that what doesn't fit is blamed on the Markdown, while a faulty expression still is on the layout."""
    children = tuple(_at(child, origin) for child in element.children)
    return replace(element, origin=origin, children=children, reusable=False, has_fixed_box=False)


class Parts:
    def __init__(self, face: Face, scope: Scope, phrases: Phrases, gap: float) -> None:
        self.face, self.scope, self.phrases, self.gap = face, scope, phrases, gap
        self.is_mirrored = is_right_to_left(face.assets.language)
        self.pages: dict[str, int] = {}
        """By anchor, as far as they are known."""
        shipped = [let.key for let in face.layout.lets if is_builtin(let.origin.place.file)]
        self._markdown_scope = {**scope, UNHINTED: [*shipped, "text_size", "box"]}

    def markup(self, words: Words) -> str:
        whole = "".join(map(self._markup_of, words.parts))
        # An address has no spaces, and may well be longer than a line.
        whole = _ADDRESS.sub(lambda address: _LONG_WORD.sub("\\g<0>\u200b", address[0]), whole)
        return re.sub(r" *\n[ \n]*", "\n", whole).strip(" \n")

    def plain(self, markup: str) -> str:
        spans = parse_markup(markup, lambda kind, name: kind != "icon" or self.face.assets.icons.has(name))
        return " ".join("".join(span.label if span.is_icon else span.text for span in spans).split())

    def value(self, value: Value) -> str:
        try:
            return bounded(text(compile_expression(value.source).evaluate(self._markdown_scope)))
        except BadValue as fault:
            self.face.report.reject(fault, value.origin)
            return ""
        finally:
            self.face.report_doubts(value.origin)

    def _markup_of(self, part: str | Value | PageOf) -> str:
        if isinstance(part, str):
            return part
        if isinstance(part, Value):
            printed = self.value(part)
            self.face.spend(len(printed) // 16, part.origin)
            # A last backslash would undo the tag that follows.
            return re.sub(r"(?<!\\)\\$", r"\\\\", printed) if self.face.markup else escape(printed)
        if part.anchor not in self.pages:
            near = closest(part.anchor, [anchor for anchor in self.pages if " " not in anchor])
            hint = f"Did you mean {quote(near)}?" if near else "Remove the link, or name a heading, as in #setting-up."
            self.face.report.warn("markdown", f"No heading is called {quote(part.anchor)}.", hint, part.origin.place)
            return ""
        return " (" + escape(self.phrases.say("page", page=self.pages[part.anchor])).replace(" ", "\xa0") + ")"

    def instances(self, part: str, origin: Origin, width: float, values: Mapping[str, object]) -> list[Child]:
        elements = [_at(element, origin) for element in self.face.layout.parts[f"book_{part}"].elements]
        return instantiate(self.face, elements, within_box({**self.scope, **values}, width, None))

    def strips(self, part: str, origin: Origin, width: float, **values: object) -> list[Strip]:
        blocks = self.instances(part, origin, width, values)
        return [strip for block in blocks for strip in strips_of(self.face, block, width, self.gap)]

    def drawn(self, part: str, origin: Origin, width: float, height: float, **values: object) -> list[Item]:
        items: list[Item] = []
        draw_all(self.face, self.instances(part, origin, width, values), 0, 0, width, height, items)
        return items

    def text_of(self, part: str, origin: Origin, **values: object) -> TextBox | None:
        """The part's first text, to be measured."""
        for instance in self.instances(part, origin, 0, values):
            if isinstance(words := instance.props.get("text"), str):
                return TextBox(self.face, instance, words)  # type: ignore[arg-type]
        return None
