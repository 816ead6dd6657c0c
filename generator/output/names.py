"""File names, as the systems that hold them see them."""

import os
import unicodedata
from pathlib import Path


def on_disk(name: str) -> str:
    """What the locale can't spell is written as UTF-8, which is what a file manager will expect."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode("utf-8", "surrogateescape"))
    return name


def without_case(name: str) -> str:
    """Names that fold alike are one file on Windows and macOS."""
    return unicodedata.normalize("NFC", name).lower()


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return os.path.samefile(one, other)
    except (OSError, ValueError):
        return False
