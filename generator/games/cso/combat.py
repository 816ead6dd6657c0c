"""Damage, and who falls to it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.cso.model import Piece


class Losses(NamedTuple):
    """A stack's units in their order of loss, and the damage that each took."""

    units: Sequence[Piece]
    taken: tuple[int, ...]
    fallen: tuple[bool, ...]
    """Decoys count as fallen: the fight has revealed them."""

    @property
    def survivors(self) -> list[Piece]:
        return [unit for unit, fell in zip(self.units, self.fallen, strict=True) if not fell]


def damage_of(units: Sequence[Piece], bonus: int = 0) -> int:
    """An Infiltrator's bonus goes only to units that deal damage of their own."""
    return sum(unit.damage + bonus for unit in units if unit.damage)


def take(units: Sequence[Piece], damage: int) -> Losses:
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


def fight(attackers: Sequence[Piece], defenders: Sequence[Piece], bonus: int = 0) -> tuple[list[Piece], list[Piece]]:
    """The survivors of each side. The bonus is the attackers'."""
    return take(attackers, damage_of(defenders)).survivors, take(defenders, damage_of(attackers, bonus)).survivors
