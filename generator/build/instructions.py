"""How to print and cut a kit, in words."""

from generator.core.words import count_of, ranges
from generator.press.model import Plan, SheetSettings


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
        return [*steps, f"Print **two-sided, flipping on the {sheets.flip} edge**. The empty pages keep backs in step."]
    fronts, backs = zip(*backed, strict=True)
    turn = "sideways, like a book's page" if sheets.flip == "long" else "top to bottom"
    return [
        *steps,
        f"Print {_pages(list(range(1, backs[0])))} one-sided. Turn the sheets of {_pages(list(fronts))} over {turn}, "
        f"feed them again in the same order, and print {_pages(list(backs))} on them. Try one sheet first.",
    ]


def _pages(numbers: list[int]) -> str:
    return f"{'page' if len(numbers) == 1 else 'pages'} {ranges(numbers)}"


def cutting_steps(plan: Plan, sheets: SheetSettings) -> list[str]:
    firsts = [block[0] for page in plan.pages for block in page.blocks]
    steps = []
    if any(not first.piece.pages for first in firsts):
        steps.append("Measure the bar at the edge of a sheet: it must be 50 mm.")
    if any(page.fold for page in plan.pages):
        steps.append("Fold each sheet with a dashed line along it, print outwards, and glue it shut.")
    if any(not first.piece.pages and not first.tile for first in firsts):
        guide = "from mark to mark, the inner cuts first" if sheets.marks == "corners" else "along the fine lines"
        steps.append(f"Cut the pieces out from the front{'' if sheets.marks == 'none' else ', ' + guide}.")
    if any(first.tile and first.tile.is_part for first in firsts):
        steps.append("Trim every sheet of a board, keeping its flaps. Glue each under the sheet that it names.")
    return steps
