"""A poster is cut between its grid's spaces, wherever the grid ends up."""

from itertools import accumulate

import pytest

import generator
from tests.layout.printed import pack
from tests.support import manifest

GRID = {"grid": {"columns": 5, "rows": 5, "stroke": "ink"}}
OBLONG = {"columns": 5, "rows": 4, "stroke": "ink"}
TALL = {"grid": {"columns": 8, "rows": 8, "cell": 100, "height": 800, "stroke": "ink"}}
BOARDS = {
    "scaled": ({"group": {"scale": 2, "elements": [GRID]}}, (0, 80), (0, 80)),
    "clipped and moved": (
        {"group": {"x": 25, "y": 10, "size": 350, "clip": True, "elements": [GRID]}},
        (25, 70),
        (10, 70),
    ),
    "scaled twice": (
        {"group": {"scale": 4, "elements": [{"group": {"x": 5, "size": 90, "scale": 0.5, "elements": [GRID]}}]}},
        (20, 72),
        (0, 72),
    ),
    "turned": ({"grid": {**OBLONG, "rotate": 90}}, (0, 100), (0, 80)),
    "in a turned group": ({"group": {"rotate": -90, "scale": 2, "elements": [{"grid": OBLONG}]}}, (0, 100), (0, 80)),
    "in a shrunk column": ({"column": {"min_scale": 0.5, "elements": [TALL]}}, (0, 50), (0, 50)),
    "with a grid in each space": ({"grid": {**GRID["grid"], "elements": [{"grid": OBLONG}]}}, (0, 80), (0, 80)),
    "in one large space": ({"grid": {"columns": 1, "rows": 1, "elements": [GRID]}}, (0, 80), (0, 80)),
}


def cuts(element):
    """Where the sheets of the poster meet: across, and down."""
    generator.kit(pack({"elements": [element]}, size="400mm x 400mm"), only=["c"], out="out")
    sheets = manifest("out", "manifest-only-c.json")
    sizes = [(s["height"], s["width"]) if s["rotation"] % 180 else (s["width"], s["height"]) for s in sheets]
    xs = [x for x in accumulate(width for width, _ in sizes) if x < 400.1]
    ys = list(accumulate(height for _, height in sizes[:: len(xs)]))
    assert (xs[-1], ys[-1]) == pytest.approx((400, 400), abs=0.01)
    return xs[:-1], ys[:-1]


@pytest.mark.parametrize("name", BOARDS)
def test_seams_fall_between_spaces(name):
    element, *spacings = BOARDS[name]
    for seams, (start, pitch) in zip(cuts(element), spacings, strict=True):
        spaces = [(seam - start) / pitch for seam in seams]
        assert spaces and spaces == pytest.approx([round(count) for count in spaces], abs=0.001)


def test_a_grid_at_a_slant_is_cut_like_any_picture():
    assert cuts({"group": {"x": 60, "y": 60, "size": 280, "rotate": 30, "elements": [GRID]}}) == cuts({"rect": {}})
