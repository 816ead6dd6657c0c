"""What the layout of a board's space is told, as `cell`: a colour, a label that fits, an icon or a picture."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from generator.art.icons import nearest_icon
from generator.core.colors import WHITE, Color, contrast, mix, parse_color
from generator.core.lengths import PT
from generator.core.problems import BadValue, quote
from generator.core.shapes import ELLIPSE
from generator.core.translated import as_printed, original
from generator.core.words import show
from generator.layout.face import Face
from generator.rules.boards import Space
from generator.text.fonts import BOLD
from generator.text.markup import escape
from generator.text.measure import measure_label

_TINTS = (
    *("#f6c98b", "#f3bcd0", "#9fd8c9", "#b9c4f2", "#dfe58f", "#d6bfe8"),
    *("#c9d6dd", "#f4a9a0", "#cdb99b", "#8fd0e8", "#f7eec5", "#b7e3b0"),
)
_LANDS = {
    "#94c48c": "wood forest woodland grove jungle",
    "#cde6a0": "meadow grass grassland pasture plain",
    "#f6db7c": "field grain wheat farm",
    "#a5d0ee": "water sea lake river ocean lagoon",
    "#f3e7c9": "sand dune desert beach",
    "#c6c9d1": "rock stone mountain ore cliff",
    "#eab08f": "clay hill brick",
    "#b5bd92": "swamp marsh bog fen",
    "#eef5fa": "snow ice glacier",
    "#f79f86": "lava fire volcano",
}
_COLOR_WORDS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "grey", "gray")
_TINT_OF_LAND = {word: tint for tint, words in _LANDS.items() for word in words.split()}
_SMALLEST, _LARGEST = 6.0, 13.0
_LABEL_ROOM = 0.84
TOKEN = 0.5
"""The size of a piece of an upper layer, as a share of the space's width."""


class PictureLook(TypedDict):
    component: str
    piece: str
    width: float
    height: float
    rotate: int


class PieceLook(TypedDict):
    label: str
    label_size: float
    icon: str
    picture: PictureLook | None
    tint: Color


class SpaceLook(PieceLook):
    number: int
    column: int
    row: int
    shape: str
    short: str
    layers: list[PieceLook]


