"""What takes many races to find out. It is kept in the cache, and only a miss imports the engine and its bots."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import TypeVar

from generator.games.cyber_cycles.course import Track
from generator.games.cyber_cycles.rules import Rules
from generator.games.protocol import Record, Services, Setup

T = TypeVar("T")

_METHOD = 1
"""Raise this when any answer here changes, so that no older one is read from a cache."""


class CachedRaces:
    def __init__(self, rules: Rules, services: Services) -> None:
        self.rules, self.services = rules, services

    def styled_track(self, plain: Track, style: str, seed: str, kept: Mapping[int, str]) -> Track:
        def search() -> Track:
            from generator.games.cyber_cycles.styles import search_track

            return search_track(plain, style, self.rules, seed, self.services, kept)

        return self._cached("track", [plain, style, seed, sorted(kept.items())], search)

    def profile(self, setup: Setup[Track], plain: Track) -> Record:
        def race() -> Record:
            from generator.games.cyber_cycles.analysis import profile

            return profile(setup, plain, self.rules, self.services)

        return self._cached("profile", [setup.content, plain, setup.seed, setup.options["players"]], race)

    def rival(self, setup: Setup[Track]) -> Record:
        def fit() -> Record:
            from generator.games.cyber_cycles.rival_facts import rival_facts

            return rival_facts(setup, self.rules, self.services)

        return self._cached("rival", [setup.content, setup.seed], fit)

    def _cached(self, what: str, key: list[object], compute: Callable[[], T]) -> T:
        return self.services.cached(f"cyber-cycles-{what}", [_METHOD, asdict(self.rules), *key], compute)
