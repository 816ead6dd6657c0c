"""The Enemy cards: a small deck that plays like three dice. It owes nothing to the seed, and so tells no secret."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from generator.games.ai_v_ai.enemy import Dice, every_roll, orders, pair_up
from generator.games.ai_v_ai.rules import Rules

CARDS = 24


@lru_cache(maxsize=8)
def enemy_deck(rules: Rules) -> tuple[Dice, ...]:
    """Paired turns. It starts from an even sample of all rolls, and swaps cards while that brings it nearer to them."""
    turns = sorted(pair_up(rules, roll) for roll in every_roll())
    traits = {turn: _traits(rules, turn) for turn in turns}
    deck = turns[:: len(turns) // CARDS]
    # Whole numbers, so that no rounding can change the deck: each card stands for this many rolls.
    weight = len(turns) // CARDS
    surplus: Counter[str] = Counter()
    for turn in turns:
        surplus.subtract(traits[turn])
    for turn in deck * weight:
        surplus.update(traits[turn])

    while True:
        # What a swap adds to the sum of the squared surpluses. A trait that both cards have changes nothing.
        lost = {old: sum(weight - 2 * surplus[trait] for trait in traits[old]) for old in deck}
        gained = {new: sum(weight + 2 * surplus[trait] for trait in traits[new]) for new in traits if new not in deck}
        change, old, new = min(
            (lost[old] + gained[new] - 2 * weight * len(traits[old] & traits[new]), old, new)
            for old in lost
            for new in gained
        )
        if change >= 0:
            return tuple(sorted(deck))
        deck[deck.index(old)] = new
        surplus.subtract(dict.fromkeys(traits[old], weight))
        surplus.update(dict.fromkeys(traits[new], weight))


def _traits(rules: Rules, dice: Sequence[int]) -> frozenset[str]:
    """What a player feels of a turn: how often it has each face, how many Attacks it makes, and which comes first."""
    attacks = [order.face for order in orders(rules, dice) if not order.is_boost]
    traits = {f"{len(attacks)} Attacks", f"opens with {attacks[:1]}"}
    for face, count in Counter(dice).items():
        traits |= {f"at least {least} of {face}" for least in range(1, count + 1)}
    return frozenset(traits)
