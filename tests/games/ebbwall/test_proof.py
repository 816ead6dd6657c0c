import pytest

from tests.support import write


def check(cli, tower):
    write({"tower.json": tower})
    return cli("check", "tower.json", "--json")


def test_the_manuals_plan_is_sound(cli, tower):
    assert check(cli, tower).json == {"ok": True, "problems": []}


@pytest.mark.parametrize(
    ("name", "change", "code", "square"),
    [
        ("Server", {"at": "Q1"}, "out-of-bounds", "Q1"),
        ("Stairwell", {"at": "A9"}, "out-of-bounds", "A9"),
        ("Server", {"at": "O1"}, "rooms-overlap", "O1"),
        ("Personal Elevator", {"at": "I1"}, "elevator-outside-room", "I1-J2"),
        ("Personal Elevator", {"at": "J5"}, "elevator-outside-room", "J5-K6"),
        ("Personal Elevator", {"facing": "west"}, "door-into-wall", "J1"),
        ("Stairwell", {"facing": "south"}, "door-into-wall", "B10"),
        ("Lobby", {"doors": ["I1 east"]}, "door-into-wall", "I1"),
        ("Lobby", {"doors": ["E2 south"]}, "bad-door", "E2"),
        ("Lobby", {"doors": []}, "unreachable", "D1"),
        ("Lobby", {"hiding": ["A5"]}, "out-of-bounds", "A5"),
        ("Entrance", {"at": "H5-I6"}, "entrance-inside", "H5-I6"),
    ],
)
def test_a_misplaced_room_is_one_problem_with_its_floor_and_square(cli, tower, name, change, code, square):
    next(room for room in tower["floors"][0]["plan"]["rooms"] if room["name"] == name).update(change)
    run = check(cli, tower)
    assert (run.status, run.codes) == (1, [code])
    assert run.json["problems"][0]["message"].startswith(f"Floor 1, {square}:")


@pytest.mark.parametrize(
    ("change", "codes"),
    [
        ({"hiding": ["D2"]}, {"square-taken"}),
        ({"hiding": ["T1"]}, {"out-of-bounds"}),
        ({"hiding": ["4D"]}, {"bad-value"}),
        ({"caches": ["H4"]}, {"plan-mismatch"}),
        ({"posts": ["B5"]}, {"plan-mismatch"}),
        ({"posts": []}, {"plan-mismatch"}),
        ({"closed": ["S5-S6", "T6"]}, {"unreachable"}),
        ({"furniture": ["piano A5"]}, {"bad-choice"}),
        ({"hallway_posts": [{"at": "E2", "facing": "east"}]}, {"post-in-room"}),
        ({"hallway_posts": [{"at": "A6", "facing": "west"}]}, {"square-taken"}),
        ({"hallway_posts": [{"at": "A5", "facing": "west"}]}, {"post-faces-wall"}),
        ({"hallway_posts": [{"at": "A5", "facing": "north"}]}, {"post-faces-wall"}),
        ({"hallway_posts": [{"at": "T1", "facing": "west"}]}, {"out-of-bounds"}),
        ({"hallway_posts": [{"at": "B5", "facing": "up"}]}, {"bad-choice"}),
        ({"hallway_posts": [{"at": "B5"}]}, {"missing-value"}),
        ({"hallway_posts": ["B5 east"]}, {"wrong-type"}),
        ({"surveillance": ["D2"]}, {"square-taken"}),
        ({"surveillance": [f"{column}5" for column in "BCDEFGHIJ"]}, {"limit"}),
        ({"terminal": []}, {"unknown-key"}),
    ],
)
def test_faults_in_a_plans_squares(cli, tower, change, codes):
    tower["floors"][0]["plan"].update(change)
    assert set(check(cli, tower).codes) == codes


@pytest.mark.parametrize(
    ("key", "change", "code", "status"),
    [
        ("rooms", lambda rooms: [*rooms, "Loby"], "unknown-room", 1),
        ("rooms", lambda rooms: [*rooms, "lobby"], "duplicate-room", 1),
        ("rooms", lambda rooms: rooms[:-1], "required-room-missing", 1),
        ("guards", lambda _: ["Dynamo"], "guard-room-missing", 1),
        ("changes", lambda _: {"keep": ["Lobby"]}, "wrong-changes", 1),
        ("number", lambda _: 4, "out-of-range", 1),
        ("terminals", lambda _: 13, "unusual-count", 0),
        ("guards", lambda _: [], "unusual-count", 0),
    ],
)
def test_faults_in_a_floors_lists(cli, tower, key, change, code, status):
    floor = tower["floors"][0]
    del floor["plan"]
    floor[key] = change(floor.get(key))
    run = check(cli, tower)
    assert (run.status, run.codes) == (status, [code])


def test_floors_are_held_against_each_other(cli, tower):
    first = tower["floors"][0]
    swap = {"Stairwell": "Service Elevator", "Service Elevator": "Stairwell"}
    rooms = [room | {"name": swap.get(room["name"], room["name"])} for room in first["plan"]["rooms"]]
    tower["floors"].append(first | {"number": 2, "plan": first["plan"] | {"rooms": rooms}})
    assert check(cli, tower).codes == ["shaft-moved"] * 2
    tower["floors"][1] = first
    assert check(cli, tower).codes == ["duplicate-floor"]


def room_in(plan, name):
    return next(room for room in plan["rooms"] if room["name"] == name)


def test_edition_2_asks_for_posts_marks_routes_doors_and_cover(cli, tower):
    plan = tower["floors"][0]["plan"]
    tower["edition"] = 2
    run = check(cli, tower)
    assert (run.status, set(run.codes)) == (0, {"one-route", "few-second-doors", "no-cover"})
    plan["hiding"] = [f"{column}6" for column in "CHMQ"]
    assert set(check(cli, tower).codes) == {"one-route", "few-second-doors"}
    plan["hallway_posts"], plan["surveillance"] = plan["hallway_posts"][:1], []
    run = check(cli, tower)
    assert run.status == 1 and {"too-few-posts", "no-surveillance"} < set(run.codes)


@pytest.mark.parametrize(("lobby_door", "codes"), [("H4 south", []), ("D4 south", ["one-route"])])
def test_routes_that_come_close_in_a_hallway_are_one(cli, tower, lobby_door, codes):
    """The second way leads through the Lobby, across the hallway, and through two rooms to the stairs."""
    plan = tower["floors"][0]["plan"]
    plan["hiding"] = [f"{column}6" for column in "CHMQ"]
    room_in(plan, "Lobby")["doors"] = [lobby_door, "D3 west"]
    room_in(plan, "Service Elevator")["doors"] = ["D9 west", "F9 east"]
    assert check(cli, tower | {"edition": 2}).codes == codes
