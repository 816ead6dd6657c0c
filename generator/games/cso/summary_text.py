"""The summary of the trials, as tables for the terminal."""

from collections.abc import Iterator, Sequence

from generator.core.words import listing
from generator.games.cso.model import Rules
from generator.games.cso.summary import Summary, TurnSpread
from generator.rules.text_tables import indented, table

_SPREAD = ("earliest", "median", "latest")


def summary_lines(rules: Rules, data: Summary) -> Iterator[str]:
    units = [unit.id for unit in rules.fighters]
    rushes = data["rushes"]
    yield f"Build orders, over {data['seeds']} seeds, with no interference. People have not playtested these values."
    yield from _section(
        "Costs",
        ("piece", "Ore", "at best", "actions"),
        [(row["piece"], row["ore"], row["ore_at_best"], row["actions"]) for row in data["costs"]],
    )
    yield from _section(
        "Turn of the first new unit, by the fastest build order",
        ("unit", "order", *_SPREAD),
        [(row["unit"], row["order"], *_turns(row)) for row in data["timings"]],
    )
    yield from _output_section(data, rules.turn_limit)
    yield from _section(
        "Turn of the first strike on a Headquarters",
        ("route", *_SPREAD),
        [(row["route"], *_turns(row)) for row in data["strikes"]],
    )
    yield from _section(
        f"Defences against {rushes['tried']} rushes up to turn {rushes['until']}",
        ("order", "unit", "held"),
        [(row["order"], row["unit"], row["held"]) for row in rushes["defences"]],
    )
    yield from _fights_section(data, units)
    yield from _section(
        f"What {data['budget']} Ore does",
        ("job", *units, "best"),
        [(row["title"], *row["scores"].values(), listing(row["best"])) for row in data["jobs"]],
    )
    useless = data["never_worth_buying"]
    yield ""
    yield f"Best at no job: {listing(useless)}." if useless else "Every fighting unit is the best at some job."
    yield f"Rushes that no plan holds: {rushes['unanswered']} of {rushes['tried']}."


def _section(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    return ["", title, *indented(table(header, rows))]


def _turns(spread: TurnSpread) -> list[float | None]:
    return [spread["earliest"], spread["median"], spread["latest"]]


def _output_section(data: Summary, turn_limit: int) -> list[str]:
    turns = [turn_limit * quarter // 4 for quarter in range(1, 5)]
    header = ["order"] + [f"turn {turn}" for turn in turns]
    rows = []
    for order, made in data["parts_made"].items():
        means = [made[turn - 1] for turn in turns]
        rows.append([order, *means])
    return _section("Mean Parts made, by build order", header, rows)


def _fights_section(data: Summary, units: list[str]) -> list[str]:
    by_attacker = [[fight for fight in data["fights"] if fight["attacker"] == unit] for unit in units]
    header = ["attacker"] + [f"{fight['defenders']} {fight['defender']}" for fight in by_attacker[0]]
    rows = []
    for fights in by_attacker:
        label = f"{fights[0]['attackers']} {fights[0]['attacker']}"
        if fights[0]["fires"]:
            label += ", firing"
        cells = [f"{fight['attackers_left']}, {fight['defenders_left']} ({fight['ore_gained']:+g})" for fight in fights]
        rows.append([label, *cells])
    return _section(f"Stacks of up to {data['budget']} Ore: attackers left, defenders left (Ore gained)", header, rows)
