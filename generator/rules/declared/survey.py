"""What a deal's rules do to it: the share of plain deals that each rejects, and each row's chance of being dealt."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.problems import InputError, Problems
from generator.expressions.list_use import ListUse
from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.rules.chance import Chance
from generator.rules.declared.arrangement import Arrangement, Stuck, Tabletop
from generator.rules.declared.dealer import Dealer, Dealt, put_on
from generator.rules.declared.decks import Card
from generator.rules.declared.drawing import Drawn
from generator.rules.declared.model import Deal, Draw
from generator.rules.declared.rolling import DiceBox, Rolled
from generator.rules.declared.rule import Rule
from generator.rules.declared.trying import shuffle
from generator.rules.hands import chance_of_any, count_hands, hands
from generator.rules.statistics import Interval, share_interval

SETUPS = 2_000
PLAIN_DEALS = 10_000
_SAMPLING = 2_000_000
_REJECTING = 1_000_000
"""Both in the units of RuleEffort."""
_A_SETUP = 100


class Share(NamedTuple):
    chance: float
    interval: Interval | None = None

    @classmethod
    def of(cls, hits: int, runs: int, independent: int) -> "Share":
        """If none of the runs are `independent`, they were counted, and the share is exact."""
        if not independent:
            return cls(hits / runs)
        low, high = share_interval(round(hits * independent / runs), independent)
        return cls(hits / runs, Interval(min(low, hits / runs), max(high, hits / runs)))


@dataclass
class DealSurvey:
    deal: Deal
    valid: Share = field(default_factory=lambda: Share(1.0))
    rejects: dict[Rule, Share] = field(default_factory=dict)
    rows: dict[Card, Share] = field(default_factory=dict)
    """The chance of turning up at least once."""
    means: dict[Card, float] = field(default_factory=dict)
    setups: int = 0
    plain_deals: int = 0
    """Of each, how many were simulated: none if the figures are exact."""
    searched: int = 0


class Surveyor:
    def __init__(
        self, deals: Sequence[Deal], box: DiceBox, base: Scope, seed: str, progress: Callable[[int, int], None]
    ):
        self.deals, self.box, self.base, self.seed, self.progress = deals, box, base, seed, progress
        self._setups: list[Dealt] = []

    def setups(self) -> list[Dealt]:
        """As many as a bounded effort gives. Where the rules are so strict that a seed fails, it is passed over."""
        units, failure = 0, None
        for number in range(0 if self._setups else SETUPS):
            dealer = Dealer(self.deals, self.box, self.base, f"{self.seed}/{number}")
            try:
                self._setups.append(dealer.deal(Problems()))
            except InputError as error:
                if any(problem.code != "impossible-setup" for problem in error.problems):
                    raise
                failure = error
            units += dealer.effort.units + dealer.effort.steps + _A_SETUP
            self.progress(min(units * SETUPS // _SAMPLING, SETUPS), SETUPS)
            if units > _SAMPLING:
                break
        if failure and not self._setups:
            raise failure
        return self._setups

    def survey(self, deal: Deal) -> DealSurvey:
        survey = DealSurvey(deal)
        is_alone = not deal.depends_on(self.deals[: self.deals.index(deal)])
        dealer = Dealer(self.deals, self.box, self.base, self.seed)
        dealer.effort.most_steps *= 10
        if is_alone:
            with watched_by(dealer.effort):
                if _count(survey, self._plain(dealer, deal, {})):
                    return survey
        setups = self.setups()
        _tally_rows(survey, [setup[deal.name] for setup in setups])
        if deal.rules:
            with watched_by(dealer.effort):
                self._tally_rejects(survey, dealer, setups[:1] if is_alone else setups, is_alone)
        return survey

    def _plain(self, dealer: Dealer, deal: Deal, setup: Dealt) -> Arrangement:
        tabletop = Tabletop({**self.base, "game": {}}, dealer.effort, Problems())
        for earlier in self.deals[: self.deals.index(deal)] if setup else ():
            put_on(tabletop, setup[earlier.name])
        try:
            return dealer.arrange(deal, tabletop)
        except Stuck:
            raise InputError(tabletop.problems) from None

    def _tally_rejects(self, survey: DealSurvey, dealer: Dealer, setups: list[Dealt], is_alone: bool) -> None:
        deal, effort = survey.deal, dealer.effort
        chance = Chance(self.seed, "plain", deal.name)
        rejected: Counter[Rule] = Counter()
        valid = 0
        for number, setup in enumerate(setups, 1):
            plain = self._plain(dealer, deal, setup)
            tests = plain.tests(deal.rules)
            while survey.plain_deals < PLAIN_DEALS * number // len(setups):
                shuffle(plain, chance)
                failed: set[Rule] = set()
                for test in tests:
                    if test.rule not in failed and not plain.passes(test):
                        failed.add(test.rule)
                rejected.update(failed)
                valid += 0 if failed else 1
                survey.plain_deals += 1
                if not effort.is_below(_REJECTING * number // len(setups)):
                    break
        # Deals that follow the same earlier ones are not independent, so the intervals count those only once.
        independent = survey.plain_deals if is_alone else min(survey.plain_deals, len(setups))
        survey.valid = Share.of(valid, survey.plain_deals, independent)
        survey.rejects = {rule: Share.of(rejected[rule], survey.plain_deals, independent) for rule in deal.rules}


def _tally_rows(survey: DealSurvey, dealt: list[Arrangement]) -> None:
    survey.setups, survey.searched = len(dealt), sum(1 for each in dealt if each.was_searched)
    copies: Counter[Card] = Counter()
    setups: Counter[Card] = Counter()
    for cards in (each.cards() for each in dealt):
        copies.update(cards)
        setups.update(set(cards))
    for card in survey.deal.deck.cards if survey.deal.deck else ():
        survey.rows[card], survey.means[card] = (
            Share.of(setups[card], len(dealt), len(dealt)),
            copies[card] / len(dealt),
        )


def _count(survey: DealSurvey, plain: Arrangement) -> bool:
    """Fill in exact figures, if that can be done."""
    deal = survey.deal
    if isinstance(plain, Rolled) and not deal.rules:
        _count_rolls(survey, plain)
        return True
    if not (isinstance(plain, Drawn) and isinstance(deal, Draw)):
        return False
    if not deal.rules:
        deck = plain.available.total()
        draws, size = (plain.times, plain.size) if deal.replace else (1, plain.times * plain.size)
        for card in deal.deck.cards:
            survey.rows[card] = Share(1 - (1 - chance_of_any(plain.available[card], deck, size)) ** draws)
            survey.means[card] = draws * size * plain.available[card] / max(deck, 1)
        return True
    return plain.times == 1 and _count_hands(survey, plain, deal)


def _count_rolls(survey: DealSurvey, plain: Rolled) -> None:
    throw, rows = plain.dice
    totals, times = throw.totals(), len(plain.rolls)
    ways: Counter[Card] = Counter()
    for total, card in (rows or {}).items():
        ways[card] += totals[total]
    for card in survey.deal.deck.cards if survey.deal.deck else ():
        once = ways[card] / totals.total()
        survey.rows[card], survey.means[card] = Share(1 - (1 - once) ** times), once * times


def _count_hands(survey: DealSurvey, plain: Drawn, deal: Draw) -> bool:
    tests = plain.tests(deal.rules)
    for test in tests:
        by_order = test.rule.variables & {"index", "previous", "game"} or (test.rule.each and test.place is None)
        if by_order or not all(ListUse(each.source, plain.own_names).ignores_order for each in test.rule.tests):
            return False
    most = _REJECTING // (sum(test.weight for test in tests) + plain.size + 1)
    kinds = list(plain.available.items())
    if len(kinds) * plain.size > 200_000 or count_hands(list(plain.available.values()), plain.size, most) > most:
        return False
    rejected: Counter[Rule] = Counter()
    held: Counter[Card] = Counter()
    copies: Counter[Card] = Counter()
    ways = valid = 0
    for hand, weight in hands(kinds, plain.size):
        plain.set_cards(hand)
        ways += weight
        failed = {test.rule for test in tests if not plain.passes(test)}
        rejected.update(dict.fromkeys(failed, weight))
        if not failed:
            valid += weight
            for card, count in Counter(hand).items():
                held[card] += weight
                copies[card] += weight * count
    if not valid:
        return False
    survey.valid = Share(valid / ways)
    survey.rejects = {rule: Share(rejected[rule] / ways) for rule in deal.rules}
    survey.rows = {card: Share(held[card] / valid) for card in deal.deck.cards}
    survey.means = {card: copies[card] / valid for card in deal.deck.cards}
    return True
