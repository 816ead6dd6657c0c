"""The expressions of rules: read once, checked for their names, and worked out within a bound."""

import re
from collections.abc import Iterable, Mapping
from typing import NoReturn

from msgspec import Struct, field

from generator.core import limits
from generator.core.located import Row
from generator.core.node import Node
from generator.core.problems import BadValue, Place, closest, quote, refuse
from generator.core.words import key_of, show
from generator.expressions import values
from generator.expressions.templates import Expression, compile_expression, compile_value, without_braces
from generator.expressions.values import NotANumber, Scope


class RuleEffort(Struct):
    """The work done on one setup, or one figure.

    `units` follow from the sizes of things and the rules' own text alone. They decide when trying gives way to
    searching, and so are part of what a seed means: they may never be counted differently.
    """

    place: Place
    most_steps: int = limits.RULE_STEPS
    units: int = 0
    steps: int = 0
    """As expressions count them. They only catch those that are far heavier than they look."""
    doubts: list[BadValue] = field(default_factory=list)

    def work(self, steps: int) -> None:
        self.steps += steps
        if self.steps > 2 * self.most_steps:
            message = f"The rules take more than {2 * self.most_steps:,} steps to work out."
            refuse("limit", message, "Go through long lists less often.", self.place)

    def doubt(self, doubt: BadValue) -> None:
        self.doubts.append(doubt)

    def is_below(self, units: int) -> bool:
        return self.units < units and self.steps < self.most_steps


class RuleFormula(Struct, frozen=True):
    node: Node
    source: str
    expression: Expression

    @classmethod
    def read(cls, node: Node) -> "RuleFormula | None":
        """An expression, with or without its braces. None if it is not given, or at fault."""
        if not node.given:
            return None
        source = without_braces(node.text())
        if source is None:
            hint = "Leave out the braces, or put them round the whole."
            node.error("bad-expression", "This is text with an expression in it, not one expression.", hint)
        try:
            return cls(node, source, compile_expression(source)) if source else None
        except BadValue as fault:
            node.reject(fault)
            return None

    @classmethod
    def read_text(cls, node: Node) -> "RuleFormula | None":
        """Words, with {{ expressions }} among them."""
        try:
            return cls(node, node.text(), compile_value(node.text())) if node.given else None
        except BadValue as fault:
            node.reject(fault)
            return None

    @property
    def variables(self) -> set[str]:
        return {path[0] for path in self.expression.reads.paths}

    def value(self, scope: Scope, effort: RuleEffort) -> object:
        try:
            return self.expression.evaluate(scope)
        except BadValue as fault:
            self.refuse(fault, scope)
        finally:
            if effort.doubts:
                self._report_doubts(effort)

    def holds(self, scope: Scope, effort: RuleEffort) -> bool:
        value = self.value(scope, effort)
        if type(value) is not str:
            return bool(value)
        holds = values.truth(value)
        self._report_doubts(effort)
        return holds

    def count(self, scope: Scope, effort: RuleEffort, low: int, high: int) -> int:
        number = Node(self.value(scope, effort), self.node.problems, self.node.place).integer(low=low, high=high)
        if self.node.place in self.node.problems.faulty:
            self.node.problems.stop_on_errors()
        return number

    def weight(self, scope: Mapping[str, object]) -> int:
        """The units that working it out once costs."""
        longest = max((_length_at(path, scope) for path in self.expression.reads.paths), default=0)
        return 2 + len(self.source) // 40 + self.source.count("|") * (1 + longest // 8)

    def refuse(self, fault: BadValue, scope: Scope) -> NoReturn:
        place = self._cell_at_fault(fault, scope)
        where = f" The rule at {self.node.place.file}:{self.node.place.line} needs one." if place else ""
        refuse(fault.code, fault.message + where, fault.hint, place or self.node.place)

    def _cell_at_fault(self, fault: BadValue, scope: Scope) -> Place | None:
        """A cell that is no number is the cell's fault. It is in a column that the expression names."""
        value = fault.value if isinstance(fault, NotANumber) else fault.about or None
        tables, words = scope.get("tables"), set(re.findall(r"\w+", self.source.lower()))
        if not (isinstance(value, str) and isinstance(tables, dict)):
            return None
        for row in (scope.get("row"), *(row for rows in tables.values() for row in rows)):
            if isinstance(row, Row):
                for key in (key for key in row.headers if key in words and row.get(key) == value):
                    return row.place_of(key)
        return None

    def check_names(self, known: Scope, *, is_open: bool = False) -> None:
        """Also in the parts that `and` and `or` seldom reach. If it `is_open`, there may be further names."""
        reads = self.expression.reads
        for fault in reads.faults:
            self.node.reject(fault)
        for path in reads.paths:
            asked = any(path[:length] in reads.asked for length in range(1, len(path) + 1))
            if asked or ("row", path[0]) in reads.asked or (is_open and path[0] not in known):
                continue
            try:
                value = values.variable(path[0])(known)
                for key in path[1:]:
                    value = values.field(value, key) if isinstance(value, dict) else None
            except BadValue as fault:
                self.node.reject(fault)

    def check_values(self, cells: Mapping[str, set[str]]) -> None:
        """A misspelled value would make a rule hold for ever. `cells` are all the values of each column."""
        for column, wanted in self.expression.reads.compared:
            known = cells.get(key_of(column))
            if known and wanted and wanted not in known and not _is_operator(wanted):
                near = closest(wanted, known)
                hint = f"Did you mean {quote(near)}?" if near else "Correct it, or add a row that has it."
                self.node.warn("unknown-value", f"No row has {quote(wanted)} as its {column}.", hint)

    def _report_doubts(self, effort: RuleEffort) -> None:
        for doubt in effort.doubts:
            # Such a rule would hold, or fail, whatever is dealt.
            if doubt.code == "mixed-comparison":
                effort.doubts.clear()
                refuse(doubt.code, doubt.message, doubt.hint, self.node.place)
            self.node.warn(doubt.code, doubt.message, doubt.hint)
        effort.doubts.clear()


def values_by_column(tables: Iterable[Iterable[Row]]) -> dict[str, set[str]]:
    cells: dict[str, set[str]] = {}
    for row in (row for rows in tables for row in rows):
        for key, cell in row.items():
            parts = cell if isinstance(cell, list) else [cell, *re.split(r"\s*[,;\n]\s*", show(cell))]
            cells.setdefault(key, set()).update(map(show, parts))
    return cells


def _is_operator(text: str) -> bool:
    return not any(char.isalnum() for char in text)


def _length_at(path: tuple[str, ...], scope: Mapping[str, object]) -> int:
    value: object = scope
    for key in path:
        value = value.get(key) if isinstance(value, Mapping) else None
    return len(value) if isinstance(value, list) else 0
