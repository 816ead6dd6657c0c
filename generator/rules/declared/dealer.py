"""A whole setup: each deal in turn, keeping what a setup file gives and dealing the rest."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from generator.core.node import Node
from generator.core.problems import InputError, Problem, Problems, quote
from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.rules.chance import Chance
from generator.rules.declared.arrangement import AFRESH, Arrangement, Stuck, Tabletop, Test, is_open
from generator.rules.declared.decks import Card
from generator.rules.declared.drawing import Drawn
from generator.rules.declared.formulas import RuleEffort
from generator.rules.declared.laying import Laid
from generator.rules.declared.model import Deal, Draw, Lay, Roll
from generator.rules.declared.rolling import DiceBox, Rolled
from generator.rules.declared.rule import Rule
from generator.rules.declared.searching import Search
from generator.rules.declared.trying import are_hands_too_many, shuffle, try_dealing

# In the units of RuleEffort, each about two microseconds. Changing them would change what seeds deal.
TRYING = 400_000
SEARCHING = 320_000
STARTING_OVER = 250_000
_HASTE = 16
"""When starting over, the deal that failed gets this fraction of the effort."""
_A_START = 300
_BLAMING = 30_000

Dealt = dict[str, Arrangement]


class _Start(Struct):
    """One try at the whole setup."""

    tabletop: Tabletop
    failed: Deal | None = None


class Dealer:
    """`written` has a setup file's entry for each deal. `base` is what every rule sees."""

    def __init__(
        self, deals: Sequence[Deal], box: DiceBox, base: Scope, seed: str, written: Mapping[str, Node] | None = None
    ) -> None:
        self.deals, self.box, self.base, self.seed, self.written = deals, box, base, seed, written or {}
        self.effort = RuleEffort(deals[0].node.place)
        self.dealt_again_for: Deal | None = None

    def deal(self, problems: Problems) -> Dealt:
        """If a deal can't be made with what the earlier ones left it, they are all dealt again."""
        with watched_by(self.effort):
            first = start = self._start(0, None, None)
            until, number = self.effort.units + STARTING_OVER, 0
            while start.failed and self._might_help(start) and self.effort.is_below(until):
                number += 1
                self.effort.units += _A_START
                start = self._start(number, first.failed, until)
        if start.failed:
            raise InputError(first.tabletop.problems)
        self.dealt_again_for = first.failed
        problems.extend(start.tabletop.problems)
        return start.tabletop.dealt

    def arrange(self, deal: Deal, tabletop: Tabletop) -> Arrangement:
        """With its open places still empty."""
        later = self.deals[self.deals.index(deal) + 1 :]
        tabletop.promised = Counter(card for each in later for card in self._cards_given_to(each))
        written = self.written.get(deal.name)
        written = written and Node(written.value, tabletop.problems, written.place)
        if isinstance(deal, Draw):
            return Drawn(deal, tabletop, written)
        if isinstance(deal, Lay):
            return Laid(deal, tabletop, written)
        assert isinstance(deal, Roll)
        return Rolled(deal, tabletop, written, self.box)

    def _start(self, number: int, hurried: Deal | None, until: int | None) -> _Start:
        start = _Start(Tabletop(self.base, self.effort, Problems()))
        tabletop = start.tabletop
        for deal in self.deals:
            self.effort.place = deal.node.place
            try:
                arrangement = self.arrange(deal, tabletop)
                chance = Chance(self.seed, "deal", deal.name, number)
                self._fill(arrangement, tabletop, chance, _HASTE if deal is hurried else 1, until)
            except Stuck:
                start.failed = start.failed or deal
                break
            if tabletop.problems.errors:
                start.failed = start.failed or deal
            arrangement.finish()
            put_on(tabletop, arrangement)
        return start

    def _fill(
        self, arrangement: Arrangement, tabletop: Tabletop, chance: Chance, haste: int, until: int | None
    ) -> None:
        tests = arrangement.tests(arrangement.deal.rules)
        if arrangement.sources:
            firm = self._tests_for_later(arrangement) + [test for test in tests if not test.rule.is_soft]
            soft = [test for test in tests if test.rule.is_soft]

            def find(more: list[Test], share: int) -> bool:
                return self._find(arrangement, firm + more, chance, haste * share, until)

            given_up = _give_up_few(soft, find)
            if given_up is None:
                if until is None:
                    tabletop.problems.add(self._blame(arrangement, firm, chance))
                raise Stuck
            tests = given_up
        tabletop.problems.extend(arrangement.broken(tests, self.written.get(arrangement.deal.name)))

    def _find(self, arrangement: Arrangement, tests: list[Test], chance: Chance, haste: int, until: int | None) -> bool:
        def after(units: int) -> int:
            end = self.effort.units + units // haste
            return end if until is None else min(end, until)

        hopeless = are_hands_too_many(arrangement, tests, chance, TRYING // haste)
        verdict = "unknown" if hopeless else try_dealing(arrangement, tests, chance, after(TRYING))
        arrangement.was_searched = verdict == "unknown"
        if arrangement.was_searched:
            return Search(arrangement, tests, chance).run(after(SEARCHING))
        return verdict == "found"

    def _blame(self, arrangement: Arrangement, tests: list[Test], chance: Chance) -> Problem:
        """Trying stops at the first rule that fails, so it can't tell which fails most."""
        failures: Counter[Rule] = Counter()
        examples: dict[Rule, str] = {}
        tries, until = 0, self.effort.units + _BLAMING
        while not tries or (tries < 1000 and self.effort.is_below(until)):
            tries += 1
            shuffle(arrangement, chance)
            failed = {test.rule: test for test in arrangement.failing(tests)}
            failures.update(failed.keys())
            for rule in failed.keys() - examples.keys():
                broken = next(arrangement.broken([failed[rule]], None), None)
                examples[rule] = broken.message if broken else f"A later deal's piece is where {rule.that.source}."
        rule = max(dict.fromkeys(test.rule for test in tests), key=failures.__getitem__)
        deal, share = arrangement.deal, failures[rule] / tries
        message = f"No deal of {quote(deal.name)} was found that keeps its rules. This one failed most: "
        message += examples.get(rule, rule.that.source)
        remedy = f'keep less of the setup file, with "{AFRESH}"' if self.written else "change the options or the table"
        hint = f"{quote(rule.that.source.strip(), 200)} rejects {share:.0%} of plain deals. Loosen it, or {remedy}."
        written = self.written.get(deal.name)
        place = rule.node.place if written is None or is_open(written) else written.place
        return Problem("error", "impossible-setup", message, hint, *place)

    def _might_help(self, start: _Start) -> bool:
        """Whether the deal that failed depends on an earlier one that could have come out differently."""
        deal = start.failed
        assert deal is not None
        earlier = [start.tabletop.dealt[each.name] for each in self.deals[: self.deals.index(deal)]]
        return deal.depends_on(each.deal for each in earlier) and any(each.sources for each in earlier)

    def _cards_given_to(self, deal: Deal) -> list[Card]:
        """By its map or the setup file. No earlier deal may take them."""
        if deal.deck is None or not deal.uses_up_cards:
            return []
        fixed = deal.map(self.base).fixed if isinstance(deal, Lay) else {}
        entries = self.written[deal.name].items() if deal.name in self.written else []
        names = [one.value for place, entry in enumerate(entries) if place not in fixed for one in entry.items()]
        found = [deal.deck.lookup(name) for name in names if name != AFRESH]
        return [*fixed.values(), *(cards[0] for cards in found if len(cards) == 1)]

    def _tests_for_later(self, arrangement: Arrangement) -> list[Test]:
        """Where a setup file keeps a piece of a layer above, or its absence, what lies below must allow that."""
        tests = []
        for above in self.deals:
            if not (isinstance(above, Lay) and above.over is arrangement.deal and above.where):
                continue
            not_yet_dealt = {"game", *self._names_after(arrangement.deal)}
            if above.name not in self.written or above.where.variables & not_yet_dealt:
                continue
            rule = Rule(above.where.node, above.where)
            entries = self.written[above.name].items()[: len(above.map(self.base).board.cells)]
            # With pieces to spare, a space that has none must be one that can't have any.
            spare = above.deck.all_copies().total() > sum(1 for entry in entries if entry.given)
            for place, entry in enumerate(entries):
                if not is_open(entry) and (entry.given or (spare and not above.node["pieces"].given)):
                    tests.append(Test(rule, 0, place, 2, expected=entry.given))
        return tests

    def _names_after(self, deal: Deal) -> list[str]:
        return [each.name for each in self.deals[self.deals.index(deal) + 1 :]]


def _give_up_few(soft: list[Test], find: Callable[[list[Test], int], bool]) -> list[Test] | None:
    """Deal, keeping soft rules like any other where that can be done, the earlier ones first.

    `find` is given the tests to add to the firm ones, and by how much to divide its effort. This returns the tests
    that were given up, or None if there is no deal even without them.
    """
    if find(soft, 2 if soft else 1):
        return []
    rules = list(dict.fromkeys(test.rule for test in soft))
    if not rules:
        return None
    kept: list[Test] = []
    for rule in rules if len(rules) > 1 else ():
        more = kept + [test for test in soft if test.rule is rule]
        if find(more, 4 * len(rules)):
            kept = more
    kept_rules = {test.rule for test in kept}
    if find(kept, 2):
        return [test for test in soft if test.rule not in kept_rules]
    return soft if kept and find([], 2) else None


def facts_of(dealt: Dealt) -> dict[str, object]:
    """What expressions see as `game`."""
    return {name: each.value for name, each in dealt.items()}


def put_on(tabletop: Tabletop, arrangement: Arrangement) -> None:
    deal, game = arrangement.deal, tabletop.scope["game"]
    assert isinstance(game, dict)
    tabletop.dealt[deal.name] = arrangement
    tabletop.scope[deal.name] = game[deal.name] = arrangement.value
    if deal.deck and deal.uses_up_cards:
        tabletop.left[deal.deck] = tabletop.cards_left(deal.deck) - Counter(arrangement.cards())
