"""A kit held in memory, to be looked at: its PDF, its pages, and its pieces with their own problems."""

import hashlib
import io
import os
import pathlib
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from msgspec import Struct

from generator.build.job import Job, collecting
from generator.build.kit import Kit
from generator.build.pieces.designs import Design
from generator.build.result import Options, Progress, StrPath
from generator.build.selection import Selection
from generator.build.settings import Printing
from generator.build.sheets.manifest import manifest_file
from generator.build.sheets.pages import Pages, cut_out, scene_of
from generator.build.sources.picture_folders import is_picture_folder
from generator.build.sources.project import open_project
from generator.build.sources.setups import get_setup
from generator.commands.list_games import describe_pack
from generator.core.geometry import Box, moved
from generator.core.lengths import SIZES
from generator.core.problems import InputError, Problem, Problems, UsageError
from generator.core.scene import Path, Scene, Stroke
from generator.core.shapes import Shape
from generator.core.words import key_of
from generator.layout.assets import load_assets
from generator.layout.budget import Budget
from generator.layout.face import Memory
from generator.layout.library import Library
from generator.packs.finished.deck import OPTIONS as FINISHED_CARDS_OPTIONS
from generator.press.model import Page
from generator.rules.pins import Kept
from generator.studio.choices import settled_printing
from generator.studio.dealing import dealt
from generator.studio.gallery import Gallery, Picture, SharedPdf, draw_page
from generator.studio.languages import own_languages
from generator.studio.reports import FaceView, KitView, PageView, PartView, PieceView

GUIDE_BLEED = 3.0
_LOCAL_ERRORS = ("text-overflow", "wrong-total", "marked-back")
"""Errors after which the draft is still a true picture of the pack."""
_SHOWN_AS_LISTS = ("Columns: ", "As labelled lines: ", "Left out as working notes: ", "Read the sheet ")
"""How the notes begin that say what a table's lists do."""
_COVER_SHOWN = 0.9
"""The height of a cover's top, with its title and picture, as a share of its width."""


class NoPartChosen(UsageError):
    def __init__(self, parts: list[PartView]) -> None:
        super().__init__("--only: Tick at least one part.")
        self.parts = parts


class Preview(Struct, frozen=True):
    data: KitView
    pictures: dict[str, Picture]
    pdf: bytes
    manifest: Callable[[], bytes]


def is_table(source: StrPath) -> bool:
    return os.path.isfile(source) and os.path.basename(source) != "pack.yaml"


def check_font(source: StrPath, options: Mapping[str, str]) -> None:
    """A request names no path."""
    fonts = [value for key, value in options.items() if key_of(key) == "font"]
    if is_table(source) and any(re.search(r"[/\\:]|^~", font) for font in fonts):
        raise UsageError("--set font: Here, a font is given by its name, or by the name of a file beside the table.")


def describe(source: StrPath) -> dict[str, object]:
    """A source's name and options. A table's are known even when it can't be read, since one may be the cure."""
    if is_table(source):
        from generator.packs.bare_table import OPTIONS

        options = [option.to_json() for option in OPTIONS.values()]
        return {"name": os.path.basename(source), "options": options, "table": True}
    if is_picture_folder(pathlib.Path(source)):
        options = [option.to_json() for option in FINISHED_CARDS_OPTIONS.values()]
        sizes = [(name, *size) for name, size in SIZES.items()]
        return {"name": os.path.basename(os.path.abspath(source)), "options": options, "sizes": sizes}
    try:
        project = open_project(source, None, Problems())
    except InputError:
        return {}
    odds = bool(project.game or project.book or project.pack.tables)
    pack = project.pack
    usual = [part.name for part in pack.components.values() if "kit" in part.commands and not part.condition.given]
    more = {"languages": own_languages(pack), "language": pack.language or ("en" if pack.rules else ""), "usual": usual}
    return {**describe_pack(pack), **more, "deals": project.game is not None, "odds": odds}


def preview(
    source: StrPath,
    *,
    seed: str | None = None,
    kept: Kept | None = None,
    packed_setup: str = "",
    options: Options = None,
    skip: Collection[str] = (),
    pieces: Sequence[str] = (),
    guides: bool = False,
    essentials: bool = False,
    printing: Printing | None = None,
    progress: Progress = None,
) -> Preview:
    """What `kit --draft` would print; with parts to `skip`, what `--only` the others would; or just `pieces`."""
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress, essentials=essentials)
        setup, seed = dealt(job.project, seed, kept or {}, packed_setup)
        kit = job.kit(setup, keep_faces=True)
        designs = kit.designs.printed_by("kit")
        chosen = kit.choose(design for design in designs if design.component.name not in skip)
        if pieces:
            chosen = Selection(pieces).choose(kit)
        if designs and not chosen:
            raise NoPartChosen(_parts(designs))
        whole = len(chosen) == len(designs) and not pieces
        pages = job.pages(chosen, "", cover=whole and not essentials)
        pages.write_pdf(pages.draw(), file := io.BytesIO())
        pdf, gallery, parts = file.getvalue(), Gallery(), _parts(designs)
        kit.check_rest()
        data = KitView(
            ok=not problems.errors,
            broken=_is_broken(problems, designs),
            id=kit.pack.id,
            seed=seed,
            printing=settled_printing(job.settings),
            notes=[note for note in kit.pack.notes if not note.startswith(_SHOWN_AS_LISTS)],
            parts=parts,
            only=[] if whole else list(pieces) or [part["id"] for part in parts if part["id"] not in skip],
            stock=pages.plan.sheets_by_stock(),
            pages=_pages(gallery, pages, pdf),
            pieces=list(_pieces(gallery, kit, skip, guides).values()),
            problems=[problem.to_json() for problem in problems],
        )
        return Preview(data, gallery.pictures, pdf, lambda: manifest_file(pages)[1])


