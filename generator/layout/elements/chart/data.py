"""A chart's properties, and its items read into labels and series of numbers."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias, TypedDict, cast

from msgspec import Struct

from generator.core.colors import Color, parse_color
from generator.core.problems import BadValue, did_you_mean, quote
from generator.expressions.values import SEQUENCES, number, sequence, text
from generator.layout.face import Face
from generator.layout.instances import item_properties, loop_scopes
from generator.layout.model import Instance
from generator.layout.properties import (
    ColorOrNone,
    Flag,
    FontSize,
    Items,
    Name,
    Palette,
    PropertyType,
    Words,
    between,
    choice,
)

MOST_SERIES = 24
"""As many as have a pattern of their own."""
_LARGEST = 1e100
_SERIES_KEYS = ("name", "value", "interval", "fill", "value_label")
Interval = tuple[float, float]


class Datum(Struct, frozen=True):
    """What one series says of one item."""

    value: float
    interval: Interval | None = None
    fill: Color | None = None
    value_label: str | None = None


def _is_empty(value: object) -> bool:
    return value is None or value == ""


def _amount(value: object, _: object = None) -> float:
    amount = number(value)
    if not abs(amount) < _LARGEST:
        raise BadValue("This number is too large to chart.", "Divide the values by a common unit.", "out-of-range")
    return float(amount) if abs(amount) > 1 / _LARGEST else 0.0


def _interval(value: object, _: object = None) -> Interval | None:
    if _is_empty(value):
        return None
    if not isinstance(value, SEQUENCES) or len(value) not in (0, 2):
        raise BadValue("An interval is two numbers.", "Write [low, high].", "wrong-type")
    if all(map(_is_empty, value)):
        return None
    low, high = sorted(map(_amount, value))
    return low, high


def _series(value: object, palette: Palette) -> dict[str, Datum | None]:
    """A mapping of names to values, or a list of mappings with a name and a value each."""
    found: dict[str, Datum | None] = {}
    entries = [{"name": k, "value": v} for k, v in value.items()] if isinstance(value, dict) else sequence(value)
    for entry in entries:
        if not isinstance(entry, dict) or "name" not in entry or "value" not in entry:
            raise BadValue("A series has a name and a value.", "Write {name: Won, value: …}.", "wrong-type")
        for key in entry:
            if key not in _SERIES_KEYS:
                hint = did_you_mean(str(key), _SERIES_KEYS)
                raise BadValue(f"{quote(key)} is no property of a series.", hint, "unknown-key")
        name = text(entry["name"])
        if name in found:
            raise BadValue(f"Two series are called {quote(name)}.", "Give each a name of its own.")
        found[name] = None
        if not _is_empty(entry["value"]):
            fill = parse_color(entry["fill"], palette) if entry.get("fill") else None
            label = text(entry.get("value_label")) or None
            found[name] = Datum(_amount(entry["value"]), _interval(entry.get("interval")), fill, label)
    return found


Amount: TypeAlias = Annotated[float, PropertyType("number", _amount)]


class ItemProps(TypedDict, total=False):
    """These are worked out for each item."""

    label: Words
    value: Amount
    interval: Annotated[Interval | None, PropertyType("list", _interval)]
    series: Annotated[dict[str, Datum | None], PropertyType("list", _series)]
    fill: ColorOrNone
    value_label: Words


class ChartProps(ItemProps, total=False):
    type: Annotated[str, choice("columns", "bars", "lines")]
    items: Items
    each: Words
    stacked: Flag
    format: Annotated[str, choice("number", "percent")]
    digits: Annotated[float, between(0, 10)]
    unit: Words
    min: Amount
    max: Amount
    reference: Amount
    reference_label: Words
    label_title: Words
    value_title: Words
    axis: Flag
    labels: Flag
    value_labels: Flag
    legend: Flag
    track: ColorOrNone
    empty: Words
    font: Name
    size: FontSize
    color: ColorOrNone
    markup: Flag


class Bar(Struct, frozen=True):
    """Where a datum lies along the axis of values."""

    series: int
    datum: Datum
    start: float
    """0, or in a stack the sum of those before it."""

    @property
    def end(self) -> float:
        return self.start + self.datum.value

    @property
    def whisker(self) -> Interval | None:
        interval = self.datum.interval
        return (self.start + interval[0], self.start + interval[1]) if interval else None

    @property
    def reach(self) -> tuple[float, ...]:
        """Its end, and those of its whisker."""
        return (self.end, *(self.whisker or ()))


class ChartData(Struct, frozen=True):
    labels: list[str]
    names: list[str]
    """Of the series. A lone one has the name ''."""
    bars: list[list[Bar]]
    """For each item. A series that has no value there has no bar."""
    stacked: bool

    @property
    def every_bar(self) -> list[Bar]:
        return [bar for bars in self.bars for bar in bars]


def read_data(face: Face, instance: Instance[ChartProps]) -> ChartData | None:
    """None if an item had a fault, which has been reported."""
    props = instance.props
    items = props.get("items", ())
    labels, rows = [], []
    for index, scope in enumerate(loop_scopes(items, props.get("each", "item").lower(), instance.scope)):
        own = cast("ItemProps | None", item_properties(face, instance.element, scope))
        if own is None:
            return None
        labels.append((own["label"] or "") if "label" in own else _own_label(items[index], index))
        rows.append((own["series"] or {}) if "series" in own else {"": _lone_datum(own, items[index])})
        face.spend(2 + 2 * len(rows[-1]), instance.element.origin)
    names = list(dict.fromkeys(name for row in rows for name in row))
    if len(names) > MOST_SERIES:
        message = f"This chart has {len(names)} series, and only {MOST_SERIES} can be told apart."
        raise BadValue(message, "Add the smallest together, or make each an item.", "out-of-range")
    stacked = props.get("stacked", False) and len(names) > 1
    bars = [_bars([row.get(name) for name in names], stacked) for row in rows]
    return ChartData(labels, names, bars, stacked)


def _own_label(item: object, index: int) -> str:
    if isinstance(item, SEQUENCES) and len(item) > 1:
        return text(item[0])
    if isinstance(item, dict):
        for key in ("label", "name", "key"):
            if key in item:
                return text(item[key])
    return str(index + 1)


def _lone_datum(own: ItemProps, item: object) -> Datum | None:
    value = own["value"] if "value" in own else _own_value(item)
    if _is_empty(value):
        return None
    interval = own.get("interval")
    if "interval" not in own and "value" not in own and isinstance(item, dict):
        interval = _interval(item.get("interval", [item.get("low"), item.get("high")]))
    return Datum(_amount(value), interval, own.get("fill"), own.get("value_label"))


def _own_value(item: object) -> object:
    if isinstance(item, SEQUENCES) and len(item) == 2:
        return item[1]
    if isinstance(item, dict) and "value" in item:
        return item["value"]
    if isinstance(item, (dict, *SEQUENCES)):
        hint = 'Say what to chart, as in value: "{{ item.cost }}".'
        raise BadValue("This chart's items have no value.", hint, "missing-value")
    return item


def _bars(data: Sequence[Datum | None], stacked: bool) -> list[Bar]:
    """Negative values stack away from zero on their own side."""
    bars, above, below = [], 0.0, 0.0
    for series, datum in enumerate(data):
        if datum is None:
            continue
        if not stacked:
            bars.append(Bar(series, datum, 0.0))
        elif datum.value < 0:
            bars.append(Bar(series, datum, below))
            below += datum.value
        else:
            bars.append(Bar(series, datum, above))
            above += datum.value
    return bars
