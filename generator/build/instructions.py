"""How to print and cut a kit, in words."""

from collections.abc import Collection

from generator.core.words import count_of, ranges
from generator.press.model import Page, Plan, SheetSettings


def printing_steps(plan: Plan, sheets: SheetSettings) -> list[str]:
    steps = [f"Print on {sheets.paper.title()} at **actual size** (100%), never “fit to page”."]
    stocks = []
    for stock, count in plan.sheets_by_stock().items():
        if numbers := [page.number for page in plan.pages if page.stock == stock]:
            stocks.append(f"**{stock.title()}:** {_pages(numbers)} ({count_of(count, 'sheet')}).")
    steps.append(" ".join(stocks))
    backed = [(front.number, back.number) for front, back in plan.sheets if back]
    if not backed:
        return [*steps, "Print one-sided."]
    if sheets.backs == "duplex":
        how = f"Print **two-sided, flipping on the {sheets.flip} edge**."
        if any(not page.blocks for page in plan.pages):
            how += " Print the empty pages too, so that each back lands behind its front."
        return [*steps, how]
    fronts, backs = zip(*backed, strict=True)
    turn = "sideways, like a book's page" if sheets.flip == "long" else "top to bottom"
    return [
        *steps,
        f"Print {_pages(list(range(1, backs[0])))} one-sided. Turn the sheets of {_pages(list(fronts))} over {turn}, "
        f"feed them again in the same order, and print {_pages(list(backs))} on them. Try one sheet first.",
    ]


def with_blanks_between(numbers: set[int], plan: Plan) -> set[int]:
    """So that a run of one-sided sheets reads as one range of pages."""
    blanks = {page.number for page in plan.pages if not page.blocks}
    return numbers | {number for number in blanks if number - 1 in numbers and number + 1 in numbers}


def _has_loose_pieces(page: Page) -> bool:
    return any(not block[0].piece.pages and not block[0].tile for block in page.blocks)


def _pages(numbers: Collection[int]) -> str:
    return f"{'page' if len(numbers) == 1 else 'pages'} {ranges(numbers)}"


def cutting_steps(plan: Plan, sheets: SheetSettings) -> list[str]:
    firsts = [block[0] for page in plan.pages for block in page.blocks]
    steps = []
    if ruled := [page.number for page in plan.pages if page.blocks and not page.blocks[0][0].piece.pages]:
        steps.append(f"Check that the ruler at the edge of page {ruled[0]} is 50 mm long.")
    if folded := [page.number for page in plan.pages if page.fold]:
        steps.append(f"Fold {_pages(folded)} along the dashed line, printed side out, and glue the halves together.")
    if cut := {page.number for page in plan.pages if _has_loose_pieces(page)}:
        guide = "from mark to mark, the inner cuts first" if sheets.marks == "corners" else "along the fine lines"
        where = _pages(with_blanks_between(cut, plan))
        if any(page.is_back or page.fold for page in plan.pages):
            where += " from the front"
        steps.append(f"Cut out the pieces on {where}{'' if sheets.marks == 'none' else ', ' + guide}.")
    if any(first.tile and first.tile.is_part for first in firsts):
        steps.append("Trim every sheet of a board, keeping its flaps. Glue each flap under the sheet that it names.")
    return steps
