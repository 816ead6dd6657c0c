"""Charts, read back from the page."""

import math
import random
from itertools import combinations

import pytest
from PIL import ImageChops

from generator.core.geometry import Box
from generator.core.problems import BadValue
from generator.layout.elements.chart.data import MOST_SERIES, ChartProps
from generator.layout.elements.chart.marks import SeriesLook
from generator.layout.elements.chart.numbers import NumberFormat, round_axis
from generator.layout.properties import types_in
from tests.layout.printed import BLUE, RED, WHITE, face, faces, near, places, problems

BARE = {"axis": False, "labels": False, "value_labels": False, "legend": False}
TWO = [{"name": "Won", "value": "{{ item }}", "fill": "red"}, {"name": "Lost", "value": 1, "fill": "blue"}]


def chart(**props):
    return {"elements": [{"chart": {"x": 5, "y": 5, "width": 50, "height": 50, **props}}]}


def test_columns_and_bars_are_as_long_as_their_values():
    colors = "{{ 'red' if loop.first else 'blue' }}"
    columns = face(chart(items=[2, 5], fill=colors, **BARE))
    assert columns.extent(RED)[1::2] == near(35, 55) and columns.extent(BLUE)[1::2] == near(5, 55)
    bars = face(chart(items=[-2, 8], type="bars", fill=colors, **BARE))
    assert bars.extent(RED)[::2] == near(5, 15) and bars.extent(BLUE)[::2] == near(15, 55)


def test_a_column_ends_at_its_tick_and_carries_its_value():
    printed = face(chart(items={"Oak": 0.3, "Elm": 0.47}, format="percent", fill="{{ 'red' if loop.first }}"))
    left, top, right, bottom = printed.extent(RED)
    assert printed.centre("47%")[0] == near(printed.centre("Elm")[0])
    assert printed.centre("Oak")[0] == near((left + right) / 2)
    assert (printed.centre("0%")[1], printed.centre("30%")[1]) == near(bottom, top)


def test_limits_never_cut_a_bar_short():
    printed = face(chart(items=[4, 10], min=3, max=5, fill="{{ 'red' if loop.first }}", **BARE))
    assert printed.extent(RED)[1::2] == near(35, 55)


def test_a_whisker_spans_its_interval_and_a_reference_lies_at_its_value():
    items = [{"label": "a", "value": 5, "low": 4, "high": 8}]
    assert face(chart(items=items, max=10, color="red", **BARE)).color(30, 20) != WHITE
    assert face(chart(items=items, max=10, color="red", **BARE)).color(30, 14) == WHITE
    ruled = face(chart(items=[1], reference=8, max=10, **BARE))
    assert any(ruled.color(x / 2, 15) != WHITE for x in range(12, 20)) and ruled.color(8, 20) == WHITE


def test_series_stack_with_their_total_or_stand_abreast_under_a_legend():
    stacked = face(chart(items=[3], series=TWO, stacked=True, **BARE))
    assert stacked.extent(RED)[1::2] == near(17.5, 55)
    assert "14" in face(chart(items=[13, 20], series=TWO, stacked=True, axis=False)).text
    abreast = face(chart(items=[3], series=TWO))
    assert abreast.box("Won")[2] < abreast.box("Lost")[0]


def test_series_are_matched_by_name():
    items = [{"Oak": 11}, {"Elm": 22, "Oak": 33}]
    printed = face(chart(items=items, series="{{ item }}", axis=False, labels=False))
    assert printed.centre("11")[0] < printed.centre("33")[0] < printed.centre("22")[0]


@pytest.mark.parametrize("low_ink", [False, True])
def test_series_of_one_colour_still_differ(low_ink):
    looks = [SeriesLook(index, "#000000", low_ink, alone=False) for index in range(MOST_SERIES)]
    assert len({tuple(look.bar(Box(0, 0, 6, 3))) for look in looks}) == MOST_SERIES
    assert len({(*look.line([(0, 0), (9, 9)]), look.marker(0, 0)) for look in looks}) == MOST_SERIES


def test_low_ink_uses_far_less():
    def ink(printed):
        return sum(
            value * count for value, count in enumerate(ImageChops.invert(printed._page.convert("L")).histogram())
        )

    layout = chart(items=[5, 6, 7], **BARE)
    assert ink(face(layout, printing={"ink": "low"})) < ink(face(layout)) / 3


def test_labels_stay_text_unless_markup_is_asked_for():
    items = [["*a* <b>b</b> :flame: {{ '{{ 7*7 }}' }}", 1]]
    assert "*a*<b>b</b>:flame:{{7*7}}" in "".join(face(chart(items=items)).lines)
    assert "*" not in face(chart(items=[["*a*", 1]], markup=True)).text


def test_in_a_narrow_box_the_figures_give_way_to_the_bars():
    printed = face(
        chart(items=[["A long label", -12345.5], ["b", 12345.5]], type="bars", digits=1, width=54, size=9), size="70mm"
    )
    assert printed.codes == [] and "12,345" not in printed.text and "20,000" in printed.text


