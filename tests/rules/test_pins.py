"""Keeping some parts of a setup, and dealing the rest."""

import pytest

import generator
from generator.build.sources.pins import pinned_setup
from generator.build.sources.project import open_project
from generator.build.sources.setups import get_setup, setup_document
from generator.core.problems import InputError, Problems
from tests.support import write

GAMES = {"cso": {}, "cyber-cycles": {"length": 30}, "ai-v-ai": {}, "ebbwall": {"building": "remix"}}
STARTERS = ("island", "deck-builder", "dungeon")


def opened(name, **options):
    if name in STARTERS:
        generator.new(name, game=name)
    return open_project(name, {**GAMES.get(name, {}), **options}, Problems())


def parts_of(project, seed, kept):
    setup = pinned_setup(project, seed, kept)
    assert not project.problems.errors
    return {part.key: part for group in project.game.pinnable(setup, kept) for part in group.parts if not part.is_fixed}


@pytest.mark.parametrize("name", [*GAMES, *STARTERS])
def test_pinned_parts_stay_and_the_rest_is_dealt_again(name):
    project = opened(name)
    first = parts_of(project, "1", {})
    kept = {key: first[key].value for key in list(first)[::3]}
    second = parts_of(project, "2", kept)
    assert [second[key] for key in kept] == [first[key] for key in kept]
    assert second != first
    assert parts_of(project, "2", kept) == second


@pytest.mark.parametrize("name", ["cso", "cyber-cycles", "ai-v-ai", *STARTERS])
def test_with_everything_pinned_another_seed_deals_the_same(name):
    project = opened(name)
    kept = {key: part.value for key, part in parts_of(project, "1", {}).items()}
    again = setup_document(project, pinned_setup(project, "2", kept))
    assert again == setup_document(project, get_setup(project, "kit", "1")) | {"seed": "2"}


@pytest.mark.parametrize("name", [*GAMES, *STARTERS])
def test_pins_that_stand_for_nothing_leave_the_seed_its_own_setup(name):
    project = opened(name)
    pinned = pinned_setup(project, "1", {"nothing.1": "x", "track.31": "jump", "turn.1": "77"})
    assert setup_document(project, pinned) == setup_document(project, get_setup(project, "kit", "1"))


def test_a_searched_track_keeps_its_pins():
    kept = {f"track.{at}": terrain for at, terrain in enumerate(("jump", "key", "burn", "slick", "team"), 3)}
    parts = parts_of(opened("cyber-cycles", length=20, style="fast"), "1", kept)
    assert {key: parts[key].value for key in kept} == kept


def test_hands_and_a_lone_roll_are_pinned_however_long_the_deal_now_is():
    cards = {"table": [{"name": name} for name in "ABCDEFGHIJKL"]}
    deal = {"hands": {"draw": 2, "from": "cards", "times": 3}, "luck": {"roll": "2d6"}}
    pack = write({"pack.yaml": {"tables": {"cards": cards}, "deal": deal}}, "hands")
    project = open_project(pack, None, Problems())
    dealt = setup_document(project, pinned_setup(project, "1", {"hands.2.2": "L", "hands.9.1": "A", "luck.1": "6,1"}))
    assert (dealt["hands"][1][1], len(dealt["hands"]), dealt["luck"]) == ("L", 3, [6, 1])


@pytest.mark.parametrize(
    ("name", "kept", "says"),
    [
        ("cyber-cycles", {f"track.{at}": "jump" for at in (1, 2, 3)}, "all the pinned tiles"),
        ("cyber-cycles", {"track.1": "lava"}, "all the pinned tiles"),
        ("ebbwall", {"floor.2": "x;1"}, "Floor 2 can't be kept"),
        ("deck-builder", {"market.1": "Triffid"}, "Triffid"),
        ("dungeon", {"turns.1": "9,9"}, "9"),
    ],
)
def test_pins_that_cannot_be_kept_are_an_error(name, kept, says):
    with pytest.raises(InputError, match=says):
        pinned_setup(opened(name), "1", kept)
