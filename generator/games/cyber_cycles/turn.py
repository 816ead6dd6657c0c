"""One cycle's turn under the referee: what has happened so far, and what is still to be said.

A simulated race asks its bots for each choice. Here the choices are written down, and may be illegal or missing.
"""

from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn, TypedDict

from generator.core.node import Node
from generator.core.problems import refuse
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.position import Entrant
from generator.games.cyber_cycles.wording import space_name
from generator.games.protocol import Record


class OpenChoice(TypedDict):
    key: str
    """Of the move, under which the choice would be written."""
    required: bool
    choices: list[object]
    text: str


class Racer(NamedTuple):
    team: Entrant
    number: int

    @property
    def at(self) -> int:
        return self.team.at[self.number]

    @property
    def name(self) -> str:
        return f"{self.team.name} {self.number}"

    def to_json(self) -> Record:
        return {"team": self.team.name, "cycle": self.number}


def illegal(node: Node, message: str, hint: str) -> NoReturn:
    """All that follows depends on it, so the referee stops here."""
    node.problems.stop_on_errors()
    refuse("illegal-move", message, hint, node.place)


@dataclass
class Turn:
    course: Course
    teams: list[Entrant]
    """In turn order."""
    mover: Racer
    moves_left: int
    must_move: bool = False
    """It has just landed on a Slick."""
    events: list[Record] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    open: list[OpenChoice] = field(default_factory=list)
    """What the latest move leaves unsaid."""

    def tell(self, event: str, text: str, details: Record) -> None:
        self.events.append({"event": event, **details, "text": text})
        self.lines.append(text)

    def leave_open(self, key: str, text: str, choices: list[object], *, required: bool) -> None:
        self.open.append({"key": key, "required": required, "choices": choices, "text": text})

    def still_out(self, team: Entrant) -> list[Racer]:
        return [Racer(team, number) for number, at in team.at.items() if at < self.course.finish]

    def rivals(self) -> list[Entrant]:
        return [team for team in self.teams if team is not self.mover.team and self.still_out(team)]

    def rival_cycles(self) -> list[Racer]:
        return [racer for team in self.rivals() for racer in self.still_out(team)]

    def moves_with(self, cards: list[int]) -> list[Move]:
        team, number = self.mover
        return self.course.moves(self.mover.at, dict.fromkeys(cards), number in team.kings_used)

    def must_draw(self) -> bool:
        """Whether the card for a Slick move may come from the deck. A King's long move is never forced."""
        return self.must_move and all(via == "king" for _, _, via in self.moves_with(self.mover.team.hand))

    def read_team(self, node: Node) -> Entrant:
        return find_team(node, self.teams)

    def read_racer(self, node: Node) -> Racer:
        node.only("team", "cycle")
        number = node["cycle"].integer(low=1, high=self.course.rules.cycles)
        return Racer(self.read_team(node["team"]), number)

    def shove(self, event: str, cause: str, racer: Racer, distance: int) -> None:
        """A push, or with a negative distance a knock."""
        start, to = racer.at, self.course.shoved(racer.at, distance)
        racer.team.at[racer.number] = to
        verb = "pushes" if distance > 0 else "knocks"
        text = f"{cause} {verb} {racer.name} from {space_name(self.course, start)} to {space_name(self.course, to)}"
        if 0 < start + distance < self.course.finish and to != start + distance:
            text += f", as space {start + distance} is an Obstacle"
        self.tell(event, f"{text}. That is not a landing.", {**racer.to_json(), "from": start, "to": to})


def find_team(node: Node, teams: list[Entrant]) -> Entrant:
    by_name = {team.name: team for team in teams}
    name = node.choice(by_name, what="team")
    node.problems.stop_on_errors()
    return by_name[name]
