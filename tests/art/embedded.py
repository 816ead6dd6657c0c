"""Pictures to print, and the bitmaps that a PDF or an SVG file holds."""

import base64
import io
import random
import re
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageStat


def photo(size=(1200, 800), seed=0):
    def clouds(columns):
        pixels = random.Random(seed).randbytes(3 * columns * columns)
        return Image.frombytes("RGB", (columns, columns), pixels).resize(size, Image.Resampling.BICUBIC)

    return Image.blend(clouds(4), clouds(90), 0.25)


def in_pdf(path):
    """Each different one as its filter and its pixels."""
    document, found = pypdfium2.PdfDocument(Path(path).read_bytes()), {}
    for page in document:
        for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            found[bytes(image.get_data())] = image.get_filters()[0], image.get_bitmap().to_pil().convert("RGB")
    return list(found.values())


def in_svg(path):
    addresses = re.findall(r'"data:image/\w+;base64,([^"]+)"', Path(path).read_text("utf-8"))
    return [Image.open(io.BytesIO(base64.b64decode(data))) for data in addresses]


def piece_file(kind, folder="out"):
    (path,) = Path(folder, kind, "pieces").glob("*/*")
    return path


def difference(one, other):
    """The mean of the channel that differs most, of 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)