def test_no_values_is_said():
    assert face(chart(items=[])).text == "No data"
    assert face(chart(items=[["a", ""]], empty="Nothing yet")).text == "Nothing yet"


def test_a_document_breaks_between_bars_and_loses_no_label():
    layout = {"flow": [{"chart": {"items": 100, "type": "bars", "label": "n{{ item }}n", "fill": "red"}}]}
    pages = faces(layout, size="page")
    assert len(pages) > 1 and pages[0].codes == []
    assert all(any(f"n{n}n" in page.text for page in pages) for n in range(1, 101))


def random_chart(chance):
    count = chance.choice([1, 2, 3, 7, 16, 40, 100])
    scale, shift = chance.choice([0, 0.09, 1, 30, 1e7]), chance.choice([0, 0, 0.5, 1])
    words = chance.choice([["7"], ["Oak", "Silver birch"], ["", "W" * 60, "a very long label " * 9, "*x* <b>"]])

    def series(name):
        value = round(chance.random() - shift, 2) * scale
        return {"name": name, "value": value, "interval": [value - scale / 9, value + scale / 9] if whiskers else ""}

    whiskers, names = chance.random() < 0.3, ["One", "Two " * 30, "Three"][: chance.randint(1, 3)]
    return {
        "items": [{"label": chance.choice(words), "parts": [series(name) for name in names]} for _ in range(count)],
        "series": "{{ item.parts }}",
        "type": chance.choice(["columns", "bars", "lines"]),
        "stacked": chance.random() < 0.5,
        "format": chance.choice(["number", "percent"]),
        "value_labels": True,
        **(
            {"reference": scale / 3, "reference_label": "Par", "label_title": "Kind", "value_title": "Count"}
            if chance.random() < 0.3
            else {}
        ),
    }


@pytest.mark.parametrize("seed", range(30))
def test_any_data_gives_labels_that_are_legible_apart_and_inside_the_box(seed):
    chance = random.Random(seed)
    printed = face(chart(**random_chart(chance), width=80, height=60), size="90mm x 70mm")
    assert printed.codes == []
    for letter in printed.letters:
        left, top, right, bottom = letter.box
        assert letter.size > 5.99 and left > 4.7 and top > 4.7 and right < 85.3 and bottom < 65.3


def test_ticks_are_round_and_hold_the_values():
    assert round_axis([0, 47], 5, whole=True).ticks == (0, 10, 20, 30, 40, 50)
    assert round_axis([0, 2], 6, whole=True).ticks == (0, 1, 2)
    chance = random.Random(1)
    for _ in range(500):
        values = [chance.uniform(-1, 1) * 10 ** chance.randint(-6, 9) for _ in range(2)]
        axis = round_axis(values, chance.randint(0, 6), whole=False)
        step = axis.ticks[1] - axis.ticks[0]
        assert axis.low - step / 1e6 <= min(values) and max(values) <= axis.high + step / 1e6 and len(axis.ticks) <= 7
        assert f"{step:.3e}"[:5] in ("1.000", "2.000", "2.500", "5.000")
        written = NumberFormat(False, "").exact_for(axis.ticks)
        assert all(written.write(a) != written.write(b) for a, b in combinations(axis.ticks, 2))


@pytest.mark.parametrize(
    ("share", "written"), [(0, "0%"), (0.001, "<1%"), (0.999, ">99%"), (1, "100%"), (-0.2, "−20%")]
)
def test_a_chance_is_never_rounded_to_nil_or_certain(share, written):
    assert NumberFormat(True, "").write(share) == written


@pytest.mark.parametrize(
    ("props", "code"),
    [
        ({"items": ["many"]}, "wrong-type"),
        ({"items": [{"cost": 1}]}, "missing-value"),
        ({"items": [{"price": 1}], "value": "{{ item.cost }}"}, "unknown-column"),
        ({"items": [1], "interval": [1, 2, 3]}, "wrong-type"),
        ({"items": [1], "series": [{"name": "a", "value": 1, "colour": "red"}]}, "unknown-key"),
        ({"items": 30, "series": [{"name": "{{ item }}", "value": 1}]}, "out-of-range"),
        ({"items": [1], "height": 4}, "text-overflow"),
        ({"items": [1], "width": 3, "type": "bars"}, "text-overflow"),
        ({"items": [1], "type": "pie"}, "bad-choice"),
    ],
)
def test_bad_data_is_an_error_at_the_chart(props, code):
    found = problems(chart(**props))
    assert [place[:3] for place in places(found)] == [("error", code, "p/card.yaml")] and found[0].hint


@pytest.mark.parametrize("value", [math.inf, math.nan, 1e200])
def test_a_number_beyond_any_axis_is_refused(value):
    with pytest.raises(BadValue, match="too large"):
        types_in(ChartProps)["value"].convert(value, {})


def test_a_label_rounds_halves_as_the_filters_do():
    assert [NumberFormat(False, "").write(value) for value in (32.5, 33.5, -0.4)] == ["33", "34", "0"]
