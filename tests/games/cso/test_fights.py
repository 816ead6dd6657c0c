import pytest

from generator.games.cso.referee import referee
from generator.games.cso.situations import Party, Situation
from generator.rules.chance import Chance
from tests.support import write


@pytest.fixture
def resolve(cli):
    def run(attacker, defender, *flags, **more):
        sides = [side if isinstance(side, dict) else {"units": side.split()} for side in (attacker, defender)]
        write({"fight.json": {"game": "cso", "attacker": sides[0], "defender": sides[1], **more}})
        return cli("resolve", "fight.json", "--json", *flags).json

    return run


def test_the_worked_example(resolve):
    answer = resolve("tank scout", {"units": ["squad", "artillery", "tank"], "infiltrator_reveals": True})
    assert answer["attacker"] == {"damage_dealt": 6, "survivors": ["scout"]}
    assert answer["defender"] == {"damage_dealt": 4, "survivors": []}
    assert (answer["attacker_retreats"], answer["infiltrators_lost"]) == (False, ["defender"])


@pytest.mark.parametrize(
    ("attacker", "defender", "left", "right", "retreats"),
    [
        ("tank scout", "squad artillery tank", "scout", "tank", True),
        ("squad squad", "tank squad squad", "", "tank squad squad", False),
        ("squad squad", "squad squad tank", "", "tank", False),
        ("tank", "tank", "", "", False),
        ("scout", "artillery tank artillery", "", "tank", False),
        ("helicopter", "artillery artillery squad scout", "", "scout", False),
        ("squad", "scout artillery", "", "scout artillery", False),
        ("decoy scout", "decoy scout decoy", "scout", "scout", True),
        ("artillery", "artillery", "artillery", "artillery", True),
        ("decoy", "squad", "", "squad", False),
    ],
)
def test_losses_follow_the_owners_order(resolve, attacker, defender, left, right, retreats):
    answer = resolve(attacker, defender)
    assert (answer["attacker"]["survivors"], answer["defender"]["survivors"]) == (left.split(), right.split())
    assert answer["attacker_retreats"] is retreats


def test_an_infiltrator_helps_only_units_that_deal_damage(resolve):
    answer = resolve({"units": ["tank"], "infiltrator_reveals": True}, "squad artillery decoy")
    assert (answer["attacker"]["damage_dealt"], answer["defender"]["damage_dealt"]) == (3, 2)


def test_fire_is_unanswered_and_gets_no_bonus(resolve):
    target = {"units": ["tank", "scout", "scout"], "infiltrator_reveals": True, "buildings": ["depot"]}
    answer = resolve("artillery tank artillery", target, kind="fire")
    assert answer["attacker"] == {"damage_dealt": 6, "survivors": ["artillery", "tank", "artillery"]}
    assert answer["defender"] == {"damage_dealt": 0, "survivors": ["scout"]}
    assert answer["buildings_destroyed"] == []


@pytest.mark.parametrize(("moved", "able"), [(1, ["scout", "helicopter"]), (2, ["helicopter"])])
def test_break_off_needs_no_wound_and_movement_left(resolve, moved, able):
    answer = resolve({"units": ["scout", "scout", "helicopter"], "moved": moved}, "squad")
    assert (answer["may_break_off"], answer["broke_off"]) == (able, [])


def test_those_who_break_off_fight_on_and_need_not_retreat(resolve):
    beyond = [{"units": ["artillery"]}, {"buildings": ["headquarters"]}]
    first = resolve("squad squad squad helicopter", {"units": ["tank", "artillery"]}, beyond=beyond)
    assert (first["broke_off"], first["attacker_retreats"]) == (["helicopter"], False)
    assert first["beyond"]["defender"]["survivors"] == []
    assert first["beyond"]["beyond"]["headquarters_destroyed"]
    assert resolve({"units": ["helicopter"], "break_off": True}, "scout artillery")["broke_off"] == []


def test_each_break_off_uses_a_move(resolve):
    first = resolve("scout helicopter", "artillery", beyond=[{"units": ["artillery"]}] * 3)
    second = first["beyond"]
    third = second["beyond"]
    assert [fight["broke_off"] for fight in (first, second, third)] == [["scout", "helicopter"], ["helicopter"], []]
    assert third["beyond"] is None


