"""Working out a pack's report."""

from collections.abc import Callable

from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.rules.declared.columns import spreads
from generator.rules.declared.dealer import facts_of
from generator.rules.declared.decks import Deck
from generator.rules.declared.distribution import Distribution
from generator.rules.declared.formulas import RuleEffort
from generator.rules.declared.model import Question
from generator.rules.declared.odds import Reckoner, tally
from generator.rules.declared.own_rules import OptionValues, OwnRules
from generator.rules.declared.report import Report
from generator.rules.declared.survey import Surveyor


def analyze(
    own_rules: OwnRules, decks: list[Deck], options: OptionValues, seed: str, progress: Callable[[str, int, int], None]
) -> Report:
    base = own_rules.scope(options)
    surveyor = Surveyor(
        own_rules.deals, own_rules.box, base, seed, lambda done, total: progress("Dealing", done, total)
    )
    questions, odds = own_rules.declared.questions, {}
    for done, question in enumerate(questions):
        progress("Working out odds", done, len(questions))
        if question.source:
            odds[question] = Reckoner(question, base, own_rules.box).odds(seed)
        else:
            odds[question] = _of_whole_setups(question, base, surveyor)
    charted = {deck: found for deck in decks if (found := spreads(deck))}
    return Report(odds, [surveyor.survey(deal) for deal in own_rules.deals], charted, base)


def _of_whole_setups(question: Question, base: Scope, surveyor: Surveyor) -> Distribution:
    variables = question.value.variables
    read = [deal for deal in surveyor.deals if variables & {deal.name, "game"}] or surveyor.deals[:1]
    setups, effort = surveyor.sample(read).setups, RuleEffort(question.node.place)
    with watched_by(effort):
        return tally(
            question.value, (({**base, **game, "game": game}, 1) for game in map(facts_of, setups)), False, effort
        )
