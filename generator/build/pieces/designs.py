"""From a pack's components to their designs: which rows there are, with their names, sizes and copies."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from generator.core import limits
from generator.core.located import Row
from generator.core.node import Node
from generator.core.phrases import Phrases
from generator.core.problems import BadValue, Place, Problems, did_you_mean, quote, refuse
from generator.core.shapes import Shape
from generator.core.translated import original
from generator.core.words import show
from generator.expressions.templates import compile_value, is_template
from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.layout.budget import Budget
from generator.layout.compiler import compile_condition
from generator.packs.model import Component, Pack
from generator.packs.shapes import measured
from generator.press.model import SheetSettings
from generator.tables.columns import name_column, read_copies

if TYPE_CHECKING:
    from generator.build.pieces.box_contents import BoxContents
    from generator.nets.model import Net

Fields = Mapping[str, object]
_SMALLEST_PAGE = 50
PICTURED = 3
"""How many pieces a cover, a box or a rulebook shows."""


class Design(Struct, frozen=True, eq=False):
    """One row of a component. Its copies look the same, unless a layout numbers them."""

    component: Component
    row: Fields
    index: int
    name: str
    width: float
    height: float
    copies: int
    original_name: str
    first: int
    """The number of its first copy, among all the component's pieces."""
    net: "Net | None" = None
    panels: Mapping[str, tuple["Design", ...]] | None = None
    """Of a folded thing: for the front of its sheet, and any back, a design for each of `net.art`."""
    is_booklet: bool = False
    holds: "BoxContents | None" = None

    def as_picture(self) -> dict[str, object]:
        """What a layout needs to show it."""
        seen, _ = self.as_seen("front")
        return {"component": self.component.name, "name": f"#{self.index}", "width": seen.width, "height": seen.height}

    @property
    def shape(self) -> Shape:
        return self.net.shape if self.net else self.component.shape

    def shape_of(self, face: str) -> Shape:
        return self.shape.from_behind() if face == "back" else self.shape

    def as_seen(self, face: str) -> tuple["Design", str]:
        """What a picture of a face shows. Of a thing that is folded shut, that is one panel and not its net."""
        folding = self.component.folding
        if self.net and self.panels and folding and not folding.reverse:
            for panel, design in zip(self.net.art, self.panels["front"], strict=True):
                if panel.name == face:
                    return design, "front"
        return self, face

    @property
    def place(self) -> Place:
        return self.row.place_of() if isinstance(self.row, Row) else self.component.node.place


def called(designs: Sequence[Design], name: str) -> list[Design]:
    """By their rows' numbers or their names. A translation counts only if it is no other piece's original."""
    found = [design for design in designs if name in (design.original_name, f"#{design.index}")]
    return found or [design for design in designs if design.name == name]


