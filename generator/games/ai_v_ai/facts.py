"""What layouts see as `game`."""

from collections.abc import Sequence
from typing import TypedDict

from generator.games.ai_v_ai.deck import enemy_deck
from generator.games.ai_v_ai.enemy import Turn, dice_text, every_roll
from generator.games.ai_v_ai.example import Example, worked_round
from generator.games.ai_v_ai.odds import Solution, kill_rows
from generator.games.ai_v_ai.programs import actions_in
from generator.games.ai_v_ai.rows import RollRow, name_of, roll_row, strategy_grids
from generator.games.ai_v_ai.rules import (
    BOXES,
    BURST,
    OVERCLOCK,
    OVERWATCH,
    SIDES,
    Names,
    Rules,
)
from generator.games.ai_v_ai.scoring import score
from generator.games.protocol import Record

TURNS_A_SHEET = 24


class TurnRow(RollRow):
    name: str
    number: int


class TurnSheetRow(TypedDict):
    name: str
    number: int
    turns: list[TurnRow]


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
        "face_names": [name_of(action, names) for action in rules.enemy],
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
        "example": worked_round(rules, names, example),
        "sample": _sample_roll(rules),
        "win_chance": solution.chance,
        "card_chance": solution.jam_blind_chance,
        "strategy": strategy_grids(solution)[0]["cells"],
        "kills": [
            {"dice": row["dice"], "plain": _kill_chances(row["plain"]), "learn": _kill_chances(row["learn"])}
            for row in kill_rows(rules)
        ],
    }


def _sheets(turns: list[TurnRow]) -> list[TurnSheetRow]:
    return [
        {"name": f"Sheet {number}", "number": number, "turns": turns[first : first + TURNS_A_SHEET]}
        for number, first in enumerate(range(0, len(turns), TURNS_A_SHEET), 1)
    ]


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


def _kill_chances(counts: list[int]) -> KillChances:
    rolls = sum(counts)
    return {
        "exactly": [count / rolls for count in counts],
        "mean": sum(kills * count for kills, count in enumerate(counts)) / rolls,
    }
