"""How far each card goes from each terrain, if nothing is in the way. This is the same on every track."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from generator.games.cyber_cycles.cards import ACE, DECK, JACK, KINDS, KING, RANKS, is_red, rank
from generator.games.cyber_cycles.rules import TIMING, Rules

Via = Literal["card", "king", "nexus"]
Way = tuple[int, Via]
"""A distance, and how a card goes that far."""

GATES = {
    "red": frozenset(card for card in range(DECK) if is_red(card)),
    "black": frozenset(card for card in range(DECK) if not is_red(card)),
    "face": frozenset(card for card in range(DECK) if rank(card) >= JACK),
    "odd": frozenset(card for card in range(DECK) if rank(card) < JACK and rank(card) % 2 == 1),
    "even": frozenset(card for card in range(DECK) if rank(card) < JACK and rank(card) % 2 == 0),
}
"""The only cards that leave these terrains."""


def admits(terrain: str, card: int) -> bool:
    return terrain not in GATES or card in GATES[terrain]


def face_values(rules: Rules, card: int) -> Sequence[int]:
    number = rank(card)
    if number >= JACK:
        return rules.face_moves
    if number == ACE:
        return (rules.ace_move,)
    return (number,)


def distances(rules: Rules, terrain: str, values: Iterable[int]) -> list[int]:
    """Of these card values, the shortest first."""
    amount = rules.amounts.get(terrain, 0)
    if terrain == "jump":
        values = [value * amount for value in values]
    elif terrain == "tactical":
        values = [value + extra for value in values for extra in range(amount + 1)]
    elif terrain == "slowdown":
        values = [value - less for value in values for less in range(1, amount + 1) if value > less]
    return sorted(set(values))


@lru_cache(maxsize=4)
def ways_off(rules: Rules) -> dict[str, list[list[Way]]]:
    """By terrain and card, for one suit; or for two, where colour matters. The other suits repeat them."""
    ways = {}
    for terrain in ("", *TIMING):
        cards = range(KINDS if terrain in ("red", "black") else len(RANKS))
        ways[terrain] = [_ways_of(rules, terrain, card) for card in cards]
    return ways


def _ways_of(rules: Rules, terrain: str, card: int) -> list[Way]:
    if not admits(terrain, card):
        return []
    ways: list[Way] = [(distance, "card") for distance in distances(rules, terrain, face_values(rules, card))]
    if rank(card) == KING:
        ways += [(distance, "king") for distance in distances(rules, terrain, [rules.king_move])]
    return ways
