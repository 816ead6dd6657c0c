"""A team in a simulated race, and the choices that its bot has to make."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from generator.games.cyber_cycles.course import Course, Move
from generator.rules.chance import Chance


class Printed(NamedTuple):
    """What a paper rival plays with, for its bid or for one turn."""

    cards: list[int]
    extra_moves: int = 0


@dataclass(eq=False, slots=True)
class Team:
    seat: int
    bot: "Bot"
    at: list[int]
    king_used: list[bool]
    hand: list[int] = field(default_factory=list)
    may_hold_queen: bool = True
    """False only if it holds none. This saves a look through every hand at every move."""
    rivals: list["Team"] = field(default_factory=list)
    """Those still racing, clockwise from this one."""
    pile: list[int] = field(default_factory=list)
    """What is left of a paper rival's shuffled cards, by their places in its script."""


Cycle = tuple[Team, int]
"""A team, and the number of one of its cycles."""


def space_of(cycle: Cycle) -> int:
    team, number = cycle
    return team.at[number]


def still_out(teams: Iterable[Team], finish: int) -> list[Cycle]:
    return [(team, number) for team in teams for number, at in enumerate(team.at) if at < finish]


def furthest(cycles: list[Cycle]) -> Cycle:
    """Of those level in front, the first."""
    leader, front = cycles[0], -1
    for team, number in cycles:
        if team.at[number] > front:
            leader, front = (team, number), team.at[number]
    return leader


class RaceView(Protocol):
    """What a bot needs of the race."""

    chance: Chance
    round: int
    racing: list[Team]


class Bot(ABC):
    """Every choice that the rules leave to a player. A bot may look at the track and at its own hand."""

    def __init__(self, course: Course) -> None:
        self.course = course

    def printed_cards(self, race: RaceView, team: Team, stage: int | None) -> Printed | None:
        """A team that plays from paper draws no hand: these are its cards for the bid (None) or for one stage."""
        return None

    @abstractmethod
    def trades_ace(self, race: RaceView) -> bool: ...

    @abstractmethod
    def bid(self, race: RaceView, team: Team) -> int: ...

    @abstractmethod
    def move(self, race: RaceView, team: Team, cycle: int, cards: Sequence[int]) -> Move | None:
        """A legal move with one of `cards`, or None if they have none."""

    @abstractmethod
    def plays_queen(self, race: RaceView, at: int, to: int) -> bool:
        """Whether to spend a Queen so that a rival stops on `at`, short of `to`."""

    @abstractmethod
    def jack_victim(self, race: RaceView, beside: list[Cycle]) -> Cycle | None: ...

    @abstractmethod
    def burn_victim(self, race: RaceView, rivals: list[Team]) -> Cycle:
        """One of their cycles that are still out."""

    @abstractmethod
    def mate_to_push(self, race: RaceView, mates: list[Cycle]) -> Cycle | None: ...

    @abstractmethod
    def rival_to_rob(self, race: RaceView, rivals: list[Team]) -> Team: ...

    @abstractmethod
    def discard(self, race: RaceView, team: Team) -> int: ...
