"""One expression: parsed by Jinja2, then compiled here from an allow-list of its syntax nodes.

Jinja2's own runtime is never used. Its sandbox can be made to hang, and plain closures are much faster.
"""

from collections.abc import Callable
from inspect import signature
from typing import NoReturn

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from generator.core import limits
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.translated import original
from generator.core.words import count_of
from generator.expressions.filters import FILTERS, FUNCTIONS, Function
from generator.expressions.operators import OPERATORS
from generator.expressions.reads import Path, Reads
from generator.expressions.translating import run_together
from generator.expressions.values import (
    Evaluate,
    Scope,
    Unknown,
    field,
    number,
    text,
    too_much,
    truth,
    variable,
)
from generator.expressions.watching import charged

_ENVIRONMENT = Environment()
_CHOOSING = ("where", "count", "any", "all")
_SYNTAX_HINT = "Expressions have names, numbers, 'text', arithmetic, comparisons, if/else and | filters."


def parse(source: str) -> nodes.Expr:
    try:
        parser = Parser(_ENVIRONMENT, source, state="variable")
        tree = parser.parse_expression()
    except TemplateSyntaxError as error:
        message = f"{quote(source.strip())} can't be read: {error.message}."
        raise BadValue(message, _SYNTAX_HINT, "bad-expression") from None
    except RecursionError:
        raise too_much("too deep a nest of brackets") from None
    if not parser.stream.eos:
        hint = "Write a column with spaces in its name with underscores: hit_points."
        if parser.stream.current.type == "assign":
            hint = "To compare, write ==."
        raise BadValue(f"{quote(source.strip())} doesn't end where it should.", hint, "bad-expression")
    return tree


def _or_none(evaluate: Evaluate, scope: Scope) -> object:
    try:
        return evaluate(scope)
    except Unknown:
        return None


def _path_of(node: nodes.Node) -> Path | None:
    if isinstance(node, nodes.Name):
        return (node.name.lower(),)
    if isinstance(node, nodes.Getattr) and (owner := _path_of(node.node)):
        return (*owner, node.attr)
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const) and (owner := _path_of(node.node)):
        return (*owner, node.arg.value) if isinstance(node.arg.value, str) else None
    return None


def _texts_in(node: nodes.Node) -> list[str]:
    """The node's fixed text, or those in its list."""
    items = node.items if isinstance(node, nodes.List | nodes.Tuple) else [node]
    return [item.value for item in items if isinstance(item, nodes.Const) and isinstance(item.value, str)]


