"""One parsed expression, compiled into a function of a scope."""

from collections.abc import Callable, Iterable
from functools import cache
from inspect import signature
from typing import NoReturn

from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.translated import original
from generator.core.words import count_of
from generator.expressions.filters import FILTERS, FUNCTIONS, Function
from generator.expressions.operators import OPERATORS
from generator.expressions.reads import Path, Reads
from generator.expressions.syntax import Syntax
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

_CHOOSING = ("where", "count", "any", "all")


def _or_none(evaluate: Evaluate, scope: Scope) -> object:
    try:
        return evaluate(scope)
    except Unknown:
        return None


def _path_of(node: Syntax) -> Path | None:
    if node.kind == "name":
        return (node.name.lower(),)
    if node.kind in ("getattr", "getitem") and (owner := _path_of(node.parts[0])):
        key = node.name if node.kind == "getattr" else node.parts[1].value
        return (*owner, key) if isinstance(key, str) else None
    return None


def _texts_in(node: Syntax) -> list[str]:
    """The node's fixed text, or those in its list."""
    items = node.parts if node.kind == "list" else [node]
    return [item.value for item in items if isinstance(item.value, str)]


def _is_the_row(node: Syntax) -> bool:
    return node.kind == "name" and node.name == "row"


@cache
def _takes(function: Function, count: int) -> bool:
    try:
        signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


