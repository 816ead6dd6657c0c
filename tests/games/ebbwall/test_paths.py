"""`resolve` on a plan. The tower's hallway runs along rows 5 to 7."""

import pytest

from tests.support import write


def resolve(cli, situation, bots=None, **unit):
    write({"now.json": situation | {"unit": situation["unit"] | unit, "bots": bots or situation["bots"]}})
    return cli("resolve", "now.json", "--json")


def bot(at, name="A", **more):
    return {"name": name, "power": 1, "at": at, **more}


def test_it_counts_the_steps_and_walks_as_far_as_it_can(cli, chase):
    answer = resolve(cli, chase).json
    assert (answer["distances"], answer["targets"]) == ({"A": 4, "B": 6}, ["B"])
    assert answer["paths"] == {"B": ["L6", "M6", "N6", "O6"]}
    assert resolve(cli, chase, movement=9).json["paths"]["B"][-1] == "P6"


def test_the_manuals_floor_is_dealt_from_its_seed(cli, chase_by_seed):
    plan = cli("setup", "ebbwall", "--seed", 42, "--json").json["floors"][0]["plan"]
    by_seed = resolve(cli, chase_by_seed).json
    assert by_seed["paths"] and by_seed == resolve(cli, chase_by_seed | {"seed": "other", "plan": plan}).json
    del chase_by_seed["edition"]
    assert resolve(cli, chase_by_seed).codes == ["missing-value"]


def test_walls_are_passed_by_doors_and_only_an_oilhound_patrols_through_them(cli, chase):
    behind_the_wall = [bot("I4")]
    answer = resolve(cli, chase, behind_the_wall, at="I5", movement=9).json
    assert (answer["distances"], answer["paths"]) == ({"A": 5}, {"A": ["H5", "G5"]})
    answer = resolve(cli, chase, behind_the_wall, at="I5", movement=9, abilities=["oilhound"]).json
    assert answer["paths"] == {"A": ["H5", "G5", "G4", "H4"]}


def test_squares_say_who_is_hidden_in_a_room_or_in_the_hallway(cli, chase):
    assert resolve(cli, chase, [bot("A7")]).json["targets"] == []
    assert resolve(cli, chase, [bot("A7", hiding=False)]).json["targets"] == ["A"]
    assert resolve(cli, chase, [bot("A7")], abilities=["omniscient"]).json["targets"] == []
    assert resolve(cli, chase, [bot("A7")], abilities=["omniscient"], at="F6").json["targets"] == ["A"]
    assert resolve(cli, chase, at="E2").json["follows"] is None
    assert resolve(cli, chase, [bot("E2")], patrol="smart-pace").json["follows"] == "pace"
    assert resolve(cli, chase, [bot("A7")], patrol="smart-pace").json["follows"] == "closest-bot"


def test_the_printed_rulings_on_patrols(cli, chase):
    no_target = resolve(cli, chase, [bot("A7")]).json
    assert no_target["paths"] == {} and any("stays where it is" in line for line in no_target["reasons"])
    assert resolve(cli, chase, [bot("J1"), bot("H6", "B", power=2)]).json["targets"] == ["A"]
    hidden_and_nearer = [bot("A7"), bot("K8", "B")]
    assert resolve(cli, chase, hidden_and_nearer, patrol="smart-pace").json["targets"] == ["A"]
    in_one_room = resolve(cli, chase, [bot("E3")], at="E2", patrol="smart-pace", abilities=["oilhound"]).json
    assert in_one_room["follows"] == "pace"


def test_each_tied_target_has_a_path_around_other_bots(cli, chase):
    paths = resolve(cli, chase, [bot("H6"), bot("N6", "B"), bot("L6", "C", power=5)]).json["paths"]
    assert paths["A"] == ["J6", "I6"] and len(paths["B"]) == 4 and "L6" not in paths["B"]


def test_a_chase_goes_toward_a_bot_or_a_square_but_not_into_the_safe_zone(cli, chase):
    answer = resolve(cli, chase, state="investigating", toward="C6", abilities=["oilhound"]).json
    assert answer["paths"] == {"C6": [f"{column}6" for column in "JIHGFEDC"]}
    path = resolve(cli, chase, [bot("J1")], state="pursuing", toward="A", movement=20).json["paths"]["A"]
    assert path[-1] in ("L1", "L2") and not {"K1", "K2", "J2"} & set(path)


@pytest.mark.parametrize(
    ("bots", "unit", "code"),
    [
        ([bot("T1")], {}, "out-of-bounds"),
        ([bot("K6")], {}, "square-taken"),
        ([bot("B5", distance=3)], {}, "bad-value"),
        ([{"name": "A", "power": 1}], {}, "missing-value"),
        (None, {"at": "6K"}, "bad-value"),
        (None, {"toward": "B5"}, "bad-value"),
        (None, {"state": "pursuing", "toward": "Z9"}, "out-of-bounds"),
    ],
)
def test_a_fault_in_the_squares_is_one_problem(cli, chase, bots, unit, code):
    run = resolve(cli, chase, bots, **unit)
    assert (run.status, run.codes) == (1, [code])


def test_squares_need_a_plan(cli, situation):
    assert resolve(cli, situation, at="C4").codes == ["missing-value"]
