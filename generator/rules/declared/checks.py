"""`checks`: what must be true of a pack's data."""

from collections.abc import Iterable

from generator.core.problems import InputError, Problems
from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.rules.declared.formulas import RuleEffort
from generator.rules.declared.rule import Rule


def run_checks(rules: Iterable[Rule], scope: Scope, effort: RuleEffort, problems: Problems) -> None:
    """One that can't be worked out doesn't keep the others from running."""
    for rule in rules:
        effort.place = rule.node.place
        try:
            with watched_by(effort):
                for inner in rule.scopes(scope, effort):
                    effort.work(rule.that.weight({}) // 4)
                    if not rule.holds(inner, effort):
                        problems.add(rule.broken(inner, effort))
        except InputError as error:
            problems.extend(error.problems)
            if any(problem.code == "limit" for problem in error.problems):
                return
