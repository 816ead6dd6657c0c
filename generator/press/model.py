"""What the press is given, and what it plans."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, field

from generator.core.geometry import Box
from generator.core.papers import paper_size, paper_title
from generator.core.problems import NOWHERE, Place
from generator.core.shapes import RECTANGLE, Shape

MARGIN = 6.35
"""Pieces and words stay this far inside the paper's edge."""
MARK_GAP, MARK_REACH = 0.5, 3.0
FOOTER = 3.0
FOOTER_ROOM = FOOTER + MARK_REACH + 0.2
FLAP = 8.0
_WIDEST_PAGE = 0.77
_DESIGNED_FOR = (190.0, 257.4)
"""The room that a whole page has on both A4 and Letter."""


class SheetSettings(Struct, frozen=True):
    """The print flags that decide what goes where on the paper."""

    paper: str = "a4"
    backs: str = "duplex"
    flip: str = "long"
    offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 0.0
    marks: str = "both"
    cutter: str = ""
    """The machine that cuts the sheets, if any."""
    booklet: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return paper_size(self.paper)

    @property
    def paper_title(self) -> str:
        return paper_title(self.paper)

    @property
    def printable(self) -> Box:
        return Box(0, 0, *self.size).grown(-MARGIN)

    @property
    def page_area(self) -> Box:
        """Where a whole-page component goes. On squarish paper it keeps the proportions of a page."""
        height = self.size[1] - 22
        spare = max(self.size[0] - 20 - _WIDEST_PAGE * height, 0)
        return Box(10 + spare / 2, 10, self.size[0] - 20 - spare, height)

    @property
    def page_size(self) -> tuple[float, float]:
        """What a whole-page component is laid out in."""
        return self.page_area.width / self.page_scale, self.page_area.height / self.page_scale

    @property
    def page_scale(self) -> float:
        """Large paper gets an enlarged page, not a half-empty one; and small paper a reduced one."""
        if self.paper == "a3":
            return 2**0.5
        scale = min(self.page_area.width / _DESIGNED_FOR[0], self.page_area.height / _DESIGNED_FOR[1])
        return 1.0 if 1 - 1e-9 < scale < 1.04 else scale

    @property
    def flowing_size(self) -> tuple[float, float]:
        """As `page_size`, for what can take more pages, and so is never reduced."""
        return self.page_size if self.page_scale >= 1 else (self.page_area.width, self.page_area.height)


class Binding(Struct, frozen=True):
    """Of a document whose pages don't each fill a sheet."""

    is_booklet: bool
    has_own_size: bool
    """Its pages are laid out to their edges, and not within the paper's margin."""
    opens_from_the_left: bool = False


class Bound(Struct, frozen=True):
    """How a sheet of such a document is cut and folded. `leaves` are as they lie on its front."""

    method: str
    leaves: tuple[Box, ...]
    turned: bool


class Piece(Struct, eq=False):
    """One thing to print. `design` is the caller's own, and copies share it."""

    component: str
    title: str
    name: str
    width: float
    height: float
    design: object = None
    number: int = 0
    copy: int = 1
    """Which of its design's copies it is."""
    shape: Shape = RECTANGLE
    stock: str = "card"
    has_back: bool = False
    is_net: bool = False
    """Of a folded thing."""
    pages: int = 0
    """If any, it is printed whole on that many pages, and not cut out."""
    seams: tuple[tuple[float, ...], tuple[float, ...]] = ((), ())
    seed_notes: tuple[str, ...] = ()
    """As the footer should word its seed: in full, and then any shorter form."""
    place: Place = NOWHERE
    binding: Binding | None = None
    ink_bounds: Sequence[Box | None] = ()
    """Of a poster's items, once its first sheet has been drawn."""


class Placement(Struct, frozen=True):
    piece: Piece
    face: str
    box: Box
    """The trim box as it lies on the page."""
    rotation: int = 0
    leaf: int = 0
    """The page of a document."""
    tile: "Tile | None" = None

    @property
    def shape(self) -> Shape:
        return self.piece.shape.from_behind() if self.face == "back" else self.piece.shape

    def mirrored(self, settings: SheetSettings, sideways: bool, offset: tuple[float, float]) -> "Placement":
        """Its back: turned so that the back's top edge lies behind the front's."""
        box, (width, height) = self.box, settings.size
        x, y = (width - box.right, box.y) if sideways else (box.x, height - box.bottom)
        rotation = ((0 if sideways else 180) - self.rotation) % 360
        return Placement(self.piece, "back", Box(x + offset[0], y + offset[1], box.width, box.height), rotation)


class Tile(Struct, frozen=True):
    """One sheet's part of a poster."""

    crop: Box
    column: int
    row: int
    columns: int
    rows: int

    @property
    def is_part(self) -> bool:
        """False for a board that fits one sheet once it goes without bleed."""
        return self.columns * self.rows > 1

    def number(self, across: int = 0, down: int = 0) -> int:
        """Its own in reading order, or a neighbour's; 0 where there is none. 'B2' would look like a board's space."""
        column, row = self.column + across, self.row + down
        return row * self.columns + column + 1 if 0 <= column < self.columns and 0 <= row < self.rows else 0


class Page(Struct):
    """One side of a sheet. `blocks` are the runs of pieces that share their cuts."""

    stock: str
    blocks: list[list[Placement]] = field(default_factory=list)
    fold: str = ""
    """'down' or 'across' the middle of the page."""
    is_back: bool = False
    number: int = 0
    by_machine: bool = False
    """A machine can't cut a folded sheet: it cuts out both faces, and they are glued afterwards."""
    bound: Bound | None = None

    @property
    def placements(self) -> list[Placement]:
        return [placement for block in self.blocks for placement in block]


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None


class Plan(Struct):
    pages: list[Page]
    sheets: list[Sheet]

    def sheets_by_stock(self) -> dict[str, int]:
        return {stock: sum(sheet.front.stock == stock for sheet in self.sheets) for stock in ("paper", "card")}
