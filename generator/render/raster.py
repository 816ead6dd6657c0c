"""PDF pages as pixels, so that a PNG can only ever look like the PDF."""

import io
import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from generator.core.scene import Scene
from generator.render.pdf import PdfWriter

if TYPE_CHECKING:
    from PIL.Image import Image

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


def as_pdf(scenes: Iterable[Scene]) -> bytes:
    writer = PdfWriter()
    for scene in scenes:
        writer.add_page(scene)
    return writer.finish()


def rasterize(pdf: bytes, shot: Shot) -> "Image":
    import pypdfium2
    import pypdfium2.raw as pdfium
    from PIL import Image

    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        page = document[shot.page]
        mode, layout = ("RGBA", pdfium.FPDFBitmap_BGRA) if shot.transparent else ("RGB", pdfium.FPDFBitmap_BGR)
        bitmap = pypdfium2.PdfBitmap.new_native(shot.width, shot.height, layout, rev_byteorder=True)
        pdfium.FPDFBitmap_FillRect(
            bitmap, 0, 0, shot.width, shot.height, 0x00FFFFFF if shot.transparent else 0xFFFFFFFF
        )
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, shot.width, shot.height, 0, pdfium.FPDF_REVERSE_BYTE_ORDER)
        image = Image.frombytes(mode, (shot.width, shot.height), bitmap.buffer, "raw", mode, bitmap.stride)
        for handle in (bitmap, page, document):
            handle.close()
    return image


def png_bytes(image: "Image", dpi: float) -> bytes:
    image.save(file := io.BytesIO(), "png", dpi=(dpi, dpi), compress_level=1)
    return file.getvalue()


def render_pngs(job: tuple[bytes, list[Shot], float]) -> list[bytes]:
    """One worker's share."""
    pdf, shots, dpi = job
    return [png_bytes(rasterize(pdf, shot), dpi) for shot in shots]
