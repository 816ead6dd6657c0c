"""A shape with any outline: its size, the lines around and within it, and its turns."""

import pytest
import shapely

from generator.core.geometry import Box, lines, polyline
from generator.core.offsets import area_of, runs_of
from generator.core.outlined import Outlined
from generator.core.shapes import RECTANGLE, on_page

BOOT = Outlined(
    edge=polyline([(0, 0), (1, 0), (1, 2), (2, 2), (2, 3), (0, 3)], closed=True),
    fold_lines=lines([(0, 2, 1, 2)]),
)
BOX = Box(10, 10, 20, 30)


def test_the_outline_and_its_folds_are_scaled_to_the_box():
    assert area_of(BOOT.outline(BOX)).bounds == (10, 10, 30, 40)
    assert runs_of(BOOT.folds(BOX)) == [[(10, 30), (20, 30)]]
    assert not BOOT.slits(BOX).segments and not RECTANGLE.folds(BOX).segments


@pytest.mark.parametrize("grow", [3, -2])
def test_a_grown_outline_keeps_its_distance_all_the_way_round(grow):
    edge = area_of(BOOT.outline(BOX))
    (run,) = runs_of(BOOT.outline(BOX, grow))
    assert [edge.boundary.distance(shapely.Point(at)) for at in run] == pytest.approx([abs(grow)] * len(run), abs=0.02)
    assert edge.contains(shapely.Point(run[0])) == (grow < 0)


@pytest.mark.parametrize(("rotation", "empty"), [(0, (19, 1)), (90, (29, 19)), (180, (1, 29)), (270, (1, 1))])
def test_a_turned_piece_has_its_empty_corner_turned(rotation, empty):
    box = Box(0, 0, 30, 20) if rotation % 180 else Box(0, 0, 20, 30)
    outline = BOOT.outline_on_page(box, rotation)
    assert outline.box == pytest.approx(box)
    assert not outline.contains(*empty)
    assert area_of(outline).covers(shapely.LineString(runs_of(on_page(BOOT.folds, box, rotation))[0]))


def test_from_behind_it_is_mirrored():
    assert BOOT.from_behind().outline(BOX).contains(29, 11)
    assert runs_of(BOOT.from_behind().folds(BOX)) == [[(30, 30), (20, 30)]]
