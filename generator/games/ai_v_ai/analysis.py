"""`analyze`: the chance to win from every state, and how to play there."""

from collections.abc import Iterator

from generator.games.ai_v_ai.odds import Solution, kill_rows, solve
from generator.games.ai_v_ai.programs import Program, in_words
from generator.games.ai_v_ai.referee import StateJson
from generator.games.ai_v_ai.rows import strategy_grids
from generator.games.ai_v_ai.rules import Names, Rules
from generator.games.protocol import Answer, OptionValues, Services
from generator.rules.text_tables import table


class _AdviceJson(StateJson):
    win_chance: float
    program: list[str]


def analyze(rules: Rules, names: Names, options: OptionValues, program: Program | None, services: Services) -> Answer:
    """With best play, or with `program` every round."""
    solution = solve(rules, services, program)
    data = {
        "win_chance": solution.chance,
        "difficulty": options["difficulty"],
        "enemy_interference": options["enemy_interference"],
        "program": None if program is None else _as_written(program),
        "states": _states(solution),
        "kills": kill_rows(rules),
    }
    printed = {"win_chance": solution.chance, "fixed": program is not None, "plans": strategy_grids(solution)}
    return Answer(data, _lines(rules, names, solution, program), {"analysis": printed})


def _as_written(program: Program) -> list[str]:
    return [str(entry) for entry in program]


def _states(solution: Solution) -> list[_AdviceJson]:
    return [
        {**state.to_json(), "win_chance": advice.chance, "program": _as_written(advice.program)}
        for state, advice in sorted(solution.advice.items(), reverse=True)
    ]


def _lines(rules: Rules, names: Names, solution: Solution, program: Program | None) -> Iterator[str]:
    difficulty = "hard" if rules.hard else "easy"
    how = "best play" if program is None else f"the same program every round ({in_words(program, names)})"
    yield f"Chance to win the {difficulty} game with {how}: {solution.chance:.4%}"
    yield ""
    header = ["You", "Enemy", "Win"]
    if program is None:
        header.append("Best program")
    rows = []
    for state, advice in sorted(solution.advice.items(), reverse=True):
        if any(state.jams):
            continue
        row = [state.you, state.enemy, f"{advice.chance:6.1%}"]
        if program is None:
            row.append(in_words(advice.program, names))
        rows.append(row)
    yield from table(header, rows, right=(0, 1, 2))
    yield ""
    yield "These are the states without jams. The printed report and --json have them all."
