"""The parts of a setup that a player can pin, to keep them while the rest is dealt again."""

from collections.abc import Mapping, Sequence
from typing import NoReturn

from msgspec import Struct

from generator.core import limits
from generator.core.problems import refuse

Kept = Mapping[str, str]
"""The `value` of each part that is kept, by its `key`. It comes from outside, so it may hold anything."""


class Pinnable(Struct, frozen=True):
    key: str
    """Which part this is, in any setup. It has no colon."""
    value: str
    """All that the game needs to deal it again."""
    label: str
    name: str
    detail: str = ""
    color: str = ""
    at: tuple[float, float] | None = None
    """Its centre on a board, in widths of a space."""
    is_fixed: bool = False
    """It is the same in every setup, and is only shown."""


class PinGroup(Struct, frozen=True):
    title: str
    parts: Sequence[Pinnable]
    shape: str = "list"
    """'list' or 'track'; or for parts that lie on a board, 'square' or 'hex'."""
    is_secret: bool = False
    note: str = ""


def kept_by_place(kept: Kept, name: str, count: int = limits.DEALT) -> dict[int, str]:
    """Those with the keys `name.1` to `name.count`, by their place from 0."""
    return {place: kept[key] for place in range(count) if (key := f"{name}.{place + 1}") in kept}


def refuse_pins(message: str) -> NoReturn:
    refuse("impossible-setup", message, "Pin less.")
