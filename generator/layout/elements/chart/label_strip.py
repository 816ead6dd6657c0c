"""The items' labels under columns and lines: side by side if they fit, and else thinned out or turned upright."""

from msgspec import Struct

from generator.core.geometry import Box, turned
from generator.core.scene import Group, Item
from generator.core.words import to_number
from generator.layout.elements.chart.chart import GAP, Chart
from generator.layout.elements.chart.lettering import LEADING, SMALLEST, ChartLabel, every_nth, fits

_MOST_LINES = 3
_WIDE = 18.0
"""With this much room each, labels read better shortened than turned."""
_SHORT = 4
"""Labels of no more characters are steps of a scale, of which a reader can do without some."""


class LabelStrip(Struct, frozen=True):
    labels: dict[int, ChartLabel]
    """By the item's index."""
    upright: bool = False

    @property
    def height(self) -> float:
        heights = [label.width if self.upright else label.height for label in self.labels.values()]
        return max(heights) + GAP if heights else 0

    def draw(self, plot: Box, pitch: float, bounds: Box, out: list[Item]) -> None:
        """A label that would stick out of `bounds` moves in a little, or is left out."""
        top = plot.bottom + GAP
        for index, label in self.labels.items():
            x = plot.x + (index + 0.5) * pitch
            half = (label.height if self.upright else label.width) / 2
            inside = min(max(x, bounds.x + half), bounds.right - half)
            if abs(inside - x) > GAP + 0.1:
                continue
            if self.upright:
                items: list[Item] = []
                label.draw(label.box(inside, top, 1, 0.5), items)
                out.append(Group(tuple(items), turned(-90, inside, top)))
            else:
                label.draw(label.box(inside, top, 0.5, 0), out)


def label_strip(chart: Chart, pitch: float, most_height: float) -> LabelStrip:
    if not chart.has_labels:
        return LabelStrip({})
    texts, lettering = chart.data.labels, chart.lettering
    is_scale = all(len(text) <= _SHORT or to_number(text) is not None for text in texts)
    room = pitch - GAP
    for size in lettering.sizes(lettering.size) if room > SMALLEST / 2 else ():
        lines = min(_MOST_LINES, max(int(most_height / (size * LEADING)), 1))
        labels = [lettering.label(text, size, room) for text in texts]
        if all(fits(label, room, lines) for label in labels):
            return LabelStrip(dict(enumerate(labels)))
    if is_scale:
        labels = [lettering.label(text, lettering.small) for text in texts]
        step = every_nth(max(label.width for label in labels) + 2.5 * GAP, pitch)
        return LabelStrip({index: labels[index] for index in range(_first_round(texts, step), len(texts), step)})
    if pitch >= _WIDE:
        lines = min(_MOST_LINES, max(int(most_height / (lettering.small * LEADING)), 1))
        return LabelStrip({i: lettering.fitted(text, lettering.small, room, lines) for i, text in enumerate(texts)})
    size = min(lettering.small, max(pitch / LEADING, SMALLEST))
    step = every_nth(size * LEADING, pitch)
    lines = min(max(int((pitch - GAP) / (size * LEADING)), 1), _MOST_LINES)
    shown = range(0, len(texts), step)
    return LabelStrip({i: lettering.fitted(texts[i], size, most_height, lines, align="right") for i in shown}, True)


def _first_round(texts: list[str], step: int) -> int:
    """So that 1 to 100 is labelled 5, 10, 15, and not 1, 6, 11."""
    for index, text in enumerate(texts[:step]):
        number = to_number(text)
        if number is not None and number % step == 0:
            return index
    return 0
