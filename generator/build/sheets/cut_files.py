"""What a cutting machine needs of each sheet: its lines, and for a Cricut its picture."""

from collections.abc import Iterator

from msgspec.structs import replace

from generator.build.sheets.pages import Pages, scene_of
from generator.core.colors import WHITE
from generator.core.geometry import Box, Outline, moved, together
from generator.core.scene import Group, Item, Path, Scene
from generator.press.compose import placed
from generator.press.cutters import CRICUT
from generator.press.marks import creases, folds_of, slit_marks, slits_of
from generator.press.model import Page


def cut_files(pages: Pages) -> Iterator[tuple[str, bytes]]:
    for page in _cut_pages(pages):
        from generator.render.cut_svg import cut_svg

        lines = cut_svg(
            pages.settings.sheets.size, [slits_of(page.placements), *_edges(page)], [folds_of(page.placements)]
        )
        yield f"{_stem(pages, page)}.svg", lines
    if pages.settings.sheets.cutter == CRICUT:
        yield from _pictures(pages)


def cut_entries(pages: Pages) -> list[dict[str, object]]:
    """For the manifest. A machine's program may crop a file to its pieces, so each has their place and size."""
    entries: list[dict[str, object]] = []
    for page in _cut_pages(pages):
        files = {"lines": f"{_stem(pages, page)}.svg"}
        if pages.settings.sheets.cutter == CRICUT:
            files["picture"] = _picture_name(pages, page)
        box = {key: round(length, 3) for key, length in _bounds(page)._asdict().items()}
        number = next(number for number, each in enumerate(pages.plan.pages, 1) if each is page)
        entries.append({"page": number, **files, **box})
    return entries


def _cut_pages(pages: Pages) -> list[Page]:
    return [page for page in pages.plan.pages if page.by_machine and not page.is_back]


def _stem(pages: Pages, page: Page) -> str:
    """By the number that is printed on the sheet."""
    digits = max(len(str(pages.plan.pages[-1].number)), 2)
    return f"cut/{pages.stem}-{page.number:0{digits}}"


def _picture_name(pages: Pages, page: Page) -> str:
    """A Cricut's program sizes a picture as it likes, so its name has the width to type, in both of its units."""
    width = _bounds(page).width
    return f"{_stem(pages, page)}-width-{width / 10:.2f}cm-{width / 25.4:.3f}in.png"


def _bounds(page: Page) -> Box:
    return together(_edges(page)).box


def _edges(page: Page) -> list[Outline]:
    return [each.shape.outline_on_page(each.box, each.rotation) for each in page.placements]


def _pictures(pages: Pages) -> Iterator[tuple[str, bytes]]:
    from generator.render.raster import Shot, pixels, render_pngs, scratch_pdfs

    sheets, dpi = _cut_pages(pages), pages.settings.dpi
    if not sheets:
        return
    shots = [
        Shot(index, pixels(box.width, dpi), pixels(box.height, dpi), transparent=True)
        for index, box in enumerate(map(_bounds, sheets))
    ]
    with scratch_pdfs() as scratch:
        pdf = scratch.of((_pieces_alone(pages, page) for page in sheets), pages.settings.picture_quality(dpi))
        jobs = [(pdf, [shot], float(dpi)) for shot in shots]
        for page, (png,) in zip(
            sheets, pages.kit.project.services.stream(render_pngs, jobs, "Writing PNG"), strict=True
        ):
            yield _picture_name(pages, page), png


def _pieces_alone(pages: Pages, page: Page) -> Scene:
    """A Cricut cuts round whatever isn't transparent. So each piece is on white, and has no bleed.

    The picture ends where the pieces do, so its width is the same whether or not a program crops it.
    """
    sheets = replace(pages.settings.sheets, bleed=0.0)
    items: list[Item] = [Path(edge, WHITE) for edge in _edges(page)]
    items += [placed(placement, scene_of(placement), sheets) for placement in page.placements]
    if sheets.marks != "none":
        items += [*slit_marks(page.placements), *creases(page.placements)]
    box = _bounds(page)
    return Scene(box.width, box.height, (Group(tuple(items), moved(-box.x, -box.y)),))
