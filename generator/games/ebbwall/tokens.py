"""Tokens, which stand in for the game's own pieces."""

from string import ascii_uppercase
from typing import TypedDict

from generator.games.ebbwall.floor_reading import ranges_of
from generator.games.ebbwall.model import Floor, FloorPlan

_SPARE_UNITS = 2
"""For a captain who names more units than a plan has posts."""
_BOTS = 5


class TokenRow(TypedDict):
    name: str
    kind: str
    level: int
    """Or the number of a hallway unit or a bot."""
    letter: str
    """What tells the guards of one level apart."""
    twin: bool
    """Whether it lies on a figure's card, and not on the board."""
    copies: int


def token_rows(floors: list[Floor], official: list[Floor]) -> list[TokenRow]:
    most = {key: high for key, (_, high) in ranges_of([*floors, *official]).items()}
    tokens = [_token("Terminal", "terminal", copies=most["terminals"]), _token("Cache", "cache", copies=most["caches"])]
    for floor in floors:
        for letter in ascii_uppercase[: most["guards"]]:
            tokens.append(_token(f"Level {floor.number} guard", "guard", floor.number, letter))
    if plans := [floor.plan for floor in floors if floor.plan]:
        tokens += _plan_tokens(plans)
    return tokens


def twin_rows(tokens: list[TokenRow]) -> list[TokenRow]:
    """One for each figure, to show whose card is whose."""
    return [{**token, "twin": True} for token in tokens if token["level"]]


def _plan_tokens(plans: list[FloorPlan]) -> list[TokenRow]:
    """The game's own figures and beads may be too large for a plan's squares."""
    units = max(len(plan.hallway_posts) for plan in plans) + _SPARE_UNITS
    tokens = [_token(f"Hallway unit {number}", "hallway", number) for number in range(1, units + 1)]
    tokens += [_token(f"Bot {number}", "bot", number) for number in range(1, _BOTS + 1)]
    if beads := max(len(plan.marks["surveillance"]) for plan in plans):
        tokens.append(_token("Surveillance", "surveillance", copies=beads))
    return tokens


def _token(name: str, kind: str, level: int = 0, letter: str = "", *, copies: int = 1) -> TokenRow:
    return {"name": name, "kind": kind, "level": level, "letter": letter, "twin": False, "copies": copies}
