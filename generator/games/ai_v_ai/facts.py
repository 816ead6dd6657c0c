"""What layouts see as `game`."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple, TypedDict

from generator.games.ai_v_ai.deck import enemy_deck
from generator.games.ai_v_ai.enemy import Dice, Turn, dice_text, every_roll, orders, pair_up
from generator.games.ai_v_ai.odds import Solution, kill_rows
from generator.games.ai_v_ai.programs import Program, actions_in
from generator.games.ai_v_ai.referee import Round, State, StateJson, StepJson
from generator.games.ai_v_ai.rules import (
    BOOST,
    BOXES,
    BURST,
    FIRE,
    MOVE,
    MOVE_OR_FIRE,
    OVERCLOCK,
    OVERWATCH,
    SIDES,
    Entry,
    Names,
    Rules,
)
from generator.games.ai_v_ai.scoring import score
from generator.games.ai_v_ai.situations import RollSource
from generator.games.protocol import Record

TURNS_A_SHEET = 24


class Example(NamedTuple):
    """The worked round of the rules sheet."""

    program: Program
    enemy_roll: Dice
    seed: str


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


class TurnRow(RollRow):
    name: str
    number: int


class TurnSheetRow(TypedDict):
    name: str
    number: int
    turns: list[TurnRow]


class EntryRow(TypedDict):
    box: str
    action: str


class PencilMark(TypedDict):
    text: str
    struck: bool


class WorkedRound(StateJson):
    program: list[EntryRow]
    enemy: list[int]
    actions: list[str]
    """The names of the Enemy's actions, in the order of its dice."""
    steps: list[StepJson]
    moments: list[StepJson]
    """The steps that are more than a Boost being ready."""
    marks: dict[str, list[PencilMark]]
    struck: dict[str, list[bool]]
    """By side, for each entry or die: whether the round uses it up."""
    winner: str


class StrategyCell(TypedDict):
    you: int
    enemy: int
    chance: float
    program: list[EntryRow]


class StrategyGrid(TypedDict):
    jams: dict[str, bool]
    cells: list[StrategyCell]


class KillChances(TypedDict):
    exactly: list[float]
    mean: float


def game_facts(rules: Rules, names: Names, dealt: Sequence[Turn], example: Example, solution: Solution) -> Record:
    turns: list[TurnRow] = [
        {"name": f"Turn {number}", "number": number, **roll_row(rules, names, turn.rolled)}
        for number, turn in enumerate(dealt, 1)
    ]
    playable = {entry.action for entry in rules.entries}
    return {
        "names": names,
        "dice": rules.dice_for(BURST, rules.humans),
        "faces": list(rules.enemy),
        "face_names": [_name_of(action, names) for action in rules.enemy],
        "watchable": [names[action] for action in actions_in(rules.entries, OVERWATCH)],
        "overclock_face": rules.face_of(OVERCLOCK),
        "burst_face": rules.face_of(BURST),
        "turns": turns,
        "sheets": _sheets(turns),
        "deck": [{"name": dice_text(dice), **roll_row(rules, names, dice)} for dice in enemy_deck(rules)],
        "rolls": [roll_row(rules, names, roll) for roll in every_roll()],
        "boxes": {box: actions_in(rules.entries, box) for box in BOXES},
        # Enough to spend every point on one action.
        "action_tokens": [
            {"name": name, "action": action, "copies": rules.action_points}
            for action, name in names.items()
            if action in playable
        ],
        "bots": [{"name": side.title(), "side": side, "copies": rules.humans} for side in SIDES],
        "example": _worked_round(rules, names, example),
        "sample": _sample_roll(rules),
        "win_chance": solution.chance,
        "card_chance": solution.jam_blind_chance,
        "strategy": strategy_grids(solution)[0]["cells"],
        "kills": [
            {"dice": row["dice"], "plain": _kill_chances(row["plain"]), "learn": _kill_chances(row["learn"])}
            for row in kill_rows(rules)
        ],
    }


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
                "name": _name_of(order.action, names),
                "attack": 0 if order.is_boost else attacks,
                "unpaid": order.unpaid,
                "watch": [names[action] for action in _meanings(order.action) if action in watchable],
            }
        )
    return {"rolled": list(rolled), "dice": list(dice), "changed": dice != rolled, "steps": steps}


