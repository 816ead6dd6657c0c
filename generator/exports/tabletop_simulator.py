"""A kit on the table of Tabletop Simulator: cards become decks, and everything else tiles."""

import hashlib
import pathlib
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from urllib.parse import quote

from generator.build.kit import Chosen, Kit
from generator.build.settings import OutputSettings
from generator.build.sheets.pages import cut_out
from generator.core.geometry import Box, moved, rectangle, then, turned
from generator.core.plaintext import json_bytes, plain_line
from generator.core.scene import Group, Path, Scene
from generator.exports import tabletop_simulator_folded as folded
from generator.exports import tabletop_simulator_objects as tabletop
from generator.exports.batches import Batch, batches, file_stem
from generator.exports.tabletop_simulator_objects import DPI, SHEET_CARDS, SheetGrid, TablePile
from generator.render.png import png_of_strips
from generator.render.raster import ScratchPdfs, Shot, render_png, scratch_pdfs

SheetJob = tuple[pathlib.Path, int, SheetGrid]
"""A PDF, how many pages it has, and the grid to put them in."""

_PLAIN_BACK = "#39415a"
_LARGE_DPI = 150
"""For pages and boards, which are seen from further away."""


def saved_objects_folder() -> str:
    if sys.platform == "win32":
        return r"Documents\My Games\Tabletop Simulator\Saves\Saved Objects"
    home = "~/Library" if sys.platform == "darwin" else "~/.local/share"
    return f"{home}/Tabletop Simulator/Saves/Saved Objects"


def local_address(path: pathlib.PurePath) -> str:
    """As the program writes one itself: with spaces and accents as they are, not as %20."""
    name = path.as_posix()
    is_on_network = name.startswith("//")
    return f"file:{name}" if is_on_network else f"file:///{name.removeprefix('/')}"


def _usual_kind(batch: Batch) -> str:
    component, (short, long) = batch.component, sorted(batch.size)
    if component.folding:
        return folded.FORMS.get(component.folding.kind, "tiles")
    if component.shape.fills_box and short > 40 and 55 < long <= 150:
        return "cards"
    return "bag" if component.hidden and component.back.given else "tiles"


def _stood_up(scene: Scene) -> Scene:
    """The program's cards are upright. A landscape one is turned clockwise, and marked as sideways."""
    if scene.width <= scene.height:
        return scene
    return Scene(scene.height, scene.width, (Group(scene.items, then(turned(90), moved(scene.height, 0))),))


def _on_hex_tile(scene: Scene, side: float, turn: int) -> Scene:
    """The program's hexagon lies flat side up in a square picture."""
    upright = then(moved(-scene.width / 2, -scene.height / 2), turned(turn))
    return Scene(side, side, (Group(scene.items, then(upright, moved(side / 2, side / 2))),))


