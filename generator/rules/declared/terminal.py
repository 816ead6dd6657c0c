"""A dealt setup as lines for the terminal."""

from collections.abc import Iterator, Mapping

from generator.core.words import show
from generator.rules import text_tables
from generator.rules.declared.arrangement import Arrangement
from generator.rules.declared.drawing import Drawn
from generator.rules.declared.laying import Laid
from generator.rules.declared.listing import Listing, ListLine, columns_of, hand_lists, not_empty, roll_entries
from generator.rules.declared.rolling import Rolled


def lines(dealt: Mapping[str, Arrangement]) -> Iterator[str]:
    for each in not_empty(dealt):
        yield each.deal.title
        columns = columns_of(each.deal.deck)
        if isinstance(each, Drawn):
            yield from text_tables.indented(_hand_lines(hand_lists(each, columns), columns.headers))
        elif isinstance(each, Rolled):
            yield from text_tables.indented(_roll_lines(roll_entries(each, columns)))
        elif isinstance(each, Laid):
            yield from text_tables.indented(_map_lines(each))


def _hand_lines(lists: list[Listing], headers: list[str]) -> list[str]:
    if len(lists) != 1 or lists[0]["title"]:
        return text_tables.numbered(", ".join(entry["name"] for entry in each["entries"]) for each in lists)
    rows = [(entry["number"], entry["name"], *entry["cells"]) for entry in lists[0]["entries"]]
    table = text_tables.table(("", "", *headers), rows, right=(0,))
    return table if headers else table[1:]


def _roll_lines(rolls: list[ListLine]) -> list[str]:
    has_total = any(roll["total"] is not None for roll in rolls)
    rows = [(each["number"], " ".join(each["dice"]), show(each["total"]), each["name"]) for each in rolls]
    return text_tables.table(("", "Dice", "Total" if has_total else "", ""), rows, right=(0, 2))


def _in_lines(items: list[str]) -> list[str]:
    found: list[str] = []
    for item in items:
        if found and len(found[-1]) + len(item) < 100:
            found[-1] += f", {item}"
        else:
            found.append(item)
    return found


def _map_lines(laid: Laid) -> list[str]:
    """With names where they fit a terminal, and else with their first letters and a key."""
    board, cards = laid.board, set(laid.cards())
    if board.is_track:
        return _in_lines([f"{number} {card.name}" for number, card in enumerate(laid.pieces, 1) if card])
    longest = max((len(card.name) for card in cards), default=1)
    in_full = (longest + 2) * board.size[0] <= 110
    half = longest // 2 + 1 if in_full else 2
    rows: dict[int, str] = {}
    for cell, card in zip(board.cells, laid.pieces, strict=True):
        sign = "."
        if card:
            sign = card.name if in_full else card.short
        before = rows.get(cell.line, "").ljust(round(2 * cell.x - 1) * half)
        rows[cell.line] = before + sign.center(2 * half)
    key = dict.fromkeys(f"{card.short} {card.name}" for card in sorted(cards, key=lambda card: card.number))
    return [row.rstrip() for row in rows.values()] + ([] if in_full else _in_lines(list(key)))