class SpaceLooks:
    """`side` is the width of a space. Pieces are laid out for their pictures only if they are to be `pictured`."""

    def __init__(self, face: Face, spaces: Sequence[Space], side: float, labels: str, *, pictured: bool) -> None:
        self.face, self.side, self.labels, self.pictured = face, side, labels, pictured
        above = [layer for space in spaces for layer in space.layers]
        # Below a token or an icon, a hexagon is narrower.
        is_low = not spaces[0].board.shape.fills_box and (above or any(space.get("icon") for space in spaces))
        room, height = (0.62, 0.11) if is_low and side > 14 else (_LABEL_ROOM, 0.2)
        self._labelling = self._choose_labels(spaces, side * room, side * height)
        self._token = side * TOKEN / (1.3 if any(len(space.layers) > 1 for space in spaces) else 1)
        self._token_labelling = self._choose_labels(above, self._token * 0.8, self._token * 0.42)

    def of(self, space: Space) -> SpaceLook:
        cell = space.board.cells[space.position]
        return SpaceLook(
            **self._piece(space, self._labelling, self.side, 1 if "under" in space else space.board.cell_height),
            number=space.position + 1,
            column=cell.column,
            row=cell.line,
            short=space.short,
            shape=space.board.shape.name,
            layers=[self._piece(layer, self._token_labelling, self._token, 1) for layer in space.layers],
        )

    def tint(self, space: Space) -> Color:
        """Its row's colour, or the one that it is named for, light enough to write on."""
        palette = self.face.assets.palette
        for key in ("color", "colour"):
            try:
                return self._lightened(parse_color(show(original(space.get(key))), palette))
            except BadValue as fault:
                if space.get(key) and fault.hint.startswith("Did you mean"):
                    self.face.report.warn(fault.code, fault.message, fault.hint, space.place_of(key))
        for word in (space.title.lower(), *(word for word in space.title.lower().split() if word in _COLOR_WORDS)):
            with suppress(BadValue):
                return self._lightened(parse_color(word, palette))
        for word in reversed(space.title.lower().split()):
            if tint := _TINT_OF_LAND.get(word) or _TINT_OF_LAND.get(word.removesuffix("s")):
                return tint
        depth, below = 0, space.get("under")
        while isinstance(below, Space):
            depth, below = depth + 1, below.get("under")
        if (depth, space.kind) == (1, 1):
            return WHITE
        return _TINTS[(space.kind - 1 + 4 * depth) % len(_TINTS)]

    def _lightened(self, color: Color) -> Color:
        for _ in range(20):
            if contrast(color, self.face.assets.palette["ink"]) < 6:
                color = mix(color, WHITE, 0.1)
        return color

    def _icon(self, space: Space) -> str:
        """A column of that name may be for something else, so only a near miss is reported."""
        name, icons, nearest = show(original(space.get("icon"))), self.face.assets.icons, self.face.memory.nearest_icons
        if not name or icons.has(name):
            return name
        if name not in nearest:
            nearest[name] = nearest_icon(name, icons.names(), 0.78)
        if nearest[name]:
            message, hint = f"There is no icon {quote(name)}.", f"Did you mean {quote(nearest[name])}?"
            self.face.report.warn("unknown-icon", message, hint, space.place_of("icon"))
        return ""

    def _piece(self, space: Space, labelling: tuple[bool, float], side: float, tall: float) -> PieceLook:
        is_short, size = labelling
        return PieceLook(
            label=escape(space.short if is_short else _label(space)) if size else "",
            label_size=size or _SMALLEST,
            icon=self._icon(space),
            picture=self._picture(space, side, side * tall),
            tint=self.tint(space),
        )

    def _choose_labels(self, spaces: Sequence[Space], width: float, height: float) -> tuple[bool, float]:
        """Whether they are the short ones, and their size in points: 0 if not even those fit."""
        names = {_label(space) for space in spaces}
        if self.labels == "auto" and all(len(name.split()) < 4 for name in names):
            lines = 2 if any(" " in name for name in names) else 1
            words = {part for name in names for part in _in_two(name)}
            if size := self._size(words, width, height * (1.5 if lines > 1 else 1.2) / lines):
                return False, size
        shorts = {space.short for space in spaces}
        return True, 0 if self.labels == "none" else self._size(shorts, width, min(width * 0.6, height * 2.4))

    def _size(self, words: set[str], width: float, height: float) -> float:
        typeface = self.face.assets.fonts.typeface("body")
        widest = max((measure_label(word, typeface, BOLD, PT, self.face.type_rules).width for word in words), default=0)
        size = min(width / max(widest, 0.01), height / PT, _LARGEST)
        return int(size * 4) / 4 if size >= _SMALLEST else 0

    def _picture(self, space: Space, width: float, height: float) -> PictureLook | None:
        """As large as it can be in the space, and turned to match its outline."""
        if not (self.pictured and space.picture):
            return None
        scene, shape = self.face.tools.find_piece(*space.picture, "front")
        polygon, cell_polygon = shape.flat_side_up(scene.width, scene.height), height > width
        scale, turn = width / max(scene.width, scene.height), 0
        if polygon and cell_polygon:
            scale, turn = height / polygon[0], 0 if polygon[1] else 30
        elif cell_polygon and shape != ELLIPSE:
            scale = width / (scene.width**2 + scene.height**2) ** 0.5
        component, piece = space.picture
        return PictureLook(
            component=component, piece=piece, width=scene.width * scale, height=scene.height * scale, rotate=turn
        )


def _label(space: Space) -> str:
    return show(as_printed(space.title, space))


def _in_two(name: str) -> tuple[str, str]:
    """The two lines that are nearest in length."""
    words = name.split()
    splits = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words) + 1)]
    return min(splits, key=lambda lines: max(map(len, lines)))
