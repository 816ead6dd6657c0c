"""Working out a pack's report."""

from collections.abc import Callable, Mapping

from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.rules.declared.columns import spreads
from generator.rules.declared.dealer import Dealt
from generator.rules.declared.decks import Deck
from generator.rules.declared.formulas import RuleEffort
from generator.rules.declared.odds import Reckoner, tally
from generator.rules.declared.report import Report
from generator.rules.declared.rulebook import Options, Rulebook
from generator.rules.declared.survey import Surveyor

Progress = Callable[[str, int, int], None]
_TRIALS = 50


def analyze(book: Rulebook, decks: list[Deck], options: Options, seed: str, progress: Progress) -> Report:
    base = book.scope(options)
    surveyor = Surveyor(book.deals, book.box, base, seed, lambda done, total: progress("Dealing", done, total))
    questions, odds = book.declared.questions, {}
    for done, question in enumerate(questions):
        progress("Working out odds", done, len(questions))
        if question.source:
            odds[question] = Reckoner(question, base, book.box).odds(seed)
        else:
            effort = RuleEffort(question.node.place)
            with watched_by(effort):
                cases = ((_scope_of(book, options, dealt), 1) for dealt in surveyor.setups())
                odds[question] = tally(question.value, cases, False, effort)
    charted = {deck: found for deck in decks if (found := spreads(deck))}
    return Report(odds, [surveyor.survey(deal) for deal in book.deals], charted)


def try_odds(book: Rulebook, options: Options, facts: object) -> None:
    """A few cases of each, so that a check finds the faults that an analysis would."""
    assert isinstance(facts, Mapping)
    for question in book.declared.questions if book.is_sound else ():
        if question.source:
            Reckoner(question, book.scope(options), book.box).simulate("1", _TRIALS)
        else:
            effort = RuleEffort(question.node.place)
            with watched_by(effort):
                tally(question.value, [(book.scope_with(options, facts), 1)], False, effort)


def _scope_of(book: Rulebook, options: Options, dealt: Dealt) -> Scope:
    return book.scope_with(options, {name: each.value for name, each in dealt.items()})
