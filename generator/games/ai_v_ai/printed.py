"""Plain rows for the layouts."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from generator.games.ai_v_ai.dice import score
from generator.games.ai_v_ai.enemy import Turn, every_roll, orders, pair_up
from generator.games.ai_v_ai.odds import Solution, kill_rows
from generator.games.ai_v_ai.programs import Program, actions_in
from generator.games.ai_v_ai.referee import Round, State
from generator.games.ai_v_ai.rules import BOXES, FIRE, MOVE, MOVE_OR_FIRE, OVERWATCH, SIDES, Rules
from generator.games.ai_v_ai.situations import Thrower
from generator.games.protocol import Json

TURNS_A_SHEET = 24
Names = Mapping[str, str]


def turn_row(rules: Rules, names: Names, rolled: Sequence[int]) -> Json:
    dice, steps = pair_up(rules, rolled), []
    watchable, turn = actions_in(rules.entries, OVERWATCH), orders(rules, dice)
    for number, order in enumerate(turn, 1 - sum(order.is_boost for order in turn)):
        actions = (MOVE, FIRE) if order.action == MOVE_OR_FIRE else (order.action,)
        steps.append(
            {
                "face": order.face,
                "action": order.action,
                "name": " or ".join(names[action] for action in actions),
                "attack": 0 if order.is_boost else number,
                "unpaid": order.unpaid,
                "watch": [names[action] for action in actions if action in watchable],
            }
        )
    return {"rolled": list(rolled), "dice": list(dice), "changed": dice != tuple(rolled), "steps": steps}


def turn_facts(rules: Rules, names: Names, dealt: Sequence[Turn]) -> Json:
    turns = [
        {"name": f"Turn {number}", "number": number} | turn_row(rules, names, turn.rolled)
        for number, turn in enumerate(dealt, 1)
    ]
    sheets = [
        {"name": f"Sheet {number}", "number": number, "turns": turns[first : first + TURNS_A_SHEET]}
        for number, first in enumerate(range(0, len(turns), TURNS_A_SHEET), 1)
    ]
    return {"turns": turns, "sheets": sheets, "rolls": [turn_row(rules, names, roll) for roll in every_roll()]}


def piece_facts(rules: Rules, names: Names) -> Json:
    """Enough action tokens to spend every point on one action."""
    return {
        "boxes": {box: actions_in(rules.entries, box) for box in BOXES},
        "action_tokens": [
            {"name": name, "action": action, "copies": rules.action_points}
            for action, name in names.items()
            if any(entry.action == action for entry in rules.entries)
        ],
        "bots": [{"name": side.title(), "side": side, "copies": rules.humans} for side in SIDES],
    }


def entry_rows(program: Program) -> list[Json]:
    return [entry._asdict() for entry in program]


def example_facts(rules: Rules, names: Names, program: Program, rolled: Sequence[int], seed: str) -> Json:
    played = Round(rules, names, State(rules.humans, rules.humans), Thrower(seed, []))
    end = played.play(program, rolled)
    return {"program": entry_rows(program), "steps": played.steps, "winner": end.winner or ""} | end.to_json()


def sample_facts(rules: Rules) -> Json:
    """One roll with every kind of face in it, scored in four ways."""
    dice = [6, rules.kill_from, rules.learn_from, 2, 1]
    plain = score(rules, dice, 0, False, False)
    return {
        "dice": dice,
        "plain": plain.kills(False),
        "learn": score(rules, dice, 1, False, False).kills(False),
        "interference": score(rules, dice, 0, True, False).kills(False),
        "jam": plain.kills(True),
    }


def plans(solution: Solution) -> list[Json]:
    """A grid of the two counts for each pair of jams, the one without jams first."""
    grids = []
    ordered = sorted(solution.advice, key=lambda state: (state[2:], -state.you, -state.enemy))
    for jams, states in groupby(ordered, lambda state: state[2:]):
        cells = [
            {"you": state.you, "enemy": state.enemy, "chance": chance, "program": entry_rows(program)}
            for state in states
            for program, chance in [solution.advice[state]]
        ]
        grids.append({"jams": dict(zip(SIDES, jams, strict=True)), "cells": cells})
    return grids


def kill_facts(rules: Rules) -> list[Json]:
    def chances(ways: list[int]) -> Json:
        total = sum(ways)
        return {
            "exactly": [way / total for way in ways],
            "mean": sum(kills * way for kills, way in enumerate(ways)) / total,
        }

    return [{"dice": r["dice"], "plain": chances(r["plain"]), "learn": chances(r["learn"])} for r in kill_rows(rules)]
