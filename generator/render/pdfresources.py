"""The objects that a PDF's pages refer to by name. All pages and forms share one list of them."""

import io
import math
import warnings
import zlib
from itertools import pairwise
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFObjectReference, PDFStream

from generator.core.colors import rgb
from generator.core.scene import Bitmap, Gradient

_EVERYWHERE = (-20000, -20000, 20000, 20000)


def flate(data: bytes, **entries: Any) -> Any:
    return PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode"), **entries}), zlib.compress(data, 3))


class Resources:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._names: dict[object, str] = {}
        self._kinds = {kind: PDFDictionary() for kind in ("XObject", "ExtGState", "Shading")}
        self.reference = document.Reference(PDFDictionary({"Font": PDFObjectReference("BasicFonts"), **self._kinds}))

    def _add(self, key: object, kind: str, thing: Any) -> str:
        name = self._names[key] = f"R{len(self._names)}"
        self._kinds[kind][name] = self._document.Reference(thing)
        return name

    def opacity(self, opacity: float) -> str:
        key = "opacity", opacity
        return self._names.get(key) or self._add(key, "ExtGState", PDFDictionary({"ca": opacity, "CA": opacity}))

    def form(self, content: str, transparent: bool) -> str:
        """A transparent one fades as a whole, as a group does in SVG."""
        key = content, transparent
        if key not in self._names:
            entries = {"Subtype": PDFName("Form"), "BBox": PDFArray(_EVERYWHERE), "Resources": self.reference}
            if transparent:
                entries["Group"] = PDFDictionary({"S": PDFName("Transparency")})
            self._add(key, "XObject", flate(content.encode("latin-1"), Type=PDFName("XObject"), **entries))
        return self._names[key]

    def shading(self, gradient: Gradient) -> str:
        if gradient not in self._names:
            unit, stops = PDFArray([0, 1]), gradient.stops
            steps = [
                PDFDictionary(
                    {"FunctionType": 2, "Domain": unit, "N": 1, "C0": PDFArray(rgb(a)), "C1": PDFArray(rgb(b))}
                )
                for (_, a), (_, b) in pairwise(stops)
            ]
            function = {"FunctionType": 3, "Domain": unit, "Functions": PDFArray(steps)}
            function |= {"Bounds": PDFArray([at for at, _ in stops[1:-1]]), "Encode": PDFArray([0, 1] * len(steps))}
            (x1, y1), (x2, y2) = gradient.start, gradient.end
            coordinates = (x1, y1, 0, x1, y1, math.hypot(x2 - x1, y2 - y1)) if gradient.radial else (x1, y1, x2, y2)
            shading = {"ShadingType": 3 if gradient.radial else 2, "ColorSpace": PDFName("DeviceRGB")}
            shading |= {"Coords": PDFArray(coordinates), "Extend": "[true true]", "Function": PDFDictionary(function)}
            self._add(gradient, "Shading", PDFDictionary(shading))
        return self._names[gradient]

    def image(self, bitmap: Bitmap) -> str:
        return self._names.get(bitmap) or self._add(bitmap, "XObject", self._image_stream(bitmap))

    def _image_stream(self, bitmap: Bitmap) -> Any:
        from PIL import Image

        def described(mode: str) -> dict[str, Any]:
            space = PDFName("DeviceGray" if mode == "L" else "DeviceRGB")
            entries = {"Type": PDFName("XObject"), "Subtype": PDFName("Image"), "ColorSpace": space}
            return entries | {"Width": bitmap.width, "Height": bitmap.height, "BitsPerComponent": 8}

        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(bitmap.data))
        entries = described(image.mode)
        if bitmap.kind == "jpeg":
            return PDFStream(PDFDictionary({**entries, "Filter": PDFName("DCTDecode")}), bitmap.data)
        if image.mode == "RGBA":
            entries["SMask"] = self._document.Reference(flate(image.getchannel("A").tobytes(), **described("L")))
        return flate(image.tobytes("raw", "RGB") if image.mode == "RGBA" else image.tobytes(), **entries)
