"""The objects that a PDF's pages refer to by name. All pages and forms share one list of them."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFObject

from generator.core.colors import rgb
from generator.core.geometry import Box
from generator.core.scene import Bitmap, Gradient, SceneFont
from generator.render.pdf_document import NotInFile, PdfDocument, Written, flate
from generator.render.pdf_fonts import EmbeddedFont

if TYPE_CHECKING:
    from generator.art.preparing import Prepared

_EVERYWHERE = (-20000, -20000, 20000, 20000)
_HAIR = 2e-5
_AROUND_A_BITMAP = (-100, -100, 100, 100)


def _array(numbers: Iterable[float]) -> str:
    return f"[{' '.join(f'{number:.6f}'.rstrip('0') for number in numbers)}]"


def _function(gradient: Gradient) -> str:
    blends = [
        f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 {_array(rgb(start))} /C1 {_array(rgb(end))} >>"
        for (_, start), (_, end) in pairwise(gradient.stops)
    ]
    bounds = _array(offset for offset, _ in gradient.stops[1:-1])
    parts = f"/Functions [{' '.join(blends)}] /Bounds {bounds} /Encode [{' 0 1' * len(blends)}]"
    return f"<< /FunctionType 3 /Domain [0 1] {parts} >>"


def _shading(gradient: Gradient) -> Written:
    (x1, y1), (x2, y2) = gradient.start, gradient.end
    coordinates = (x1, y1, 0, x1, y1, math.hypot(x2 - x1, y2 - y1)) if gradient.radial else (x1, y1, x2, y2)
    shape = f"/ShadingType {3 if gradient.radial else 2} /Coords {_array(coordinates)} /Extend [true true]"
    return Written(f"<< {shape} /ColorSpace /DeviceRGB /Function {_function(gradient)} >>".encode())


def _just_inside(part: Box) -> Box:
    """PDFium rounds a bitmap's box outwards, so one that fits the pixels exactly could gain a row, and be blurred."""
    across, down = part.width * _HAIR, part.height * _HAIR
    return Box(part.x + across, part.y + down, part.width - 2 * across, part.height - 2 * down)


class Resources:
    def __init__(self, document: PdfDocument) -> None:
        self._document = document
        self._names: dict[object, str] = {}
        self.bitmaps: dict[Bitmap, str] = {}
        """Each is named as a form that draws it in a unit square. What the form holds is settled last of all."""
        self._kinds = {kind: PDFDictionary() for kind in ("Font", "XObject", "ExtGState", "Shading")}
        self.reference = document.reference(PDFDictionary(self._kinds))
        self.fonts: dict[str, EmbeddedFont] = {}
        """By their keys."""
        self._is_closed = False

    def close(self) -> None:
        """From now on, whatever would be added raises NotInFile."""
        self._is_closed = True
        for font in self.fonts.values():
            font.is_closed = True

    def _check_open(self) -> None:
        if self._is_closed:
            raise NotInFile

    def _add(self, key: object, kind: str, thing: PDFObject) -> str:
        self._check_open()
        name = self._names[key] = f"R{len(self._names)}"
        self._kinds[kind][name] = self._document.reference(thing)
        return name

    def embed(self, font: SceneFont) -> EmbeddedFont:
        self._check_open()
        embedded = self.fonts[font.key] = EmbeddedFont(font, f"/F{len(self.fonts)}")
        return embedded

    def finish_fonts(self) -> None:
        for font in self.fonts.values():
            self._kinds["Font"][font.name[1:]] = font.finished(self._document)

    def opacity(self, opacity: float) -> str:
        key = "opacity", opacity
        return self._names.get(key) or self._add(key, "ExtGState", PDFDictionary({"ca": opacity, "CA": opacity}))

    def form(self, content: str, *, transparent: bool) -> str:
        """A transparent one fades as a whole, as a group does in SVG."""
        key = content, transparent
        if key not in self._names:
            entries = {"Subtype": PDFName("Form"), "BBox": PDFArray(_EVERYWHERE), "Resources": self.reference}
            if transparent:
                # Unless it is isolated, Poppler paints one that isn't faded item by item.
                entries["Group"] = PDFDictionary({"S": PDFName("Transparency"), "I": "true"})
            self._add(key, "XObject", flate(content.encode("latin-1"), Type=PDFName("XObject"), **entries))
        return self._names[key]

    def shading(self, gradient: Gradient) -> str:
        return self._names.get(gradient) or self._add(gradient, "Shading", _shading(gradient))

    def image(self, bitmap: Bitmap) -> str:
        self._check_open()
        return self.bitmaps.setdefault(bitmap, f"P{len(self.bitmaps)}")

    def write_bitmaps(self, prepared: Iterable[tuple[Bitmap, "Prepared | None"]]) -> None:
        """One that is damaged, or that nowhere shows, draws nothing."""
        from generator.render.pdf_bitmaps import write_bitmap

        left_out = dict(self.bitmaps)
        for bitmap, picture in prepared:
            if picture:
                x, y, width, height = _just_inside(picture.part)
                content = f"{width:.8f} 0 0 {height:.8f} {x:.8f} {1 - y - height:.8f} cm /I Do"
                self._write_form(left_out.pop(bitmap), content, {"I": write_bitmap(self._document, picture)})
        for name in left_out.values():
            self._write_form(name, "", {})

    def _write_form(self, name: str, content: str, images: dict[str, PDFObject]) -> None:
        entries = {"Type": PDFName("XObject"), "Subtype": PDFName("Form"), "BBox": PDFArray(_AROUND_A_BITMAP)}
        resources = PDFDictionary({"XObject": PDFDictionary(images)})
        self._kinds["XObject"][name] = self._document.write_now(flate(content.encode(), Resources=resources, **entries))
