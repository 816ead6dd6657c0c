"""What a security unit does in a described situation, and why."""

from collections.abc import Callable

from generator.core.words import count_of, listing
from generator.games.ebbwall.paths import path_toward
from generator.games.ebbwall.security import (
    CLOSEST_BOT,
    CORRUPT,
    OILHOUND,
    OMNISCIENT,
    PACE,
    SMART_PACE,
    WEAKEST_BOT,
)
from generator.games.ebbwall.situation import Situation, TeamBot
from generator.games.protocol import Answer
from generator.rules.text_tables import numbered


def _names(bots: list[TeamBot]) -> str:
    return listing(bot.name for bot in bots)


def _least(bots: list[TeamBot], measure: Callable[[TeamBot], int]) -> list[TeamBot]:
    least = min(map(measure, bots))
    return [bot for bot in bots if measure(bot) == least]


class Referee:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.security = situation, situation.security
        self.unit, self.state, self.in_room = situation.unit, situation.state, situation.in_room
        self.bots = situation.bots
        self.reasons: list[str] = []

    def answer(self) -> Answer:
        # Each step adds its reasons, so their order is the order of the explanation.
        self._say_places()
        movement = self._movement()
        peripheral = self._peripheral()
        follows = self._follows()
        targets = self._targets(follows)
        on_the_plan = self._on_the_plan(targets, movement)
        data: dict[str, object] = {
            "movement": movement,
            "peripheral": peripheral,
            "follows": follows,
            "targets": [bot.name for bot in targets],
            "network_after_attack": self._attack(),
        }
        for key in self.unit.abilities:
            if key not in (CORRUPT, OILHOUND, OMNISCIENT):
                self._say(f"{self._ability(key)} is an ability of your own: apply its card yourself.")
        return Answer(data | on_the_plan | {"reasons": self.reasons}, numbered(self.reasons))

    def _say(self, reason: str) -> None:
        self.reasons.append(reason)

    def _say_places(self) -> None:
        plan, at = self.situation.plan, self.situation.at
        if plan is None or at is None:
            return
        self._say(f"It stands on {at}, in {plan.zones[at] or 'a hallway'}. Steps are never diagonal (ruling).")
        for bot in self.bots:
            hiding = ", in a hiding spot" if bot.hiding else ""
            self._say(f"{bot.name} is on {bot.at}{hiding}, {count_of(bot.distance, 'step')} away.")

    def _on_the_plan(self, targets: list[TeamBot], movement: int) -> dict[str, object]:
        plan, at, toward = self.situation.plan, self.situation.at, self.situation.toward
        if plan is None or at is None:
            return {}
        standing = {bot.at: bot.name for bot in self.bots if bot.at}
        goals = [toward] if toward else [bot.at for bot in targets if bot.at]
        may_leave = self.state != "patrolling" or OILHOUND in self.unit.abilities
        paths = {}
        for goal in goals:
            name = standing.get(goal, goal.name)
            whole = path_toward(plan, at, goal, set(standing), may_leave=may_leave)
            paths[name] = [square.name for square in whole[:movement]]
            if not may_leave and plan.zones[goal]:
                self._say(f"Without {self._ability(OILHOUND)}, its patrol keeps to its hallway (ruling).")
            if paths[name]:
                self._say(f"Toward {name}, it walks {', '.join(paths[name])}.")
            else:
                self._say(f"It gets no nearer to {name}, and stays on {at}.")
        return {"distances": {bot.name: bot.distance for bot in self.bots}, "paths": paths}

    def _ability(self, key: str) -> str:
        return self.security.abilities[key].name

    def _patrol(self, key: str) -> str:
        return self.security.patrols[key].name if key in self.security.patrols else key

    def _movement(self) -> int:
        if self.state == "patrolling":
            movement = self.unit.movement
            effect = "adds nothing"
        else:
            movement = self.security.chase_movement(self.unit)
            effect = f"makes it {self.unit.movement} × {self.security.oilhound_factor}"
        why = ""
        if OILHOUND in self.unit.abilities:
            why = f": {self._ability(OILHOUND)} {effect} while {self.state}"
        self._say(f"Movement is {movement}{why}.")
        return movement

    def _peripheral(self) -> int:
        omniscient = OMNISCIENT in self.unit.abilities
        why = f": {self._ability(OMNISCIENT)} extends it to the awareness range" if omniscient else ""
        self._say(f"Peripheral awareness is {self.unit.effective_peripheral}{why}.")
        return self.unit.effective_peripheral

    def _follows(self) -> str | None:
        patrol = self.unit.patrol
        if self.state != "patrolling":
            self._say(f"It is {self.state}, so it follows no patrol.")
            return None
        if self.in_room and OILHOUND not in self.unit.abilities:
            self._say(f"It is in a room and lacks {self._ability(OILHOUND)}, so it doesn't patrol (ruling).")
            return None
        if self.in_room:
            self._say(f"It is in a room, but {self._ability(OILHOUND)} patrols there too.")
        if patrol != SMART_PACE:
            self._say(f"It follows {self._patrol(patrol)}.")
            return patrol
        near = [bot for bot in self.bots if bot.same_hallway]
        follows = CLOSEST_BOT if near else PACE
        hidden = "; hidden bots count too (ruling)" if any(bot.hiding for bot in near) else ""
        finds = f"{self._patrol(patrol)} finds {_names(near) or 'no bot'} in its hallway{hidden}"
        self._say(f"{finds}. It follows {self._patrol(follows)}.")
        return follows

    def _targets(self, follows: str | None) -> list[TeamBot]:
        if follows == WEAKEST_BOT:
            bots = self._weakest()
        elif follows == CLOSEST_BOT:
            bots = [bot for bot in self.bots if bot.same_hallway or self.unit.patrol != SMART_PACE]
            self._say("That patrol's rule is in the base game. We go by its name, and take the nearest (ruling).")
        else:
            if follows:
                self._say(f"Move it as the rule for {self._patrol(follows)} says. No target is worked out.")
            return []
        if not bots:
            self._say("No bot qualifies, so it has no target, and stays where it is (ruling).")
            return []
        bots = _least(bots, lambda bot: bot.distance)
        if len(bots) > 1:
            self._say(f"{_names(bots)} are tied at distance {bots[0].distance}: the team chooses (ruling).")
        else:
            self._say(f"Its target is {bots[0].name}, at distance {bots[0].distance}.")
        return bots

    def _weakest(self) -> list[TeamBot]:
        omniscient = OMNISCIENT in self.unit.abilities
        if exposed := [bot for bot in self.bots if bot.hiding and omniscient and bot.in_awareness]:
            self._say(f"Hiding doesn't help {_names(exposed)}, within the awareness of {self._ability(OMNISCIENT)}.")
        if hidden := [bot for bot in self.bots if bot.hiding and bot not in exposed]:
            self._say(f"Set aside as hidden, before power is compared (ruling): {_names(hidden)}.")
        bots = [bot for bot in self.bots if bot not in hidden]
        if bots:
            bots = _least(bots, lambda bot: bot.power)
            self._say(f"The lowest power is {bots[0].power}: {_names(bots)}.")
        return bots

    def _attack(self) -> dict[str, int]:
        """Each agent's network level, were the unit to attack it."""
        loss = self.unit.abilities.get(CORRUPT) or 0
        least = self.security.least_network
        levels = {}
        for bot in self.bots:
            if bot.network is None:
                if loss:
                    self._say(f"{bot.name} is no agent, so {self._ability(CORRUPT)} doesn't affect it (ruling).")
                continue
            levels[bot.name] = max(bot.network - loss, least)
            if loss:
                drop = f"takes its network level from {bot.network} to {levels[bot.name]}"
                if bot.network - loss < least:
                    drop += ", the lowest there is (ruling)"
                self._say(f"If it attacks {bot.name}, {self._ability(CORRUPT)} {loss} {drop}.")
        return levels