class ExpressionCompiler:
    """One method for each kind of node, named after it."""

    def __init__(self, expand: Callable[[object, Scope], object]) -> None:
        self._expand = expand
        self.names: list[str] = []
        self.reads = Reads()

    def compile_tree(self, tree: Syntax) -> Evaluate:
        try:
            self.reads.whole = _path_of(tree)
            return self._compile(tree)
        except RecursionError:
            raise too_much("too deep a nest of brackets") from None

    def _compile(self, node: Syntax) -> Evaluate:
        if path := _path_of(node):
            self.reads.paths.append(path)
        method: Callable[[Syntax], Evaluate] = getattr(self, f"_{node.kind}")
        return method(node)

    def _each(self, nodes: Iterable[Syntax]) -> list[Evaluate]:
        return list(map(self._compile, nodes))

    def _const(self, node: Syntax) -> Evaluate:
        value = node.value
        return lambda _: value

    def _name(self, node: Syntax) -> Evaluate:
        self.names.append(node.name.lower())
        return variable(node.name)

    def _list(self, node: Syntax) -> Evaluate:
        items = self._each(node.parts)
        return lambda scope: [item(scope) for item in items]

    def _dict(self, node: Syntax) -> Evaluate:
        pairs = [self._each(pair.parts) for pair in node.parts]
        return lambda scope: {text(original(key(scope))): value(scope) for key, value in pairs}

    def _getattr(self, node: Syntax) -> Evaluate:
        owner, key = self._compile(node.parts[0]), node.name
        if _is_the_row(node.parts[0]):
            self.names.append(key)
        return lambda scope: field(owner(scope), key)

    def _getitem(self, node: Syntax) -> Evaluate:
        owner, key = self._each(node.parts)
        if _is_the_row(node.parts[0]):
            self.names.append(str(node.parts[1].value or ""))
        return lambda scope: field(owner(scope), key(scope))

    def _slice(self, node: Syntax) -> Evaluate:
        start, stop, step = self._each(node.parts)
        return lambda scope: slice(start(scope), stop(scope), step(scope))

    def _binary(self, node: Syntax) -> Evaluate:
        left, right = self._each(node.parts)
        if node.name == "and":
            return lambda scope: right(scope) if truth(first := left(scope)) else first
        if node.name == "or":
            if node.parts[0].kind == "compare" and any(_texts_in(node.parts[1])):
                hint = "Compare both sides, or write NAME in ['a', 'b']."
                self.reads.faults.append(BadValue("A text alone after 'or' is always true.", hint, "bad-expression"))
            # With a fixed text to fall back on, the question is only whether the cell is filled.
            holds = bool if node.parts[1].kind == "const" else truth
            return lambda scope: first if holds(first := left(scope)) else right(scope)
        operation = OPERATORS[node.name]
        if node.name == "+":
            return lambda scope: charged(operation(left(scope), right(scope)))
        return lambda scope: operation(left(scope), right(scope))

    def _not(self, node: Syntax) -> Evaluate:
        value = self._compile(node.parts[0])
        return lambda scope: not truth(value(scope))

    def _neg(self, node: Syntax) -> Evaluate:
        value = self._compile(node.parts[0])
        return lambda scope: -number(value(scope))

    def _concat(self, node: Syntax) -> Evaluate:
        parts = self._each(node.parts)
        return lambda scope: run_together([part(scope) for part in parts])

    def _condexpr(self, node: Syntax) -> Evaluate:
        if_so, condition, if_not = node.parts
        yes, no, test = self._each((if_so, if_not, condition))
        return lambda scope: yes(scope) if truth(test(scope)) else no(scope)

    def _compare(self, node: Syntax) -> Evaluate:
        start, *operands = node.parts
        second = operands[0].parts[0]
        self._note_comparison(start, operands[0].name, second)
        first = self._compile(start)
        rest = [(OPERATORS[operand.name], self._compile(operand.parts[0])) for operand in operands]
        if len(rest) == 1 and second.kind == "const":
            # The usual case, and much quicker.
            only, fixed = rest[0][0], second.value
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

    def _note_comparison(self, left: Syntax, operator: str, right: Syntax) -> None:
        if operator in ("in", "notin") and (owner := _path_of(right)):
            self.reads.asked += [(*owner, key) for key in _texts_in(left)]
        if (operator in ("eq", "ne") or right.kind == "list") and (path := _path_of(left)):
            self.reads.compared += [(path[-1], wanted) for wanted in _texts_in(right)]

    def _may_be_missing(self, node: Syntax) -> None:
        self.reads.asked += filter(None, map(_path_of, node.with_all_parts()))

    def _failing(self, message: str, hint: str) -> Evaluate:
        fault = BadValue(message, hint, "bad-expression")
        self.reads.faults.append(fault)

        def fail(scope: Scope) -> NoReturn:
            raise fault.with_traceback(None)

        return fail

    def _test(self, node: Syntax) -> Evaluate:
        subject, *arguments = node.parts
        value = self._compile(subject)
        if node.name == "defined":
            self._may_be_missing(subject)
        tests: dict[str, Evaluate] = {
            "defined": lambda scope: _or_none(value, scope) is not None,
            "none": lambda scope: value(scope) is None,
            "odd": lambda scope: number(value(scope)) % 2 == 1,
            "even": lambda scope: number(value(scope)) % 2 == 0,
        }
        if node.name not in tests:
            raise BadValue(f"There is no test {quote(node.name)}.", did_you_mean(node.name, tests), "bad-expression")
        if arguments:
            return self._failing(f"The test {quote(node.name)} takes no argument.", "Remove it.")
        return tests[node.name]

    def _filter(self, node: Syntax) -> Evaluate:
        subject, *arguments = node.parts
        value = self._compile(subject)
        if node.name == "expand":
            if arguments:
                return self._failing("The filter 'expand' takes no arguments.", "Remove them.")
            self.reads.anything = True
            return lambda scope: self._expand(value(scope), scope)
        if node.name == "default":
            if len(arguments) != 1:
                raise BadValue("The filter 'default' takes one argument.", "Write default('…').", "bad-expression")
            self._may_be_missing(subject)
            return self._with_default(value, self._compile(arguments[0]))
        if node.name in _CHOOSING and len(arguments) > 1:
            for key in _texts_in(arguments[0]):
                self.reads.compared += [(key.rpartition(".")[2], wanted) for wanted in _texts_in(arguments[-1])]
        return self._apply("filter", FILTERS, node.name, [value, *self._each(arguments)])

    @staticmethod
    def _with_default(value: Evaluate, other: Evaluate) -> Evaluate:
        def first_given(scope: Scope) -> object:
            found = _or_none(value, scope)
            return other(scope) if found in (None, "") else found

        return first_given

    def _call(self, node: Syntax) -> Evaluate:
        return self._apply("function", FUNCTIONS, node.name, self._each(node.parts))

    def _apply(self, kind: str, table: dict[str, Function], name: str, values: list[Evaluate]) -> Evaluate:
        if name not in table:
            raise BadValue(f"There is no {kind} {quote(name)}.", did_you_mean(name, table), "bad-expression")
        function = table[name]
        if not _takes(function, len(values)):
            given = count_of(len(values) - 1 if kind == "filter" else len(values), "argument")
            return self._failing(f"The {kind} {quote(name)} can't take {given}.", "docs/layouts.md shows its use.")
        if len(values) == 1:
            only = values[0]
            return lambda scope: charged(function(charged(only(scope))))
        return lambda scope: charged(function(*[charged(value(scope)) for value in values]))
