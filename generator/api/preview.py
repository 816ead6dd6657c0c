"""A kit held in memory, to be looked at: its PDF, its pages, and its pieces with their own problems."""

import hashlib
import os
import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from generator.api.catalog import describe_pack
from generator.api.designs import Design, Proof
from generator.api.job import Job, collecting, every_design
from generator.api.printing import Printout, cut_out, scene_of
from generator.api.project import open_project
from generator.api.result import Options, Progress, StrPath
from generator.api.settings import Printing
from generator.core.geometry import Box, cut_outline, moved
from generator.core.problems import InputError, Problem, Problems, UsageError
from generator.core.scene import Path, Scene, Stroke
from generator.layout.assets import Assets
from generator.layout.compiler import Library
from generator.layout.inspection import safe_margin
from generator.render.raster import Shot, as_pdf, render_png

Json = dict[str, Any]
Picture = Callable[[int], bytes]
"""Draws a PNG whose longer side has that many pixels."""

GUIDE_BLEED = 3.0
_WORTH_SEEING = ("text-overflow", "wrong-total", "marked-back")
"""Errors after which the draft is still a true picture of the pack."""
_COVER_SHOWN = 0.9
"""The height of a cover's top, with its title and picture, as a share of its width."""


class _Watched(Proof):
    """Keeps each face, and each design's own problems: the kit's list has a fault that many share only once."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.own: dict[Design, list[Problem]] = {}
        self._seen: dict[tuple[Design, str], list[Scene]] = {}

    def scenes(self, design: Design, face: str) -> list[Scene]:
        every, self.problems = self.problems, Problems()
        try:
            scenes = self._seen[design, face] = super().scenes(design, face)
            return scenes
        finally:
            own, self.problems = self.problems, every
            every.extend(own)
            self.own.setdefault(design, []).extend(own)

    def seen(self, design: Design, face: str) -> list[Scene]:
        return self._seen.get((design, face)) or self.scenes(design, face)


class _Album:
    """Faces that share one PDF, made when first looked at: embedding the fonts costs more than many faces do."""

    SIZE = 24

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._pdf, self._lock = b"", threading.Lock()

    def add(self, scene: Scene, transparent: bool = False) -> Picture:
        self.scenes.append(scene)
        return partial(self._draw, len(self.scenes) - 1, transparent)

    def _draw(self, page: int, transparent: bool, side: int) -> bytes:
        with self._lock:
            self._pdf = self._pdf or as_pdf(self.scenes)
        return _draw_page(self._pdf, page, self.scenes[page][:2], transparent, side)


@dataclass
class Preview:
    """`data` names its pictures by their keys. A key digests the content, so an unchanged piece keeps its own."""

    data: Json = field(default_factory=dict)
    pictures: dict[str, Picture] = field(default_factory=dict)
    pdf: bytes = b""
    album: _Album = field(default_factory=_Album)

    def picture(self, content: str, draw: Picture) -> str:
        key = hashlib.sha256(content.encode("utf-8", "replace")).hexdigest()[:20]
        self.pictures[key] = draw
        return key


def is_table(source: StrPath) -> bool:
    return os.path.isfile(source) and os.path.basename(source) != "pack.yaml"


def describe(source: StrPath) -> Json:
    """A source's name and options. A table's are known even when it can't be read, since one may be the cure."""
    if is_table(source):
        from generator.packs.bare import OPTIONS

        return {"name": os.path.basename(source), "options": [option.to_json() for option in OPTIONS.values()]}
    try:
        return describe_pack(open_project(source, None, Problems()).pack)
    except InputError:
        return {}


def preview(
    source: StrPath,
    *,
    seed: str | None = None,
    options: Options = None,
    skip: Collection[str] = (),
    guides: bool = False,
    printing: Printing | None = None,
    progress: Progress = None,
) -> Preview:
    """What `kit --draft` would print; with parts to `skip`, what `--only` the others would."""
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress)
        proof = _Watched(job.project, job.project.setup("kit", seed), job.library, job.settings.press)
        designs = every_design(proof, "kit")
        parts: dict[str, Json] = {}
        for design, copies in designs:
            name, title = design.component.name, design.component.title
            parts.setdefault(name, {"id": name, "title": title, "count": 0})["count"] += copies
        chosen = [(design, copies) for design, copies in designs if design.component.name not in skip]
        if designs and not chosen:
            raise UsageError("Choose at least one part.")
        whole = len(chosen) == len(designs)
        printout = job.printout(chosen, "", cover=whole)
        result = Preview(pdf=printout.pdf())
        proof.check_rest(proof.components("kit"))
        found = tuple(problems)
        pieces = _pieces(result, proof, skip, guides)
        rows = {design.place[:2] for design, _ in designs if design.component.table and design.place.line}
        result.data = {
            "ok": not problems.errors,
            # An error in one row spoils one piece. Most others may spoil them all.
            "broken": any(
                p.severity == "error" and p.code not in _WORTH_SEEING and (p.file, p.line) not in rows for p in found
            ),
            "id": proof.pack.id,
            "seed": proof.setup.seed,
            "notes": proof.pack.notes,
            "parts": list(parts.values()),
            "only": [] if whole else [name for name in parts if name not in skip],
            "stock": printout.plan.sheets_by_stock(),
            "pages": _pages(result, printout),
            "pieces": pieces,
            "problems": [problem.to_json() for problem in found],
        }
        return result


