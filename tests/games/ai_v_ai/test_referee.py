import pytest

from tests.support import write

MISS = [2, 2, 2, 2, 2]
HARD, CONVERT = {"difficulty": "hard"}, {"enemy_interference": "convert"}


@pytest.fixture
def play(on_file):
    """Every roll is given, and has to be used: so each case also pins who rolls when, and with how many dice."""

    def run(program, enemy, rolls, **more):
        result = on_file("resolve", program=program.split(), enemy=enemy, rolls=rolls, **more)
        assert (result.status, result.err) == (0, "")
        assert (result.json["rolls"], result.json["seed"]) == (rolls, None)
        return result.json

    return run


def humans(answer):
    return answer["humans"]["you"], answer["humans"]["enemy"]


def test_overwatch_shoots_first_and_the_enemy_acts_with_what_is_left(play):
    rolls = [[1, 4, 5, 6, 2], [5, 2], [6, 6, 1], [4, 4, 2]]
    answer = play("boost:learn overwatch:fire attack:fire", [2, 4, 5], rolls, humans={"you": 5, "enemy": 4})
    assert [step["kills"] for step in answer["steps"] if "kills" in step] == [2, 1, 1, 0]
    assert humans(answer) == (3, 2)


def test_a_hard_learn_works_on_every_roll(play):
    rolls = [[4, 4, 2, 2, 2], [4, 4, 2, 2, 2]]
    assert humans(play("boost:learn attack:fire attack:fire", [3, 3, 3], rolls)) == (5, 4)
    assert humans(play("boost:learn attack:fire attack:fire", [3, 3, 3], rolls, options=HARD)) == (5, 3)


def test_a_learn_waits_for_a_four_and_two_turn_two(play):
    assert humans(play("boost:learn attack:fire attack:fire", [3, 3, 3], [MISS, [4, 2, 2, 2, 2]])) == (5, 4)
    assert humans(play("boost:learn boost:learn attack:fire", [3, 3, 3], [[4, 4, 4, 2, 2]])) == (5, 3)


def test_an_enemy_boost_holds_before_its_die_comes_up(play):
    assert humans(play("", [2, 3, 1], [[4, 1, 2, 2, 2]])) == (4, 5)


def test_an_unpaid_burst_is_a_fire_for_overwatch_too(play):
    play("overwatch:fire", [4, 5, 5], [[2] * 6, MISS, MISS])
    play("overwatch:fire", [4, 5, 5], [[2] * 6, [2] * 6], options=HARD)


def test_each_entry_works_once_and_each_action_sets_off_one(play):
    play("overwatch:learn", [3, 3, 3], [MISS])
    play("overwatch:learn overwatch:learn overwatch:learn", [3, 1, 1], [MISS])


def test_a_six_is_decided_before_the_shot(play):
    assert humans(play("overwatch:fire", [6, 3, 3], [[5, 2, 2, 2, 2], [2] * 4])) == (5, 4)
    assert humans(play("overwatch:move", [6, 6, 3], [MISS, MISS], humans={"enemy": 4})) == (5, 5)


def test_negated_interference_passes_nothing_but_sets_off_overwatch(play):
    answer = play("boost:interference overwatch:interference", [1, 1, 2], [[1, 5, 2, 2, 2], [1, 5, 2, 2, 2]])
    assert humans(answer) == (5, 5)
    assert answer["jams"] == {"you": False, "enemy": False}


def test_a_jam_outlasts_the_round_and_cannot_be_passed_back(play):
    assert play("boost:interference attack:fire", [3, 3, 3], [[1, 1, 5, 5, 2]])["jams"]["enemy"]
    answer = play("", [1, 2, 3], [[5, 5, 2, 2, 2]], jams={"enemy": True})
    assert (humans(answer), answer["jams"]) == ((4, 5), {"you": False, "enemy": False})


def test_nothing_is_passed_to_a_jammed_side_and_the_boost_is_kept(play):
    rolls = [[1, 5, 2, 2, 2], MISS, [1, 5, 2, 2, 2]]
    answer = play("boost:interference overwatch:fire attack:fire", [2, 3, 3], rolls, jams={"enemy": True})
    assert (humans(answer), answer["jams"]["enemy"]) == ((5, 4), True)


