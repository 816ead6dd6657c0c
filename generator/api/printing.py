"""Designs -> planned pages -> files."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from generator.api.cover import COVER, Cover, cover_piece, draw_cover
from generator.api.designs import Design, Proof
from generator.api.settings import Settings
from generator.core.colors import WHITE
from generator.core.geometry import Box, cut_outline, moved
from generator.core.scene import Group, Path, Scene
from generator.core.words import slug
from generator.press.compose import compose
from generator.press.model import Page, Piece, Placement, Plan, Press
from generator.press.planning import fits, of_stock, plan

MANIFEST_FORMAT = 1


def pieces_of(designs: Iterable[tuple[Design, int]], press: Press) -> list[Piece]:
    """`designs` come with the number of copies to print."""
    pieces: list[Piece] = []
    small: dict[tuple[float, float], bool] = {}
    for design, copies in designs:
        component = design.component
        for _ in range(copies):
            piece = Piece(component.name, component.title, design.name, design.width, design.height, design)
            piece.number, piece.shape, piece.stock = len(pieces) + 1, component.shape, component.stock
            piece.has_back = component.back.given and press.backs != "none"
            piece.seed, piece.place = design.proof.seed_note, component.size.place
            if component.is_page:
                piece.pages = len(design.scenes())
            elif not (small.get(size := (piece.width, piece.height)) or small.setdefault(size, fits(piece, press))):
                piece.seams = design.scenes()[0].seams_x, design.scenes()[0].seams_y
            pieces.append(piece)
    return pieces


def plan_kit(proof: Proof, pieces: list[Piece], *, cover: bool, stock: str | None = None) -> Plan:
    press = proof.press
    if not cover:
        whole = plan(pieces, press, proof.problems)
    else:
        # The cover lists the pages, and its own length decides where they start.
        front = cover_piece(press)
        front.seed = proof.seed_note
        while True:
            whole = plan([front, *pieces], press, proof.problems)
            pages = draw_cover(proof, front, whole)
            if len(pages) <= front.pages:
                break
            front.pages = len(pages)
        front.design = Cover(pages + [pages[0]._replace(items=())] * (front.pages - len(pages)))
    return of_stock(whole, stock, press) if stock else whole


def scene_of(placement: Placement) -> Scene:
    design = placement.piece.design
    assert isinstance(design, Design | Cover)
    return design.scenes(placement.face)[placement.leaf]


def cut_out(scene: Scene, shape: str, bleed: float = 0.0) -> Scene:
    """A face alone, on white, with its bleed around it."""
    edge = cut_outline(shape, Box(0, 0, scene.width, scene.height), bleed)
    paper = Path(cut_outline("rect", edge.box, 1), WHITE)
    return Scene(
        scene.width + 2 * bleed, scene.height + 2 * bleed, (Group((paper, *scene.items), moved(bleed, bleed), edge),)
    )


@dataclass
class Printout:
    """`tag` sets these files apart from the full kit's, which has none."""

    proof: Proof
    plan: Plan
    settings: Settings
    tag: str = ""

    @property
    def stem(self) -> str:
        name = self.proof.pack.id
        return f"{name}-{self.tag}" if self.tag else name

    def page_scene(self, page: Page) -> Scene:
        return compose(
            page, self.settings.press, scene_of, self.proof.pack.name, self.proof.library.assets.typeface("body")
        )

    def pdf(self) -> bytes:
        """Drawing the pages is also what checks them."""
        from generator.render.pdf import PdfWriter

        writer, marked = PdfWriter(self.proof.pack.name), set()
        for done, page in enumerate(self.plan.pages, 1):
            titles = [title for title in dict.fromkeys(p.piece.title for p in page.placements) if title not in marked]
            marked.update(titles)
            writer.add_page(self.page_scene(page), tuple(titles))
            self.proof.project.services.progress("Drawing pages", done, len(self.plan.pages))
        press = self.settings.press
        return writer.finish(
            press.flip if press.backs == "duplex" and len(self.plan.pages) > len(self.plan.sheets) else None
        )

    def files(self, pdf: bytes) -> Iterator[tuple[str, bytes]]:
        from generator.api import images

        formats = self.settings.formats
        if "pdf" in formats:
            yield f"{self.stem}.pdf", pdf
        if "svg" in formats:
            yield from images.svg_files(self)
        if "png" in formats:
            yield from images.png_files(self, pdf)
        yield f"manifest-{self.tag}.json" if self.tag else "manifest.json", self._manifest()

    def page_names(self) -> list[str]:
        digits = max(len(str(len(self.plan.pages))), 2)
        return [f"pages/{self.stem}-{number:0{digits}}" for number in range(1, len(self.plan.pages) + 1)]

    def faces(self) -> dict[str, Placement]:
        """Each different face once, by its file's name. The row's number keeps pieces of one name apart."""
        faces: dict[str, Placement] = {}
        folders: dict[str, str] = {}
        setups: dict[Proof, int] = {}
        for placement in (p for page in self.plan.pages for p in page.placements):
            piece, design = placement.piece, placement.piece.design
            if not isinstance(design, Design):
                continue
            if piece.component not in folders:
                folder = slug(piece.component)
                while folder.lower() in map(str.lower, folders.values()):
                    folder += "_"
                folders[piece.component] = folder
            setup = setups.setdefault(design.proof, len(setups) + 1)
            parts = [self.tag, f"s{setup}" if setup > 1 else "", f"{design.index:03}", slug(piece.name).lower()]
            parts += [placement.face, str(placement.leaf + 1) if piece.pages > 1 else ""]
            faces.setdefault(f"pieces/{folders[piece.component]}/{'-'.join(filter(None, parts))}", placement)
        return faces

    def _manifest(self) -> bytes:
        """An entry to a line."""
        encode = json.JSONEncoder(ensure_ascii=False).encode
        entries = [
            encode(_entry(placement, number))
            for number, page in enumerate(self.plan.pages, 1)
            for placement in page.placements
            if placement.piece.component != COVER
        ]
        pdf = json.dumps(f"{self.stem}.pdf" if "pdf" in self.settings.formats else None)
        text = f'{{"format": {MANIFEST_FORMAT}, "pdf": {pdf}, "pieces": [\n' + ",\n".join(entries) + "\n]}\n"
        return text.encode("utf-8", "backslashreplace")


def _entry(placement: Placement, page: int) -> dict[str, Any]:
    piece, (x, y, width, height) = placement.piece, placement.box
    entry = {
        "piece": piece.number,
        "component": piece.component,
        "name": piece.name,
        "face": placement.face,
        "page": page,
    }
    entry |= {"x": round(x, 3), "y": round(y, 3), "width": round(width, 3), "height": round(height, 3)}
    entry["rotation"] = placement.rotation
    if placement.tile or piece.pages > 1:
        entry["part"] = placement.tile.number() if placement.tile else placement.leaf + 1
    return entry
