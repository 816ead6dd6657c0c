"""A pack's picture files, each loaded once."""

from pathlib import Path

from generator.art.bitmaps import read_bitmap
from generator.core.problems import NOWHERE, InputError, Problem, Problems
from generator.core.scene import Bitmap, Scene
from generator.files.folder import Folder
from generator.files.reading import read_bytes
from generator.text.theme_fonts import ThemeFonts


class Pictures:
    def __init__(self, folder: Folder, fonts: ThemeFonts, problems: Problems) -> None:
        self.folder, self.fonts, self.problems = folder, fonts, problems
        self._loaded: dict[str, Bitmap | Scene] = {}
        self._by_path: dict[Path, Bitmap | Scene] = {}
        self._failed: dict[str, tuple[Problem, ...]] = {}

    def load(self, name: str) -> Bitmap | Scene:
        if name in self._failed:
            raise InputError(self._failed[name])
        if name not in self._loaded:
            try:
                path = self.folder.find(name, NOWHERE, code="missing-image")
                if path not in self._by_path:
                    self._by_path[path] = self._read(path)
                self._loaded[name] = self._by_path[path]
            except InputError as error:
                self._failed[name] = error.problems
                raise
        return self._loaded[name]

    def _read(self, path: Path) -> Bitmap | Scene:
        if path.suffix.lower() == ".svg":
            from generator.art.svg.reader import read_svg

            return read_svg(path, self)
        name = self.folder.name_of(path)
        return read_bitmap(read_bytes(path, name), name)
