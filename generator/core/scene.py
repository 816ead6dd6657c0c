"""A Scene: what one face or page looks like, fully laid out. Renderers only copy it out."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeAlias

from generator.core.colors import Color
from generator.core.geometry import IDENTITY, Box, Matrix, Outline, Point
from generator.core.problems import NOWHERE, Place

MITER_LIMIT = 4.0


class Gradient(NamedTuple):
    stops: tuple[tuple[float, Color], ...]
    start: Point
    end: Point
    radial: bool = False
    """If so, `start` is the centre and `end` lies on the rim."""


Paint: TypeAlias = Color | Gradient


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"
    miter_limit: float = MITER_LIMIT
    dash_offset: float = 0.0


class Path(NamedTuple):
    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


@dataclass(frozen=True)
class Origin:
    """What drew an item, for messages. It takes no part in comparing Scenes."""

    place: Place = field(default=NOWHERE, compare=False)
    names: tuple[str, ...] = field(default=(), compare=False)
    """The variables that its content came from."""
    icon: str = field(default="", compare=False)
    """Of a group that is an icon: its name."""
    decoration: bool = field(default=False, compare=False)
    """Of a group: the layout means it to be cropped or faint, or to lie over other things."""


class GlyphInk(NamedTuple):
    """A small picture of one glyph."""

    box: Box
    """In ems, from the left end of its baseline."""
    columns: int
    rows: int
    pixels: bytes
    """Row by row, from 0 for none to 255 for full ink."""


class SceneFont(Protocol):
    """What renderers and checks need of a font. Measuring with it is the job of `text/`."""

    key: str
    """A digest of its content."""
    cap_height: float
    is_truetype: bool
    advances: dict[str, float]
    """How far each character moves the pen, in ems."""

    def ink(self, char: str) -> GlyphInk | None: ...

    def characters(self) -> Iterable[str]: ...

    def embeddable(self, characters: Iterable[str]) -> bytes:
        """A TrueType font that has at least these of its characters."""


class Run(NamedTuple):
    """Text in one font, from the left end of its baseline."""

    x: float
    y: float
    width: float
    text: str
    font: SceneFont


class Text(NamedTuple):
    runs: tuple[Run, ...]
    size: float
    color: Color
    box: Box
    spacing: float = 0.0
    origin: Origin = Origin()


@dataclass
class BitmapSource:
    name: str
    """For messages."""
    content: bytes | str
    """A picture file's bytes; or its path, so that a deck's pictures needn't all be in memory."""
    stamp: tuple[int, ...] = ()
    """Of the file at that path, when it was measured."""
    is_sound: bool | None = None
    """Whether it can be decoded, once that is known."""


@dataclass(frozen=True)
class Bitmap:
    """A picture file. The key is a digest of its content, and the size is that of the upright picture."""

    key: str
    width: int = field(compare=False)
    height: int = field(compare=False)
    source: BitmapSource = field(compare=False, repr=False)


class PictureQuality(NamedTuple):
    """How a file embeds bitmaps."""

    dpi: float = 300
    """The most that they keep. If it is infinite, they aren't cropped either."""
    jpeg: int = 90
    spares_lossless: bool = False
    """A photograph that was saved without loss, and needs no resampling, stays so."""


class Image(NamedTuple):
    bitmap: Bitmap
    box: Box
    origin: Origin = Origin()
    reach: Box | None = None
    """Its outermost pixels are carried on to fill this. A Group must clip it, there or further in."""


class Group(NamedTuple):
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


Item: TypeAlias = Path | Text | Image | Group


class Scene(NamedTuple):
    width: float
    height: float
    items: tuple[Item, ...]
    seams_x: tuple[float, ...] = ()
    seams_y: tuple[float, ...] = ()
    """Where a poster may be cut; anywhere, if there are none."""
    shared: bool = False
