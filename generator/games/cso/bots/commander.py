"""The Commander: give each stack a goal, then weigh every move by what it wins, risks and gets nearer to."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.cso.bots.strength import (
    Force,
    building_worth,
    force_of,
    stack_force,
    staff_worth,
    usual_counter,
)
from generator.games.cso.model import BotPlan
from generator.games.cso.play.actions import END, Action
from generator.games.cso.play.legal import split
from generator.games.cso.play.state import STACK, BoardPiece
from generator.games.cso.play.views import View
from generator.rules.chance import Chance

_STEP = 1.5
"""What a space nearer to its goal is worth to a stack, in Parts."""
_CAUTION = 0.6
"""The weight of what the enemy might do next, against what is won now."""
_SIEGE = 0.3
"""The share of their worth that is won by beating buildings' guards."""
_ZONE = 2.0
"""A drop zone is worth its supply for so many turns."""
_FAR_AHEAD = 2.0
"""So many times the worth of the enemy's army."""
_ASIDE = 0.15
_LAST_TURNS = 5
"""With so few turns left, or when it is far ahead, even a team that sits at home sets out."""


class Choice(NamedTuple):
    merit: float
    action: Action | None


class Commander:
    def __init__(self, plan: BotPlan, chance: Chance) -> None:
        self.plan, self.chance = plan, chance
        self.holding: set[int] = set()
        """The stacks that stay where they are this turn."""
        self.usual: Force | None = None

    def next_action(self, view: View) -> Action:
        """One at a time, since a fight changes the next. The stack nearest to the enemy goes first."""
        ready = [stack for stack in view.of(view.active, STACK) if not stack.used and stack.id not in self.holding]
        if ready:
            self.usual = self.usual or usual_counter(view, view.active)
            field = _Field(view, self.plan, self.chance, self.usual)
            for stack in sorted(ready, key=lambda stack: (field.to_goal[stack.space], -len(stack.units))):
                if action := field.order_for(stack):
                    return action
                self.holding.add(stack.id)
        self.holding, self.usual = set(), None
        return END


