"""A kit's pieces for the page: each face as a picture, with guides if they are asked for, and its own problems."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from generator.build.kit import Kit
from generator.build.pieces.designs import Design
from generator.build.sheets.pages import cut_out
from generator.core.geometry import Box, moved
from generator.core.problems import Problem
from generator.core.scene import Path, Scene, Stroke
from generator.core.shapes import Shape
from generator.studio.gallery import Gallery
from generator.studio.reports import FaceView, PieceView

_GUIDE_BLEED = 3.0


def piece_views(
    gallery: Gallery, kit: Kit, skip: Collection[str], guides: bool, places: Collection[int] | None = None
) -> dict[int, PieceView]:
    """By their places in the kit. With `places`, only those are laid out, and their pictures keep their keys."""
    shown = kit
    if guides:
        shown = kit.set_otherwise(kit.sheets.paper, _GUIDE_BLEED, kit.sheets.booklet, kit.assets.language)
    designs = [design for design in shown.designs.printed_by("kit") if design.component.name not in skip]
    numbers = {problem: number for number, problem in enumerate(kit.problems)}
    by_row: dict[object, list[Problem]] = {}
    for problem in numbers:
        by_row.setdefault((problem.file, problem.line), []).append(problem)
    pieces, ids = {}, _piece_ids(designs)
    backs: dict[str, Scene] = {}
    for place, design in enumerate(designs):
        part = design.component.name
        # A part's first back is the one that the others are compared with.
        if places is not None and place not in places and (part in backs or not design.component.back.given):
            continue
        kit.project.services.progress("Drawing pieces", place + 1, len(designs))
        faces = [_face(gallery, design, "front", scene, guides) for scene in shown.faces.scenes(design)]
        if design.component.back.given and (back := shown.faces.scenes(design, "back")[0]) != backs.get(part):
            backs.setdefault(part, back)
            faces.append(_face(gallery, design, "back", back, guides))
        own = list(shown.faces.problems_of.get(design, ()))
        if design.component.table:
            own += by_row.get(design.place[:2], [])
        listed = [numbers[problem] for problem in dict.fromkeys(own) if problem in numbers]
        pieces[place] = PieceView(
            id=ids[design], part=part, name=design.name, copies=design.copies, faces=faces, problems=listed
        )
    return {place: piece for place, piece in pieces.items() if places is None or place in places}


def _piece_ids(designs: list[Design]) -> dict[Design, str]:
    """By name, which outlasts a new row above; by number if the name is shared, reads as a number, or is secret."""
    names = Counter((design.component.name, design.original_name) for design in designs)
    ids = {}
    for design in designs:
        part, name = design.component.name, design.original_name
        is_plain = names[part, name] == 1 and not name.startswith("#") and not design.component.secret
        ids[design] = f"{part}:{name}" if is_plain else f"{part}:#{design.index}"
    return ids


def _face(gallery: Gallery, design: Design, face: str, scene: Scene, guides: bool) -> FaceView:
    shape = design.shape_of(face)
    shown = _with_guides(scene, shape) if guides and not design.component.is_page else cut_out(scene, shape)
    return FaceView(face=face, size=(shown.width, shown.height), picture=gallery.add_face(shown, not shape.is_box))


def _with_guides(scene: Scene, shape: Shape) -> Scene:
    whole, box = cut_out(scene, shape, _GUIDE_BLEED), Box(0, 0, scene.width, scene.height)
    weight = max(0.25, max(scene.width, scene.height) / 400)
    guides = (
        (_GUIDE_BLEED - weight / 2, Stroke("#0a84d6", weight)),
        (0, Stroke("#e0007a", weight)),
        (-shape.safe_margin(scene.width, scene.height), Stroke("#009a55", weight, (4 * weight, 3 * weight))),
    )
    lines = []
    for grow, stroke in guides:
        outline = shape.outline(box, grow).through(moved(_GUIDE_BLEED, _GUIDE_BLEED))
        lines += [
            Path(outline, None, replace(stroke, color="#ffffff", width=1.8 * weight)),
            Path(outline, None, stroke),
        ]
    return replace(whole, items=(*whole.items, *lines))
