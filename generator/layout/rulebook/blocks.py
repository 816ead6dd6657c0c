"""A rulebook's blocks as the strips of a flow."""

import math
import textwrap
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from generator.core.geometry import moved
from generator.core.scene import Group, Item, Origin
from generator.layout.flow import Ground, Strip, stacked
from generator.layout.model import Slice
from generator.layout.rulebook.figures import Figures
from generator.layout.rulebook.parts import Parts
from generator.layout.rulebook.tables import Tables
from generator.markdown.model import Block, Code, Heading, List, Mark, Paragraph, PictureRow, Quote, TableBlock

_INSET, _PADDING = 3.5, 2.2
"""Of a quote or of code: at its sides, and above and below."""
_KEPT_WHOLE = 8
"""A quote of so few lines isn't split."""


def _shifted(strip: Strip, x: float) -> Strip:
    def shift(own: Slice) -> Slice:
        return own._replace(items=[Group(tuple(own.items), moved(x, 0))], header=own.header and shift(own.header))

    grounds = tuple(replace(ground, x=ground.x + x) for ground in strip.grounds)
    return strip._replace(slice=shift(strip.slice), grounds=grounds)


def kept(strip: Strip) -> Strip:
    """With the next."""
    return strip._replace(slice=strip.slice._replace(keep=True))


class Blocks:
    def __init__(self, parts: Parts, figures: Figures) -> None:
        self.parts, self.figures, self.tables = parts, figures, Tables(parts, figures)

    def strips(self, block: Block, width: float, within: str = "") -> list[Strip]:
        """`within` is what it lies in: 'list', 'quote' or 'note'."""
        parts = self.parts
        match block:
            case Paragraph(words):
                text = parts.markup(words)
                strips = parts.strips("paragraph", words.origin, width, text=text, within=within)
                introduces = parts.plain(text[-40:]).endswith((":", "："))
                return [*strips[:-1], kept(strips[-1])] if strips and introduces else strips
            case Heading(words, level, anchors):
                strips = parts.strips("heading", words.origin, width, text=parts.markup(words), level=max(level, 2))
                first, *rest = strips or [Strip(Slice([], 0), 0, words.origin)]
                *upper, last = map(kept, (first._replace(anchor=anchors[0]), *rest))
                return [*upper, last._replace(below=-parts.gap / 2 if level > 2 else 0)]
            case PictureRow(pictures):
                return self.figures.strips(pictures, width)
            case TableBlock():
                return self._spaced(self.tables.strips(block, width))
            case List():
                return self._list(block, width, "note" if block.is_note or within == "note" else "list", bool(within))
            case Quote(blocks, origin):
                return self._boxed("quote", self._all(blocks, max(width - 2 * _INSET, 1), "quote"), origin, width)
            case Code():
                return self._boxed("code_ground", self._code(block, max(width - 2 * _INSET, 1)), block.origin, width)
            case Mark("break", origin):
                return [Strip(Slice([], 0), 0, origin, "page")]
            case Mark("contents", origin):
                message, hint = "A contents list can't stand in a list or a quote.", "Don't indent it."
                parts.face.report.warn("markdown", message, hint, origin.place)
                return []
            case Mark(_, origin):
                return [kept(strip) for strip in parts.strips("rule", origin, width)]

    def _all(self, blocks: Iterable[Block], width: float, within: str) -> list[Strip]:
        return [strip for block in blocks for strip in self.strips(block, width, within)]

    @staticmethod
    def _spaced(strips: list[Strip]) -> list[Strip]:
        return [*strips[:-1], strips[-1]._replace(below=1.2)] if strips else []

    def _list(self, block: List, width: float, within: str, is_nested: bool) -> list[Strip]:
        parts, indent = self.parts, 0.0
        strips: list[Strip] = []
        for entry in block.entries:
            if box := parts.text_of("marker", entry.origin, text=entry.marker, within=within):
                indent = max(indent, box.natural_width() + 0.55 * box.size, 1.3 * box.size)
        for number, entry in enumerate(block.entries, 1):
            own = self._all(entry.blocks, max(width - indent, 1), within) or [Strip(Slice([], 0), 0, entry.origin)]
            own = [_shifted(strip, 0 if parts.is_mirrored else indent) for strip in own]
            text = "\u200f" + entry.marker if parts.is_mirrored else entry.marker
            marker = stacked(parts.strips("marker", entry.origin, indent, text=text, within=within))
            items: list[Item] = [Group(tuple(marker.items), moved(width - indent if parts.is_mirrored else 0, 0))]
            first = own[0].slice._replace(items=items + own[0].slice.items)
            first = first._replace(height=max(first.height, marker.height))
            own[0] = own[0]._replace(slice=first, above=parts.gap * (0.45 if strips or is_nested else 0.8))
            # No page starts or ends with a list's lone line.
            if len(own) == 1 and number < len(block.entries) and number in (1, len(block.entries) - 1):
                own[0] = kept(own[0])
            strips += own
        return strips

    def _code(self, block: Code, width: float) -> list[Strip]:
        """Spaces count here, so they are made of a kind that the setting of lines leaves alone."""
        letter = self.parts.text_of("code", block.origin, text="M")
        most = max(math.floor(width / letter.natural_width()), 1) if letter else 80
        strips = []
        for line in block.text.split("\n"):
            for part in textwrap.wrap(line, most, drop_whitespace=False) or [" "]:
                text = part.replace(" ", "\xa0")
                strips += [each._replace(above=0) for each in self.parts.strips("code", block.origin, width, text=text)]
        return strips

    def _boxed(self, part: str, inner: list[Strip], origin: Origin, width: float) -> list[Strip]:
        if not inner:
            return []
        padding = Strip(Slice([], _PADDING), 0, origin)
        inner = [_shifted(strip, _INSET) for strip in inner]
        inner[0] = inner[0]._replace(above=0)
        if len(inner) <= _KEPT_WHOLE and stacked(inner).height < self.figures.page_height / 3:
            inner = list(map(kept, inner))
        strips = [kept(padding)._replace(above=self.parts.gap + 1), *inner[:-1], kept(inner[-1]), padding]
        ground = Ground(0, partial(self.parts.drawn, part, origin, width))
        return self._spaced([strip._replace(grounds=(ground, *strip.grounds)) for strip in strips])
