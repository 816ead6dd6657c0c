"""Who beats whom: one against one, at equal cost, and job by job."""

from math import ceil

from generator.games.cso.chains import ore_prices, price_of
from generator.games.cso.combat import fight, take
from generator.games.cso.model import Piece, Rules
from generator.games.protocol import Json

_RESULTS = {(True, False): "wins", (False, True): "loses", (False, False): "both fall", (True, True): "both stand"}
JOBS = {
    "damage": "Damage in a fight",
    "betrayal": "Damage with an Infiltrator",
    "absorb": "Damage absorbed",
    "wreck": "Buildings destroyed",
    "fire": "Unanswered fire",
    "reach": "Spaces in a turn",
}
"""All but the last are measured for the budget's worth of a unit."""


def duels(rules: Rules) -> list[Json]:
    """`needed` is how many attackers destroy one defender in a single fight."""
    return [
        {
            "attacker": one.id,
            "defender": two.id,
            "result": _RESULTS[bool(mine), bool(theirs)],
            "needed": ceil(two.toughness / one.damage) if one.damage else None,
        }
        for one in rules.fighters
        for two in rules.fighters
        for mine, theirs in [fight([one], [two])]
    ]


def unit_prices(rules: Rules) -> dict[str, float]:
    prices = ore_prices(rules)
    return {unit.id: price_of(unit.cost, prices) for unit in rules.fighters}


def equal_fights(rules: Rules) -> list[Json]:
    """One fight between the stacks that the budget buys. Attackers that can fire do so once, in its place."""
    prices, rows = unit_prices(rules), []
    stacks = {unit.id: [unit] * max(int(rules.budget / prices[unit.id] + 1e-9), 1) for unit in rules.fighters}
    for one, mine in stacks.items():
        for two, theirs in stacks.items():
            fire = sum(unit.fire for unit in mine)
            left, right = (mine, take(theirs, fire).survivors) if fire else fight(mine, theirs)
            gain = (len(theirs) - len(right)) * prices[two] - (len(mine) - len(left)) * prices[one]
            rows.append(
                {
                    "attacker": one,
                    "attackers": len(mine),
                    "attackers_left": len(left),
                    "defender": two,
                    "defenders": len(theirs),
                    "defenders_left": len(right),
                    "fires": bool(fire),
                    "ore_gained": round(gain, 1),
                }
            )
    return rows


def jobs(rules: Rules) -> list[Json]:
    """A unit that is best at no job is never worth buying."""
    prices = unit_prices(rules)

    def scores(unit: Piece) -> dict[str, float]:
        count = rules.budget / prices[unit.id]
        return {
            "damage": count * unit.damage,
            "betrayal": count * (unit.damage + rules.infiltrator_bonus) if unit.damage else 0,
            "absorb": unit.toughness * (1 if unit.fragile else count),
            "wreck": count,
            "fire": count * unit.fire,
            "reach": unit.speed,
        }

    table = {unit.id: scores(unit) for unit in rules.fighters}
    rows = []
    for job, title in JOBS.items():
        own = {key: round(row[job], 1) for key, row in table.items()}
        best = [key for key, score in own.items() if score and score == max(own.values())]
        rows.append({"job": job, "title": title, "scores": own, "best": best})
    return rows
