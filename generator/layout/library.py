"""The compiled layouts of one pack."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from generator.core.colors import dark_enough
from generator.core.node import Node
from generator.core.problems import InputError, Place, Problems
from generator.files.bundled import is_builtin
from generator.layout.assets import Assets
from generator.layout.compiler import ElementCount, LayoutCompiler
from generator.layout.inheritance import LayoutFiles, merge_styles
from generator.layout.inline_styles import ThemeKeywords
from generator.layout.model import Layout
from generator.packs.theme import DEFAULT_COLORS

DEFAULT_STYLES = {
    "text": {},
    "paragraph": {"leading": 1.35},
    "list": {"leading": 1.3},
    "heading": {"font": "heading", "bold": True, "keep": True, "leading": 1.15},
    "heading1": {"size": 20, "before": 3},
    "heading2": {"size": 13, "before": 3, "color": "accent"},
    "heading3": {"size": 10, "before": 1.5},
    "chart": {},
    "table": {},
    "table_header": {"size": 8, "bold": True},
}


class Library:
    def __init__(self, assets: Assets, theme: Node | None, problems: Problems) -> None:
        self.assets, self.problems = assets, problems
        self._files = LayoutFiles(assets.pictures.folder, problems)
        self._styles: dict[str, dict[str, Node]] = {}
        merge_styles(self._styles, Node(DEFAULT_STYLES, problems))
        self.keywords = None
        if theme is not None:
            merge_styles(self._styles, theme["styles"])
            if theme["keywords"].given:
                self.keywords = ThemeKeywords(theme["keywords"], self._styles, assets.palette)
        self._count = ElementCount()
        self._by_path: dict[Path, Layout] = {}
        self._by_name: dict[tuple[str, str | None], Layout] = {}
        self._documents: dict[Layout, list[Node]] = {}

    @cached_property
    def unthemed(self) -> "Library":
        """For the standard pages. They borrow only a pack's fonts and accent, so that no theme can spoil them."""
        accent = dark_enough(self.assets.palette["accent"])
        palette = {**self.assets.palette, **DEFAULT_COLORS, "accent": accent}
        return Library(replace(self.assets, palette=palette), None, self.problems)

    def load(self, node: Node) -> Layout:
        """A layout named by a file, or written in place. One that can't be read is reported, and draws nothing."""
        try:
            if isinstance(node.value, dict):
                return self._compile(node)
            if name := node.text():
                return self.find(name, node.place)
        except InputError as error:
            node.problems.extend(error.problems)
        return Layout(node.place)

    def load_all(self, *nodes: Node) -> Layout:
        """As one layout, in which each changes those before it."""
        try:
            documents = [node if isinstance(node.value, dict) else self._named_by(node) for node in nodes if node.given]
            return self._compile(*documents)
        except InputError as error:
            self.problems.extend(error.problems)
        return Layout(nodes[-1].place)

    def _named_by(self, node: Node) -> Node:
        return self._files.document(self._files.locate(node.text(), node.place))

    def find(self, name: str, place: Place) -> Layout:
        if (name, place.file) not in self._by_name:
            path = self._files.locate(name, place)
            if path not in self._by_path:
                self._by_path[path] = self._compile(self._files.document(path))
            self._by_name[name, place.file] = self._by_path[path]
        return self._by_name[name, place.file]

    def _compile(self, *nodes: Node) -> Layout:
        written = self._files.merged(*nodes)
        layout = LayoutCompiler(written, self._styles, self.keywords, self.assets, self._count, self.problems).layout()
        self._documents[layout] = written.documents
        return layout

    def check_parts(self, layouts: Iterable[Layout]) -> None:
        """Of those that draw a face or the cover, once all the layouts that they use have been found."""
        own = [each for each in layouts if each.parts.own and not is_builtin(each.place.file)]
        # After an error, a part may be unused only because its use is at fault.
        if own and not self.problems.errors:
            from generator.layout.unused_parts import warn_of_unused_parts

            warn_of_unused_parts([self._documents[each] for each in own], self._documents.values())
