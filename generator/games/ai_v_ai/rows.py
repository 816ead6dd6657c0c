"""Enemy turns, programs and strategies as plain rows, for layouts and the terminal."""

from itertools import product
from typing import TypedDict

from generator.games.ai_v_ai.enemy import Dice, orders, pair_up
from generator.games.ai_v_ai.odds import Solution
from generator.games.ai_v_ai.programs import Program, actions_in
from generator.games.ai_v_ai.rules import (
    FIRE,
    MOVE,
    MOVE_OR_FIRE,
    OVERWATCH,
    SIDES,
    Names,
    Rules,
)


class OrderRow(TypedDict):
    face: int
    action: str
    name: str
    attack: int
    """Its place among the Attacks, from 1; 0 for a Boost."""
    unpaid: bool
    watch: list[str]
    """The Overwatch entries that it may set off."""


class RollRow(TypedDict):
    rolled: list[int]
    dice: list[int]
    changed: bool
    steps: list[OrderRow]


class EntryRow(TypedDict):
    box: str
    action: str


class StrategyCell(TypedDict):
    you: int
    enemy: int
    chance: float
    program: list[EntryRow]


class StrategyGrid(TypedDict):
    jams: dict[str, bool]
    cells: list[StrategyCell]


def roll_row(rules: Rules, names: Names, rolled: Dice) -> RollRow:
    dice = pair_up(rules, rolled)
    watchable = actions_in(rules.entries, OVERWATCH)
    steps: list[OrderRow] = []
    attacks = 0
    for order in orders(rules, dice):
        if not order.is_boost:
            attacks += 1
        steps.append(
            {
                "face": order.face,
                "action": order.action,
                "name": name_of(order.action, names),
                "attack": 0 if order.is_boost else attacks,
                "unpaid": order.unpaid,
                "watch": [names[action] for action in _meanings(order.action) if action in watchable],
            }
        )
    return {"rolled": list(rolled), "dice": list(dice), "changed": dice != rolled, "steps": steps}


def _meanings(action: str) -> tuple[str, ...]:
    return (MOVE, FIRE) if action == MOVE_OR_FIRE else (action,)


def name_of(action: str, names: Names) -> str:
    return " or ".join(names[each] for each in _meanings(action))


def entry_rows(program: Program) -> list[EntryRow]:
    return [{"box": entry.box, "action": entry.action} for entry in program]


def strategy_grids(solution: Solution) -> list[StrategyGrid]:
    """A grid of the two counts for each pair of jams, the one without jams first."""
    grids: list[StrategyGrid] = []
    for jams in product((False, True), repeat=2):
        cells: list[StrategyCell] = [
            {"you": state.you, "enemy": state.enemy, "chance": advice.chance, "program": entry_rows(advice.program)}
            for state, advice in sorted(solution.advice.items(), reverse=True)
            if state.jams == jams
        ]
        grids.append({"jams": dict(zip(SIDES, jams, strict=True)), "cells": cells})
    return grids
