"""Doors and furniture on the grid, and how a plan writes its places: C4, C4-F7, C4 south."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.core.node import Node
from generator.core.problems import quote
from generator.rules.squares import SIDES, Area, Square, turned

_SQUARE = r"([a-z])([1-9][0-9]?)"


def quarters_to(facing: str) -> int:
    """Clockwise quarter turns from south, the way that every room and piece of furniture is drawn."""
    return (SIDES.index(facing) - 2) % 4


class Door(NamedTuple):
    """In the wall on one side of a square."""

    square: Square
    side: str

    def __str__(self) -> str:
        return f"{self.square} {self.side}"

    @property
    def beyond(self) -> Square:
        return self.square.step(self.side)

    def from_beyond(self) -> "Door":
        """The same door, as the square on its other side has it."""
        return Door(self.beyond, turned(self.side, 2))


class Furniture(NamedTuple):
    """A piece of furniture. It is scenery, and blocks nothing."""

    kind: str
    square: Square
    facing: str

    def __str__(self) -> str:
        return f"{self.kind} {self.square} {self.facing}"


def _parts(node: Node, pattern: str, what: str, example: str) -> tuple[str, ...] | None:
    """The pattern's groups; or None, once the fault is reported."""
    text = node.text()
    match = re.fullmatch(pattern, " ".join(text.lower().split()))
    if text and not match:
        node.error("bad-value", f"{quote(text)} is not {what}.", f"Write it like {example}.")
    return match.groups("") if match else None


def _square(column: str, row: str) -> Square:
    return Square(ord(column) - ord("a"), int(row) - 1)


def read_square(node: Node) -> Square | None:
    parts = _parts(node, _SQUARE, "a square", "C4: the column's letter, then the row's number")
    return _square(*parts) if parts else None


def read_span(node: Node) -> Square | Area | None:
    parts = _parts(node, f"{_SQUARE}(?: ?[-:–] ?{_SQUARE})?", "a square or an area", "C4, or C4-F7 for two corners")
    if not parts:
        return None
    column, row, other_column, other_row = parts
    first = _square(column, row)
    if not other_column:
        return first
    other = _square(other_column, other_row)
    width, height = abs(first.x - other.x) + 1, abs(first.y - other.y) + 1
    return Area(min(first.x, other.x), min(first.y, other.y), width, height)


def read_door(node: Node) -> Door | None:
    example = "C4 south: a square of the room, then north, east, south or west"
    parts = _parts(node, f"{_SQUARE} ({'|'.join(SIDES)})", "a door", example)
    if not parts:
        return None
    column, row, side = parts
    return Door(_square(column, row), side)


def read_furniture(node: Node, kinds: Iterable[str]) -> Furniture | None:
    parts = _parts(node, rf"(\S+) {_SQUARE}(?: ({'|'.join(SIDES)}))?", "furniture", "desk C4, or desk C4 west")
    if not parts:
        return None
    name, column, row, facing = parts
    kind = Node(name, node.problems, node.place).choice(kinds, what="kind of furniture")
    return Furniture(kind, _square(column, row), facing or "south") if kind else None


def read_doors(node: Node) -> tuple[Door, ...]:
    """Those that can be read."""
    return tuple(door for item in node.items() if (door := read_door(item)))


def read_squares(node: Node) -> tuple[Square, ...]:
    """Those that can be read."""
    return tuple(square for item in node.items() if (square := read_square(item)))
