"""What a handful of dice comes to."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.ai_v_ai.rules import FACES, Rules
from generator.rules.dice import unordered_outcomes


class Score(NamedTuple):
    """`ones` are those that stay in the roll: not a passed one, and not a jam."""

    hits: int
    ones: int
    learned: int
    passed: bool
    converted: int
    """The face that the Enemy's Interference turned into a 1, or 0."""

    def kills(self, jammed: bool) -> int:
        return max(self.hits - self.ones - jammed, 0)


def score(rules: Rules, dice: Sequence[int], learns: int, may_pass: bool, convert: bool) -> Score:
    faces = list(dice)
    learned = min(learns, faces.count(rules.learn_from))
    for _ in range(learned):
        faces[faces.index(rules.learn_from)] = rules.learn_to
    passed = may_pass and 1 in faces
    converted = max(faces) if convert and max(faces) > 1 else 0
    if converted:
        faces[faces.index(converted)] = 1
    return Score(sum(face >= rules.kill_from for face in faces), faces.count(1) - passed, learned, passed, converted)


def kill_counts(rules: Rules, count: int, learns: int = 0) -> list[int]:
    """Of all 6 ** count rolls, how many kill 0, 1, 2 and so on."""
    ways = [0] * (count + 1)
    for dice, orders in unordered_outcomes(FACES, count):
        ways[score(rules, dice, learns, False, False).kills(False)] += orders
    return ways
