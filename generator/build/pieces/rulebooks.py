"""A pack's documents: the Markdown that each is read from, the size of its pages, and which become booklets."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from generator.build.pieces.designs import Design, Designs, spread_through
from generator.core.problems import InputError, Problems
from generator.core.scene import Origin
from generator.expressions.values import Scope
from generator.layout.assets import Assets
from generator.layout.low_ink.pens import darkened
from generator.packs.model import Component, Pack
from generator.press.binding import blank_edge, bound_scale, half_sheet, wastes_half
from generator.press.model import Piece, SheetSettings
from generator.text.markup import escape

if TYPE_CHECKING:
    from generator.layout.rulebook.book import Rulebook

_SLIGHTLY = 0.8
_HALVES = {"a4": "a5", "a5": "a6", "a3": "a4", "letter": "half-letter", "tabloid": "letter"}


class Rulebooks:
    """Each file is read once, when it is first drawn."""

    def __init__(self, designs: Designs, assets: Assets) -> None:
        self.designs, self.pack, self.assets = designs, designs.pack, assets
        self._read: dict[str, Rulebook] = {}

    def of(self, component: Component) -> "Rulebook | None":
        if not component.markdown.given:
            return None
        if component.name not in self._read:
            self._read[component.name] = self._rulebook(component)
        return self._read[component.name]

    def _rulebook(self, component: Component) -> "Rulebook":
        from generator.layout.rulebook.book import Rulebook
        from generator.markdown.model import Document
        from generator.markdown.reading import read_markdown

        folder, problems = self.pack.folder, self.designs.problems
        try:
            path = self._file(component)
            document = read_markdown(path, folder.name_of(path), problems, component.node["encoding"].text("") or None)
        except InputError as error:
            problems.extend(error.problems)
            path, document = folder.root, Document(Origin(component.markdown.place))
        return Rulebook(document, path, self.designs.phrases)

    def _file(self, component: Component) -> Path:
        pack, node, language = self.pack, component.markdown, self.assets.language
        path = pack.folder.find(node.text(), node.place)
        names = list(_translated_names(Path(node.text().replace("\\", "/")), language))
        for name in names:
            if translated := pack.folder.exactly(name, node.place):
                return translated
        is_foreign = language.partition("-")[0] != (pack.language or "en").partition("-")[0]
        if names and is_foreign:
            pack.note_once(f"There is no {names[0]}, so {component.title} is printed from {node.text()}.")
        return path

    def with_book(self, scope: Scope, design: Design) -> Scope:
        """`book` is what a rulebook's layout knows of it, before the Markdown has had its say."""
        palette, has_own_size = self.assets.palette, design.component.has_own_page_size
        book = {
            "title": escape(self.pack.name),
            "subtitle": escape(design.name if design.row else design.component.title),
            "edge": blank_edge(design.width, design.height) if has_own_size else 0,
            "pieces": self._pieces(),
            "ink": darkened(palette["ink"], 9),
            "muted": darkened(palette["muted"], 5.5),
            "accent": darkened(palette["accent"], 5.5),
        }
        return {**scope, "book": book}

    def _pieces(self) -> list[dict[str, object]]:
        """A few for the title, spread through the part that has most designs."""
        parts = [
            self.designs.of(each)
            for each in self.designs.components("kit")
            if not (each.is_page or each.secret or each.node["kind"].given)
        ]
        return [design.as_picture() for design in spread_through(max(parts, key=len, default=[]))]


def _translated_names(name: Path, language: str) -> Iterator[str]:
    for code in dict.fromkeys((language, language.lower(), language.partition("-")[0]) if language else ()):
        for separator in ".-_":
            yield (name.parent / f"{name.stem}{separator}{code}{name.suffix}").as_posix()
        yield (name.parent / code / name.name).as_posix()


def as_booklet(design: Design, sheets: SheetSettings, has_flow: bool) -> Design:
    """As it is, unless it is a document to read. Forms, maps and pages with a back are used flat."""
    component = design.component
    is_read = has_flow and not (component.is_standard or "setup" in component.commands or design.width > design.height)
    if not component.node["booklet"].flag(is_read or component.markdown.given) or component.back.given:
        return design
    if component.has_own_page_size or not component.markdown.given:
        return replace(design, is_booklet=True)
    # Markdown flows, so it is set at the size of half a sheet. A layout was designed for its page, and is reduced.
    width, height = half_sheet(sheets)
    if design.width > design.height:
        height = width * design.height / design.width
    return replace(design, width=width, height=height, is_booklet=True)


def tell_of_reductions(pieces: list[Piece], pack: Pack, sheets: SheetSettings, problems: Problems) -> None:
    """And of a --booklet that has found nothing to bind, and of pages that waste paper."""
    for piece in pieces:
        if not piece.pages:
            continue
        longer = max(sheets.page_area.width, sheets.page_area.height)
        scale = bound_scale(piece, sheets) if piece.binding else longer / max(piece.width, piece.height)
        message = f"{piece.title} is reduced to {scale:.0%}, to fit {sheets.paper_title} paper."
        if scale < _SLIGHTLY - 0.001:
            hint = "Its type is smaller than it was designed. Use larger paper"
            is_booklet = piece.binding and piece.binding.is_booklet
            problems.warn(
                "page-reduced", message, hint + (", or leave out --booklet." if is_booklet else "."), piece.place
            )
        elif scale < 0.995:
            pack.note_once(message)
        if wastes_half(piece, sheets):
            pack.note_once(_how_to_share(piece, sheets))
    if sheets.booklet and not any(piece.binding and piece.binding.is_booklet for piece in pieces):
        pack.note_once("Nothing here is bound as a booklet: it has no rules that run from page to page.")


def _how_to_share(piece: Piece, sheets: SheetSettings) -> str:
    width, height = sheets.size
    half = _HALVES.get(sheets.paper, f"{int(height / 2)}mm x {int(width)}mm")
    booklet = "" if sheets.booklet else ", or use --booklet"
    return (
        f"{piece.title} has one page on each side of {sheets.paper_title} paper. "
        f"For two, give it 'size: {half}'{booklet}."
    )
