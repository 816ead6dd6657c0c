"""The game's exact odds: its solutions, cached, and the kills of a roll."""

from dataclasses import asdict
from typing import NamedTuple, TypedDict

from generator.games.ai_v_ai.programs import Program, every_program
from generator.games.ai_v_ai.referee import State
from generator.games.ai_v_ai.rules import BURST, ProgramEntry, Rules
from generator.games.ai_v_ai.scoring import kill_counts
from generator.games.protocol import Services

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


class _Saved(TypedDict):
    """A solution as the cache keeps it. That is JSON, so each tuple comes back as a plain list."""

    states: list[tuple[State, Program, float]]
    jam_blind: float


class KillCounts(TypedDict):
    """Of all the rolls of so many dice, those that make 0, 1, 2... kills, without a Learn and with one."""

    dice: int
    rolls: int
    plain: list[int]
    learn: list[int]


def solve(rules: Rules, services: Services, program: Program | None = None) -> Solution:
    """With best play, or with `program` every round."""
    saved = services.cached("ai-v-ai", [_METHOD, asdict(rules), program], lambda: _compute(rules, program))
    advice = {}
    for state, entries, chance in saved["states"]:
        advice[State(*state)] = Advice(tuple(ProgramEntry(*entry) for entry in entries), chance)
    return Solution(advice, advice[State(rules.humans, rules.humans)].chance, saved["jam_blind"])


def _compute(rules: Rules, program: Program | None) -> _Saved:
    from generator.games.ai_v_ai.solver import Solver

    solver = Solver(rules)
    states = solver.states
    policy = solver.best(every_program(rules)) if program is None else [program] * len(states)
    blind = solver.chances([policy[states.index(state.without_jams())] for state in states])
    # Rounded, so that the last bits of one machine's linear algebra don't reach the output.
    chances = [round(chance, _DIGITS) for chance in solver.chances(policy)]
    return {
        "states": list(zip(states, policy, chances, strict=True)),
        "jam_blind": round(blind[states.index(State(rules.humans, rules.humans))], _DIGITS),
    }


def kill_rows(rules: Rules) -> list[KillCounts]:
    return [
        {"dice": count, "rolls": 6**count, "plain": kill_counts(rules, count), "learn": kill_counts(rules, count, 1)}
        for count in range(1, rules.dice_for(BURST, rules.humans) + 1)
    ]
