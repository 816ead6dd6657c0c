"""What lies under a text's letters: its shadow and its outline. They are shapes, so the words are in a file once."""

from collections.abc import Iterator

from msgspec.structs import replace

from generator.core.colors import Color
from generator.core.geometry import moved
from generator.core.scene import Group, Item, Path, Stroke, Text


class Underlays:
    """Each glyph is drawn once for each look, so that a file can hold it once."""

    def __init__(self) -> None:
        self._drawn: dict[tuple[str, int, float, Color, Stroke | None], tuple[Item, ...]] = {}

    def of(self, text: Text) -> tuple[Item, ...]:
        items: list[Item] = []
        if text.shadow:
            color, across, down = text.shadow
            stroke = replace(text.outline, color=color) if text.outline else None
            items += self._glyphs(text, color, stroke, across, down)
        if text.outline:
            items += self._glyphs(text, text.outline.color, text.outline, 0, 0)
        return tuple(items)

    def _glyphs(self, text: Text, fill: Color, stroke: Stroke | None, across: float, down: float) -> Iterator[Group]:
        for run in text.runs:
            for number, x, y in run.glyphs(text.size):
                key = run.font.key, number, text.size, fill, stroke
                if key not in self._drawn:
                    outline = run.font.outline(number).through(moved(0, 0, text.size))
                    self._drawn[key] = (Path(outline, fill, stroke),) if outline.segments else ()
                if self._drawn[key]:
                    yield Group(self._drawn[key], moved(x + across, y + down), shared=True, art=True)
