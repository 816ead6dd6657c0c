"""A PNG that is put together from strips."""

import io
import zlib

from PIL import Image

from generator.render.pdf_bitmaps import _compressed_rows
from generator.render.png import png_of_strips, strip_of
from tests.art.embedded import photo


def test_strips_make_one_sound_file_with_the_same_pixels():
    whole = photo((301, 200))
    strips = [strip_of(whole.crop((0, top, 301, bottom))) for top, bottom in ((0, 1), (1, 120), (120, 200))]
    png = png_of_strips(strips, 300)
    assert Image.open(io.BytesIO(png)).tobytes() == whole.tobytes()
    # Pillow lets a wrong checksum pass, and zlib doesn't.
    assert len(zlib.decompress(_compressed_rows(png))) == 200 * (1 + 3 * 301)
