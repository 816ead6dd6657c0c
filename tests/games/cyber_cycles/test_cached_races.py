from dataclasses import replace

import pytest
from msgspec import structs

from generator.build.services import LocalServices
from generator.games.cyber_cycles.cached_races import CachedRaces
from generator.games.cyber_cycles.tracks import shuffle_track
from generator.games.protocol import Setup
from generator.rules.chance import Chance


class Raced(Exception):
    pass


class CacheOnly(LocalServices):
    def map(self, work, jobs, label):
        raise Raced


def test_races_are_run_once_and_again_after_any_change(rules, monkeypatch, tmp_path):
    monkeypatch.setenv("PNPKIT_CACHE", str(tmp_path))
    track = shuffle_track(rules, 20, Chance("1"))
    other = track[::-1]
    setup = Setup("1", {"players": 2}, 1, track)
    questions = [
        lambda races: races.styled_track(track, "fast", "1", {}),
        lambda races: races.profile(setup, track),
        lambda races: races.rival(setup),
    ]
    answers = [ask(CachedRaces(rules, LocalServices())) for ask in questions]
    warm = CachedRaces(rules, CacheOnly())
    assert [ask(warm) for ask in questions] == answers

    for ask in questions:
        with pytest.raises(Raced):
            ask(CachedRaces(replace(rules, amounts={**rules.amounts, "jump": 3}), CacheOnly()))
    for ask, *arguments in [
        (warm.styled_track, other, "fast", "1", {}),
        (warm.styled_track, track, "brutal", "1", {}),
        (warm.styled_track, track, "fast", "2", {}),
        (warm.styled_track, track, "fast", "1", {0: track[0]}),
        (warm.profile, setup, other),
        (warm.profile, structs.replace(setup, options={"players": 3}), track),
        (warm.profile, structs.replace(setup, seed="2"), track),
        (warm.profile, structs.replace(setup, content=other), track),
        (warm.rival, structs.replace(setup, seed="2")),
        (warm.rival, structs.replace(setup, content=other)),
    ]:
        with pytest.raises(Raced):
            ask(*arguments)
