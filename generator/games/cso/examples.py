"""The rulebook's examples of fights, as the referee decides them."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from generator.games.cso.model import PieceType, Rules
from generator.games.cso.referee import Verdict, referee
from generator.games.cso.situations import Situation


class PieceFate(TypedDict):
    id: str
    lost: bool


class ExampleRow(TypedDict):
    title: str
    kind: str
    attackers: list[PieceFate]
    defenders: list[PieceFate]
    steps: list[str]
    dealt: int
    taken: int
    betrayed: bool
    ending: str
    """What the attacker's survivors do: `stay`, go `back` or move `on`; or else they `fire`, or there are `none`."""


def example_row(rules: Rules, title: str, situation: Situation) -> ExampleRow:
    verdict = referee(rules, situation)
    defender = situation.defender
    left = verdict["defender"]["survivors"] + verdict["buildings_standing"]
    defenders = _fates(defender.units + defender.buildings, left)
    for unit in defender.others:
        defenders.append({"id": unit.id, "lost": unit.id in verdict["eliminated"]})
    return {
        "title": title,
        "kind": situation.kind,
        "attackers": _fates(situation.attacker.units, verdict["attacker"]["survivors"]),
        "defenders": defenders,
        "steps": verdict["steps"],
        "dealt": verdict["attacker"]["damage_dealt"],
        "taken": verdict["defender"]["damage_dealt"],
        "betrayed": defender.betrayed,
        "ending": _ending(verdict),
    }


def _ending(verdict: Verdict) -> str:
    if verdict["kind"] == "fire":
        return "fire"
    if not verdict["attacker"]["survivors"]:
        return "none"
    if verdict["broke_off"]:
        return "on"
    return "back" if verdict["attacker_retreats"] else "stay"


def _fates(pieces: Sequence[PieceType], left: list[str]) -> list[PieceFate]:
    """Losses come off the front."""
    losses = Counter(piece.id for piece in pieces) - Counter(left)
    fates: list[PieceFate] = []
    for piece in pieces:
        fates.append({"id": piece.id, "lost": losses[piece.id] > 0})
        losses[piece.id] -= 1
    return fates
