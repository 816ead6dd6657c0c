"""Where the places of a deal get their contents from, evenly and by the seed alone."""

from collections.abc import Callable, Sequence
from typing import Protocol

from generator.rules.chance import Chance
from generator.rules.declared.decks import Card
from generator.rules.declared.throws import DieFace, Throw

Undo = Callable[[], None]


class PlaceFiller(Protocol):
    """Some places that are filled together. Different sources don't affect each other."""

    @property
    def places(self) -> Sequence[int]: ...

    @property
    def weight(self) -> int:
        """The units of one shuffle."""

    def shuffle(self, chance: Chance) -> None:
        """Fill them all afresh. Every way is as likely as at a table."""

    def nudge(self, place: int, chance: Chance) -> tuple[Sequence[int], Undo]:
        """Change one, and say which places that changed. Any change is as likely as its reverse."""

    def outcomes(self, most: int) -> int:
        """No outcome is rarer than one in so many. Counting stops at `most`."""


class DrawPile:
    """Cards for places. With fewer `pieces` than places the others stay empty, and the cards left over are spare."""

    def __init__(
        self, cards: list[Card], places: Sequence[int], pieces: int, put: Callable[[int, Card | None], None]
    ) -> None:
        self.places, self._cards, self._pieces, self._put = places, cards, pieces, put
        self.weight = 2 + len(places) // 4
        self._index = {place: index for index, place in enumerate(places)}
        self._order: list[Card | None] = []
        """What lies in each place."""
        self._spare: list[Card] | None = None

    def shuffle(self, chance: Chance) -> None:
        cards, random, count = self._cards, chance.random, len(self._cards)
        for index in range(self._pieces):
            other = index + int(random() * (count - index))
            cards[index], cards[other] = cards[other], cards[index]
        self._order, self._spare = [*cards[: self._pieces]], None
        if empty := len(self.places) - self._pieces:
            self._order = chance.shuffled(self._order + [None] * empty)
        for place, card in zip(self.places, self._order, strict=True):
            self._put(place, card)

    def nudge(self, place: int, chance: Chance) -> tuple[Sequence[int], Undo]:
        if self._spare is None:
            self._spare = self._cards[self._pieces :]
        order, spare, index = self._order, self._spare, self._index[place]
        # Half of the changes are among the places, however many cards are spare.
        if spare and chance.below(2):
            other = chance.below(len(spare))

            def exchange() -> None:
                if card := order[index]:
                    order[index], spare[other] = spare[other], card
                    self._put(place, order[index])

            exchange()
            return [place], exchange
        other = chance.below(len(order))

        def swap() -> None:
            order[index], order[other] = order[other], order[index]
            self._put(place, order[index])
            self._put(self.places[other], order[other])

        swap()
        return [place, self.places[other]], swap

    def outcomes(self, most: int) -> int:
        count = 1
        for index in range(self._pieces):
            count *= len(self._cards) - index
            if len(self.places) > self._pieces:
                count *= len(self.places)
            if count >= most:
                return most
        return count


class Cup:
    """The dice of one roll. Those that a setup file gives are not rolled."""

    def __init__(
        self, throw: Throw, kept: Sequence[DieFace | None], place: int, put: Callable[[int, Sequence[DieFace]], None]
    ) -> None:
        self.places, self._dice, self._kept, self._put = [place], throw.dice, kept, put
        self.weight = 3 + len(kept) // 2
        self._faces: Sequence[DieFace] = ()

    def shuffle(self, chance: Chance) -> None:
        self._set([kept or chance.pick(die.faces) for die, kept in zip(self._dice, self._kept, strict=True)])

    def nudge(self, place: int, chance: Chance) -> tuple[Sequence[int], Undo]:
        before, faces = self._faces, list(self._faces)
        index = chance.pick([index for index, kept in enumerate(self._kept) if kept is None])
        faces[index] = chance.pick(self._dice[index].faces)
        self._set(faces)
        return self.places, lambda: self._set(before)

    def outcomes(self, most: int) -> int:
        count = 1
        for die, kept in zip(self._dice, self._kept, strict=True):
            count = min(count * (1 if kept else len(die.faces)), most)
        return count

    def _set(self, faces: Sequence[DieFace]) -> None:
        self._faces = faces
        self._put(self.places[0], faces)
