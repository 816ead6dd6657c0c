"""The designs of folded things. Each has a net, and a design of its own for each panel that takes a layout."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from generator.build.pieces.box_contents import BoxContents
from generator.build.pieces.decks import StoredDeck, divider_rows
from generator.build.pieces.designs import Design, Designs, Fields
from generator.core.located import Row
from generator.core.translated import original
from generator.core.words import count_of, show
from generator.nets import simple, tuck_box
from generator.nets.model import Net
from generator.packs.model import Component, Folding
from generator.press.model import Piece
from generator.press.planning import fits, fits_cutter
from generator.tables.columns import name_column, read_copies

_LEAST_DIE = 10.0
_PIPS: Sequence[Fields] = [{"name": str(number), "pips": number} for number in range(1, 7)]
_LETTER_WIDTH, _NARROWEST_TAB = 1.6, 18.0


class FoldedDesigns(Designs):
    """A component without a `kind` is read as any other."""

    def known_rows(self, component: Component) -> Sequence[Fields]:
        component = self.pack.components[component.name] if component.panel else component
        if not component.folding:
            return super().known_rows(component)
        if component.folding.decks:
            return []
        return [{"name": "", "panel": "", **row} for row in self._own_rows(component)]

    def _own_rows(self, component: Component) -> Sequence[Fields]:
        return _PIPS if _is_plain_die(component) else super().known_rows(component)

    def _rows(self, component: Component) -> Sequence[Fields]:
        return _PIPS if _is_plain_die(component) else super()._rows(component)

    def _read_designs(self, component: Component) -> list[Design]:
        folding = component.folding
        if folding is None:
            return super()._read_designs(component)
        if folding.kind == "tuck-box":
            return self._box(component, folding)
        if folding.kind == "divider":
            return self._dividers(component, folding)
        flat = super()._read_designs(component)
        if folding.kind == "die":
            return _die(component, folding, flat)
        make = _standee if folding.kind == "standee" else _screen
        return [_folded(design, net) for design in flat if (net := make(design, folding))]

    def _deck(self, folding: Folding) -> StoredDeck:
        """All of it, whatever is chosen for printing."""
        parts = [self.pack.components[name] for name in folding.decks if name in self.pack.components]
        parts = [part for part in parts if not part.folding and self._holds(part.condition, default=True)]
        designs = [design for part in parts for design in self.of(part)]
        # Else a short pack could ask for thousands of boxes, each of which goes through a huge deck.
        self._budget.spend((len(designs) + len(self.pack.components)) // 10, self.pack.node["components"].place)
        usual = "back" if any(part.secret for part in parts) else "front"
        return StoredDeck(designs, folding.show or usual)

    def _for_same_deck(self, folding: Folding, kind: str) -> list[Component]:
        return [
            other
            for other in self.pack.components.values()
            if other.folding
            and other.folding.kind == kind
            and set(other.folding.decks) & set(folding.decks)
            and self._holds(other.condition, default=True)
        ]

    def _one(self, component: Component, row: Fields, index: int, name: object) -> Design:
        copies = read_copies(component.node["copies"]) if component.copies.isdigit() else 1
        printed, untranslated = (" ".join(show(each).split()) for each in (name, original(name)))
        return Design(component, row, index, printed, 0, 0, copies, untranslated, first=(index - 1) * copies + 1)

    def _box(self, component: Component, folding: Folding) -> list[Design]:
        deck = self._deck(folding)
        if not deck.designs:
            return []
        holds = self._contents(component, folding, deck)
        room = holds.room
        row = {"name": component.title, "deck": deck.facts(self.phrases)}
        whole = tuck_box.in_one_piece(room)
        if self._is_best_whole(whole, tuck_box.in_two_pieces(room)):
            return [_folded(replace(self._one(component, row, 1, component.title), holds=holds), whole)]
        return [
            _folded(replace(self._one(component, row, number, f"{component.title} {number}/2"), holds=holds), net)
            for number, net in enumerate(tuck_box.in_two_pieces(room), 1)
        ]

    def _is_best_whole(self, whole: Net, halves: Iterable[Net]) -> bool:
        """It is halved if it won't fit the paper, or if a machine could cut only its halves."""
        one, *two = (Piece("", "", "", net.box.width, net.box.height, shape=net.shape) for net in (whole, *halves))
        if not fits(one, self.sheets):
            return False
        return fits_cutter(one, self.sheets) or not all(fits_cutter(half, self.sheets) for half in two)

    def _contents(self, component: Component, folding: Folding, deck: StoredDeck) -> BoxContents:
        # With --backs fold, a card is two layers glued together.
        layers = 2 if self.sheets.backs == "fold" and deck.has_backs else 1
        thickness = folding.thickness or layers * tuck_box.CARD_THICKNESS
        card, divider_count = tuck_box.Block(*deck.size, thickness), 0
        if is_sleeved := self._holds(component.node["sleeved"], default=False):
            card = card.sleeved()
        width, height, depth = card.width, card.height, card.depth * deck.count
        for dividers in self._for_same_deck(folding, "divider") if component.node["dividers"].flag(True) else ():
            for each in self.of(dividers):
                width, height = max(width, each.width), max(height, each.height)
                depth += each.copies * card.depth
                divider_count += each.copies
        return BoxContents(
            phrase=deck.phrase,
            count=deck.count,
            thickness=thickness,
            is_sleeved=is_sleeved,
            dividers=divider_count,
            room=tuck_box.room_for(tuck_box.Block(width, height, depth)),
            layers=layers if deck.has_backs and not folding.thickness else None,
        )

    def _dividers(self, component: Component, folding: Folding) -> list[Design]:
        deck, node = self._deck(folding), component.node
        rows = divider_rows(deck, node["by"], self.pack.theme, self.phrases)
        if not rows:
            return []
        card, boxes = tuck_box.Block(*deck.size, 0), self._for_same_deck(folding, "tuck-box")
        in_sleeved_box = any(self._holds(box.node["sleeved"], default=False) for box in boxes)
        if self._holds(node["sleeved"], default=in_sleeved_box):
            card = card.sleeved()
        names = [show(row["name"]) for row in rows]
        across = node["tabs"].integer(_tabs_across(card.width, names), low=1, high=max(int(card.width // 10), 1))
        designs = []
        for index, row in enumerate(rows):
            net = simple.divider(card.width, card.height, index % across, across)
            designs.append(_folded(self._one(component, row, index + 1, row["name"]), net))
        return designs


def _tabs_across(width: float, names: Sequence[str]) -> int:
    """As many as leave room for every name. A long one of several words takes two lines."""
    letters = max(max(len(name) * 0.55, *map(len, name.split())) for name in names)
    needed = max(letters * _LETTER_WIDTH + 4, _NARROWEST_TAB)
    return max(min(int(width // needed), max(len(names), 2)), 1)


def _is_plain_die(component: Component) -> bool:
    is_die = component.folding is not None and component.folding.kind == "die"
    return is_die and component.table is None and not component.source


def _with(row: Fields, **defaults: object) -> Fields:
    """A column of the same name wins."""
    copy = row.copied() if isinstance(row, Row) else dict(row)
    for key, value in defaults.items():
        copy.setdefault(key, value)
    return copy


def _folded(design: Design, net: Net, sources: Mapping[str, Design] | None = None) -> Design:
    """`sources` has the rows of panels that each have their own."""
    folding = design.component.folding
    assert folding is not None

    def panels_of(side: Net, names: Mapping[str, str]) -> tuple[Design, ...]:
        panels = []
        for panel in side.art:
            name, source = names.get(panel.name, panel.name), sources[panel.name] if sources else design
            part = replace(folding.panels["front" if sources else name], shape=panel.shape)
            part = replace(part, stand_ins=design.component.stand_ins)
            row = _with(source.row, panel=name, name=source.name)
            size = round(panel.box.width, 6), round(panel.box.height, 6)
            panels.append(replace(source, component=part, row=row, width=size[0], height=size[1]))
        return tuple(panels)

    panels = {"front": panels_of(net, {})}
    if design.component.back.given:
        panels["back"] = panels_of(net.from_behind(), folding.reverse)
    return replace(design, width=net.box.width, height=net.box.height, net=net, panels=panels)


def _standee(design: Design, folding: Folding) -> Net | None:
    base = folding.base or max(design.height / 2, min(8.0, design.height))
    if base > 1.5 * design.height:
        message = f"On a base of {base:g} mm, a standee that is {design.height:g} mm high would lie almost flat."
        design.component.node["base"].error("out-of-range", message, "Make the base about half of the height.")
        return None
    return simple.standee(design.width, design.height, base)


def _screen(design: Design, folding: Folding) -> Net | None:
    wing = folding.wings or design.width / 4
    if design.width - 2 * wing < 10:
        message = f"Two wings of {wing:g} mm leave no middle in a screen that is {design.width:g} mm wide."
        design.component.node["wings"].error("out-of-range", message, "The size includes the wings: make it larger.")
        return None
    return simple.screen(design.width, design.height, wing)


def _die(component: Component, folding: Folding, rows: list[Design]) -> list[Design]:
    node, count = component.node, sum(row.copies for row in rows)
    if component.size.place in node.problems.faulty and not rows:
        return []
    if count != len(simple.DIE_FACES):
        message = (
            f"A die has 6 faces, but the rows of {component.title} and their copies make {count_of(count, 'face')}."
        )
        hint = "Make the copies add up to 6. For several dice that are alike, give the component a 'count'."
        (node["table"] if node["table"].given else node).error("wrong-total", message, hint)
        return []
    size = rows[0].width
    if size < _LEAST_DIE or any((row.width, row.height) != (size, size) for row in rows):
        hint = f"Give it one length of {_LEAST_DIE:g} mm or more, such as 16mm."
        component.size.error("bad-value", "A die is a cube, and large enough to fold.", hint)
        return []
    name_key = component.name_column or name_column(rows[0].row)
    faces = []
    for row in rows:
        # A face may be blank, so it isn't called after its number.
        named = replace(row, row=_with(row.row, name=row.row.get(name_key, "")), copies=1)
        faces += [replace(named, first=row.first + copy) for copy in range(row.copies)]
    dice = read_copies(node["count"])
    whole = replace(rows[0], row={}, index=1, name=component.title, original_name=component.title, copies=dice, first=1)
    return [_folded(whole, simple.die(size), dict(zip(simple.DIE_FACES, faces, strict=True)))] if dice else []
