"""What a page's pieces need by hand, beside being cut out."""

from generator.core.geometry import Box
from generator.press.cutters import CRICUT
from generator.press.model import Page, SheetSettings


def handwork(page: Page, settings: SheetSettings) -> set[str]:
    """The phrases that say so."""
    fronts = {(each.shape, each.piece.width, each.piece.height) for each in page.placements if each.face == "front"}
    work = set()
    for shape, width, height in fronts:
        box = Box(0, 0, width, height)
        if shape.folds(box).segments and settings.marks != "none" and not is_creased_by_machine(page, settings):
            work.add("score")
        if page.by_machine:
            continue
        if shape.flat_side_up(width, height):
            work.add("cut_hexagons")
        if shape.radius:
            work.add("cut_corners")
        if sum(operator == "M" for operator, _ in shape.outline(box).segments) > 1:
            work.add("cut_holes")
    return work


def is_creased_by_machine(page: Page, settings: SheetSettings) -> bool:
    """And slit. A Cricut only cuts round a picture."""
    return page.by_machine and settings.cutter != CRICUT
