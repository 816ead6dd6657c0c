"""What a team wants next, what it orders, and where that deploys."""

from collections import Counter

from generator.games.cso.model import WORKS, Bill, BotPlan
from generator.games.cso.play.actions import Action
from generator.games.cso.play.legal import deploy_spaces
from generator.games.cso.play.state import STACK
from generator.games.cso.play.views import View

_FORESIGHT = 5
"""How many Commander units a team plans for."""
_SPIES = {"infiltrator": 3, "spy-decoy": 1}
"""How many an Operative keeps in play."""
_KEPT = 5
"""What a team has of a Part beyond this, it spends even outside its plan."""
_NEAR = 2
"""An enemy stack this close to the Headquarters stops all saving."""


def next_building(view: View, plan: BotPlan, idle: str) -> str:
    """First what the team started with and has lost, then what its plan adds."""
    rules, out = view.rules, view.counters_out(view.active)
    needed = [*WORKS, *plan.builds] if idle == "operative" else [*WORKS, "scif", *plan.builds]
    wanted: Counter[str] = Counter()
    for kind in needed:
        wanted[kind] += 1
        if kind in rules.pieces and out[kind] < min(wanted[kind], rules.pieces[kind].counters):
            return kind
    return ""


def wishes(view: View, plan: BotPlan, idle: str) -> list[str]:
    """Units, the most urgent first."""
    pieces, out = view.rules.pieces, view.counters_out(view.active)
    staff = {"engineer": sum(out[kind] for kind in WORKS)}
    if next_building(view, plan, idle):
        staff["engineer"] += 1
    if idle != "researcher":
        staff["researcher"] = 1
    if idle != "operative":
        staff |= {"enforcer": 1, **_SPIES}
    missing = [kind for kind in staff if kind in pieces and out[kind] < min(staff[kind], pieces[kind].counters)]
    army = []
    for _ in range(_FORESIGHT):
        left = [kind for kind in plan.army if out[kind] < pieces[kind].counters]
        left = left or [unit.id for unit in view.rules.fighters if out[unit.id] < unit.counters]
        if not left:
            break
        army.append(min(left, key=lambda kind: (out[kind] + 1) / plan.army.get(kind, 1)))
        out[army[-1]] += 1
    scientists = [kind for kind in missing if pieces[kind].role == "scientist"]
    operatives = [kind for kind in missing if kind not in scientists]
    return scientists + operatives[:1] + army + operatives[1:]


def commit(view: View, plan: BotPlan, idle: str) -> list[Action]:
    """The supply first; then every wish that takes nothing from a more urgent one; then what is left over buys."""
    pieces, team = view.rules.pieces, view.active
    wanted, in_danger = wishes(view, plan, idle), _is_in_danger(view)
    if in_danger:
        wanted.sort(key=lambda kind: not pieces[kind].fights)
    actions = _supplies(view, wanted, "" if in_danger else next_building(view, plan, idle))
    for action in actions:
        view.trade(team, {}, {action.kind: 1})
    spare, out = dict(view.teams[team].stock), view.counters_out(team)

    def order(kind: str) -> None:
        actions.append(Action("order", kind=kind))
        view.trade(team, pieces[kind].cost, {})
        out[kind] += 1

    for kind in wanted:
        cost = pieces[kind].cost
        is_affordable = all(spare[key] >= amount for key, amount in cost.items())
        if is_affordable:
            order(kind)
        if is_affordable or not in_danger:
            for key, amount in cost.items():
                spare[key] -= amount
    floor = 0 if in_danger else _KEPT
    for unit in sorted(view.rules.fighters, key=lambda unit: -unit.price):
        while out[unit.id] < unit.counters and _is_spare(view, unit.cost, floor):
            order(unit.id)
    return actions


def _is_spare(view: View, cost: Bill, floor: int) -> bool:
    stock = view.teams[view.active].stock
    return all(stock[key] - amount >= floor for key, amount in cost.items())


def _supplies(view: View, wanted: list[str], building: str) -> list[Action]:
    """What the most urgent purchase lacks. A broken chain from Ore to Parts comes before all but an Engineer."""
    if building in WORKS and not view.of(view.active, building):
        wanted = [building, *wanted] if view.of(view.active, "engineer") else ["engineer", building, *wanted]
    spare = dict(view.teams[view.active].stock)
    lacking = []
    for kind in wanted:
        for key, amount in view.rules.pieces[kind].cost.items():
            lacking += [key] * (amount - max(spare[key], 0))
            spare[key] -= amount
    lacking += view.rules.of_kind("part") * view.supply_left
    return [Action("supply", kind=key) for key in lacking[: view.supply_left]]


def _is_in_danger(view: View) -> bool:
    to_base = view.rules.board.distance[view.bases[view.active]]
    near = sum(len(stack.units) for stack in view.of(1 - view.active, STACK) if to_base[stack.space] <= _NEAR)
    guards = view.stack_at(view.bases[view.active], view.active)
    return near > (len(view.fighters(guards)) if guards else 0)


def deploy(view: View) -> list[Action]:
    """As far forward as can be, unless an enemy stack is nearer to the Headquarters than that."""
    team, distance = view.active, view.rules.board.distance
    base, goal = view.bases[team], view.bases[1 - team]
    is_threatened = any(distance[base][stack.space] <= _NEAR for stack in view.of(1 - team, STACK))
    towards = distance[base if is_threatened else goal]
    actions = []
    for kind in view.teams[team].ordered:
        if spaces := deploy_spaces(view, kind):
            actions.append(Action("deploy", space=min(spaces, key=towards.__getitem__), kind=kind))
    return actions
