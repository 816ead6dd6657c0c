from collections import Counter

import pytest

from generator.rules.chance import Chance
from generator.rules.dealing import Rejected, deal_until_valid


def test_it_stops_at_the_first_valid_deal_and_counts_each_broken_rule():
    results = [Rejected("low"), Rejected("low", "odd", "odd"), "good", "never asked for"]
    dealing = deal_until_valid(results.__getitem__, 10)
    assert (dealing.found, dealing.attempts, dealing.rejections) == ("good", 3, {"low": 2, "odd": 1})


def test_it_gives_up_after_its_attempts_and_names_the_strictest_rule():
    asked = []

    def attempt(number):
        asked.append(number)
        return Rejected("often" if number else "once")

    dealing = deal_until_valid(attempt, 4)
    assert asked == [0, 1, 2, 3]
    assert (dealing.found, dealing.attempts, dealing.strictest_rule) == (None, 4, "often")


@pytest.mark.parametrize("empty", [[], 0, ""])
def test_an_empty_deal_is_a_deal(empty):
    dealing = deal_until_valid(lambda _: empty, 3)
    assert (dealing.found, dealing.attempts, dealing.strictest_rule) == (empty, 1, None)


def test_valid_deals_are_equally_likely():
    chance = Chance("even")

    def attempt(_):
        order = "".join(chance.shuffled("abc"))
        return Rejected("a first") if order[0] == "a" else order

    counts = Counter(deal_until_valid(attempt, 50).found for _ in range(4000))
    assert sorted(counts) == ["bac", "bca", "cab", "cba"]
    assert all(900 < count < 1100 for count in counts.values())
