"""An order for a card printer: a picture of each face, and a list of quantities."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from generator.build.kit import Chosen, Kit
from generator.build.settings import OutputSettings
from generator.core.plaintext import spreadsheet_text
from generator.core.problems import quote, refuse
from generator.core.scene import Scene
from generator.core.shell import command_line
from generator.exports.batches import Batch, batches, file_stem
from generator.exports.card_printer_images import DPI, Printer, Product, on_template, render_faces
from generator.render.raster import scratch_pdfs

_FACES_A_JOB = 6


class _Face(NamedTuple):
    chosen: Chosen
    side: str
    product: Product


class PrinterOrder:
    def __init__(
        self, kit: Kit, chosen: list[Chosen], printer: Printer, taken: Collection[str], settings: OutputSettings
    ) -> None:
        """`taken` are the folders that hold another source's pictures, which that source's list must still find."""
        self.kit, self.printer, self.name = kit, printer, printer.name
        self._quality = settings.picture_quality(DPI)
        self.ordered: list[tuple[Batch, Product]] = []
        self.skipped: list[str] = []
        for batch in batches(chosen, taken):
            product = printer.product_for(batch.component.shape, *batch.size)
            if product and not batch.component.folding:
                self.ordered.append((batch, product))
            else:
                self._skip(batch)
        if not self.ordered:
            message = f"Nothing here has a size that {printer.name} makes."
            refuse("nothing-to-print", message, "Change a component's size.", kit.pack.node.place)
        self.batches = [batch for batch, _ in self.ordered]
        self.components = [batch.summary(product.name) for batch, product in self.ordered]

    def _skip(self, batch: Batch) -> None:
        component = batch.component
        size = "{:g} x {:g} mm".format(*batch.size)
        if component.is_page:
            size = "a page"
        elif component.folding:
            size = "folded"
        elif not component.shape.fills_box:
            size += f", {component.shape.name}"
        hint = "Print it at home: " + command_line("pnpkit", "kit", "SOURCE", "--only", component.name)
        near = self.printer.nearest(component.shape, *batch.size)
        if near and not component.folding and near.misfit(*batch.size) < 15:
            nearest = f"{near.width:g}mm x {near.height:g}mm"
            if component.node["cell"].given:
                nearest = f"'cell: {min(near.width, near.height):g}mm'"
            hint = f"The nearest size is {nearest} ({near.name}). {hint}"
        what = component.title
        if len(batch.designs) < len(self.kit.designs.of(component)):
            more = len(batch.designs) - 1
            what += f": {quote(batch.designs[0].design.name)}" + (f" and {more} more" if more else "")
        message = f"{what} ({size}) is left out: it matches no card size of {self.name}."
        self.kit.problems.warn("no-printer-size", message, hint, component.size.place)
        if component.name not in self.skipped:
            self.skipped.append(component.name)

    def files(self) -> Iterator[tuple[str, bytes]]:
        faces: dict[str, _Face] = {}
        rows = [("component", "product", "name", "quantity", "front", "back")]
        for batch, product in self.ordered:
            for each in batch.designs:
                names = _picture_names(batch, each)
                for side, name in names.items():
                    faces.setdefault(name, _Face(each, side, product))
                about = batch.component.name, product.name, each.design.name, str(len(each.copies))
                rows.append((*about, names["front"], names.get("back", "")))
        yield from zip(faces, self._pictures(list(faces.values())), strict=True)
        yield "quantities.csv", _csv_bytes(rows)

    def _pictures(self, faces: list[_Face]) -> Iterator[bytes]:
        pages = list(enumerate(face.product for face in faces))
        with scratch_pdfs() as scratch:
            pdf = scratch.of(map(self._on_template, faces), self._quality)
            jobs = [(pdf, pages[start : start + _FACES_A_JOB]) for start in range(0, len(pages), _FACES_A_JOB)]
            for pngs in self.kit.project.services.stream(render_faces, jobs, "Writing pictures"):
                yield from pngs

    def _on_template(self, face: _Face) -> Scene:
        return on_template(face.chosen.scenes(face.side)[0], face.product, face.side)


def _picture_names(batch: Batch, chosen: Chosen) -> dict[str, str]:
    names = {side: f"{batch.stem}/{file_stem(chosen)}-{side}.png" for side in batch.component.faces}
    if "back" in names and not batch.backs_differ:
        names["back"] = f"{batch.stem}/back.png"
    return names


def _csv_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    """Without a byte-order mark, Excel would garble the accents."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(spreadsheet_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")
