"""What one start allows: when each unit arrives, and which rushes can be made and held."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from generator.games.cso.combat import fight
from generator.games.cso.economy import Economy
from generator.games.cso.model import HEADQUARTERS, PieceType, Rules, Start


class Strategy(NamedTuple):
    """A build order, and the unit that is bought after it."""

    order: str
    unit: str


class Rush(NamedTuple):
    route: str
    turn: int
    units: list[PieceType]


class Trial(NamedTuple):
    arrivals: dict[Strategy, list[int]]
    """The turn in which each new unit is placed."""
    output: dict[str, list[int]]
    """By build order, the Parts made up to each turn."""
    strikes: dict[str, int]
    """By route, the first turn in which it enters the enemy Headquarters' space."""
    rushes: int
    unanswered: int
    """How many of them no strategy stops."""
    held: dict[Strategy, int]
    """How many of the rushes each strategy stops."""


def run_trial(job: tuple[Rules, Start]) -> Trial:
    rules, start = job
    arrivals = _arrivals(rules, start)
    rushes = list(_rushes(rules, start, arrivals))
    strikes: dict[str, int] = {}
    for rush in rushes:
        strikes[rush.route] = min(rush.turn, strikes.get(rush.route, rush.turn))
    early = [rush for rush in rushes if rush.turn <= rules.rush_until]
    holds = _defences(rules, start, arrivals, early)
    return Trial(
        arrivals=arrivals,
        output={name: Economy(rules, start, order).output(rules.turn_limit) for name, order in rules.orders.items()},
        strikes=strikes,
        rushes=len(early),
        unanswered=sum(not any(answers) for answers in zip(*holds.values(), strict=True)),
        held={strategy: sum(answers) for strategy, answers in holds.items()},
    )


def _arrivals(rules: Rules, start: Start) -> dict[Strategy, list[int]]:
    arrivals = {}
    for name, order in rules.orders.items():
        for unit in rules.pieces.values():
            if unit.is_building or unit.id in order:
                continue
            wanted = unit.counters if unit.fights else 1
            arrivals[Strategy(name, unit.id)] = Economy(rules, start, order, unit.id, wanted).play(rules.turn_limit)
    return arrivals


def _defences(
    rules: Rules, start: Start, arrivals: dict[Strategy, list[int]], rushes: list[Rush]
) -> dict[Strategy, list[bool]]:
    """For each strategy that buys a fighting unit, whether it stops each of the rushes."""
    team, _ = rules.teams
    at_base = [rules.pieces[key] for key, space in start.pieces[team] if space == start.base(team)]
    guards = [piece for piece in at_base if piece.fights]
    buildings = sum(piece.is_building for piece in at_base)
    holds = {}
    for strategy, turns in arrivals.items():
        unit = rules.pieces[strategy.unit]
        if unit.fights:
            holds[strategy] = [_holds(rules, rush, guards, buildings, unit, turns) for rush in rushes]
    return holds


def _rushes(rules: Rules, start: Start, arrivals: dict[Strategy, list[int]]) -> Iterator[Rush]:
    """Every stack of one kind of new unit, joined by those starting units that can be there in time."""
    team, other = rules.teams
    goal, apart = start.base(other), rules.board.apart(start.base(team))
    walkers = []
    for key, space in start.pieces[team]:
        unit = rules.pieces[key]
        if unit.fights:
            walkers.append((ceil(space.distance(goal) / unit.speed), unit))

    def rush(route: str, turn: int, new: list[PieceType]) -> Rush:
        return Rush(route, turn, new + [unit for ready, unit in walkers if ready <= turn])

    for turn in sorted({ready for ready, _ in walkers}):
        yield rush("starting units", turn, [])
    for (name, key), turns in arrivals.items():
        unit = rules.pieces[key]
        if not unit.fights:
            continue
        for count, turn in enumerate(turns, 1):
            yield rush(f"{key} from {HEADQUARTERS}", turn + ceil(apart / unit.speed), [unit] * count)
        if unit.deploys != HEADQUARTERS:
            # An Engineer sets out in turn 1 and builds within one move of the goal. It is paid for, but not missed.
            built = ceil(max(apart - unit.speed - 1, 0) / rules.pieces["engineer"].move) + 1
            order = (*rules.orders[name], "engineer", unit.deploys)
            forward_turns = Economy(rules, start, order, key, unit.counters).play(rules.rush_until)
            for count, turn in enumerate(forward_turns, 1):
                yield rush(f"{key} from a forward {unit.deploys}", max(turn, built) + 1, [unit] * count)


def _holds(
    rules: Rules, rush: Rush, guards: list[PieceType], buildings: int, unit: PieceType, turns: Sequence[int]
) -> bool:
    """The attacker's team goes first, and has an Infiltrator among the guards.

    Beating them destroys nothing that turn, so without sieges the defender's next units still get their fight. The
    rush succeeds if enough of it is then left to raze the whole space.
    """
    ready = [unit] * bisect_right(turns, rush.turn - 1) + guards
    attackers, defenders = fight(rush.units, ready, rules.infiltrator_bonus)
    if ready and not defenders and not rules.sieges:
        attackers, defenders = fight(attackers, [unit] * turns.count(rush.turn))
    return bool(defenders) or len(attackers) < buildings
