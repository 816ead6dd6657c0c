"""Charts whose values rise up the page: columns and lines."""

from itertools import groupby, pairwise

from generator.core.geometry import Box, Point
from generator.core.scene import Item
from generator.layout.elements.chart.chart import GAP, Chart, too_small
from generator.layout.elements.chart.data import Bar
from generator.layout.elements.chart.label_strip import label_strip
from generator.layout.elements.chart.lettering import LEADING, ChartLabel
from generator.layout.elements.chart.marks import MARKER, rule_around, whisker

_WIDEST = 16.0
_LEAST_PLOT = 2.0
_MOST_FIGURES = 60
"""Of those that must each find a free place."""


class ColumnChart:
    """With no height given, the plot takes one that suits its width, and the labels come on top of that."""

    def __init__(self, chart: Chart, x: float, y: float, w: float, h: float | None) -> None:
        self.chart = chart
        self.frame: list[Item] = []
        self.figures = chart.end_figures()
        top = y + chart.draw_legend(x, y, w, self.frame)
        top += chart.draw_title(chart.props.get("value_title"), x, top, w, 0, self.frame)
        title_height = chart.draw_title(chart.props.get("label_title"), x, 0, w, 0.5, [])
        natural = min(max(w * 0.4, 24), 48)
        room = natural if h is None else y + h - top - title_height
        line = chart.lettering.small * LEADING
        self.axis = chart.axis(min(int(room / (line * 2.4)), 6))
        self.ticks = chart.tick_labels(self.axis)
        left = x + max((label.width + GAP for label in self.ticks), default=0)
        if x + w - left < _LEAST_PLOT:
            raise too_small()
        self.pitch = (x + w - left) / len(chart.data.bars)
        self.strip = label_strip(chart, self.pitch, 24 if h is None else min(room * 0.4, 30))
        above, below = self._margins(line)
        height = natural if h is None else room - above - below - self.strip.height
        if height < max(_LEAST_PLOT, line * (len(self.ticks) - 1) * 0.9):
            raise too_small()
        self.plot = Box(left, top + above, x + w - left, height)
        self.field = Box(left, top, self.plot.width, above + height + below)
        """Where figures may stand."""
        self.bounds = Box(x, y, w, self.field.bottom + self.strip.height + title_height - y)
        title_top = self.field.bottom + self.strip.height + GAP / 2
        chart.draw_title(chart.props.get("label_title"), left, title_top, self.plot.width, 0.5, self.frame)

    def _margins(self, line: float) -> tuple[float, float]:
        """Room above and below the plot, for figures at its very ends and for half of a tick's label."""
        signs = {bar.end < 0 for figures in self.figures for bar, _ in figures}
        least = line / 2 if self.ticks else MARKER if self.chart.type == "lines" else 0
        figure = line + (MARKER if self.chart.type == "lines" else 0) + 0.4
        above = figure if False in signs else least
        below = figure if True in signs else 0 if self.strip.labels else least
        return above, below

    def draw(self, out: list[Item]) -> float:
        chart, plot = self.chart, self.plot
        placed = self._placed_figures()
        boxes = [box for _, box in placed]
        out += self.frame
        for tick, label in zip(self.axis.ticks, self.ticks, strict=True):
            out += rule_around((plot.x, self._y(tick), plot.right, self._y(tick)), chart.grid_stroke, boxes)
            label.draw(label.box(plot.x - GAP, self._y(tick), 1), out)
        if chart.type == "lines":
            self._draw_base(boxes, out)
            self._draw_lines(out)
        else:
            self._draw_columns(out)
            self._draw_base(boxes, out)
        if "reference" in chart.props:
            y = self._y(chart.props["reference"])
            out += rule_around((plot.x, y, plot.right, y), chart.reference_stroke, boxes)
        if chart.type == "columns":
            for index, bar in self._every_bar():
                chart.draw_inner_figure(bar, self._column(index, bar), out)
        for label, box in placed:
            label.draw(box, out)
        self.strip.draw(self.field, self.pitch, self.bounds, out)
        return self.bounds.height

    def _every_bar(self) -> list[tuple[int, Bar]]:
        return [(index, bar) for index, bars in enumerate(self.chart.data.bars) for bar in bars]

    def _y(self, value: float) -> float:
        return self.plot.bottom - self.axis.share(value) * self.plot.height

    @property
    def _abreast(self) -> int:
        """How many columns stand side by side for one item."""
        return 1 if self.chart.data.stacked or self.chart.type == "lines" else len(self.chart.data.names)

    @property
    def _thickness(self) -> float:
        return min(self.pitch * 0.76 / self._abreast, _WIDEST)

    def _x(self, index: int, bar: Bar) -> float:
        aside = bar.series - (self._abreast - 1) / 2 if self._abreast > 1 else 0
        return self.plot.x + (index + 0.5) * self.pitch + aside * self._thickness

    def _column(self, index: int, bar: Bar) -> Box:
        top, bottom = sorted((self._y(bar.start), self._y(bar.end)))
        width = self._thickness * (0.9 if self._abreast > 1 else 1)
        return Box(self._x(index, bar) - width / 2, top, width, bottom - top)

    def _draw_base(self, figures: list[Box], out: list[Item]) -> None:
        y = self._y(min(max(0, self.axis.low), self.axis.high))
        out += rule_around(
            (self.plot.x, y, self.plot.right, y), self.chart.base_stroke, [] if self.axis.low >= 0 else figures
        )

    def _draw_columns(self, out: list[Item]) -> None:
        for index, bar in self._every_bar():
            if bar.start == 0:
                track = self._column(index, bar)._replace(y=self.plot.y, height=self.plot.height)
                self.chart.draw_track(track, out)
        for index, bar in self._every_bar():
            self.chart.draw_bar(bar, self._column(index, bar), out)
        for index, bar in self._every_bar():
            self._draw_whisker(index, bar, self.chart.pen, out)

    def _draw_whisker(self, index: int, bar: Bar, color: str, out: list[Item]) -> None:
        if bar.whisker:
            x, (low, high) = self._x(index, bar), bar.whisker
            out.append(whisker((x, self._y(low)), (x, self._y(high)), min(self._thickness * 0.5, 1.8), color))

    def _runs(self, series: int) -> list[list[Point]]:
        """The points of a line, which breaks at an item with no value."""
        points = {i: (self._x(i, bar), self._y(bar.end)) for i, bar in self._every_bar() if bar.series == series}
        runs = groupby(range(len(self.chart.data.bars)), points.__contains__)
        return [[points[index] for index in run] for present, run in runs if present]

    def _draw_lines(self, out: list[Item]) -> None:
        looks = self.chart.looks
        for index, bar in self._every_bar():
            look = looks[bar.series]
            self._draw_whisker(index, bar, look.pen(look.color), out)
        # Where points crowd, only some carry a marker.
        step = int(3.5 / self.pitch) * 2 + 1
        for look in looks:
            for run in self._runs(look.index):
                out += look.line(run)
                out += [look.marker(x, y) for x, y in run[::step]]

    def _placed_figures(self) -> list[tuple[ChartLabel, Box]]:
        """All of them if there is room. Else the largest come first, and any that would touch something is left out."""
        lettering = self.chart.lettering
        figures = [(index, bar, text) for index, own in enumerate(self.figures) for bar, text in own]
        figures = sorted(figures, key=lambda figure: -abs(figure[1].end))[:_MOST_FIGURES]
        room = self.pitch if self._abreast == 1 else self._thickness
        for size in lettering.sizes(lettering.small):
            labels = [lettering.label(text, size, bold=True) for _, _, text in figures]
            if all(label.width + 0.5 <= room for label in labels):
                break
        else:
            # Figures scattered over a crowded chart would be taken for their neighbours'.
            figures = figures[:1] if labels[0].width > 1.5 * room else figures
        taken = self._obstacles()
        placed = []
        for (index, bar, _), label in zip(figures, labels, strict=False):
            for box in self._places(index, bar, label):
                if self._is_inside(box) and not any(box.overlaps(other, 0.01) for other in taken):
                    placed.append((label, box))
                    taken.append(Box(box.x - 0.4, box.y, box.width + 0.8, box.height))
                    break
        return placed

    def _is_inside(self, box: Box) -> bool:
        field = self.field.grown(0.01)
        return field.x <= box.x and box.right <= field.right and field.y <= box.y and box.bottom <= field.bottom

    def _places(self, index: int, bar: Bar, label: ChartLabel) -> list[Box]:
        x, clear = self._x(index, bar), 0.3 + (MARKER if self.chart.type == "lines" else 0)
        above = label.box(x, self._y(max(bar.reach)) - clear, 0.5, 1)
        below = label.box(x, self._y(min(bar.reach)) + clear, 0.5, 0)
        if self.chart.type == "lines":
            return [above, below]
        return [below if bar.end < 0 else above]

    def _obstacles(self) -> list[Box]:
        """What a figure must keep off. A sloping line counts as a staircase of small boxes."""
        boxes = []
        for index, bar in self._every_bar():
            x, top, bottom = self._x(index, bar), self._y(max(bar.reach)), self._y(min(bar.reach))
            if self.chart.type == "lines":
                boxes.append(Box(x, top, 0, bottom - top).grown(MARKER))
            else:
                boxes += [self._column(index, bar), Box(x - 0.2, top, 0.4, bottom - top)]
        if self.chart.type == "lines":
            stairs = min(int(self.pitch) + 1, 24)
            for look in self.chart.looks:
                for (x1, y1), (x2, y2) in (pair for run in self._runs(look.index) for pair in pairwise(run)):
                    dx, dy = (x2 - x1) / stairs, (y2 - y1) / stairs
                    for step in range(stairs):
                        top = y1 + step * dy + min(dy, 0)
                        boxes.append(Box(x1 + step * dx, top, dx, abs(dy)).grown(0.1))
        return boxes
