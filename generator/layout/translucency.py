"""Whether what lies under a face can show through it."""

from functools import lru_cache

from generator.core.scene import Bitmap, Group, Image, Item


def has_translucent_parts(items: tuple[Item, ...]) -> bool:
    for item in items:
        if isinstance(item, Image) and _has_transparency(item.bitmap):
            return True
        if isinstance(item, Group) and (item.opacity < 1 or has_translucent_parts(item.items)):
            return True
    return False


@lru_cache(maxsize=16)
def _has_transparency(bitmap: Bitmap) -> bool:
    from generator.files import decoding

    return decoding.has_transparency(bitmap)
