"""A chart of any type, as the strips that a page may part."""

from generator.core.geometry import Box, rectangle
from generator.core.scene import Item, Path, Stroke
from generator.layout.elements.chart.bars import BarChart
from generator.layout.elements.chart.chart import Chart
from generator.layout.elements.chart.columns import ColumnChart
from generator.layout.elements.chart.data import ChartProps, read_data
from generator.layout.elements.chart.lettering import Lettering
from generator.layout.face import Face
from generator.layout.model import Instance, Slice

_EMPTY_HEIGHT = 12.0


def chart_slices(face: Face, instance: Instance[ChartProps], w: float, h: float | None) -> list[Slice]:
    data = read_data(face, instance)
    if data is None:
        return []
    if not data.every_bar:
        return [_empty(face, instance, w, _EMPTY_HEIGHT if h is None else h)]
    chart = Chart(face, instance, data)
    if chart.type == "bars":
        return BarChart(chart, w, h).slices()
    items: list[Item] = []
    return [Slice(items, ColumnChart(chart, 0, 0, w, h).draw(items))]


def _empty(face: Face, instance: Instance[ChartProps], w: float, h: float) -> Slice:
    lettering = Lettering(face, instance)
    frame = Stroke(face.assets.palette["line"], 0.15, (0.8, 0.8))
    items: list[Item] = [Path(rectangle(Box(0, 0, w, h)), None, frame)]
    words = instance.props.get("empty", "No data")
    label = lettering.fitted(words, lettering.size, w - 2, 2, color=lettering.muted)
    if label.height <= h:
        label.draw(label.box(w / 2, h / 2), items)
    return Slice(items, h)
