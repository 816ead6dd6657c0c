"""Damage, and who falls to it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.cso.model import PieceType


class Losses(NamedTuple):
    """A stack's units in their order of loss, and the damage that each took."""

    units: Sequence[PieceType]
    taken: tuple[int, ...]
    fallen: tuple[bool, ...]
    """Decoys count as fallen: the fight has revealed them."""

    @property
    def survivors(self) -> list[PieceType]:
        return [unit for unit, fell in zip(self.units, self.fallen, strict=True) if not fell]

    @property
    def unhurt(self) -> list[PieceType]:
        fates = zip(self.units, self.taken, self.fallen, strict=True)
        return [unit for unit, taken, fell in fates if not taken and not fell]


def damage_of(units: Sequence[PieceType], bonus: int = 0) -> int:
    """An Infiltrator's bonus goes only to units that deal damage of their own."""
    return sum(unit.damage + bonus for unit in units if unit.damage)


def take_damage(units: Sequence[PieceType], damage: int) -> Losses:
    taken, fallen = [], []
    broken: set[str] = set()
    for unit in units:
        hit = 0 if unit.id in broken else min(damage, unit.toughness)
        damage -= hit
        if unit.fragile and hit == unit.toughness:
            broken.add(unit.id)
        taken.append(hit)
        fallen.append(hit == unit.toughness or unit.id in broken)
    return Losses(units, tuple(taken), tuple(fallen))


def fight(
    attackers: Sequence[PieceType], defenders: Sequence[PieceType], bonus: int = 0
) -> tuple[list[PieceType], list[PieceType]]:
    """The survivors of each side. The bonus is the attackers'."""
    attacking = take_damage(attackers, damage_of(defenders))
    defending = take_damage(defenders, damage_of(attackers, bonus))
    return attacking.survivors, defending.survivors
