"""The kind of element `chart`."""

from generator.core.geometry import moved
from generator.core.scene import Group, Item
from generator.layout.elements.chart.data import ChartProps, ItemProps
from generator.layout.face import AnyKind, Face, Kind
from generator.layout.model import Instance, Slice
from generator.layout.properties import types_in


def _slices(face: Face, instance: Instance[ChartProps], w: float, h: float | None = None) -> list[Slice]:
    # Few layouts have a chart.
    from generator.layout.elements.chart.drawing import chart_slices

    return chart_slices(face, instance, w, h)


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
