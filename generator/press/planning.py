"""The order of the pages, and where each back goes."""

from dataclasses import replace

from generator.core.geometry import Box
from generator.core.lengths import PAPERS
from generator.core.problems import Problems
from generator.core.words import listing
from generator.press.model import Page, Piece, Placement, Plan, Press, Sheet
from generator.press.packing import best_frame, frames, pack
from generator.press.posters import poster


def fits(piece: Piece, press: Press) -> bool:
    return bool(piece.pages or best_frame(piece, press)[1].capacity)


def plan(pieces: list[Piece], press: Press, problems: Problems) -> Plan:
    """Paper comes before card. Within each, sheets with backs come last, so that they can be fed again as one stack."""
    two_sided = press.backs == "duplex" and any(piece.has_back for piece in pieces)
    sheets: list[Sheet] = []
    for stock in ("paper", "card"):
        own: list[Sheet] = []
        small: list[Piece] = []
        known: dict[tuple[float, float, bool], bool] = {}
        for piece in (piece for piece in pieces if piece.stock == stock):
            key = piece.width, piece.height, piece.has_back
            if piece.pages:
                own += _whole_pages(piece, press, two_sided)
            elif known.get(key) or known.setdefault(key, fits(piece, press)):
                small.append(piece)
            elif piece.shape == "rect" and not piece.has_back:
                own += map(Sheet, poster(piece, press, problems))
            else:
                _too_large(piece, press, problems)
        own += [_with_backs(page, press) for page in pack(small, press)]
        sheets += sorted(own, key=lambda s: (bool(s.back and s.back.is_back), s.front.blocks[0][0].piece.number))
    pages = _in_order(sheets, press)
    for number, page in enumerate(pages, 1):
        page.number = number
    return Plan(pages, sheets)


def of_stock(whole: Plan, stock: str, press: Press) -> Plan:
    """The pages keep their printed numbers, which the cover refers to."""
    sheets = [sheet for sheet in whole.sheets if sheet.front.stock == stock]
    return Plan(_in_order(sheets, press), sheets)


def _in_order(sheets: list[Sheet], press: Press) -> list[Page]:
    backs = [sheet.back for sheet in sheets if sheet.back]
    if press.backs != "duplex" or not backs:
        return [sheet.front for sheet in sheets] + backs
    return [page for front, back in sheets for page in (front, back or Page(front.stock))]


def _whole_pages(piece: Piece, press: Press, two_sided: bool) -> list[Sheet]:
    """In a two-sided job a document runs on to the reverse. A page's own back is never folded."""
    rotation = 90 if piece.width > piece.height else 0
    fronts = [Placement(piece, "front", press.page_area, rotation, index) for index in range(piece.pages)]
    pages = [Page(piece.stock, [[front]]) for front in fronts]
    if two_sided and not piece.has_back:
        return [Sheet(*pages[i : i + 2]) for i in range(0, len(pages), 2)]
    sheets = [Sheet(page) for page in pages]
    if piece.has_back and press.backs == "fold":
        sheets.append(Sheet(Page(piece.stock, [[fronts[0]._replace(face="back")]])))
    elif piece.has_back:
        sheets[0] = _with_backs(pages[0], press)
    return sheets


def _with_backs(page: Page, press: Press) -> Sheet:
    sideways = page.fold == "down" if page.fold else press.flip == "long"
    offset = (0.0, 0.0) if page.fold else press.offset
    blocks = [[_behind(p, press, sideways, offset) for p in block if p.piece.has_back] for block in page.blocks]
    blocks = [block for block in blocks if block]
    if page.fold:
        page.blocks += blocks
    return Sheet(page, Page(page.stock, blocks, is_back=True) if blocks and not page.fold else None)


def _behind(front: Placement, press: Press, sideways: bool, offset: tuple[float, float]) -> Placement:
    """Mirrored, and turned so that the back's top edge lies behind the front's."""
    box, (width, height) = front.box, press.size
    x, y = (width - box.right, box.y) if sideways else (box.x, height - box.bottom)
    rotation = ((0 if sideways else 180) - front.rotation) % 360
    return Placement(front.piece, "back", Box(x + offset[0], y + offset[1], box.width, box.height), rotation)


def _too_large(piece: Piece, press: Press, problems: Problems) -> None:
    ways = [f"--paper {paper}" for paper in PAPERS if fits(piece, replace(press, paper=paper))]
    ways += ["--bleed 0"] if fits(piece, replace(press, bleed=0)) else []
    ways += ["--backs duplex"] if fits(piece, replace(press, backs="duplex")) else []
    ways += ["--backs none (for a poster)"] if piece.shape == "rect" and piece.has_back else []
    area = frames(press, piece.has_back and press.backs == "fold")[0].area.grown(-press.bleed)
    ways.append(f"a size up to {int(area.width)} x {int(area.height)} mm")
    message = f"{piece.title} at {piece.width:g} x {piece.height:g} mm won't fit on {press.paper.title()} paper."
    problems.error("piece-too-large", message, f"Use {listing(ways, 'or')}.", piece.place)
