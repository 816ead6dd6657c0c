"""What a table's columns hold, counting copies: the cost curve, the mix of types."""

import math
import re
from collections import Counter

from msgspec import Struct

from generator.core.options import as_typed
from generator.core.picture_endings import PICTURE_ENDING
from generator.core.words import could_be_thousands, show, to_number
from generator.rules.declared.decks import FOR_DRAWING, Deck
from generator.text.markup import MARKS, Span, parse_markup

_MOST_BARS = 24
_LONGEST_WORD = 32
_NOT_DATA = re.compile("#[0-9a-f]{3,8}|.*" + PICTURE_ENDING, re.IGNORECASE)
EMPTY = "(empty)"


class Spread(Struct, frozen=True):
    key: str
    title: str
    counts: dict[str, int]
    """Copies by value. Numbers are in order, with no gaps, and in ranges where there are many."""
    mean: float | None = None


def spreads(deck: Deck) -> list[Spread]:
    """Of the columns that are worth a chart: not names, texts, pictures or running numbers."""
    name, copies = deck.own_columns
    skipped = (name, copies) if name in ("name", "title", "id") else (copies,)
    found = []
    for key in deck.columns:
        if key not in (*skipped, *deck.uncharted, *FOR_DRAWING) and (spread := _spread(deck, key)):
            found.append(spread)
    return found


def _spread(deck: Deck, key: str) -> Spread | None:
    cards = [card for card in deck.cards if card.copies]
    counts: Counter[str] = Counter()
    for card in cards:
        cell = card.row.get(key)
        for value in cell if isinstance(cell, list) else [cell]:
            counts[_word(value)] += card.copies
    empty = counts.pop("", 0)
    if len(counts) + (1 if empty else 0) < 2:
        return None
    title = deck.heading_of(key)
    numbers = {word: None if could_be_thousands(word) else to_number(word) for word in counts}
    by_number: Counter[float] = Counter()
    others: Counter[str] = Counter({EMPTY: empty} if empty else {})
    for word, number in numbers.items():
        if number is None:
            others[word] += counts[word]
        else:
            by_number[number] += counts[word]
    if by_number.total() >= 0.8 * counts.total() and len(others) <= 4:
        if _is_running_number(deck, key):
            return None
        mean = sum(number * copies for number, copies in by_number.items()) / by_number.total()
        return Spread(key, title, {**_curve(by_number), **others}, mean)
    all_different = len(counts) == len(cards) and (len(cards) > 3 or counts.total() == len(cards))
    is_prose = any(len(word) > _LONGEST_WORD or word.endswith(".") or _NOT_DATA.fullmatch(word) for word in counts)
    if all_different or is_prose or len(counts) > _MOST_BARS:
        return None
    return Spread(key, title, dict(counts.most_common()) | ({EMPTY: empty} if empty else {}))


def _word(value: object) -> str:
    if isinstance(value, bool):
        return as_typed(value)
    if isinstance(value, dict | list):
        return ""
    spans = parse_markup(show(value), lambda _kind, _name: True) if MARKS.search(show(value)) else [Span(show(value))]
    return " ".join("".join(f" {span.label} {span.text} " if span.is_icon else span.text for span in spans).split())


def _is_running_number(deck: Deck, key: str) -> bool:
    cells = [to_number(_word(row.get(key))) for row in deck.rows]
    first = cells[0]
    return len(cells) > 7 and first is not None and all(cell == first + step for step, cell in enumerate(cells))


def _curve(counts: Counter[float]) -> dict[str, int]:
    low, high = min(counts), max(counts)
    whole = all(number == int(number) for number in counts)
    if whole and high - low < _MOST_BARS:
        return {str(number): counts[number] for number in range(int(low), int(high) + 1)}
    if len(counts) <= _MOST_BARS // 2:
        return {show(float(number)): counts[number] for number in sorted(counts)}
    return in_ranges(counts, _MOST_BARS // 2)


def in_ranges(weights: Counter[float], about: int) -> dict[str, int]:
    """Of a round width, each from its first number up to the next one's."""
    low, high = min(weights), max(weights)
    whole = all(number == int(number) for number in weights)
    scale = 10.0 ** math.floor(math.log10((high - low) / about))
    width = next(scale * step for step in (1, 2, 5, 10) if scale * step * about >= high - low)
    width = max(width, 1) if whole else width
    bins: Counter[int] = Counter()
    for number, weight in weights.items():
        bins[math.floor(number / width + 1e-9)] += weight
    ranges = {}
    for index in range(min(bins), max(bins) + 1):
        start, end = index * width, (index + 1) * width - (1 if whole else 0)
        ranges[show(start) if start == end else f"{show(start)} to {show(end)}"] = bins[index]
    return ranges
