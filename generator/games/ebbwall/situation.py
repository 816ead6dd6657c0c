"""A situation, as read. With a plan, what the player would count on the table is worked out from squares."""

from dataclasses import dataclass

from generator.core.node import Node
from generator.core.problems import quote
from generator.games.ebbwall.model import FloorPlan
from generator.games.ebbwall.notation import read_square
from generator.games.ebbwall.security import MOST, STATS, Security
from generator.games.ebbwall.walking import Walk, hallway_of
from generator.games.protocol import ENVELOPE
from generator.rules.squares import Square

STATES = ("patrolling", "pursuing", "investigating")
_UNIT_KEYS = ("name", "level", "durability", *STATS, "patrol", "abilities", "state", "in_room", "at", "toward")
_BOT_KEYS = ("name", "power", "distance", "hiding", "in_awareness", "same_hallway", "agent", "network_level", "at")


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
    at: Square | None = None


class Situation:
    def __init__(self, document: Node, security: Security, plan: FloorPlan | None) -> None:
        document.only(*ENVELOPE, "unit", "bots", "plan", "floor")
        document["kind"].choice(("unit",), "unit", what="kind of situation")
        node = document["unit"].only(*_UNIT_KEYS)
        if not node.given:
            node.error("missing-value", "The situation has no unit.", "Describe it under 'unit'.")
            document.problems.stop_on_errors()
        self.security, self.plan = security, plan
        self.unit = security.read_unit(node, any_patrol=True)
        self.state = node["state"].choice(STATES, STATES[0], what="state")
        self.in_room = node["in_room"].flag()
        self._standing: set[Square] = set()
        self.at = self._read_place(node, "in_room")
        self._steps: dict[Square, int] = {}
        if plan and self.at:
            self.in_room = bool(plan.zones[self.at])
            self._steps = Walk(plan, [self.at]).steps
        self.bots = self._read_bots(document["bots"])
        self.toward = self._read_toward(node["toward"])
        document.problems.stop_on_errors()

    def _read_square(self, node: Node) -> Square | None:
        if self.plan is None:
            if node.given:
                node.error("missing-value", "A square needs a plan.", "Give the situation a 'plan' or a 'floor'.")
            return None
        square = read_square(node)
        if square and square not in self.plan.zones:
            node.error("out-of-bounds", f"{square} is outside the building.", "Name a square of the plan.")
            return None
        return square

    def _read_place(self, node: Node, *worked_out: str) -> Square | None:
        """Where a unit or bot stands."""
        for key in worked_out:
            if self.plan and node[key].given:
                node[key].error("bad-value", f"With a plan, '{key}' is worked out from the squares.", "Remove it.")
        square = self._read_square(node["at"])
        if square in self._standing:
            node["at"].error("square-taken", f"Two figures stand on {square}.", "Move one of them.")
        if square:
            self._standing.add(square)
        return square

    def _is_reached(self, square: Square, node: Node) -> bool:
        if self.at and square not in self._steps:
            node.error("unreachable", f"No way leads from the unit to {square}.", "Check both squares.")
        return square in self._steps

    def _read_bots(self, node: Node) -> list[TeamBot]:
        bots: dict[str, TeamBot] = {}
        for item in node.items():
            name = item.only(*_BOT_KEYS)["name"].text()
            if name and name in bots:
                item["name"].error("duplicate-value", f"Two bots are called {quote(name)}.", "Rename one of them.")
            bots[name] = self._read_bot(item, name)
        return list(bots.values())

    def _read_bot(self, node: Node, name: str) -> TeamBot:
        at = self._read_place(node, "distance", "same_hallway")
        distance, on_a_spot, is_near, same_hallway = 0, False, False, False
        if self.plan is None:
            distance = node["distance"].integer(low=0, high=999)
            same_hallway = node["same_hallway"].flag()
        elif at and self.at and self._is_reached(at, node["at"]):
            distance = self._steps[at]
            same_hallway = at in hallway_of(self.plan, self.at)
            on_a_spot = at in self.plan.hiding()
            is_near = distance <= self.unit.awareness
        return TeamBot(
            name=name,
            network=self._read_network(node),
            power=node["power"].integer(low=0, high=999),
            distance=distance,
            hiding=node["hiding"].flag(on_a_spot),
            in_awareness=node["in_awareness"].flag(is_near),
            same_hallway=same_hallway,
            at=at,
        )

    def _read_network(self, bot: Node) -> int | None:
        """A bot that has a network level is an agent, unless it says otherwise."""
        level, least = bot["network_level"], self.security.least_network
        if not bot["agent"].flag(level.given):
            return None
        return level.integer(least, low=least, high=MOST)

    def _read_toward(self, node: Node) -> Square | None:
        """What a unit pursues or investigates: a bot, by its name, or a square."""
        if not node.given:
            return None
        if self.state == "patrolling":
            node.error("bad-value", "A patrolling unit finds its own target.", "Remove 'toward', or change 'state'.")
            return None
        for bot in self.bots:
            if self.plan and bot.name == node.text():
                return bot.at
        square = self._read_square(node)
        return square if square and self._is_reached(square, node) else None
