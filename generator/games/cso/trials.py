"""What one start allows: when each unit arrives, and which rushes can be made and held."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from generator.games.cso.combat import fight
from generator.games.cso.economy import Economy
from generator.games.cso.model import HEADQUARTERS, Piece, Rules, Start

Plan = tuple[str, str]
"""A build order, and the unit that is bought after it."""


class Rush(NamedTuple):
    route: str
    turn: int
    units: list[Piece]


class Trial(NamedTuple):
    arrivals: dict[Plan, list[int]]
    """The turn in which each new unit is placed."""
    output: dict[str, list[int]]
    """By build order, the Parts made up to each turn."""
    strikes: dict[str, int]
    """By route, the first turn in which it enters the enemy Headquarters' space."""
    rushes: int
    unanswered: int
    """How many of them no plan stops."""
    held: dict[Plan, int]
    """How many of the rushes each plan stops."""


def run_trial(job: tuple[Rules, Start]) -> Trial:
    rules, start = job
    team = next(iter(rules.teams))
    arrivals = {
        (name, unit.id): Economy(rules, start, order, unit.id, unit.counters if unit.fights else 1).play(
            rules.turn_limit
        )
        for name, order in rules.orders.items()
        for unit in rules.pieces.values()
        if not unit.is_building and unit.id not in order
    }
    base, own = start.base(team), [(rules.pieces[key], space) for key, space in start.pieces[team]]
    guards = [piece for piece, space in own if piece.fights and space == base]
    walls = sum(piece.is_building and space == base for piece, space in own)
    rushes = list(_rushes(rules, start, arrivals))
    strikes: dict[str, int] = {}
    for rush in rushes:
        strikes[rush.route] = min(rush.turn, strikes.get(rush.route, rush.turn))
    early = [rush for rush in rushes if rush.turn <= rules.rush_until]
    holds = {
        plan: [_holds(rules, rush, guards, walls, unit, turns) for rush in early]
        for plan, turns in arrivals.items()
        if (unit := rules.pieces[plan[1]]).fights
    }
    unanswered = sum(not any(answers) for answers in zip(*holds.values(), strict=True))
    output = {name: Economy(rules, start, order).output(rules.turn_limit) for name, order in rules.orders.items()}
    return Trial(arrivals, output, strikes, len(early), unanswered, {p: sum(h) for p, h in holds.items()})


def _rushes(rules: Rules, start: Start, arrivals: dict[Plan, list[int]]) -> Iterator[Rush]:
    """Every stack of one kind of new unit, joined by those starting units that can be there in time."""
    team, other = rules.teams
    goal, apart = start.base(other), rules.board.apart(start.base(team))
    walkers = [
        (ceil(space.distance(goal) / unit.speed), unit)
        for key, space in start.pieces[team]
        if (unit := rules.pieces[key]).fights
    ]

    def rush(route: str, turn: int, new: list[Piece]) -> Rush:
        return Rush(route, turn, new + [unit for ready, unit in walkers if ready <= turn])

    for turn in sorted({ready for ready, _ in walkers}):
        yield rush("starting units", turn, [])
    for (name, key), turns in arrivals.items():
        if not (unit := rules.pieces[key]).fights:
            continue
        for count, turn in enumerate(turns, 1):
            yield rush(f"{key} from {HEADQUARTERS}", turn + ceil(apart / unit.speed), [unit] * count)
        if unit.deploys != HEADQUARTERS:
            # An Engineer sets out in turn 1 and builds within one move of the goal. It is paid for, but not missed.
            built = ceil(max(apart - unit.speed - 1, 0) / rules.pieces["engineer"].move) + 1
            order = (*rules.orders[name], "engineer", unit.deploys)
            for count, turn in enumerate(Economy(rules, start, order, key, unit.counters).play(rules.rush_until), 1):
                yield rush(f"{key} from a forward {unit.deploys}", max(turn, built) + 1, [unit] * count)


def _holds(rules: Rules, rush: Rush, guards: list[Piece], walls: int, unit: Piece, turns: Sequence[int]) -> bool:
    """The attacker's team goes first, and has an Infiltrator among the guards.

    Beating them destroys nothing that turn, so the defender's next units still get their fight. The rush succeeds if
    enough of it is then left to raze the whole space.
    """
    ready = [unit] * bisect_right(turns, rush.turn - 1) + guards
    attackers, defenders = fight(rush.units, ready, rules.infiltrator_bonus)
    if ready and not defenders:
        attackers, defenders = fight(attackers, [unit] * turns.count(rush.turn))
    return bool(defenders) or len(attackers) < walls
