"""Squares, areas and doors, and how a plan writes them: C4, C4-F7, C4 south."""

import re
from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from generator.core.node import Node
from generator.core.problems import quote

SIDES = ("north", "east", "south", "west")
STEPS = dict(zip(SIDES, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True))
LONGEST = len(ascii_uppercase)
_SQUARE = r"([a-z])([1-9][0-9]?)"


def turned(side: str, quarters: int) -> str:
    return SIDES[(SIDES.index(side) + quarters) % 4]


def quarters_to(facing: str) -> int:
    """Clockwise quarter turns from south, the way that every room and piece of furniture is drawn."""
    return (SIDES.index(facing) - 2) % 4


class Square(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{ascii_uppercase[self.x] if self.x < LONGEST else '?'}{self.y + 1}"

    def step(self, side: str) -> "Square":
        dx, dy = STEPS[side]
        return Square(self.x + dx, self.y + dy)

    def distance(self, other: "Square") -> int:
        return abs(self.x - other.x) + abs(self.y - other.y)


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def __str__(self) -> str:
        last = Square(self.x + self.width - 1, self.y + self.height - 1)
        return f"{self.corner}-{last}"

    @property
    def corner(self) -> Square:
        return Square(self.x, self.y)

    def squares(self) -> list[Square]:
        return [Square(x, y) for y in range(self.y, self.y + self.height) for x in range(self.x, self.x + self.width)]

    def has(self, square: Square) -> bool:
        return self.x <= square.x < self.x + self.width and self.y <= square.y < self.y + self.height

    def holds(self, other: "Area") -> bool:
        return self.has(other.corner) and self.has(Square(other.x + other.width - 1, other.y + other.height - 1))

    def edge(self, side: str) -> list[Square]:
        return [square for square in self.squares() if not self.has(square.step(side))]


class Door(NamedTuple):
    """In the wall on one side of a square."""

    square: Square
    side: str

    def __str__(self) -> str:
        return f"{self.square} {self.side}"

    @property
    def beyond(self) -> Square:
        return self.square.step(self.side)


class Prop(NamedTuple):
    """A piece of furniture. It is scenery, and blocks nothing."""

    kind: str
    square: Square
    facing: str

    def __str__(self) -> str:
        return f"{self.kind} {self.square} {self.facing}"


def as_areas(squares: Iterable[Square]) -> list[Area]:
    """The same squares, as a few rectangles."""
    left, areas = set(squares), []
    while left:
        x, y = min(left)
        width = height = 1
        while Square(x, y + height) in left:
            height += 1
        while left.issuperset(Area(x + width, y, 1, height).squares()):
            width += 1
        areas.append(Area(x, y, width, height))
        left.difference_update(areas[-1].squares())
    return areas


def _parts(node: Node, pattern: str, what: str, example: str) -> tuple[str, ...] | None:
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
    if not parts or not parts[2]:
        return _square(*parts[:2]) if parts else None
    a, b = _square(*parts[:2]), _square(*parts[2:])
    return Area(min(a.x, b.x), min(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1)


def read_door(node: Node) -> Door | None:
    example = "C4 south: a square of the room, then north, east, south or west"
    parts = _parts(node, f"{_SQUARE} ({'|'.join(SIDES)})", "a door", example)
    return Door(_square(*parts[:2]), parts[2]) if parts else None


def read_prop(node: Node, kinds: Iterable[str]) -> Prop | None:
    parts = _parts(node, rf"(\S+) {_SQUARE}(?: ({'|'.join(SIDES)}))?", "furniture", "desk C4, or desk C4 west")
    kind = parts and Node(parts[0], node.problems, node.place).choice(kinds, what="kind of furniture")
    return Prop(kind, _square(*parts[1:3]), parts[3] or "south") if parts and kind else None
