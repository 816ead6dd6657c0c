"""Emoji, as Twemoji's drawings: in colour, or as outlines for low ink."""

from functools import cached_property

from msgspec.structs import replace

from generator.art.pictures import Pictures
from generator.art.tints import tint
from generator.core.colors import BLACK, WHITE, Color, contrast, mix
from generator.core.geometry import moved, scale_of
from generator.core.problems import Problems
from generator.core.scene import Gradient, Group, Item, Path, Scene, Stroke
from generator.files.folder import Folder
from generator.text.emoji import emoji_folder
from generator.text.theme_fonts import ThemeFonts

CREDITS = (
    "Emoji: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0 (creativecommons.org/licenses/by/4.0)",
    "Emoji: Twemoji, CC BY 4.0",
)
"""In full, and for where that has no room."""
_GRID = 36
_LINE = 1.5
_DETAIL = 7
"""Shapes thinner than this, such as eyes and mouths, would be filled by their own outline."""
_TINT, _DARK_TINT = 0.25, 0.6
_DARK = 10
"""The contrast with paper of what is meant as black, which must not pass for white."""
_PALE = 1.35
_RIM, _RIM_COLOR = 2.4, "#8a949e"


class Emoji:
    """Those of one build. Each is drawn once, so that a file can hold it once."""

    def __init__(self, fonts: ThemeFonts) -> None:
        self._fonts = fonts
        self._drawn: dict[tuple[str, bool], tuple[Item, ...]] = {}

    @cached_property
    def _pictures(self) -> Pictures:
        return Pictures(Folder(emoji_folder(), "emoji/"), self._fonts, Problems(), {})

    @property
    def are_used(self) -> bool:
        return bool(self._drawn)

    def draw(self, file: str, x: float, y: float, size: float, *, as_outlines: bool = False) -> Group:
        if (file, as_outlines) not in self._drawn:
            from generator.art.svg.reader import read_svg

            art: Scene = read_svg(self._pictures.folder.root / file, self._pictures)
            whole = Group(_unclipped(art), moved(0, 0, _GRID / max(art.width, art.height)))
            is_key = file.endswith("20e3.svg")
            self._drawn[file, as_outlines] = (_outlined(whole, 1, is_key),) if as_outlines else _with_rim(whole)
        return Group(self._drawn[file, as_outlines], moved(x, y, size / _GRID), shared=True, art=True)


def _unclipped(art: Scene) -> tuple[Item, ...]:
    """Many touch the edge of their square, which would cut an outline in half."""
    items: list[Item] = []
    for item in art.items:
        is_frame = isinstance(item, Group) and item.clip is not None and item.clip.is_box
        items.append(replace(item, clip=None) if isinstance(item, Group) and is_frame else item)
    return tuple(items)


def _with_rim(whole: Group) -> tuple[Item, ...]:
    """A cloud, or a flag with a white stripe, would fade into the paper. The rim shows only outside its pale parts."""
    rim = _rim(whole, 1)
    return (rim, whole) if rim else (whole,)


def _rim(item: Item, scale: float) -> Item | None:
    if isinstance(item, Group):
        rims = [_rim(inner, scale * scale_of(item.matrix)) for inner in item.items]
        return replace(item, items=tuple(filter(None, rims))) if any(rims) else None
    if not isinstance(item, Path) or not isinstance(item.fill, str) or contrast(item.fill, WHITE) >= _PALE:
        return None
    if max(item.outline.box.width, item.outline.box.height) * scale < _GRID / 4:
        return None
    return Path(item.outline, None, Stroke(_RIM_COLOR, _RIM / scale, (), "round", "round"))


def _pen_for(color: Color) -> Color:
    shades = (mix(color, BLACK, step / 10) for step in range(11))
    return next(shade for shade in shades if contrast(shade, WHITE) >= 3.5)


def _outlined(item: Item, scale: float, is_key: bool) -> Item:
    """A trace of each colour stays, or a red circle and a blue one would be the same. A key's digit turns dark."""
    if isinstance(item, Group):
        scale *= scale_of(item.matrix)
        return replace(item, items=tuple(_outlined(inner, scale, is_key) for inner in item.items))
    if not isinstance(item, Path) or item.fill is None:
        return item
    color = item.fill.stops[0][1] if isinstance(item.fill, Gradient) else item.fill
    if is_key and color == WHITE:
        return replace(item, fill=BLACK)
    thinnest = min(item.outline.box.width, item.outline.box.height) * scale
    if thinnest < _DETAIL and contrast(color, WHITE) >= 1.5:
        return replace(item, fill=color)
    width = min(_LINE, thinnest / _DETAIL) / scale
    strength = _DARK_TINT if contrast(color, WHITE) > _DARK else _TINT
    return replace(item, fill=tint(color, strength), stroke=Stroke(_pen_for(color), width, (), "round", "round"))
