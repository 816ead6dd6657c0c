import statistics

import pytest

from generator.rules.chance import Chance
from generator.rules.statistics import Tally, mean_interval, share_interval


def test_wilson_interval_matches_the_textbook():
    assert share_interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert share_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_share_stays_between_0_and_1():
    assert all(share_interval(0, runs).low >= 0 and share_interval(runs, runs).high <= 1 for runs in range(1, 300))


@pytest.mark.parametrize(("runs", "t"), [(10, 2.2622), (30, 2.0452), (1000, 1.9623)])
def test_the_interval_of_a_mean_matches_students_table(runs, t):
    chance = Chance("mean")
    values = [chance.between(-9, 3) for _ in range(runs)]
    low, high = mean_interval(sum(values), sum(value**2 for value in values), runs)
    assert (low + high) / 2 == pytest.approx(statistics.mean(values))
    assert (high - low) / 2 == pytest.approx(t * statistics.stdev(values) / runs**0.5, rel=0.003)


@pytest.mark.parametrize("runs", range(1, 12))
def test_equal_values_leave_no_margin(runs):
    assert mean_interval(sum([0.1] * runs), sum([0.1**2] * runs), runs) == pytest.approx((0.1, 0.1), abs=1e-7)


def test_a_tally_is_the_same_however_its_runs_were_shared_out():
    runs = [{"score": 2, "won": 1}, {"score": 4}, {"score": 9, "won": 1}, {}]
    whole, first, second = Tally(), Tally(), Tally()
    for number, measures in enumerate(runs):
        whole.record(measures)
        (first if number == 2 else second).record(measures)
    first.add(second)
    assert first == whole
    assert (whole.mean("score"), whole.mean("won"), whole.mean("unseen")) == (3.75, 0.5, 0)
    assert whole.mean_interval("score") == mean_interval(15, 101, 4)
    assert whole.share_interval("won") == share_interval(2, 4)
