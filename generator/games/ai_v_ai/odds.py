"""Solutions of the game, cached, and the analysis that reports them."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from itertools import groupby
from typing import NamedTuple

from generator.games.ai_v_ai.dice import kill_counts
from generator.games.ai_v_ai.programs import Program, every_program
from generator.games.ai_v_ai.referee import State
from generator.games.ai_v_ai.rules import BURST, Entry, Rules
from generator.games.protocol import Json, Services
from generator.rules.text_tables import table

_METHOD = 1
"""Raise this when the solver's answers change, so that no older solution is read from a cache."""
_DIGITS = 9


class Advice(NamedTuple):
    program: Program
    chance: float


class Solution(NamedTuple):
    advice: dict[State, Advice]
    chance: float
    """From the start of a game."""
    jam_blind_chance: float
    """The same, for a player who takes every program from the states without jams, as the strategy card has it."""


def solve(rules: Rules, services: Services, program: Program | None = None) -> Solution:
    """With best play, or with `program` every round."""
    saved = services.cached("ai-v-ai", [_METHOD, asdict(rules), program], lambda: _compute(rules, program))
    advice = {
        State(*state): Advice(tuple(Entry(*entry) for entry in entries), chance)
        for state, entries, chance in saved["states"]
    }
    return Solution(advice, advice[State(rules.humans, rules.humans)].chance, saved["jam_blind"])


def _compute(rules: Rules, program: Program | None) -> Json:
    from generator.games.ai_v_ai.solver import Solver

    solver = Solver(rules)
    states = solver.states
    policy = solver.best(every_program(rules)) if program is None else [program] * len(states)
    blind = solver.chances([policy[states.index(State(state.you, state.enemy))] for state in states])
    # Rounded, so that the last bits of one machine's linear algebra don't reach the output.
    chances = [round(chance, _DIGITS) for chance in solver.chances(policy)]
    return {
        "states": list(zip(states, policy, chances, strict=True)),
        "jam_blind": round(blind[states.index(State(rules.humans, rules.humans))], _DIGITS),
    }


def kill_rows(rules: Rules) -> list[Json]:
    """For each number of dice, the rolls that make 0, 1, 2... kills, without a Learn and with one."""
    return [
        {"dice": count, "rolls": 6**count, "plain": kill_counts(rules, count), "learn": kill_counts(rules, count, 1)}
        for count in range(1, rules.dice_for(BURST, rules.humans) + 1)
    ]


def state_rows(solution: Solution) -> list[Json]:
    return [
        state.to_json() | {"win_chance": chance, "program": list(map(str, program))}
        for state, (program, chance) in sorted(solution.advice.items(), reverse=True)
    ]


def in_words(program: Program, names: Mapping[str, str]) -> str:
    boxes = groupby(program, lambda entry: entry.box)
    parts = [f"{box.title()}: {', '.join(names[entry.action] for entry in entries)}" for box, entries in boxes]
    return "; ".join(parts) or "nothing"


def report(rules: Rules, names: Mapping[str, str], solution: Solution, program: Program | None) -> Iterator[str]:
    how = "best play" if program is None else f"the same program every round ({in_words(program, names)})"
    yield f"Chance to win the {'hard' if rules.hard else 'easy'} game with {how}: {solution.chance:.4%}"
    yield ""
    header = ["You", "Enemy", "Win"]
    if program is None:
        header.append("Best program")
    rows = []
    for state, advice in sorted(solution.advice.items(), reverse=True):
        if state != State(state.you, state.enemy):
            continue
        row = [state.you, state.enemy, f"{advice.chance:6.1%}"]
        if program is None:
            row.append(in_words(advice.program, names))
        rows.append(row)
    yield from table(header, rows, right=(0, 1, 2))
    yield ""
    yield "These are the states without jams. The printed report and --json have them all."
