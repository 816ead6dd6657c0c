"""The tiles of a floor, laid where they say, are its plan."""

import re

import pytest

from generator.build.sources.project import open_project
from generator.build.sources.setups import get_setup
from generator.core.problems import Problems
from tests.games.ebbwall.survey import square

LAYERS = ("terminals", "caches", "posts", "hiding", "surveillance", "hallway_posts", "furniture")


@pytest.fixture(scope="module")
def building():
    project = open_project("builtin:ebbwall", {"building": "remix"}, Problems())
    setup = get_setup(project, "kit", 77)
    return setup.content, project.game.facts(setup)


def tiles_of(facts, number):
    """Each with the square of its top left corner."""
    for tile in facts["tiles"]:
        floors, area = tile["place"].split(" · ")
        if str(number) in re.findall(r"\d", floors):
            yield square(area.split("-")[0]), tile["plan"]


def laid(rows, corner=(0, 0)):
    return [(row["x"] + corner[0], row["y"] + corner[1], row.get("kind"), row.get("turn")) for row in rows]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_tiles_cover_the_floor_once_and_show_all_that_its_plan_does(building, number):
    floors, facts = building
    tiles, whole = list(tiles_of(facts, number)), facts["floor_sheets"][number - 1]["plan"]
    covered = [
        (x + dx, y + dy) for (x, y), plan in tiles for dx in range(plan["width"]) for dy in range(plan["height"])
    ]
    assert sorted(covered) == sorted(floors[number - 1].plan.zones)
    for layer in (*LAYERS, "openings"):
        on_tiles = [row for corner, plan in tiles for row in laid(plan[layer], corner)]
        assert sorted(on_tiles) == sorted(laid(whole[layer])), layer


def test_scenery_leaves_passages_clear_and_the_dynamo_its_dynamo(building):
    floors, facts = building
    plan = floors[1].plan
    drawn = {(row["x"], row["y"]): row["kind"] for row in facts["floor_sheets"][1]["plan"]["furniture"]}
    passages = {square("I4"), square("H8")}
    assert passages <= {piece.square for piece in plan.furniture} and passages.isdisjoint(drawn)
    assert "turbine" in [drawn.get(at) for at in plan.squares_of("Dynamo")]


def test_trees_grow_only_beside_the_first_floor(building):
    _, facts = building
    has_trees = [any(row["kind"] == "tree" for row in floor["plan"]["grounds"]) for floor in facts["floor_sheets"]]
    assert has_trees == [True, False, False]


def test_a_post_behind_doors_is_said_to_be_in_a_side_hallway(building):
    _, facts = building
    assert ["side hallway" in post["place"] for post in facts["floor_sheets"][2]["plan"]["hallway_posts"]] == [
        True,
        False,
        False,
    ]


def test_only_the_buildings_rooms_have_cards_and_each_shows_its_tile(building):
    _, facts = building
    cards = {card["name"]: card["sketch"] for card in facts["room_cards"]}
    assert "Records Room" not in cards and len(cards) == 16
    assert cards["Lobby"] == next(tile["plan"] for tile in facts["tiles"] if tile["name"] == "Lobby")
