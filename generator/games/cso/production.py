"""From Ore to Parts: what can be made at all, and at what price."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from math import ceil, inf
from typing import NamedTuple

from generator.games.cso.model import CONVERTS, WORKS, Bill, Formula, Rules, Start

Prices = Mapping[str, float]


class Cheapest(NamedTuple):
    prices: dict[str, float]
    formulas: dict[str, Formula]
    """By resource, the formula that makes it at that price."""


def times(bill: Bill, batches: int) -> Bill:
    return {key: amount * batches for key, amount in bill.items()}


def price_of(bill: Bill, prices: Prices) -> float:
    return sum(prices.get(key, inf) * amount for key, amount in bill.items())


def cheapest(ores: Prices, formulas: Sequence[Formula], per_batch: float = 0.0) -> Cheapest:
    """The price of all that can be made from these Ores, and the formula to use. Outputs share a batch's cost."""
    prices = dict(ores)
    best = {}
    for building in CONVERTS:
        for formula in formulas:
            if formula.building != building:
                continue
            each = (price_of(formula.takes, prices) + per_batch) / sum(formula.gives.values())
            for key in formula.gives:
                if each < prices.get(key, inf):
                    prices[key], best[key] = each, formula
    return Cheapest(prices, best)


def usual_prices(rules: Rules, ores: Prices, per_batch: float = 0.0) -> Prices:
    """By the starting formulas; what only a drawn formula makes has that formula's price."""
    by_any = cheapest(ores, (*rules.known, *rules.formula_pool), per_batch)
    by_known = cheapest(ores, rules.known, per_batch)
    return by_any.prices | by_known.prices


def ore_prices(rules: Rules) -> Prices:
    """Counted in Ore."""
    return usual_prices(rules, dict.fromkeys(rules.of_kind("ore"), 1.0))


def makeable(rules: Rules, ores: Iterable[str], decks: Sequence[Formula], buildings: Iterable[str]) -> set[str]:
    """What flows without end from these Ores. A deck counts once its Experiment can be paid for."""
    flowing, standing = set(ores), set(buildings)
    for building in CONVERTS:
        if building not in standing:
            continue
        drawn = decks if set(rules.experiment(building)) <= flowing else ()
        usable = [f for f in (*rules.known, *drawn) if f.building == building and set(f.takes) <= flowing]
        flowing.update(key for formula in usable for key in formula.gives)
    return flowing


def lasting_supply(rules: Rules, start: Start, team: str) -> set[str]:
    """The most that a team can come to make without end, trying each order of raising the works that it lacks."""
    own = start.pieces[team]
    counts = Counter(piece for piece, _ in own)
    can_buy_engineer = Counter(rules.pieces["engineer"].cost) <= Counter(start.stocks[team])
    if not counts["engineer"] and not can_buy_engineer:
        return set()
    buildable = [key for key in WORKS if counts[key] < rules.pieces[key].counters]
    return max((_supply_after_building(rules, start, team, order) for order in permutations(buildable)), key=len)


def _supply_after_building(rules: Rules, start: Start, team: str, order: Sequence[str]) -> set[str]:
    own, laid = start.pieces[team], start.laid
    stock = Counter(start.stocks[team])
    have = {piece for piece, _ in own}
    mines = [space for piece, space in own if piece == "extractor"]
    new_mine = False

    def supply() -> set[str]:
        researching = "researcher" in have
        cards = [laid[space] for space in mines if space in laid]
        if new_mine:
            cards += laid.values()
        if researching and (new_mine or any(space not in laid for space in mines)):
            cards += start.survey_deck
        ores = [key for card in cards for key in card]
        decks = start.formulas if researching else ()
        return makeable(rules, ores, decks, have)

    # Twice through, since a later building may pay for an earlier one.
    for key in ("researcher", *order) * 2:
        done = new_mine if key == "extractor" else key in have
        if done:
            continue
        formulas = [formula for formula in rules.known if formula.building in have]
        trial = stock.copy()
        if _pay(rules.pieces[key].cost, trial, supply(), formulas):
            stock = trial
            have.add(key)
            if key == "extractor":
                new_mine = True
    return supply()


def _pay(bill: Bill, stock: Counter[str], flowing: set[str], formulas: Sequence[Formula]) -> bool:
    """Take the bill from `stock`, converting what is there if need be."""
    for key, amount in bill.items():
        if key in flowing:
            continue
        for formula in formulas:
            if stock[key] < amount and key in formula.gives:
                batches = ceil((amount - stock[key]) / formula.gives[key])
                trial = stock.copy()
                if _pay(times(formula.takes, batches), trial, flowing, formulas):
                    stock.clear()
                    stock.update(trial + Counter(times(formula.gives, batches)))
        if stock[key] < amount:
            return False
        stock[key] -= amount
    return True
