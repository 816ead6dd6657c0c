"""Costs, timings, rushes and fights, gathered into one report."""

from collections.abc import Sequence
from math import inf
from statistics import mean, median_high
from typing import TypedDict

from generator.games.cso.matchups import EqualFight, JobScores, equal_fights, jobs
from generator.games.cso.model import Rules
from generator.games.cso.production import cheapest, ore_prices, price_of, usual_prices
from generator.games.cso.trials import Trial


class PieceCost(TypedDict):
    piece: str
    cost: dict[str, int]
    ore: float
    ore_at_best: float
    actions: float


class TurnSpread(TypedDict):
    """None stands for 'not within the turn limit'."""

    earliest: float | None
    median: float | None
    latest: float | None


class UnitTiming(TurnSpread):
    unit: str
    order: str
    """The fastest."""
    by_order: dict[str, TurnSpread]


class StrikeTiming(TurnSpread):
    route: str


class Defence(TypedDict):
    order: str
    unit: str
    held: int


class RushCounts(TypedDict):
    until: int
    tried: int
    unanswered: int
    defences: list[Defence]


class Summary(TypedDict):
    seeds: int
    costs: list[PieceCost]
    timings: list[UnitTiming]
    parts_made: dict[str, list[float]]
    earliest_strike: float | None
    strikes: list[StrikeTiming]
    rushes: RushCounts
    budget: int
    fights: list[EqualFight]
    jobs: list[JobScores]
    never_worth_buying: list[str]


def summarize(rules: Rules, trials: Sequence[Trial]) -> Summary:
    strikes = _strikes(trials)
    scores = jobs(rules)
    best_at_something = {unit for job in scores for unit in job["best"]}
    return {
        "seeds": len(trials),
        "costs": _costs(rules),
        "timings": _timings(trials),
        "parts_made": {order: _mean_output(trials, order) for order in rules.orders},
        "earliest_strike": strikes[0]["earliest"] if strikes else None,
        "strikes": strikes,
        "rushes": _rush_counts(rules, trials),
        "budget": rules.budget,
        "fights": equal_fights(rules),
        "jobs": scores,
        "never_worth_buying": [unit.id for unit in rules.fighters if unit.id not in best_at_something],
    }


def _costs(rules: Rules) -> list[PieceCost]:
    """Actions are the Engineers', at full batches and the first Extractor's yield, with one more to Construct."""
    ores = rules.of_kind("ore")
    ore_per_action = mean(sum(card.values()) for card in rules.first_surveys or rules.survey_pool)
    in_actions = usual_prices(rules, dict.fromkeys(ores, 1 / ore_per_action), per_batch=1 / rules.batches)
    in_ore = ore_prices(rules)
    at_best = cheapest(dict.fromkeys(ores, 1.0), (*rules.known, *rules.formula_pool)).prices
    costs: list[PieceCost] = []
    for piece in rules.pieces.values():
        if not piece.cost:
            continue
        actions = price_of(piece.cost, in_actions)
        if piece.is_building:
            actions += 1
        costs.append(
            {
                "piece": piece.id,
                "cost": dict(piece.cost),
                "ore": round(price_of(piece.cost, in_ore), 1),
                "ore_at_best": round(price_of(piece.cost, at_best), 1),
                "actions": round(actions, 1),
            }
        )
    return costs


def _spread(turns: Sequence[float]) -> TurnSpread:
    """Infinity stands for 'never' in `turns`."""

    def finite(turn: float) -> float | None:
        return None if turn == inf else turn

    return {"earliest": finite(min(turns)), "median": finite(median_high(turns)), "latest": finite(max(turns))}


def _timings(trials: Sequence[Trial]) -> list[UnitTiming]:
    first_turns: dict[str, dict[str, list[float]]] = {}
    for strategy in trials[0].arrivals:
        turns = [min(trial.arrivals[strategy], default=inf) for trial in trials]
        first_turns.setdefault(strategy.unit, {})[strategy.order] = turns
    return [_timing(unit, by_order) for unit, by_order in first_turns.items()]


def _timing(unit: str, by_order: dict[str, list[float]]) -> UnitTiming:
    fastest = min(by_order, key=lambda order: (median_high(by_order[order]), sum(by_order[order])))
    spreads = {order: _spread(turns) for order, turns in by_order.items()}
    return {"unit": unit, "order": fastest, **spreads[fastest], "by_order": spreads}


def _strikes(trials: Sequence[Trial]) -> list[StrikeTiming]:
    """The earliest first."""
    routes = dict.fromkeys(route for trial in trials for route in trial.strikes)
    turns = {route: [trial.strikes.get(route, inf) for trial in trials] for route in routes}
    ordered = sorted(routes, key=lambda route: min(turns[route]))
    return [{"route": route, **_spread(turns[route])} for route in ordered]


def _mean_output(trials: Sequence[Trial], order: str) -> list[float]:
    outputs = [trial.output[order] for trial in trials]
    return [round(mean(by_one_turn), 1) for by_one_turn in zip(*outputs, strict=True)]


def _rush_counts(rules: Rules, trials: Sequence[Trial]) -> RushCounts:
    defences: list[Defence] = [
        {"order": strategy.order, "unit": strategy.unit, "held": sum(trial.held[strategy] for trial in trials)}
        for strategy in trials[0].held
    ]
    return {
        "until": rules.rush_until,
        "tried": sum(trial.rushes for trial in trials),
        "unanswered": sum(trial.unanswered for trial in trials),
        "defences": sorted(defences, key=lambda defence: -defence["held"]),
    }
