"""Dealing by trying: shuffle, and keep the first deal that passes. So every valid deal is equally likely."""

import math
from collections.abc import Sequence
from typing import Literal

from generator.rules.chance import Chance
from generator.rules.dealing import deal_until_valid
from generator.rules.declared.arrangement import Arrangement, Test
from generator.rules.declared.sources import PlaceFiller
from generator.rules.statistics import share_interval

Verdict = Literal["found", "none", "unknown"]
_SURELY = 30
"""After this many tries for each outcome there is, a valid one is missed less than once in 10^13 times."""
_MOST_TRIES = 10**7
_SAMPLED_HANDS = 400


def shuffle(arrangement: Arrangement, chance: Chance) -> None:
    """A plain deal, with no regard for the rules."""
    for source in arrangement.sources:
        arrangement.effort.units += source.weight
        source.shuffle(chance)


def try_dealing(arrangement: Arrangement, tests: Sequence[Test], chance: Chance, until: int) -> Verdict:
    """`until` is the effort at which to give up.

    Sources are independent, so a test that concerns only one needs only that one shuffled again. Twenty rolls that
    must each be odd then take forty tries, not a million.
    """
    effort, sources = arrangement.effort, arrangement.sources
    own, shared = _by_source(arrangement, tests)

    def has_time() -> bool:
        return effort.is_below(until)

    def fill(source: PlaceFiller, tests: Sequence[Test], tries: int) -> bool:
        def attempt(_: int) -> PlaceFiller | None:
            effort.units += source.weight
            source.shuffle(chance)
            return source if all(map(arrangement.passes, tests)) else None

        return deal_until_valid(attempt, tries, has_time) is not None

    tries_of = [_SURELY * source.outcomes(_MOST_TRIES) for source in sources]

    def attempt_all(_: int) -> Verdict | None:
        for source, tests, tries in zip(sources, own, tries_of, strict=True):
            if not fill(source, tests, tries):
                return "none" if has_time() else "unknown"
        return "found" if all(map(arrangement.passes, shared)) else None

    outcomes = 1
    for tries in tries_of:
        outcomes = min(outcomes * tries // _SURELY, _MOST_TRIES)
    return deal_until_valid(attempt_all, _SURELY * outcomes, has_time) or ("none" if has_time() else "unknown")


def are_hands_too_many(arrangement: Arrangement, tests: Sequence[Test], chance: Chance, units: int) -> bool:
    """Hands from one pile must all pass at once. From how often one does, it is soon plain if trying is in vain."""
    hands, sources = len(arrangement.groups), arrangement.sources
    if hands < 3 or len(sources) != 1:
        return False
    before, passed, shuffles = arrangement.effort.units, 0, -(-_SAMPLED_HANDS // hands)
    for _ in range(shuffles):
        shuffle(arrangement, chance)
        passed += hands - len({test.group for test in arrangement.failing(tests, each_rule_once=False)})
    tries = units * shuffles / (arrangement.effort.units - before)
    likeliest = share_interval(passed, shuffles * hands).high
    return math.prod([likeliest] * hands) * tries < 1


def _by_source(arrangement: Arrangement, tests: Sequence[Test]) -> tuple[list[list[Test]], list[Test]]:
    """For each source the tests that concern it alone, and the others."""
    sources = arrangement.sources
    if len(sources) == 1:
        return [list(tests)], []
    source_of = {place: number for number, source in enumerate(sources) for place in source.places}
    own: list[list[Test]] = [[] for _ in sources]
    shared = []
    for test in tests:
        reach = arrangement.reach(test)
        concerned = {source_of[place] for place in reach or () if place in source_of}
        if len(concerned) == 1:
            own[concerned.pop()].append(test)
        else:
            shared.append(test)
    return own, shared
