"""A picture's colours, as sRGB."""

import io
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageCms import ImageCmsTransform

_PROBES = (0, 16, 64, 128, 192, 255)


def is_srgb(profile: bytes, mode: str) -> bool:
    """Whether `in_srgb` would leave such a picture as it is."""
    return mode != "CMYK" and _transform(profile, mode) is None


def in_srgb(image: "Image", profile: bytes) -> "Image":
    """From L, RGB or CMYK, to L or RGB. CMYK with no profile is taken as the plain opposite of RGB."""
    if transform := _transform(profile, image.mode):
        return transform.apply(image)
    return image.convert("RGB") if image.mode == "CMYK" else image


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """None for a profile that changes nothing, and for one that is damaged or is for another kind of picture."""
    if not profile:
        return None
    from PIL import ImageCms

    try:
        transform: ImageCmsTransform = ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(io.BytesIO(profile)),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (ImageCms.PyCMSError, OSError, ValueError, TypeError):
        return None
    return transform if mode == "CMYK" or _changes_colors(transform, mode) else None


def _changes_colors(transform: "ImageCmsTransform", mode: str) -> bool:
    from PIL import Image

    colors = list(product(_PROBES, repeat=len(mode)))
    probe = Image.frombytes(mode, (len(colors), 1), b"".join(map(bytes, colors)))
    pairs = zip(probe.convert("RGB").tobytes(), transform.apply(probe).tobytes(), strict=True)
    return any(abs(before - after) > 1 for before, after in pairs)
