"""One entry of `checks` or `require`."""

import re
from collections.abc import Iterator

from msgspec import Struct

from generator.core.located import Row
from generator.core.node import Node
from generator.core.problems import BadValue, Place, Problem, quote
from generator.expressions.templates import compile_value
from generator.expressions.values import Scope, sequence, text
from generator.rules.declared.formulas import RuleEffort, RuleFormula

RULE_KEYS = ("that", "each", "where", "says", "severity")
SEVERITIES = ("error", "warning")


class Rule(Struct, frozen=True, eq=False):
    node: Node
    that: RuleFormula
    each: RuleFormula | None = None
    where: RuleFormula | None = None
    says: RuleFormula | None = None
    is_soft: bool = False

    @classmethod
    def read(cls, node: Node) -> "Rule | None":
        if not isinstance(node.value, dict):
            that = RuleFormula.read(node)
            return cls(node, that) if that else None
        node.only(*RULE_KEYS)
        if not node["that"].given:
            node["that"].text()
        if node["where"].given and not node["each"].given:
            node["where"].error("bad-value", "'where' chooses among the items of 'each'.", "Add 'each', or remove it.")
        that, each, where = (RuleFormula.read(node[key]) for key in ("that", "each", "where"))
        says = RuleFormula.read_text(node["says"])
        is_soft = node["severity"].choice(SEVERITIES, "error", what="severity") == "warning"
        return cls(node, that, each, where, says, is_soft) if that else None

    @property
    def tests(self) -> list[RuleFormula]:
        return [self.where, self.that] if self.where else [self.that]

    @property
    def formulas(self) -> list[RuleFormula]:
        return [formula for formula in (self.each, self.where, self.that, self.says) if formula]

    @property
    def variables(self) -> set[str]:
        """Those on which it depends whether the rule holds."""
        return {name for formula in self.tests for name in formula.variables}

    def general_words(self, scope: Scope) -> str:
        """For a report, where there is no one case to fill in: only what `scope` tells is."""

        def filled(braces: re.Match[str]) -> str:
            try:
                return text(compile_value(braces[0]).evaluate(scope))
            except BadValue:
                return f"‹{braces[1].strip()}›" if len(braces[1]) < 24 else "…"

        words = re.sub(r"\{\{(.*?)\}\}", filled, self.says.source, flags=re.DOTALL) if self.says else self.that.source
        return " ".join(words.split())

    def scopes(self, scope: Scope, effort: RuleEffort) -> Iterator[Scope]:
        """One for each of its items, or without `each` just the one."""
        if self.each is None:
            yield scope
            return
        try:
            items = sequence(self.each.value(scope, effort))
        except BadValue as fault:
            self.each.refuse(fault, scope)
        previous: object = ""
        for index, item in enumerate(items, 1):
            yield item_scope(scope, item, index, previous)
            previous = item

    def holds(self, scope: Scope, effort: RuleEffort) -> bool:
        """In one of its scopes."""
        if self.where and not self.where.holds(scope, effort):
            return True
        return self.that.holds(scope, effort)

    def words(self, scope: Scope, effort: RuleEffort) -> str:
        if self.says is None:
            return f"The rule {quote(self.that.source.strip(), 120)} is broken."
        try:
            return " ".join(text(self.says.value(scope, effort)).split())
        except BadValue as fault:
            self.says.refuse(fault, scope)

    def broken(self, scope: Scope, effort: RuleEffort, place: Place | None = None, subject: str = "") -> Problem:
        """At `place`; or else at the item's row, or at the rule itself."""
        if place is None:
            row = scope.get("row")
            place = self._place_in(row) if isinstance(row, Row) else self.node.place
        rule = f"{self.node.place.file}:{self.node.place.line}"
        hint = f"{subject or 'This'} breaks the rule at {rule}: {self.that.source.strip()}"
        return Problem("warning" if self.is_soft else "error", "broken-rule", self.words(scope, effort), hint, *place)

    def _place_in(self, row: Row) -> Place:
        """The cell, if the rule reads just one."""
        cells = [name for name in self.that.variables if name in row.headers]
        return row.place_of(cells[0]) if len(cells) == 1 else row.place_of()


def item_scope(scope: Scope, item: object, index: int, previous: object) -> Scope:
    if isinstance(item, dict):
        return {**scope, "index": index, "previous": previous, "item": item, **item, "row": item}
    return {**scope, "index": index, "previous": previous, "item": item}


def read_rules(node: Node) -> tuple[Rule, ...]:
    return tuple(rule for rule in map(Rule.read, node.items()) if rule)
