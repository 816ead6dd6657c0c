"""For `check`: looking for the faults that only some seeds would meet."""

from collections.abc import Mapping
from contextlib import suppress

from generator.core.problems import Problems
from generator.expressions.watching import watched_by
from generator.rules.chance import Chance
from generator.rules.declared.arrangement import Stuck, Tabletop
from generator.rules.declared.dealer import Dealer, Dealt, put_on
from generator.rules.declared.formulas import RuleEffort
from generator.rules.declared.odds import Reckoner, tally
from generator.rules.declared.rulebook import Options, Rulebook
from generator.rules.declared.trying import shuffle

_PLAIN_DEALS = 500
_SEEDS = 30
_HANDS = 300
_UNITS = 100_000


def try_out(book: Rulebook, options: Options, dealt: Dealt, facts: Mapping[str, object]) -> None:
    if not book.is_sound:
        return
    if dealt:
        _try_rules(book, options, dealt)
        _try_checks(book, options)
    for question in book.declared.questions:
        if question.source:
            Reckoner(question, book.scope(options), book.box).simulate("1", _HANDS)
        else:
            effort = RuleEffort(question.node.place)
            with watched_by(effort):
                tally(question.value, [(book.scope_with(options, facts), 1)], False, effort)


def _try_rules(book: Rulebook, options: Options, dealt: Dealt) -> None:
    """On plain deals, so that nearly every row comes before each rule, and one that it can't work with shows."""
    dealer = Dealer(book.deals, book.box, book.scope(options), "")
    tabletop, chance = Tabletop(dealer.base, dealer.effort, Problems()), Chance("trials")
    with watched_by(dealer.effort), suppress(Stuck):
        for deal in book.deals:
            plain, until = dealer.arrange(deal, tabletop), dealer.effort.units + _UNITS // len(book.deals)
            tests = plain.tests(deal.rules)
            for _ in range(_PLAIN_DEALS if tests else 0):
                shuffle(plain, chance)
                plain.failing(tests)
                if not dealer.effort.is_below(until):
                    break
            put_on(tabletop, dealt[deal.name])


def _try_checks(book: Rulebook, options: Options) -> None:
    """A check that reads a deal may hold for one seed, and fail for the next."""
    units = 0
    for seed in map(str, range(2, _SEEDS + 1)):
        if book.problems.errors or not book.checks_of_setups or units > 5 * _UNITS:
            return
        dealer = Dealer(book.deals, book.box, book.scope(options), seed)
        facts = {name: each.value for name, each in dealer.deal(Problems()).items()}
        book.check_setup(options, facts, seed)
        units += dealer.effort.units
