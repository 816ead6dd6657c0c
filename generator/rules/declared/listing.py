"""What was dealt, as the lines of lists: for the sheet, the terminal and the pins."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypedDict

from generator.core.options import as_typed
from generator.core.picture_endings import has_picture_ending
from generator.core.translated import as_printed
from generator.core.words import show
from generator.rules.declared.arrangement import Arrangement
from generator.rules.declared.decks import FOR_DRAWING, Card, Deck
from generator.rules.declared.drawing import Drawn
from generator.rules.declared.rolling import Rolled

_MOST_COLUMNS = 5
_SHORT_CELL = 16
_TEXT_COLUMNS = ("text", "effect", "description", "rules")


class ListLine(TypedDict):
    """A line of a list."""

    number: int
    name: str
    cells: list[str]
    text: str
    component: str
    piece: str
    dice: list[str]
    total: int | None


class Listing(TypedDict):
    title: str
    entries: list[ListLine]


class ListColumns(NamedTuple):
    """Those of a table that are worth showing beside a row's name."""

    short: list[str]
    long: list[str]
    headers: list[str]
    name_header: str = ""
    text_header: str = ""


def not_empty(dealt: Mapping[str, Arrangement]) -> list[Arrangement]:
    """An option may make a deal a draw of none."""
    return [each for each in dealt.values() if (each.rolls if isinstance(each, Rolled) else each.cards())]


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    if isinstance(value, bool):
        return as_typed(value) if value else ""
    return "" if isinstance(value, dict) else " ".join(show(value).split())


@lru_cache(maxsize=16)
def columns_of(deck: Deck | None) -> ListColumns:
    if deck is None:
        return ListColumns([], [], [])
    short: list[str] = []
    long: list[str] = []
    for key in deck.columns:
        cells = [_cell(row.get(key)) for row in deck.rows]
        is_picture = any(map(has_picture_ending, cells))
        if key in (*deck.own_columns, *deck.translations, *FOR_DRAWING) or is_picture or not any(cells):
            continue
        if max(map(len, cells)) > _SHORT_CELL:
            long.append(key)
        elif len(short) < _MOST_COLUMNS:
            short.append(key)
    long.sort(key=lambda key: key not in _TEXT_COLUMNS)
    text_header = deck.heading_of(long[0]) if long else ""
    return ListColumns(
        short, long[:1], list(map(deck.heading_of, short)), deck.heading_of(deck.own_columns[0]), text_header
    )


def list_line(number: int, card: Card | None, columns: ListColumns) -> ListLine:
    row: Mapping[str, object] = card.row if card else {}
    component, piece = card.picture if card and card.picture else ("", "")
    return ListLine(
        number=number,
        name=as_printed(card.name, card.row) if card else "",
        cells=[_cell(row.get(key)) for key in columns.short],
        text=" ".join(_cell(row.get(key)) for key in columns.long),
        component=component,
        piece=piece,
        dice=[],
        total=None,
    )


def hand_lists(drawn: Drawn, columns: ListColumns) -> list[Listing]:
    lists = []
    for number, hand in enumerate(drawn.cards_by_hand(), 1):
        title = f"{drawn.deal.title} {number} of {drawn.times}" if drawn.deal.times else ""
        lists.append(
            Listing(title=title, entries=[list_line(index, card, columns) for index, card in enumerate(hand, 1)])
        )
    return lists


def roll_entries(rolled: Rolled, columns: ListColumns) -> list[ListLine]:
    entries = []
    has_total = rolled.dice.throw.has_total
    for place, card in enumerate(rolled.rows):
        entry, total = list_line(place + 1, card, columns), rolled.rolls[place]["total"]
        entry["dice"] = [
            str(face) if isinstance(face, int) else as_printed(face.name, face.row) for face in rolled.faces[place]
        ]
        entry["total"] = total if has_total and isinstance(total, int) else None
        entries.append(entry)
    return entries
