"""The order of the pages, and where each back goes."""

from msgspec.structs import replace

from generator.core.lengths import PAPERS
from generator.core.problems import Problems
from generator.core.words import listing
from generator.press.binding import bound_sheets
from generator.press.model import Page, Piece, Placement, Plan, Sheet, SheetSettings
from generator.press.packing import best_frame, frames, is_folded, pack


def fits(piece: Piece, settings: SheetSettings) -> bool:
    """On one sheet, if need be to be cut by hand."""
    return bool(piece.pages or fits_cutter(piece, replace(settings, cutter="")))


def takes_two_sheets(piece: Piece, settings: SheetSettings) -> bool:
    """A screen, say, that is too large to lie beside its back."""
    return piece.is_net and is_folded(piece, settings) and fits(piece, replace(settings, backs="duplex"))


def fits_cutter(piece: Piece, settings: SheetSettings) -> bool:
    """Within the machine's area; or with no machine, on the sheet."""
    return bool(best_frame(piece, settings)[1].capacity)


def plan(pieces: list[Piece], settings: SheetSettings, problems: Problems) -> Plan:
    """Paper comes before card. Within each, sheets with backs come last, so that they can be fed again as one stack."""
    two_sided = settings.backs == "duplex" and any(piece.has_back or _is_folded_booklet(piece) for piece in pieces)
    by_hand = replace(settings, cutter="")
    sheets: list[Sheet] = []
    for stock in ("paper", "card"):
        own: list[Sheet] = []
        small: dict[SheetSettings, list[Piece]] = {settings: [], by_hand: []}
        fitting: dict[tuple[float, float, bool, str], list[Piece]] = {}
        for piece in (piece for piece in pieces if piece.stock == stock):
            key = piece.width, piece.height, piece.has_back, piece.shape.name
            if piece.binding:
                own += bound_sheets(piece, settings, two_sided)
            elif piece.pages:
                own += _whole_pages(piece, settings, two_sided)
            elif key in fitting:
                fitting[key].append(piece)
            elif fits(piece, settings):
                # What is too large for the machine is cut by hand.
                fitting[key] = small[settings if fits_cutter(piece, settings) else by_hand]
                fitting[key].append(piece)
            elif takes_two_sheets(piece, settings):
                own += _back_to_back(piece, by_hand)
            elif piece.shape.fills_box and not piece.has_back:
                from generator.press.posters import poster

                own += map(Sheet, poster(piece, by_hand, problems))
            else:
                _too_large(piece, by_hand, problems)
        for cutting, alike in small.items():
            own += [_with_backs(page, settings) for page in pack(alike, cutting)]
        sheets += _sorted(own)
    pages = _in_order(sheets, settings)
    for number, page in enumerate(pages, 1):
        page.number = number
    return Plan(pages, sheets)


def _back_to_back(piece: Piece, settings: SheetSettings) -> list[Sheet]:
    """The back lies where it would on the reverse, so the two sheets are glued edge to edge."""
    two_sided = replace(settings, backs="duplex", flip="long", offset=(0.0, 0.0))
    (page,) = pack([piece], two_sided)
    front, back = _with_backs(page, two_sided)
    assert back is not None
    return [Sheet(front), Sheet(back)]


def _is_folded_booklet(piece: Piece) -> bool:
    return piece.binding is not None and piece.binding.is_booklet and piece.pages > 1


def _sorted(sheets: list[Sheet]) -> list[Sheet]:
    """Those with backs come last. A document stays together, though its last sheet may have none."""
    backed_documents = {_first_piece(sheet) for sheet in sheets if _has_backs(sheet) and _first_piece(sheet).pages}

    def order(sheet: Sheet) -> tuple[bool, int]:
        piece = _first_piece(sheet)
        return _has_backs(sheet) or piece in backed_documents, piece.number

    return sorted(sheets, key=order)


def _has_backs(sheet: Sheet) -> bool:
    return sheet.back is not None and sheet.back.is_back


def _first_piece(sheet: Sheet) -> Piece:
    return sheet.front.blocks[0][0].piece


def of_stock(whole: Plan, stock: str, settings: SheetSettings) -> Plan:
    """The pages keep their printed numbers, which the cover refers to."""
    sheets = [sheet for sheet in whole.sheets if sheet.front.stock == stock]
    return Plan(_in_order(sheets, settings), sheets)


def _in_order(sheets: list[Sheet], settings: SheetSettings) -> list[Page]:
    backs = [sheet.back for sheet in sheets if sheet.back]
    if settings.backs != "duplex" or not backs:
        return [sheet.front for sheet in sheets] + backs
    return [page for front, back in sheets for page in (front, back or Page(front.stock))]


def _whole_pages(piece: Piece, settings: SheetSettings, two_sided: bool) -> list[Sheet]:
    """In a two-sided job a document runs on to the reverse. A page's own back is never folded."""
    rotation = 90 if piece.width > piece.height else 0
    fronts = [Placement(piece, "front", settings.page_area, rotation, index) for index in range(piece.pages)]
    pages = [Page(piece.stock, [[front]]) for front in fronts]
    if two_sided and not piece.has_back:
        return [Sheet(*pages[i : i + 2]) for i in range(0, len(pages), 2)]
    sheets = [Sheet(page) for page in pages]
    if piece.has_back and settings.backs == "fold":
        sheets.append(Sheet(Page(piece.stock, [[replace(fronts[0], face="back")]])))
    elif piece.has_back:
        sheets[0] = _with_backs(pages[0], settings)
    return sheets


def _with_backs(page: Page, settings: SheetSettings) -> Sheet:
    sideways = page.fold == "down" if page.fold else settings.flip == "long"
    offset = (0.0, 0.0) if page.fold else settings.offset
    blocks = []
    for block in page.blocks:
        if backs := [front.mirrored(settings, sideways, offset) for front in block if front.piece.has_back]:
            blocks.append(backs)
    if page.fold:
        page.blocks += blocks
    elif blocks:
        return Sheet(page, Page(page.stock, blocks, is_back=True, by_machine=page.by_machine))
    return Sheet(page)


def _too_large(piece: Piece, settings: SheetSettings, problems: Problems) -> None:
    ways = [f"--paper {paper}" for paper in PAPERS if fits(piece, replace(settings, paper=paper))]
    if fits(piece, replace(settings, bleed=0)):
        ways.append("--bleed 0")
    if fits(piece, replace(settings, backs="duplex")):
        ways.append("--backs duplex")
    if piece.shape.fills_box and piece.has_back:
        ways.append("--backs none (for a poster)")
    area = frames(settings, is_folded(piece, settings))[0].area.grown(-settings.bleed)
    ways.append(f"a size up to {int(area.width)} x {int(area.height)} mm")
    message = f"{piece.title} at {piece.width:g} x {piece.height:g} mm won't fit on {settings.paper_title} paper."
    problems.error("piece-too-large", message, f"Use {listing(ways, 'or')}.", piece.place)
