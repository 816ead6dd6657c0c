"""All that one pack declares, and what the commands ask of it."""

from collections.abc import Mapping
from dataclasses import replace

from generator.core.located import Row
from generator.core.node import Node
from generator.core.options import OptionValue
from generator.core.plaintext import typed_seed
from generator.core.problems import Place, Problems
from generator.core.words import key_of
from generator.expressions.values import Scope
from generator.rules.declared.checks import run_checks
from generator.rules.declared.dealer import Dealer, Dealt
from generator.rules.declared.formulas import RuleEffort
from generator.rules.declared.names import check_names
from generator.rules.declared.reading import DeckFinder, read_declarations
from generator.rules.declared.rolling import DiceBox
from generator.rules.declared.rule import Rule

OptionValues = Mapping[str, OptionValue]


class OwnRules:
    """`shared` is what rules see besides the options: `pack`, `values` and `tables`."""

    def __init__(
        self, node: Node, tables: DeckFinder, rows: dict[str, list[Row]], shared: Scope, options: OptionValues
    ) -> None:
        self.node, self.tables, self.problems = node, tables, node.problems
        self._shared = {**{key_of(name): each for name, each in rows.items()}, **shared}
        errors_before = self.problems.errors
        self.declared = read_declarations(node, tables)
        if self.problems.errors == errors_before:
            check_names(self.declared, self.scope(options), rows)
        self.is_sound = self.problems.errors == errors_before
        self.deals = list(self.declared.deals.values())
        self.box = DiceBox(tables)
        self.checks_of_setups = list(filter(self._reads_setup, self.declared.checks)) if self.is_sound else []
        self._said: set[tuple[Place, str]] = set()
        self._checked: list[OptionValues] = []

    def scope(self, options: OptionValues) -> Scope:
        return {**self._shared, "options": options}

    def deal(self, seed: str, options: OptionValues, written: Mapping[str, Node] | None = None) -> Dealt:
        return Dealer(self.deals, self.box, self.scope(options), seed, written).deal(self.problems)

    def check_data(self, options: OptionValues) -> None:
        """The checks that read no setup, once for any options."""
        if self.is_sound and options not in self._checked:
            self._checked.append(options)
            rules = [rule for rule in self.declared.checks if not self._reads_setup(rule)]
            run_checks(rules, self.scope(options), RuleEffort(self.node.place), self.problems)

    def check_setup(self, options: OptionValues, facts: Mapping[str, object], seed: str | None) -> None:
        """The others. `facts` are what layouts see as `game`."""
        found = Problems()
        run_checks(self.checks_of_setups, self.scope_with(options, facts), RuleEffort(self.node.place), found)
        advice = "" if seed is None else f" The seed was {typed_seed(seed)}."
        if self.deals:
            advice += " To deal by this rule, put it under the deal's 'require'."
        for problem in found:
            if (Place.of(problem), problem.message) not in self._said:
                self._said.add((Place.of(problem), problem.message))
                self.problems.add(replace(problem, hint=f"{problem.hint.rstrip('.')}.{advice}"))

    def scope_with(self, options: OptionValues, facts: Mapping[str, object]) -> Scope:
        return {**self.scope(options), **{deal.name: facts[deal.name] for deal in self.deals}, "game": facts}

    def _reads_setup(self, rule: Rule) -> bool:
        return any(formula.variables & {"game", *self.declared.deals} for formula in rule.formulas)
