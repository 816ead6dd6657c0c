"""Amounts of resources, formulas and spaces, as packs and setup files write them."""

import re
from collections.abc import Mapping

from generator.core.node import Node
from generator.core.problems import did_you_mean, quote
from generator.core.words import key_of
from generator.games.cso.board import CsoBoard
from generator.games.cso.model import CONVERTS, Bill, Formula, Resource
from generator.rules.squares import Square

MOST = 99
_TERM = re.compile(r"(\d{1,9})\s*(\D.*)", re.ASCII)


def read_bill(node: Node, resources: Mapping[str, Resource], kind: str = "", *, required: bool = True) -> Bill:
    """'2 ferrium + 1 titium', or {ferrium: 2, titium: 1}. With `kind`, only such resources will do."""
    bill: dict[str, int] = {}
    for name, amount in _terms(node, required):
        key = next((key for key in resources if key_of(key) == key_of(name)), "")
        if not key:
            amount.error("unknown-resource", f"{quote(name)} is no resource.", did_you_mean(name, resources))
        elif kind and resources[key].kind != kind:
            hint = f"Use {', '.join(key for key in resources if resources[key].kind == kind)}."
            amount.error("wrong-resource", f"Only {kind}s go here, and {quote(key)} is not one.", hint)
        else:
            bill[key] = bill.get(key, 0) + amount.integer(low=1, high=MOST)
    return {key: bill[key] for key in resources if key in bill}


def _terms(node: Node, required: bool) -> list[tuple[str, Node]]:
    """Each resource's name as it is written, with its amount."""
    if isinstance(node.value, dict):
        if required and not node.value:
            node.error("missing-value", "This names no resource.", "Give at least one, with its amount.")
        return list(node.entries().items())
    text = node.text() if required else node.text("")
    if not text:
        return []
    terms = []
    for term in re.split(r"[+,]", text):
        if match := _TERM.fullmatch(term.strip()):
            amount, name = match.groups()
            terms.append((name, Node(int(amount), node.problems, node.place)))
        else:
            hint = "Write amounts like this: 2 ferrium + 1 titium."
            node.error("bad-value", f"{quote(term.strip())} is not an amount of a resource.", hint)
    return terms


def read_formula(node: Node, building: str, resources: Mapping[str, Resource]) -> Formula:
    takes, gives = CONVERTS[building]
    return Formula(building, read_bill(node["takes"], resources, takes), read_bill(node["gives"], resources, gives))


def read_space(board: CsoBoard, node: Node) -> Square:
    text = node.text()
    name = text.strip().upper()
    for space in board.spaces:
        if space.name == name:
            return space
    if text:
        node.error("off-board", f"There is no space '{text[:20]}'.", f"Spaces run from A1 to {board.spaces[-1].name}.")
    return board.spaces[0]
