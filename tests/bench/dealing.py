"""The packs of the benchmark's dealing and odds, each with the command that is timed."""

from tests.rules.declared.packs import APART, ISLAND, deck

KINDS = ("Trade", "Attack", "Village", "Trade", "Draw")
KINGDOM = [{"name": f"Card {n}", "type": KINDS[n % 5], "cost": 2 + n * 7 % 6} for n in range(200)]
MARKETS = {
    "tables": {"cards": {"table": KINGDOM}},
    "deal": {
        "market": {
            "draw": 10,
            "from": "cards",
            "require": ["1 <= market | count('type', 'Attack') <= 2", "market | map('cost') | unique | length >= 5"],
        }
    },
}
SIXTY = [{"name": f"Card {n}", "type": KINDS[n % 5], "cost": n, "qty": 3} for n in range(20)]
VALUES = {
    "cost": "hand | map('cost') | sum",
    "attacks": "hand | count('type', 'Attack')",
    "different": "hand | map('name') | unique | length",
}
HANDS = {
    "tables": {"deck": {"table": SIXTY}},
    "odds": {name: {"draw": 7, "from": "deck", "value": value} for name, value in VALUES.items()},
}


def colours(side, **copies):
    return {
        "tables": {"t": deck(**copies)},
        "deal": {"d": {"lay": "t", "board": {"square": [side, side]}, "require": [APART]}},
    }


HOPELESS_LAYER = ISLAND.replace("qty: 14", "qty: 8").replace("qty: 4, hot", "qty: 10, hot")
CASES = {
    "The island of 19 tiles and 18 tokens, of whose shuffles one in 2,400 is valid": (ISLAND, "setup --json", 0),
    "The same, with its sheet": (ISLAND, "setup", 0),
    "1,000 markets of 10 from 200 cards, under two rules": (MARKETS, "setup --count 1000 --json", 0),
    "Three exact odds for 7 cards from a deck of 60 in 20 kinds": (HANDS, "analyze --json", 0),
    "The same, with the report": (HANDS, "analyze", 0),
    "Four colours on 8 × 8, none beside its like, by search": (colours(8, A=16, B=16, C=16, D=16), "setup --json", 0),
    "Refusing a board that can't be laid": (colours(8, A=40, B=24), "setup --json", 1),
    "Refusing a layer that can't be laid on any island": (HOPELESS_LAYER, "setup --json", 1),
}
