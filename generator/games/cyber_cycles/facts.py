"""What layouts see as `game`: the board, the tiles, the cycles and the playing cards."""

from generator.core.colors import WHITE, contrast, parse_color
from generator.core.problems import BadValue
from generator.games.cyber_cycles.board import board_grid, map_grid
from generator.games.cyber_cycles.cards import DECK, CardCorner, corner
from generator.games.cyber_cycles.course import Course, Track
from generator.games.cyber_cycles.rules import Rules
from generator.games.protocol import Data, Record

_READABLE_CONTRAST = 4.5


class PlayingCardRow(CardCorner):
    name: str
    copies: int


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


def _playing_card(card: int, copies: int) -> PlayingCardRow:
    printed = corner(card)
    return {"name": printed["rank"] + printed["suit"], **printed, "copies": copies}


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
