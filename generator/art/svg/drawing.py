"""Walking a drawing's elements, and turning each into Scene items."""

from generator.art.svg import shapes, values
from generator.art.svg.clips import clipped
from generator.art.svg.extents import count_items
from generator.art.svg.gradients import faded
from generator.art.svg.paints import paint_shape
from generator.art.svg.references import References
from generator.art.svg.source import SvgSource
from generator.art.svg.style import Styled
from generator.art.svg.text import draw_text
from generator.art.svg.transforms import transform_of
from generator.art.svg.tree import SvgElement
from generator.art.svg.vetting import report_element, vet
from generator.core.geometry import IDENTITY, Box, moved, rectangle, scale_of
from generator.core.scene import Bitmap, Group, Image, Item


class SvgDrawing:
    def __init__(self, by_id: dict[str, SvgElement], source: SvgSource) -> None:
        self.source = source
        self.references = References(by_id, source, self.draw)
        self._kinds = {
            **dict.fromkeys(shapes.TAGS, self._shape),
            **dict.fromkeys(("g", "a"), self._group),
            "switch": self._switch,
            "svg": self._viewport,
            "use": self._use,
            "image": self._image,
            "text": self._text,
        }

    def draw(self, styled: Styled) -> list[Item]:
        self.source.spend(1)
        if not _is_shown(styled):
            return []
        if styled.tag not in self._kinds:
            report_element(styled)
            return []
        vet(styled)
        with self.references.within(styled.element):
            return self.with_effects(styled, self._kinds[styled.tag](styled))

    def with_effects(self, styled: Styled, content: list[Item]) -> list[Item]:
        """Clipped, then transformed, then faded."""
        if not content:
            return []
        items, matrix = clipped(styled, content, self.references), transform_of(styled, content)
        if styled.tag == "use":
            items = _moved(items, styled.length("x"), styled.length("y"))
        if scale_of(matrix) == 0:
            return []
        if matrix != IDENTITY:
            items = [Group(tuple(items), matrix)]
        return faded(items, styled.get("opacity", values.share, 1.0))

    def _shape(self, shape: Styled) -> list[Item]:
        outline = shapes.outline_of(shape)
        self.source.spend(len(outline.segments) // 100)
        return paint_shape(shape, outline, self.references) if outline.segments and shape.is_visible else []

    def _text(self, text: Styled) -> list[Item]:
        return draw_text(text, self.references)

    def _group(self, group: Styled) -> list[Item]:
        return self.references.draw_children(group)

    def _switch(self, switch: Styled) -> list[Item]:
        """Its first child that can be drawn. Editors put plain text after a <foreignObject>, for readers like this."""
        choices = [child for child in switch.element.children if _passes_tests(child) and child.tag]
        chosen = next((child for child in choices if child.tag in self._kinds), None)
        return [item for child in ([chosen] if chosen else choices) for item in self.draw(switch.child(child))]

    def _viewport(self, inner: Styled, use: Styled | None = None) -> list[Item]:
        """An inner <svg>, or a <symbol>."""
        room = inner.box(inner.viewport.width, inner.viewport.height)
        if use:
            room = Box(room.x, room.y, use.size("width", room.width), use.size("height", room.height))
        if min(room.width, room.height) <= 0:
            return []
        view = inner.attribute("viewBox", values.view_box, Box(0, 0, room.width, room.height))
        content = Group(tuple(self.references.draw_children(inner, view)), inner.fitting(view, room))
        overflows = inner.keyword("overflow", "hidden", "scroll", "clip", "visible", "auto") in ("visible", "auto")
        return [content if overflows else Group((content,), clip=rectangle(room))]

    def _use(self, use: Styled) -> list[Item]:
        element = self.references.find(use.element.href, use.line) if use.element.href else None
        if element is None:
            return []
        used = use.child(element)
        if element.tag not in ("symbol", "svg"):
            return self.draw(used)
        if element.tag == "svg" and not _is_shown(used):
            return []
        vet(used)
        with self.references.within(element):
            return self.with_effects(used, self._viewport(used, use))

    def _image(self, image: Styled) -> list[Item]:
        href = image.element.href
        if not (href and image.is_visible):
            return []
        if href.startswith(("#", "data:image/svg")):
            self.source.warn("An SVG embedded as data is left out.", image.line, "Paste its shapes in, or link to it.")
            return []
        art = self.source.picture(href, image.line)
        content: tuple[Item, ...]
        if isinstance(art, Bitmap):
            own = Box(0, 0, art.width, art.height)
            content = (Image(art, own),)
        else:
            own = Box(0, 0, art.width * values.PIXELS_PER_MM, art.height * values.PIXELS_PER_MM)
            content = (Group(art.items, moved(0, 0, values.PIXELS_PER_MM)),)
            self.source.spend(count_items(content))
        # A side that is left out follows from the other.
        width = image.size("width", image.size("height", own.height) * own.width / own.height)
        room = image.box(width, width * own.height / own.width)
        if min(room.width, room.height) <= 0:
            return []
        return [Group((Group(content, image.fitting(own, room)),), clip=rectangle(room))]


def _moved(items: list[Item], x: float, y: float) -> list[Item]:
    return [Group(tuple(items), moved(x, y))] if x or y else items


def _is_shown(styled: Styled) -> bool:
    return styled.word("display") != "none" and styled.word("opacity") != "0" and _passes_tests(styled.element)


def _passes_tests(element: SvgElement) -> bool:
    """A build is the same on every computer, so its language is taken to be English."""
    languages = element.attributes.get("systemLanguage", "en").lower().split(",")
    is_english = any(language.strip().partition("-")[0] == "en" for language in languages)
    return is_english and "requiredExtensions" not in element.attributes
