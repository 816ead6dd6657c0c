"""Jinja2 parses an expression, and an allow-list of its nodes becomes our Syntax.

Jinja2's own runtime is never used. Its sandbox can be made to hang, and plain closures are much faster.
"""

import re

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from generator.core import limits
from generator.core.problems import BadValue, quote
from generator.core.words import key_of
from generator.expressions.syntax import Syntax
from generator.expressions.values import too_much

_ENVIRONMENT = Environment()
_SYNTAX_HINT = "Expressions have names, numbers, 'text', arithmetic, comparisons, if/else and | filters."


def parse(source: str) -> nodes.Expr:
    try:
        parser = Parser(_ENVIRONMENT, source, state="variable")
        tree = parser.parse_expression()
    except TemplateSyntaxError as error:
        message = f"{quote(source.strip())} can't be read: {error.message}."
        raise BadValue(message, _hint_for(source), "bad-expression") from None
    except RecursionError:
        raise too_much("too deep a nest of brackets") from None
    if not parser.stream.eos:
        hint = _hint_for(source)
        if parser.stream.current.type == "assign":
            hint = "To compare, write ==."
        raise BadValue(f"{quote(source.strip())} doesn't end where it should.", hint, "bad-expression")
    return tree


def _hint_for(source: str) -> str:
    """Words side by side are most likely a header."""
    bare = re.sub(r"""'[^']*'|"[^"]*"|\|\s*\w+|\b(and|or|not|in|is|if|else)\b""", ",", source[:1000])
    if header := re.search(r"\b[^\W\d]\w*( +\w+)+", bare):
        return f"Write a column with spaces in its name with underscores: {key_of(header[0])}."
    return _SYNTAX_HINT


def syntax_of(tree: nodes.Node) -> Syntax:
    try:
        return _syntax(tree)
    except RecursionError:
        raise too_much("too deep a nest of brackets") from None


def _syntax(node: nodes.Node | None) -> Syntax:
    if any(getattr(node, extra, None) for extra in ("kwargs", "dyn_args", "dyn_kwargs")):
        raise BadValue("Arguments can't be named here.", "Give them in order.", "bad-expression")
    if node is None:
        return Syntax("const")
    if isinstance(node, nodes.Const):
        if isinstance(node.value, int | float) and not abs(node.value) <= limits.NUMBER:
            raise too_much("too large a number")
        return Syntax("const", value=node.value)
    kind, name, parts = _taken_apart(node)
    return Syntax(kind, name, tuple(map(_syntax, parts)))


def _taken_apart(node: nodes.Node) -> tuple[str, str, list[nodes.Node | None]]:
    kind = type(node).__name__.lower()
    match node:
        case nodes.Name():
            return kind, node.name, []
        case nodes.Getattr():
            return kind, node.attr, [node.node]
        case nodes.BinExpr():
            return "binary", node.operator, [node.left, node.right]
        case nodes.Operand():
            return kind, node.op, [node.expr]
        case nodes.Filter() | nodes.Test():
            return kind, node.name, [node.node, *node.args]
        case nodes.Call():
            return kind, getattr(node.node, "name", None) or getattr(node.node, "attr", "?") + "()", [*node.args]
        case nodes.CondExpr():
            return kind, "", [node.expr1, node.test, node.expr2]
        case nodes.Slice():
            return kind, "", [node.start, node.stop, node.step]
        case nodes.List() | nodes.Tuple():
            return "list", "", [*node.items]
        case (
            nodes.Dict() | nodes.Pair() | nodes.Getitem() | nodes.Not() | nodes.Neg() | nodes.Concat() | nodes.Compare()
        ):
            return kind, "", [*node.iter_child_nodes()]
    raise BadValue(f"An expression can't use '{kind}'.", _SYNTAX_HINT, "bad-expression")
