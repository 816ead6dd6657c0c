"""How far a test is from holding, so that a search can tell when it is getting closer."""

from collections.abc import Callable

from jinja2 import nodes

from generator.core.problems import BadValue
from generator.expressions.parsing import parse
from generator.expressions.templates import compile_tree
from generator.expressions.values import Scope, number

Shortfall = Callable[[Scope], float]


def compile_shortfall(source: str) -> Shortfall:
    """0 if the test holds. Else the gap between two numbers that it compares, or where there is none, 1."""
    return _shortfall(parse(source), source)


def _shortfall(node: nodes.Node, source: str) -> Shortfall:
    if isinstance(node, nodes.And):
        left, right = _shortfall(node.left, source), _shortfall(node.right, source)
        return lambda scope: left(scope) + right(scope)
    if isinstance(node, nodes.Or):
        left, right = _shortfall(node.left, source), _shortfall(node.right, source)
        return lambda scope: min(left(scope), right(scope))
    if isinstance(node, nodes.Compare) and len(node.ops) > 1:
        first = node.ops[0]
        return _shortfall(nodes.And(nodes.Compare(node.expr, [first]), nodes.Compare(first.expr, node.ops[1:])), source)
    holds = compile_tree(node, source).evaluate
    gap = _gap(node, source)

    def shortfall(scope: Scope) -> float:
        try:
            return 0 if holds(scope) else gap(scope)
        except BadValue as fault:
            # Text is being compared, or this is a part that the test itself would not have reached.
            if fault.code == "limit":
                raise
            return 1

    return shortfall


def _gap(node: nodes.Node, source: str) -> Shortfall:
    if not isinstance(node, nodes.Compare) or node.ops[0].op in ("ne", "in", "notin"):
        return lambda _: 1
    left, right = compile_tree(node.expr, source).evaluate, compile_tree(node.ops[0].expr, source).evaluate
    strict = 1 if node.ops[0].op in ("lt", "gt") else 0
    return lambda scope: abs(number(left(scope)) - number(right(scope))) + strict