def spread_through(designs: Sequence[Design]) -> list[Design]:
    """A few, evenly apart, that show their range."""
    return list(dict.fromkeys(designs[len(designs) * step // PICTURED] for step in range(PICTURED) if designs))


def row_scope(scope: Scope, row: Fields, index: int) -> Scope:
    return {**scope, "index": index, **row, "row": row}


class NodeWatcher(Struct, frozen=True):
    node: Node
    budget: Budget

    def work(self, steps: int) -> None:
        self.budget.spend(steps, self.node.place)

    def doubt(self, doubt: BadValue) -> None:
        self.node.warn(doubt.code, doubt.message, doubt.hint)


class Designs:
    """Those of one pack, for one setup. Each component's are read once, when first asked for."""

    def __init__(
        self,
        pack: Pack,
        scope: Scope,
        sheets: SheetSettings,
        problems: Problems,
        budget: Budget,
        essentials: bool,
        phrases: Phrases,
    ) -> None:
        self.essentials, self.phrases = essentials, phrases
        self.pack, self.scope, self.sheets, self.problems = pack, scope, sheets, problems
        self._read: dict[str, list[Design]] = {}
        self._totals: dict[str, int] = {}
        self._pieces, self._budget = 0, budget
        self.bind: Callable[[Design], Design] | None = None
        """For --booklet. Which pages are bound, and at what size, takes their layouts to tell."""

    def components(self, command: str | None = None) -> list[Component]:
        """Those that a command prints, with these options."""
        wanted = [c for c in self.pack.components.values() if command is None or command in c.commands]
        included = [component for component in wanted if self._holds(component.condition, default=True)]
        if self.essentials:
            return [component for component in included if self.is_essential(component)]
        return included

    def is_essential(self, component: Component) -> bool:
        return self._holds(component.essential, default=False)

    def printed_by(self, command: str) -> list[Design]:
        return [design for component in self.components(command) for design in self.of(component)]

    def of(self, component: Component) -> list[Design]:
        if component.name not in self._read:
            self._read[component.name] = self._read_designs(component)
            self._totals[component.name] = sum(design.copies for design in self._read[component.name])
            self._count(component, self._totals[component.name])
            if self.bind and component.is_page:
                self._read[component.name] = list(map(self.bind, self._read[component.name]))
        return self._read[component.name]

    def total(self, component: Component) -> int:
        """How many pieces it has, with their copies."""
        self.of(component)
        return self._totals[component.name]

    def known_rows(self, component: Component) -> Sequence[Fields]:
        """Without reading or checking them. There are none if the game doesn't supply them with these options."""
        if component.table is not None:
            return component.table.rows
        return self._lists_of_rows().get(component.source, []) if component.source else [{}]

    def _holds(self, node: Node, *, default: bool) -> bool:
        condition = compile_condition(node)
        if condition is None:
            return default
        try:
            with watched_by(NodeWatcher(node, self._budget)):
                return condition.convert(condition.evaluate(self.scope), {}) is True
        except BadValue as fault:
            node.reject(fault)
            return False

    def _count(self, component: Component, count: int) -> None:
        if component.total not in (None, count) and component.size.place not in self.problems.faulty:
            message = f"{component.title} has {count} pieces, not {component.total}."
            component.node["total"].error("wrong-total", message, "Correct the copies, or the total.")
        for design in self._read[component.name]:
            self._pieces += design.copies
            if self._pieces > limits.PIECES:
                message = f"With these copies, there are more than {limits.PIECES:,} pieces."
                refuse("limit", message, "Check the numbers of copies, or split the pack.", design.place)

    def _rows(self, component: Component) -> Sequence[Fields]:
        if component.table is not None:
            if not component.table.rows:
                message = "The table has headers but no rows."
                self.problems.warn("empty-table", message, "Add a row for each piece.", component.table.place_of())
            return component.table.rows
        if not component.source:
            return [{}]
        lists = self._lists_of_rows()
        if component.source not in lists:
            hint = did_you_mean(component.source, [*self.pack.tables, *lists])
            component.node["from"].error("unknown-table", f"There is no table {quote(component.source)}.", hint)
        return lists.get(component.source, [])

    def _read_designs(self, component: Component) -> list[Design]:
        rows = self._rows(component)
        first = rows[0] if rows else {}
        name_key = component.name_column or name_column(first)
        copies_key = component.copies or "copies"
        usual_copies = read_copies(component.node["copies"]) if copies_key.isdigit() else 1
        designs, size, first_free = [], None, 1
        for index, row in enumerate(rows, 1):
            if size is None or is_template(component.size.value):
                size = self._size(component, row, index)
            if size is None:
                break
            copies = usual_copies
            if (cell := row.get(copies_key, "")) not in ("", "1"):
                place = row.place_of(copies_key) if isinstance(row, Row) else component.node.place
                copies = read_copies(Node(cell, self.problems, place))
            name = " ".join(show(row.get(name_key)).split())
            if not name:
                name = f"{component.title} {index}" if row else component.title
            untranslated = " ".join(show(original(row.get(name_key))).split()) or name
            if copies:
                designs.append(Design(component, row, index, name, *size, copies, untranslated, first_free))
                first_free += copies
        return designs

    def _size(self, component: Component, row: Fields, index: int) -> tuple[float, float] | None:
        if component.is_page and not component.has_own_page_size:
            width, height = self.sheets.flowing_size if component.markdown.given else self.sheets.page_size
            return (height, width) if component.size.value == "page landscape" else (width, height)
        try:
            size = compile_value(component.size.text("poker"))
            with watched_by(NodeWatcher(component.size, self._budget)):
                width, height = measured(component, original(size.evaluate(row_scope(self.scope, row, index))))
            if component.is_page and min(width, height) < _SMALLEST_PAGE:
                raise BadValue("This page is too small to read from.", f"Make each side {_SMALLEST_PAGE} mm or more.")
            return width, height
        except BadValue as fault:
            component.size.reject(fault)
            return None

    def _lists_of_rows(self) -> dict[str, list[Fields]]:
        facts = self.scope["game"]
        assert isinstance(facts, dict)
        lists = {name: value for name, value in facts.items() if isinstance(value, list)}
        lists |= {name: _rows_of_deal(facts[name]) for name in self.pack.node["deal"].entries() if name in facts}
        return {name: rows for name, rows in lists.items() if all(isinstance(row, dict) for row in rows)}


def _rows_of_deal(dealt: object) -> list[object]:
    """Several hands become one list, in which each card knows its `hand`."""
    if not isinstance(dealt, list):
        return [dealt]
    if not (dealt and isinstance(dealt[0], list)):
        return dealt
    rows: list[object] = []
    for number, hand in enumerate(dealt, 1):
        for row in hand:
            rows.append(copy := row.copied())
            copy.setdefault("hand", number)
    return rows
