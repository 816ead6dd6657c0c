"""An order for a card printer: a picture of each face, and a list of quantities."""

import csv
import io
from collections.abc import Iterator

from generator.build.designs import Design
from generator.build.kit import Kit
from generator.core.problems import refuse
from generator.exports.batches import Batch, batches, file_stem
from generator.exports.card_printer_images import Printer, Product, on_template, render_faces
from generator.render.raster import as_pdf

_FACES_A_JOB = 12


class PrinterOrder:
    def __init__(self, kit: Kit, designs: list[Design], printer: Printer) -> None:
        self.kit, self.printer, self.name = kit, printer, printer.name
        self.ordered: list[tuple[Batch, Product]] = []
        self.skipped: list[str] = []
        for batch in batches(designs, kit.faces):
            if product := printer.product_for(batch.component.shape, *batch.size):
                self.ordered.append((batch, product))
            else:
                self._skip(batch)
        if not self.ordered:
            message = f"Nothing here has a size that {printer.name} makes."
            refuse("nothing-to-print", message, "Change a component's size.", kit.pack.node.place)
        self.components = [batch.summary(product.name) for batch, product in self.ordered]

    def _skip(self, batch: Batch) -> None:
        component, near = batch.component, self.printer.nearest(*batch.size)
        size = "{:g} x {:g} mm".format(*batch.size)
        if component.is_page:
            size = "a page"
        elif not component.shape.fills_box:
            size += f", {component.shape.name}"
        hint = f"Print it at home: pnpkit kit SOURCE --only {component.name}"
        if component.shape.fills_box and near.misfit(*batch.size) < 15:
            hint = f"The nearest size is {near.width:g}mm x {near.height:g}mm ({near.name}). {hint}"
        message = f"{component.title} ({size}) is left out: it matches no card size of {self.name}."
        self.kit.problems.warn("no-printer-size", message, hint, component.size.place)
        if component.name not in self.skipped:
            self.skipped.append(component.name)

    def files(self) -> Iterator[tuple[str, bytes]]:
        faces: dict[str, tuple[Design, str, Product]] = {}
        listing = csv.writer(text := io.StringIO(), lineterminator="\n")
        listing.writerow(("component", "product", "name", "quantity", "front", "back"))
        for batch, product in self.ordered:
            for design in batch.designs:
                names = {face: f"{batch.stem}/{file_stem(design)}-{face}.png" for face in batch.component.faces}
                if "back" in names and not batch.backs_differ:
                    names["back"] = f"{batch.stem}/back.png"
                for face, name in names.items():
                    faces.setdefault(name, (design, face, product))
                row = batch.component.name, product.name, design.name, design.copies
                listing.writerow((*row, names["front"], names.get("back", "")))
        every, scenes = list(faces.values()), self.kit.faces.scenes
        jobs = []
        for start in range(0, len(every), _FACES_A_JOB):
            share = every[start : start + _FACES_A_JOB]
            pdf = as_pdf(on_template(scenes(design, face)[0], product, face) for design, face, product in share)
            jobs.append((pdf, [product for *_, product in share]))
        shares = self.kit.project.services.stream(render_faces, jobs, "Writing pictures")
        yield from zip(faces, (png for pngs in shares for png in pngs), strict=True)
        yield "quantities.csv", text.getvalue().encode("utf-8", "backslashreplace")
