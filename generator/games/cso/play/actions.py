"""What a team can say: the actions of its turn, and its answers when the rules leave it a choice."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from generator.games.cso.play.state import NOWHERE
from generator.games.cso.play.views import View

Verb = Literal[
    "end",
    "supply",
    "order",
    "deploy",
    "move",
    "survey",
    "experiment",
    "construct",
    "operate",
    "run",
    "infiltrate",
    "transmit",
    "entrust",
    "interrogate",
    "split",
    "fire",
    "assault",
]
Topic = Literal["lose", "betray", "give up", "step away", "break off", "fall back", "follow", "guess", "count", "peek"]


class Action(NamedTuple):
    verb: Verb
    actor: int = 0
    space: int = NOWHERE
    """Where the actor ends its move, or fires; or where a unit deploys."""
    target: int = 0
    """A host or building. For `run`, a formula's place among the team's. For `survey`, a taken card's, from 1."""
    kind: str = ""
    """Of the piece or resource that is wanted."""
    units: tuple[str, ...] = ()
    """Those that leave a stack, in alphabetical order."""


END = Action("end")
"""Ends the step."""


class Decision(NamedTuple):
    topic: Topic
    about: int
    """The piece that it concerns."""
    options: Sequence[int] | Sequence[str]
    """Spaces, where NOWHERE stays; pieces; kinds of unit; or words."""
    damage: int = 0
    """For `lose`: what is still to be taken."""


class Player(Protocol):
    """All three seats of a team. It is never handed anything but its own view."""

    def act(self, view: View) -> list[Action]:
        """The next actions of this step, in order. It is asked again until it gives END."""

    def answer(self, view: View, decision: Decision) -> int:
        """The place of its choice among the options."""


class IllegalAction(Exception):
    """A player broke the rules."""
