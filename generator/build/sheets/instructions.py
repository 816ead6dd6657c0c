"""How to print and cut a kit, in words."""

from collections.abc import Collection

from generator.core.phrases import ENGLISH, Phrases
from generator.core.words import ranges
from generator.press.binding import LOOSE, NESTED, cuts_of
from generator.press.cutters import CRICUT
from generator.press.handwork import handwork
from generator.press.marks import folds_of, is_cut_by_marks
from generator.press.model import Page, Plan, SheetSettings
from generator.text.markup import escape

_BEFORE_CUTTING = ("score", "cut_hexagons")
_AFTER_CUTTING = ("cut_holes", "cut_corners")


def printing_steps(plan: Plan, sheets: SheetSettings, phrases: Phrases = ENGLISH) -> list[str]:
    say = phrases.say
    steps = [say("actual_size", paper=sheets.paper_title)]
    pictured = _printed_by_cricut(plan, sheets)
    if from_pdf := _stock_pages(plan, {page.number for page in plan.pages} - pictured, phrases):
        steps.append(from_pdf)
    if pictured:
        steps.append(say("cricut_prints", stocks=_stock_pages(plan, pictured, phrases)))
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


def _stock_pages(plan: Plan, numbers: set[int], phrases: Phrases) -> str:
    say, sentences = phrases.say, []
    for stock in plan.sheets_by_stock():
        if own := {page.number for page in plan.pages if page.stock == stock} & numbers:
            count = sum(any(page and page.number in own for page in sheet) for sheet in plan.sheets)
            pages, name = _pages(own, phrases), say(stock).capitalize()
            sentences.append(say("stock_pages", stock=name, pages=pages, sheets=say("sheets", count=count)))
    return " ".join(sentences)


def _printed_by_cricut(plan: Plan, sheets: SheetSettings) -> set[int]:
    """The pages that the PDF only shows, with their empty reverses."""
    if sheets.cutter != CRICUT:
        return set()
    fronts = {page.number for page in plan.pages if page.by_machine and not page.is_back}
    return fronts | {page.number for page in plan.pages if not page.blocks and page.number - 1 in fronts}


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
    if fronts := [page for page in plan.pages if page.by_machine and not page.is_back]:
        # With their reverses, the sheets of a two-sided job read as one range.
        sides = [page for page in plan.pages if page.by_machine] if sheets.backs == "duplex" else fronts
        pages = _pages(with_blanks_between({page.number for page in sides}, plan), phrases)
        steps.append(phrases.say(sheets.cutter, pages=pages, sheets=phrases.say("sheets", count=len(fronts))))
        has_folds = any(folds_of(page.placements).segments for page in fronts)
        if has_folds and sheets.cutter != CRICUT:
            steps[-1] += " " + phrases.say("machine_scores")
    if glued := [page.number for page in plan.pages if page.by_machine and page.fold]:
        steps.append(phrases.say("glue_backs", pages=_pages(glued, phrases)))
    return steps


def _hand_steps(plan: Plan, sheets: SheetSettings, phrases: Phrases) -> list[str]:
    """One for the sheets that have only marks to cut by, and one for those with lines."""
    say = phrases.say
    marked: set[int] = set()
    lined: set[int] = set()
    is_mixed = False
    for front, back in plan.sheets:
        if _has_loose_pieces(front) and not front.by_machine:
            by_marks = [is_cut_by_marks(block, sheets) for block in front.blocks]
            (marked if all(by_marks) else lined).update(page.number for page in (front, back) if page)
            is_mixed = is_mixed or (any(by_marks) and not all(by_marks))
    how = "cut_from_front" if any(page.is_back or page.fold for page in plan.pages) else "cut"
    steps = []
    for numbers, guide in ((marked, "by_marks"), (lined, "by_outlines" if sheets.bleed else "by_lines")):
        if numbers:
            pages = _pages(with_blanks_between(numbers, plan), phrases)
            steps.append(say(how, pages=pages, guide="" if sheets.marks == "none" else say(guide)))
    if is_mixed:
        steps[-1] += " " + say("others_by_marks")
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
    steps += _steps_for(_BEFORE_CUTTING, plan, sheets, phrases)
    steps += _hand_steps(plan, sheets, phrases)
    steps += _steps_for(_AFTER_CUTTING, plan, sheets, phrases)
    if any(first.tile and first.tile.is_part for first in firsts):
        steps.append(say("trim"))
    return steps + binding_steps(plan, sheets, phrases)


def _steps_for(keys: Collection[str], plan: Plan, sheets: SheetSettings, phrases: Phrases) -> list[str]:
    pages: dict[str, set[int]] = {key: set() for key in keys}
    for page in plan.pages:
        for key in handwork(page, sheets).intersection(keys):
            pages[key].add(page.number)
    return [
        phrases.say(key, pages=_pages(with_blanks_between(numbers, plan), phrases))
        for key, numbers in pages.items()
        if numbers
    ]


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
