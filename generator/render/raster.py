"""PDF pages as pixels, so that a PNG can only ever look like the PDF."""

import ctypes
import io
import shutil
import tempfile
import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

from generator.core.scene import PictureQuality, Scene
from generator.files.locks import FolderLock
from generator.render.pdf import PdfWriter
from generator.render.png import png_file

if TYPE_CHECKING:
    from PIL.Image import Image

_SCRATCH = "pnpkit-scratch-"
_PDFIUM = threading.Lock()
"""PDFium is not thread-safe."""


class Shot(NamedTuple):
    """One page of a PDF, at an exact size in pixels."""

    page: int
    width: int
    height: int
    transparent: bool = False


def pixels(length: float, dpi: float) -> int:
    return max(int(length / 25.4 * dpi + 0.5 + 1e-6), 1)


def as_pdf(scenes: Iterable[Scene], quality: PictureQuality | None = None) -> bytes:
    return _writer_of(scenes, quality).finish()


def _writer_of(scenes: Iterable[Scene], quality: PictureQuality | None) -> PdfWriter:
    writer = PdfWriter(quality=quality)
    for scene in scenes:
        writer.add_page(scene)
    return writer


class ScratchPdfs:
    """PDFs for workers to draw from. They lie on disk, so that a worker reads only the page that it draws."""

    def __init__(self, folder: Path) -> None:
        self._paths = (folder / f"{number}.pdf" for number in count())

    def of(self, scenes: Iterable[Scene], quality: PictureQuality) -> Path:
        path = next(self._paths)
        with path.open("wb") as file:
            _writer_of(scenes, quality).write(file)
        return path

    def copy_of(self, pdf: IO[bytes]) -> Path:
        path = next(self._paths)
        pdf.seek(0)
        with path.open("wb") as file:
            shutil.copyfileobj(pdf, file)
        return path


@contextmanager
def scratch_pdfs() -> Iterator[ScratchPdfs]:
    _clear_dead_scratch()
    with tempfile.TemporaryDirectory(prefix=_SCRATCH, ignore_cleanup_errors=True) as folder:
        in_use = FolderLock(Path(folder))
        in_use.take()
        try:
            yield ScratchPdfs(Path(folder))
        finally:
            in_use.release()


def _clear_dead_scratch() -> None:
    """That of a build that was killed. One that is still empty may not have taken its lock yet."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_SCRATCH}*"):
        with suppress(OSError):
            lock = FolderLock(folder)
            if not folder.is_symlink() and any(folder.iterdir()) and lock.take():
                lock.release()
                if lock.works:
                    shutil.rmtree(folder)


def _render(pdf: bytes | Path, shot: Shot) -> bytearray:
    """Rows of RGB or RGBA pixels, each after a zero byte: just what a PNG holds."""
    import pypdfium2
    import pypdfium2.raw as pdfium

    number, width, height, transparent = shot
    # PDFium may write a pixel of four bytes as one word, and aborts if that isn't aligned.
    lead = 4 if transparent else 1
    stride = lead + width * (4 if transparent else 3)
    blank_pixel = b"\xff\xff\xff\0" if transparent else b"\xff\xff\xff"
    rows = bytearray(bytes(lead) + blank_pixel * width) * height
    rows += bytes(lead)  # PDFium counts a whole stride for the last row too.
    first = (ctypes.c_ubyte * (stride * height)).from_buffer(rows, lead)
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        page = document[number]
        layout = pdfium.FPDFBitmap_BGRA if transparent else pdfium.FPDFBitmap_BGR
        bitmap = pdfium.FPDFBitmap_CreateEx(width, height, layout, first, stride)
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, pdfium.FPDF_REVERSE_BYTE_ORDER)
        pdfium.FPDFBitmap_Destroy(bitmap)
        page.close()
        document.close()
    if transparent:
        view = memoryview(rows)
        return bytearray().join(view[start + lead - 1 : start + stride] for start in range(0, len(rows), stride))
    return rows


def rasterize(pdf: bytes | Path, shot: Shot) -> "Image":
    from PIL import Image

    mode = "RGBA" if shot.transparent else "RGB"
    rows = memoryview(_render(pdf, shot))[1:]
    return Image.frombytes(mode, (shot.width, shot.height), rows, "raw", mode, 1 + shot.width * len(mode))


def png_bytes(image: "Image", dpi: float) -> bytes:
    image.save(file := io.BytesIO(), "png", dpi=(dpi, dpi), compress_level=1)
    return file.getvalue()


def render_png(pdf: bytes | Path, shot: Shot, dpi: float) -> bytes:
    """Pillow tries five filters on every row, which on flat art triples the time and saves little."""
    rows = zlib.compress(memoryview(_render(pdf, shot))[:-1], 1)
    return png_file(shot.width, shot.height, dpi, [rows], transparent=shot.transparent)


def render_pngs(job: tuple[Path, list[Shot], float]) -> list[bytes]:
    """One worker's share."""
    pdf, shots, dpi = job
    return [render_png(pdf, shot, dpi) for shot in shots]
