"""ReportLab's document. Every use of its undocumented parts is here; pyproject.toml bounds its version."""

import io
import zlib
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
from reportlab.pdfgen.canvas import Canvas

from generator.core.plaintext import plain_line
from generator.core.scene import Bookmark


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        self._preamble = ""  # The usual one brings in Helvetica, unembedded.


class NotInFile(Exception):
    """A page needs a glyph or a drawing that the file doesn't have, and may no longer be given."""


def compressed(data: bytes) -> bytes:
    return zlib.compress(data, 1)


def flate(data: bytes, **entries: object) -> PDFStream:
    return _stream(compressed(data), **entries)


def _stream(packed: bytes, **entries: object) -> PDFStream:
    return PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode"), **entries}), packed)


class PdfDocument:
    def __init__(self, title: str, language: str = "") -> None:
        self._canvas = _Canvas(io.BytesIO(), invariant=1, pdfVersion=(1, 6), lang=language or None)
        self._canvas.setTitle(plain_line(title))
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("pnpkit")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._document: PDFDocument = self._canvas._doc
        self._bookmarks: dict[int, list[str]] = {}
        """Their keys, by the index of their page."""
        self._file: IO[bytes] = io.BytesIO()

    def reference(self, thing: PDFObject) -> PDFObjectReference:
        """Puts it in the file."""
        return self._document.Reference(thing)

    def set_outline(self, entries: Iterable[tuple[Bookmark, int]]) -> None:
        for number, ((title, level), index) in enumerate(entries, 1):
            self._bookmarks.setdefault(index, []).append(f"b{number}")
            self._canvas.addOutlineEntry(plain_line(title), f"b{number}", level)

    def add_page(self, width: float, height: float) -> None:
        """The size is in points."""
        self._canvas.setPageSize((width, height))
        for key in self._bookmarks.get(self._canvas.getPageNumber() - 1, ()):
            self._canvas.bookmarkPage(key)
        self._canvas.showPage()

    def fill_page(self, index: int, contents: bytes, resources: PDFObjectReference) -> None:
        """`contents` are compressed."""
        page = self._document.Pages.pages[index]
        page.Contents, page.Resources, page.stream = _stream(contents), resources, None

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
        if duplex:
            preferences: PDFDictionary = self._document.Catalog.ViewerPreferences
            preferences.dict["Duplex"] = PDFName(f"DuplexFlip{duplex.title()}Edge")
        self._document.format = self._write_rest
        self._canvas.getpdfdata()
