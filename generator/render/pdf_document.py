"""ReportLab's document. Every use of its undocumented parts is here; pyproject.toml bounds its version."""

import io
import zlib
from collections.abc import Iterable
from typing import IO

from reportlab.pdfbase.pdfdoc import (
    Destination,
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

from generator.core.plaintext import plain_line
from generator.core.scene import Bookmark

_STREAM = b"<< /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream\n"
_PAGE = b"<< /Type /Page /MediaBox [ 0 0 %b ] /Parent %b /Resources %b /Contents %b >>"


class NotInFile(Exception):
    """A page needs a glyph or a drawing that the file doesn't have, and may no longer be given."""


def compressed(data: bytes) -> bytes:
    return zlib.compress(data, 1)


def flate(data: bytes, **entries: object) -> PDFStream:
    return PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode"), **entries}), compressed(data))


class Written(PDFObject):  # type: ignore[misc]
    """For what a file has many of. ReportLab's own objects take ten times as long to make and to write."""

    def __init__(self, code: bytes) -> None:
        self._code = code

    def format(self, _: PDFDocument) -> bytes:
        return self._code


class _Page(PDFObject):  # type: ignore[misc]
    def __init__(self, width: float, height: float, parent: PDFObjectReference) -> None:
        self._size, self._parent = f"{width:.4f} {height:.4f}".encode(), parent
        self.contents = b""
        self.resources: PDFObjectReference = None

    def format(self, document: PDFDocument) -> bytes:
        contents = document.Reference(Written(_STREAM % (len(self.contents), self.contents)))
        references = (each.format(document) for each in (self._parent, self.resources, contents))
        return _PAGE % (self._size, *references)


class _Destinations(dict[str, Destination]):
    """It stands in for the canvas that an outline asks for them."""

    def _bookmarkReference(self, name: str) -> Destination:
        return self[name]


class PdfDocument:
    def __init__(self, title: str, language: str = "") -> None:
        self._document = document = PDFDocument(invariant=1, pdfVersion=(1, 6), lang=language or None)
        document.setTitle(plain_line(title))
        document.setAuthor("")
        document.setSubject("")
        document.setCreator("pnpkit")
        self._outline: list[tuple[Bookmark, int]] = []
        self._file: IO[bytes] = io.BytesIO()

    def reference(self, thing: PDFObject) -> PDFObjectReference:
        """Puts it in the file."""
        return self._document.Reference(thing)

    def set_outline(self, entries: Iterable[tuple[Bookmark, int]]) -> None:
        self._outline = list(entries)

    def add_page(self, width: float, height: float) -> None:
        """The size is in points."""
        self._document.addPage(_Page(width, height, self.reference(self._document.Pages)))

    def fill_page(self, index: int, contents: bytes, resources: PDFObjectReference) -> None:
        """`contents` are compressed."""
        page = self._document.Pages.pages[index]
        page.contents, page.resources = contents, resources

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

    def _add_outline(self) -> _Destinations:
        destinations = _Destinations()
        for number, ((title, level), index) in enumerate(self._outline, 1):
            destination = destinations[f"b{number}"] = Destination(f"b{number}")
            destination.fit()
            destination.setPage(self.reference(self._document.Pages.pages[index]))
            self._document.outline.addOutlineEntry(f"b{number}", level, plain_line(title))
        return destinations

    def finish(self, duplex: str | None) -> None:
        preferences = {"PrintScaling": PDFName("None")}
        if duplex:
            preferences["Duplex"] = PDFName(f"DuplexFlip{duplex.title()}Edge")
        self._document.Catalog.ViewerPreferences = PDFDictionary(preferences)
        self._document.format = self._write_rest
        self._document.GetPDFData(self._add_outline())
