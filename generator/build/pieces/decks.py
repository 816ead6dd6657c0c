"""What a box and its dividers know of the deck that they are for."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from generator.build.pieces.designs import Design, Fields, spread_through
from generator.core.colors import Color, dark_enough, parse_color
from generator.core.located import Row
from generator.core.node import Node
from generator.core.phrases import Phrases
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.translated import original
from generator.core.words import key_of, show
from generator.packs.emblems import emblems
from generator.packs.model import Theme
from generator.packs.usual_columns import as_read

_LISTED = 100
_MOST_EMBLEMS = 100


class StoredDeck(Struct, frozen=True):
    designs: Sequence[Design]
    show: str
    """With 'back', the cards are secret: no front is pictured, and no name is listed."""

    @property
    def count(self) -> int:
        return sum(design.copies for design in self.designs)

    @property
    def size(self) -> tuple[float, float]:
        return max(each.width for each in self.designs), max(each.height for each in self.designs)

    @property
    def has_backs(self) -> bool:
        return any(design.component.back.given for design in self.designs)

    @property
    def phrase(self) -> str:
        """The one that counts it."""
        return "count_of_cards" if all(map(_is_card, self.designs)) else "count_of_pieces"

    def facts(self, phrases: Phrases) -> Fields:
        """What layouts see as `deck`."""
        titles: Counter[str] = Counter()
        names: Counter[str] = Counter()
        for design in self.designs:
            titles[design.component.title] += design.copies
            names[design.name] += design.copies
        shown = self.designs
        if self.show == "back":
            shown = [design for design in shown if design.component.back.given]
            names.clear()
        return {
            "count": self.count,
            "in_words": phrases.say(self.phrase, count=self.count),
            "parts": [{"name": title, "count": count} for title, count in titles.items()],
            "cards": [{"name": name, "count": count} for name, count in list(names.items())[:_LISTED]],
            "pictures": [_picture(design, self.show) for design in spread_through(shown)],
        }


def _is_card(design: Design) -> bool:
    """What is no rectangle, or small and square, or smaller still, is a tile or a token."""
    short, long = sorted((design.width, design.height))
    return design.component.shape.fills_box and (short > 40 or 25 < short < long)


def _picture(design: Design, face: str) -> Fields:
    return {**design.as_picture(), "face": face, "has_back": design.component.back.given}


def divider_rows(deck: StoredDeck, by: Node, theme: Theme, phrases: Phrases) -> list[Fields]:
    """One for each value of a column, in the order in which they first appear. Empty cells get none."""
    key = key_of(by.text())
    if not (key and deck.designs):
        return []
    columns = dict.fromkeys(name for design in deck.designs for name in design.row)
    if key not in columns:
        by.error("unknown-column", f"The deck has no column {quote(key)}.", did_you_mean(key, columns))
        return []
    groups: dict[str, list[Design]] = {}
    values: dict[str, object] = {}
    for design in deck.designs:
        cell = design.row.get(key)
        for value in cell if isinstance(cell, list) else [cell]:
            if word := " ".join(show(original(value)).split()).casefold():
                groups.setdefault(word, []).append(design)
                values.setdefault(word, value)
    if not groups:
        by.error("missing-value", f"Every cell of {quote(key)} is empty.", "Divide the deck by another column.")
    marks = list(emblems(sorted(groups)[:_MOST_EMBLEMS]).values())
    mark_of = {word: marks[index % len(marks)] for index, word in enumerate(sorted(groups))}
    own_icons = {name.lower() for name in theme.node["icons"].entries()}
    rows: list[Fields] = []
    for word, designs in groups.items():
        color = _color(_shared(designs, "color"), theme) or theme.colors.get(word) or theme.colors["accent"]
        icon = _shared(designs, "icon") or (word if word in own_icons else mark_of[word].icon)
        own = {"name": values[word], "color": dark_enough(color), "icon": icon}
        fields = {key: values[word], **own, "deck": StoredDeck(designs, deck.show).facts(phrases)}
        rows.append(_placed(fields, designs[0].row, key))
    return rows


def _placed(fields: Fields, card: Fields, key: str) -> Fields:
    """So that a name that is too long for its tab is reported at the cell that it came from."""
    if not (isinstance(card, Row) and key in card.headers):
        return fields
    row = Row(fields)
    row.take_place_of(card)
    row.headers = dict.fromkeys(("name", key), card.headers[key])
    row.written = dict.fromkeys(row.headers, card.place_of(key))
    return row


def _shared(designs: Sequence[Design], key: str) -> str:
    """The cell that they all have, if they do."""
    cells = {show(original(as_read(design.row, design.component.stand_ins).get(key))) for design in designs}
    return cells.pop() if len(cells) == 1 else ""


def _color(written: str, theme: Theme) -> Color | None:
    """A column called `color` may hold anything, and it is for the cards' layout to complain."""
    try:
        return parse_color(written, theme.colors) if written else None
    except BadValue:
        return None
