import pytest

from generator.games.ai_v_ai.deck import enemy_deck
from generator.games.ai_v_ai.enemy import every_roll, pair_up


def test_pairing_changes_one_die_of_122_rolls(game):
    paired = {roll: pair_up(game.rules, roll) for roll in every_roll()}
    assert sum(roll != dice for roll, dice in paired.items()) == 122
    for roll, dice in paired.items():
        assert (4 in dice) == (5 in dice)
        assert sum(a != b for a, b in zip(roll, dice, strict=True)) <= 1


@pytest.mark.parametrize("case", ["215 245", "455 455", "512 542", "555 545", "124 154", "444 454", "142 145"])
def test_which_die_changes(game, case):
    rolled, dice = (tuple(map(int, part)) for part in case.split())
    assert pair_up(game.rules, rolled) == dice


def test_a_seed_keeps_its_turns_whatever_the_options(cli):
    def turns(*flags):
        return cli("setup", "ai-v-ai", "--seed", "42", "--json", *flags).json["turns"]

    assert [turn["rolled"] for turn in turns()[:3]] == [[4, 4, 3], [6, 4, 3], [3, 5, 1]]
    assert turns("--set", "turns=50", "--set", "difficulty=hard")[:24] == turns()


def test_a_pad_has_different_sheets_that_pass_the_check(cli, on_file):
    pad = cli("setup", "ai-v-ai", "--seed", "1", "--count", "3", "--json").json
    assert len({str(sheet["turns"]) for sheet in pad}) == 3
    assert all(on_file("check", "--strict", **sheet).json["ok"] for sheet in pad)


def test_a_written_turn_needs_only_its_roll_or_its_dice(cli, on_file):
    assert on_file("check", turns=[{"rolled": [2, 1, 5]}, {"dice": [1, 2, 3]}, [4, 5, 5]]).json["ok"]
    setup = cli("setup", "ai-v-ai", "--setup", "file.json", "--json").json
    assert [turn["dice"] for turn in setup["turns"]] == [[2, 4, 5], [1, 2, 3], [4, 5, 5]]
    assert setup["options"]["turns"] == 3


@pytest.mark.parametrize(
    ("turns", "code"),
    [
        ([{"rolled": [2, 1, 5], "dice": [2, 1, 5]}], "enemy-unpaired"),
        ([[4, 4, 4]], "enemy-unpaired"),
        ([{"rolled": [2, 1, 5], "dice": [4, 1, 5]}], "enemy-mismatch"),
        ([[1, 2]], "wrong-dice"),
        ([[1, 2, 0]], "out-of-range"),
        ([{}], "missing-value"),
        ([], "missing-value"),
        ([[1, 2, 3]] * 481, "limit"),
    ],
)
def test_bad_turns(on_file, turns, code):
    assert on_file("check", turns=turns).codes == [code]


def test_a_miscounted_sheet_is_a_warning(on_file):
    run = on_file("check", turns=[[1, 2, 3]], options={"turns": 2})
    assert (run.status, run.codes) == (0, ["wrong-total"])


@pytest.mark.parametrize("face", range(1, 7))
def test_the_deck_has_each_action_about_as_often_as_the_dice(game, face):
    deck = enemy_deck(game.rules)
    turns = [pair_up(game.rules, roll) for roll in every_roll()]
    assert len(deck) == 24
    assert set(deck) <= set(turns)
    by_dice = sum(face in turn for turn in turns) / len(turns)
    assert sum(face in card for card in deck) == pytest.approx(24 * by_dice, abs=1)
