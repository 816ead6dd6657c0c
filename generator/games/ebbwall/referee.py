"""What a security unit does in a described situation, and why."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.core.node import Node
from generator.core.problems import quote
from generator.core.words import listing
from generator.games.ebbwall.security import (
    CLOSEST_BOT,
    CORRUPT,
    MOST,
    OILHOUND,
    OMNISCIENT,
    PACE,
    SMART_PACE,
    STATS,
    WEAKEST_BOT,
    Security,
)
from generator.games.protocol import ENVELOPE, Answer
from generator.rules.text_tables import numbered

STATES = ("patrolling", "pursuing", "investigating")
_UNIT_KEYS = ("name", "level", "durability", *STATS, "patrol", "abilities", "state", "in_room")
_BOT_KEYS = ("name", "power", "distance", "hiding", "in_awareness", "same_hallway", "agent", "network_level")


@dataclass(frozen=True)
class TeamBot:
    """One of the players' robots."""

    name: str
    power: int
    distance: int
    hiding: bool
    in_awareness: bool
    same_hallway: bool
    network: int | None
    """Only an agent has one."""


def _names(bots: list[TeamBot]) -> str:
    return listing(bot.name for bot in bots)


def _least(bots: list[TeamBot], measure: Callable[[TeamBot], int]) -> list[TeamBot]:
    least = min(map(measure, bots))
    return [bot for bot in bots if measure(bot) == least]


class Referee:
    def __init__(self, situation: Node, security: Security) -> None:
        situation.only(*ENVELOPE, "unit", "bots")
        situation["kind"].choice(("unit",), "unit", what="kind of situation")
        node = situation["unit"].only(*_UNIT_KEYS)
        if not node.given:
            node.error("missing-value", "The situation has no unit.", "Describe it under 'unit'.")
            situation.problems.stop_on_errors()
        self.security = security
        self.unit = security.read_unit(node, any_patrol=True)
        self.state = node["state"].choice(STATES, STATES[0], what="state")
        self.in_room = node["in_room"].flag()
        self.bots = self._read_bots(situation["bots"])
        situation.problems.stop_on_errors()
        self.reasons: list[str] = []

    def _read_bots(self, node: Node) -> list[TeamBot]:
        bots: dict[str, TeamBot] = {}
        for item in node.items():
            name = item.only(*_BOT_KEYS)["name"].text()
            if name and name in bots:
                item["name"].error("duplicate-value", f"Two bots are called {quote(name)}.", "Rename one of them.")
            bots[name] = TeamBot(
                name=name,
                network=self._read_network(item),
                power=item["power"].integer(low=0, high=999),
                distance=item["distance"].integer(low=0, high=999),
                hiding=item["hiding"].flag(),
                in_awareness=item["in_awareness"].flag(),
                same_hallway=item["same_hallway"].flag(),
            )
        return list(bots.values())

    def _read_network(self, bot: Node) -> int | None:
        """A bot that has a network level is an agent, unless it says otherwise."""
        level, least = bot["network_level"], self.security.least_network
        if not bot["agent"].flag(level.given):
            return None
        return level.integer(least, low=least, high=MOST)

    def answer(self) -> Answer:
        # Each step adds its reasons, so their order is the order of the explanation.
        movement = self._movement()
        peripheral = self._peripheral()
        follows = self._follows()
        data = {
            "movement": movement,
            "peripheral": peripheral,
            "follows": follows,
            "targets": [bot.name for bot in self._targets(follows)],
            "network_after_attack": self._attack(),
        }
        for key in self.unit.abilities:
            if key not in (CORRUPT, OILHOUND, OMNISCIENT):
                self._say(f"{self._ability(key)} is an ability of your own: apply its card yourself.")
        return Answer(data | {"reasons": self.reasons}, numbered(self.reasons))

    def _say(self, reason: str) -> None:
        self.reasons.append(reason)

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
            self._say("No bot qualifies, so it has no target.")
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
