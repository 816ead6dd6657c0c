"""A dealt setup as what the standard sheet draws."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypedDict

from generator.core.translated import as_printed
from generator.rules.declared.arrangement import Arrangement
from generator.rules.declared.drawing import Drawn
from generator.rules.declared.laying import Laid
from generator.rules.declared.listing import (
    Listing,
    columns_of,
    hand_lists,
    list_line,
    not_empty,
    roll_entries,
)
from generator.rules.declared.rolling import Rolled

SEARCHED = "Valid deals are too rare to find by trying, so a search found this one. Not all are equally likely."
_WIDEST_LABELLED_BOARD = 42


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


def shown(dealt: Mapping[str, Arrangement]) -> list[Shown]:
    """A layer is shown on the board that it lies on."""
    found: dict[str, Shown] = {}
    for each in not_empty(dealt):
        name = each.deal.name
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
            entry["kind"], entry["size"] = "lay", each.board.size
            entry["spaces"], entry["key"] = each.filled(), _key(each)
            if max(each.board.size) > _WIDEST_LABELLED_BOARD:
                entries = [list_line(place + 1, card, columns) for place, card in enumerate(each.pieces) if card]
                entry["lists"] = [Listing(title="", entries=entries)]
    return list(found.values())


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


def _key(laid: Laid) -> list[KeyEntry]:
    counts, columns = Counter(laid.cards()), columns_of(laid.deal.deck)
    first = dict(zip(reversed(laid.cards()), reversed(laid.filled()), strict=True))
    return [
        KeyEntry(
            space=first[card].uncovered(),
            name=as_printed(card.name, card.row),
            count=counts[card],
            text=list_line(0, card, columns)["text"],
        )
        for card in sorted(counts, key=lambda card: card.number)
    ]
