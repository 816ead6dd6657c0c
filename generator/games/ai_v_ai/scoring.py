"""Scoring a roll: its hits, its 1s and its kills."""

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

    def cancelled(self, jammed: bool) -> int:
        """Each 1 cancels a hit, and a jam counts as one more."""
        ones = self.ones + 1 if jammed else self.ones
        return min(ones, self.hits)

    def kills(self, jammed: bool) -> int:
        return self.hits - self.cancelled(jammed)


def score(
    rules: Rules, dice: Sequence[int], learns: int = 0, *, may_pass: bool = False, convert: bool = False
) -> Score:
    faces = list(dice)
    learned = min(learns, faces.count(rules.learn_from))
    for _ in range(learned):
        faces[faces.index(rules.learn_from)] = rules.learn_to
    passed = may_pass and 1 in faces
    converted = 0
    if convert and max(faces) > 1:
        converted = max(faces)
        faces[faces.index(converted)] = 1
    hits = sum(face >= rules.kill_from for face in faces)
    ones = faces.count(1)
    if passed:
        ones -= 1
    return Score(hits, ones, learned, passed, converted)


def kill_counts(rules: Rules, count: int, learns: int = 0) -> list[int]:
    """Of all 6 ** count rolls, how many kill 0, 1, 2 and so on."""
    ways = [0] * (count + 1)
    for dice, weight in unordered_outcomes(FACES, count):
        ways[score(rules, dice, learns).kills(jammed=False)] += weight
    return ways
