"""A Scene: what one face or page looks like, fully laid out. Renderers only copy it out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from msgspec import Struct

from generator.core.colors import Color
from generator.core.geometry import IDENTITY, Box, Matrix, Outline, Point
from generator.core.problems import NOWHERE, Place

MITER_LIMIT = 4.0


class Gradient(Struct, frozen=True):
    stops: tuple[tuple[float, Color], ...]
    start: Point
    end: Point
    radial: bool = False
    """If so, `start` is the centre and `end` lies on the rim."""


Paint: TypeAlias = Color | Gradient


class Stroke(Struct, frozen=True):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"
    miter_limit: float = MITER_LIMIT
    dash_offset: float = 0.0


class Path(Struct, frozen=True):
    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Origin(Struct, frozen=True):
    """What drew an item, for messages. It takes no part in comparing Scenes."""

    place: Place = NOWHERE
    names: tuple[str, ...] = ()
    """The variables that its content came from."""
    lines: tuple[str, ...] = ()
    """Of a paragraph in a file: its lines, from that of `place` on."""
    icon: str = ""
    """Of a group that is an icon: its name."""
    is_emoji: bool = False
    has_own_color: bool = False
    """Of a text: its colour comes with its words, and not from the layout."""
    decoration: bool = False
    """Of a group: the layout means it to be cropped or faint, or to lie over other things."""
    is_stamp: bool = False
    """Of a group: a version or serial number, for which alone no piece is printed again."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Origin)

    def __ne__(self, other: object) -> bool:
        return not isinstance(other, Origin)

    def __hash__(self) -> int:
        return 0


class GlyphInk(NamedTuple):
    """A small picture of one glyph."""

    box: Box
    """In ems, from the left end of its baseline."""
    columns: int
    rows: int
    pixels: bytes
    """Row by row, from 0 for none to 255 for full ink."""


class PlacedGlyph(NamedTuple):
    """By its number in the font. Its place is in ems, from the left end of its cluster's baseline."""

    number: int
    x: float = 0.0
    y: float = 0.0


class Cluster(NamedTuple):
    """Characters that are drawn as one: a letter, a letter with its marks, or a ligature."""

    text: str
    advance: float
    """In ems, with kerning and letter spacing."""
    glyphs: tuple[PlacedGlyph, ...]
    """None if something else draws it, as for an emoji."""


class Shaped(Struct):
    """A word, part of one, or a space. It is never changed, so the same one serves wherever the word recurs."""

    text: str
    width: float
    """In ems."""
    clusters: tuple[Cluster, ...]
    """From left to right."""
    spacing: float = 0.0
    """What each advance has of letter spacing."""
    is_rtl: bool = False
    is_stretched: bool = False
    """To justify a line."""

    def __hash__(self) -> int:
        return hash(self.text)


class FontName(Struct, frozen=True):
    """What another program needs, to find a font among those installed."""

    family: str
    weight: int
    is_italic: bool
    postscript: str


class SceneFont(Protocol):
    """What renderers and checks need of a font. Measuring with it is the job of `text/`. Lengths are in ems."""

    key: str
    """Two fonts with the same key draw alike."""
    cap_height: float
    ascent: float
    descent: float

    @property
    def name(self) -> FontName: ...

    def advance(self, glyph: int) -> float: ...

    def outline(self, glyph: int) -> Outline: ...

    def ink(self, glyph: int) -> GlyphInk | None: ...

    def truetype(self, drawings: Sequence[Cluster]) -> bytes:
        """A new font, whose glyphs from number 1 on are these."""

    def subset(self, characters: Iterable[str]) -> bytes:
        """The font with just these characters, and the rules for shaping them."""


class Run(Struct, frozen=True):
    """Text in one font and direction, from the left end of its baseline."""

    x: float
    y: float
    width: float
    text: str
    font: SceneFont
    words: tuple[Shaped, ...]
    """From left to right, with the spaces between them."""
    order: int = 0
    """Its turn in the reading of its line, where that isn't from left to right."""

    def glyphs(self, size: float) -> Iterator[tuple[int, float, float]]:
        """Each glyph's number and place."""
        x, y = self.x, self.y
        for word in self.words:
            for _, advance, glyphs in word.clusters:
                for number, across, down in glyphs:
                    yield number, x + across * size, y + down * size
                x += advance * size


class Shadow(NamedTuple):
    color: Color
    across: float
    down: float


class Text(Struct, frozen=True):
    runs: tuple[Run, ...]
    size: float
    color: Color
    box: Box
    spacing: float = 0.0
    origin: Origin = Origin()
    outline: Stroke | None = None
    """It lies under the letters, so half of its width shows."""
    shadow: Shadow | None = None


class BitmapSource(Struct):
    name: str
    """For messages."""
    content: bytes | str
    """A picture file's bytes; or its path, so that a deck's pictures needn't all be in memory."""
    stamp: tuple[int, ...] = ()
    """Of the file at that path, when it was measured."""
    is_sound: bool | None = None
    """Whether it can be decoded, once that is known."""


class Bitmap(Struct, frozen=True):
    """A picture file. The key is a digest of its content, and the size is that of the upright picture."""

    key: str
    width: int
    height: int
    source: BitmapSource

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bitmap) and other.key == self.key

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        """The studio tells faces apart by this."""
        return f"Bitmap({self.key!r})"


class PictureQuality(Struct, frozen=True):
    """How a file embeds bitmaps."""

    dpi: float = 300
    """The most that they keep. If it is infinite, they aren't cropped either."""
    jpeg: int = 90
    spares_lossless: bool = False
    """A photograph that was saved without loss, and needs no resampling, stays so."""


class Image(Struct, frozen=True):
    bitmap: Bitmap
    box: Box
    origin: Origin = Origin()
    reach: Box | None = None
    """Its outermost pixels are carried on to fill this. A Group must clip it, there or further in."""


class Group(Struct, frozen=True):
    """`clip` is in the group's own coordinates, before `matrix`."""

    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0
    shared: bool = False
    """These very items recur, so a file should hold them once."""
    art: bool = False
    """An icon, a drawing or a picture of a piece: not subject to the checks on text."""
    clip_even_odd: bool = False
    origin: Origin = Origin()
    echo: bool = False
    """It stretches an edge of what is drawn beside it, so it adds nothing to a file, and needs no finer bitmaps."""
    as_one: bool = False
    """Its items are painted together first, and then clipped, as those of a group with an opacity are."""


Item: TypeAlias = Path | Text | Image | Group


class Bookmark(NamedTuple):
    title: str
    level: int


class Scene(Struct, frozen=True):
    width: float
    height: float
    items: tuple[Item, ...]
    seams_x: tuple[float, ...] = ()
    seams_y: tuple[float, ...] = ()
    """Where a poster may be cut; anywhere, if there are none."""
    shared: bool = False
    bookmarks: tuple[Bookmark, ...] = ()
    """The headings on a rulebook's page."""
    is_translucent: bool = False
    """A neighbour's ink could show through it."""
