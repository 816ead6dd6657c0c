"""Finished cards as a pack with one component, with every choice made and told."""

from collections import Counter
from collections.abc import Mapping

from generator.core.lengths import SIZES, parse_length
from generator.core.located import Header
from generator.core.node import Node
from generator.core.options import Option, OptionValue
from generator.core.problems import BadValue, Place, Problems, UsageError, did_you_mean, quote, refuse
from generator.core.words import count_of, listing, to_flag
from generator.files.folder import Folder
from generator.files.picture_names import PictureNames
from generator.packs.about import read_about
from generator.packs.finished.deck_sizes import MOST_TOLD, DeckSizes
from generator.packs.finished.names import FinishedCard, sort_out
from generator.packs.finished.sizes import (
    USUAL_BLEED,
    CardSize,
    Measure,
)
from generator.packs.model import Component, Pack
from generator.packs.shapes import size_as_set
from generator.packs.theme import read_theme
from generator.packs.titles import title_from
from generator.tables.model import Table

OPTIONS = {
    option.name: option
    for option in (
        Option("size", "text", "", "A named size, or one such as 40mm x 60mm. Worked out if empty."),
        Option("bleed", "text", "", "The bleed that the pictures include: yes, no or a length. Worked out if empty."),
        Option("back", "text", "", "The picture for the shared back, or none for no backs at all."),
        Option("copies", "text", "", "A number for every card, whatever its name says."),
    )
}
_MOST_BLEED = 25


def pack_from_pictures(
    folder: Folder, measures: Mapping[str, Measure], options: Mapping[str, OptionValue], problems: Problems
) -> Pack:
    """`measures` has the folder's pictures, by their names. `options` are those of OPTIONS that were set."""
    typed = {key: str(options.get(key, "")).strip() for key in OPTIONS}
    place = Place(folder.label or "./")
    cards = _cards(folder, list(measures), typed["back"], typed["copies"], problems)
    if not cards:
        refuse("nothing-to-print", "The folder has no card to print.", "Add a picture of each card's front.", place)
    sizes = DeckSizes(_size(typed["size"]), _bleed(typed["bleed"]), folder.label, problems)
    cuts = sizes.of_fronts({card.front: measures[card.front] for card in cards})
    # Cards of one size must lie the same way, or they couldn't share a back, or a deck.
    upright = {cuts[card.front][:2] for card in cards if not measures[card.front].is_landscape}
    table = Table(place.file or "", None, {}, [])
    for card in cards:
        cut, front = cuts[card.front], measures[card.front]
        lies_flat = front.is_landscape and cut[:2] not in upright
        width, height = (cut.height, cut.width) if lies_flat else (cut.width, cut.height)
        cells: dict[str, object] = {"name": card.name, "copies": str(card.copies), "size": f"{width:g} x {height:g}"}
        cells |= _face("front", card.front, cut.bleed, _turn(front, cut, lies_flat, 90))
        if card.back:
            back = measures[card.back]
            cells |= _face("back", card.back, sizes.of_back(card.back, back, cut), _turn(back, cut, lies_flat, -90))
        else:
            cells |= _face("back", "", 0, 0)
        _add_row(table, cells, folder.label + card.front, folder.label + card.back)
    pack = _pack(folder, table, any(card.back for card in cards), problems)
    pack.notes += [*sizes.notes, _about_backs(cards)]
    if several := [f"{card.copies} of {quote(card.name)}" for card in cards if card.copies > 1 and not typed["copies"]]:
        more = [f"those of {len(several) - MOST_TOLD} more"] if len(several) > MOST_TOLD else []
        pack.notes.append(f"Copies, by the files' names: {listing([*several[:MOST_TOLD], *more])}.")
    if turned := sum(row["front_turn"] != 0 for row in table.rows):
        pack.notes.append(f"Turned {count_of(turned, 'landscape card')} upright, like the others of that size.")
    return pack


def _size(typed: str) -> CardSize | None:
    if not typed:
        return None
    width, height = sorted(size_as_set(typed))
    return CardSize(width, height, name=next((name for name, size in SIZES.items() if size == (width, height)), ""))


