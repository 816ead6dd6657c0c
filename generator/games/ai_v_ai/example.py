"""The worked round of the rules sheet, as the referee plays it and a pencil marks it."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from generator.games.ai_v_ai.enemy import Dice, pair_up
from generator.games.ai_v_ai.programs import Program
from generator.games.ai_v_ai.referee import Round, State, StateJson, StepJson
from generator.games.ai_v_ai.rows import EntryRow, entry_rows, name_of
from generator.games.ai_v_ai.rules import (
    BOOST,
    BOXES,
    ENEMY,
    SIDES,
    YOU,
    Names,
    ProgramEntry,
    Rules,
)
from generator.games.ai_v_ai.situations import RollSource


class Example(NamedTuple):
    program: Program
    enemy_roll: Dice
    seed: str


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


def worked_round(rules: Rules, names: Names, example: Example) -> WorkedRound:
    played = Round(rules, names, State(rules.humans, rules.humans), RollSource(example.seed, []))
    end = played.play(example.program, example.enemy_roll)
    dice = pair_up(rules, example.enemy_roll)
    its_boosts = [ProgramEntry(BOOST, rules.enemy[face - 1]) for face in dice]
    return {
        "program": entry_rows(example.program),
        "enemy": list(dice),
        "actions": [name_of(rules.enemy[face - 1], names) for face in dice],
        "steps": played.steps,
        "moments": [step for step in played.steps if step["action"] not in BOXES[BOOST]],
        "marks": {side: _pencil_marks(rules.humans, side, played.steps) for side in SIDES},
        "struck": {
            "you": _struck_out(example.program, played.used_up[YOU]),
            "enemy": _struck_out(its_boosts, played.used_up[ENEMY]),
        },
        "winner": end.winner or "",
        **end.to_json(),
    }


def _struck_out(entries: Sequence[ProgramEntry], used_up: list[ProgramEntry]) -> list[bool]:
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
