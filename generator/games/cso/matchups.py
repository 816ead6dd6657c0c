"""Who beats whom: one against one, at equal cost, and job by job."""

from math import ceil
from typing import TypedDict

from generator.games.cso.combat import fight, take_damage
from generator.games.cso.model import PieceType, Rules
from generator.games.cso.production import ore_prices, price_of

_ROUNDING = 1e-9
"""So that a price which divides the budget exactly is not let down by its last bit."""
_RESULTS = {(True, False): "wins", (False, True): "loses", (False, False): "both fall", (True, True): "both stand"}
"""By whether the attacker, and the defender, survives."""
JOBS = {
    "damage": "Damage in a fight",
    "betrayal": "Damage with an Infiltrator",
    "absorb": "Damage absorbed",
    "wreck": "Buildings destroyed",
    "fire": "Unanswered fire",
    "reach": "Spaces in a turn",
}
"""All but the last are measured for the budget's worth of a unit."""


class Duel(TypedDict):
    attacker: str
    defender: str
    result: str
    needed: int | None
    """How many attackers destroy one defender in a single fight."""


class EqualFight(TypedDict):
    attacker: str
    attackers: int
    attackers_left: int
    defender: str
    defenders: int
    defenders_left: int
    fires: bool
    ore_gained: float


class JobScores(TypedDict):
    job: str
    title: str
    scores: dict[str, float]
    best: list[str]


def duels(rules: Rules) -> list[Duel]:
    return [_duel(attacker, defender) for attacker in rules.fighters for defender in rules.fighters]


def _duel(attacker: PieceType, defender: PieceType) -> Duel:
    attackers_left, defenders_left = fight([attacker], [defender])
    return {
        "attacker": attacker.id,
        "defender": defender.id,
        "result": _RESULTS[bool(attackers_left), bool(defenders_left)],
        "needed": ceil(defender.toughness / attacker.damage) if attacker.damage else None,
    }


def unit_prices(rules: Rules) -> dict[str, float]:
    prices = ore_prices(rules)
    return {unit.id: price_of(unit.cost, prices) for unit in rules.fighters}


def equal_fights(rules: Rules) -> list[EqualFight]:
    """One fight between the stacks that the budget buys. Attackers that can fire do so once, in its place."""
    prices = unit_prices(rules)
    stacks = []
    for unit in rules.fighters:
        affordable = int(rules.budget / prices[unit.id] + _ROUNDING)
        stacks.append([unit] * max(affordable, 1))
    return [_equal_fight(attackers, defenders, prices) for attackers in stacks for defenders in stacks]


def _equal_fight(attackers: list[PieceType], defenders: list[PieceType], prices: dict[str, float]) -> EqualFight:
    attacker, defender = attackers[0].id, defenders[0].id
    fire = sum(unit.fire for unit in attackers)
    if fire:
        attackers_left, defenders_left = attackers, take_damage(defenders, fire).survivors
    else:
        attackers_left, defenders_left = fight(attackers, defenders)
    destroyed = (len(defenders) - len(defenders_left)) * prices[defender]
    lost = (len(attackers) - len(attackers_left)) * prices[attacker]
    return {
        "attacker": attacker,
        "attackers": len(attackers),
        "attackers_left": len(attackers_left),
        "defender": defender,
        "defenders": len(defenders),
        "defenders_left": len(defenders_left),
        "fires": bool(fire),
        "ore_gained": round(destroyed - lost, 1),
    }


def jobs(rules: Rules) -> list[JobScores]:
    """By price alone. Whole games also reward a tough unit, whose wounds heal."""
    prices = unit_prices(rules)

    def scores(unit: PieceType) -> dict[str, float]:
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
    rows: list[JobScores] = []
    for job, title in JOBS.items():
        own = {key: round(row[job], 1) for key, row in table.items()}
        best = [key for key, score in own.items() if score and score == max(own.values())]
        rows.append({"job": job, "title": title, "scores": own, "best": best})
    return rows
