"""PNG, JPEG, WebP and GIF files, made ready for any renderer."""

import hashlib
import io
import warnings

from generator.core import limits
from generator.core.problems import quote, refuse
from generator.core.scene import Bitmap

_EXIF_ORIENTATION = 0x0112
_PLAIN_MODES = {"jpeg": ("L", "RGB"), "png": ("L", "RGB", "RGBA")}


def read_bitmap(data: bytes, name: str) -> Bitmap:
    """Upright, 8-bit, and RGB or grey. A JPEG that is all that already is kept as it is."""
    from PIL import Image, ImageOps

    too_large = f"{quote(name)} has more than {limits.MEGAPIXELS} megapixels."
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
            if image.width * image.height > limits.MEGAPIXELS * 10**6:
                refuse("limit", too_large, "Scale it down: 300 dpi at its printed size is enough.")
            kind = "jpeg" if image.format in ("JPEG", "MPO") else "png"
            upright = image.getexif().get(_EXIF_ORIENTATION, 1) == 1
            image.load()
            is_plain = image.format in ("JPEG", "PNG") and image.mode in _PLAIN_MODES[kind]
            if not (upright and is_plain) or "transparency" in image.info:
                image = ImageOps.exif_transpose(image)
                if image.mode.startswith("I"):
                    image = image.convert("I").point(lambda value: value / 257).convert("L")
                image = image.convert("RGBA" if image.has_transparency_data else "RGB")
                image.info.clear()
                image.save(file := io.BytesIO(), kind, quality=95, compress_level=3)
                data = file.getvalue()
    except Image.DecompressionBombError:
        refuse("limit", too_large, "Scale it down: 300 dpi at its printed size is enough.")
    except (OSError, ValueError, SyntaxError, EOFError):
        refuse("bad-image", f"{quote(name)} is damaged, or not a picture.", "Save it again as PNG, JPEG or SVG.")
    return Bitmap(hashlib.sha256(data).hexdigest()[:16], image.width, image.height, kind, data)
