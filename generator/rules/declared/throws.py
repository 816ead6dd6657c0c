"""Dice as a pack writes them, such as `2d6 + 1` or `3 attack`, and the table in which their total is looked up."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct, field

from generator.core import limits
from generator.core.located import Row
from generator.core.node import Node
from generator.core.problems import Problems, did_you_mean, quote, refuse
from generator.core.words import ranges, show
from generator.rules.declared.decks import Card, Deck
from generator.rules.dice import numbered_die

DieFace = int | Card
FindDeck = Callable[[str], Deck | None]
_TERM = re.compile(
    r"(?:(?P<count>\d{1,9})?\s*d(?P<sides>\d{1,9}|%))|(?:(?P<many>\d{1,9})\s+)?(?P<table>[^\W\d].*)", re.I
)
_RANGE = re.compile(r"(-?\d{1,9})(?:\s*(?:[-–—]|\.\.|to)\s*(-?\d{1,9})|\s*(\+|or more)|\s*(or less))?")
_EXAMPLES = "Write dice as 2d6, d20 + 3 or 2d6 + 1d4; or for faces of their own, a number and a table: 3 attack."
_ROLL_COLUMN, _VALUE_COLUMN = "roll", "value"
_MOST_SIDES = 1_000


class Die(Struct, frozen=True, eq=False):
    faces: Sequence[DieFace]
    deck: Deck | None = None
    sign: int = 1
    values: Mapping[Card, int] = field(default_factory=dict)

    def points(self, face: DieFace) -> int:
        """What a face adds to the total."""
        if isinstance(face, int):
            return self.sign * face
        return self.sign * self.values[face]


class Throw(Struct, frozen=True):
    """Dice that are rolled together."""

    dice: tuple[Die, ...]
    bonus: int

    @property
    def has_total(self) -> bool:
        return any(die.deck is None or _VALUE_COLUMN in die.deck.columns for die in self.dice)

    def totals(self) -> Counter[int]:
        """In how many ways each can fall."""
        ways = Counter({self.bonus: 1})
        for die in self.dice:
            points, before = Counter(map(die.points, die.faces)), ways
            ways = Counter()
            for total, count in before.items():
                for point, faces in points.items():
                    ways[total + point] += count * faces
        return ways


def read_throw(text: str, node: Node, find_deck: FindDeck, tables: Sequence[str]) -> Throw:
    dice: list[Die] = []
    bonus = 0
    # A hyphen inside a table's name is no minus.
    parts = re.split(r"(\+|(?<=[\d%\s])[-−]|[-−](?=[\d\s]))", text)
    for operator, written in zip(["+", *parts[1::2]], parts[::2], strict=True):
        sign, term = 1 if operator == "+" else -1, written.strip()
        if term.isdecimal() and len(term) < 10:
            bonus += sign * int(term)
            continue
        match = _TERM.fullmatch(term)
        if match is None:
            refuse("bad-value", f"{quote(text)} is no roll of dice.", _EXAMPLES, node.place)
        count = int(match["count"] or match["many"] or 1)
        if match["table"]:
            die = _die_of_table(match["table"], sign, node, find_deck, tables)
        else:
            die = _die(match, sign, node)
        if len(dice) + count > limits.DICE:
            refuse("limit", f"A roll may have {limits.DICE} dice.", "Roll fewer at once.", node.place)
        dice += [die] * count
    if not dice:
        refuse("bad-value", f"{quote(text)} has no dice.", _EXAMPLES, node.place)
    if sum(max(map(die.points, die.faces)) - min(map(die.points, die.faces)) for die in dice) > limits.DICE_SPREAD:
        message = f"The totals of a roll may lie {limits.DICE_SPREAD:,} apart."
        refuse("limit", message, "Roll fewer or smaller dice.", node.place)
    return Throw(tuple(dice), bonus)


def _die(match: re.Match[str], sign: int, node: Node) -> Die:
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    if not 1 <= sides <= _MOST_SIDES:
        refuse("out-of-range", f"A die can't have {sides:,} sides.", f"Use 1 to {_MOST_SIDES:,}.", node.place)
    return Die(numbered_die(sides), sign=sign)


def _die_of_table(name: str, sign: int, node: Node, find_deck: FindDeck, tables: Sequence[str]) -> Die:
    deck = find_deck(name)
    if deck is None:
        hint = f"{_EXAMPLES} {did_you_mean(name, tables)}" if tables else _EXAMPLES
        refuse("unknown-table", f"There is no table {quote(name)} of a die's faces.", hint, node.place)
    faces = list(deck.all_copies().elements())
    if not 1 <= len(faces) <= _MOST_SIDES:
        message = f"A die can't have the {len(faces):,} faces of {name}."
        refuse("out-of-range", message, f"Give it 1 to {_MOST_SIDES:,}, counting copies.", node.place)
    own = Problems(whole=node.problems)
    values = {}
    for card in deck.cards:
        cell = Node(card.row.get(_VALUE_COLUMN), own, card.row.place_of(_VALUE_COLUMN))
        values[card] = cell.integer(0)
    own.stop_on_errors()
    return Die(faces, deck, sign, values)


def rows_by_total(deck: Deck, throw: Throw, node: Node) -> dict[int, Card]:
    """Every total must have one row. Faults are reported, and end the work."""
    if _ROLL_COLUMN not in deck.columns:
        hint = "Give each row the totals that it is for, such as 'roll: 2-5'."
        refuse("unknown-column", f"The table {deck.name} has no column '{_ROLL_COLUMN}'.", hint, node.place)
    totals, own = sorted(throw.totals()), Problems(whole=node.problems)
    found: dict[int, Card] = {}
    for card in deck.cards:
        cell = Node(card.row.get(_ROLL_COLUMN), own, card.row.place_of(_ROLL_COLUMN))
        spans = _spans(cell)
        mine = [total for total in totals if any(low <= total <= high for low, high in spans)]
        if shared := [total for total in mine if total in found]:
            message = f"{quote(card.name)} and {quote(found[shared[0]].name)} are both for a roll of {ranges(shared)}."
            cell.error("roll-table", message, "Give each total to one row.")
        elif spans and not mine:
            hint = f"The dice give {totals[0]} to {totals[-1]}."
            cell.warn("roll-table", f"{quote(card.name)} can never be rolled.", hint)
        found = dict.fromkeys(mine, card) | found
    if not own.errors and (missing := [total for total in totals if total not in found]):
        message = f"No row of {deck.name} is for a roll of {ranges(missing)}."
        own.error("roll-table", message, "Add a row, or widen one's range.", node.place)
    own.stop_on_errors()
    return found


def _spans(cell: Node) -> list[tuple[float, float]]:
    parts = cell.value if isinstance(cell.value, list) else re.split("[,;]", cell.text())
    spans: list[tuple[float, float]] = []
    for part in parts:
        match = _RANGE.fullmatch(show(part).strip().replace("−", "-"))
        if match is None or int(match[1]) > int(match[2] or match[1]):
            if cell.given:
                hint = "Write 7, 2-5, 10+, 3 or less, or several with commas. In a spreadsheet, format them as text."
                cell.error("roll-table", f"{quote(show(part).strip())} is no range of totals.", hint)
            return []
        low = -math.inf if match[4] else int(match[1])
        high = math.inf if match[3] else int(match[2] or match[1])
        spans.append((low, high))
    return spans


def face_label(face: DieFace) -> int | str:
    """As a setup file has it."""
    return face if isinstance(face, int) else face.label


def roll_fields(throw: Throw, faces: Sequence[DieFace], rows: dict[int, Card] | None) -> tuple[Row, Card | None]:
    """A roll as expressions see it, and the row that it was looked up in."""
    total = throw.bonus + sum(die.points(face) for die, face in zip(throw.dice, faces, strict=True))
    card = rows[total] if rows else None
    roll = card.row.copied() if card else Row.nowhere()
    roll["dice"] = [face if isinstance(face, int) else face.row for face in faces]
    roll["total"] = total
    return roll, card
