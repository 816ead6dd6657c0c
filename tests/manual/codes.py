"""The problem codes that the source can report, found in its syntax trees."""

import ast
import re
from collections import defaultdict
from pathlib import Path

_CODE = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


def problem_codes(folder: Path) -> dict[str, set[str]]:
    """Each code with its files. A code is a literal given to any parameter named `code`, or its default."""
    nodes = [
        (path.relative_to(folder).as_posix(), node)
        for path in sorted(folder.rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
    ]
    positions = _code_positions([node for _, node in nodes])
    found = defaultdict(set)
    for file, node in nodes:
        for code in (code for value in _given(node, positions) for code in _literals(value)):
            found[code].add(file)
    return dict(found)


def _code_positions(nodes):
    """By the name of a function or class: where `code` stands among its arguments."""
    positions = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and "code" in (names := _parameters(node)):
            positions[node.name].add(names.index("code"))
    for node in nodes:
        if isinstance(node, ast.ClassDef) and not _parameters(node):
            for base in node.bases:
                positions[node.name] |= positions[_name(base)]
    return positions


def _parameters(node):
    if isinstance(node, ast.FunctionDef):
        return [argument.arg for argument in node.args.args if argument.arg not in ("self", "cls")]
    for member in node.body:
        if isinstance(member, ast.FunctionDef) and member.name == "__init__":
            return _parameters(member)
    return [_name(member.target) for member in node.body if isinstance(member, ast.AnnAssign)]


def _name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _given(node, positions):
    if isinstance(node, ast.Call):
        yield from (node.args[i] for i in positions.get(_name(node.func), ()) if i < len(node.args))
        yield from (keyword.value for keyword in node.keywords if keyword.arg == "code")
    elif isinstance(node, ast.arguments):
        defaults = [
            *zip(node.args[::-1], node.defaults[::-1], strict=False),
            *zip(node.kwonlyargs, node.kw_defaults, strict=True),
        ]
        yield from (default for argument, default in defaults if argument.arg == "code")
    elif isinstance(node, ast.Assign) and any(_name(target) == "code" for target in node.targets):
        yield node.value


def _literals(node):
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    value = node.value if isinstance(node, ast.Constant) else None
    return [value] if isinstance(value, str) and _CODE.fullmatch(value) else []
