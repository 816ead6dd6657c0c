"""Whenever the pixels show a good part of a text or icon lost the check has spoken, and never when none is."""

from collections import Counter

from tests.inspect.against_pixels import outcomes


def test_the_check_agrees_with_the_pixels_of_random_layouts():
    found = list(outcomes(range(60)))
    assert [str(outcome) for outcome in found if outcome.name in ("miss", "false alarm")] == []
    tally = Counter(outcome.truth for outcome in found)
    assert tally["lost"] > 35 and tally["whole"] > 35
