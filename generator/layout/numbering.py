"""The variable `piece`: which of a component's pieces is being drawn."""

from collections.abc import Iterable, Iterator
from typing import Any

from generator.layout.model import Computed, Element, Layout

PIECE_FIELDS = ("number", "count", "copy")


class PieceNumbers(dict[str, int]):
    """It notes whether a face asked which copy it is. The copies of one that didn't all look the same."""

    tells_copies_apart = False

    def __getitem__(self, key: str) -> int:
        if key != "count":
            self.tells_copies_apart = True
        return super().__getitem__(key)

    def items(self) -> Any:
        self.tells_copies_apart = True
        return super().items()


def has_own_piece(layout: Layout) -> bool:
    """A layout that takes a parameter of that name, or tests for such a column, must not find the variable."""
    if layout.parameters and "piece" in layout.parameters.names:
        return True
    parts = [element for part in layout.parts.own.values() for element in part.elements]
    expressions = [*layout.lets, *_expressions([*layout.elements, *(layout.flow or ()), *parts])]
    if not any(("piece",) in each.reads.asked for each in expressions):
        return False
    return not any(("piece", field) in each.reads.paths for each in expressions for field in PIECE_FIELDS)


def _expressions(elements: Iterable[Element]) -> Iterator[Computed]:
    for element in elements:
        yield from filter(None, (element.repeat, element.condition))
        yield from (*element.lets, *element.computed, *element.per_item)
        yield from _expressions(element.children)
