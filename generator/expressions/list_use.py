"""How an expression uses one list, such as a hand of cards. Knowing that, far fewer cases need counting."""

from collections.abc import Collection, Iterator
from copy import deepcopy
from typing import Literal

from jinja2 import nodes
from jinja2.visitor import NodeTransformer
from msgspec import Struct

from generator.core.words import key_of
from generator.expressions.parsing import parse
from generator.expressions.templates import compile_tree
from generator.expressions.values import Evaluate

Combine = Literal["sum", "any", "all", "min", "max"]
_ITEM_BY_ITEM = ("where", "map")
_KEEP_ORDER = (*_ITEM_BY_ITEM, "unique", "group", "flatten", "copies", "reverse", "sort")
_COMBINES: dict[str, Combine] = {
    "sum": "sum",
    "length": "sum",
    "count": "sum",
    "any": "any",
    "all": "all",
    "min": "min",
    "max": "max",
}
_NAME_A_FIELD = ("where", "map", "count", "any", "all", "group", "sort", "copies")


class Summary(Struct, frozen=True):
    """A part of the expression whose value for a list follows from its values for the list's parts."""

    name: str
    evaluate: Evaluate
    """For min and max, it gives the list of which they are taken."""
    combine: Combine
    together: str | None
    """Items with the same value in this field must be in the same part."""


class ListUse:
    """`names` all stand for the list."""

    def __init__(self, source: str, names: Collection[str]) -> None:
        self.source, self.names, self._tree = source, names, parse(source)

    @property
    def ignores_order(self) -> bool:
        if any(isinstance(node, nodes.Const) and node.value == "items" for node in _every(self._tree)):
            return False
        return not self._is_ordered(self._tree) and not any(map(self._reads_order, _every(self._tree)))

    def fields(self) -> set[str] | None:
        """All that it may read of an item, or None if it may read anything, or tell equal items apart."""
        found: set[str] = set()
        for node in _every(self._tree):
            if isinstance(node, nodes.Const) and isinstance(node.value, str):
                found.update(map(key_of, (node.value, *node.value.split("."))))
            elif isinstance(node, nodes.Getattr):
                found.add(key_of(node.attr))
            elif _hides_its_field(node) or self._compares_items(node):
                return None
        return found

    def summaries(self) -> tuple[list[Summary], Evaluate] | None:
        """The parts, and the rest of the expression, which reads them by name. None if it needs the list itself."""
        replacer = _Replacer(self)
        rest = replacer.visit(parse(self.source))
        if self.is_in(rest):
            return None
        return replacer.found, compile_tree(rest, self.source).evaluate

    def is_in(self, tree: nodes.Node) -> bool:
        return any(map(self.is_list, _every(tree)))

    def is_list(self, node: nodes.Node | None) -> bool:
        return isinstance(node, nodes.Name) and node.name.lower() in self.names

    def _is_ordered(self, node: nodes.Node | None) -> bool:
        """Whether this is a list whose order follows that of ours."""
        if isinstance(node, nodes.Filter) and node.name in _KEEP_ORDER and (node.name != "sort" or node.args):
            return self._is_ordered(node.node)
        return self.is_list(node)

    def _reads_order(self, node: nodes.Node) -> bool:
        ordered = [child for child in node.iter_child_nodes() if self._is_ordered(child)]
        if not ordered or isinstance(node, nodes.Not):
            return False
        if isinstance(node, nodes.Filter):
            return node.name not in (*_KEEP_ORDER, *_COMBINES, "mean") or any(map(self._is_ordered, node.args))
        if isinstance(node, nodes.Operand):
            return node.op not in ("in", "notin")
        if isinstance(node, nodes.CondExpr):
            return self._is_ordered(node.expr1) or self._is_ordered(node.expr2)
        return True

    def _compares_items(self, node: nodes.Node) -> bool:
        """Rows are equal only to themselves. A comparison is surely of something else if one side is fixed."""
        if not isinstance(node, nodes.Compare) or not self.is_in(node):
            return False
        sides = [node.expr, *(operand.expr for operand in node.ops)]
        by_identity = any(operand.op in ("eq", "ne", "in", "notin") for operand in node.ops)
        return by_identity and not any(map(_is_plain_value, sides))


class _Replacer(NodeTransformer):
    def __init__(self, use: ListUse) -> None:
        self.use = use
        self.found: list[Summary] = []

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        if node.name == "mean" and not node.args and self.use.is_in(node):
            total, count = (nodes.Filter(deepcopy(node.node), name, [], [], None, None) for name in ("sum", "length"))
            return self.generic_visit(nodes.Div(total, count))
        if node.name in _COMBINES and not any(map(self.use.is_in, node.args)):
            combine = _COMBINES[node.name]
            if named := self._summary(node.node if combine in ("min", "max") else node, node.node, combine):
                # What has no least or greatest is then the same fault as in the expression itself.
                return nodes.Filter(named, combine, [], [], None, None) if combine in ("min", "max") else named
        return self.generic_visit(node)

    def visit_Not(self, node: nodes.Not) -> nodes.Node:
        length = nodes.Filter(node.node, "length", [], [], None, None)
        named = self._summary(length, node.node, "sum")
        return nodes.Not(named) if named else self.generic_visit(node)

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        operand = node.ops[0]
        is_search = len(node.ops) == 1 and operand.op in ("in", "notin") and not self.use.is_in(node.expr)
        if is_search and (named := self._summary(node, operand.expr, "any" if operand.op == "in" else "all")):
            return named
        return self.generic_visit(node)

    def _summary(self, part: nodes.Node | None, chain: nodes.Node | None, combine: Combine) -> nodes.Name | None:
        steps = []
        while isinstance(chain, nodes.Filter):
            steps.append(chain)
            chain = chain.node
        if part is None or not self.use.is_list(chain) or any(self.use.is_in(a) for step in steps for a in step.args):
            return None
        divisible, together = _division(steps[::-1])
        if not divisible:
            return None
        name = f"summary {len(self.found)}"
        self.found.append(Summary(name, compile_tree(part, self.use.source).evaluate, combine, together))
        return nodes.Name(name, "load")


def _division(steps: list[nodes.Filter]) -> tuple[bool, str | None]:
    """Whether these filters can work on a list part by part, and the field that must then not be split."""
    mapped: list[object] = []
    together = None
    for step in steps:
        key = getattr(step.args[0], "value", None) if step.args else None
        if step.name in ("unique", "group") and together is None:
            keys = [*mapped, key] if step.args else mapped
            if len(keys) != 1 or not isinstance(keys[0], str) or "." in keys[0]:
                return False, None
            together = keys[0]
        elif step.name == "map":
            mapped.append(key)
        elif step.name not in _ITEM_BY_ITEM:
            return False, None
    return True, together


def _every(tree: nodes.Node) -> Iterator[nodes.Node]:
    yield tree
    yield from tree.find_all(nodes.Node)


def _hides_its_field(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Filter):
        named_by_value = node.name in _NAME_A_FIELD and bool(node.args) and not isinstance(node.args[0], nodes.Const)
        return named_by_value or node.name == "expand"
    return isinstance(node, nodes.Getitem) and not isinstance(node.arg, nodes.Const | nodes.Slice)


def _is_plain_value(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Filter):
        return node.name in (*_COMBINES, "map", "mean")
    return isinstance(node, nodes.Const | nodes.Getattr | nodes.BinExpr)
