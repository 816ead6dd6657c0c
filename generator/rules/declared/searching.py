"""Dealing by search, for when valid deals are too rare to try for: mend a plain deal one swap at a time."""

import math
from collections.abc import Sequence

from generator.core.problems import InputError
from generator.expressions.shortfall import compile_shortfall
from generator.rules.chance import Chance
from generator.rules.declared.arrangement import Arrangement, Test
from generator.rules.declared.trying import shuffle

_RELUCTANCE = 40
"""A swap that makes things worse by d is kept once in 1 + 40 d² times, which gets the search out of dead ends."""
_STIRS_A_PLACE = 20
_STIRRING = 100_000
_A_SWAP = 6


class Search:
    def __init__(self, arrangement: Arrangement, tests: Sequence[Test], chance: Chance) -> None:
        self.arrangement, self.tests, self.chance, self.effort = arrangement, tests, chance, arrangement.effort
        self.source_of = {place: source for source in arrangement.sources for place in source.places}
        self.open_places = list(self.source_of)
        self.shortfalls = {rule: compile_shortfall(rule.that.source) for rule in {test.rule for test in tests}}
        self.places_of: list[list[int]] = []
        """For each test, the open places that it reads."""
        self.tests_at: dict[int, list[int]] = {place: [] for place in self.open_places}
        self.tests_of_all: list[int] = []
        for number, test in enumerate(tests):
            self._add_test(number, test)
        self.failing: dict[int, float] = {}
        """By the number of each test that fails, how badly."""

    def _add_test(self, number: int, test: Test) -> None:
        reach = self.arrangement.reach(test)
        if reach is None:
            self.places_of.append(self.open_places)
            self.tests_of_all.append(number)
            return
        self.places_of.append(sorted(place for place in reach if place in self.source_of))
        for place in self.places_of[-1]:
            self.tests_at[place].append(number)

    def run(self, until: int) -> bool:
        """Whether a valid deal was found before the effort reached `until`."""
        shuffle(self.arrangement, self.chance)
        self._keep({number: self._cost(test) for number, test in enumerate(self.tests)})
        if any(not self.places_of[number] for number in self.failing):
            return False
        while self.failing and self.effort.is_below(until):
            number = self.chance.pick(list(self.failing))
            self._swap(self._place_to_mend(number), may_worsen=True)
        if self.failing:
            return False
        self._stir()
        return all(map(self.arrangement.passes, self.tests))

    def _place_to_mend(self, number: int) -> int:
        own = self.tests[number].place
        if own is not None and own in self.source_of and self.chance.below(4):
            return own
        return self.chance.pick(self.places_of[number])

    def _stir(self) -> None:
        """The first valid deal is one that only just passes. Swaps that keep it valid lead on to any other."""
        until = self.effort.units + _STIRRING
        for _ in range(_STIRS_A_PLACE * len(self.open_places)):
            if not self.effort.is_below(until):
                return
            self._swap(self.chance.pick(self.open_places), may_worsen=False)

    def _swap(self, place: int, *, may_worsen: bool) -> None:
        self.effort.units += _A_SWAP + len(self.failing) // 64
        changed, undo = self.source_of[place].nudge(place, self.chance)
        touched = dict.fromkeys(number for each in changed for number in self.tests_at[each])
        numbers = [*touched, *self.tests_of_all]
        room = sum(self.failing.get(number, 0) for number in numbers)
        if may_worsen:
            # Drawn first, so that a swap that is too bad can be dropped before all its tests are worked out.
            room += math.sqrt((1 / (1 - self.chance.random()) - 1) / _RELUCTANCE)
        costs = {}
        for number in numbers:
            costs[number] = self._cost(self.tests[number])
            room -= costs[number]
            if room < -1e-9:
                undo()
                return
        self._keep(costs)

    def _keep(self, costs: dict[int, float]) -> None:
        for number, cost in costs.items():
            if cost:
                self.failing[number] = cost
            else:
                self.failing.pop(number, None)

    def _cost(self, test: Test) -> float:
        """A rule that counts on another, which is still broken, may not be workable yet."""
        try:
            return self._shortfall(test)
        except InputError as error:
            if error.problems[0].code == "limit":
                raise
            return 1

    def _shortfall(self, test: Test) -> float:
        cost = 0.0
        for scope in self.arrangement.scopes(test):
            self.effort.units += test.weight
            if test.rule.holds(scope, self.effort) is not test.expected:
                self.effort.units += 2 * test.weight
                cost += self.shortfalls[test.rule](scope) or 1
        return cost
