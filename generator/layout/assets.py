"""A pack's colours, fonts, icons and pictures, each loaded once."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from generator.core.colors import Color, parse_color
from generator.core.fonts import BUILTIN, STYLES, Font, Typeface, builtin_font
from generator.core.lengths import BadValue
from generator.core.node import Node
from generator.core.problems import NOWHERE, InputError, Problem, Problems, did_you_mean, quote
from generator.core.scene import Bitmap, Scene
from generator.layout.icons import Icon, line_icon, line_icon_names, read_icon
from generator.layout.typeset import Measured
from generator.packs.model import Pack


class Assets:
    def __init__(self, pack: Pack, problems: Problems, *, low_ink: bool = False, bleed: float = 0.0) -> None:
        self.pack, self.problems = pack, problems
        self.low_ink, self.bleed = low_ink, bleed
        self.palette = pack.theme.colors
        self._pictures: dict[str, Bitmap | Scene | tuple[Problem, ...]] = {}
        self.measured: dict[object, Measured] = {}
        self._font_file = cache(self._read_font)
        fonts = pack.theme.node["fonts"].entries()
        fallback = self._families(fonts.pop("fallback")) if "fallback" in fonts else []
        families = {name: [partial(builtin_font, name)] for name in BUILTIN}
        own = {name: self._families(node) for name, node in fonts.items()}
        body = own.get("body") or families["sans"]
        every: dict[str, Any] = {**families, "body": body, "heading": body, **own}
        self._typefaces = {name: Typeface([*chain, *fallback]) for name, chain in every.items()}
        self._icons = {name: self._own_icon(node) for name, node in pack.theme.node["icons"].entries().items()}

    def typeface(self, name: str) -> Typeface:
        if name not in self._typefaces:
            hint = f"{did_you_mean(name, self._typefaces)} Add your own under theme.fonts."
            raise BadValue(f"There is no font {quote(name)}.", hint, "missing-font")
        return self._typefaces[name]

    def icon_names(self) -> list[str]:
        return [*self._icons, *line_icon_names()]

    def has_icon(self, name: str) -> bool:
        return name in self._icons or name in line_icon_names()

    def icon(self, name: str) -> Icon:
        if not self.has_icon(name):
            raise BadValue(f"There is no icon {quote(name)}.", did_you_mean(name, self.icon_names()), "unknown-icon")
        return self._icons.get(name) or line_icon(name)

    def picture(self, name: str) -> Bitmap | Scene:
        from generator.layout.pictures import load_picture

        if name not in self._pictures:
            try:
                path = self.pack.folder.find(name, NOWHERE, code="missing-image")
                self._pictures[name] = load_picture(path, self)
            except InputError as error:
                self._pictures[name] = error.problems
        found = self._pictures[name]
        if not isinstance(found, Bitmap | Scene):
            raise InputError(found)
        return found

    def _own_icon(self, node: Node) -> Icon:
        def color(value: str) -> Color:
            return parse_color(value, self.palette)

        try:
            return read_icon(node, color, self.picture)
        except BadValue as fault:
            node.error(fault.code, fault.message, fault.hint)
        except InputError as error:
            for problem in error.problems:
                node.error(problem.code, problem.message, problem.hint)
        return Icon()

    def _families(self, node: Node) -> list[Callable[[int], Font]]:
        """Each entry is a built-in family, one file, or a file for each style."""
        families: list[Callable[[int], Font]] = []
        for entry in node.items(required=True):
            if isinstance(entry.value, str) and entry.value in BUILTIN:
                families.append(partial(builtin_font, entry.value))
                continue
            files = [entry.only(*STYLES)[style] for style in STYLES] if isinstance(entry.value, dict) else [entry]
            fonts = [self._load_font(file) if file.given or not i else None for i, file in enumerate(files)]
            if regular := fonts[0]:
                bold, italic, both = [*fonts, None, None, None][1:4]
                families.append((regular, bold or regular, italic or regular, both or bold or regular).__getitem__)
        return families

    def _load_font(self, node: Node) -> Font | None:
        name = node.text()
        if name and "." not in name:
            hint = f"{did_you_mean(name, BUILTIN)} Or name a font file in the pack."
            node.error("missing-font", f"There is no font {quote(name)}.", hint)
        try:
            return self._font_file(name) if "." in name else None
        except InputError as error:
            for problem in error.problems:
                node.error(problem.code, problem.message, problem.hint)
            return None

    def _read_font(self, name: str) -> Font:
        from generator.packs.fontfiles import read_font

        return read_font(self.pack.folder.find(name, NOWHERE, code="missing-font"), name)
