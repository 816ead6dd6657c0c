"""What things are worth to a bot, counted in Parts, and how strong a stack is or seems."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.games.cso.model import HEADQUARTERS, WORKS, PieceType
from generator.games.cso.play.state import UNKNOWN, BoardPiece
from generator.games.cso.play.views import View

_HEADQUARTERS = 100.0
_LOST_WORK = 5.0
"""What an economy misses while it replaces a building or an Engineer."""


class Force(NamedTuple):
    fighters: float = 0.0
    damage: float = 0.0
    toughness: float = 0.0
    worth: float = 0.0
    fire: float = 0.0

    def loss_to(self, damage: float) -> float:
        return self.worth * min(damage / self.toughness, 1) if self.toughness else 0

    def beats(self, other: "Force") -> bool:
        return self.damage >= other.toughness and self.toughness > other.damage


def building_worth(view: View, building: BoardPiece) -> float:
    if building.kind == HEADQUARTERS:
        return _HEADQUARTERS
    cost = view.rules.pieces[building.kind].price
    return cost + _LOST_WORK if building.kind in WORKS else cost


def staff_worth(view: View, pieces: Iterable[BoardPiece]) -> float:
    """Of those among them that an enemy stack would eliminate."""
    staff = [piece for piece in pieces if piece.kind in ("engineer", "researcher", "enforcer")]
    return sum(view.rules.pieces[piece.kind].price + _LOST_WORK / 2 for piece in staff)


def force_of(units: Iterable[PieceType], share: float = 1.0) -> Force:
    fighters = damage = toughness = total = fire = 0.0
    for unit in units:
        if unit.fights:
            fighters += share
            damage += unit.damage * share
            toughness += unit.toughness * share
            total += unit.price * share
            fire += unit.fire * share
    return Force(fighters, damage, toughness, total, fire)


def usual_counter(view: View, team: int) -> Force:
    """An unseen enemy counter. Cheap units are the likelier, and so are those that spies have counted."""
    counted = view.teams[team].counted
    kinds = [unit for unit in view.rules.pieces.values() if unit.in_stacks]
    weights = [counted.get(unit.id, unit.counters / max(unit.price, 2)) + 0.01 for unit in kinds]
    forces = [force_of([unit], weight / sum(weights)) for unit, weight in zip(kinds, weights, strict=True)]
    return Force(*map(sum, zip(*forces, strict=True)))


def stack_force(view: View, stack: BoardPiece, usual: Force) -> Force:
    known = force_of(view.rules.pieces[unit] for unit in stack.units if unit != UNKNOWN)
    unseen = stack.units.count(UNKNOWN)
    if not unseen:
        return known
    return Force(*(own + unseen * each for own, each in zip(known, usual, strict=True)))
