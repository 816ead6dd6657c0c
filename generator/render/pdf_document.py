"""ReportLab's document and fonts. Every use of its undocumented parts is here; pyproject.toml bounds its version."""

import io
from collections.abc import Iterable
from typing import IO

from reportlab.pdfbase.pdfdoc import (
    PDFCrossReferenceTable,
    PDFDictionary,
    PDFDocument,
    PDFFile,
    PDFIndirectObject,
    PDFName,
    PDFObject,
    PDFObjectReference,
    PDFStream,
    PDFTrailer,
)
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from generator.core.plaintext import plain_line
from generator.core.scene import SceneFont


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        self._preamble = ""  # The usual one brings in Helvetica, unembedded.


def _loaded(font: SceneFont, characters: Iterable[str]) -> TTFont:
    embedded = TTFont(font.key, io.BytesIO(font.embeddable(characters)), asciiReadable=True, shapable=False)
    embedded.face.name = (embedded.face.name or b"") + b"-" + font.key[1:5].encode()
    return embedded


class EmbeddedFont:
    """A font is embedded as subsets of up to 256 characters, each under a name of its own."""

    def __init__(self, font: SceneFont, document: PDFDocument) -> None:
        self._font, self._document = font, document
        self._embedded = _loaded(font, " ")
        if not font.is_truetype:
            # It gives out codes for now, and gets the outlines of those that it gave once all are known.
            self._embedded.face.charToGlyph = dict.fromkeys(map(ord, font.characters()), 0)
        self.ascii_subset = self.encode(" ")[0][0]
        """The name of the subset in which ASCII stands for itself."""

    def encode(self, text: str) -> list[tuple[str, bytes]]:
        """The text in parts, each as a subset's name and its codes there."""
        parts = self._embedded.splitString(text, self._document)
        return [(self._embedded.getSubsetInternalName(subset, self._document), codes) for subset, codes in parts]

    def finish(self) -> None:
        if not self._font.is_truetype:
            used = map(chr, self._embedded.state[self._document].assignments)
            self._embedded.face = _loaded(self._font, used).face


class PdfDocument:
    def __init__(self, title: str) -> None:
        self._canvas = _Canvas(io.BytesIO(), invariant=1, pdfVersion=(1, 6))
        self._canvas.setTitle(plain_line(title))
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("pnpkit")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._document: PDFDocument = self._canvas._doc
        self._bookmarks = 0
        self._file: IO[bytes] = io.BytesIO()
        self.fonts: dict[str, EmbeddedFont] = {}
        """By their keys."""
        self.font_list = PDFObjectReference("BasicFonts")

    def reference(self, thing: PDFObject) -> PDFObjectReference:
        """Puts it in the file."""
        return self._document.Reference(thing)

    def embed(self, font: SceneFont) -> EmbeddedFont:
        embedded = self.fonts[font.key] = EmbeddedFont(font, self._document)
        return embedded

    def add_page(self, width: float, height: float, bookmarks: Iterable[str]) -> None:
        """The size is in points."""
        self._canvas.setPageSize((width, height))
        for title in bookmarks:
            self._bookmarks += 1
            self._canvas.bookmarkPage(f"b{self._bookmarks}")
            self._canvas.addOutlineEntry(plain_line(title), f"b{self._bookmarks}")
        self._canvas.showPage()

    def fill_last_page(self, contents: PDFStream, resources: PDFObjectReference) -> None:
        page = self._document.Pages.pages[-1]
        page.Contents, page.Resources, page.stream = contents, resources, None

    def start(self, file: IO[bytes]) -> None:
        """ReportLab would put the whole document together in memory, so its objects are written from here."""
        self._file = file
        file.write(PDFFile(self._document._pdfVersion).format(self._document))

    def write_now(self, stream: PDFStream) -> PDFObjectReference:
        """Between `start` and `finish`. Its content is then dropped."""
        reference = self.reference(stream)
        self._write(reference.name)
        stream.content = None
        return reference

    def _write(self, name: str) -> None:
        document = self._document
        document.idToOffset[name] = self._file.tell()
        self._file.write(PDFIndirectObject(name, document.idToObject[name]).format(document))

    def _write_rest(self) -> None:
        document = self._document
        names: list[str] = []
        # Writing one object may bring in others.
        while name := document.numberToId.get(len(names) + 1):
            names.append(name)
            if name not in document.idToOffset:
                self._write(name)
        table, start = PDFCrossReferenceTable(), self._file.tell()
        table.addsection(0, names)
        root, about = self.reference(document.Catalog), self.reference(document.info)
        trailer = PDFTrailer(startxref=start, Size=len(names) + 1, Root=root, Info=about, ID=document.ID())
        self._file.write(table.format(document) + trailer.format(document))

    def finish(self, duplex: str | None) -> None:
        for font in self.fonts.values():
            font.finish()
        if duplex:
            preferences: PDFDictionary = self._document.Catalog.ViewerPreferences
            preferences.dict["Duplex"] = PDFName(f"DuplexFlip{duplex.title()}Edge")
        self._document.format = self._write_rest
        self._canvas.getpdfdata()
