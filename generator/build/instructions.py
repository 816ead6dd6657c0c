"""How to print and cut a kit, in words."""

from collections.abc import Collection

from generator.core.phrases import ENGLISH, Phrases
from generator.core.words import ranges
from generator.press.binding import LOOSE, NESTED, cuts_of
from generator.press.cutters import CRICUT
from generator.press.model import Page, Plan, SheetSettings
from generator.text.markup import escape


def printing_steps(plan: Plan, sheets: SheetSettings, phrases: Phrases = ENGLISH) -> list[str]:
    say = phrases.say
    steps = [say("actual_size", paper=sheets.paper_title)]
    stocks = []
    for stock, count in plan.sheets_by_stock().items():
        if numbers := [page.number for page in plan.pages if page.stock == stock]:
            pages, name = _pages(numbers, phrases), say(stock).capitalize()
            stocks.append(say("stock_pages", stock=name, pages=pages, sheets=say("sheets", count=count)))
    steps.append(" ".join(stocks))
    backed = [(front.number, back.number) for front, back in plan.sheets if back]
    if not backed:
        return [*steps, say("one_sided")]
    if sheets.backs == "duplex":
        how = say(f"two_sided_{sheets.flip}")
        if any(not page.blocks for page in plan.pages):
            how += " " + say("empty_pages")
        return [*steps, how]
    fronts, backs = zip(*backed, strict=True)
    runs = {"first": range(1, backs[0]), "fronts": fronts, "backs": backs}
    named = {key: _pages(numbers, phrases) for key, numbers in runs.items()}
    return [*steps, say("feed_again", turn=say(f"turn_{sheets.flip}"), **named)]


def with_blanks_between(numbers: set[int], plan: Plan) -> set[int]:
    """So that a run of one-sided sheets reads as one range of pages."""
    blanks = {page.number for page in plan.pages if not page.blocks}
    return numbers | {number for number in blanks if number - 1 in numbers and number + 1 in numbers}


def _has_loose_pieces(page: Page) -> bool:
    return any(not block[0].piece.pages and not block[0].tile for block in page.blocks)


def _pages(numbers: Collection[int], phrases: Phrases) -> str:
    return phrases.say("pages", count=len(numbers), pages=ranges(numbers))


def _machine_steps(plan: Plan, sheets: SheetSettings, phrases: Phrases) -> list[str]:
    steps = []
    if cut := [page.number for page in plan.pages if page.by_machine and not page.is_back]:
        steps.append(phrases.say(sheets.cutter, pages=_pages(with_blanks_between(set(cut), plan), phrases)))
    if glued := [page.number for page in plan.pages if page.by_machine and page.fold]:
        steps.append(phrases.say("glue_backs", pages=_pages(glued, phrases)))
    return steps


def cutting_steps(plan: Plan, sheets: SheetSettings, phrases: Phrases) -> list[str]:
    firsts, say = [block[0] for page in plan.pages for block in page.blocks], phrases.say
    steps = []
    # A Cricut prints from pictures, which have no ruler.
    from_pdf = [page for page in plan.pages if not (page.by_machine and sheets.cutter == CRICUT)]
    if ruled := [page.number for page in from_pdf if page.blocks and not page.blocks[0][0].piece.pages]:
        steps.append(say("ruler", page=ruled[0]))
    if folded := [page.number for page in plan.pages if page.fold and not page.by_machine]:
        steps.append(say("fold", pages=_pages(folded, phrases)))
    if loose_backs := [front.number for front, _ in plan.sheets if front.is_back]:
        steps.append(say("back_to_back", pages=_pages(loose_backs, phrases)))
    steps += _machine_steps(plan, sheets, phrases)
    if cut := {page.number for page in plan.pages if _has_loose_pieces(page) and not page.by_machine}:
        guide = say("by_marks" if sheets.marks == "corners" else "by_lines")
        how = "cut_from_front" if any(page.is_back or page.fold for page in plan.pages) else "cut"
        pages = _pages(with_blanks_between(cut, plan), phrases)
        steps.append(say(how, pages=pages, guide="" if sheets.marks == "none" else guide))
    if any(first.tile and first.tile.is_part for first in firsts):
        steps.append(say("trim"))
    return steps + binding_steps(plan, sheets, phrases)


def binding_steps(plan: Plan, sheets: SheetSettings, phrases: Phrases = ENGLISH) -> list[str]:
    """One for each part whose pages share sheets."""
    by_part: dict[str, list[Page]] = {}
    for page in plan.pages:
        if page.bound:
            by_part.setdefault(page.blocks[0][0].piece.title, []).append(page)
    steps = []
    for title, pages in by_part.items():
        bound, piece = pages[0].bound, pages[0].blocks[0][0].piece
        assert bound
        sentences = [phrases.say("bind_cut")] if any(cuts_of(bound, sheets)) else []
        if bound.method == NESTED and piece.pages <= 4:
            sentences.append(phrases.say("bind_fold"))
        elif piece.pages > 1 or bound.method != LOOSE:
            sentences.append(phrases.say(f"bind_{bound.method}"))
        if sentences:
            where = _pages(with_blanks_between({page.number for page in pages}, plan), phrases)
            steps.append(phrases.say("bind", title=escape(title), pages=where, steps=" ".join(sentences)))
    return steps