class _Field:
    def __init__(self, view: View, plan: BotPlan, chance: Chance, usual: Force) -> None:
        self.view, self.plan, self.chance = view, plan, chance
        self.team, self.board = view.active, view.rules.board
        self.base, self.goal = view.bases[self.team], view.bases[1 - self.team]
        self.to_base, self.to_goal = self.board.distance[self.base], self.board.distance[self.goal]
        self.zone_worth = _ZONE * view.rules.zone_supply
        self.own = view.of(self.team, STACK)
        self.enemies = {stack.space: stack for stack in view.of(1 - self.team, STACK)}
        self.forces = {space: stack_force(view, stack, usual) for space, stack in self.enemies.items()}
        own_worth = sum(force_of(view.types(stack.units)).worth for stack in self.own)
        self.lead = own_worth / (1 + sum(force.worth for force in self.forces.values()))
        # Even trades favour the larger army.
        self.eagerness = min(max(self.lead, 1), 1.5)
        self.posts: dict[int, list[BoardPiece]] = {}
        self.prizes: dict[int, list[BoardPiece]] = {}
        for piece in view.pieces.values():
            if piece.kind != STACK and not view.is_spy(piece):
                places = self.posts if piece.team == self.team else self.prizes
                places.setdefault(piece.space, []).append(piece)

    def order_for(self, stack: BoardPiece) -> Action | None:
        """A stack that is to leave what it guards first leaves a guard there."""
        action = self._best(stack).action
        is_alone = not any(other.space == stack.space and other is not stack for other in self.own)
        if action is None or action.verb != "move" or stack.moved:
            return action
        fighters = sorted(self.view.types(self.view.fighters(stack)), key=lambda unit: (unit.fragile, unit.price))
        if is_alone and len(fighters) > 1 and self._exposure(stack.space, action.space):
            return split(stack, (fighters[0].id,))
        if is_alone and len(stack.units) > 1 and self._is_worth_holding(stack.space, action.space):
            return split(stack, (min(self.view.types(stack.units), key=lambda unit: unit.price).id,))
        fast = tuple(unit.id for unit in fighters if unit.dash)
        if is_alone and 0 < len(fast) < len(stack.units) and self._has_raid(stack._replace(units=fast)):
            return split(stack, fast)
        return action

    def _best(self, stack: BoardPiece) -> Choice:
        force = force_of(self.view.types(stack.units))
        to_goal = self.board.distance[self._goal(stack, force)]
        choices = list(self._standing_choices(stack, force))
        best = max(choices, key=lambda choice: choice.merit)
        is_covered = any(other.space == stack.space and other is not stack for other in self.own)
        for space in self.chance.shuffled(self.board.adjacent[stack.space]):
            merit = self._merit_of_entering(stack, force, space, to_goal, stack.moved + 1)
            merit += _STEP * to_goal[stack.space]
            if force.fighters == 1 and not is_covered:
                merit -= self._exposure(stack.space, space)
            if len(stack.units) == 1 and not is_covered and stack.space in self.view.rules.drop_zones:
                merit -= self.zone_worth
            if not any(other.space == space for other in self.own):
                if force.fighters:
                    merit += self._exposure(space, space) / force.fighters
                if space in self.view.rules.drop_zones and self._can_take(force, space):
                    merit += self.zone_worth / len(stack.units)
            if merit > best.merit + 0.01:
                best = Choice(merit, Action("move", stack.id, space))
        return best

    def _standing_choices(self, stack: BoardPiece, force: Force) -> Iterator[Choice]:
        view, risk = self.view, self._risk(force, stack.space)
        yield Choice(-risk, None)
        if stack.moved:
            return
        if force.fighters and stack.space not in view.beaten and (wrecked := self._wrecked(stack.space, force)):
            yield Choice(wrecked + _STEP * 2, Action("assault", stack.id))
        if force.fire:
            for space in self.board.adjacent[stack.space]:
                if space in self.forces:
                    gain = self.forces[space].loss_to(force.fire) * self._menace(space)
                    yield Choice(gain - risk, Action("fire", stack.id, space))

    def _merit_of_entering(self, stack: BoardPiece, force: Force, space: int, to_goal: list[int], moved: int) -> float:
        """With the best that fast units could go on to."""
        here = -_STEP * to_goal[space]
        if space in self.forces:
            return here + self._merit_of_attack(stack, force, space)
        if force.fighters:
            here += staff_worth(self.view, self.prizes.get(space, ())) * self._interest(space)
        if buildings := self._buildings(space):
            if space in self.view.beaten:
                return here + force.fighters
            return here + self._wrecked(space, force) - (_STEP if force.fighters < len(buildings) else 0)
        merit = here - self._risk(force, space)
        if all(self.view.rules.pieces[unit].dash > moved for unit in stack.units):
            taken = here + _STEP * to_goal[space]
            for onward in self.board.adjacent[space]:
                if self.board.distance[stack.space][onward] > self.board.distance[stack.space][space]:
                    merit = max(merit, taken + self._merit_of_entering(stack, force, onward, to_goal, moved + 1))
        return merit

    def _merit_of_attack(self, stack: BoardPiece, force: Force, space: int) -> float:
        view, enemy = self.view, self.forces[space]
        if not force.fighters:
            return -2 * _STEP - len(stack.units)
        if any(spy.kind == "infiltrator" for spy in view.spies_in(self.enemies[space])):
            force = self._aided(force)
        if any(spy.face_up for spy in view.spies_in(stack)):
            enemy = self._aided(enemy)
        merit = enemy.loss_to(force.damage) * self._menace(space) - force.loss_to(enemy.damage)
        if not force.beats(enemy):
            return merit - _STEP
        merit += staff_worth(view, self.prizes.get(space, ()))
        return merit + _SIEGE * sum(building_worth(view, building) for building in self._buildings(space))

    def _can_take(self, force: Force, space: int) -> bool:
        return space not in self.forces or force.beats(self.forces[space])

    def _is_worth_holding(self, space: int, attacked: int) -> bool:
        """A drop zone is, unless the whole stack is needed for a fight."""
        return space in self.view.rules.drop_zones and attacked not in self.enemies

    def _aided(self, force: Force) -> Force:
        return force._replace(damage=force.damage + force.fighters * self.view.rules.infiltrator_bonus)

    def _menace(self, space: int) -> float:
        """Enemy units count for more when they stand among the team's buildings."""
        if space == self.base:
            return 20
        return 2 if space in self.posts else self.eagerness

    def _buildings(self, space: int) -> list[BoardPiece]:
        return [piece for piece in self.prizes.get(space, ()) if self.view.is_building(piece)]

    def _wrecked(self, space: int, force: Force) -> float:
        worths = sorted(building_worth(self.view, building) for building in self._buildings(space))
        wreckers = round(force.fighters)
        if space == self.goal and wreckers < len(worths):
            # Each building that falls here is one less for the enemy to give up in place of its Headquarters.
            return _SIEGE * sum(worths) * wreckers / len(worths)
        return sum(worths[:wreckers]) * self._interest(space)

    def _interest(self, space: int) -> float:
        """A team that is far ahead has little use for anything but the enemy Headquarters."""
        return _ASIDE if self.lead > _FAR_AHEAD and space != self.goal else 1

    def _risk(self, force: Force, space: int) -> float:
        """The most that an adjacent enemy stack would gain by attacking or firing."""
        risk = 0.0
        for beside in self.board.adjacent[space]:
            if enemy := self.forces.get(beside):
                by_attack = force.loss_to(enemy.damage) - enemy.loss_to(force.damage)
                risk = max(risk, by_attack, force.loss_to(enemy.fire))
        return _CAUTION * risk

    def _exposure(self, space: int, attacked: int) -> float:
        """What the enemy could take here next turn if there were no guard. The stack on `attacked` is busy."""
        if space not in self.posts:
            return 0
        view, from_here = self.view, self.board.distance[space]
        if space == self.base and any(view.rules.pieces[kind].fights for kind in view.teams[self.team].ordered):
            return 0
        others = [enemy for there, enemy in self.enemies.items() if there != attacked]
        odds = max((self._odds_of_reaching(enemy, from_here[enemy.space]) for enemy in others), default=0)
        if not odds:
            return 0
        pieces = self.posts[space]
        buildings = sum(building_worth(view, piece) for piece in pieces if view.is_building(piece))
        return _CAUTION * odds * (buildings + staff_worth(view, pieces))

    def _odds_of_reaching(self, enemy: BoardPiece, distance: int) -> float:
        if distance <= 1 or any(unit.dash >= distance for unit in self.view.types(enemy.seen)):
            return 1
        could_be_fast = len(enemy.seen) < len(enemy.units) and distance <= 3
        return 1.2 / distance**2 if could_be_fast else 0

    def _has_raid(self, stack: BoardPiece) -> bool:
        """Whether something unguarded lies beyond one move, but within these units' reach."""
        reach = min(unit.dash for unit in self.view.types(stack.units))
        from_here = self.board.distance[stack.space]
        return any(1 < from_here[space] <= reach and space not in self.enemies for space in self.prizes)

    def _goal(self, stack: BoardPiece, force: Force) -> int:
        view = self.view
        if (intruder := self._intruder(stack, force)) is not None:
            return intruder if force.beats(self.forces[intruder]) else self.base
        is_late = view.rules.turn_limit - view.turn < _LAST_TURNS
        from_here = self.board.distance[stack.space]
        gathered = sum(len(view.fighters(other)) for other in self.own if from_here[other.space] <= 1)
        is_mustered = 0 < self.plan.muster <= min(gathered, force.fighters + 1)
        is_abroad = self.to_goal[stack.space] < self.to_base[stack.space]
        if is_late or is_mustered or self.lead > _FAR_AHEAD or (self.plan.muster and is_abroad):
            return self._target(stack, force)
        return self._gathering_place(stack, force)

    def _gathering_place(self, stack: BoardPiece, force: Force) -> int:
        """A drop zone that the team could gain, else one that it holds, else the building nearest to the enemy."""
        view, from_here = self.view, self.board.distance[stack.space]
        zones = [zone for zone in view.rules.drop_zones if self._can_take(force, zone)]
        if not self.plan.muster:
            zones = [zone for zone in zones if not view.is_home(zone, 1 - self.team)]
        held = {other.space for other in self.own if other is not stack}
        if zones:
            return min(zones, key=lambda zone: from_here[zone] + (1.5 if zone in held else 0))
        homes = [space for space, pieces in self.posts.items() if any(map(view.is_building, pieces))]
        return min(homes, key=self.to_goal.__getitem__, default=self.base)

    def _intruder(self, stack: BoardPiece, force: Force) -> int | None:
        """The space of the strongest enemy stack that this one should turn back for, and can meet in time."""
        others = [other for other in self.own if other is not stack]
        for space in sorted(self.forces, key=lambda space: -self.forces[space].worth):
            away = self.to_base[space]
            if away > self.to_goal[space] or away > self.to_goal[stack.space] or self.to_base[stack.space] > away + 1:
                continue
            if self.forces[space].worth * 3 < force.worth and self.board.distance[stack.space][space] > 1:
                continue
            nearer = [other for other in others if self.to_base[other.space] < self.to_base[stack.space]]
            guards = force_of(unit for other in nearer for unit in self.view.types(other.units))
            if not guards.beats(self.forces[space]):
                return space
        return None

    def _target(self, stack: BoardPiece, force: Force) -> int:
        """The plan's first choice. When the Headquarters can be taken, that is every plan's."""
        view = self.view
        guards = self.forces.get(self.goal, Force())
        is_open = force.beats(guards) and force.toughness > 1.5 * guards.damage + self.to_goal[stack.space]
        if self.plan.target == "headquarters" or is_open or self.lead > _FAR_AHEAD:
            return self.goal
        from_here = self.board.distance[stack.space]
        appeals = {}
        for space, pieces in self.prizes.items():
            if self.plan.target == "engineers":
                value = staff_worth(view, (piece for piece in pieces if piece.kind == "engineer"))
            else:
                value = staff_worth(view, pieces) + min(self._wrecked(space, force), 20)
            if value and self._can_take(force, space):
                appeals[space] = value / (1 + from_here[space])
        return max(appeals, key=appeals.__getitem__, default=self.goal)
