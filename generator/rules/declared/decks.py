"""A table as something to deal from: its rows, each with a name and a number of copies."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from generator.core.located import Row
from generator.core.node import Node
from generator.core.problems import did_you_mean, quote
from generator.core.words import key_of, show, title_of
from generator.rules.boards import PrintedPiece

FOR_DRAWING = ("icon", "color", "colour", "roll", "flavor", "flavour")
"""Columns that no list or chart shows."""


class Card(Struct, frozen=True, eq=False):
    """A row, whether it is of a card, a tile or a die's face. Its copies are all this one object."""

    row: Row
    number: int
    name: str
    copies: int
    label: str
    """How a setup file names it: 'Forest', or for the second of several rows of that name 'Forest #2'."""
    short: str
    picture: PrintedPiece | None


class Deck:
    """`component` is the one that prints these rows, if any does. `own_columns` give the names and the copies."""

    def __init__(
        self,
        name: str,
        rows: Sequence[Row],
        names: Sequence[str],
        copies: Sequence[int],
        *,
        component: str,
        own_columns: tuple[str, str],
    ) -> None:
        self.name, self.component, self.own_columns = name, component, own_columns
        self.columns = list(dict.fromkeys(key for row in rows[:100] for key in row))
        self.uncharted: Collection[str] = ()
        self.translations: Collection[str] = ()
        """The columns that print only in place of others."""
        self.headers = rows[0].headers if rows else {}
        self.cards = []
        labels, shorts = _labels(names), short_names(names)
        for index, row in enumerate(rows):
            picture = PrintedPiece(component, f"#{index + 1}") if component and copies[index] else None
            self.cards.append(Card(row, index + 1, names[index], copies[index], labels[index], shorts[index], picture))
        self._by_label = {card.label: card for card in self.cards}
        self._by_key: dict[str, list[Card]] = {}
        for card in self.cards:
            for key in {key_of(card.label), key_of(card.name)}:
                self._by_key.setdefault(key, []).append(card)

    @property
    def rows(self) -> list[Row]:
        return [card.row for card in self.cards]

    def heading_of(self, key: str) -> str:
        """A column's header, which keeps any capitals of its own."""
        written = self.headers.get(key, (None, key))[1]
        return title_of(written) if written.islower() else written

    def all_copies(self) -> Counter[Card]:
        return Counter({card: card.copies for card in self.cards if card.copies})

    def lookup(self, written: object) -> list[Card]:
        """The rows that a name could mean, whatever its case and spacing."""
        text = " ".join(show(written).split())
        return [self._by_label[text]] if text in self._by_label else self._by_key.get(key_of(text), [])

    def find(self, node: Node) -> Card | None:
        """None if it names no one row, which is then reported."""
        text = node.text()
        found = self.lookup(text)
        if len(found) == 1:
            return found[0]
        if found:
            hint = f"Say which: {' or '.join(quote(card.label) for card in found[:4])}."
            node.error("bad-choice", f"Several rows of {self.name} are called {quote(text)}.", hint)
        elif text:
            node.error("bad-choice", f"There is no {quote(text)} in {self.name}.", did_you_mean(text, self._by_label))
        return None


def _labels(names: Sequence[str]) -> list[str]:
    rows_called, taken = Counter(names), {*names, "?"}
    last: Counter[str] = Counter()
    labels = []
    for name in names:
        label = name
        if rows_called[name] > 1 or name == "?":
            while label in taken:
                last[name] += 1
                label = f"{name} #{last[name]}"
        labels.append(label)
    return labels


def short_names(names: Sequence[str]) -> list[str]:
    """Rows of one name share theirs."""
    chosen: dict[str, str] = {}
    taken: set[str] = set()
    for name in dict.fromkeys(names):
        chosen[name] = next((short for short in _abbreviations(name) if short not in taken), str(len(chosen) + 1))
        taken.add(chosen[name])
    return [chosen[name] for name in names]


def _abbreviations(name: str) -> Iterable[str]:
    words = re.findall(r"[^\W_]+", name)
    letters = "".join(words)
    if not letters or letters.isdigit():
        return [letters] if 0 < len(letters) < 3 else []
    seconds = [word[0] for word in words[1:]] + list(letters[1:].lower())
    return [letters[0].upper() + second for second in seconds] or [letters.upper()]
