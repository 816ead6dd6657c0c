"""A pack's picture files, each loaded once."""

from collections.abc import Mapping
from pathlib import Path

from generator.art.bitmaps import read_bitmap
from generator.art.tints import tinted_items
from generator.core.problems import InputError, Problem, Problems
from generator.core.scene import Bitmap, Item, Scene
from generator.files.folder import Folder
from generator.files.picture_names import PictureNames
from generator.files.reading import read_bytes
from generator.text.theme_fonts import ThemeFonts


class Pictures:
    def __init__(self, folder: Folder, fonts: ThemeFonts, problems: Problems, held: Mapping[str, bytes]) -> None:
        """`held` are the pictures inside workbooks, by name."""
        self.folder, self.fonts, self.problems = folder, fonts, problems
        self._names, self._held = PictureNames(folder), held
        self._loaded: dict[str, Bitmap | Scene] = {}
        self._by_path: dict[Path, Bitmap | Scene] = {}
        self._tinted: dict[tuple[str, float], tuple[Item, ...]] = {}
        self._failed: dict[str, tuple[Problem, ...]] = {}

    def load(self, name: str) -> Bitmap | Scene:
        if name in self._failed:
            raise InputError(self._failed[name])
        if name not in self._loaded:
            try:
                self._loaded[name] = read_bitmap(self._held[name], name) if name in self._held else self._file(name)
            except InputError as error:
                self._failed[name] = error.problems
                raise
        return self._loaded[name]

    def tinted(self, name: str, art: Scene, depth: float) -> tuple[Item, ...]:
        """The same object each time, so that a file holds it once."""
        if (name, depth) not in self._tinted:
            self._tinted[name, depth] = tinted_items(art.items, depth)
        return self._tinted[name, depth]

    def find(self, name: str) -> Path:
        return self._names.find(name)

    def _file(self, name: str) -> Bitmap | Scene:
        path = self.find(name)
        if path not in self._by_path:
            self._by_path[path] = self._read(path)
        return self._by_path[path]

    def _read(self, path: Path) -> Bitmap | Scene:
        if path.suffix.lower() == ".svg":
            from generator.art.svg.reader import read_svg

            return read_svg(path, self)
        name = self.folder.name_of(path)
        return read_bitmap(read_bytes(path, name), name)
