"""One deal of one setup: its places, what lies in them, and the tests that its rules come to."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct, field

from generator.core import limits
from generator.core.node import Node
from generator.core.problems import InputError, Place, Problem, Problems, quote, refuse
from generator.core.words import count_of
from generator.expressions.values import Scope
from generator.rules.declared.decks import Card, Deck
from generator.rules.declared.formulas import RuleEffort, RuleFormula
from generator.rules.declared.model import Deal
from generator.rules.declared.rule import Rule, item_scope
from generator.rules.declared.sources import PlaceFiller

AFRESH = "?"
"""In a setup file: a place to deal again."""


class OpenEnded(list[object]):
    """The first entries of a list in a setup, however long the deal makes it. Any others are dealt afresh."""


class Stuck(Exception):
    """A deal can't be made, as things lie. Why has been reported."""


class Tabletop(Struct):
    """What a deal finds: the deals before it, and the cards that they have left."""

    base: Scope
    """What rules see before anything is dealt."""
    effort: RuleEffort
    problems: Problems
    """Those of this try at the whole setup, which count only if it is the last."""
    dealt: dict[str, "Arrangement"] = field(default_factory=dict)
    left: dict[Deck, Counter[Card]] = field(default_factory=dict)
    promised: Counter[Card] = field(default_factory=Counter)
    """The cards that later deals must have."""
    scope: Scope = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.scope = {**self.base, "game": {}}

    def cards_left(self, deck: Deck) -> Counter[Card]:
        if deck not in self.left:
            self.left[deck] = deck.all_copies()
        return self.left[deck]

    def admitted(self, deck: Deck, where: RuleFormula | None) -> Counter[Card]:
        left = self.cards_left(deck)
        self.effort.units += len(left) * (where.weight(self.scope) if where else 1) // 2
        if where is None:
            return left.copy()
        scopes = {card: item_scope(self.scope, card.row, card.number, "") for card in left}
        return Counter({card: left[card] for card, scope in scopes.items() if where.holds(scope, self.effort)})

    def stop_on_errors(self, since: int) -> None:
        if self.problems.errors > since:
            raise Stuck


class Test(NamedTuple):
    """A rule, for one `place`; or if it has none, for one `group` of them, such as a hand."""

    rule: Rule
    group: int
    place: int | None
    weight: int
    expected: bool = True


