"""From chosen designs to a plan of the sheets, with the cover in front."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from generator.build.kit import Chosen, Kit
from generator.build.pieces.designs import Design
from generator.build.pieces.rulebooks import tell_of_reductions
from generator.build.pieces.seeds import warn_of_long_seed
from generator.build.sheets.aside import Aside
from generator.build.sheets.cover import Cover, Essentials, cover_piece, draw_cover
from generator.core import limits
from generator.core.lengths import PAPERS
from generator.core.phrases import ENGLISH
from generator.core.problems import refuse
from generator.core.words import listing
from generator.inspect.report import capitalised
from generator.press.cutters import CRICUT
from generator.press.footer import cuts_seed
from generator.press.model import Binding, Piece, Plan, SheetSettings
from generator.press.planning import fits, of_stock, plan, takes_two_sheets
from generator.text.languages import is_right_to_left

if TYPE_CHECKING:
    from generator.build.reprints.since import Difference

_THICKEST_CARD = 0.8


def plan_kit(
    kit: Kit,
    chosen: Sequence[Chosen],
    *,
    cover: bool,
    stock: str | None = None,
    changes: "Difference | None" = None,
    for_svg: bool = False,
) -> Plan:
    """An SVG file shares the drawings that are one object, which those from another process aren't."""
    tells_of_essentials = cover and not changes and kit.pack.marks_essentials
    ahead = [] if for_svg or stock else _flat_pieces(kit, chosen)
    with closing(Aside(kit, partial(_essentials, kit) if tells_of_essentials else None, ahead)) as aside:
        pieces = _pieces(kit, chosen)
        _limit_pages(kit, pieces)
        tell_of_reductions(pieces, kit.pack, kit.sheets, kit.problems)
        least = aside.result()
        whole = _with_cover(kit, pieces, least, changes) if cover else plan(pieces, kit.sheets, kit.problems)
        aside.take_pieces()
    wanted = of_stock(whole, stock, kit.sheets) if stock else whole
    if any(cuts_seed(page, kit.sheets, kit.lettering) for page in wanted.pages):
        warn_of_long_seed(kit.problems)
    if kit.sheets.cutter:
        _tell_of_machine(kit, wanted)
    return wanted


def _flat_pieces(kit: Kit, chosen: Sequence[Chosen]) -> list[Design]:
    """Those that planning won't lay out. There are none if it has no document to lay out meanwhile."""
    designs = [each.design for each in chosen if each.kit is kit]
    if not any(design.component.is_page for design in designs) or kit.faces.keeps_all:
        return []
    room = min(kit.sheets.printable.width, kit.sheets.printable.height)
    flat = [design for design in designs if not (design.component.is_page or design.net)]
    return [design for design in flat if max(design.width, design.height) <= room]


def _tell_of_machine(kit: Kit, wanted: Plan) -> None:
    by_hand = [each.piece for page in wanted.pages if not page.by_machine for each in page.placements]
    if titles := list(dict.fromkeys(piece.title for piece in by_hand if not piece.pages)):
        kit.pack.notes.append(f"Too large for the {kit.sheets.cutter.title()}, so cut by hand: {', '.join(titles)}.")
    if kit.sheets.cutter == CRICUT and any(page.by_machine and page.is_back for page in wanted.pages):
        message = "A Cricut's software places each picture itself, so the PDF's backs may miss their fronts."
        kit.problems.warn("cutter-backs", message, "Use --backs fold, and glue them; or --backs none.")


