"""Small packs that declare their own rules."""

from collections import Counter

import generator
from generator.build.sources.project import open_project
from generator.core.problems import Problems
from tests.support import write

MARKET = """
name: Market Day
options:
  attacks: {type: integer, default: 1, min: 0, max: 4}
tables:
  stalls:
    columns: {cost: {type: integer}}
    table:
      - {name: Baker, type: Trade, cost: 2}
      - {name: Smith, type: Trade, cost: 4}
      - {name: Weaver, type: Trade, cost: 3}
      - {name: Jeweller, type: Trade, cost: 7}
      - {name: Thief, type: Attack, cost: 3}
      - {name: Bandit, type: Attack, cost: 5}
deal:
  market:
    draw: 3
    from: stalls
    where: cost <= 6
    require:
      - {that: "market | where('type', 'Attack') | length >= options.attacks", says: Too few Attacks.}
"""
ISLAND = """
tables:
  lands:
    table: [{name: Wood, qty: 4}, {name: Field, qty: 4}, {name: Meadow, qty: 4},
            {name: Clay, qty: 3}, {name: Rock, qty: 3}, {name: Dune, qty: 1}]
  tokens:
    columns: {hot: {type: flag, default: no}}
    table: [{name: Low, qty: 14}, {name: High, qty: 4, hot: yes}]
deal:
  island:
    lay: lands
    board: {hex: [3, 4, 5, 4, 3]}
    require:
      - {each: island, that: "name not in neighbors | map('name')", says: "Two {{ name }} tiles touch."}
  numbers:
    lay: tokens
    over: island
    where: name != 'Dune'
    require:
      - {each: numbers, that: "not (hot and neighbors | where('hot'))", says: Two High tokens touch.}
"""
RAIDERS = """
tables:
  orders: {table: [{roll: 2-5, name: Rest}, {roll: 6-9, name: Advance}, {roll: 10-12, name: Strike}]}
  starter:
    columns: {coins: {type: integer}}
    table: [{name: Penny, coins: 1, qty: 7}, {name: Hut, coins: 0, qty: 3}]
deal:
  turns: {roll: 2d6, times: 20, table: orders}
odds:
  opening: {draw: 5, from: starter, value: "hand | map('coins') | sum"}
  doubles: {roll: 2d6, value: "dice[0] == dice[1]"}
"""
APART = {"each": "d", "that": "name not in neighbors | map('name')", "says": "Two {{ name }} touch."}


def pack(document, folder="p"):
    return write({"pack.yaml": document}, folder)


def deck(**copies):
    return {"table": [{"name": name, "qty": count} for name, count in copies.items()]}


def dealing(table, **deals):
    return pack({"tables": {"t": table}, "deal": deals})


def deal(source, seed=1, **arguments):
    return generator.setup(source, seed=seed, write=False, **arguments).data


def tally(source, count, key=lambda setup: tuple(setup["d"]), written=None):
    """Quicker than the command, for thousands of seeds."""
    project = open_project(source, None, Problems())
    options = {name: option.default for name, option in project.pack.options.items()}
    dealt = (project.own_rules.deal(str(seed), options, written) for seed in range(count))
    return Counter(key(project.game.to_json(each)) for each in dealt)


def assert_even(counts, weights):
    """By chi-squared, at about four standard deviations."""
    assert set(counts) == set(weights)
    expected = {key: counts.total() * weight / sum(weights.values()) for key, weight in weights.items()}
    chi_squared = sum((counts[key] - mean) ** 2 / mean for key, mean in expected.items())
    freedom = len(weights) - 1
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5 + 4


def faults(source, **arguments):
    return generator.check(source, **arguments).problems


def judged(source, document):
    return faults(write({"s.json": document}) / "s.json", pack=source)


def hex_neighbors(rows):
    """From the centres' distances, and not from the product's own board."""
    centres = [(column - length / 2, line * 0.866) for line, length in enumerate(rows) for column in range(length)]
    return [
        (one, other)
        for one, (x, y) in enumerate(centres)
        for other, (u, v) in enumerate(centres[:one])
        if (x - u) ** 2 + (y - v) ** 2 < 1.1
    ]
