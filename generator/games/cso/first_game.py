"""The short first game: fewer turns, and fewer kinds of piece."""

from dataclasses import replace

from generator.games.cso.model import FirstGame, Rules


def first_game_rules(rules: Rules, first_game: FirstGame) -> Rules:
    """Bots whose plans need what stays in the box buy what is left."""
    pieces = dict(rules.pieces)
    for kind in first_game.without:
        pieces[kind] = replace(pieces[kind], counters=0)
    return replace(rules, pieces=pieces, turn_limit=first_game.turns)
