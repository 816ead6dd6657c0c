"""A dealt setup as what the standard sheet draws."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypedDict

from generator.core.options import as_typed
from generator.core.translated import as_printed
from generator.core.words import show, title_of
from generator.rules.declared.arrangement import Arrangement
from generator.rules.declared.decks import Card, Deck
from generator.rules.declared.drawing import Drawn
from generator.rules.declared.laying import Laid
from generator.rules.declared.rolling import Rolled

SEARCHED = "Valid deals are too rare to find by trying, so a search found this one. Not all are equally likely."
_MOST_COLUMNS = 5
_SHORT_CELL = 16
_FOR_DRAWING = ("icon", "color", "colour", "roll", "flavor", "flavour")
_TEXT_COLUMNS = ("text", "effect", "description", "rules")
_PICTURE_FILES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")
_WIDEST_LABELLED_BOARD = 42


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


class KeyEntry(TypedDict):
    space: object
    name: str
    count: int
    text: str


class Shown(TypedDict):
    """One deal."""

    name: str
    title: str
    kind: str
    note: str
    name_header: str
    headers: list[str]
    text_header: str
    lists: list[Listing]
    spaces: Sequence[object]
    key: list[KeyEntry]
    size: tuple[float, float]
    across: int
    """How many pictures of pieces go in a line."""
    dice_width: float


class _Columns(NamedTuple):
    """Those of a table that are worth showing beside a row's name."""

    short: list[str]
    long: list[str]
    headers: list[str]
    name_header: str = ""
    text_header: str = ""


def shown(dealt: Mapping[str, Arrangement]) -> list[Shown]:
    """A layer is shown on the board that it lies on."""
    found: dict[str, Shown] = {}
    for name, each in dealt.items():
        if is_empty(each):
            continue
        note = SEARCHED if each.was_searched else ""
        if isinstance(each, Laid) and each.under:
            board = found[_bottom_of(each).deal.name]
            board["key"] += _key(each)
            board["note"] = board["note"] or note
            continue
        columns = columns_of(each.deal.deck)
        found[name] = entry = Shown(
            name=name,
            title=each.deal.title,
            kind="draw",
            note=note,
            name_header=columns.name_header,
            headers=columns.headers,
            text_header=columns.text_header,
            lists=[],
            spaces=[],
            key=[],
            size=(1, 1),
            across=1,
            dice_width=0,
        )
        if isinstance(each, Drawn):
            entry["lists"], entry["across"] = hand_lists(each, columns), _across(each)
        elif isinstance(each, Rolled):
            entry["kind"], entry["lists"] = "roll", [Listing(title="", entries=roll_entries(each, columns))]
            entry["dice_width"] = _dice_width(each)
        elif isinstance(each, Laid):
            entry["kind"], entry["spaces"], entry["key"], entry["size"] = (
                "lay",
                each.filled(),
                _key(each),
                each.board.size,
            )
            if max(each.board.size) > _WIDEST_LABELLED_BOARD:
                entries = [_entry(place + 1, card, columns) for place, card in enumerate(each.pieces) if card]
                entry["lists"] = [Listing(title="", entries=entries)]
    return list(found.values())


def is_empty(dealt: Arrangement) -> bool:
    """As when an option makes it a draw of none."""
    return not (dealt.rolls if isinstance(dealt, Rolled) else dealt.cards())


def _across(drawn: Drawn) -> int:
    """Few cards are shown large, and a last line is as full as it can be."""
    total = drawn.size * drawn.times
    if total > 30:
        return 7 if drawn.size != 8 else 8
    choices = (4, 5) if total <= 12 else (5, 6)
    return min(choices, key=lambda across: -drawn.size % across)


def _dice_width(rolled: Rolled) -> float:
    dice = rolled.dice.throw.dice
    return max(9.0 * len(dice), 10) if len(dice) <= 5 and not any(die.deck for die in dice) else 50


def _bottom_of(laid: Laid) -> Laid:
    return _bottom_of(laid.under) if laid.under else laid


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    if isinstance(value, bool):
        return as_typed(value) if value else ""
    return "" if isinstance(value, dict) else " ".join(show(value).split())


@lru_cache(maxsize=16)
def columns_of(deck: Deck | None) -> _Columns:
    if deck is None:
        return _Columns([], [], [])
    short: list[str] = []
    long: list[str] = []
    for key in deck.columns:
        cells = [_cell(row.get(key)) for row in deck.rows]
        is_picture = any(cell.lower().endswith(_PICTURE_FILES) for cell in cells)
        if key in (*deck.own_columns, *deck.translations, *_FOR_DRAWING) or is_picture or not any(cells):
            continue
        if max(map(len, cells)) > _SHORT_CELL:
            long.append(key)
        elif len(short) < _MOST_COLUMNS:
            short.append(key)
    long.sort(key=lambda key: key not in _TEXT_COLUMNS)

    def header(key: str) -> str:
        written = deck.headers.get(key, (None, key))[1]
        return title_of(written) if written.islower() else written

    text_header = header(long[0]) if long else ""
    return _Columns(short, long[:1], list(map(header, short)), header(deck.own_columns[0]), text_header)


def _entry(number: int, card: Card | None, columns: _Columns) -> ListLine:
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


def hand_lists(drawn: Drawn, columns: _Columns) -> list[Listing]:
    lists = []
    for number, hand in enumerate(drawn.cards_by_hand(), 1):
        title = f"{drawn.deal.title} {number} of {drawn.times}" if drawn.deal.times else ""
        lists.append(Listing(title=title, entries=[_entry(index, card, columns) for index, card in enumerate(hand, 1)]))
    return lists


def roll_entries(rolled: Rolled, columns: _Columns) -> list[ListLine]:
    entries = []
    has_total = rolled.dice.throw.has_total
    for place, card in enumerate(rolled.rows):
        entry, total = _entry(place + 1, card, columns), rolled.rolls[place]["total"]
        entry["dice"] = [
            str(face) if isinstance(face, int) else as_printed(face.name, face.row) for face in rolled.faces[place]
        ]
        entry["total"] = total if has_total and isinstance(total, int) else None
        entries.append(entry)
    return entries


def _key(laid: Laid) -> list[KeyEntry]:
    counts, columns = Counter(laid.cards()), columns_of(laid.deal.deck)
    first = dict(zip(reversed(laid.cards()), reversed(laid.filled()), strict=True))
    return [
        KeyEntry(
            space=first[card].uncovered(),
            name=as_printed(card.name, card.row),
            count=counts[card],
            text=_entry(0, card, columns)["text"],
        )
        for card in sorted(counts, key=lambda card: card.number)
    ]