class ExpressionCompiler:
    """One method for each syntax node that is allowed, named after it."""

    def __init__(self, expand: Callable[[object, Scope], object]) -> None:
        self._expand = expand
        self.names: list[str] = []
        self.reads = Reads()

    def compile_tree(self, tree: nodes.Node) -> Evaluate:
        try:
            self.reads.whole = _path_of(tree)
            return self._compile(tree)
        except RecursionError:
            raise too_much("too deep a nest of brackets") from None

    def _compile(self, node: nodes.Node | None) -> Evaluate:
        if node is None:
            return lambda _: None
        if any(getattr(node, extra, None) for extra in ("kwargs", "dyn_args", "dyn_kwargs")):
            raise BadValue("Arguments can't be named here.", "Give them in order.", "bad-expression")
        if isinstance(node, nodes.BinExpr):
            return self._binary(node)
        if path := _path_of(node):
            self.reads.paths.append(path)
        kind = type(node).__name__.lower()
        method: Callable[[nodes.Node], Evaluate] | None = getattr(self, f"_{kind}", None)
        if method is None:
            raise BadValue(f"An expression can't use '{kind}'.", _SYNTAX_HINT, "bad-expression")
        return method(node)

    def _const(self, node: nodes.Const) -> Evaluate:
        value = node.value
        if isinstance(value, int | float) and not abs(value) <= limits.NUMBER:
            raise too_much("too large a number")
        return lambda _: value

    def _name(self, node: nodes.Name) -> Evaluate:
        self.names.append(node.name.lower())
        return variable(node.name)

    def _list(self, node: nodes.List | nodes.Tuple) -> Evaluate:
        items = [self._compile(item) for item in node.items]
        return lambda scope: [item(scope) for item in items]

    _tuple = _list

    def _dict(self, node: nodes.Dict) -> Evaluate:
        pairs = [(self._compile(pair.key), self._compile(pair.value)) for pair in node.items]
        return lambda scope: {text(original(key(scope))): value(scope) for key, value in pairs}

    def _getattr(self, node: nodes.Getattr) -> Evaluate:
        owner, key = self._compile(node.node), node.attr
        if getattr(node.node, "name", "") == "row":
            self.names.append(key)
        return lambda scope: field(owner(scope), key)

    def _getitem(self, node: nodes.Getitem) -> Evaluate:
        owner, key = self._compile(node.node), self._compile(node.arg)
        if getattr(node.node, "name", "") == "row":
            self.names.append(str(getattr(node.arg, "value", "")))
        return lambda scope: field(owner(scope), key(scope))

    def _slice(self, node: nodes.Slice) -> Evaluate:
        ends = [self._compile(end) for end in (node.start, node.stop, node.step)]
        return lambda scope: slice(*(end(scope) for end in ends))

    def _binary(self, node: nodes.BinExpr) -> Evaluate:
        left, right = self._compile(node.left), self._compile(node.right)
        if node.operator == "and":
            return lambda scope: right(scope) if truth(first := left(scope)) else first
        if node.operator == "or":
            if isinstance(node.left, nodes.Compare) and any(_texts_in(node.right)):
                hint = "Compare both sides, or write NAME in ['a', 'b']."
                self.reads.faults.append(BadValue("A text alone after 'or' is always true.", hint, "bad-expression"))
            # With a fixed text to fall back on, the question is only whether the cell is filled.
            holds = bool if isinstance(node.right, nodes.Const) else truth
            return lambda scope: first if holds(first := left(scope)) else right(scope)
        operation = OPERATORS[node.operator]
        if node.operator == "+":
            return lambda scope: charged(operation(left(scope), right(scope)))
        return lambda scope: operation(left(scope), right(scope))

    def _not(self, node: nodes.Not) -> Evaluate:
        value = self._compile(node.node)
        return lambda scope: not truth(value(scope))

    def _neg(self, node: nodes.Neg) -> Evaluate:
        value = self._compile(node.node)
        return lambda scope: -number(value(scope))

    def _concat(self, node: nodes.Concat) -> Evaluate:
        parts = [self._compile(part) for part in node.nodes]
        return lambda scope: run_together([part(scope) for part in parts])

    def _condexpr(self, node: nodes.CondExpr) -> Evaluate:
        yes, no, test = self._compile(node.expr1), self._compile(node.expr2), self._compile(node.test)
        return lambda scope: yes(scope) if truth(test(scope)) else no(scope)

    def _compare(self, node: nodes.Compare) -> Evaluate:
        self._note_comparison(node.expr, node.ops[0])
        first = self._compile(node.expr)
        rest = [(OPERATORS[operand.op], self._compile(operand.expr)) for operand in node.ops]
        if len(rest) == 1 and isinstance(node.ops[0].expr, nodes.Const):
            # The usual case, and much quicker.
            only, fixed = rest[0][0], node.ops[0].expr.value
            return lambda scope: only(first(scope), fixed)

        def compare(scope: Scope) -> bool:
            left = first(scope)
            for holds, operand in rest:
                right = charged(operand(scope))
                if not holds(left, right):
                    return False
                left = right
            return True

        return compare

    def _note_comparison(self, left: nodes.Node, right: nodes.Operand) -> None:
        if right.op in ("in", "notin") and (owner := _path_of(right.expr)):
            self.reads.asked += [(*owner, key) for key in _texts_in(left)]
        is_list = isinstance(right.expr, nodes.List | nodes.Tuple)
        if (right.op in ("eq", "ne") or is_list) and (path := _path_of(left)):
            self.reads.compared += [(path[-1], wanted) for wanted in _texts_in(right.expr)]

    def _may_be_missing(self, node: nodes.Node | None) -> None:
        for part in (node, *node.find_all(nodes.Expr)) if node else ():
            if path := _path_of(part):
                self.reads.asked.append(path)

    def _failing(self, message: str, hint: str) -> Evaluate:
        fault = BadValue(message, hint, "bad-expression")
        self.reads.faults.append(fault)

        def fail(scope: Scope) -> NoReturn:
            raise fault.with_traceback(None)

        return fail

    def _test(self, node: nodes.Test) -> Evaluate:
        value = self._compile(node.node)
        if node.name == "defined":
            self._may_be_missing(node.node)
        tests: dict[str, Evaluate] = {
            "defined": lambda scope: _or_none(value, scope) is not None,
            "none": lambda scope: value(scope) is None,
            "odd": lambda scope: number(value(scope)) % 2 == 1,
            "even": lambda scope: number(value(scope)) % 2 == 0,
        }
        if node.name not in tests:
            raise BadValue(f"There is no test {quote(node.name)}.", did_you_mean(node.name, tests), "bad-expression")
        if node.args:
            return self._failing(f"The test {quote(node.name)} takes no argument.", "Remove it.")
        return tests[node.name]

    def _filter(self, node: nodes.Filter) -> Evaluate:
        value = self._compile(node.node)
        if node.name == "expand":
            if node.args:
                return self._failing("The filter 'expand' takes no arguments.", "Remove them.")
            self.reads.anything = True
            return lambda scope: self._expand(value(scope), scope)
        if node.name == "default":
            if len(node.args) != 1:
                raise BadValue("The filter 'default' takes one argument.", "Write default('…').", "bad-expression")
            self._may_be_missing(node.node)
            return self._with_default(value, self._compile(node.args[0]))
        if node.name in _CHOOSING and len(node.args) > 1:
            for key in _texts_in(node.args[0]):
                self.reads.compared += [(key.rpartition(".")[2], wanted) for wanted in _texts_in(node.args[-1])]
        return self._apply("filter", FILTERS, node.name, [value, *map(self._compile, node.args)])

    @staticmethod
    def _with_default(value: Evaluate, other: Evaluate) -> Evaluate:
        def first_given(scope: Scope) -> object:
            found = _or_none(value, scope)
            return other(scope) if found in (None, "") else found

        return first_given

    def _call(self, node: nodes.Call) -> Evaluate:
        name = getattr(node.node, "name", None) or getattr(node.node, "attr", "?") + "()"
        return self._apply("function", FUNCTIONS, name, [self._compile(argument) for argument in node.args])

    def _apply(self, kind: str, table: dict[str, Function], name: str, values: list[Evaluate]) -> Evaluate:
        if name not in table:
            raise BadValue(f"There is no {kind} {quote(name)}.", did_you_mean(name, table), "bad-expression")
        function = table[name]
        try:
            signature(function).bind(*values)
        except TypeError:
            given = count_of(len(values) - 1 if kind == "filter" else len(values), "argument")
            return self._failing(f"The {kind} {quote(name)} can't take {given}.", "docs/layouts.md shows its use.")
        return lambda scope: charged(function(*[charged(value(scope)) for value in values]))
