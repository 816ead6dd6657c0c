"""What layouts see as `game`, as far as it is the same for every seed."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from generator.core.words import listing
from generator.games.cso.bill_text import as_markup, as_words, formula_row
from generator.games.cso.examples import example_row
from generator.games.cso.matchups import duels, equal_fights, jobs, unit_prices
from generator.games.cso.model import RESOURCE_KINDS, ROLES, PieceType, Points, Rules
from generator.games.cso.situations import Situation
from generator.games.protocol import Data, Record

BEATEN_MARKERS = 4
"""They come off at the end of each turn, so a few serve both teams."""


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


class SpaceRow(TypedDict):
    name: str
    opposite: str
    half: int | None
    """The place of its team among the pack's teams."""
    drop_zone: bool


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
    return {
        "stacks_a": counters(team_a, in_stacks),
        "spies_a": counters(team_a, spies),
        "stacks_b": counters(team_b, in_stacks),
        "spies_b": counters(team_b, spies),
        "board": {"columns": board.columns, "rows": board.rows},
        "spaces": [_space_row(rules, number) for number in range(len(board.spaces))],
        "piece": rows,
        "pieces": list(rows.values()),
        "cards": [{"name": key, "p": row, "copies": len(teams)} for key, row in rows.items()],
        "counters": counters(team_a, face_up) + counters(team_b, face_up),
        "seals": _seals(rules, data, teams),
        "mats": _mats(rules, teams),
        "aids": [{"name": team["name"], "team": team} for team in teams] if rules.stock_limit else [{}],
        "markers": _markers(data, teams),
        **{f"{kind}s": _supply(data, kind) for kind in RESOURCE_KINDS},
        "first_game": _first_game(rules),
        "scoring": _scoring(rules.points),
        "known": [formula_row(rules, formula) for formula in rules.known],
        "duels": duels(rules),
        "fights": equal_fights(rules),
        "jobs": jobs(rules),
        "prices": {key: round(price, 1) for key, price in unit_prices(rules).items()},
        "examples": [example_row(rules, title, situation) for title, situation in examples.items()],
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


def _first_game(rules: Rules) -> Record:
    if not rules.first_game:
        return {"turns": rules.turn_limit, "without": []}
    return {
        "turns": rules.first_game.turns,
        "without": [rules.pieces[kind].plural for kind in rules.first_game.without],
    }


def _scoring(points: Points) -> str:
    scored = {
        "each building": points.building,
        "each fighting unit in the enemy's home area": points.unit + points.invader,
        "each one between the home areas": points.unit + points.middle,
        "each one at home": points.unit,
    }
    return f"Score {listing(f'{number} for {what}' for what, number in scored.items() if number) or 'nothing'}."


def _mats(rules: Rules, teams: Sequence[Record]) -> list[Record]:
    """A team whose stock is on tracks shares one mat."""
    if rules.stock_limit:
        return [{"name": team["name"], "team": team} for team in teams]
    return [{"name": f"{team['name']} {role}", "team": team, "role": role} for team in teams for role in ROLES]


def _markers(data: Data, teams: Sequence[Record]) -> list[Record]:
    resources = [row.fields() for row in data.rows("resources")]
    for_tracks: list[Record] = [{"name": row["name"], "icon": row["icon"], "copies": len(teams)} for row in resources]
    turn = {"name": "Turn", "icon": "hourglass", "copies": 1}
    beaten = {"name": "Guards beaten", "icon": "beaten", "copies": BEATEN_MARKERS}
    return [*for_tracks, turn, beaten]


def _space_row(rules: Rules, number: int) -> SpaceRow:
    board, space = rules.board, rules.board.spaces[number]
    return {
        "name": space.name,
        "opposite": board.opposite(space).name,
        "half": board.half[number],
        "drop_zone": number in rules.drop_zones,
    }


def older_edition_facts(data: Data) -> Record:
    """Layouts read these in place of the pack's `values` and `tables`, which are the newest edition's."""
    tables = {name: [row.fields() for row in data.rows(name)] for name in data.tables}
    return {"older": {"values": data.values.value, "tables": tables}}


def _seals(rules: Rules, data: Data, teams: Sequence[Record]) -> list[Record]:
    """Those that bear words are the same for both teams."""
    if not rules.words_on_seals:
        numbers = range(1, rules.seals + 1)
        return [{"name": f"{team['name']} {n}", "team": team, "number": n} for team in teams for n in numbers]
    words = [row.fields() for row in data.rows("words")]
    return [{**word, "name": word["word"], "copies": len(teams) * rules.seals // len(words)} for word in words]
