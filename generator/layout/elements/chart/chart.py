"""What every type of chart has: its data, looks, numbers and legend."""

from collections.abc import Sequence

from msgspec.structs import replace

from generator.core.colors import WHITE, contrast, mix
from generator.core.geometry import Box, lines, rectangle
from generator.core.problems import BadValue
from generator.core.scene import Item, Path, Stroke
from generator.layout.elements.chart.data import Bar, ChartData, ChartProps
from generator.layout.elements.chart.lettering import LEADING, ChartLabel, Lettering
from generator.layout.elements.chart.marks import SeriesLook, series_colors
from generator.layout.elements.chart.numbers import Axis, NumberFormat, bare_axis, round_axis
from generator.layout.face import Face
from generator.layout.model import Instance

GAP = 1.0
"""Between a label and what it labels."""
_SWATCH = 6.0


class Chart:
    def __init__(self, face: Face, instance: Instance[ChartProps], data: ChartData) -> None:
        self.data, self.props = data, instance.props
        self.type = self.props.get("type", "columns")
        self.lettering = Lettering(face, instance)
        self.has_axis = self.props.get("axis", True)
        self.has_labels = self.props.get("labels", True) and any(data.labels)
        self.has_value_labels = self.props.get("value_labels", self.type != "lines" or len(data.names) == 1)
        self.pale = "reference" in self.props or any(bar.whisker for bar in data.every_bar)
        """Dark lines will cross the bars."""
        self.low_ink = face.assets.low_ink and bool(instance.element.low_ink_defaults)
        palette = face.assets.palette
        self.pen = self.lettering.ink
        if self.low_ink and contrast(self.pen, WHITE) < 4.5:
            self.pen = "#000000"
        self.grid_stroke = Stroke(mix(WHITE, palette["line"], 0.7), 0.12)
        self.base_stroke = Stroke(self.pen, 0.25)
        self.reference_stroke = Stroke(self.pen, 0.3, (1.2, 0.8))
        self.looks = self._looks(palette["accent"])
        self.format = self._format()

    def _looks(self, accent: str) -> list[SeriesLook]:
        colors = series_colors(accent, len(self.data.names))
        # A series keeps the first colour that it is given.
        for bar in reversed(self.data.every_bar):
            colors[bar.series] = bar.datum.fill or colors[bar.series]
        if len(colors) == 1 and not all(bar.datum.fill for bar in self.data.every_bar):
            colors = [accent]
        return [SeriesLook(index, color, self.low_ink, len(colors) == 1) for index, color in enumerate(colors)]

    def _format(self) -> NumberFormat:
        percent, unit = self.props.get("format") == "percent", self.props.get("unit", "")
        if "digits" in self.props:
            return NumberFormat(percent, unit, int(self.props["digits"]))
        return NumberFormat(percent, unit).readable_for([bar.datum.value for bar in self.data.every_bar])

    def axis(self, most_steps: int) -> Axis:
        """It holds every value, whatever `min` and `max` say; and zero, from which a bar's length is read."""
        values = [value for bar in self.data.every_bar for value in bar.reach]
        limits = (self.props.get("min"), self.props.get("max"), self.props.get("reference"))
        values += [value for value in limits if value is not None]
        if self.type != "lines" or "min" not in self.props:
            values.append(0.0)
        if not self.has_axis:
            return bare_axis(values)
        whole = not self.format.percent and all(value == int(value) for value in values)
        return round_axis(values, most_steps, whole)

    def tick_labels(self, axis: Axis) -> list[ChartLabel]:
        written = self.format.exact_for(axis.ticks)
        lettering = self.lettering
        return [lettering.label(written.write(tick), lettering.small, color=lettering.muted) for tick in axis.ticks]

    def figure(self, bar: Bar) -> str:
        return bar.datum.value_label or self.format.write(bar.datum.value)

    def end_figures(self) -> list[list[tuple[Bar, str]]]:
        """For each item, the figures that stand beyond a bar's end. A stack has its total, unless all have the same."""
        if not self.has_value_labels:
            return [[] for _ in self.data.bars]
        if not self.data.stacked or self.type == "lines":
            return [[(bar, self.figure(bar)) for bar in bars] for bars in self.data.bars]
        totals = [[self._total(bars)] if bars else [] for bars in self.data.bars]
        if len(totals) > 1 and len({figure for total in totals for _, figure in total}) == 1:
            return [[] for _ in totals]
        return totals

    def _total(self, bars: Sequence[Bar]) -> tuple[Bar, str]:
        """With a bar that reaches as far as the stack does, on the total's side of zero."""
        total = sum(bar.datum.value for bar in bars)
        ends = [0.0, *(value for bar in bars for value in bar.reach)]
        furthest = min(ends) if total < 0 else max(ends)
        return Bar(0, replace(bars[0].datum, value=furthest, interval=None), 0.0), self.format.write(total)

    def draw_bar(self, bar: Bar, box: Box, out: list[Item]) -> None:
        out += self.looks[bar.series].bar(box, bar.datum.fill, pale=self.pale)

    def draw_track(self, box: Box, out: list[Item]) -> None:
        if track := self.props.get("track"):
            out.append(Path(rectangle(box), None, self.grid_stroke) if self.low_ink else Path(rectangle(box), track))

    def draw_inner_figure(self, bar: Bar, box: Box, out: list[Item]) -> None:
        """On its part of a stack, if there is room, and on a plain ground so that no pattern runs through it."""
        if not (self.data.stacked and self.has_value_labels) or bar.whisker:
            return
        label = self.lettering.label(self.figure(bar), self.lettering.small)
        if label.width + 2 <= box.width and label.height + 0.5 <= box.height:
            place = label.box(box.x + box.width / 2, box.y + box.height / 2)
            plate = Box(place.x - 0.6, place.y, place.width + 1.2, place.height)
            light = contrast(self.pen, WHITE) < 4.5
            out.append(Path(rectangle(plate, (0.6, 0.6, 0.6, 0.6)), "#000000" if light else WHITE))
            label.draw(place, out)

    def draw_title(self, title: str | None, x: float, y: float, w: float, share: float, out: list[Item]) -> float:
        """An axis's title, with `share` of the spare width before it. Returns the height that it takes."""
        if not title:
            return 0
        lettering = self.lettering
        align = "center" if share else "left"
        label = lettering.fitted(title, lettering.small, w, 2, color=lettering.muted, align=align)
        label.draw(label.box(x + w * share, y, share, 0), out)
        return label.height + GAP / 2

    def draw_legend(self, x: float, y: float, w: float, out: list[Item]) -> float:
        """The series and the reference line, in as many rows as they need. Returns the height that they take."""
        if not self.props.get("legend", True):
            return 0
        entries: list[tuple[str, SeriesLook | None]] = [
            (name, look) for name, look in zip(self.data.names, self.looks, strict=True) if name
        ]
        if "reference" in self.props and "reference_label" in self.props:
            entries.append((self.props["reference_label"], None))
        pitch = self.lettering.size * LEADING + GAP
        left, rows = 0.0, 0
        for name, look in entries:
            label = self.lettering.fitted(name, self.lettering.size, w - _SWATCH - GAP, 1)
            width = _SWATCH + GAP + label.width
            if not rows or left + width > w:
                left, rows = 0.0, rows + 1
            middle = y + (rows - 1) * pitch + label.height / 2
            out += self._swatch(look, x + left, middle)
            label.draw(label.box(x + left + _SWATCH + GAP, middle, 0), out)
            left += width + 4
        return rows * pitch + GAP / 2 if rows else 0

    def _swatch(self, look: SeriesLook | None, x: float, y: float) -> list[Item]:
        if look is None:
            return [Path(lines([(x, y, x + _SWATCH, y)]), None, self.reference_stroke)]
        if self.type == "lines":
            return [*look.line([(x, y), (x + _SWATCH, y)]), look.marker(x + _SWATCH / 2, y)]
        return look.bar(Box(x + 0.1, y - 1.3, _SWATCH - 0.1, 2.6), pale=self.pale)


def too_small() -> BadValue:
    hint = "Give it a larger box, or turn off its axis, labels or legend."
    return BadValue("This chart's box has no room for both its labels and its data.", hint, "text-overflow")
