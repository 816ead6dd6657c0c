"""A printout's pages and pieces, as SVG and PNG files."""

from collections.abc import Iterator

from generator.api.printing import Printout, cut_out, scene_of
from generator.core import limits
from generator.core.problems import refuse
from generator.core.scene import Scene
from generator.press.model import Placement

_PIXELS_A_JOB = 5_000_000


def _piece_scene(printout: Printout, placement: Placement) -> Scene:
    piece = placement.piece
    return cut_out(
        scene_of(placement), piece.shape, 0 if piece.pages or placement.tile else printout.settings.press.bleed
    )


def svg_files(printout: Printout) -> Iterator[tuple[str, bytes]]:
    from generator.render.svg import SvgWriter

    faces, pages = printout.faces(), printout.plan.pages

    def scenes() -> Iterator[Scene]:
        yield from map(printout.page_scene, pages)
        yield from (_piece_scene(printout, placement) for placement in faces.values())

    writer, names = SvgWriter(scenes()), [*printout.page_names(), *faces]
    for done, (name, scene) in enumerate(zip(names, scenes(), strict=True), 1):
        printout.proof.project.services.progress("Writing SVG", done, len(names))
        yield f"svg/{name}.svg", writer.render(scene)


def png_files(printout: Printout, pdf: bytes) -> Iterator[tuple[str, bytes]]:
    from generator.render.pdf import PdfWriter
    from generator.render.raster import Shot, pixels, render_pngs

    dpi, faces, writer = printout.settings.dpi, printout.faces(), PdfWriter()
    paper = [pixels(side, dpi) for side in printout.settings.press.size]
    pages = [Shot(index, paper[0], paper[1]) for index in range(len(printout.plan.pages))]
    pieces = []
    for index, placement in enumerate(faces.values()):
        writer.add_page(scene := _piece_scene(printout, placement))
        pieces.append(Shot(index, pixels(scene.width, dpi), pixels(scene.height, dpi), placement.piece.shape != "rect"))
        if pieces[-1].width * pieces[-1].height > 4 * limits.MEGAPIXELS * 10**6:
            message = f"'{placement.piece.name}' would be {pieces[-1].width} x {pieces[-1].height} pixels."
            refuse("limit", message, "Use a lower --dpi.", placement.piece.place)
    jobs: list[tuple[bytes, list[Shot], float]] = []
    for document, shots in ((pdf, pages), (writer.finish(), pieces)):
        # Each job carries the whole PDF, so a long deck gets larger jobs, not more of them.
        load = share = max(_PIXELS_A_JOB, sum(shot.width * shot.height for shot in shots) // 100)
        for shot in shots:
            if load >= share:
                jobs.append((document, [], dpi))
                load = 0
            jobs[-1][1].append(shot)
            load += shot.width * shot.height
    batches = printout.proof.project.services.stream(render_pngs, jobs, "Writing PNG")
    for name, png in zip([*printout.page_names(), *faces], (png for batch in batches for png in batch), strict=True):
        yield f"png/{name}.png", png