def test_convert_takes_the_highest_die_after_learn(play):
    rolls = [[4, 5, 6, 2, 2], [5, 2, 2, 2, 2]]
    program = "boost:learn attack:fire attack:fire"
    assert humans(play(program, [1, 3, 3], rolls, options=CONVERT)) == (5, 3)
    assert humans(play(program, [1, 3, 3], rolls, options=CONVERT | HARD)) == (5, 4)
    assert not play("", [1, 2, 3], [[1, 2, 2, 2, 2]], options=CONVERT)["jams"]["you"]


def test_the_game_ends_at_once(play):
    assert play("overwatch:fire attack:fire", [2, 2, 2], [[6] * 5])["winner"] == "you"
    assert play("attack:move", [2, 2, 2], [[6] * 5])["winner"] == "enemy"


def test_moves_stop_at_five_and_attacks_keep_their_order(play):
    assert humans(play("attack:fire attack:move attack:move", [3, 3, 3], [[2] * 4], humans={"you": 4})) == (5, 5)


def test_missing_dice_come_from_the_seed(on_file):
    answer = on_file("resolve", "--seed", "7", program="attack:fire").json
    assert (answer["seed"], answer["enemy"], answer["rolls"]) == (
        "7",
        [4, 5, 5],
        [[3, 3, 3, 3, 5, 6], [1, 6, 4, 3, 1], [5, 6, 5]],
    )


def test_steps_are_explained(cli):
    write({"r.yaml": "game: ai-v-ai\nprogram:\n- attack: fire\nenemy: [2, 1, 5]\nrolls: [[1,5,6,2,2]]\nseed: 1\n"})
    out = cli("resolve", "r.yaml").out
    assert "The Enemy rolls 2 1 5, which pairs up as 2 4 5." in out
    assert "[4 v 5] The Enemy’s Fire rolls 1 5 6 2 2. That is 2 hits, with 1 cancelled, so 1 kill." in out


@pytest.mark.parametrize(
    ("program", "legal_when_hard"),
    [
        ("attack:fire,attack:fire,attack:fire,attack:fire", False),
        ("attack:burst", False),
        ("boost:overclock,attack:burst,attack:burst", True),
        ("overwatch:overclock", False),
        ("boost:fire", False),
        ("fire", False),
        (",", False),
    ],
)
def test_illegal_programs(on_file, program, legal_when_hard):
    assert on_file("check", program=program).codes == ["illegal-program"]
    assert on_file("check", program=program, options=HARD).json["ok"] == legal_when_hard


@pytest.mark.parametrize(
    ("content", "code", "field"),
    [
        ({"rolls": [[1, 2], [1]]}, "wrong-dice", "rolls[0]"),
        ({"rolls": [[1, 2, 3, 4, 7]]}, "out-of-range", "rolls[0][4]"),
        ({"rolls": [1, 2, 3, 4, 5]}, "wrong-type", "rolls"),
        ({"rolls": [MISS] * 4}, "unused-rolls", "rolls[3]"),
        ({"humans": {"you": 0}}, "out-of-range", "humans.you"),
        ({"humans": {"me": 3}}, "unknown-key", "humans.me"),
        ({"enemy": [2, 2]}, "wrong-dice", "enemy"),
        ({"program": None}, "missing-value", "program"),
    ],
)
def test_faults_have_a_place(on_file, content, code, field):
    problems = on_file("check", **{"program": [], "enemy": [2, 2, 2]} | content).json["problems"]
    assert [(problem["code"], problem["field"]) for problem in problems] == [(code, field)]


def test_you_may_hold_your_fire_and_keep_the_entry(on_file):
    rolls = [[5, 2, 2, 2, 2], [6, 6, 2, 2], [2, 2, 2]]
    situation = {"program": ["overwatch:fire"], "enemy": [2, 2, 3], "rolls": rolls}
    answer = on_file("resolve", hold=[1], **situation).json
    assert [step["action"] for step in answer["steps"]][2:] == ["hold", "fire", "overwatch", "fire"]
    assert answer["humans"] == {"you": 4, "enemy": 3}
    assert on_file("check", hold=[1, 3], **situation).codes == ["unused-hold"]
    assert on_file("check", hold=[0], **situation).codes == ["out-of-range"]
