"""`draw`: cards from a table, in one hand or several."""

from collections.abc import Sequence

from generator.core import limits
from generator.core.located import Row
from generator.core.node import Node
from generator.core.problems import quote, refuse
from generator.core.words import count_of
from generator.expressions.values import Scope
from generator.rules.declared.arrangement import Arrangement, Tabletop, entries_of, is_open, pile_of, take
from generator.rules.declared.decks import Card
from generator.rules.declared.model import Draw
from generator.rules.declared.rule import item_scope
from generator.rules.declared.sources import DrawPile


class Drawn(Arrangement):
    def __init__(self, deal: Draw, tabletop: Tabletop, written: Node | None) -> None:
        super().__init__(deal, tabletop)
        errors_before = tabletop.problems.errors
        self._is_called_hand = "hand" not in tabletop.dealt
        self.available = tabletop.admitted(deal.deck, deal.where)
        self.times = deal.times.count(tabletop.scope, self.effort, 0, limits.DEALT) if deal.times else 1
        self.size = self._size(deal, tabletop)
        self._cards: list[Card | None] = [None] * (self.size * self.times)
        self.hands = [[Row.nowhere()] * self.size for _ in range(self.times)]
        self._groups: list[tuple[Scope, range]] = []
        for number, hand in enumerate(self.hands):
            names = {**dict.fromkeys(self.own_names, hand), "index": number + 1}
            self._groups.append((self.scope_with(tabletop, names), self._places_of(number)))
        self._read_entries(deal, written)
        for places in [places for _, places in self._groups] if deal.replace else [range(len(self._cards))]:
            self._add_pile(deal, tabletop, places)
        if self.sources or None in self._cards:
            tabletop.stop_on_errors(errors_before)

    def _read_entries(self, deal: Draw, written: Node | None) -> None:
        hands = entries_of(written, self.times, "draw", by=deal.times) if deal.times else [written]
        for number, hand in enumerate(hands):
            entries = entries_of(hand, self.size, "card", by=deal.count)
            for place, entry in zip(self._places_of(number), entries, strict=True):
                if entry is not None:
                    self.written[place] = entry

    def _size(self, deal: Draw, tabletop: Tabletop) -> int:
        if deal.count:
            size = deal.count.count(tabletop.scope, self.effort, 0, limits.DEALT)
        elif deal.replace:
            size = self.available.total()
        else:
            size = (self.available - tabletop.promised).total() // max(self.times, 1)
        if size * self.times > limits.DEALT:
            refuse("limit", f"A deal may have {limits.DEALT:,} cards.", "Draw fewer.", deal.node.place)
        return size

    def _places_of(self, hand: int) -> range:
        return range(hand * self.size, (hand + 1) * self.size)

    def _add_pile(self, deal: Draw, tabletop: Tabletop, places: Sequence[int]) -> None:
        available, open_places = self.available.copy(), []
        for place in places:
            entry = self.written.get(place)
            if entry is None or is_open(entry):
                open_places.append(place)
            elif card := deal.deck.find(entry):
                take(card, available, entry, deal, tabletop)
                self._put(place, card)
        cards = pile_of(available if deal.replace else available - tabletop.promised, tabletop, deal.node)
        if len(cards) < len(open_places):
            there = count_of(len(cards) + len(places) - len(open_places), "card")
            message = f"{quote(deal.name)} needs {len(places)} cards of {deal.deck.name}, but can have only {there}."
            hint = "Draw fewer, add copies, or loosen 'where'."
            if tabletop.cards_left(deal.deck) != deal.deck.all_copies():
                hint += " Earlier deals from the same table have used up some."
            tabletop.problems.error("impossible-setup", message, hint, deal.node["draw"].place)
        elif open_places:
            self.sources.append(DrawPile(cards, open_places, len(open_places), self._put))

    def set_cards(self, cards: Sequence[Card]) -> None:
        for place, card in enumerate(cards):
            self._put(place, card)

    def _put(self, place: int, card: Card | None) -> None:
        assert card is not None
        self._cards[place] = card
        self.hands[place // self.size][place % self.size] = card.row

    @property
    def own_names(self) -> tuple[str, ...]:
        return (*super().own_names, "hand") if self._is_called_hand else super().own_names

    @property
    def value(self) -> object:
        return self.hands if self.deal.times else self.hands[0]

    @property
    def groups(self) -> Sequence[tuple[Scope, Sequence[int]]]:
        return self._groups

    def scope_at(self, place: int) -> Scope:
        number, index = divmod(place, self.size)
        hand = self.hands[number]
        return item_scope(self._groups[number][0], hand[index], index + 1, hand[index - 1] if index else "")

    def cards(self) -> list[Card]:
        return [card for card in self._cards if card]

    def cards_by_hand(self) -> list[list[Card]]:
        cards = self.cards()
        return [cards[places[0] : places[-1] + 1] if places else [] for _, places in self._groups]

    def to_json(self) -> object:
        names = [[card.label for card in hand] for hand in self.cards_by_hand()]
        return names if self.deal.times else names[0]

    def name_of(self, place: int) -> str:
        number, index = divmod(place, self.size)
        return f"Card {index + 1}" + (f" of draw {number + 1}" if self.deal.times else "")

    def name_of_group(self, group: int) -> str:
        return f"Draw {group + 1}" if self.deal.times else super().name_of_group(group)
