from collections import Counter

from generator.rules.chance import Chance


def test_the_sequence_is_pinned():
    assert Chance("42", "track").shuffled(range(8)) == [1, 6, 0, 4, 7, 5, 3, 2]


def test_streams_are_independent_of_each_other():
    assert (
        len({tuple(Chance(*name).shuffled(range(20))) for name in [("1", "a"), ("1", "b"), ("1a",), ("2", "a")]}) == 4
    )


def test_a_shuffle_is_even():
    chance = Chance("even")
    counts = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6 and all(900 < count < 1100 for count in counts.values())