def _meanings(action: str) -> tuple[str, ...]:
    return (MOVE, FIRE) if action == MOVE_OR_FIRE else (action,)


def _name_of(action: str, names: Names) -> str:
    return " or ".join(names[each] for each in _meanings(action))


def _sheets(turns: list[TurnRow]) -> list[TurnSheetRow]:
    return [
        {"name": f"Sheet {number}", "number": number, "turns": turns[first : first + TURNS_A_SHEET]}
        for number, first in enumerate(range(0, len(turns), TURNS_A_SHEET), 1)
    ]


def _entry_rows(program: Program) -> list[EntryRow]:
    return [{"box": entry.box, "action": entry.action} for entry in program]


def _worked_round(rules: Rules, names: Names, example: Example) -> WorkedRound:
    played = Round(rules, names, State(rules.humans, rules.humans), RollSource(example.seed, []))
    end = played.play(example.program, example.enemy_roll)
    dice = pair_up(rules, example.enemy_roll)
    its_boosts = [Entry(BOOST, rules.enemy[face - 1]) for face in dice]
    return {
        "program": _entry_rows(example.program),
        "enemy": list(dice),
        "actions": [_name_of(rules.enemy[face - 1], names) for face in dice],
        "steps": played.steps,
        "moments": [step for step in played.steps if step["action"] not in BOXES[BOOST]],
        "marks": {side: _pencil_marks(rules.humans, side, played.steps) for side in SIDES},
        "struck": dict(zip(SIDES, map(_struck_out, (example.program, its_boosts), played.used_up), strict=True)),
        "winner": end.winner or "",
        **end.to_json(),
    }


def _struck_out(entries: Sequence[Entry], used_up: list[Entry]) -> list[bool]:
    return [entries[:index].count(entry) < used_up.count(entry) for index, entry in enumerate(entries)]


def _pencil_marks(humans: int, side: str, steps: Sequence[StepJson]) -> list[PencilMark]:
    """What is written in a side's box of the chart: each count, and a J for each jam."""
    count: PencilMark = {"text": str(humans), "struck": False}
    jam: PencilMark | None = None
    marks = [count]
    for step in steps:
        if (left := str(step["humans"][side])) != count["text"]:
            count["struck"] = True
            count = {"text": left, "struck": False}
            marks.append(count)
        if jam and not step["jams"][side]:
            jam["struck"] = True
            jam = None
        elif step["jams"][side] and not jam:
            jam = {"text": "J", "struck": False}
            marks.append(jam)
    return marks


def _sample_roll(rules: Rules) -> Record:
    """One roll with every kind of face in it, scored in four ways."""
    dice = [6, rules.kill_from, rules.learn_from, 2, 1]
    return {
        "dice": dice,
        "plain": score(rules, dice).kills(jammed=False),
        "learn": score(rules, dice, learns=1).kills(jammed=False),
        "interference": score(rules, dice, may_pass=True).kills(jammed=False),
        "jam": score(rules, dice).kills(jammed=True),
    }


def strategy_grids(solution: Solution) -> list[StrategyGrid]:
    """A grid of the two counts for each pair of jams, the one without jams first."""
    grids: list[StrategyGrid] = []
    for jams in product((False, True), repeat=2):
        cells: list[StrategyCell] = [
            {"you": state.you, "enemy": state.enemy, "chance": advice.chance, "program": _entry_rows(advice.program)}
            for state, advice in sorted(solution.advice.items(), reverse=True)
            if state.jams == jams
        ]
        grids.append({"jams": dict(zip(SIDES, jams, strict=True)), "cells": cells})
    return grids


def _kill_chances(counts: list[int]) -> KillChances:
    rolls = sum(counts)
    return {
        "exactly": [count / rolls for count in counts],
        "mean": sum(kills * count for kills, count in enumerate(counts)) / rolls,
    }
