from collections import Counter
from itertools import product

import pytest

from generator.rules.chance import Chance
from generator.rules.dice import numbered_die, ordered_outcomes, roll, unordered_outcomes

DICE = [numbered_die(6), [0, 0, 1, 1, 1, 2], ["blank", "hit", "hit", "shield"], [7]]


@pytest.mark.parametrize("die", DICE)
@pytest.mark.parametrize("count", [0, 1, 2, 4])
def test_weights_agree_with_listing_every_way_that_the_dice_can_fall(die, count):
    falls = list(product(die, repeat=count))
    assert list(ordered_outcomes(die, count)) == list(Counter(falls).items())
    assert sorted(unordered_outcomes(die, count)) == sorted(Counter(tuple(sorted(fall)) for fall in falls).items())


def test_many_dice_have_few_unordered_outcomes():
    outcomes = dict(unordered_outcomes(numbered_die(6), 10))
    assert (len(outcomes), sum(outcomes.values())) == (3003, 6**10)


def test_a_numbered_die_rolls_as_chance_does():
    chance = Chance("1")
    assert roll(numbered_die(8), 20, Chance("1")) == tuple(chance.die(8) for _ in range(20))


def test_a_repeated_face_comes_up_more_often():
    counts = Counter(roll(["hit", "hit", "miss"], 3000, Chance("faces")))
    assert counts.total() == 3000 and 1900 < counts["hit"] < 2100
