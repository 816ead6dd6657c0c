"""Charts whose values run across the page. Each item is a strip, so that a document can break between them."""

from msgspec.structs import replace

from generator.core.geometry import Box
from generator.core.scene import Item, Stroke
from generator.layout.elements.chart.chart import GAP, Chart, too_small
from generator.layout.elements.chart.data import Bar
from generator.layout.elements.chart.lettering import LEADING, SMALLEST, ChartLabel, every_nth, fits
from generator.layout.elements.chart.marks import rule_around, whisker
from generator.layout.elements.chart.numbers import Axis
from generator.layout.model import Slice

_LABELS_SHARE = 0.38
_LEAST_PLOT = 4.0
_THICKEST = 7.0
_KEPT_WHOLE = 12
"""A document doesn't break a chart of no more items."""


class BarChart:
    def __init__(self, chart: Chart, w: float, h: float | None) -> None:
        self.chart, self.width = chart, w
        data, lettering = chart.data, chart.lettering
        self.abreast = 1 if data.stacked else len(data.names)
        self.head: list[Item] = []
        self.head_height = chart.draw_legend(0, 0, w, self.head)
        titles = (chart.props.get("label_title"), chart.props.get("value_title"))
        line = lettering.small * LEADING
        ticks_top = self.head_height + (line + GAP / 2 if any(titles) else 0)
        room = None if h is None else h - ticks_top - (line + GAP / 2 if chart.has_axis else 0)
        if room is not None and room < 1:
            raise too_small()
        self.pitch, self.labels = self._rows(room)
        self.thickness = min(self.pitch * 0.74 / self.abreast, _THICKEST)
        if len(data.bars) == 1 and not (chart.has_axis or chart.has_labels):
            self.thickness = self.pitch / self.abreast
        self.figures = self._figures()
        self.gutter = max((label.width + 1.5 * GAP for label in self.labels.values()), default=0)
        self.axis, ticks, self.left, self.right = self._axis()
        for title, x, width in zip(titles, (0, self.left), (self.left - GAP, w - self.left), strict=True):
            if title:
                label = lettering.fitted(title, lettering.small, width, 1, color=lettering.muted)
                label.draw(label.box(x, self.head_height, 0, 0), self.head)
        for tick, label in zip(self.axis.ticks, ticks, strict=True):
            label.draw(label.box(self._x(tick), ticks_top, 0.5, 0), self.head)
        self.head_height = ticks_top + (line + GAP / 2 if ticks else 0)

    def _rows(self, room: float | None) -> tuple[float, dict[int, ChartLabel]]:
        """The height of an item's strip, and the labels that are shown, by the item's index."""
        lettering, texts = self.chart.lettering, self.chart.data.labels
        width = self.width * _LABELS_SHARE
        natural = max(lettering.size * LEADING + 2, self.abreast * (lettering.small * LEADING + 0.3) / 0.74)
        if self.chart.data.stacked:
            natural = max(natural, (lettering.small * LEADING + 1.4) / 0.74)
        pitch = natural if room is None else min(room / len(texts), natural * 2.5)
        if not self.chart.has_labels:
            return pitch, {}
        # Where the height is open, a strip grows before its label gets very small.
        for size in (lettering.size, lettering.small) if room is None else lettering.sizes(lettering.size):
            lines = 3 if room is None else min(int(pitch / (size * LEADING)), 3)
            if all(fits(lettering.label(text, size, width), width, lines) for text in texts):
                break
        if room is not None and room < SMALLEST * LEADING:
            raise too_small()
        step = 1 if room is None else every_nth(size * LEADING, pitch)
        # A label that is taller than its strip must still lie inside the chart.
        spare = step // 2
        shown = range(spare, len(texts) - spare, step)
        labels = {i: lettering.fitted(texts[i], size, width, max(lines, 1), align="right") for i in shown}
        if room is None:
            pitch = max(pitch, *(label.height + GAP for label in labels.values()))
        return pitch, labels

    def _figures(self) -> list[list[tuple[Bar, ChartLabel]]]:
        """There are none where bars lie too close for the smallest type, or where they would crowd out the bars."""
        lettering = self.chart.lettering
        room = self.pitch if self.abreast == 1 else self.thickness
        size = min(lettering.size if self.abreast == 1 else lettering.small, room / 1.05)
        figures = self.chart.end_figures()
        if size >= SMALLEST:
            labelled = [[(bar, lettering.label(text, size, bold=True)) for bar, text in own] for own in figures]
            if all(label.width < self.width / 4 for own in labelled for _, label in own):
                return labelled
        return [[] for _ in figures]

    def _axis(self) -> tuple[Axis, list[ChartLabel], float, float]:
        """The finest whose ticks have room for their labels; those labels; and where it starts and ends."""
        for steps in range(min(max(int(self.width / 18), 2), 6), 1, -1):
            axis = self.chart.axis(steps)
            ticks = self.chart.tick_labels(axis)
            left, right = self._ends(axis, ticks)
            widest = max((label.width for label in ticks), default=0)
            if right - left >= max(_LEAST_PLOT, (widest + GAP) * (len(ticks) - 1)):
                return axis, ticks, left, right
        if any(self.figures):
            # The axis tells the values too, and so their figures give way first.
            self.figures = [[] for _ in self.figures]
            return self._axis()
        raise too_small()

    def _ends(self, axis: Axis, ticks: list[ChartLabel]) -> tuple[float, float]:
        left, right = self.gutter, self.width
        if ticks:
            left, right = max(left, ticks[0].width / 2), right - ticks[-1].width / 2
        figures = [figure for own in self.figures for figure in own]
        if any(bar.end < 0 for bar, _ in figures):
            left = max(left, self.gutter + GAP + max(label.width for bar, label in figures if bar.end < 0))
        for bar, label in figures:
            if bar.end >= 0:
                last, share = self.width - label.width - GAP, axis.share(max(bar.reach))
                right = min(right, left + (last - left) / share) if share > 0 else right
        return left, right

    def _x(self, value: float) -> float:
        return self.left + self.axis.share(value) * (self.right - self.left)

    def _y(self, bar: Bar) -> float:
        aside = bar.series - (self.abreast - 1) / 2 if self.abreast > 1 else 0
        return self.pitch / 2 + aside * self.thickness

    def _box(self, bar: Bar) -> Box:
        left, right = sorted((self._x(bar.start), self._x(bar.end)))
        height = self.thickness * (0.9 if self.abreast > 1 else 1)
        return Box(left, self._y(bar) - height / 2, right - left, height)

    def slices(self) -> list[Slice]:
        head = Slice(self.head, self.head_height, keep=True)
        count = len(self.chart.data.bars)
        slices = [head]
        for index in range(count):
            keep = index < count - 1 and (count <= _KEPT_WHOLE or index < 2 or index >= count - 3)
            slices.append(Slice(self._strip(index), self.pitch, keep, head))
        return slices

    def _strip(self, index: int) -> list[Item]:
        chart, bars = self.chart, self.chart.data.bars[index]
        placed = [(label, self._beyond(bar, label)) for bar, label in self.figures[index]]
        boxes = [box for _, box in placed]
        items: list[Item] = []
        for bar in bars:
            if bar.start == 0:
                chart.draw_track(self._box(bar)._replace(x=self.left, width=self.right - self.left), items)
        for tick in self.axis.ticks:
            items += self._rule(tick, chart.grid_stroke, boxes)
        for bar in bars:
            chart.draw_bar(bar, self._box(bar), items)
        if chart.has_axis or "track" not in chart.props:
            items += self._rule(0, chart.base_stroke, boxes)
        if "reference" in chart.props:
            # Each strip has whole dashes, so that they join up evenly.
            period = self.pitch / max(round(self.pitch / 2), 1)
            dashed = replace(chart.reference_stroke, dash=(period * 0.6, period * 0.4))
            items += self._rule(chart.props["reference"], dashed, boxes)
        for bar in bars:
            if bar.whisker:
                low, high = ((self._x(value), self._y(bar)) for value in bar.whisker)
                items.append(whisker(low, high, min(self.thickness * 0.55, 2), chart.pen, flat=True))
            chart.draw_inner_figure(bar, self._box(bar), items)
        if label := self.labels.get(index):
            placed.append((label, label.box(self.gutter - 1.5 * GAP, self.pitch / 2, 1)))
        for label, box in placed:
            label.draw(box, items)
        return items

    def _rule(self, value: float, stroke: Stroke, figures: list[Box]) -> list[Item]:
        return rule_around((self._x(value), 0, self._x(value), self.pitch), stroke, figures)

    def _beyond(self, bar: Bar, label: ChartLabel) -> Box:
        if bar.end < 0:
            return label.box(self._x(min(bar.reach)) - GAP, self._y(bar), 1)
        return label.box(self._x(max(bar.reach)) + GAP, self._y(bar), 0)