class Arrangement(ABC):
    """Places are numbered from 0. Those that a setup file doesn't give are filled by the `sources`."""

    def __init__(self, deal: Deal, tabletop: Tabletop) -> None:
        self.deal, self.effort = deal, tabletop.effort
        self.sources: list[PlaceFiller] = []
        self.written: dict[int, Node] = {}
        """The entries of the setup file, by place."""
        self.was_searched = False

    @property
    @abstractmethod
    def value(self) -> object:
        """What expressions see under the deal's name."""

    @property
    @abstractmethod
    def groups(self) -> Sequence[tuple[Scope, Sequence[int]]]:
        """For each: what its rules see, and its places."""

    @abstractmethod
    def scope_at(self, place: int) -> Scope | None:
        """For a rule about each place. None if it is empty."""

    @abstractmethod
    def cards(self) -> list[Card]:
        """The rows that turned up, each as often as it did."""

    @abstractmethod
    def to_json(self) -> object:
        """As a setup file has it."""

    @abstractmethod
    def name_of(self, place: int) -> str:
        """As a message names it."""

    def finish(self) -> None:  # noqa: B027
        """Called once it is dealt."""

    def near(self, place: int, rule: Rule) -> Iterable[int]:
        """The places that a rule about this one reads, given that it doesn't read the deal as a whole."""
        return [place - 1, place] if place and "previous" in rule.variables else [place]

    @property
    def own_names(self) -> tuple[str, ...]:
        return self.deal.name, "this"

    def tests(self, rules: Iterable[Rule]) -> list[Test]:
        tests = []
        for number, (scope, places) in enumerate(self.groups):
            for rule in rules:
                weight = sum(formula.weight(scope) for formula in rule.tests)
                path = rule.each.expression.reads.whole if rule.each else None
                if path and len(path) == 1 and path[0] in self.own_names:
                    tests += [Test(rule, number, place, weight) for place in places]
                else:
                    tests.append(Test(rule, number, None, weight))
        return tests

    def reach(self, test: Test) -> Iterable[int] | None:
        """The places on which a test depends; None for all."""
        variables = test.rule.variables | (test.rule.each.variables if test.rule.each and test.place is None else set())
        if "game" in variables:
            return None
        if test.place is not None and variables.isdisjoint(self.own_names):
            return self.near(test.place, test.rule)
        return self.groups[test.group][1] if len(self.groups) > 1 else None

    def scopes(self, test: Test) -> Iterable[Scope]:
        if test.place is not None:
            scope = self.scope_at(test.place)
            return () if scope is None else (scope,)
        whole = self.groups[test.group][0]
        if test.rule.each is None:
            return (whole,)
        self.effort.units += test.rule.each.weight(whole)
        return test.rule.scopes(whole, self.effort)

    def passes(self, test: Test) -> bool:
        for scope in self.scopes(test):
            self.effort.units += test.weight
            if test.rule.holds(scope, self.effort) is not test.expected:
                return False
        return True

    def failing(self, tests: Iterable[Test], *, each_rule_once: bool = True) -> list[Test]:
        """A rule may count on those before it, so once one has failed, one that can't be worked out is passed over."""
        failed: list[Test] = []
        rules: set[Rule] = set()
        for test in tests:
            try:
                if not (each_rule_once and test.rule in rules) and not self.passes(test):
                    failed.append(test)
                    rules.add(test.rule)
            except InputError as error:
                if not failed or error.problems[0].code == "limit":
                    raise
        return failed

    def broken(self, tests: Iterable[Test], written: Node | None) -> Iterator[Problem]:
        """At the entry of the setup file, or where there is none, at the rule."""
        for test in self.failing(tests, each_rule_once=False):
            for scope in self.scopes(test):
                if not test.rule.holds(scope, self.effort):
                    subject = self.name_of(test.place) if test.place is not None else self.name_of_group(test.group)
                    yield test.rule.broken(scope, self.effort, self._place_of(test, written), subject)

    def name_of_group(self, group: int) -> str:
        return f"The deal {quote(self.deal.name)}"

    def _place_of(self, test: Test, written: Node | None) -> Place:
        if test.place in self.written:
            return self.written[test.place].place
        if written is None or not written.given:
            return test.rule.node.place
        hands = written.items()
        return hands[test.group].place if len(hands) == len(self.groups) > 1 else written.place

    def scope_with(self, tabletop: Tabletop, names: Mapping[str, object]) -> Scope:
        game = tabletop.scope["game"]
        assert isinstance(game, dict)
        return {**tabletop.scope, **names, "game": {**game, self.deal.name: self.value}}


def is_open(node: Node | None) -> bool:
    return node is None or node.value == AFRESH


def entries_of(
    node: Node | None, count: int, noun: str, plural: str | None = None, by: RuleFormula | None = None
) -> Sequence[Node | None]:
    """Those of a list in a setup file, which must have `count`, as worked out `by` that formula."""
    if node is None or is_open(node):
        return [None] * count
    if isinstance(node.value, dict):
        node.error("wrong-type", "Expected a list, found keys.", f"List each {noun} in order.")
        return [None] * count
    items = node.items()
    if isinstance(node.value, OpenEnded):
        return [*items, *[None] * (count - len(items))][:count]
    if len(items) == count:
        return items
    hint = f'Give it {count_of(count, "entry", "entries")}. One that is "{AFRESH}" is dealt afresh.'
    if by and by.variables:
        hint += f" The number is {by.source.strip()}; a file's options go under 'options'."
    node.error("wrong-total", f"This has {count_of(len(items), noun, plural)}, not {count}.", hint)
    return [None] * count


def take(card: Card, available: Counter[Card], node: Node, deal: Deal, tabletop: Tabletop) -> None:
    """One copy, for a place that a setup file or the board itself gives."""
    if available[card] > 0:
        available[card] -= 1
    elif deal.where and card not in available and deal.deck and tabletop.cards_left(deal.deck)[card] > 0:
        hint = f"It takes only rows where {deal.where.source.strip()}"
        node.error("broken-rule", f"{quote(card.name)} can't be in {deal.name}.", hint)
    else:
        message = f"There is no {quote(card.name)} left: the table has {count_of(card.copies, 'copy', 'copies')}."
        node.error("broken-rule", message, "Use it less often, counting earlier deals from the same table.")


def pile_of(available: Counter[Card], tabletop: Tabletop, node: Node) -> list[Card]:
    """Every copy, in the order of the table."""
    if available.total() > limits.PIECES:
        message = f"A deal may be from {limits.PIECES:,} cards."
        refuse("limit", message, "Check the numbers of copies.", node.place)
    tabletop.effort.work(available.total() // 64)
    return list(available.elements())
