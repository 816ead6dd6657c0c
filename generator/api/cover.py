"""The cover, laid out from the plan of the sheets."""

from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from generator.api.designs import Design, Proof
from generator.core.colors import BLACK, WHITE, contrast, mix
from generator.core.node import Node
from generator.core.options import typed
from generator.core.scene import Scene
from generator.core.scripts import printable
from generator.core.words import count_of, ranges
from generator.layout.compiler import Library
from generator.layout.engine import lay_out
from generator.layout.functions import escape
from generator.packs.theme import DEFAULT_COLORS
from generator.press.model import Piece, Plan, Press

COVER = ""
"""The cover's component: no pack's can have this name."""
_PICTURED = 3


@dataclass
class Cover:
    pages: list[Scene]

    def scenes(self, face: str = "front") -> list[Scene]:
        return self.pages


def cover_piece(press: Press) -> Piece:
    area, scale = press.page_area, press.page_scale
    return Piece(COVER, "Cover", "Cover", area.width / scale, area.height / scale, stock="paper", pages=1)


def draw_cover(proof: Proof, piece: Piece, plan: Plan) -> list[Scene]:
    typeface = proof.library.assets.typeface("heading")
    node = proof.pack.node["cover"]
    library = proof.library if node.given else _plain_library(proof.library)
    layout = library.load(node if node.given else Node("builtin:common/cover", proof.problems))
    parts = _parts(plan)
    for part in parts:
        part["title"] = escape(printable(part["title"], typeface, 60))
    kit = {
        "title": escape(printable(proof.pack.name, typeface, 80)),
        "on_accent": max(WHITE, BLACK, key=lambda color: contrast(color, library.assets.palette["accent"])),
        "parts": parts,
        "pictures": _pictures(plan),
        "posters": _posters(plan),
        "options": [
            f"{key} {escape(typed(v))}"
            for key, v in proof.setup.options.items()
            if not proof.pack.options[key].commands
        ],
        "paper": proof.press.paper.title(),
        "sheets": len(plan.sheets),
        "printing": printing_steps(plan, proof.press),
        "cutting": _cutting_steps(plan, proof.press),
    }
    face = replace(proof.face(piece.width, piece.height, {}), assets=library.assets)
    return lay_out(face, layout, {**proof.scope, "kit": kit}, "rect", 0)


def _plain_library(library: Library) -> Library:
    """The standard cover borrows only a pack's fonts and accent, so that no theme can make it unreadable."""
    assets = copy(library.assets)
    accent = assets.palette["accent"]
    while contrast(accent, WHITE) < 4.5:
        accent = mix(accent, BLACK, 0.1)
    assets.palette = DEFAULT_COLORS | {"accent": accent}
    return Library(assets, themed=False)


def _parts(plan: Plan) -> list[dict[str, Any]]:
    pieces: dict[str, dict[Piece, None]] = {}
    pages: dict[str, set[int]] = {}
    for page in plan.pages:
        for placement in page.placements:
            pieces.setdefault(placement.piece.component, {})[placement.piece] = None
            pages.setdefault(placement.piece.component, set()).add(page.number)
    blanks = {page.number for page in plan.pages if not page.blocks}
    parts = []
    for name, own in pieces.items():
        if name != COVER:
            first, numbers = next(iter(own)), pages[name]
            numbers |= {n for n in blanks if n - 1 in numbers and n + 1 in numbers}
            parts.append(
                {
                    "component": name,
                    "title": first.title,
                    "count": len(own),
                    "stock": first.stock,
                    "pages": ranges(numbers),
                }
            )
    return parts


def _pictures(plan: Plan) -> list[dict[str, Any]]:
    """A few pieces that show the kit's range: one of each component, then others spread through the first."""
    designs: dict[str, dict[Design, None]] = {}
    for page in plan.pages:
        for placement in page.placements:
            if isinstance(design := placement.piece.design, Design):
                designs.setdefault(design.component.name, {})[design] = None
    groups = sorted((list(own) for own in designs.values()), key=lambda own: (own[0].component.is_page, -len(own)))
    chosen = [own[0] for own in groups] + [own[len(own) * i // _PICTURED] for own in groups for i in range(_PICTURED)]
    return [
        {"component": d.component.name, "name": f"#{d.index}", "width": d.width, "height": d.height}
        for d in list(dict.fromkeys(chosen))[:_PICTURED]
    ]


def _posters(plan: Plan) -> list[dict[str, Any]]:
    posters: dict[Piece, dict[str, Any]] = {}
    for page in plan.pages:
        for piece, *_, tile in page.placements:
            if tile and tile.is_part:
                poster = posters.setdefault(piece, {"title": escape(piece.name), "columns": tile.columns, "sheets": []})
                poster["sheets"].append({"number": tile.number(), "page": page.number})
    return list(posters.values())


def printing_steps(plan: Plan, press: Press) -> list[str]:
    steps = [f"Print on {press.paper.title()} at **actual size** (100%), never “fit to page”."]
    stocks = []
    for stock, count in plan.sheets_by_stock().items():
        if numbers := [page.number for page in plan.pages if page.stock == stock]:
            stocks.append(f"**{stock.title()}:** {_pages(numbers)} ({count_of(count, 'sheet')}).")
    steps.append(" ".join(stocks))
    backed = [(front.number, back.number) for front, back in plan.sheets if back]
    if not backed:
        return [*steps, "Print one-sided."]
    if press.backs == "duplex":
        return [*steps, f"Print **two-sided, flipping on the {press.flip} edge**. The empty pages keep backs in step."]
    fronts, backs = zip(*backed, strict=True)
    turn = "sideways, like a book's page" if press.flip == "long" else "top to bottom"
    return [
        *steps,
        f"Print {_pages(list(range(1, backs[0])))} one-sided. Turn the sheets of {_pages(list(fronts))} over {turn}, "
        f"feed them again in the same order, and print {_pages(list(backs))} on them. Try one sheet first.",
    ]


def _pages(numbers: list[int]) -> str:
    return f"{'page' if len(numbers) == 1 else 'pages'} {ranges(numbers)}"


def _cutting_steps(plan: Plan, press: Press) -> list[str]:
    firsts = [block[0] for page in plan.pages for block in page.blocks]
    steps = []
    if any(not first.piece.pages for first in firsts):
        steps.append("Measure the bar at the edge of a sheet: it must be 50 mm.")
    if any(page.fold for page in plan.pages):
        steps.append("Fold each sheet with a dashed line along it, print outwards, and glue it shut.")
    if any(not first.piece.pages and not first.tile for first in firsts):
        guide = "from mark to mark, the inner cuts first" if press.marks == "corners" else "along the fine lines"
        steps.append(f"Cut the pieces out from the front{'' if press.marks == 'none' else ', ' + guide}.")
    if any(first.tile and first.tile.is_part for first in firsts):
        steps.append("Trim the sheets that have flaps, and glue each flap under the sheet that it names.")
    return steps
