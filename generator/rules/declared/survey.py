"""What a deal's rules do to it: the share of plain deals that each rejects, and each row's chance of being dealt."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct, field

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
FEW = 50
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


class DealSurvey(Struct):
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
    dealt_again: int = 0
    """In so many setups it couldn't be made at first, and the deals before it were dealt again."""


class Sample(Struct):
    setups: list[Dealt] = field(default_factory=list)
    dealt_again: Counter[Deal] = field(default_factory=Counter)
    """By the deal that couldn't be made at first."""


class Surveyor:
    def __init__(
        self, deals: Sequence[Deal], box: DiceBox, base: Scope, seed: str, progress: Callable[[int, int], None]
    ) -> None:
        self.deals, self.box, self.base, self.seed, self.progress = deals, box, base, seed, progress
        self._samples: dict[tuple[Deal, ...], Sample] = {}
        self._families = len({self.related([deal]) for deal in deals})

    def related(self, deals: Iterable[Deal]) -> tuple[Deal, ...]:
        """These, and all that bear on them. A later deal does too, since it can have the earlier ones dealt again."""
        found, before = set(deals), 0
        while len(found) > before:
            before = len(found)
            for earlier, later in combinations(self.deals, 2):
                if (earlier in found) != (later in found) and later.depends_on([earlier]):
                    found |= {earlier, later}
        return tuple(deal for deal in self.deals if deal in found)

    def sample(self, deals: Iterable[Deal]) -> Sample:
        related = self.related(deals)
        if related not in self._samples:
            self._samples[related] = self._sample(related)
        return self._samples[related]

    def _sample(self, deals: tuple[Deal, ...]) -> Sample:
        """As many as a bounded effort gives. Where the rules are so strict that a seed fails, it is passed over."""
        sample, units, failure = Sample(), 0, None
        enough = _SAMPLING // max(self._families // 2, 1)
        for number in range(SETUPS):
            dealer = Dealer(deals, self.box, self.base, f"{self.seed}/{number}")
            try:
                sample.setups.append(dealer.deal(Problems()))
            except InputError as error:
                if any(problem.code != "impossible-setup" for problem in error.problems):
                    raise
                failure = error
            if dealer.dealt_again_for:
                sample.dealt_again[dealer.dealt_again_for] += 1
            units += dealer.effort.units + dealer.effort.steps + _A_SETUP
            self.progress(min(units * SETUPS // enough, SETUPS), SETUPS)
            if units > (enough if number + 1 >= FEW else 2 * enough):
                break
        if failure and not sample.setups:
            raise failure
        return sample

    def survey(self, deal: Deal) -> DealSurvey:
        survey, related = DealSurvey(deal), self.related([deal])
        is_alone = not deal.depends_on(self.deals[: self.deals.index(deal)])
        dealer = Dealer(related, self.box, self.base, self.seed)
        dealer.effort.most_steps *= 10
        with watched_by(dealer.effort):
            counted = is_alone and _count(survey, self._plain(dealer, deal, {}))
        if counted and len(related) == 1:
            return survey
        sample = self.sample([deal])
        _tally_rows(survey, [setup[deal.name] for setup in sample.setups])
        survey.dealt_again = sample.dealt_again[deal]
        if deal.rules and not counted:
            with watched_by(dealer.effort):
                self._tally_rejects(survey, dealer, sample.setups[:1] if is_alone else sample.setups, is_alone)
        return survey

    def _plain(self, dealer: Dealer, deal: Deal, setup: Dealt) -> Arrangement:
        tabletop = Tabletop(self.base, dealer.effort, Problems())
        for earlier in dealer.deals[: dealer.deals.index(deal)] if setup else ():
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
                failed = [test.rule for test in plain.failing(tests)]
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
        survey.rows[card] = Share.of(setups[card], len(dealt), len(dealt))
        survey.means[card] = copies[card] / len(dealt)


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
        failed = [test.rule for test in plain.failing(tests)]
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
