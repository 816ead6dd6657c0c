import math

import pytest

from generator.build.services import LocalServices


@pytest.mark.parametrize("workers", ["1", "3"])
def test_work_comes_back_in_order_with_progress(monkeypatch, workers):
    monkeypatch.setenv("PNPKIT_WORKERS", workers)
    seen = []
    assert LocalServices(lambda *step: seen.append(step)).map(math.isqrt, [9, 4, 1, 16], "Roots") == [3, 2, 1, 4]
    assert seen == [("Roots", done, 4) for done in (1, 2, 3, 4)]


def test_the_cache_follows_its_key_and_survives_damage(monkeypatch, tmp_path):
    monkeypatch.setenv("PNPKIT_CACHE", str(tmp_path))
    cached = LocalServices().cached
    assert [cached("n", key, lambda v=value: [v]) for key, value in (("a", 1), ("a", 2), ("b", 3))] == [[1], [1], [3]]
    for file in tmp_path.iterdir():
        file.write_text(file.read_text().replace("[1]", "[7]"))
    assert cached("n", "a", lambda: [4]) == [4]
