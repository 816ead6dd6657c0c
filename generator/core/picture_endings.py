"""How the names of picture files end."""

import re

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")
PICTURE_ENDING = f"(?:{'|'.join(map(re.escape, PICTURE_SUFFIXES))})"
"""The same, for a pattern."""


def has_picture_ending(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES)