def _pieces(kit: Kit, chosen: Iterable[Chosen]) -> list[Piece]:
    pieces: list[Piece] = []
    fitting: set[tuple[float, float]] = set()
    too_large: dict[str, tuple[Design, list[Piece]]] = {}
    for each in chosen:
        design, component = each.design, each.design.component
        size = design.width, design.height
        for copy in each.copies:
            piece = Piece(
                component.name,
                component.title,
                design.name,
                *size,
                design=each,
                number=len(pieces) + 1,
                copy=copy,
                shape=design.shape,
                is_net=design.net is not None,
                stock=component.stock,
                has_back=component.back.given and kit.sheets.backs != "none",
                seed_notes=each.kit.seed_notes,
                place=component.size.place,
            )
            if component.is_page:
                piece.pages = len(each.scenes("front", copy))
                if design.is_booklet or component.has_own_page_size:
                    is_mirrored = is_right_to_left(kit.assets.language)
                    piece.binding = Binding(design.is_booklet, component.has_own_page_size, is_mirrored)
            elif size in fitting or fits(piece, kit.sheets):
                fitting.add(size)
            elif component.folding:
                if not takes_two_sheets(piece, kit.sheets):
                    too_large.setdefault(component.name, (design, []))[1].append(piece)
                    continue
            else:
                front = each.scenes()[0]
                piece.seams = front.seams_x, front.seams_y
            pieces.append(piece)
    for design, nets in too_large.values():
        _too_large_to_fold(kit, nets, design)
    return pieces


def _too_large_to_fold(kit: Kit, pieces: list[Piece], design: Design) -> None:
    """Unlike a board, it can't be a poster. `pieces` are those of one component that don't fit."""
    sheets, piece = kit.sheets, max(pieces, key=lambda each: each.width * each.height)

    def all_fit(settings: SheetSettings) -> bool:
        return all(fits(each, settings) for each in pieces)

    ways = [f"use --paper {paper}" for paper in PAPERS if all_fit(replace(sheets, paper=paper))]
    if all_fit(replace(sheets, bleed=0)):
        ways.append("use --bleed 0")
    has_no_way = not ways
    is_for_a_deck = design.component.folding is not None and design.component.folding.decks
    ways.append("share the cards out between two components" if is_for_a_deck else "give it a smaller size")
    size = f"{piece.width:.0f} x {piece.height:.0f} mm"
    message = f"{piece.name} is {size} before it is folded, and won't fit on {sheets.paper_title} paper"
    message += ", or on any other that has a name." if has_no_way else "."
    hint, place = capitalised(listing(ways, "or")) + ".", piece.place
    if holds := design.holds:
        cards = ENGLISH.say(holds.phrase, count=holds.count)
        message += f" It is {holds.room.depth:g} mm deep, for {cards} of {holds.thickness:g} mm each."
        thickness = design.component.node["thickness"]
        if thickness.given and holds.thickness > _THICKEST_CARD:
            from generator.nets.tuck_box import CARD_THICKNESS

            usual = f"A playing card is about {CARD_THICKNESS} mm thick"
            hint, place = f"{usual}: check 'thickness' and its unit. If it is right: {hint}", thickness.place
    kit.problems.error("piece-too-large", message, hint, place)


def _limit_pages(kit: Kit, pieces: list[Piece]) -> None:
    """Copies of a long document or a large poster could else ask for millions."""
    area = kit.sheets.printable.width * kit.sheets.printable.height
    most, pages = limits.SPARE_PAGES + 2 * len(pieces), 0.0
    for piece in pieces:
        pages += piece.pages or piece.width * piece.height / area
        if pages > most:
            refuse("limit", f"The kit would have more than {most:,} pages.", "Print fewer copies.", piece.place)


def _essentials(kit: Kit) -> Essentials | None:
    least = kit.least()
    pieces = _pieces(least, least.printed_by("kit"))
    _limit_pages(least, pieces)
    if not pieces:
        return None
    planned = plan(pieces, kit.sheets, kit.problems)
    components = {placement.piece.component for page in planned.pages for placement in page.placements}
    return Essentials(len(planned.sheets), components)


def _with_cover(kit: Kit, pieces: list[Piece], least: Essentials | None, changes: "Difference | None") -> Plan:
    """The cover lists the pages, and its own length decides where they start."""
    cover = cover_piece(kit, changes)
    while True:
        whole = plan([cover, *pieces], kit.sheets, kit.problems)
        pages = draw_cover(kit, whole, least, changes)
        if len(pages) <= cover.pages:
            break
        cover.pages = len(pages)
    blank = replace(pages[0], items=())
    cover.design = Cover(pages + [blank] * (cover.pages - len(pages)))
    return whole
