"""A pack's picture files, each loaded once."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from generator.art.bitmaps import bitmap_at, bitmap_of, damage, proven
from generator.art.cutouts import Cutout, cutout_of
from generator.art.stencils import in_one_color
from generator.art.tints import tinted_items
from generator.core import limits
from generator.core.colors import Color
from generator.core.problems import NOWHERE, InputError, Place, Problem, Problems, refuse
from generator.core.scene import Bitmap, Item, Scene
from generator.files.bundled import BUILTIN, BUNDLED
from generator.files.folder import Folder
from generator.files.picture_names import PictureNames
from generator.text.theme_fonts import ThemeFonts


class Pictures:
    def __init__(self, folder: Folder, fonts: ThemeFonts, problems: Problems, held: Mapping[str, bytes]) -> None:
        """`held` are the pictures inside workbooks, by name."""
        self.folder, self.fonts, self.problems = folder, fonts, problems
        self._names, self._held = PictureNames(folder), held
        self._loaded: dict[str, Bitmap | Scene] = {}
        self._by_path: dict[Path, Bitmap | Scene] = {}
        self._tinted: dict[tuple[str, float], tuple[Item, ...]] = {}
        self._colored: dict[tuple[str, Color], Bitmap | Scene] = {}
        self._colored_pixels = 0
        self._cutouts: dict[str, Cutout] = {}
        self._failed: dict[str, tuple[Problem, ...]] = {}
        self._wordless: dict[int, tuple[tuple[Item, ...], tuple[Item, ...]]] = {}
        self._uses: dict[tuple[Place, str], Bitmap] = {}

    def load(self, name: str) -> Bitmap | Scene:
        art = self.load_unproven(name)
        if isinstance(art, Bitmap):
            # It is sound now, but its file is read again when it is printed.
            self.prove_later(proven(art), Place(art.source.name))
        return art

    def load_unproven(self, name: str) -> Bitmap | Scene:
        """A bitmap isn't decoded, so it may be damaged: pass it to `prove_later`."""
        if name in self._failed:
            raise InputError(self._failed[name])
        if name not in self._loaded:
            try:
                self._loaded[name] = bitmap_of(self._held[name], name) if name in self._held else self._file(name)
            except InputError as error:
                self._failed[name] = error.problems
                raise
        return self._loaded[name]

    def prove_later(self, bitmap: Bitmap, place: Place) -> None:
        self._uses[place, bitmap.source.name] = bitmap

    @property
    def places_bitmaps(self) -> bool:
        return bool(self._uses)

    def prove_all(self) -> None:
        """Reports the damaged ones. By now a build has decoded most of them anyway, to print them."""
        if not self._uses:
            return
        from generator.files.decoding import is_sound, on_all_cores

        untried = {id(bitmap): bitmap for bitmap in self._uses.values() if bitmap.source.is_sound is None}
        for _ in on_all_cores(is_sound, list(untried.values())):
            pass
        for (place, name), bitmap in self._uses.items():
            if not bitmap.source.is_sound:
                problem = damage(name)
                self.problems.error(problem.code, problem.message, problem.hint, place)

    def wordless(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        """The same object each time, so that a file holds it once."""
        from generator.art.edges import without_text

        if id(items) not in self._wordless:
            self._wordless[id(items)] = items, without_text(items)
        return self._wordless[id(items)][1]

    def tinted(self, name: str, art: Scene, depth: float) -> tuple[Item, ...]:
        """The same object each time, so that a file holds it once."""
        if (name, depth) not in self._tinted:
            self._tinted[name, depth] = tinted_items(art.items, depth)
        return self._tinted[name, depth]

    def in_color(self, name: str, color: Color) -> Bitmap | Scene:
        """Of one-colour art. The same object each time, so that a file holds it once."""
        if (name, color) not in self._colored:
            if self._colored_pixels > limits.TINTED_MEGAPIXELS * 10**6:
                message = f"The pack tints more than {limits.TINTED_MEGAPIXELS} megapixels of bitmaps."
                refuse("limit", message, "Use fewer colours, smaller files, or SVG.")
            art = self._colored[name, color] = in_one_color(self.load(name), color)
            if isinstance(art, Bitmap):
                self._colored_pixels += art.width * art.height
        return self._colored[name, color]

    def cutout(self, name: str) -> Cutout:
        if name not in self._cutouts:
            self._cutouts[name] = cutout_of(self.load_unproven(name))
        return self._cutouts[name]

    def find(self, name: str) -> Path:
        if name.startswith(BUILTIN):
            return self._shipped.folder.find(name.removeprefix(BUILTIN), NOWHERE)
        return self._names.find(name)

    @cached_property
    def _shipped(self) -> "Pictures":
        """Those beside the built-in layouts, which a copy of a game's data doesn't hold."""
        return Pictures(Folder(BUNDLED / "templates", BUILTIN), self.fonts, self.problems, {})

    def _file(self, name: str) -> Bitmap | Scene:
        if name.startswith(BUILTIN):
            return self._shipped._read(self.find(name))
        path = self.find(name)
        if path not in self._by_path:
            self._by_path[path] = self._read(path)
        return self._by_path[path]

    def _read(self, path: Path) -> Bitmap | Scene:
        if path.suffix.lower() == ".svg":
            from generator.art.svg.reader import read_svg

            return read_svg(path, self)
        return bitmap_at(path, self.folder.name_of(path))
