"""One SVG file while it is read: what it may use of its pack, how much it may draw, and what to say of it."""

import base64
import binascii
from pathlib import Path
from typing import NoReturn, Protocol
from urllib.parse import unquote, unquote_to_bytes

from generator.art.bitmaps import read_bitmap
from generator.core import limits
from generator.core.problems import Place, Problems, refuse
from generator.core.scene import Bitmap, Scene
from generator.files.folder import Folder
from generator.text.theme_fonts import ThemeFonts

_FLATTEN = "Flatten that part in your drawing program, or save the picture as PNG."
_MOST_WARNINGS = 50


class SvgPack(Protocol):
    """What a drawing may use of its pack."""

    folder: Folder
    fonts: ThemeFonts
    problems: Problems

    def load(self, name: str) -> Bitmap | Scene: ...


class SvgSource:
    def __init__(self, path: Path, pack: SvgPack) -> None:
        self.path, self.pack = path, pack
        self.name = pack.folder.name_of(path)
        self._said: set[str] = set()
        self._pictures: dict[str, Bitmap | Scene] = {}
        self._spent = 0

    def warn(self, message: str, line: int | None, hint: str = _FLATTEN) -> None:
        """Each thing is said once, where it is first met: a file may ask for it on a thousand shapes."""
        if message not in self._said and len(self._said) < _MOST_WARNINGS:
            self._said.add(message)
            self.pack.problems.warn("unsupported-svg", message, hint, Place(self.name, line))

    def too_much(self, what: str) -> NoReturn:
        refuse("limit", f"The drawing {what}.", "Simplify it, or save it as PNG.", Place(self.name))

    def can_afford(self, count: int) -> bool:
        """Whether an extra, such as a pattern's tiles, would still leave room for every element of the file."""
        return self._spent + count <= 2 * limits.SVG_ELEMENTS

    def spend(self, count: int) -> None:
        self._spent += count
        if self._spent > 3 * limits.SVG_ELEMENTS:
            self.too_much(f"has more than {limits.SVG_ELEMENTS:,} elements, with those that it shows")

    def find(self, href: str, line: int | None) -> Path:
        name = unquote(href.partition("#")[0])
        if name.startswith("file:"):
            name = name.replace("file:", "file://", 1)
        return self.pack.folder.find(name, Place(self.name, line), beside=self.path, code="missing-image")

    def picture(self, href: str, line: int | None) -> Bitmap | Scene:
        if href not in self._pictures:
            if href.startswith("data:"):
                self._pictures[href] = read_bitmap(_decoded(href), self.name)
            else:
                relative = self.find(href, line).relative_to(self.pack.folder.root)
                self._pictures[href] = self.pack.load(relative.as_posix())
        return self._pictures[href]


def _decoded(data_uri: str) -> bytes:
    head, _, body = data_uri.partition(",")
    if "base64" not in head:
        return unquote_to_bytes(body)
    try:
        return base64.b64decode(unquote_to_bytes(body) + b"==")
    except binascii.Error:
        return b""
