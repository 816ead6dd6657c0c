"""What layouts see as `game`, as far as it is the same for every seed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypedDict

from generator.games.cso.bill_text import as_markup, as_words, formula_row
from generator.games.cso.matchups import duels, equal_fights, jobs, unit_prices
from generator.games.cso.model import RESOURCE_KINDS, ROLES, PieceType, Rules
from generator.games.cso.referee import referee
from generator.games.cso.situations import Situation
from generator.games.protocol import Data, Record


class CounterRow(TypedDict):
    name: str
    p: Record
    """Its piece's row."""
    team: Record
    copies: int


class SupplyRow(TypedDict):
    name: str
    resource: Record
    amount: int
    copies: object
    """As the table has it. The component checks its own count."""


class PieceFate(TypedDict):
    id: str
    lost: bool


class ExampleRow(TypedDict):
    title: str
    kind: str
    attackers: list[PieceFate]
    defenders: list[PieceFate]
    steps: list[str]


def pack_facts(rules: Rules, data: Data, examples: Mapping[str, Situation]) -> Record:
    """A table's row is passed on whole, with whatever columns the pack gives it."""
    board = rules.board
    teams = [row.fields() for row in data.rows("teams")]
    kinds = list(rules.pieces.values())
    rows = {
        piece.id: _piece_row(rules, piece, row.fields()) for piece, row in zip(kinds, data.rows("pieces"), strict=True)
    }

    def counters(team: Record, pieces: Sequence[PieceType]) -> list[CounterRow]:
        return [
            {"name": f"{team['name']} {piece.id}", "p": rows[piece.id], "team": team, "copies": piece.counters}
            for piece in pieces
        ]

    in_stacks = [piece for piece in kinds if piece.in_stacks]
    spies = [piece for piece in kinds if piece.is_spy]
    face_up = [piece for piece in kinds if not piece.hidden]
    team_a, team_b = teams
    seals = range(1, data.values["seals"].integer() + 1)
    return {
        "stacks_a": counters(team_a, in_stacks),
        "spies_a": counters(team_a, spies),
        "stacks_b": counters(team_b, in_stacks),
        "spies_b": counters(team_b, spies),
        "board": {"columns": board.columns, "rows": board.rows},
        "spaces": [{"name": space.name, "opposite": board.opposite(space).name} for space in board.spaces],
        "piece": rows,
        "pieces": list(rows.values()),
        "cards": [{"name": key, "p": row, "copies": len(teams)} for key, row in rows.items()],
        "counters": counters(team_a, face_up) + counters(team_b, face_up),
        "seals": [{"name": f"{team['name']} {n}", "team": team, "number": n} for team in teams for n in seals],
        "mats": [{"name": f"{team['name']} {role}", "team": team, "role": role} for team in teams for role in ROLES],
        **{f"{kind}s": _supply(data, kind) for kind in RESOURCE_KINDS},
        "known": [formula_row(rules, formula) for formula in rules.known],
        "duels": duels(rules),
        "fights": equal_fights(rules),
        "jobs": jobs(rules),
        "prices": {key: round(price, 1) for key, price in unit_prices(rules).items()},
        "examples": [_example(rules, title, situation) for title, situation in examples.items()],
    }


def _piece_row(rules: Rules, piece: PieceType, written: Record) -> Record:
    return {
        **written,
        "damage": piece.damage,
        "toughness": piece.toughness,
        "move": piece.move,
        "dash": piece.dash,
        "fire": piece.fire,
        "fights": piece.fights,
        "in_stacks": piece.in_stacks,
        "icon": written.get("icon") or piece.id,
        "cost_text": as_markup(rules, piece.cost),
        "cost_words": as_words(rules, piece.cost),
        "plural": piece.plural,
        "deploys": rules.pieces[piece.deploys].name if piece.deploys else "",
    }


def _supply(data: Data, kind: str) -> list[SupplyRow]:
    supply: list[SupplyRow] = []
    for node in data.rows("resources"):
        row = node.fields()
        if row["kind"] != kind:
            continue
        for amount, column in ((1, "ones"), (3, "threes")):
            supply.append({"name": f"{row['name']} {amount}", "resource": row, "amount": amount, "copies": row[column]})
    return supply


def _example(rules: Rules, title: str, situation: Situation) -> ExampleRow:
    outcome = referee(rules, situation)
    defender = situation.defender
    left = outcome["defender"]["survivors"] + outcome["buildings_standing"]
    defenders = _fates(defender.units + defender.buildings, left)
    for unit in defender.others:
        defenders.append({"id": unit.id, "lost": unit.id in outcome["eliminated"]})
    return {
        "title": title,
        "kind": situation.kind,
        "attackers": _fates(situation.attacker.units, outcome["attacker"]["survivors"]),
        "defenders": defenders,
        "steps": outcome["steps"],
    }


def _fates(pieces: Sequence[PieceType], left: list[str]) -> list[PieceFate]:
    """Losses come off the front."""
    losses = Counter(piece.id for piece in pieces) - Counter(left)
    fates: list[PieceFate] = []
    for piece in pieces:
        fates.append({"id": piece.id, "lost": losses[piece.id] > 0})
        losses[piece.id] -= 1
    return fates