def cover_picture(source: StrPath) -> Picture:
    """The top of the kit's cover."""
    job = Job(source, None, Printing(paper="a4", ink="color", bleed=0), Problems())
    proof = job.proof(job.project.setup("kit", "1"))
    plan = job.printout(every_design(proof, "kit"), "", cover=True).plan
    cover = scene_of(plan.pages[0].placements[0])
    return _Album().add(cover._replace(height=cover.width * _COVER_SHOWN))


def _pages(result: Preview, printout: Printout) -> list[Json]:
    digest, size = hashlib.sha256(result.pdf).hexdigest(), printout.settings.press.size
    return [
        {
            "number": page.number,
            "titles": list(dict.fromkeys(placement.piece.title for placement in page.placements)),
            "back": page.is_back,
            "stock": page.stock,
            "size": size,
            "picture": result.picture(f"{digest} {index}", partial(_draw_page, result.pdf, index, size, False)),
        }
        for index, page in enumerate(printout.plan.pages)
    ]


def _pieces(result: Preview, kit: _Watched, skip: Collection[str], guides: bool) -> list[Json]:
    proof = kit
    if guides:
        assets = Assets(kit.pack, Problems(), low_ink=kit.library.assets.low_ink, bleed=GUIDE_BLEED)
        proof = _Watched(kit.project, kit.setup, Library(assets), kit.press)
        proof.problems = Problems()
    designs = [design for design, _ in every_design(proof, "kit") if design.component.name not in skip]
    numbers = {problem: number for number, problem in enumerate(kit.problems)}
    by_row: dict[object, list[Problem]] = {}
    for problem in numbers:
        by_row.setdefault((problem.file, problem.line), []).append(problem)
    pieces: list[Json] = []
    backs: dict[str, Scene] = {}
    for done, design in enumerate(designs, 1):
        kit.project.services.progress("Drawing pieces", done, len(designs))
        part = design.component.name
        faces = [_face(result, design, "front", scene, guides) for scene in proof.seen(design, "front")]
        if "back" in design.faces and (back := proof.seen(design, "back")[0]) != backs.get(part):
            backs.setdefault(part, back)
            faces.append(_face(result, design, "back", back, guides))
        own = proof.own[design] + (by_row.get(design.place[:2], []) if design.component.table else [])
        listed = [numbers[problem] for problem in dict.fromkeys(own) if problem in numbers]
        pieces.append({"part": part, "name": design.name, "copies": design.copies, "faces": faces, "problems": listed})
    return pieces


def _face(result: Preview, design: Design, face: str, scene: Scene, guides: bool) -> Json:
    shape = design.component.shape
    shown = _with_guides(scene, shape) if guides and not design.component.is_page else cut_out(scene, shape)
    if len(result.album.scenes) >= _Album.SIZE:
        result.album = _Album()
    key = result.picture(repr(shown), result.album.add(shown, shape != "rect"))
    return {"face": face, "size": (shown.width, shown.height), "picture": key}


def _with_guides(scene: Scene, shape: str) -> Scene:
    whole, box = cut_out(scene, shape, GUIDE_BLEED), Box(0, 0, scene.width, scene.height)
    weight = max(0.25, max(scene.width, scene.height) / 400)
    guides = (
        (GUIDE_BLEED - weight / 2, Stroke("#0a84d6", weight)),
        (0, Stroke("#e0007a", weight)),
        (-safe_margin(scene.width, scene.height), Stroke("#009a55", weight, (4 * weight, 3 * weight))),
    )
    lines = []
    for grow, stroke in guides:
        outline = cut_outline(shape, box, grow).through(moved(GUIDE_BLEED, GUIDE_BLEED))
        lines += [
            Path(outline, None, stroke._replace(color="#ffffff", width=1.8 * weight)),
            Path(outline, None, stroke),
        ]
    return whole._replace(items=(*whole.items, *lines))


def _draw_page(pdf: bytes, page: int, size: tuple[float, float], transparent: bool, side: int) -> bytes:
    scale = side / max(size)
    width, height = (max(round(length * scale), 1) for length in size)
    return render_png(pdf, Shot(page, width, height, transparent), scale * 25.4)
