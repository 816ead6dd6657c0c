"""Every net, folded in three dimensions."""

import random
from collections import Counter
from itertools import combinations, pairwise

import pytest
from shapely import LineString, Polygon, unary_union

from generator.nets import simple, tuck_box
from generator.nets.model import Role
from generator.nets.tuck_box import Block
from tests.nets.folding import AWAY, DOWN, LEFT, RIGHT, TOWARDS, UP, dot, fold, fold_two, plus

_chance = random.Random(21)
STACKS = [Block(63.5, 88.9, 17.3), Block(88.9, 63.5, 0.3), Block(5, 5, 1), Block(20, 20, 90)]
STACKS += [Block(_chance.uniform(15, 120), _chance.uniform(15, 140), _chance.uniform(1, 90)) for _ in range(8)]
OUTWARDS = {"front": TOWARDS, "back": AWAY, "left": LEFT, "right": RIGHT, "top": UP, "bottom": DOWN}
UPRIGHT = dict.fromkeys(("front", "back", "left", "right"), UP) | {"top": AWAY, "bottom": TOWARDS}
"""The lid is read from the front, and so is the bottom when the box is tipped back."""


def every_net():
    for room in map(tuck_box.room_for, STACKS):
        yield from (tuck_box.in_one_piece(room), *tuck_box.in_two_pieces(room))
    yield from (simple.die(size) for size in (10, 16, 50))
    yield from (simple.standee(25, 40, 20), simple.screen(260, 170, 60))
    yield from (simple.divider(63.5, 88.9, place, places) for place, places in ((0, 1), (0, 3), (1, 3), (2, 3)))


def assert_closed(folded):
    """Each edge of a wall is the edge of exactly one other."""
    walls = [each.corners for each in folded.values() if each.panel.role is Role.ART]
    edges = Counter(frozenset(edge) for corners in walls for edge in pairwise([*corners, corners[0]]))
    assert len(edges) == 12 and set(edges.values()) == {2}


def assert_flaps_are_hidden(folded):
    """Flat against the inside of a wall, with the side that takes the glue towards it."""
    for flap in (each for each in folded.values() if each.panel.role is not Role.ART):
        wall = folded[flap.panel.behind]
        assert all(map(wall.covers, flap.ring)), flap.panel.name
        assert flap.facing == wall.facing, flap.panel.name


def assert_upright_and_outwards(folded):
    assert {name: folded[name].facing for name in OUTWARDS} == OUTWARDS
    assert {name: folded[name].up for name in UPRIGHT} == UPRIGHT


def joints(folded, role):
    return {frozenset((each.panel.parent, each.panel.behind)) for each in folded.values() if each.panel.role is role}


def lines_of(outline):
    points = [numbers for _, numbers in outline.segments]
    return [LineString(pair) for pair in zip(points[::2], points[1::2], strict=True)]


def test_the_cut_goes_round_all_panels_and_none_overlap():
    for net in every_net():
        panels = [Polygon(panel.ring) for panel in net.panels]
        cut = Polygon([numbers for _, numbers in net.shape.outline(net.box).segments if numbers])
        assert cut.is_valid and all(panel.is_valid for panel in panels)
        assert cut.symmetric_difference(unary_union(panels)).area < 0.01
        assert cut.area == pytest.approx(sum(panel.area for panel in panels))


def test_panels_meet_only_at_hinges_and_each_is_a_fold_or_a_slit():
    for net in every_net():
        drawn = unary_union([*lines_of(net.shape.folds(net.box)), *lines_of(net.shape.slits(net.box))])
        hinges = [LineString(panel.hinge) for panel in net.panels[1:] if panel.angle]
        assert drawn.length == pytest.approx(sum(hinge.length for hinge in hinges))
        assert all(drawn.buffer(0.001).contains(hinge) for hinge in hinges)
        for one, other in combinations(net.panels, 2):
            shared = Polygon(one.ring).buffer(0.001).intersection(Polygon(other.ring).boundary).length
            assert (shared > 0.5) == (other.parent == one.name), (one.name, other.name)


