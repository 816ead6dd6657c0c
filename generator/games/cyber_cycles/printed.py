"""Rows for the printed kit: where each space lies, and the tiles, cycles and playing cards."""

import math

from generator.core.colors import WHITE, contrast, parse_color
from generator.core.problems import BadValue
from generator.games.cyber_cycles.cards import RANKS, SYMBOLS
from generator.games.cyber_cycles.course import Track
from generator.games.protocol import Data, Json, Setup

CELL_WIDTH, CELL_HEIGHT = 47, 50
"""Four by five cells and their glue flaps fill a sheet of either A4 or Letter."""


def printed_facts(data: Data, setup: Setup[Track]) -> Json:
    terrains = {row["id"].text(): row.fields() for row in data.rows("terrains")}
    track = [terrains[name] for name in setup.content]
    teams = _teams(data, int(setup.options["players"]))
    numbers = range(1, data.values["cycles"].integer() + 1)
    decks = data.values["decks"].integer()
    columns = 12 if len(track) > 66 else 8 if len(track) > 32 else 4
    return {
        "board": _winding(track, columns, banner_rows=1),
        "map": _winding(track, 9 if len(track) > 48 else 6, banner_rows=0),
        "tiles": [{"name": t["name"], "t": t, "copies": t["tiles"]} for t in terrains.values()],
        "entrants": [{"name": team["name"], "team": team} for team in teams],
        "cycles": [{"name": f"{team['name']} {n}", "team": team, "number": n} for team in teams for n in numbers],
        "cards": [{"name": r + suit, "rank": r, "suit": suit, "copies": decks} for suit in SYMBOLS for r in RANKS],
    }


def _teams(data: Data, players: int) -> list[Json]:
    rows, teams = data.rows("teams"), []
    if len(rows) < players:
        data.tables["teams"].error("missing-value", f"{players} players need {players} teams.", "Add rows.")
    for row in rows[:players]:
        try:
            color = parse_color(row["color"].text(), {})
        except BadValue as fault:
            row["color"].reject(fault)
            color = WHITE
        teams.append({**row.fields(), "color": color, "dark": contrast(color, WHITE) >= 4.5})
    return teams


def _winding(track: list[Json], columns: int, banner_rows: int) -> Json:
    """A lane that turns at each edge. The Start Zone and the finish share the cells that the spaces leave over."""
    rows = math.ceil((len(track) + 3) / columns)
    spare = rows * columns - len(track)
    start = min(max(math.ceil(spare / 2), spare - columns + 1), columns - 1)
    finish = spare - start
    spaces = []
    for index, terrain in enumerate(track):
        row, step = divmod(start + index, columns)
        heading = "left" if row % 2 else "right"
        spaces.append(
            {
                "number": index + 1,
                "t": terrain,
                "column": columns - 1 - step if row % 2 else step,
                "row": row + banner_rows,
                "next": "down" if step == columns - 1 else heading,
            }
        )
    backwards = rows % 2 == 0
    lane = [[(columns - 1) * ((row + end) % 2), row + banner_rows] for row in range(rows) for end in (0, 1)]
    return {
        "columns": columns,
        "rows": rows + banner_rows,
        "width": columns * CELL_WIDTH,
        "height": (rows + banner_rows) * CELL_HEIGHT,
        "cell": {"width": CELL_WIDTH, "height": CELL_HEIGHT},
        "spaces": spaces,
        "lane": lane,
        "start": {"column": 0, "row": banner_rows, "cells": start},
        "finish": {
            "column": 0 if backwards else columns - finish,
            "row": rows - 1 + banner_rows,
            "cells": finish,
            "backwards": backwards,
        },
    }
