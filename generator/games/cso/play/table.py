"""A game in progress: the state, the two teams of players, and chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from generator.games.cso.play.actions import IllegalAction, Player, Question, Topic
from generator.games.cso.play.state import Piece, State
from generator.games.cso.play.views import view_of
from generator.rules.chance import Chance

Option = TypeVar("Option", int, str)


@dataclass
class Table:
    state: State
    players: Sequence[Player]
    chance: Chance

    def ask(self, team: int, topic: Topic, about: Piece, options: Sequence[Option], damage: int = 0) -> Option:
        if len(options) == 1:
            return options[0]
        question = Question(topic, about.id, options, damage)
        choice = self.players[team].answer(view_of(self.state, team), question)
        if not 0 <= choice < len(options):
            raise IllegalAction(f"{choice} is no answer to {question}")
        return options[choice]
