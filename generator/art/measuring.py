"""How large a picture file is, read from its header where it has one."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.art.pictures import Pictures
from generator.core.problems import InputError
from generator.core.scene import Bitmap
from generator.files.reading import read_bytes

_LEAST_PRINT_DPI = 140
"""Programs write 72 or 96 when nobody chose."""
_BROWSER_DPI = 96
_REAL_WIDTH = re.compile(rb"""<svg\b[^>]*\swidth\s*=\s*["'][\d.]+\s*(mm|cm|in|pt)""")


class PictureSize(NamedTuple):
    width: float
    height: float
    dpi: float | None


def picture_size(file: str, pictures: Pictures) -> PictureSize:
    """Upright, in pixels. An SVG file's are a browser's, and it has a dpi only if it gives a real length."""
    name = pictures.folder.label + file
    try:
        art = pictures.load_unproven(file)
    except InputError as error:
        raise InputError(each if each.file else replace(each, file=name) for each in error.problems) from None
    path = pictures.find(file)
    if isinstance(art, Bitmap):
        return PictureSize(art.width, art.height, _dpi_of(path))
    scale, has_real_width = _BROWSER_DPI / 25.4, _REAL_WIDTH.search(read_bytes(path, name))
    return PictureSize(art.width * scale, art.height * scale, _BROWSER_DPI if has_real_width else None)


def _dpi_of(path: Path) -> float | None:
    from PIL import Image

    from generator.files.decoding import quietly

    try:
        with quietly(), Image.open(path, formats=("PNG", "JPEG")) as image:
            dpi = round(float(image.info.get("dpi", (0, 0))[0]))
    except (OSError, ValueError, SyntaxError, EOFError, ArithmeticError):
        return None
    return dpi if dpi >= _LEAST_PRINT_DPI else None
