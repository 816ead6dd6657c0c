"""A chart's labels: wrapped, shrunk to no less than 6 pt, and at last shortened, so that they always fit."""

import math
from collections.abc import Sequence
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from generator.core.colors import Color
from generator.core.geometry import Box
from generator.core.lengths import PT
from generator.core.scene import Item
from generator.layout.elements.chart.data import ChartProps
from generator.layout.face import Face
from generator.layout.model import Instance
from generator.layout.texts.textbox import TextBox
from generator.layout.type_props import TypeProps
from generator.text.model import TextLine

SMALLEST = 6 * PT
LEADING = 1.15
_LONGEST = 240
"""Characters: more than any label has room for."""


class ChartLabel(Struct, frozen=True):
    textbox: TextBox
    lines: Sequence[TextLine]

    @property
    def width(self) -> float:
        return max(line.width for line in self.lines) * self.textbox.size

    @property
    def height(self) -> float:
        return self.textbox.height_of(self.lines)

    def box(self, x: float, y: float, across: float = 0.5, down: float = 0.5) -> Box:
        """Its box when the point that lies these shares across and down it is at x, y."""
        return Box(x - self.width * across, y - self.height * down, self.width, self.height)

    def draw(self, box: Box, out: list[Item]) -> None:
        self.textbox.set(self.lines, box.x, box.y, box.width, out)


class Lettering:
    def __init__(self, face: Face, instance: Instance[ChartProps]) -> None:
        self.face, self.instance = face, instance
        self.size = max(instance.props.get("size", 8 * PT), SMALLEST)
        self.small = max(self.size - PT, SMALLEST)
        self.ink = instance.props.get("color") or face.assets.palette["ink"]
        self.muted = instance.props.get("color") or face.assets.palette["muted"]

    def sizes(self, largest: float) -> list[float]:
        """From this one down to the smallest."""
        step = max(0.5 * PT, (largest - SMALLEST) / 6)
        return [largest - index * step for index in range(math.ceil((largest - SMALLEST) / step - 1e-6))] + [SMALLEST]

    def label(
        self,
        text: str,
        size: float,
        width: float = math.inf,
        *,
        color: Color | None = None,
        bold: bool = False,
        align: str = "center",
    ) -> ChartLabel:
        """Wrapped to the width, which a long word may still pass."""
        own = self.instance.props
        props: TypeProps = {
            "font": own.get("font", "body"),
            "markup": own.get("markup", False),
            "size": size,
            "leading": LEADING,
            "color": color or self.ink,
            "bold": bold,
            "align": align,
            "hyphenate": False,
        }
        self.face.spend(1, self.instance.element.origin)
        words = " ".join(text.split())
        if len(words) > _LONGEST:
            words = words[:_LONGEST] + "…"
        textbox = TextBox(self.face, replace(cast("Instance[TypeProps]", self.instance), props=props), words)
        return ChartLabel(textbox, textbox.lines(width))

    def fitted(
        self, text: str, size: float, width: float, lines: int, *, color: Color | None = None, align: str = "center"
    ) -> ChartLabel:
        """With as much of the text as fits, and an ellipsis for the rest."""
        best = self.label(text, size, width, color=color, align=align)
        if fits(best, width, lines):
            return best
        best = self.label("", size)
        shortest, longest = 1, min(len(text), _LONGEST)
        while shortest <= longest:
            length = (shortest + longest) // 2
            label = self.label(text[:length].rstrip() + "…", size, width, color=color, align=align)
            if fits(label, width, lines):
                best, shortest = label, length + 1
            else:
                longest = length - 1
        return best


def fits(label: ChartLabel, width: float, lines: int) -> bool:
    return label.width <= width + 1e-6 and len(label.lines) <= lines


def every_nth(needed: float, pitch: float) -> int:
    """How far apart labels must be, in items, for each to have the room that it needs. Round, where that is far."""
    count = max(math.ceil(needed / pitch - 1e-6), 1)
    return count if count < 4 else 5 * math.ceil(count / 5)
