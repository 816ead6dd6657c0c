"""`lay`: pieces on the spaces of a board, or on top of those of an earlier deal."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from generator.core.node import Node
from generator.core.problems import quote
from generator.core.words import count_of
from generator.expressions.values import Scope
from generator.rules.boards import Space
from generator.rules.declared.arrangement import Arrangement, Tabletop, entries_of, is_open, pile_of, take
from generator.rules.declared.decks import Card
from generator.rules.declared.model import Lay
from generator.rules.declared.rule import Rule, item_scope
from generator.rules.declared.sources import DrawPile

SPACE_FIELDS = ("space", "column", "line", "edge", "neighbors", "x", "y")
"""A column of the table that has one of these names wins."""


class Laid(Arrangement):
    """A place is a space's position on the board. Each has one Space for good, whose piece changes."""

    def __init__(self, deal: Lay, tabletop: Tabletop, written: Node | None) -> None:
        super().__init__(deal, tabletop)
        errors_before = tabletop.problems.errors
        self.lay = deal
        self.board, self.fixed = deal.map(tabletop.base)
        under = tabletop.dealt[deal.over.name] if deal.over else None
        assert under is None or isinstance(under, Laid)
        self.under = under
        count = len(self.board.cells)
        self.pieces: list[Card | None] = [None] * count
        self._neighbors: list[list[Space]] = [[] for _ in range(count)]
        self.spaces = [self._space(position) for position in range(count)]
        self._filled: list[Space] = []
        self._gaps_moved = True
        self.places = self._admitted(tabletop)
        self._scope = self.scope_with(tabletop, dict.fromkeys(self.own_names, self._filled))
        self.written = {place: entry for place, entry in enumerate(entries_of(written, count, "space")) if entry}
        tabletop.stop_on_errors(errors_before)
        self._add_pile(tabletop)
        tabletop.stop_on_errors(errors_before)

    def _space(self, position: int) -> Space:
        cell, space = self.board.cells[position], Space()
        space.update(space=position + 1, column=cell.column, line=cell.line, edge=cell.edge, x=cell.x, y=cell.y)
        space["neighbors"] = self._neighbors[position]
        if self.under:
            space["under"] = self.under.spaces[position]
        space.board, space.position, space.layers = self.board, position, []
        space.file, space.line, space.headers = "", None, {}
        return space

    def _admitted(self, tabletop: Tabletop) -> list[int]:
        if self.under is None:
            return list(range(len(self.spaces)))
        where, below = self.lay.where, self.under.filled()
        if where is None:
            return [space.position for space in below]
        self.effort.units += len(below) * where.weight(tabletop.scope)
        scopes = {space.position: item_scope(tabletop.scope, space, space.position + 1, "") for space in below}
        return [position for position, scope in scopes.items() if where.holds(scope, self.effort)]

    def _add_pile(self, tabletop: Tabletop) -> None:
        deal = self.lay
        available = tabletop.admitted(deal.deck, None if self.under else deal.where)
        wanted = self._wanted(available, tabletop)
        open_places = self._put_given(available, tabletop)
        cards = pile_of(available - tabletop.promised, tabletop, deal.node)
        given = len(self.cards())
        if 0 <= wanted - given <= min(len(cards), len(open_places)):
            if open_places:
                self.sources.append(DrawPile(cards, open_places, wanted - given, self._put))
        elif self.written and not (0 <= wanted - given <= len(open_places)):
            first = next(iter(self.written.values()))
            room = given if given > wanted else given + len(open_places)
            message = f"{quote(deal.name)} has {count_of(room, 'piece')}, not {wanted}."
            place = first.place._replace(field=deal.name)
            tabletop.problems.error("wrong-total", message, "Name a piece for each space that must have one.", place)
        else:
            self._too_few(wanted, given + len(cards), tabletop)

    def _wanted(self, available: Counter[Card], tabletop: Tabletop) -> int:
        """How many pieces are laid."""
        deal, spaces = self.lay, len(self.places)
        if deal.count:
            return deal.count.count(tabletop.scope, self.effort, 0, len(self.spaces))
        there = (available - tabletop.promised).total()
        if deal.node["pieces"].given:
            return there
        if self.under and there < spaces:
            message = f"{quote(deal.name)} has {count_of(there, 'piece')} for {spaces} spaces, so some stay empty."
            hint = "If that is meant, add 'pieces: all'."
            tabletop.problems.warn("empty-spaces", message, hint, deal.node["lay"].place)
            return there
        return spaces

    def _too_few(self, wanted: int, there: int, tabletop: Tabletop) -> None:
        deal = self.lay
        if wanted > len(self.places):
            message = f"{quote(deal.name)} has {wanted} pieces to lay, but {count_of(len(self.places), 'space')}."
            hint = "Lay fewer 'pieces', or admit more spaces."
        else:
            message = f"{quote(deal.name)} needs {wanted} pieces of {deal.deck.name}, but can have only {there}."
            hint = "Add copies or shrink the board; or to leave spaces empty, add 'pieces: all'."
        tabletop.problems.error("impossible-setup", message, hint, deal.node["lay"].place)

    def _put_given(self, available: Counter[Card], tabletop: Tabletop) -> list[int]:
        """Those of the map and of the setup file. It returns the places that are still open."""
        deal, admitted, open_places = self.lay, set(self.places), []
        for place, card in self.fixed.items():
            fixed = deal.node["board"]["fixed"]
            # 'where' is for what is dealt, so it can keep a fixed piece out of the other spaces.
            available.setdefault(card, tabletop.cards_left(deal.deck)[card])
            take(card, available, Node(None, tabletop.problems, fixed.place), deal, tabletop)
            self._put(place, card)
        for place in range(len(self.spaces)):
            entry = self.written.get(place)
            if entry is None or is_open(entry):
                if place in admitted and place not in self.fixed:
                    open_places.append(place)
            else:
                self._put_written(place, entry, place in admitted, available, tabletop)
        return open_places

    def _put_written(self, place: int, entry: Node, admitted: bool, left: Counter[Card], tabletop: Tabletop) -> None:
        deal = self.lay
        card = deal.deck.find(entry) if entry.given else None
        if fixed := self.fixed.get(place):
            if card is not fixed and (card or not entry.given):
                message = f"Space {place + 1} always has {quote(fixed.name)}."
                entry.error("broken-rule", message, f"Write {quote(fixed.label)} here.")
        elif card and not admitted:
            only = f"It is only for spaces where {deal.where.source.strip()}." if deal.where else "Nothing lies there."
            entry.error("broken-rule", f"Space {place + 1} can't have a piece of {deal.name}.", f"{only} Write null.")
        elif card:
            take(card, left, entry, deal, tabletop)
            self._put(place, card)

    def _put(self, place: int, card: Card | None) -> None:
        if (card is None) is not (self.pieces[place] is None):
            self._gaps_moved = True
        self.pieces[place] = card
        if card:
            self.spaces[place].update(card.row)

    def filled(self) -> list[Space]:
        """The spaces that have a piece. Their neighbours are then up to date too."""
        if self._gaps_moved:
            self._gaps_moved = False
            self.effort.units += len(self.spaces) // 2
            pieces, spaces = self.pieces, self.spaces
            self._filled[:] = [space for space, card in zip(spaces, pieces, strict=True) if card]
            for cell, neighbors in zip(self.board.cells, self._neighbors, strict=True):
                neighbors[:] = [spaces[other] for other in cell.neighbors if pieces[other]]
        return self._filled

    def finish(self) -> None:
        """Tell each space what drawing it needs, and those below what lies on them."""
        for space in self.filled():
            card = self.pieces[space.position]
            assert card is not None
            space.take_place_of(card.row)
            space.kind, space.title, space.short, space.picture = card.number, card.name, card.short, card.picture
        below = self.under
        if below:
            for space in below.filled():
                space.setdefault(self.lay.name, self.spaces[space.position] if self.pieces[space.position] else "")
        while below:
            for space in self.filled():
                below.spaces[space.position].layers.append(space)
            below = below.under

    @property
    def value(self) -> object:
        return self._filled

    @property
    def groups(self) -> Sequence[tuple[Scope, Sequence[int]]]:
        self.filled()
        return [(self._scope, self.places)]

    def scope_at(self, place: int) -> Scope | None:
        if self.pieces[place] is None:
            return None
        self.filled()
        previous = self.spaces[place - 1] if place and self.pieces[place - 1] else ""
        return item_scope(self._scope, self.spaces[place], place + 1, previous)

    def near(self, place: int, rule: Rule) -> Iterable[int]:
        sources = " ".join(formula.source for formula in rule.tests).lower()
        if "previous" in rule.variables and "neighbors" in sources:
            return self.places
        further = len(re.findall(r"""['".]neighbors""", sources))
        steps = further + 1 if "neighbors" in sources else 0
        return {*self.board.within(place, steps), *super().near(place, rule)}

    def cards(self) -> list[Card]:
        return [card for card in self.pieces if card]

    def to_json(self) -> object:
        return [card.label if card else None for card in self.pieces]

    def name_of(self, place: int) -> str:
        cell = self.board.cells[place]
        return f"Space {place + 1}" + ("" if self.board.is_track else f" (line {cell.line}, column {cell.column})")
