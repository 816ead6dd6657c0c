"""The kind of element `chart`."""

from generator.core.geometry import Box, moved, rectangle
from generator.core.scene import Group, Item, Path, Stroke
from generator.layout.elements.chart.bars import BarChart
from generator.layout.elements.chart.chart import Chart
from generator.layout.elements.chart.columns import ColumnChart
from generator.layout.elements.chart.data import ChartProps, ItemProps, read_data
from generator.layout.elements.chart.lettering import Lettering
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.model import Instance, Slice
from generator.layout.properties import types_in

_EMPTY_HEIGHT = 12.0


def _slices(face: Face, instance: Instance[ChartProps], w: float, h: float | None = None) -> list[Slice]:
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


def _chart(
    face: Face, instance: Instance[ChartProps], x: float, y: float, w: float, h: float | None, out: list[Item]
) -> float:
    used = 0.0
    for strip in _slices(face, instance, w, h):
        out.append(Group(tuple(strip.items), moved(x, y + used)))
        used += strip.height
    return used


KINDS: tuple[AnyKind, ...] = (
    Kind(
        "chart",
        _chart,
        ChartProps,
        "items",
        ("items",),
        ("text", "chart"),
        reusable=False,
        per_item=tuple(types_in(ItemProps)),
        slices=_slices,
    ),
)
