"""Text on its way to the page. Widths are in ems of the element's size, so that one measurement serves every size."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, field

from generator.core.colors import Color
from generator.core.scene import Shaped
from generator.text.fonts import Font
from generator.text.shaping import Shaper
from generator.text.typefaces import Typeface


class TypeRules(Struct, frozen=True, cache_hash=True):
    """What holds for all of a text."""

    language: str = ""
    is_fine: bool = True
    """If not, letters keep their own widths and lines break at any space, which text that only just fits may need."""
    binds_signs: bool = True
    """A number keeps with the icon or symbol after it, across a space."""

    def looser(self) -> list["TypeRules"]:
        """To try in turn, for text that doesn't fit. Kerning can widen a word, and fine rules allow fewer breaks."""
        unbound = TypeRules(self.language, binds_signs=False)
        return [unbound] if self.language else [unbound, TypeRules(is_fine=False, binds_signs=False)]


class TextLook(Struct, frozen=True, cache_hash=True):
    typeface: Typeface
    style: int = 0
    """An index into STYLES."""
    spacing: float = 0.0
    scale: float = 1.0
    rise: float = 0.0
    color: Color | None = None
    """If not that of the whole text."""
    underline: bool = False
    strike: bool = False


class Sign(NamedTuple):
    """A picture within a line."""

    name: str
    """An icon's, or that of an emoji's file."""
    label: str = ""
    is_emoji: bool = False


class Passage(NamedTuple):
    """Text that has one look, or a sign."""

    text: str
    look: TextLook
    sign: Sign | None = None


class Fragment(Struct):
    """Text in one font, look and direction. A sign's text is what it is copied as."""

    text: str
    width: float
    words: tuple[Shaped, ...]
    shaper: Shaper
    look: TextLook
    level: int = 0
    """Of the bidirectional algorithm: odd if it runs from right to left."""
    sign: Sign | None = None
    order: int = 0
    """Its turn in the reading of its line, where that isn't from left to right."""


class TextLine(Struct):
    fragments: Sequence[Fragment]
    """From left to right."""
    width: float
    ends_paragraph: bool
    is_rtl: bool = False
    scale: float = 1.0
    """Of its largest type, if that is larger than the text's own."""


class FontFaults(Struct):
    missing: list[str] = field(default_factory=list)
    """Characters that no font has."""
    installed: dict[Font, str] = field(default_factory=dict)
    """The computer's own fonts that were needed, each with the first cluster that needed it."""
