"""Icons, on a square of 24: Lucide's, and those that a pack draws in the same style."""

from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from generator.art.lucide import lucide_outline, packed_icons
from generator.art.pictures import Pictures
from generator.core.colors import Color, parse_color
from generator.core.geometry import Box, Outline, moved
from generator.core.node import Node
from generator.core.pathdata import parse_path
from generator.core.problems import BadValue, InputError, closest, did_you_mean, quote
from generator.core.scene import Bitmap, Group, Image, Item, Path, Scene, Stroke

KEYS = ("icon", "path", "solid", "color", "fill", "tint")
GRID = 24


class Icon(Struct, frozen=True, eq=False):
    lines: tuple[Outline, ...] = ()
    solid: Outline | None = None
    art: tuple[Item, ...] = ()
    tinted: str = ""
    """In place of `art`: a file of one colour, to be drawn in the icon's."""
    color: Color | None = None
    """Its own colour, wherever the layout names none."""
    fill: Color | None = None


class Icons:
    """The icons of one pack. Each is drawn once for each look, so that a file can hold it once."""

    def __init__(self, theme: Node, palette: Mapping[str, Color], pictures: Pictures) -> None:
        self._palette, self._pictures = palette, pictures
        self._lucide: dict[str, Icon] = {}
        self._drawn: dict[tuple[Icon, Color, float, Color | None], tuple[Item, ...]] = {}
        self._own = {name: self._read_or_report(node) for name, node in theme.entries().items()}
        self._own_lower = {name.lower(): icon for name, icon in self._own.items()}

    def names(self) -> list[str]:
        return [*self._own, *packed_icons()]

    def has(self, name: str) -> bool:
        return name in self._own or name.lower() in self._own_lower or name.lower() in packed_icons()

    def get(self, name: str) -> Icon:
        if not self.has(name):
            raise BadValue(f"There is no icon {quote(name)}.", _hint_for(name, self.names()), "unknown-icon")
        return self._own.get(name) or self._own_lower.get(name.lower()) or self._from_lucide(name)

    def draw(
        self, icon: Icon, x: float, y: float, size: float, color: Color, weight: float, fill: Color | None
    ) -> Group:
        look = icon, color, weight, fill
        if look not in self._drawn:
            stroke = Stroke(color, weight, (), "round", "round")
            paths = [Path(outline, fill, stroke) for outline in icon.lines]
            if icon.solid:
                paths.append(Path(icon.solid, color, even_odd=True))
            art = (_on_grid(self._pictures.in_color(icon.tinted, color)),) if icon.tinted else icon.art
            self._drawn[look] = (*art, *paths)
        return Group(self._drawn[look], moved(x, y, size / GRID), shared=True, art=True)

    def _read_or_report(self, node: Node) -> Icon:
        try:
            return self._read(node)
        except BadValue as fault:
            node.reject(fault)
        except InputError as error:
            for problem in error.problems:
                node.error(problem.code, problem.message, problem.hint)
        return Icon()

    def _read(self, node: Node) -> Icon:
        """An entry of theme.icons: a Lucide name, a picture file, or a mapping that can add lines and colours."""
        if not isinstance(node.value, dict):
            return self._named(node.text())
        node.only(*KEYS)
        base = self._named(node["icon"].text()) if node["icon"].given else Icon()
        if node["tint"].flag(False):
            if not base.art:
                node["tint"].error(
                    "bad-value", "Only a picture file is tinted.", "Name one under 'icon', or remove 'tint'."
                )
            base = Icon(tinted=node["icon"].text()) if base.art else base
        return replace(
            base,
            lines=(*base.lines, *(parse_path(data.text()) for data in node["path"].items())),
            solid=parse_path(node["solid"].text()) if node["solid"].given else None,
            color=parse_color(node["color"].text(), self._palette) if node["color"].given else None,
            fill=parse_color(node["fill"].text(), self._palette) if node["fill"].given else None,
        )

    def _named(self, name: str) -> Icon:
        if "." not in name:
            return self._from_lucide(name)
        return Icon(art=(_on_grid(self._pictures.load(name)),))

    def _from_lucide(self, written: str) -> Icon:
        name = written.lower()
        if name not in packed_icons():
            raise BadValue(f"There is no icon {quote(name)}.", _hint_for(name, packed_icons()), "unknown-icon")
        if name not in self._lucide:
            self._lucide[name] = Icon((lucide_outline(name),))
        return self._lucide[name]


def nearest_icon(word: str, names: Collection[str], cutoff: float) -> str | None:
    """A slip of one letter comes first; then a name that has the whole word, such as waves-horizontal for waves."""
    word = word.lower()
    holding = [name for name in names if f"-{word}-" in f"-{name.lower()}-"]
    if not holding:
        return closest(word, names, cutoff)
    plainest = min(holding, key=lambda name: (not name.startswith(word), name.count("-"), name))
    return closest(word, names, 0.85) or plainest


def _hint_for(word: str, names: Collection[str]) -> str:
    near = nearest_icon(word, names, 0.6)
    return f"Did you mean {quote(near)}?" if near else did_you_mean(word, names)


def _on_grid(art: Bitmap | Scene) -> Item:
    scale = GRID / max(art.width, art.height)
    width, height = art.width * scale, art.height * scale
    box = Box((GRID - width) / 2, (GRID - height) / 2, width, height)
    return Image(art, box) if isinstance(art, Bitmap) else Group(art.items, moved(box.x, box.y, scale))
