"""What elements refer to by id: gradients, patterns, clips, masks, and the targets of <use>."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from generator.art.svg.source import SvgSource
from generator.art.svg.style import Styled
from generator.art.svg.tree import SvgElement
from generator.core.geometry import Box
from generator.core.problems import quote
from generator.core.scene import Item

_LONGEST_CHAIN = 20


class References:
    """`draw` draws any element: patterns, clips and masks hold elements of their own."""

    def __init__(self, by_id: dict[str, SvgElement], source: SvgSource, draw: Callable[[Styled], list[Item]]) -> None:
        self._by_id, self._source, self.draw = by_id, source, draw
        self._open: set[SvgElement] = set()

    def find(self, link: str, line: int | None, *tags: str) -> SvgElement | None:
        """With no `tags`, any element will do."""
        if not link.startswith("#"):
            self._source.warn("Parts from other files are left out.", line, "Copy them into this file.")
            return None
        element = self._by_id.get(link[1:])
        if element is None or (tags and element.tag not in tags):
            message = f"{quote(link)} names no {' or '.join(tags) or 'element'} in this drawing."
            self._source.warn(message, line, "Correct the name, or remove the reference.")
            return None
        if element in self._open:
            self._source.warn(f"{quote(link)} is used within itself.", line, "Remove the inner reference.")
            return None
        return element

    @contextmanager
    def within(self, element: SvgElement) -> Iterator[None]:
        self._open.add(element)
        try:
            yield
        finally:
            self._open.discard(element)

    def styled(self, element: SvgElement, viewport: Box) -> Styled:
        """With the style of the place where it is defined, not of the place where it is used."""
        parent = self.styled(element.parent, viewport) if element.parent else None
        return Styled(element, parent, viewport, self._source)

    def with_template(self, element: SvgElement, *tags: str) -> SvgElement:
        """A gradient or pattern takes what it leaves out from the one that its href names."""
        attributes, children, current = element.attributes, element.children, element
        for _ in range(_LONGEST_CHAIN):
            template = self.find(current.href, current.line, *tags) if current.href else None
            if template is None:
                break
            shared = {name: value for name, value in template.attributes.items() if name not in ("fx", "fy", "fr")}
            attributes = (template.attributes if template.tag == element.tag else shared) | attributes
            children = children or template.children
            current = template
        return replace(element, attributes=attributes, children=children)

    def draw_children(self, parent: Styled, viewport: Box | None = None) -> list[Item]:
        return [item for child in parent.element.children for item in self.draw(parent.child(child, viewport))]
