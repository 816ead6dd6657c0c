"""The Enemy's turns: rolled, paired up, and put in the order in which they are resolved."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.node import Node
from generator.core.words import count_of
from generator.games.ai_v_ai.rules import BOOST, BOXES, BURST, ENEMY_DICE, FACES, FIRE, OVERCLOCK, Rules
from generator.rules.chance import Chance
from generator.rules.dice import ordered_outcomes, roll

Dice = tuple[int, ...]


class Turn(NamedTuple):
    rolled: Dice
    dice: Dice
    """As they are played, once paired up."""


_UNREADABLE = Turn((), ())


class EnemyOrder(NamedTuple):
    """What one die makes the Enemy do."""

    face: int
    action: str
    unpaid: bool = False
    """A Burst with no Overclock left for it, which has become a Fire."""

    @property
    def is_boost(self) -> bool:
        return self.action in BOXES[BOOST]


def every_roll() -> list[Dice]:
    """They are equally likely."""
    return [dice for dice, _ in ordered_outcomes(FACES, ENEMY_DICE)]


def roll_turn(chance: Chance) -> Dice:
    return roll(FACES, ENEMY_DICE, chance)


def pair_up(rules: Rules, rolled: Sequence[int]) -> Dice:
    """An Overclock and a Burst never stand alone: a neighbouring die is turned to supply the partner."""
    dice = list(rolled)
    overclock, burst = rules.face_of(OVERCLOCK), rules.face_of(BURST)
    if burst in dice and overclock not in dice:
        first = dice.index(burst)
        neighbor = first - 1 if first > 0 else first + 1
        dice[neighbor] = overclock
    elif overclock in dice and burst not in dice:
        first = dice.index(overclock)
        neighbor = first + 1 if first < len(dice) - 1 else first - 1
        dice[neighbor] = burst
    return tuple(dice)


def orders(rules: Rules, dice: Sequence[int]) -> list[EnemyOrder]:
    """Boosts, then Attacks, each in the order of the dice."""
    overclocks = dice.count(rules.face_of(OVERCLOCK))
    listed = []
    for face in dice:
        action = rules.enemy[face - 1]
        if action == BURST and not overclocks:
            listed.append(EnemyOrder(face, FIRE, unpaid=True))
            continue
        if action == BURST and not rules.hard:
            overclocks -= 1
        listed.append(EnemyOrder(face, action))
    return sorted(listed, key=lambda order: not order.is_boost)


def dice_text(dice: Sequence[int]) -> str:
    return " ".join(map(str, dice))


def read_dice(node: Node, count: int = ENEMY_DICE) -> Dice | None:
    """None after a fault."""
    errors = node.problems.errors
    dice = tuple(die.integer(low=1, high=6) for die in node.items(required=True))
    if node.problems.errors > errors:
        return None
    if len(dice) != count:
        example = [FACES[index % len(FACES)] for index in range(count)]
        message = f"This roll takes {count_of(count, 'die', 'dice')}, not {len(dice)}."
        node.error("wrong-dice", message, f"Write a list such as {example}.")
        return None
    return dice


def read_turn(rules: Rules, node: Node) -> Turn:
    """A turn of a setup file. Either `rolled` or `dice` is enough, and a bare list stands for `dice`."""
    written, rolled = node, None
    if isinstance(node.value, dict):
        written = node.only("rolled", "dice")["dice"]
        if node["rolled"].given:
            rolled = read_dice(node["rolled"])
            if not written.given:
                return Turn(rolled, pair_up(rules, rolled)) if rolled else _UNREADABLE
    dice = read_dice(written)
    if dice is None:
        return _UNREADABLE
    proper = pair_up(rules, rolled or dice)
    if pair_up(rules, dice) != dice:
        lone, partner = rules.face_of(OVERCLOCK), rules.face_of(BURST)
        if lone not in dice:
            lone, partner = partner, lone
        message = f"{dice_text(dice)} has a {lone} without a {partner}."
        written.error("enemy-unpaired", message, f"Paired up, this turn is {list(proper)}.")
    elif rolled and proper != dice:
        message = f"A roll of {dice_text(rolled)} is played as {dice_text(proper)}, not {dice_text(dice)}."
        written.error("enemy-mismatch", message, f"Write {list(proper)}, or leave out 'rolled'.")
    return Turn(rolled or dice, dice)
