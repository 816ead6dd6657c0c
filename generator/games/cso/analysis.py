"""Costs, timings, rushes and fights, gathered into one report."""

from collections.abc import Iterator, Sequence
from math import inf
from statistics import mean, median_high

from generator.core.words import listing
from generator.games.cso.chains import cheapest, ore_prices, price_of
from generator.games.cso.matchups import equal_fights, jobs
from generator.games.cso.model import Rules
from generator.games.cso.trials import Trial
from generator.games.protocol import Json
from generator.rules.text_tables import indented, table


def costs(rules: Rules) -> list[Json]:
    """Actions are the Engineers', at full batches and the first Extractor's yield, with one more to Construct."""
    ores, every = rules.of_kind("ore"), (*rules.known, *rules.formula_pool)
    dig = dict.fromkeys(ores, 1 / mean(sum(ore.values()) for ore in rules.first_surveys or rules.survey_pool))
    actions = cheapest(dig, every, 1 / rules.batches)[0] | cheapest(dig, rules.known, 1 / rules.batches)[0]
    usual, best = ore_prices(rules), cheapest(dict.fromkeys(ores, 1.0), every)[0]
    return [
        {
            "piece": key,
            "cost": dict(piece.cost),
            "ore": round(price_of(piece.cost, usual), 1),
            "ore_at_best": round(price_of(piece.cost, best), 1),
            "actions": round(price_of(piece.cost, actions) + piece.is_building, 1),
        }
        for key, piece in rules.pieces.items()
        if piece.cost
    ]


def _spread(turns: Sequence[float]) -> Json:
    """None stands for 'not within the turn limit'."""
    figures = {"earliest": min(turns), "median": median_high(turns), "latest": max(turns)}
    return {key: None if turn == inf else turn for key, turn in figures.items()}


def report(rules: Rules, trials: Sequence[Trial]) -> Json:
    plans = list(trials[0].arrivals)
    firsts = {plan: [next(iter(trial.arrivals[plan]), inf) for trial in trials] for plan in plans}
    timings = []
    for unit in dict.fromkeys(unit for _, unit in plans):
        own = {order: firsts[order, key] for order, key in plans if key == unit}
        fastest = min(own, key=lambda order: (median_high(own[order]), sum(own[order])))
        timings.append(
            {
                "unit": unit,
                "order": fastest,
                **_spread(own[fastest]),
                "by_order": {order: _spread(turns) for order, turns in own.items()},
            }
        )
    routes = dict.fromkeys(route for trial in trials for route in trial.strikes)
    strikes = [{"route": route, **_spread([trial.strikes.get(route, inf) for trial in trials])} for route in routes]
    total = sum(trial.rushes for trial in trials)
    unanswered = sum(trial.unanswered for trial in trials)
    defences = [
        {"order": order, "unit": unit, "held": sum(trial.held[order, unit] for trial in trials)}
        for order, unit in trials[0].held
    ]
    defences.sort(key=lambda row: -int(str(row["held"])))
    work = jobs(rules)
    return {
        "seeds": len(trials),
        "costs": costs(rules),
        "timings": timings,
        "parts_made": {
            order: [round(mean(made), 1) for made in zip(*(trial.output[order] for trial in trials), strict=True)]
            for order in rules.orders
        },
        "earliest_strike": min((row["earliest"] for row in strikes), default=None),
        "strikes": sorted(strikes, key=lambda row: row["earliest"]),
        "rushes": {"until": rules.rush_until, "tried": total, "unanswered": unanswered, "defences": defences},
        "budget": rules.budget,
        "fights": equal_fights(rules),
        "jobs": work,
        "never_worth_buying": [unit.id for unit in rules.fighters if not any(unit.id in row["best"] for row in work)],
    }


def _table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    return ["", title, *indented(table(header, rows))]


def lines(rules: Rules, data: Json) -> Iterator[str]:
    units, spread, rushes = [unit.id for unit in rules.fighters], ("earliest", "median", "latest"), data["rushes"]
    yield f"Simulated over {data['seeds']} seeds, with no interference. People have not playtested these values."
    yield from _table(
        "Costs",
        ("piece", "Ore", "at best", "actions"),
        [(row["piece"], row["ore"], row["ore_at_best"], row["actions"]) for row in data["costs"]],
    )
    yield from _table(
        "Turn of the first new unit, by the fastest build order",
        ("unit", "order", *spread),
        [[row[key] for key in ("unit", "order", *spread)] for row in data["timings"]],
    )
    turns = [rules.turn_limit * quarter // 4 for quarter in range(1, 5)]
    yield from _table(
        "Mean Parts made, by build order",
        ("order", *(f"turn {turn}" for turn in turns)),
        [(order, *(made[turn - 1] for turn in turns)) for order, made in data["parts_made"].items()],
    )
    yield from _table(
        "Turn of the first strike on a Headquarters",
        ("route", *spread),
        [[row[key] for key in ("route", *spread)] for row in data["strikes"]],
    )
    yield from _table(
        f"Defences against {rushes['tried']} rushes up to turn {rushes['until']}",
        ("order", "unit", "held"),
        [(row["order"], row["unit"], row["held"]) for row in rushes["defences"]],
    )
    fights = {unit: [row for row in data["fights"] if row["attacker"] == unit] for unit in units}
    yield from _table(
        f"Stacks of up to {data['budget']} Ore: attackers left, defenders left (Ore gained)",
        ("attacker", *(f"{row['defenders']} {row['defender']}" for row in fights[units[0]])),
        [
            (
                f"{own[0]['attackers']} {unit}{', firing' if own[0]['fires'] else ''}",
                *(f"{row['attackers_left']}, {row['defenders_left']} ({row['ore_gained']:+g})" for row in own),
            )
            for unit, own in fights.items()
        ],
    )
    yield from _table(
        f"What {data['budget']} Ore does",
        ("job", *units, "best"),
        [(row["title"], *row["scores"].values(), listing(row["best"])) for row in data["jobs"]],
    )
    useless = data["never_worth_buying"]
    yield ""
    yield f"Best at no job: {listing(useless)}." if useless else "Every fighting unit is the best at some job."
    yield f"Rushes that no plan holds: {rushes['unanswered']} of {rushes['tried']}."
