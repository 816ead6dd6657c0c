"""Reading a deal's `board`."""

import textwrap
from collections.abc import Mapping
from typing import NamedTuple

from generator.core import limits
from generator.core.node import Node
from generator.core.problems import BadValue, InputError, Problems, quote, refuse
from generator.expressions.templates import compile_value, is_template
from generator.expressions.values import Scope
from generator.rules.boards import Board, centred_hexes, hex_board, line_board, ring_board, square_board
from generator.rules.declared.decks import Card, Deck
from generator.rules.squares import Area, Square

BOARD_KINDS = ("line", "ring", "square", "hex")
BOARD_KEYS = (*BOARD_KINDS, "fixed")
_OPEN, _HOLE = "o", "."
_EXAMPLES = "Write {line: 20}, {ring: 40}, {square: [8, 6]}, {hex: [3, 4, 3]}, or a map as text under square or hex."


class BoardMap(NamedTuple):
    board: Board
    fixed: Mapping[int, Card]
    """By their positions, from 0."""


class Maps:
    """A deal's `board`, which may have expressions in it. It is read once for each way in which they come out."""

    def __init__(self, node: Node, deck: Deck) -> None:
        self._node, self._deck = node, deck
        self._read: dict[str, BoardMap] = {}
        self._varies = is_template(node.value)
        if not self._varies and (board_map := _read_map(node, deck)):
            self._read[""] = board_map

    def for_scope(self, scope: Scope) -> BoardMap:
        if not self._varies:
            return self._read[""]
        node = self._node
        try:
            value = compile_value(node.value).evaluate(scope)
        except BadValue as fault:
            refuse(fault.code, fault.message, fault.hint, node.place)
        if repr(value) not in self._read:
            own = Problems(whole=node.problems)
            board_map = _read_map(Node(value, own, node.place), self._deck)
            if board_map is None or own.errors:
                raise InputError(own)
            self._read[repr(value)] = board_map
        return self._read[repr(value)]


def _read_map(node: Node, deck: Deck) -> BoardMap | None:
    """None if it is at fault, which is then reported."""
    errors_before = node.problems.errors
    if isinstance(node.value, str):
        board, signs = _typed(node, "square")
        return _with_fixed(board, signs, Node(None, node.problems, node.place), node, deck)
    node.only(*BOARD_KEYS)
    kinds = [kind for kind in BOARD_KINDS if node[kind].given]
    if len(kinds) != 1:
        if node.problems.errors == errors_before:
            node.error("bad-value", "A board is of one kind.", _EXAMPLES)
        return None
    kind, shape = kinds[0], node[kinds[0]]
    is_typed = kind in ("square", "hex") and isinstance(shape.value, str)
    board, signs = _typed(shape, kind) if is_typed else (_regular(shape, kind), [])
    return _with_fixed(board, signs, node["fixed"], shape, deck) if node.problems.errors == errors_before else None


def _regular(node: Node, kind: str) -> Board | None:
    if any(isinstance(item.value, str) and "options." in item.value for item in node.items()):
        node.error("wrong-type", "In a board, an expression needs its braces.", 'Write "{{ options.size }}".')
        return None
    if kind in ("line", "ring"):
        length = node.integer(low=1, high=limits.SPACES)
        return line_board(length) if kind == "line" else ring_board(length)
    sizes = [item.integer(low=1, high=limits.SPACES) for item in node.items()]
    if not sizes or (kind == "square" and len(sizes) != 2):
        node.error("bad-value", f"These are not the sizes of a {kind} board.", _EXAMPLES)
        return None
    if not _is_within_limit(sizes[0] * sizes[1] if kind == "square" else sum(sizes), node):
        return None
    return square_board(Area(0, 0, *sizes).squares()) if kind == "square" else centred_hexes(sizes)


def _is_within_limit(spaces: int, node: Node) -> bool:
    if spaces > limits.SPACES:
        node.error("limit", f"The board has more than {limits.SPACES:,} spaces.", "Make it smaller.")
    return spaces <= limits.SPACES


def _typed(node: Node, kind: str) -> tuple[Board | None, list[str]]:
    """The board, and the sign of each of its spaces."""
    lines = textwrap.dedent(node.text().expandtabs()).strip("\n").split("\n")
    signs = _hex_signs(lines, node) if kind == "hex" else _square_signs(lines)
    spaces = {spot: sign for spot, sign in signs.items() if sign != _HOLE}
    if signs and not spaces:
        node.error("bad-value", "The map has no spaces.", f"Type {_OPEN} for a space, and {_HOLE} for a hole.")
    if not spaces or not _is_within_limit(len(spaces), node):
        return None, []
    board = hex_board(spaces) if kind == "hex" else square_board(Square(*spot) for spot in spaces)
    return board, list(spaces.values())


def _square_signs(lines: list[str]) -> dict[tuple[int, int], str]:
    """Signs stand side by side, or all with a blank between them. Any other blank is a hole."""
    is_spaced = all(not line[1::2].strip() for line in lines)
    lines = [line[::2] for line in lines] if is_spaced else lines
    return {(x, y): sign for y, line in enumerate(lines) for x, sign in enumerate(line) if not sign.isspace()}


def _hex_signs(lines: list[str], node: Node) -> dict[tuple[int, int], str]:
    signs = {(x, y): sign for y, line in enumerate(lines) for x, sign in enumerate(line) if not sign.isspace()}
    first = next(iter(signs), (0, 0))
    for x, y in signs:
        if (x + y - sum(first)) % 2:
            hint = "Put a blank between signs, and start each line an odd number of blanks from the one above."
            node.error("bad-value", f"Line {y + 1} of the map doesn't fit a grid of hexagons.", hint)
            return {}
    return signs


def _with_fixed(board: Board | None, signs: list[str], node: Node, shape: Node, deck: Deck) -> BoardMap | None:
    """`fixed` names a piece for a sign of the map, or for a space's number."""
    if board is None:
        return None
    fixed: dict[int, Card] = {}
    entries = node.entries()
    for key, entry in entries.items():
        positions = [position for position, sign in enumerate(signs) if sign == key]
        if not positions and key.isdecimal() and 1 <= int(key) <= len(board.cells):
            positions = [int(key) - 1]
        if not positions:
            hint = f"Name a sign of the map, or a space from 1 to {len(board.cells)}."
            entry.error("bad-value", f"The board has no space {quote(key)}.", hint)
        elif card := deck.find(entry):
            fixed |= dict.fromkeys(positions, card)
    for sign in dict.fromkeys(signs):
        if sign != _OPEN and sign not in entries:
            hint = f"Type {_OPEN} for a space and {_HOLE} for a hole, or name its piece with 'fixed: {{{sign}: NAME}}'."
            shape.error("bad-value", f"The sign {quote(sign)} in the map means nothing.", hint)
    return BoardMap(board, fixed)
