"""The choices that come up within an action, often in the enemy's turn."""

from generator.games.cso.bots.strength import building_worth
from generator.games.cso.model import PieceType
from generator.games.cso.play.actions import Decision
from generator.games.cso.play.state import NOWHERE, STACK
from generator.games.cso.play.views import View
from generator.rules.chance import Chance


def choose(view: View, team: int, decision: Decision, chance: Chance) -> int:
    """The place of the best option. Chance settles ties."""
    merits = [_merit(view, team, decision, option) for option in decision.options]
    best = max(merits)
    return chance.pick([index for index, merit in enumerate(merits) if merit == best])


def _merit(view: View, team: int, decision: Decision, option: int | str) -> float:
    if isinstance(option, str):
        return _merit_of_word(view, decision, option)
    match decision.topic:
        case "give up":
            return -building_worth(view, view.pieces[option])
        case "follow":
            return len(view.pieces[option].units)
        case "peek":
            host = view.pieces[option]
            return 0 if host.secret_known else 1 + len(view.spies_in(host))
        case "break off":
            return _merit_of_breaking_off(view, team, option)
        case _:
            return -view.rules.board.distance[option][view.bases[team]]


def _merit_of_word(view: View, decision: Decision, word: str) -> float:
    match decision.topic:
        case "lose":
            return _merit_of_losing(view.rules.pieces[word], decision.damage)
        case "guess":
            return word == view.pieces[view.pieces[decision.about].host].secret
        case "betray":
            return word == "yes"
        case _:
            return 0


def _merit_of_losing(unit: PieceType, damage: int) -> float:
    """A wound costs nothing. Otherwise, give up the least for each point of damage."""
    if unit.toughness > damage:
        return 0
    return -unit.price / unit.toughness


def _merit_of_breaking_off(view: View, team: int, space: int) -> float:
    """Only for something unguarded."""
    if space == NOWHERE:
        return 0.5
    there = [piece for piece in view.at(space, 1 - team) if not view.is_spy(piece)]
    return 0 if any(piece.kind == STACK for piece in there) else len(there)