@pytest.mark.parametrize("pieces", [1, 2])
@pytest.mark.parametrize("stack", STACKS)
def test_a_box_closes_round_its_deck(stack, pieces):
    room = tuck_box.room_for(stack)
    folded = fold(tuck_box.in_one_piece(room)) if pieces == 1 else fold_two(*tuck_box.in_two_pieces(room))
    assert_closed(folded)
    assert_flaps_are_hidden(folded)
    assert_upright_and_outwards(folded)
    inside = [max(axis) - min(axis) for axis in zip(*(p for each in folded.values() for p in each.ring), strict=True)]
    spare = [wall - needed for wall, needed in zip(inside, stack, strict=True)]
    assert min(spare) > 1.4 and max(spare[:2]) < 1.6 and (spare[2] < 1.6 or inside[2] == pytest.approx(8))
    hinged = {frozenset((each.panel.parent, name)) for name, each in folded.items()}
    fixed = hinged | joints(folded, Role.GLUE)
    walls = "front", "right", "back", "left", "front"
    assert {*map(frozenset, pairwise(walls)), frozenset(("bottom", "front")), frozenset(("bottom", "back"))} <= fixed
    assert not any("top" in joint for joint in joints(folded, Role.GLUE))


def test_the_lid_s_flap_covers_the_thumb_notch():
    for room in map(tuck_box.room_for, STACKS):
        folded = fold(tuck_box.in_one_piece(room))
        notch = Polygon([point[:2] for point in folded["back"].corners]) - Polygon([p[:2] for p in folded["back"].ring])
        assert notch.area > 0 and notch.bounds[1] == pytest.approx(0, abs=0.001)
        assert Polygon([point[:2] for point in folded["top to back"].ring]).buffer(0.001).contains(notch)


@pytest.mark.parametrize("size", [10, 16, 50])
def test_a_die_is_a_cube_with_every_edge_held(size):
    folded = fold(simple.die(size))
    assert_closed(folded)
    assert_flaps_are_hidden(folded)
    assert_upright_and_outwards(folded)
    hinged = {frozenset((folded[name].panel.parent, name)) for name in OUTWARDS if name != "front"}
    assert len(hinged | joints(folded, Role.GLUE)) == 12
    facing = [folded[name].facing for name in simple.DIE_FACES]
    assert [dot(one, other) for one, other in zip(facing, reversed(facing), strict=True)] == [-1] * 6


@pytest.mark.parametrize(("width", "height", "base"), [(25, 40, 20), (23, 21.5, 10.5), (30, 10, 15)])
def test_a_standee_stands_upright_on_its_base(width, height, base):
    folded = fold(simple.standee(width, height, base))
    front, back, floor = folded["front"], folded["back"], folded["base"]
    assert_flaps_are_hidden(folded)
    ridge = set(front.corners) & set(back.corners)
    assert len(ridge) == 2 and set(floor.corners) == {*front.corners, *back.corners} - ridge
    assert dot(front.up, floor.facing) == pytest.approx(dot(back.up, floor.facing), abs=0.001)
    assert dot(front.up, floor.facing) < -0.6
    for side, other in ((front, back), (back, front), (floor, front)):
        assert all(dot(plus(point, side.corners[0], -1), side.facing) < 0.01 for point in other.corners)


def test_a_screen_s_wings_come_towards_its_owner_and_stand_on_the_table():
    folded = fold(simple.screen(260, 170, 60))
    for wing, inwards in ((folded["left"], RIGHT), (folded["right"], LEFT)):
        assert wing.up == UP and dot(wing.facing, inwards) > 0.5
        assert {y for _, y, _ in wing.corners} == {0, 170} and min(z for *_, z in wing.corners) < -50