class TabletopExport:
    """Pictures are planned, then drawn, and only then named in the saved object.

    A picture's name ends in a digest of its content, because the program caches by address and never looks again.
    """

    name = "Tabletop Simulator"

    def __init__(
        self,
        kit: Kit,
        chosen: list[Chosen],
        kinds: Mapping[str, str],
        folder: pathlib.Path,
        base_url: str | None,
        settings: OutputSettings,
    ) -> None:
        """`kinds` are those that components have been given."""
        self.kit, self.batches, self._kinds = kit, batches(chosen), kinds
        self._folder, self._base_url, self._settings = folder, base_url, settings
        self.components = [batch.summary(self._form(batch)) for batch in self.batches]
        self.skipped: list[str] = []
        self._urls: dict[str, str] = {}
        self._sheets = 0

    def _kind(self, batch: Batch) -> str:
        kind = self._kinds.get(batch.component.name, "none")
        return _usual_kind(batch) if kind == "none" else kind

    def _form(self, batch: Batch) -> str:
        kind = self._kind(batch)
        return "tiles" if kind in ("bag", "board") else kind

    def objects(self) -> list[str]:
        """In words, what each of `components` is on the table."""
        words = {"bag": "tiles in a bag", "board": "locked boards"}
        found = []
        for batch in self.batches:
            what = words.get(self._kind(batch), self._kind(batch))
            found.append(what.replace("tiles", "tokens") if batch.component.shape.proportions else what)
        return found

    def _is_deck(self, batch: Batch) -> bool:
        return self._kind(batch) == "cards"

    def files(self) -> Iterator[tuple[str, bytes]]:
        with scratch_pdfs() as scratch:
            jobs: dict[str, SheetJob] = {}
            for batch in self.batches:
                if batch.component.shape.proportions:
                    yield from self._token_pictures(batch, scratch)
                elif self._is_deck(batch):
                    jobs.update(self._sheet_jobs(batch, scratch))
                else:
                    jobs.update(self._tile_jobs(batch, scratch))
            yield from self._pictures(jobs)
        piles = []
        for batch in self.batches:
            piles += self._deck(batch) if self._is_deck(batch) else self._tiles(batch)
        yield f"{self.kit.pack.id}.json", json_bytes(tabletop.saved_object(plain_line(self.kit.pack.name), piles))

    def _job(
        self, scratch: ScratchPdfs, scenes: Iterable[Scene], count: int, width: float, grid: SheetGrid
    ) -> SheetJob:
        """There are `count` Scenes, each `width` millimetres wide."""
        return scratch.of(scenes, self._settings.picture_quality(grid.width / width * 25.4)), count, grid

    def _pictures(self, jobs: dict[str, SheetJob]) -> Iterator[tuple[str, bytes]]:
        rows = [
            (pdf, range(count)[row * grid.columns : (row + 1) * grid.columns], grid)
            for pdf, count, grid in jobs.values()
            for row in range(grid.rows)
        ]
        strips = self.kit.project.services.stream(tabletop.render_row, rows, "Writing pictures")
        names: dict[str, str] = {}
        for stem, (_, _, grid) in jobs.items():
            png = png_of_strips(list(islice(strips, grid.rows)), DPI)
            yield from self._named(stem, png, names)
        next(strips, None)  # Which ends the workers.

    def _token_pictures(self, batch: Batch, scratch: ScratchPdfs) -> Iterator[tuple[str, bytes]]:
        """They are transparent outside the outline."""
        names: dict[str, str] = {}
        for stem, (pdf, _, grid) in self._tile_jobs(batch, scratch):
            png = render_png(pdf, Shot(0, grid.width, grid.height, transparent=True), DPI)
            yield from self._named(stem, png, names)

    def _named(self, stem: str, png: bytes, names: dict[str, str]) -> Iterator[tuple[str, bytes]]:
        """The file, unless `names` has its digest already."""
        if (digest := hashlib.sha256(png).hexdigest()) not in names:
            names[digest] = f"{stem}-{digest[:8]}.png"
            yield names[digest], png
        self._urls[stem] = self._address(names[digest])

    def _address(self, name: str) -> str:
        if self._base_url:
            return f"{self._base_url.rstrip('/')}/{quote(name)}"
        return local_address(self._folder.resolve() / name)

    @staticmethod
    def _card_sheets(batch: Batch) -> Iterator[tuple[str, list[Chosen], SheetGrid]]:
        for number, start in enumerate(range(0, len(batch.designs), SHEET_CARDS), 1):
            designs = batch.designs[start : start + SHEET_CARDS]
            short, long = sorted(batch.size)
            if len(batch.designs) == 1:
                grid = tabletop.grid_within_texture(short, long, DPI)
            else:
                grid = tabletop.sheet_grid(len(designs), short, long)
            yield f"{batch.stem}.{number}", designs, grid

    def _sheet_jobs(self, batch: Batch, scratch: ScratchPdfs) -> Iterable[tuple[str, SheetJob]]:
        for stem, designs, grid in self._card_sheets(batch):
            for face in ("front", "back") if batch.backs_differ else ("front",):
                scenes = (_stood_up(each.scenes(face)[0]) for each in designs)
                yield f"{stem}-{face}s", self._job(scratch, scenes, len(designs), min(batch.size), grid)
        if not batch.backs_differ:
            plain = Scene(*batch.size, (Path(rectangle(Box(0, 0, *batch.size).grown(1)), _PLAIN_BACK),))
            back = batch.designs[0].scenes("back")[0] if batch.component.back.given else plain
            back = _stood_up(back)
            grid = tabletop.grid_within_texture(back.width, back.height, DPI)
            yield f"{batch.stem}.back", self._job(scratch, [back], 1, back.width, grid)

    def _deck(self, batch: Batch) -> list[TablePile]:
        sheets, cards = {}, []
        for stem, designs, grid in self._card_sheets(batch):
            self._sheets += 1
            key = self._sheets
            backs = self._urls[f"{stem}-backs" if batch.backs_differ else f"{batch.stem}.back"]
            sheets[key] = tabletop.sheet_entry(self._urls[f"{stem}-fronts"], backs, grid, batch.backs_differ)
            cards += [(each.design.name, key, slot) for slot, each in enumerate(designs) for _ in each.copies]
        return [tabletop.deck(batch.component.title, cards, sheets, batch.size, bool(batch.component.hidden))]

    def _tile_faces(self, batch: Batch) -> Iterator[tuple[Chosen, str, list[tuple[str, Scene]]]]:
        """A tile for each design, or for each page of a document: its name, and its one or two pictures."""
        for each in batch.designs:
            fronts, stem = each.scenes(), f"{batch.stem}.{file_stem(each)}"
            if (form := self._form(batch)) in folded.FORMS.values():
                yield each, each.design.name, [(f"{stem}-{end}", scene) for end, scene in folded.pictures(form, each)]
                continue
            for number, front in enumerate(fronts, 1):
                sides = [(f"{stem}-front" if number == 1 else f"{stem}-page{number}", front)]
                if batch.component.back.given and number == 1:
                    back = f"{stem}-back" if batch.backs_differ else f"{batch.stem}.back"
                    sides.append((back, each.scenes("back")[0]))
                if polygon := batch.component.shape.flat_side_up(*batch.size):
                    sides = [(name, _on_hex_tile(scene, *polygon)) for name, scene in sides]
                elif batch.component.shape.proportions:
                    shapes = map(each.design.shape_of, batch.component.faces)
                    sides = [(name, cut_out(scene, shape)) for (name, scene), shape in zip(sides, shapes, strict=True)]
                yield each, each.design.name + (f", page {number}" if len(fronts) > 1 else ""), sides

    def _tile_jobs(self, batch: Batch, scratch: ScratchPdfs) -> Iterable[tuple[str, SheetJob]]:
        dpi = DPI if max(batch.size) <= 150 else _LARGE_DPI
        planned = set()
        for *_, sides in self._tile_faces(batch):
            for stem, scene in sides:
                if stem not in planned:
                    planned.add(stem)
                    grid = tabletop.grid_within_texture(scene.width, scene.height, dpi)
                    yield stem, self._job(scratch, [scene], 1, scene.width, grid)

    def _tiles(self, batch: Batch) -> list[TablePile]:
        component, piles = batch.component, []
        hidden = bool(component.hidden) and component.back.given
        polygon = component.shape.flat_side_up(*batch.size)
        turn = -polygon[1] if polygon else 0
        for each, name, sides in self._tile_faces(batch):
            if (form := self._form(batch)) in folded.FORMS.values():
                piles += folded.piles(form, name, [self._urls[stem] for stem, _ in sides], len(each.copies))
                continue
            top = self._urls[sides[0][0]]
            bottom = self._urls[sides[1][0]] if len(sides) > 1 else ""
            size = sides[0][1].width, sides[0][1].height
            # A tile shows its name to anyone who points at it, even face down.
            shown = "" if hidden else name
            if component.shape.proportions:
                one = tabletop.token(shown, top, bottom, size, hidden)
            else:
                one = tabletop.tile(shown, top, bottom, component.shape, size, hidden, turn)
            if self._kind(batch) == "board":
                piles += [TablePile([one | {"Locked": True}], *size) for _ in each.copies]
            else:
                piles += tabletop.stacks(one, len(each.copies), size)
        if self._kind(batch) != "bag":
            return piles
        return [tabletop.bag(component.title, [one for pile in piles for one in pile.objects])]
