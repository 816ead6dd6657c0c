"""`{{ expressions }}`: parsed by Jinja2, then compiled here from an allow-list of its syntax nodes.

Jinja2's own runtime is never used. Its sandbox can be made to hang, and plain closures are much faster.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from generator.core import limits
from generator.core.lengths import BadValue
from generator.core.problems import did_you_mean, quote
from generator.layout.functions import FILTERS, FUNCTIONS, OPERATORS, Unknown, bounded, field, number, text, too_much

Scope = dict[str, Any]
Evaluate = Callable[[Scope], Any]
_PLAIN_NAME = re.compile(r"\s*([^\W\d]\w*)\s*")
_BRACES = re.compile(r"""\{\{((?:'[^']*'|"[^"]*"|[^'"])*?)\}\}(?!\})""", re.DOTALL)
SPEND = " spend"
"""Under this name, which no expression can write, a scope holds the function that counts its face's steps."""
_SIZED = (str, list, tuple, range, dict)
_LITERALS = ("true", "false", "none")
_SYNTAX_HINT = "Expressions have names, numbers, 'text', arithmetic, comparisons, if/else and | filters."


class Expression(NamedTuple):
    evaluate: Evaluate
    names: tuple[str, ...]


def is_template(value: Any) -> bool:
    if isinstance(value, str):
        return "{{" in value
    if isinstance(value, dict):
        value = list(value.values())
    return isinstance(value, list) and any(map(is_template, value))


def compile_value(value: Any) -> Expression:
    """Any YAML value, with templates at any depth."""
    if not is_template(value):
        return Expression(lambda _: value, ())
    if isinstance(value, str):
        return _compile_template(value)
    keys = list(value) if isinstance(value, dict) else None
    parts = [compile_value(item) for item in (value.values() if keys is not None else value)]
    names = tuple(name for part in parts for name in part.names)
    if keys is None:
        return Expression(lambda scope: [part.evaluate(scope) for part in parts], names)
    return Expression(lambda scope: {k: part.evaluate(scope) for k, part in zip(keys, parts, strict=True)}, names)


@lru_cache(maxsize=4096)
def _compile_template(source: str) -> Expression:
    """A lone expression keeps its type; with text around it, the result is text."""
    if len(source) > limits.TEXT_LENGTH or source.count("{{") > 200:
        raise too_much("too long a text")
    pieces = _BRACES.split(source)
    if any("{{" in piece for piece in pieces[::2]):
        raise BadValue("A {{ is never closed.", "End the expression with }}, and close its quotes.", "bad-expression")
    parts = [compile_expression(piece) for piece in pieces[1::2]]
    if len(parts) == 1 and not pieces[0] and not pieces[2].strip("\n"):
        return parts[0]
    head, rest = pieces[0], [(part.evaluate, after) for part, after in zip(parts, pieces[2::2], strict=True)]

    def render(scope: Scope) -> str:
        result = head
        for evaluate, after in rest:
            result = bounded(result + text(evaluate(scope)) + after)
        return result

    return Expression(render, tuple(name for part in parts for name in part.names))


@lru_cache(maxsize=4096)
def compile_expression(source: str) -> Expression:
    if (plain := _PLAIN_NAME.fullmatch(source)) and plain[1].lower() not in _LITERALS:
        return Expression(_variable(plain[1]), (plain[1].lower(),))
    if len(source) > limits.EXPRESSION_LENGTH:
        message = f"An expression may have {limits.EXPRESSION_LENGTH:,} characters."
        raise BadValue(message, "Name its parts with 'let'.", "limit")
    from jinja2 import TemplateSyntaxError
    from jinja2.parser import Parser

    compiler = _Compiler()
    try:
        parser = Parser(_environment(), source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            hint = "Write a column with spaces in its name with underscores: hit_points."
            raise BadValue(f"{quote(source.strip())} doesn't end where it should.", hint, "bad-expression")
        evaluate = compiler.compile(tree)
    except TemplateSyntaxError as error:
        message = f"{quote(source.strip())} can't be read: {error.message}."
        raise BadValue(message, _SYNTAX_HINT, "bad-expression") from None
    except RecursionError:
        raise too_much("too deep a nest of brackets") from None

    steps = len(source) // 20 if len(source) > 120 else 0

    def guarded(scope: Scope) -> Any:
        try:
            if steps:
                _spend(scope, steps)
            return evaluate(scope)
        except BadValue:
            raise
        except (ArithmeticError, TypeError, ValueError, RecursionError) as error:
            message = f"{quote(source.strip())} can't be worked out: {error}."
            raise BadValue(message, "Check the values that it is given.", "bad-expression") from None

    return Expression(guarded, tuple(compiler.names))


def _spend(scope: Scope, steps: int) -> None:
    if SPEND in scope:
        scope[SPEND](steps)


def _charged(scope: Scope, value: Any) -> Any:
    """Work on a long list or text counts towards the face's steps, or a `repeat` could multiply it without end."""
    if isinstance(value, _SIZED) and len(value) > 64:
        _spend(scope, len(value) >> (7 if type(value) is str else 4))
    return value


@cache
def _environment() -> Any:
    from jinja2 import Environment

    return Environment()


def _variable(written: str) -> Evaluate:
    name = written.lower()

    def look_up(scope: Scope) -> Any:
        try:
            return scope[name]
        except KeyError:
            hint = did_you_mean(name, [key for key in (*scope.get("row", ()), *scope) if key[:1] != " "])
            raise Unknown(f"There is no column or variable {quote(written)}.", hint, "unknown-column") from None

    return look_up


def _expand(value: Any, scope: Scope) -> Any:
    """The one way in which data is treated as a template, so that rule texts can quote the pack's numbers."""
    if " expanding" in scope:
        raise BadValue("Expanded text can't use 'expand' itself.", "Remove the inner 'expand'.", "bad-expression")
    pending, count = [value], 0
    while pending:
        if isinstance(item := pending.pop(), list | dict):
            pending += item.values() if isinstance(item, dict) else item
            if (count := count + len(item)) > limits.LIST_LENGTH:
                raise too_much("too long a list")
    _spend(scope, count >> 2)
    return compile_value(value).evaluate({**scope, " expanding": True})


def _or_else(evaluate: Evaluate, scope: Scope) -> Any:
    try:
        return evaluate(scope)
    except Unknown:
        return None


class _Compiler:
    """One method for each syntax node that is allowed, named after it."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def compile(self, node: Any) -> Evaluate:
        if node is None:
            return lambda _: None
        kind = type(node).__name__.lower()
        if any(getattr(node, extra, None) for extra in ("kwargs", "dyn_args", "dyn_kwargs")):
            raise BadValue("Arguments can't be named here.", "Give them in order.", "bad-expression")
        method = getattr(self, f"_{kind}", self._binary if hasattr(node, "left") else None)
        if method is None:
            raise BadValue(f"An expression can't use '{kind}'.", _SYNTAX_HINT, "bad-expression")
        compiled: Evaluate = method(node)
        return compiled

    def _const(self, node: Any) -> Evaluate:
        value = node.value
        if isinstance(value, int | float) and not abs(value) <= limits.NUMBER:
            raise too_much("too large a number")
        return lambda _: value

    def _name(self, node: Any) -> Evaluate:
        self.names.append(node.name.lower())
        return _variable(node.name)

    def _list(self, node: Any) -> Evaluate:
        items = [self.compile(item) for item in node.items]
        return lambda scope: [item(scope) for item in items]

    _tuple = _list

    def _dict(self, node: Any) -> Evaluate:
        pairs = [(self.compile(pair.key), self.compile(pair.value)) for pair in node.items]
        return lambda scope: {text(key(scope)): value(scope) for key, value in pairs}

    def _getattr(self, node: Any) -> Evaluate:
        owner, key = self.compile(node.node), node.attr
        if getattr(node.node, "name", "") == "row":
            self.names.append(key)
        return lambda scope: field(owner(scope), key)

    def _getitem(self, node: Any) -> Evaluate:
        owner, key = self.compile(node.node), self.compile(node.arg)
        if getattr(node.node, "name", "") == "row":
            self.names.append(str(getattr(node.arg, "value", "")))
        return lambda scope: field(owner(scope), key(scope))

    def _slice(self, node: Any) -> Evaluate:
        ends = [self.compile(end) for end in (node.start, node.stop, node.step)]
        return lambda scope: slice(*(end(scope) for end in ends))

    def _binary(self, node: Any) -> Evaluate:
        left, right = self.compile(node.left), self.compile(node.right)
        if node.operator == "and":
            return lambda scope: left(scope) and right(scope)
        if node.operator == "or":
            return lambda scope: left(scope) or right(scope)
        operation = OPERATORS[node.operator]
        if node.operator == "+":
            return lambda scope: _charged(scope, operation(left(scope), right(scope)))
        return lambda scope: operation(left(scope), right(scope))

    def _not(self, node: Any) -> Evaluate:
        value = self.compile(node.node)
        return lambda scope: not value(scope)

    def _neg(self, node: Any) -> Evaluate:
        value = self.compile(node.node)
        return lambda scope: -number(value(scope))

    def _concat(self, node: Any) -> Evaluate:
        parts = [self.compile(part) for part in node.nodes]
        return lambda scope: bounded("".join([text(part(scope)) for part in parts]))

    def _condexpr(self, node: Any) -> Evaluate:
        yes, no, test = self.compile(node.expr1), self.compile(node.expr2), self.compile(node.test)
        return lambda scope: yes(scope) if test(scope) else no(scope)

    def _compare(self, node: Any) -> Evaluate:
        first = self.compile(node.expr)
        rest = [(OPERATORS[operand.op], self.compile(operand.expr)) for operand in node.ops]

        def compare(scope: Scope) -> bool:
            left = first(scope)
            for holds, operand in rest:
                right = _charged(scope, operand(scope))
                if not holds(left, right):
                    return False
                left = right
            return True

        return compare

    def _test(self, node: Any) -> Evaluate:
        value = self.compile(node.node)
        tests: dict[str, Evaluate] = {
            "defined": lambda scope: _or_else(value, scope) is not None,
            "none": lambda scope: value(scope) is None,
            "odd": lambda scope: number(value(scope)) % 2 == 1,
            "even": lambda scope: number(value(scope)) % 2 == 0,
        }
        if node.name not in tests:
            raise BadValue(f"There is no test {quote(node.name)}.", did_you_mean(node.name, tests), "bad-expression")
        return tests[node.name]

    def _filter(self, node: Any) -> Evaluate:
        value = self.compile(node.node)
        if node.name == "expand":
            return lambda scope: _expand(value(scope), scope)
        if node.name == "default" and len(node.args) == 1:
            other = self.compile(node.args[0])
            return lambda scope: other(scope) if (found := _or_else(value, scope)) in (None, "") else found
        return self._apply("filter", FILTERS, node.name, [value, *map(self.compile, node.args)])

    def _call(self, node: Any) -> Evaluate:
        name = getattr(node.node, "name", None) or getattr(node.node, "attr", "?") + "()"
        return self._apply("function", FUNCTIONS, name, [self.compile(argument) for argument in node.args])

    def _apply(self, kind: str, table: dict[str, Callable[..., Any]], name: str, values: list[Evaluate]) -> Evaluate:
        if name not in table:
            raise BadValue(f"There is no {kind} {quote(name)}.", did_you_mean(name, table), "bad-expression")
        function = table[name]
        return lambda scope: _charged(scope, function(*[_charged(scope, value(scope)) for value in values]))
