"""From Ore to Parts: what can be made at all, and at what price."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from math import ceil, inf

from generator.games.cso.model import CONVERTS, WORKS, Bill, Formula, Rules, Start

Prices = Mapping[str, float]


def price_of(bill: Bill, prices: Prices) -> float:
    return sum(prices.get(key, inf) * amount for key, amount in bill.items())


def cheapest(
    ores: Prices, formulas: Iterable[Formula], per_batch: float = 0.0
) -> tuple[dict[str, float], dict[str, Formula]]:
    """The price of all that can be made from these Ores, and the formula to use. Outputs share a batch's cost."""
    prices, best, formulas = dict(ores), {}, list(formulas)
    for building in CONVERTS:
        for formula in (formula for formula in formulas if formula.building == building):
            each = (price_of(formula.takes, prices) + per_batch) / sum(formula.gives.values())
            for key in formula.gives:
                if each < prices.get(key, inf):
                    prices[key], best[key] = each, formula
    return prices, best


def ore_prices(rules: Rules) -> Prices:
    """In Ore, by the starting formulas; what only a drawn formula makes has that formula's price."""
    ores = dict.fromkeys(rules.of_kind("ore"), 1.0)
    return cheapest(ores, (*rules.known, *rules.formula_pool))[0] | cheapest(ores, rules.known)[0]


def makeable(rules: Rules, ores: Iterable[str], decks: Sequence[Formula], buildings: Iterable[str]) -> set[str]:
    """What flows without end from these Ores. A deck counts once its Experiment can be paid for."""
    flowing, standing = set(ores), set(buildings)
    for building in (building for building in CONVERTS if building in standing):
        drawn = decks if set(rules.experiment(building)) <= flowing else ()
        usable = [f for f in (*rules.known, *drawn) if f.building == building and set(f.takes) <= flowing]
        flowing.update(key for formula in usable for key in formula.gives)
    return flowing


def lasting_supply(rules: Rules, start: Start, team: str) -> set[str]:
    """The most that a team can come to make without end, trying each order of raising the works that it lacks."""
    own = start.pieces[team]
    kinds = {piece for piece, _ in own}
    if "engineer" not in kinds and not Counter(rules.pieces["engineer"].cost) <= Counter(start.stocks[team]):
        return set()
    buildable = [key for key in WORKS if sum(piece == key for piece, _ in own) < rules.pieces[key].counters]
    return max((_grow(rules, start, team, order) for order in permutations(buildable)), key=len)


def _grow(rules: Rules, start: Start, team: str, order: Sequence[str]) -> set[str]:
    own, laid, stock = start.pieces[team], start.laid, Counter(start.stocks[team])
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
        return makeable(rules, (key for ore in cards for key in ore), start.formulas if researching else (), have)

    # Twice through, since a later building may pay for an earlier one.
    for key in ("researcher", *order) * 2:
        if new_mine if key == "extractor" else key in have:
            continue
        formulas = [formula for formula in rules.known if formula.building in have]
        trial = stock.copy()
        if _pay(rules.pieces[key].cost, trial, supply(), formulas):
            stock, new_mine = trial, new_mine or key == "extractor"
            have.add(key)
    return supply()


def _pay(bill: Bill, stock: Counter[str], flowing: set[str], formulas: Sequence[Formula]) -> bool:
    """Take the bill from `stock`, converting what is there if need be."""
    for key, amount in bill.items():
        if key in flowing:
            continue
        for formula in formulas:
            if stock[key] < amount and key in formula.gives:
                batches, trial = ceil((amount - stock[key]) / formula.gives[key]), stock.copy()
                if _pay({k: n * batches for k, n in formula.takes.items()}, trial, flowing, formulas):
                    stock.clear()
                    stock.update(trial + Counter({k: n * batches for k, n in formula.gives.items()}))
        if stock[key] < amount:
            return False
        stock[key] -= amount
    return True
