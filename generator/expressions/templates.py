"""Text with `{{ expressions }}` in it, and bare expressions, compiled into functions of a scope."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from generator.core import limits
from generator.core.problems import BadValue, quote
from generator.core.translated import Translated, original, translated
from generator.expressions.compiler import ExpressionCompiler
from generator.expressions.known import parsed
from generator.expressions.reads import Reads
from generator.expressions.syntax import Syntax
from generator.expressions.translating import run_together
from generator.expressions.values import Evaluate, Scope, text, too_much, variable
from generator.expressions.watching import spend

if TYPE_CHECKING:
    from jinja2.nodes import Node

_PLAIN_NAME = re.compile(r"\s*([^\W\d]\w*)\s*")
_BRACES = re.compile(r"""\{\{((?:'[^']*'|"[^"]*"|[^'"])*?)\}\}(?!\})""", re.DOTALL)
_LITERALS = ("true", "false", "none")
_EXPANDING = " expanding"


class Expression(Struct, frozen=True):
    evaluate: Evaluate
    names: tuple[str, ...]
    """The variables that it reads."""
    reads: Reads


def is_template(value: object) -> bool:
    if isinstance(value, str):
        return "{{" in value
    if isinstance(value, dict):
        return any(map(is_template, value.values()))
    return isinstance(value, list) and any(map(is_template, value))


def compile_value(value: object) -> Expression:
    """Any YAML value, with templates at any depth."""
    if not is_template(value):
        return Expression(lambda _: value, (), Reads())
    if isinstance(value, list):
        parts = [compile_value(item) for item in value]
        return _joined(lambda scope: [part.evaluate(scope) for part in parts], parts)
    if isinstance(value, dict):
        named = {key: compile_value(item) for key, item in value.items()}
        whole = _joined(lambda scope: {key: part.evaluate(scope) for key, part in named.items()}, list(named.values()))
        whole.reads.keys = tuple(named)
        return whole
    return _compile_template(str(value))


def compile_bare(value: object) -> Expression:
    """Where an expression may be written with or without its braces."""
    if isinstance(value, str) and not is_template(value):
        return compile_expression(value)
    return compile_value(value)


def without_braces(source: str) -> str | None:
    """A lone expression as it would be written bare. None if there is text around it."""
    if "{{" not in source:
        return source
    match = _BRACES.fullmatch(source.strip())
    return match[1] if match and len(_BRACES.findall(source)) == 1 else None


def _joined(evaluate: Evaluate, parts: list[Expression]) -> Expression:
    reads = Reads()
    for part in parts:
        reads.add(part.reads)
    return Expression(evaluate, tuple(name for part in parts for name in part.names), reads)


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
        values: list[object] = [head]
        for evaluate, after in rest:
            values += evaluate(scope), after
        return run_together(values)

    return _joined(render, parts)


@lru_cache(maxsize=4096)
def compile_expression(source: str) -> Expression:
    plain = _PLAIN_NAME.fullmatch(source)
    if plain and plain[1].lower() not in _LITERALS:
        path = (plain[1].lower(),)
        return Expression(variable(plain[1]), path, Reads([path], whole=path))
    if len(source) > limits.EXPRESSION_LENGTH:
        message = f"An expression may have {limits.EXPRESSION_LENGTH:,} characters."
        raise BadValue(message, "Name its parts with 'let'.", "limit")
    return _compile(parsed(source), source)


def compile_tree(tree: "Node", source: str) -> Expression:
    """The whole of what `source` was parsed into, or a part."""
    from generator.expressions.parsing import syntax_of

    return _compile(syntax_of(tree), source)


def _compile(syntax: Syntax, source: str) -> Expression:
    compiler = ExpressionCompiler(_expand)
    evaluate = compiler.compile_tree(syntax)
    steps = len(source) // 20 if len(source) > 120 else 0

    def guarded(scope: Scope) -> object:
        try:
            if steps:
                spend(steps)
            return evaluate(scope)
        except BadValue:
            raise
        except (ArithmeticError, TypeError, ValueError, RecursionError) as error:
            message = f"{quote(source.strip())} can't be worked out: {error}."
            raise BadValue(message, "Check the values that it is given.", "bad-expression") from None

    return Expression(guarded, tuple(compiler.names), compiler.reads)


def _expand(value: object, scope: Scope) -> object:
    """The one way in which data is treated as a template, so that rule texts can quote the pack's numbers."""
    if _EXPANDING in scope:
        raise BadValue("Expanded text can't use 'expand' itself.", "Remove the inner 'expand'.", "bad-expression")
    if isinstance(value, Translated):
        return translated(text(original(_expand(original(value), scope))), text(_expand(value.words, scope)))
    pending, count = [value], 0
    while pending:
        item = pending.pop()
        if isinstance(item, list | dict):
            pending += item.values() if isinstance(item, dict) else item
            count += len(item)
            if count > limits.LIST_LENGTH:
                raise too_much("too long a list")
    spend(count // 4)
    return compile_value(value).evaluate({**scope, _EXPANDING: True})
