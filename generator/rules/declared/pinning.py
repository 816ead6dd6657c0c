"""A dealt setup as parts to pin, and those that are kept as the entries of a setup file."""

import json
from collections.abc import Iterator, Mapping, Sequence

from generator.core.shapes import HEXAGON
from generator.core.words import show
from generator.rules.declared.arrangement import AFRESH, Arrangement, OpenEnded
from generator.rules.declared.decks import Card
from generator.rules.declared.drawing import Drawn
from generator.rules.declared.laying import Laid
from generator.rules.declared.listing import columns_of, not_empty, roll_entries
from generator.rules.declared.model import Deal, Draw, Roll
from generator.rules.declared.rolling import Rolled
from generator.rules.declared.throws import face_label
from generator.rules.pins import Kept, PinGroup, Pinnable, kept_by_place


def pin_groups(dealt: Mapping[str, Arrangement]) -> Iterator[PinGroup]:
    for each in not_empty(dealt):
        if isinstance(each, Drawn):
            yield from _hands(each)
        elif isinstance(each, Laid):
            yield _board(each)
        elif isinstance(each, Rolled):
            yield _rolls(each)


def written_entry(deal: Deal, kept: Kept) -> object:
    """What a setup file would say of a deal, with all that isn't kept left open."""
    if isinstance(deal, Draw) and deal.times:
        names = {key.rpartition(".")[0] for key in kept}
        hands = kept_by_place({name: name for name in names}, deal.name)
        return _with_gaps({place: _with_gaps(kept_by_place(kept, name)) for place, name in hands.items()})
    places = kept_by_place(kept, deal.name)
    if not isinstance(deal, Roll):
        return _with_gaps(places)
    rolls = {place: _dice(value) for place, value in places.items()}
    return _with_gaps(rolls) if deal.times else rolls.get(0, AFRESH)


def _with_gaps(entries: Mapping[int, object]) -> object:
    return OpenEnded(entries.get(place, AFRESH) for place in range(max(entries) + 1)) if entries else AFRESH


def _dice(value: str) -> object:
    try:
        dice = json.loads(f"[{value}]")
    except (ValueError, RecursionError):
        return AFRESH
    return dice if all(isinstance(die, int | str) for die in dice) else AFRESH


def _hands(drawn: Drawn) -> Iterator[PinGroup]:
    deal, columns = drawn.deal, columns_of(drawn.deal.deck)
    for number, hand in enumerate(drawn.cards_by_hand(), 1):
        name, title = (f"{deal.name}.{number}", f"{deal.title} {number}") if deal.times else (deal.name, deal.title)
        parts = []
        for place, card in enumerate(hand, 1):
            detail = _cells(card, columns.short, columns.headers)
            parts.append(Pinnable(f"{name}.{place}", card.label, str(place), card.name, detail, _color(card)))
        yield PinGroup(title, parts)


def _cells(card: Card, keys: Sequence[str], headers: Sequence[str]) -> str:
    cells = zip(headers, (show(card.row.get(key)) for key in keys), strict=False)
    return ", ".join(f"{header} {cell}" for header, cell in cells if cell)


def _color(card: Card | None) -> str:
    return show(card.row.get("color") or card.row.get("colour")) if card else ""


def _board(laid: Laid) -> PinGroup:
    parts = []
    for place, (cell, card) in enumerate(zip(laid.board.cells, laid.pieces, strict=True)):
        part = Pinnable(
            key=f"{laid.deal.name}.{place + 1}",
            value=card.label if card else "",
            label=str(place + 1),
            name=card.name if card else "",
            color=_color(card),
            at=None if laid.board.is_track else (cell.x, cell.y),
            is_fixed=card is None or place in laid.fixed,
        )
        parts.append(part)
    shape = "hex" if laid.board.shape == HEXAGON else "square"
    return PinGroup(laid.deal.title, parts, "track" if laid.board.is_track else shape)


def _rolls(rolled: Rolled) -> PinGroup:
    parts = []
    lines = roll_entries(rolled, columns_of(rolled.deal.deck))
    for number, (line, faces, card) in enumerate(zip(lines, rolled.faces, rolled.rows, strict=True), 1):
        value = ",".join(json.dumps(face_label(face)) for face in faces)
        dice = " ".join(line["dice"])
        name, detail = (line["name"], dice) if line["name"] else (dice, "")
        parts.append(Pinnable(f"{rolled.deal.name}.{number}", value, str(number), name, detail, _color(card)))
    return PinGroup(rolled.deal.title, parts, "track" if len(parts) > 12 else "list")
