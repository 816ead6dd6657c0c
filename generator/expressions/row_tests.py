"""A test of rows, some of which can't answer all of it. The order of an `and` or an `or` never matters."""

from collections.abc import Callable

from jinja2 import nodes

from generator.core.problems import BadValue
from generator.expressions.parsing import parse
from generator.expressions.templates import compile_expression, compile_tree
from generator.expressions.values import Scope, Unknown, truth

Answer = bool | BadValue
"""Yes, no, or why the row can't say."""
_Ask = Callable[[Scope], Answer]


def is_gap(fault: BadValue) -> bool:
    """A missing column or an empty cell, as against a cell that is wrong."""
    return isinstance(fault, Unknown) or fault.message.startswith("An empty cell")


class RowTest:
    def __init__(self, source: str) -> None:
        for fault in compile_expression(source).reads.faults:
            raise fault
        self._source = source
        self._unknown: dict[int, Unknown] = {}
        self._understood: set[int] = set()
        self._parts = 0
        self.answer = self._compile(parse(source))

    @property
    def unknown(self) -> list[Unknown]:
        """For each comparison that reads a name which no row so far has had."""
        return [fault for number, fault in self._unknown.items() if number not in self._understood]

    def _compile(self, node: nodes.Node) -> _Ask:
        if isinstance(node, nodes.And | nodes.Or):
            left, right, decisive = self._compile(node.left), self._compile(node.right), isinstance(node, nodes.Or)
            return lambda scope: _joined(left(scope), right(scope), decisive)
        if isinstance(node, nodes.Not):
            inner = self._compile(node.node)
            return lambda scope: not found if isinstance(found := inner(scope), bool) else found
        return self._comparison(node)

    def _comparison(self, node: nodes.Node) -> _Ask:
        evaluate, number = compile_tree(node, self._source).evaluate, self._parts
        self._parts += 1

        def ask(scope: Scope) -> Answer:
            found: Answer
            try:
                found = truth(evaluate(scope))
            except Unknown as fault:
                if number not in self._unknown or fault.hint.startswith("Did you"):
                    self._unknown[number] = fault
                return fault
            except BadValue as fault:
                found = fault
            self._understood.add(number)
            return found

        return ask


def _joined(left: Answer, right: Answer, decisive: bool) -> Answer:
    """One side can decide it alone. Otherwise a wrong cell counts before a gap, since it must be reported."""
    if left is decisive or right is decisive:
        return decisive
    faults = [side for side in (left, right) if isinstance(side, BadValue)]
    return min(faults, key=is_gap) if faults else not decisive