def _bleed(typed: str) -> float | None:
    if not typed:
        return None
    flag = False if typed == "none" else to_flag(typed)
    if flag is not None and not typed.isdecimal():
        return USUAL_BLEED if flag else 0.0
    try:
        if 0 <= (bleed := parse_length(typed)) <= _MOST_BLEED:
            return bleed
    except BadValue:
        pass
    raise UsageError(f"--set bleed: {quote(typed)} is not yes, no, or a length up to {_MOST_BLEED}mm, such as 3mm.")


def _cards(folder: Folder, files: list[str], back: str, copies: str, problems: Problems) -> list[FinishedCard]:
    if copies and not (copies.isdecimal() and len(copies) < 10):
        raise UsageError(f"--set copies: {quote(copies)} is not a whole number.")
    no_backs = back == "none" or to_flag(back) is False
    chosen = _named_back(folder, files, back) if back and not no_backs else ""
    cards, shared = sort_out([file for file in files if file != chosen], folder.label, problems)
    if len(shared) > 1 and not back:
        message = f"The shared back could be {listing(map(quote, shared[:4]), 'or')}."
        problems.error("ambiguous-image", message, "Keep one, or use --set back=FILE.", Place(folder.label + shared[1]))
    for card in cards:
        card.has_own_back = bool(card.back)
        card.back = "" if no_backs else card.back or chosen or next(iter(shared), "")
        card.copies = int(copies) if copies else card.copies
    return [card for card in cards if card.copies]


def _named_back(folder: Folder, files: list[str], name: str) -> str:
    if name in files:
        return name
    matches = [file for file in PictureNames(folder).matches(name) if file in files]
    if len(matches) > 1:
        raise UsageError(f"--set back: {quote(name)} could mean {listing(map(quote, matches[:4]), 'or')}.")
    if not matches:
        raise UsageError(f"--set back: The folder has no picture {quote(name)}. {did_you_mean(name, files)}")
    return matches[0]


def _turn(measure: Measure, cut: CardSize, lies_flat: bool, degrees: int) -> int:
    """A back turns against its front, so that both are upright when the card is turned over."""
    if measure.is_landscape == lies_flat or cut.width == cut.height:
        return 0
    return -degrees if lies_flat else degrees


def _face(side: str, file: str, bleed: float, turn: int) -> dict[str, object]:
    return {side: file, f"{side}_bleed": bleed, f"{side}_turn": turn}


def _add_row(table: Table, cells: dict[str, object], front: str, back: str) -> None:
    """A card's faults are reported at its files."""
    table.headers.update({key: Header(None, "") for key in cells})
    table.add(None, cells.items())
    row = table.rows[-1]
    row.file, row.written = front, {"back": Place(back)}


def _about_backs(cards: list[FinishedCard]) -> str:
    if not any(card.back for card in cards):
        return "Backs: none. Add back.png for a shared one."
    counts = Counter("their own" if card.has_own_back else quote(card.back) if card.back else "blank" for card in cards)
    parts = [f"{back} for {count_of(count, 'front')}" for back, count in counts.items()]
    return f"Backs: {listing(parts)}."


def _layout(side: str) -> dict[str, object]:
    names = {"picture": f"{{{{ {side} }}}}", "held": f"{{{{ {side}_bleed }}}}", "turn": f"{{{{ {side}_turn }}}}"}
    return {"extends": "builtin:common/finished-card", "let": names}


def _pack(folder: Folder, table: Table, has_backs: bool, problems: Problems) -> Pack:
    def node(value: object) -> Node:
        return Node(value, problems, Place(table.file))

    name = folder.root.name or "cards"
    pack = Pack(name, title_from(name), folder, node({}), read_theme(node(None)), read_about(node(None)), node({}))
    pack.is_folder_of_pictures = True
    pack.tables["cards"] = table
    # An analysis charts these, and not the columns that only place the pictures.
    headers = {key: Header(None, key) for key in ("name", "copies", "size")}
    pack.as_written = Table(table.file, None, headers, [], name_key="name", copies_key="copies")
    for row in table.rows:
        pack.as_written.add(None, [(key, row[key]) for key in headers])
    pack.components["cards"] = Component(
        name="cards",
        title="Cards",
        node=node({}),
        size=node("{{ size }}"),
        front=node(_layout("front")),
        back=node(_layout("back") if has_backs else None),
        condition=node(None),
        table=table,
        copies="copies",
        name_column="name",
        markup=False,
    )
    return pack
