"""What layouts see as `game`: the board, the tiles, the cycles, the playing cards and the rival's round cards."""

from typing import TypedDict

from generator.core.colors import WHITE, contrast, parse_color
from generator.core.problems import BadValue
from generator.games.cyber_cycles.board import board_grid, map_grid
from generator.games.cyber_cycles.cards import DECK, RANKS, SYMBOLS, bid_value, rank, suit
from generator.games.cyber_cycles.course import Course, Track
from generator.games.cyber_cycles.rival import Rival
from generator.games.cyber_cycles.rules import Rules
from generator.games.protocol import Data, Record

_READABLE_CONTRAST = 4.5


class CardCorner(TypedDict):
    rank: str
    suit: str


class PlayingCardRow(CardCorner):
    name: str
    copies: int


class RoundRow(TypedDict):
    name: str
    number: int
    bid: int
    turbo: int
    turns: list[list[CardCorner]]


def piece_facts(data: Data, rules: Rules, track: Track, players: int) -> Record:
    terrains = {row["id"].text(): row.fields() for row in data.rows("terrains")}
    spaces = [terrains[terrain] for terrain in track]
    idle = Course(track, rules).idle_spaces()
    teams = _teams(data, players)
    return {
        "board": board_grid(spaces, idle),
        "map": map_grid(spaces, idle),
        "tiles": [{"name": row["name"], "t": row, "copies": row["tiles"]} for row in terrains.values()],
        "entrants": [{"name": team["name"], "team": team} for team in teams],
        "cycles": [
            {"name": f"{team['name']} {number}", "team": team, "number": number}
            for team in teams
            for number in range(1, rules.cycles + 1)
        ],
        "cards": [_playing_card(card, rules.decks) for card in range(DECK)],
    }


def round_rows(rival: Rival, rules: Rules) -> list[RoundRow]:
    word = "Card" if rival.scripts[0].shuffled else "Round"
    return [
        {
            "name": f"{word} {number}",
            "number": number,
            "bid": bid_value(round_card.bid, rules.face_bid),
            "turbo": round_card.turbo,
            "turns": [[_corner(card) for card in turn] for turn in round_card.turns],
        }
        for number, round_card in enumerate(rival.cards, 1)
    ]


def _corner(card: int) -> CardCorner:
    return {"rank": RANKS[rank(card) - 1], "suit": SYMBOLS[suit(card)]}


def _playing_card(card: int, copies: int) -> PlayingCardRow:
    corner = _corner(card)
    return {"name": corner["rank"] + corner["suit"], **corner, "copies": copies}


def _teams(data: Data, players: int) -> list[Record]:
    """The table's rows, with whatever columns the pack gives them."""
    rows = data.rows("teams")
    if len(rows) < players:
        data.tables["teams"].error("missing-value", f"{players} players need {players} teams.", "Add rows.")
    teams: list[Record] = []
    for row in rows[:players]:
        try:
            color = parse_color(row["color"].text(), {})
        except BadValue as fault:
            row["color"].reject(fault)
            color = WHITE
        teams.append({**row.fields(), "color": color, "dark": contrast(color, WHITE) >= _READABLE_CONTRAST})
    return teams
