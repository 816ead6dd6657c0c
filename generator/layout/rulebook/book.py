"""A whole rulebook: its title, its contents list and its blocks, set until every page number is true."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from generator.core.phrases import Phrases
from generator.core.scene import Bookmark, Origin
from generator.expressions.values import Scope
from generator.layout.face import Face
from generator.layout.flow import FlowBlock, FlowPage, Strip, column_width, layout_blocks, page_area, paginate
from generator.layout.instances import Child
from generator.layout.properties import LayoutSettings
from generator.layout.rulebook.blocks import Blocks, kept
from generator.layout.rulebook.figures import Figures
from generator.layout.rulebook.parts import Parts
from generator.markdown.contents import has_own_contents
from generator.markdown.front_matter import ABOUT_KEYS
from generator.markdown.model import Block, Document, Heading, Mark, PictureRow, TableBlock
from generator.markdown.reading import headings

_MOST_PASSES = 6
_PAGES_FOR_CONTENTS = 3
_MOST_ENTRIES = 24
"""With more, the contents list has the sections alone."""


class Rulebook(Struct, frozen=True):
    document: Document
    file: Path
    phrases: Phrases

    def with_about(self, face: Face, scope: Scope) -> Scope:
        """Adds the document's own words to `book`."""
        parts, about, book = Parts(face, scope, self.phrases, 0), self.document.about, scope["book"]
        assert isinstance(book, dict)
        own = {key: parts.markup(about[key]) if key in about else book.get(key, "") for key in ABOUT_KEYS}
        own["running_title"] = "  ·  ".join(filter(None, (own["title"], own["subtitle"])))
        if self.document.blocks and isinstance(self.document.blocks[0], PictureRow):
            own["pieces"] = []
        return {**scope, "book": {**book, **own}}

    def pages(self, face: Face, scope: Scope, own: list[Child], settings: LayoutSettings) -> list[FlowPage]:
        """`own` are the blocks of the layout's flow, which come first."""
        return _Setter(self, face, scope, settings).pages(own)


class _Setter:
    def __init__(self, book: Rulebook, face: Face, scope: Scope, settings: LayoutSettings) -> None:
        self.document, self.face, self.settings = book.document, face, settings
        self.parts = Parts(face, scope, book.phrases, settings.get("gap", 2.0))
        self.blocks = Blocks(self.parts, Figures(self.parts, book.file, page_area(face, settings).height))
        self.headings = [block for block in self.document.blocks if isinstance(block, Heading) and block.words.parts]

    def pages(self, own: list[Child]) -> list[FlowPage]:
        """A page number in the text takes room, and so may move the very heading that it points to."""
        document, parts, report = self.document, self.parts, self.face.report
        every = list(headings(document.blocks))
        parts.pages = dict.fromkeys([*document.anchors, *(name for each in every for name in each.anchors)], 1)
        is_placed = any(_is_mark(block, "contents") for block in document.blocks)
        has_contents = is_placed or bool(document.contents)
        may_get_contents = document.contents is None and len(self.headings) > 1 and not has_own_contents(document)
        for _ in range(_MOST_PASSES):
            blocks = layout_blocks(self.face, own, self.settings) + self._flow(has_contents, is_placed)
            pages = paginate(self.face, blocks, self.settings)
            found = {anchor: number for number, page in enumerate(pages, 1) for anchor in page.anchors}
            numbers = parts.pages | {name: found.get(each.anchors[0], 1) for each in every for name in each.anchors}
            earns_contents = may_get_contents and len(pages) >= _PAGES_FOR_CONTENTS
            if numbers == parts.pages and (has_contents or not earns_contents):
                return self._with_headings(pages)
            parts.pages, has_contents = numbers, has_contents or earns_contents
        message = "The page numbers don't settle: printing one moves the heading that it points to."
        report.error("markdown", message, "Add or remove a few words, or a page break.", document.origin)
        return pages

    def _with_headings(self, pages: list[FlowPage]) -> list[FlowPage]:
        by_anchor = {heading.anchors[0]: heading for heading in self.headings}
        section = ""
        for page in pages:
            here = [
                (by_anchor[anchor].level, by_anchor[anchor].words) for anchor in page.anchors if anchor in by_anchor
            ]
            titles = [(level, self.parts.markup(words)) for level, words in here]
            page.bookmarks = tuple(Bookmark(self.parts.plain(title), level - 1) for level, title in titles)
            sections = [title for level, title in titles if level == 2]
            page.section = sections[0] if sections else section
            section = sections[-1] if sections else section
        return pages

    def _flow(self, has_contents: bool, is_placed: bool) -> list[FlowBlock]:
        document = self.document
        blocks = _tidied(document.blocks)
        if has_contents and not is_placed and self.headings:
            blocks.insert(_before_first_heading(blocks), Mark("contents", document.origin))
        origin = document.about["title"].origin if "title" in document.about else document.origin
        flow: list[FlowBlock] = []
        spans = False
        for block in reversed(blocks):
            # A heading goes with what follows it.
            if not isinstance(block, Heading):
                spans = self._spans(block)
            flow.append(FlowBlock(spans, self._strips_of(block)))
        return [FlowBlock(True, partial(self.parts.strips, "title", origin)), *reversed(flow)]

    def _spans(self, block: Block) -> bool:
        if self.settings.get("columns", 1) < 2 or not isinstance(block, TableBlock):
            return False
        return self.blocks.tables.is_cramped(block, column_width(self.face, self.settings))

    def _strips_of(self, block: Block) -> Callable[[float], list[Strip]]:
        if isinstance(block, Mark) and block.kind == "contents":
            return partial(self._contents, block.origin)
        return partial(self.blocks.strips, block)

    def _contents(self, origin: Origin, width: float) -> list[Strip]:
        parts = self.parts
        entries = [heading for heading in self.headings if heading.level <= 3]
        if len(entries) > _MOST_ENTRIES:
            entries = [heading for heading in entries if heading.level == 2]
        title = parts.strips("heading", origin, width, text=parts.phrases.say("book_contents"), level=2)
        strips = list(map(kept, title))
        for number, (words, level, anchors) in enumerate(entries, 1):
            values = {"text": parts.markup(words), "level": level, "number": parts.pages[anchors[0]]}
            for strip in parts.strips("entry", words.origin, width, **values):
                strip = strip._replace(above=strip.above - parts.gap)
                strips.append(kept(strip) if number < len(entries) and number in (1, len(entries) - 1) else strip)
        return strips


def _is_mark(block: Block, kind: str) -> bool:
    return isinstance(block, Mark) and block.kind == kind


def _tidied(blocks: list[Block]) -> list[Block]:
    """A break goes before a heading that it would leave alone. A section has a rule of its own, and needs no second."""
    ordered: list[Block] = []
    for block in blocks:
        if isinstance(block, Heading) and block.level == 2 and ordered and _is_mark(ordered[-1], "rule"):
            ordered.pop()
        place = len(ordered)
        while _is_mark(block, "break") and place and isinstance(ordered[place - 1], Heading):
            place -= 1
        ordered.insert(place, block)
    return ordered


def _before_first_heading(blocks: list[Block]) -> int:
    place = next(index for index, block in enumerate(blocks) if isinstance(block, Heading))
    return place - 1 if place and _is_mark(blocks[place - 1], "break") else place
