from collections import Counter

import pytest

from generator.rules.chance import Chance
from generator.rules.dealing import deal_until_valid


def test_it_stops_at_the_first_valid_deal():
    assert deal_until_valid([None, None, "good", "never asked for"].__getitem__, 10) == "good"


def test_it_gives_up_after_its_attempts_or_when_it_may_not_go_on():
    asked = []
    assert deal_until_valid(asked.append, 4) is None
    assert deal_until_valid(asked.append, 4, lambda: len(asked) < 6) is None
    assert asked == [0, 1, 2, 3, 0, 1]


@pytest.mark.parametrize("empty", [[], 0, ""])
def test_an_empty_deal_is_a_deal(empty):
    assert deal_until_valid([empty, "later"].__getitem__, 2) == empty


def test_valid_deals_are_equally_likely():
    chance = Chance("even")

    def attempt(_):
        order = "".join(chance.shuffled("abc"))
        return None if order[0] == "a" else order

    counts = Counter(deal_until_valid(attempt, 50) for _ in range(4000))
    assert sorted(counts) == ["bac", "bca", "cab", "cba"]
    assert all(900 < count < 1100 for count in counts.values())
