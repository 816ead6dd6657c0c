"""`odds`: exact where the cases can be counted, and else simulated."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby, product
from math import comb, prod

from msgspec.structs import replace

from generator.core import limits
from generator.core.located import Row
from generator.core.problems import BadValue, InputError, Problems
from generator.core.words import key_of
from generator.expressions.list_use import ListUse
from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.rules.chance import Chance
from generator.rules.declared.arrangement import Arrangement, Stuck, Tabletop
from generator.rules.declared.decks import Card
from generator.rules.declared.distribution import Distribution, as_value
from generator.rules.declared.drawing import Drawn
from generator.rules.declared.formulas import RuleEffort, RuleFormula
from generator.rules.declared.model import Draw, Question, Roll
from generator.rules.declared.rolling import DiceBox, Rolled
from generator.rules.declared.rule import item_scope
from generator.rules.declared.summing import summed
from generator.rules.declared.throws import roll_fields
from generator.rules.declared.trying import shuffle
from generator.rules.dice import ordered_outcomes, unordered_outcomes
from generator.rules.hands import Kinds, count_hands, hands, ordered_hands

RUNS = 100_000
_COUNTING = 6_000_000
_SIMULATING = 1_500_000
"""Both in the units of RuleEffort."""

Cases = Iterable[tuple[Scope, int]]


class Reckoner:
    """Works out one question that has a draw or a roll of its own."""

    def __init__(self, question: Question, base: Scope, box: DiceBox) -> None:
        self.question, self.value, self.base = question, question.value, base
        self.effort = RuleEffort(question.node.place, most_steps=10 * limits.RULE_STEPS)
        tabletop = Tabletop(base, self.effort, Problems())
        source = question.source
        try:
            with watched_by(self.effort):
                if isinstance(source, Draw):
                    self.dealt: Arrangement = Drawn(source, tabletop, None)
                else:
                    assert isinstance(source, Roll)
                    self.dealt = Rolled(source, tabletop, None, box)
        except Stuck:
            raise InputError(tabletop.problems) from None

    def odds(self, seed: str) -> Distribution:
        with watched_by(self.effort):
            counted = self._count_hands(self.dealt) if isinstance(self.dealt, Drawn) else self._count_rolls()
        return counted or self.simulate(seed, RUNS)

    def simulate(self, seed: str, runs: int) -> Distribution:
        with watched_by(self.effort):
            return tally(self.value, self._samples(Chance(seed, "odds", self.question.name), runs), False, self.effort)

    def _samples(self, chance: Chance, runs: int) -> Iterator[tuple[Scope, int]]:
        dealt, until = self.dealt, self.effort.units + _SIMULATING
        scope = dealt.groups[0][0]
        weight = self.value.weight(scope)
        for _ in range(runs):
            shuffle(dealt, chance)
            self.effort.units += weight
            yield (dealt.scope_at(0) if isinstance(dealt, Rolled) else scope), 1
            if not self.effort.is_below(until):
                return

    def _count_hands(self, drawn: Drawn) -> Distribution | None:
        use, size = ListUse(self.value.source, ["hand"]), drawn.size
        kinds = _kinds(drawn.available, use.fields())
        if len(kinds) * size > 200_000:
            return None
        # A part that `and` or `if` would pass over may be at fault for some cards. Counting hands is then the way.
        with suppress(BadValue):
            parts = use.summaries()
            if parts and (cases := summed(kinds, size, parts[0], self.base)):
                rest = replace(self.value, expression=replace(self.value.expression, evaluate=parts[1]))
                return tally(rest, (({**self.base, **sums}, weight) for sums, weight in cases), True, self.effort)
        most = _COUNTING // (self.value.weight(drawn.groups[0][0]) + size // 16)
        if use.ignores_order and count_hands([copies for _, copies in kinds], size, most) <= most:
            every = hands(kinds, size)
        elif _count_orders(kinds, size, most) <= most // 4:
            every = ordered_hands(kinds, size)
        else:
            return None
        return tally(self.value, (({**self.base, "hand": hand}, weight) for hand, weight in every), True, self.effort)

    def _count_rolls(self) -> Distribution | None:
        assert isinstance(self.dealt, Rolled)
        throw, rows = self.dealt.dice
        if self.value.variables.isdisjoint(("dice", "row", "item")):
            cases = []
            for total, ways in throw.totals().items():
                cases.append(({**self.base, **(rows[total].row if rows else {}), "total": total}, ways))
            return tally(self.value, cases, True, self.effort)
        in_any_order = ListUse(self.value.source, ["dice"]).ignores_order and not self.value.variables & {"row", "item"}
        alike = [(die, len(list(same))) for die, same in groupby(throw.dice)]
        sides = [(len(set(die.faces)), count) for die, count in alike]
        outcomes = prod(comb(faces + count - 1, count) if in_any_order else faces**count for faces, count in sides)
        if outcomes * (self.value.weight(self.base) + 4 + len(throw.dice)) > _COUNTING:
            return None
        each = unordered_outcomes if in_any_order else ordered_outcomes

        def rolls() -> Iterator[tuple[Scope, int]]:
            for parts in product(*(each(die.faces, count) for die, count in alike)):
                roll, _ = roll_fields(throw, [face for faces, _ in parts for face in faces], rows)
                yield item_scope(self.base, roll, 1, ""), prod(weight for _, weight in parts)

        return tally(self.value, rolls(), True, self.effort)


def tally(value: RuleFormula, cases: Cases, exact: bool, effort: RuleEffort) -> Distribution:
    distribution = Distribution(exact)
    for scope, weight in cases:
        try:
            distribution.weights[as_value(value.value(scope, effort))] += weight
        except BadValue as fault:
            value.refuse(fault, scope)
    return distribution


def _kinds(cards: Counter[Card], fields: set[str] | None) -> Kinds[Row]:
    """Rows that differ only in fields that aren't read count as one kind."""
    kinds: dict[object, tuple[Row, int]] = {}
    for card, copies in cards.items():
        row = card.row
        key = card if fields is None else tuple(ascii(cell) for name, cell in row.items() if key_of(name) in fields)
        first, before = kinds.get(key, (row, 0))
        kinds[key] = first, before + copies
    return list(kinds.values())


def _count_orders(kinds: Kinds[Row], size: int, most: int) -> int:
    """At most this many. Counting stops past `most`."""
    count, cards = 1, sum(copies for _, copies in kinds)
    for drawn in range(size):
        count = min(count * min(len(kinds), cards - drawn), most + 1)
    return count