def test_each_real_unit_destroys_one_building(resolve):
    base = {"buildings": ["scif", "barracks", "headquarters"]}
    two, three = resolve("tank artillery decoy", base, kind="assault"), resolve("squad squad squad", base)
    assert (two["buildings_standing"], two["attacker_retreats"]) == (["headquarters"], True)
    assert (three["headquarters_destroyed"], three["attacker_retreats"]) == (True, False)


def test_guards_save_buildings_for_a_turn_but_decoys_dont(resolve):
    assert resolve("tank", {"units": ["squad"], "buildings": ["depot"]})["buildings_destroyed"] == []
    assert resolve("tank", {"units": ["decoy"], "buildings": ["depot"]})["buildings_destroyed"] == ["depot"]


def test_scientists_and_spent_enforcers_are_eliminated(resolve):
    space = {"others": ["engineer", "enforcer", "enforcer", "infiltrator"], "enforcers_ready": 1}
    answer = resolve("squad", space)
    assert (answer["eliminated"], answer["escaped"]) == (["engineer", "enforcer"], ["enforcer"])
    assert resolve("decoy", space)["eliminated"] == []


@pytest.mark.parametrize(
    ("attacker", "edition", "eliminated"),
    [("scout", {}, []), ("scout", {"edition": 1}, ["engineer"]), ("tank", {}, []), ("tank tank", {}, ["engineer"])],
)
def test_guards_protect_from_edition_two(resolve, attacker, edition, eliminated):
    assert resolve(attacker, {"units": ["tank"], "others": ["engineer"]}, **edition)["eliminated"] == eliminated


@pytest.mark.parametrize(("edition", "destroyed"), [(1, ["depot"]), (2, [])])
def test_guards_beaten_by_another_stack_save_buildings_from_edition_two(resolve, edition, destroyed):
    space = {"buildings": ["depot"], "guards_beaten": True}
    assert resolve("tank", space, edition=edition)["buildings_destroyed"] == destroyed


def test_the_steps_are_explained(cli):
    write({"f.yaml": "game: cso\nattacker: {units: [Tank]}\ndefender: {units: [squad, tank]}"})
    assert "The defender's Squad takes 1 and falls; Tank takes 2 and recovers." in cli("resolve", "f.yaml").out


def test_a_changed_pack_changes_the_fight(resolve, changed):
    pack = changed(("pieces.yaml", "damage: 3", "damage: 5"))
    assert resolve("tank", "tank scout", "--pack", pack)["defender"]["survivors"] == []


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"attacker": {"units": ["tnak"]}}, "unknown-piece"),
        ({"attacker": {"units": ["engineer"]}}, "unknown-piece"),
        ({"attacker": {"units": []}}, "missing-value"),
        ({"attacker": {"units": ["tank"], "moved": 2}}, "too-far"),
        ({"attacker": {"units": ["tank"] * 201}}, "limit"),
        ({"attacker": "tank"}, "wrong-type"),
        ({"defender": None}, "missing-value"),
        ({"defender": {"units": ["tank"], "enforcers_ready": 1}}, "out-of-range"),
        ({"defender": {"unit": ["tank"], "units": ["tank"]}}, "unknown-key"),
        ({"kind": "fire"}, "cannot-fire"),
        ({"kind": "assault"}, "bad-value"),
    ],
)
def test_a_faulty_situation_is_refused(cli, change, code):
    write({"f.json": {"game": "cso", "attacker": {"units": ["tank"]}, "defender": {"units": ["tank"]}} | change})
    assert set(cli("check", "f.json", "--json").codes) == {code}


def test_random_fights_agree_with_dealing_damage_point_by_point(rules):
    def survivors(units, damage):
        left, wound = [unit for unit in units if unit.id != "decoy"], 0
        for _ in range(damage):
            wound += 1
            if left and left[0].id == "artillery":
                left, wound = [unit for unit in left if unit.id != "artillery"], 0
            elif left and wound == left[0].toughness:
                left, wound = left[1:], 0
        return [unit.id for unit in left]

    chance, kinds = Chance("fights"), [piece for piece in rules.pieces.values() if piece.in_stacks]
    for _ in range(500):
        one, two = ([chance.pick(kinds) for _ in range(chance.between(1, 6))] for _ in range(2))
        two.append(chance.pick(rules.fighters))
        answer = referee(rules, Situation("combat", Party(tuple(one)), Party(tuple(two))))
        assert answer["attacker"]["survivors"] == survivors(one, sum(unit.damage for unit in two))
        assert answer["defender"]["survivors"] == survivors(two, sum(unit.damage for unit in one))
