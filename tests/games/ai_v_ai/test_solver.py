from math import sqrt

import pytest

from generator.games.ai_v_ai.enemy import roll_turn
from generator.games.ai_v_ai.odds import solve
from generator.games.ai_v_ai.referee import Round, State
from generator.games.ai_v_ai.scoring import kill_counts
from generator.rules.chance import Chance

FIRES = "attack:fire,attack:fire,attack:fire"


def win_chance(cli, source, *options):
    return cli("analyze", source, "--json", *(part for o in options for part in ("--set", o))).json["win_chance"]


def test_kills_of_five_dice(game):
    assert kill_counts(game.rules, 5) == [3174, 1970, 1560, 800, 240, 32]
    assert kill_counts(game.rules, 5, learns=1) == [2083, 1811, 1890, 1320, 560, 112]


@pytest.mark.parametrize(
    ("program", "difficulty", "chance"),
    [
        (FIRES, "easy", 0.471459),
        (FIRES, "hard", 0.464982),
        ("overwatch:fire,attack:move,attack:fire", "hard", 0.605414),
        ("boost:interference,overwatch:burst,attack:fire", "easy", 0.575262),
        ("attack:move", "easy", 0),
    ],
)
def test_fixed_programs(cli, program, difficulty, chance):
    assert round(win_chance(cli, "ai-v-ai", f"program={program}", f"difficulty={difficulty}"), 6) == chance


def test_best_play_beats_a_fixed_program_in_every_state(cli):
    best = cli("analyze", "ai-v-ai", "--json").json
    fixed = cli("analyze", "ai-v-ai", "--json", "--set", f"program={FIRES}").json
    assert round(best["win_chance"], 6) == 0.751682
    assert len(best["states"]) == 100
    assert all(a["win_chance"] >= b["win_chance"] for a, b in zip(best["states"], fixed["states"], strict=True))


@pytest.mark.parametrize(("difficulty", "interference"), [("easy", "pass"), ("hard", "pass"), ("easy", "convert")])
def test_refereed_games_agree_with_the_solver(game, difficulty, interference):
    rules = game.rules.with_options({"difficulty": difficulty, "enemy_interference": interference})
    solution, chance, games, wins = solve(rules, game.services), Chance("games"), 2000, 0
    for _ in range(games):
        state = State(5, 5)
        while not state.winner:
            played = Round(rules, game.names, state, lambda count: [chance.die() for _ in range(count)])
            state = played.play(solution.advice[state].program, roll_turn(chance))
        wins += state.winner == "you"
    assert abs(wins / games - solution.chance) < 3 * sqrt(solution.chance * (1 - solution.chance) / games)


def test_an_illegal_program_is_not_analyzed(cli):
    run = cli("analyze", "ai-v-ai", "--set", "program=attack:burst")
    assert run.status == 1
    assert "illegal-program" in run.err


@pytest.mark.parametrize(
    "change",
    [
        ("values.yaml", "humans: 5", "humans: 3"),
        ("values.yaml", "kill_from: 5", "kill_from: 6"),
        ("values.yaml", "burst_dice: 1", "burst_dice: 0"),
        ("values.yaml", "move_humans: 1", "move_humans: 2"),
        ("values.yaml", "{from: 4, to: 5}", "{from: 3, to: 4}"),
        ("enemy.csv", "2,fire", "2,move"),
    ],
)
def test_changed_data_gives_changed_odds(cli, changed, change):
    assert win_chance(cli, changed(*change), f"program={FIRES}") != win_chance(cli, "ai-v-ai", f"program={FIRES}")


def test_a_solution_is_cached_whatever_the_wording(cli, changed, monkeypatch):
    before = win_chance(cli, "ai-v-ai")
    monkeypatch.delattr("generator.games.ai_v_ai.odds._compute")
    assert win_chance(cli, changed("actions.yaml", "name: Move", "name: Fetch")) == before


@pytest.mark.parametrize(
    "change",
    [
        ("actions.yaml", "boost: no", "boost: yes"),
        ("actions.yaml", "id: move", "id: dance"),
        ("enemy.csv", "2,fire", "2,burst"),
        ("enemy.csv", "2,fire\n", ""),
        ("values.yaml", "to: 5", "to: 3"),
        ("pack.yaml", "[easy, hard]", "[easy, hard, brutal]"),
    ],
)
def test_changes_that_the_engine_cannot_honour(cli, changed, change):
    assert set(cli("check", changed(*change), "--json").codes) == {"unsupported-rule"}
