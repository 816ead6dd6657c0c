"""A kit held in memory, to be looked at: its PDF, its pages, and its pieces with their own problems."""

import hashlib
import io
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from generator.build.job import Job, collecting
from generator.build.kit import Kit
from generator.build.pieces.designs import Design
from generator.build.result import Progress, StrPath
from generator.build.selection import Selection
from generator.build.sheets.manifest import manifest_file
from generator.build.sheets.pages import Pages
from generator.core.problems import Problems, UsageError
from generator.press.model import Page
from generator.studio.choices import Choices, settled_printing
from generator.studio.dealing import setup_of
from generator.studio.gallery import DrawPng, Gallery, draw_page
from generator.studio.piece_views import piece_views
from generator.studio.reports import KitView, PageView, PartView
from generator.studio.sources import check_font

_LOCAL_ERRORS = ("text-overflow", "wrong-total", "marked-back")
"""Errors after which the draft is still a true picture of the pack."""
_SHOWN_AS_LISTS = ("Columns: ", "As labelled lines: ", "Left out as working notes: ", "Read the sheet ")
"""How the notes begin that say what a table's lists do."""


class NoPartChosen(UsageError):
    def __init__(self, parts: list[PartView]) -> None:
        super().__init__("--only: Tick at least one part.")
        self.parts = parts


class Preview(Struct, frozen=True):
    data: KitView
    pictures: dict[str, DrawPng]
    pdf: bytes
    manifest: Callable[[], bytes]


def preview(source: StrPath, choices: Choices, progress: Progress = None) -> Preview:
    """What `kit --draft` would print; with parts to skip, what `--only` the others would; or just the chosen pieces."""
    skip, pieces = choices.skip, choices.pieces
    with collecting() as problems:
        job = job_of(source, choices, problems, progress)
        setup, seed = setup_of(job.project, choices)
        kit = job.kit(setup, keep_faces=True)
        designs = kit.designs.printed_by("kit")
        chosen = kit.choose(design for design in designs if design.component.name not in skip)
        if pieces:
            chosen = Selection(pieces).choose(kit)
        if designs and not chosen:
            raise NoPartChosen(_parts(designs))
        whole = len(chosen) == len(designs) and not pieces
        pages = job.pages(chosen, "", cover=whole and not choices.essentials)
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
            pieces=list(piece_views(gallery, kit, skip, choices.guides).values()),
            problems=[problem.to_json() for problem in problems],
        )
        return Preview(data, gallery.pictures, pdf, lambda: manifest_file(pages)[1])


def job_of(source: StrPath, choices: Choices, problems: Problems, progress: Progress = None) -> Job:
    options = dict(choices.options)
    check_font(source, options)
    return Job(source, options, choices.print_flags, problems, progress, essentials=choices.essentials)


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
