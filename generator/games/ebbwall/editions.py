"""How the editions differ. One dealer reads these, and what an edition deals never changes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edition:
    patterns: tuple[str, ...]
    """Of hallways, as `shell.py` names them."""
    pull_of_the_core: int
    """How strongly the elevators, stairs and Restroom keep together."""
    push_from_the_stairs: int
    """What a site for the Entrance gains by each square between it and the stairs."""
    for_stealth: bool
    """Whether plans have second routes and doors, cover, hallway posts and surveillance, and no empty bays."""
    deals: int
    """Buildings tried before the dealer gives up."""


EDITIONS = {
    1: Edition(
        patterns=("ring", "pinwheel", "ladder", "h", "u", "l", "t", "z", "cross"),
        pull_of_the_core=4,
        push_from_the_stairs=0,
        for_stealth=False,
        deals=6,
    ),
    2: Edition(
        patterns=("pinwheel", "ladder", "h", "u", "l", "t", "z", "cross"),
        pull_of_the_core=-4,
        push_from_the_stairs=1,
        for_stealth=True,
        deals=80,
    ),
}
