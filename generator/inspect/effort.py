"""Counting the work that judging a build's faces takes."""

from generator.core import limits


class TooMuch(Exception):
    """The face can't be judged with the steps that are left."""


class Effort:
    """A reserve of steps, which each face tops up. A step is about one test of a point against an edge."""

    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = limits.CHECK_STEPS

    def top_up(self) -> None:
        self.left = min(max(self.left, 0) + limits.CHECK_STEPS_A_FACE, limits.CHECK_STEPS)

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooMuch
