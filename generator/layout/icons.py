"""Icons, on a square of 24: Lucide's, and those that a pack draws in the same style."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path as FilePath
from zipfile import ZipFile

from generator.core.colors import Color
from generator.core.geometry import Box, Outline, moved
from generator.core.lengths import BadValue
from generator.core.node import Node
from generator.core.pathdata import parse_path, parse_shapes
from generator.core.problems import did_you_mean, quote
from generator.core.scene import Bitmap, Group, Image, Item, Path, Scene, Stroke

KEYS = ("icon", "path", "solid", "color", "fill")
GRID = 24


@dataclass(frozen=True)
class Icon:
    lines: tuple[Outline, ...] = ()
    solid: Outline | None = None
    art: tuple[Item, ...] = ()
    color: Color | None = None
    """Its own colour, wherever the layout names none."""
    fill: Color | None = None
    _drawn: dict[tuple[object, ...], tuple[Item, ...]] = field(default_factory=dict, compare=False, init=False)

    def at(
        self, x: float, y: float, size: float, color: Color, weight: float = 2.0, fill: Color | None = None
    ) -> Group:
        key = color, weight, fill
        if key not in self._drawn:
            stroke = Stroke(color, weight, (), "round", "round")
            paths = [Path(outline, fill, stroke) for outline in self.lines]
            paths += [Path(self.solid, color, even_odd=True)] if self.solid else []
            self._drawn[key] = (*self.art, *paths)
        return Group(self._drawn[key], moved(x, y, size / GRID), shared=True, art=True)


@cache
def _archive() -> ZipFile:
    spec = find_spec("lucide")
    assert spec is not None and spec.origin is not None
    from io import BytesIO

    return ZipFile(BytesIO((FilePath(spec.origin).parent / "lucide.zip").read_bytes()))


@cache
def line_icon_names() -> dict[str, None]:
    return dict.fromkeys(name.removesuffix(".svg") for name in _archive().namelist())


@cache
def line_icon(name: str) -> Icon:
    if name not in line_icon_names():
        raise BadValue(f"There is no icon {quote(name)}.", did_you_mean(name, line_icon_names()), "unknown-icon")
    return Icon((parse_shapes(re.sub(rb"<\?xml.*?>", b"", _archive().read(f"{name}.svg"))),))


def read_icon(node: Node, color: Callable[[str], Color], picture: Callable[[str], Bitmap | Scene]) -> Icon:
    """An entry of theme.icons: a Lucide name, a picture file, or a mapping that can add lines and colours."""
    if not isinstance(node.value, dict):
        return _named(node.text(), picture)
    node.only(*KEYS)
    base = _named(node["icon"].text(), picture) if node["icon"].given else Icon()
    return replace(
        base,
        lines=(*base.lines, *(parse_path(data.text()) for data in node["path"].items())),
        solid=parse_path(node["solid"].text()) if node["solid"].given else None,
        color=color(node["color"].text()) if node["color"].given else None,
        fill=color(node["fill"].text()) if node["fill"].given else None,
    )


def _named(name: str, picture: Callable[[str], Bitmap | Scene]) -> Icon:
    if "." not in name:
        return line_icon(name)
    art = picture(name)
    scale = GRID / max(art.width, art.height)
    box = Box((GRID - art.width * scale) / 2, (GRID - art.height * scale) / 2, art.width * scale, art.height * scale)
    return Icon(art=(Image(art, box) if isinstance(art, Bitmap) else Group(art.items, moved(box.x, box.y, scale)),))
