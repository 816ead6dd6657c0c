import hashlib
import json

import pytest

from generator.games.ebbwall import remix
from tests.games.ebbwall.survey import Plan, buildings, carried_over

REQUIRED = {"Restroom", "Service Elevator", "Stairwell", "Personal Elevator", "Entrance"}


@pytest.fixture(scope="module")
def dealt():
    return list(buildings(10))


def squares(area):
    first, last = area.split("-")
    return {(x, y) for x in range(ord(first[0]), ord(last[0]) + 1) for y in range(int(first[1:]), int(last[1:]) + 1)}


def test_every_building_passes_the_check_and_keeps_the_ranges(dealt):
    for floors, problems, _ in dealt:
        assert problems == []
        assert [floor["number"] for floor in floors] == [1, 2, 3]
        for floor in floors:
            assert 11 <= len(floor["rooms"]) <= 13 and set(floor["rooms"]) >= REQUIRED
            assert 8 <= floor["terminals"] <= 12 and 6 <= floor["caches"] <= 8 and 1 <= len(floor["guards"]) <= 2
            assert ("Lobby" in floor["rooms"]) == (floor["number"] == 1)


def test_shafts_line_up_and_only_the_personal_elevator_shares_squares(dealt):
    for floors, _, _ in dealt:
        places = [{room["name"]: squares(room["at"]) for room in floor["plan"]["rooms"]} for floor in floors]
        for name in REQUIRED:
            assert places[0][name] == places[1][name] == places[2][name]
        for rooms in places:
            inset = rooms.pop("Personal Elevator")
            assert sum(inset < room for room in rooms.values()) == 1
            assert len(set().union(*rooms.values())) == sum(map(len, rooms.values()))


def test_plans_differ_and_rooms_carry_over_as_often_as_official_ones(dealt):
    every = [floors for floors, _, _ in dealt]
    assert len({json.dumps(floor["plan"]["rooms"]) for floors in every for floor in floors}) == 30
    assert len({tuple(floors[0]["plan"]["closed"]) for floors in every}) > 7
    assert carried_over(every) == pytest.approx(15 / 24, abs=0.08)


def digest(buildings):
    return hashlib.sha256(json.dumps([floors for floors, _, _ in buildings]).encode()).hexdigest()[:16]


def test_no_edition_ever_changes(dealt):
    assert digest(buildings(10, edition=1)) == "3c050c570118585f"
    assert digest(dealt) == "7e1028a8792786be"


def test_every_floor_is_good_for_stealth(dealt):
    for floors, _, _ in dealt:
        for floor in floors:
            plan = Plan(floor["plan"])
            assert plan.has_two_routes() and plan.has_posts() and plan.has_cover()
            assert plan.share_with_second_doors() >= 1 / 3
            assert len(floor["plan"]["surveillance"]) == 3


def test_the_house_values_set_the_posts_and_marks(cli, pack):
    pack("values.yaml", "hallway_posts: 3", "hallway_posts: 5")
    pack("values.yaml", "surveillance: 3", "surveillance: 1")
    for floor in cli("setup", "mine", "--seed", 1, "--json").json["floors"]:
        assert (len(floor["plan"]["hallway_posts"]), len(floor["plan"]["surveillance"])) == (5, 1)


def test_print_options_leave_the_building_alone(cli, dealt):
    run = cli("setup", "ebbwall", "--seed", 3, "--set", "space=40", "--set", "mat=yes", "--json")
    assert run.json["floors"] == dealt[3][0]


def test_an_owners_measurements_are_built_with(cli, pack):
    pack("rooms.yaml", "role: core, width: 3, depth: 3", "role: core, width: 4, depth: 3")
    plan = cli("setup", "mine", "--seed", 1, "--json").json["floors"][0]["plan"]
    assert len(squares(next(room["at"] for room in plan["rooms"] if room["name"] == "Restroom"))) == 12


def test_rooms_that_cannot_fit_are_reported(cli, pack):
    pack("values.yaml", "width: 20\n  height: 17", "width: 10\n  height: 10")
    run = cli("setup", "mine", "--seed", 1)
    assert run.status == 1 and "unsupported-rule" in run.err


def test_a_seed_is_dealt_again_from_its_good_attempt_alone_until_the_pack_changes(cli, pack, monkeypatch, tmp_path):
    monkeypatch.setenv("PNPKIT_CACHE", str(tmp_path / "cache"))
    attempts, deal_floors = [], remix._deal_floors
    monkeypatch.setattr(remix, "_deal_floors", lambda *given: attempts.append(1) or deal_floors(*given))

    def deal():
        attempts.clear()
        return cli("setup", "mine", "--seed=1", "--json").json["floors"], len(attempts)

    floors, needed = deal()
    assert needed > 1 and deal() == (floors, 1)
    pack("values.yaml", "hallway_posts: 3", "hallway_posts: 4")
    assert deal()[1] > 1
