"""Pages and pieces, as SVG and PNG files."""

from collections.abc import Iterator
from typing import IO, TYPE_CHECKING

from generator.build.kit import Chosen, Kit
from generator.build.sheets.pages import Pages, cut_out, scene_of
from generator.core import limits
from generator.core.problems import refuse
from generator.core.scene import Scene
from generator.core.words import slug
from generator.press.model import Placement

if TYPE_CHECKING:
    from generator.render.raster import Shot

_PIXELS_A_JOB = 5_000_000


def svg_files(pages: Pages) -> Iterator[tuple[str, bytes]]:
    from generator.render.svg import SvgWriter

    faces = _faces_by_name(pages)

    def scenes() -> Iterator[Scene]:
        yield from map(pages.scene, pages.plan.pages)
        yield from (_piece_scene(pages, placement) for placement in faces.values())

    live_text = scenes() if pages.settings.live_text else None
    writer = SvgWriter(pages.settings.picture_quality(), live_text, pages.kit.assets.language)
    names = [*_page_names(pages), *faces]
    for done, (name, scene) in enumerate(zip(names, scenes(), strict=True), 1):
        pages.kit.project.services.progress("Writing SVG", done, len(names))
        yield f"svg/{name}.svg", writer.render(scene)


def png_files(pages: Pages, pdf: IO[bytes] | None) -> Iterator[tuple[str, bytes]]:
    """With no `pdf` of the pages, they are drawn again."""
    from generator.render.raster import Shot, pixels, render_pngs, scratch_pdfs

    dpi, faces, count = pages.settings.dpi, _faces_by_name(pages), len(pages.plan.pages)
    width, height = (pixels(side, dpi) for side in pages.settings.sheets.size)
    page_shots = [Shot(index, width, height) for index in range(count)]
    piece_shots: list[Shot] = []

    def scenes() -> Iterator[Scene]:
        if not pdf:
            yield from map(pages.scene, pages.plan.pages)
        for index, placement in enumerate(faces.values(), 0 if pdf else count):
            piece, scene = placement.piece, _piece_scene(pages, placement)
            shot = Shot(index, pixels(scene.width, dpi), pixels(scene.height, dpi), not piece.shape.is_box)
            if shot.width * shot.height > 4 * limits.MEGAPIXELS * 10**6:
                message = f"'{piece.name}' would be {shot.width} x {shot.height} pixels."
                refuse("limit", message, "Use a lower --dpi.", piece.place)
            piece_shots.append(shot)
            yield scene

    with scratch_pdfs() as scratch:
        pieces_pdf = scratch.of(scenes(), pages.settings.picture_quality(dpi))
        pages_pdf = scratch.copy_of(pdf) if pdf else pieces_pdf
        jobs = [(pages_pdf, share, float(dpi)) for share in _shares(page_shots)]
        jobs += [(pieces_pdf, share, float(dpi)) for share in _shares(piece_shots)]
        batches = pages.kit.project.services.stream(render_pngs, jobs, "Writing PNG")
        pngs = (png for batch in batches for png in batch)
        for name, png in zip([*_page_names(pages), *faces], pngs, strict=True):
            yield f"png/{name}.png", png


def _shares(shots: list["Shot"]) -> list[list["Shot"]]:
    shares: list[list[Shot]] = []
    load = 0
    for shot in shots:
        if not shares or load >= _PIXELS_A_JOB:
            shares.append([])
            load = 0
        shares[-1].append(shot)
        load += shot.width * shot.height
    return shares


def _piece_scene(pages: Pages, placement: Placement) -> Scene:
    piece = placement.piece
    bleed = 0 if piece.pages or placement.tile else pages.settings.sheets.bleed
    return cut_out(scene_of(placement), placement.shape, bleed)


def _page_names(pages: Pages) -> list[str]:
    count = len(pages.plan.pages)
    digits = max(len(str(count)), 2)
    return [f"pages/{pages.stem}-{number:0{digits}}" for number in range(1, count + 1)]


def _faces_by_name(pages: Pages) -> dict[str, Placement]:
    """Each different face once, by its file's name. The row's number keeps pieces of one name apart."""
    faces: dict[str, Placement] = {}
    folders: dict[str, str] = {}
    setups: dict[Kit, int] = {}
    for placement in (placement for page in pages.plan.pages for placement in page.placements):
        piece, chosen = placement.piece, placement.piece.design
        if not isinstance(chosen, Chosen):
            continue
        if piece.component not in folders:
            folder = slug(piece.component)
            while folder.lower() in map(str.lower, folders.values()):
                folder += "_"
            folders[piece.component] = folder
        setup = setups.setdefault(chosen.kit, len(setups) + 1)
        parts = (
            pages.tag,
            f"s{setup}" if setup > 1 else "",
            f"{chosen.design.index:03}",
            slug(piece.name).lower(),
            f"copy{piece.copy}" if chosen.is_numbered else "",
            placement.face,
            str(placement.leaf + 1) if piece.pages > 1 else "",
        )
        faces.setdefault(f"pieces/{folders[piece.component]}/{'-'.join(filter(None, parts))}", placement)
    return faces
