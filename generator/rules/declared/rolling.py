"""`roll`: dice, once or many times, each total perhaps looked up in a table."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.core import limits
from generator.core.located import Row
from generator.core.node import Node
from generator.core.problems import refuse
from generator.expressions.values import Scope, text
from generator.rules.declared.arrangement import Arrangement, Tabletop, entries_of, is_open
from generator.rules.declared.decks import Card
from generator.rules.declared.formulas import RuleEffort
from generator.rules.declared.model import Roll
from generator.rules.declared.reading import DeckFinder
from generator.rules.declared.rule import item_scope
from generator.rules.declared.sources import Cup
from generator.rules.declared.throws import Die, DieFace, Throw, face_label, read_throw, roll_fields, rows_by_total


class Dice(NamedTuple):
    throw: Throw
    rows: dict[int, Card] | None


class DiceBox:
    """The dice of a pack's rolls. Each is read and checked once for each way in which the options spell it."""

    def __init__(self, tables: DeckFinder) -> None:
        self._tables = tables
        self._read: dict[tuple[Roll, str], Dice] = {}

    def dice_of(self, deal: Roll, scope: Scope, effort: RuleEffort) -> Dice:
        written = text(deal.dice.value(scope, effort))
        if (deal, written) not in self._read:
            throw = read_throw(written, deal.dice.node, self._tables.find, self._tables.names)
            rows = rows_by_total(deal.deck, throw, deal.node["table"]) if deal.deck else None
            self._read[deal, written] = Dice(throw, rows)
            if not throw.has_total and (rows or any(re.search(r"\btotal\b", each.source) for each in deal.formulas)):
                hint = "Give their table a column 'value', or add up another: dice | map('damage') | sum"
                deal.dice.node.warn("unknown-column", "These dice have no values, so their total is always 0.", hint)
        return self._read[deal, written]


class Rolled(Arrangement):
    """A place is one roll."""

    def __init__(self, deal: Roll, tabletop: Tabletop, written: Node | None, box: DiceBox) -> None:
        super().__init__(deal, tabletop)
        errors_before = tabletop.problems.errors
        self.dice = box.dice_of(deal, tabletop.scope, self.effort)
        throw = self.dice.throw
        times = deal.times.count(tabletop.scope, self.effort, 0, limits.DEALT) if deal.times else 1
        if times * len(throw.dice) > 10 * limits.DEALT:
            refuse("limit", f"A deal may roll {10 * limits.DEALT:,} dice.", "Roll fewer.", deal.node.place)
        self.faces: list[Sequence[DieFace]] = [()] * times
        self.rows: list[Card | None] = [None] * times
        self.rolls = [Row.nowhere() for _ in range(times)]
        self._scope = self.scope_with(tabletop, dict.fromkeys(self.own_names, self.value))
        for place, entry in enumerate(entries_of(written, times, "roll") if deal.times else [_lone(written)]):
            if entry is not None:
                self.written[place] = entry
            entries = entries_of(entry, len(throw.dice), "die", "dice")
            kept = [_face(die, one) for die, one in zip(throw.dice, entries, strict=True)]
            if None in kept:
                self.sources.append(Cup(throw, kept, place, self._put))
            else:
                self._put(place, [face for face in kept if face])
        tabletop.stop_on_errors(errors_before)

    def _put(self, place: int, faces: Sequence[DieFace]) -> None:
        self.faces[place] = faces
        fields, self.rows[place] = roll_fields(self.dice.throw, faces, self.dice.rows)
        self.rolls[place].update(fields)

    def finish(self) -> None:
        for roll, card in zip(self.rolls, self.rows, strict=True):
            if card:
                roll.take_place_of(card.row)

    @property
    def value(self) -> object:
        return self.rolls if self.deal.times else self.rolls[0]

    @property
    def groups(self) -> Sequence[tuple[Scope, Sequence[int]]]:
        return [(self._scope, range(len(self.rolls)))]

    def scope_at(self, place: int) -> Scope:
        return item_scope(self._scope, self.rolls[place], place + 1, self.rolls[place - 1] if place else "")

    def cards(self) -> list[Card]:
        return [card for card in self.rows if card]

    def to_json(self) -> object:
        rolls = [list(map(face_label, faces)) for faces in self.faces]
        return rolls if self.deal.times else rolls[0]

    def name_of(self, place: int) -> str:
        return f"Roll {place + 1}"


def _lone(written: Node | None) -> Node | None:
    """One roll may be written as a list of one."""
    items = written.items() if written else []
    return items[0] if len(items) == 1 and isinstance(items[0].value, list) else written


def _face(die: Die, entry: Node | None) -> DieFace | None:
    if entry is None or is_open(entry):
        return None
    if die.deck is None:
        return entry.integer(low=1, high=len(die.faces))
    card = die.deck.find(entry)
    if card and not card.copies:
        entry.error("broken-rule", "The die has no such face.", f"Its row in {die.deck.name} has no copies.")
    return card
