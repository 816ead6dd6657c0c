"""For `check`: looking for the faults that only some seeds would meet."""

from collections.abc import Mapping
from contextlib import suppress

from generator.core.problems import Problems
from generator.expressions.watching import watched_by
from generator.rules.chance import Chance
from generator.rules.declared.arrangement import Stuck, Tabletop
from generator.rules.declared.dealer import Dealer, Dealt, facts_of, put_on
from generator.rules.declared.formulas import RuleEffort
from generator.rules.declared.odds import Reckoner, tally
from generator.rules.declared.own_rules import OptionValues, OwnRules
from generator.rules.declared.trying import shuffle

_PLAIN_DEALS = 500
_SEEDS = 30
_HANDS = 300
_UNITS = 100_000


def try_out(own_rules: OwnRules, options: OptionValues, dealt: Dealt, facts: Mapping[str, object]) -> None:
    if not own_rules.is_sound:
        return
    if dealt:
        _try_rules(own_rules, options, dealt)
        _try_checks(own_rules, options)
    for question in own_rules.declared.questions:
        if question.source:
            Reckoner(question, own_rules.scope(options), own_rules.box).simulate("1", _HANDS)
        else:
            effort = RuleEffort(question.node.place)
            with watched_by(effort):
                tally(question.value, [(own_rules.scope_with(options, facts), 1)], False, effort)


def _try_rules(own_rules: OwnRules, options: OptionValues, dealt: Dealt) -> None:
    """On plain deals, so that nearly every row comes before each rule, and one that it can't work with shows."""
    dealer = Dealer(own_rules.deals, own_rules.box, own_rules.scope(options), "")
    tabletop, chance = Tabletop(dealer.base, dealer.effort, Problems()), Chance("trials")
    with watched_by(dealer.effort), suppress(Stuck):
        for deal in own_rules.deals:
            plain, until = dealer.arrange(deal, tabletop), dealer.effort.units + _UNITS // len(own_rules.deals)
            tests = plain.tests(deal.rules)
            for _ in range(_PLAIN_DEALS if tests else 0):
                shuffle(plain, chance)
                plain.failing(tests)
                if not dealer.effort.is_below(until):
                    break
            put_on(tabletop, dealt[deal.name])


def _try_checks(own_rules: OwnRules, options: OptionValues) -> None:
    """A check that reads a deal may hold for one seed, and fail for the next."""
    units = 0
    for seed in map(str, range(2, _SEEDS + 1)):
        if own_rules.problems.errors or not own_rules.checks_of_setups or units > 5 * _UNITS:
            return
        dealer = Dealer(own_rules.deals, own_rules.box, own_rules.scope(options), seed)
        facts = facts_of(dealer.deal(Problems()))
        own_rules.check_setup(options, facts, seed)
        units += dealer.effort.units
