"""A game in progress: the state, the two teams of players, and chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from generator.games.cso.play.actions import Decision, IllegalAction, Player, Topic
from generator.games.cso.play.state import BoardPiece, State
from generator.games.cso.play.views import view_of
from generator.rules.chance import Chance

Option = TypeVar("Option", int, str)


@dataclass
class Sitting:
    state: State
    players: Sequence[Player]
    chance: Chance

    def ask(self, team: int, topic: Topic, about: BoardPiece, options: Sequence[Option], damage: int = 0) -> Option:
        if len(options) == 1:
            return options[0]
        decision = Decision(topic, about.id, options, damage)
        choice = self.players[team].answer(view_of(self.state, team), decision)
        if not 0 <= choice < len(options):
            raise IllegalAction(f"{choice} is no answer to {decision}")
        return options[choice]