def some_pieces(
    kit: Kit, skip: Collection[str], guides: bool, places: Collection[int]
) -> tuple[dict[int, PieceView], dict[str, Picture]]:
    """Those at these places in a Preview's list, with the same keys for their pictures. No others are laid out."""
    gallery = Gallery()
    pieces = _pieces(gallery, kit, skip, guides, places)
    return {place: piece for place, piece in pieces.items() if place in places}, gallery.pictures


def cover_picture(source: StrPath) -> Picture:
    """The top of the kit's cover."""
    job = Job(source, None, Printing(paper="a4", ink="color", bleed=0), Problems())
    kit = job.kit(get_setup(job.project, "kit", "1"))
    plan = job.pages(kit.printed_by("kit"), "", cover=True).plan
    cover = scene_of(plan.pages[0].placements[0])
    return SharedPdf().add(cover._replace(height=cover.width * _COVER_SHOWN))


def _is_broken(problems: Problems, designs: list[Design]) -> bool:
    """An error in one row spoils one piece. Most others may spoil them all."""
    rows = {design.place[:2] for design in designs if design.component.table and design.place.line}
    errors = [problem for problem in problems if problem.severity == "error"]
    return any(error.code not in _LOCAL_ERRORS and (error.file, error.line) not in rows for error in errors)


def _parts(designs: list[Design]) -> list[PartView]:
    parts: dict[str, PartView] = {}
    for design in designs:
        name, title = design.component.name, design.component.title
        part = parts.setdefault(name, PartView(id=name, title=title, count=0, secret=design.component.secret))
        part["count"] += design.copies
    return list(parts.values())


def _pages(gallery: Gallery, pages: Pages, pdf: bytes) -> list[PageView]:
    digest, size = hashlib.sha256(pdf).hexdigest(), pages.settings.sheets.size
    return [
        PageView(
            number=page.number,
            titles=list(dict.fromkeys(placement.piece.title for placement in page.placements)),
            back=page.is_back,
            secrets=_secrets_on(page, pages.kit),
            stock=page.stock,
            size=size,
            picture=gallery.add(f"{digest} {index}", partial(draw_page, pdf, index, size, False)),
        )
        for index, page in enumerate(pages.plan.pages)
    ]


def _secrets_on(page: Page, kit: Kit) -> list[str]:
    shown = {placement.piece.component for placement in page.placements if placement.face != "back"}
    return [name for name, component in kit.pack.components.items() if component.secret and name in shown]


def _piece_ids(designs: list[Design]) -> dict[Design, str]:
    """By name, which outlasts a new row above; by number if the name is shared, reads as a number, or is secret."""
    names = Counter((design.component.name, design.original_name) for design in designs)
    ids = {}
    for design in designs:
        part, name = design.component.name, design.original_name
        is_plain = names[part, name] == 1 and not name.startswith("#") and not design.component.secret
        ids[design] = f"{part}:{name}" if is_plain else f"{part}:#{design.index}"
    return ids


def _with_bleed(kit: Kit) -> Kit:
    """The same kit, drawn out to the guides. Its problems are not reported."""
    ignored = Problems()
    assets = load_assets(kit.pack, ignored, low_ink=kit.assets.low_ink, bleed=GUIDE_BLEED, language=kit.assets.language)
    library = Library(assets, kit.pack.theme.node, ignored)
    return Kit(kit.project, kit.setup, library, Memory(), Budget(), kit.sheets, essentials=kit.essentials)


def _pieces(
    gallery: Gallery, kit: Kit, skip: Collection[str], guides: bool, places: Collection[int] | None = None
) -> dict[int, PieceView]:
    shown = _with_bleed(kit) if guides else kit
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
    return pieces


def _face(gallery: Gallery, design: Design, face: str, scene: Scene, guides: bool) -> FaceView:
    shape = design.shape_of(face)
    shown = _with_guides(scene, shape) if guides and not design.component.is_page else cut_out(scene, shape)
    return FaceView(face=face, size=(shown.width, shown.height), picture=gallery.add_face(shown, not shape.is_box))


def _with_guides(scene: Scene, shape: Shape) -> Scene:
    whole, box = cut_out(scene, shape, GUIDE_BLEED), Box(0, 0, scene.width, scene.height)
    weight = max(0.25, max(scene.width, scene.height) / 400)
    guides = (
        (GUIDE_BLEED - weight / 2, Stroke("#0a84d6", weight)),
        (0, Stroke("#e0007a", weight)),
        (-shape.safe_margin(scene.width, scene.height), Stroke("#009a55", weight, (4 * weight, 3 * weight))),
    )
    lines = []
    for grow, stroke in guides:
        outline = shape.outline(box, grow).through(moved(GUIDE_BLEED, GUIDE_BLEED))
        lines += [
            Path(outline, None, stroke._replace(color="#ffffff", width=1.8 * weight)),
            Path(outline, None, stroke),
        ]
    return whole._replace(items=(*whole.items, *lines))
