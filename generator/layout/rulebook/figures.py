"""A rulebook's pictures: files, and pieces of the pack. Those of one paragraph stand side by side."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from generator.core.geometry import Box, moved
from generator.core.lengths import parse_length
from generator.core.problems import BadValue, InputError
from generator.core.scene import Bitmap, Group, Item, Origin
from generator.inspect.face import LEAST_DPI
from generator.layout.flow import Strip, stacked
from generator.layout.model import Slice
from generator.layout.rulebook.parts import Parts
from generator.markdown.model import Picture, Value

_FACES = {"piece": "front", "back": "back"}
_BETWEEN = 4.0
_NARROWEST_CAPTION = 22.0
_USUAL_HEIGHT, _MOST_HEIGHT = 0.36, 0.72
"""Shares of a page. The tallest picture still leaves room for its heading and its caption."""


class _Figure(NamedTuple):
    shown: dict[str, str]
    width: float
    height: float
    caption: str
    origin: Origin

    @property
    def room(self) -> float:
        return max(self.width, _NARROWEST_CAPTION if self.caption else 0)


class Figures:
    def __init__(self, parts: Parts, file: Path, page_height: float) -> None:
        self.parts, self.face, self.file, self.page_height = parts, parts.face, file, page_height

    def strips(self, pictures: tuple[Picture, ...], width: float, *, most_height: float = 0) -> list[Strip]:
        across = max(min(len(pictures), int(width // (_NARROWEST_CAPTION + _BETWEEN))), 1)
        share = (width + _BETWEEN) / across - _BETWEEN
        rows: list[list[_Figure]] = []
        for picture in pictures:
            if figure := self._figure(picture, width, share, most_height or _USUAL_HEIGHT * self.page_height):
                if not rows or sum(each.room + _BETWEEN for each in rows[-1]) + figure.room > width + 0.01:
                    rows.append([])
                rows[-1].append(figure)
        return [Strip(self._row(row, width), self.parts.gap + 1, row[0].origin) for row in rows]

    def _row(self, figures: list[_Figure], width: float) -> Slice:
        """Their feet are level, so that their captions are."""
        rooms = [width] if len(figures) == 1 else [min(figure.room, width) for figure in figures]
        x, tallest = (width - sum(rooms) - _BETWEEN * (len(rooms) - 1)) / 2, max(each.height for each in figures)
        items: list[Item] = []
        height = 0.0
        for figure, room in zip(figures, rooms, strict=True):
            picture = {**figure.shown, "width": figure.width, "height": figure.height}
            drawn = stacked(self.parts.strips("picture", figure.origin, room, picture=picture, text=figure.caption))
            items.append(Group(tuple(drawn.items), moved(x, tallest - figure.height)))
            height = max(height, tallest - figure.height + drawn.height)
            x += room + _BETWEEN
        return Slice(items, height + 1)

    def _figure(self, picture: Picture, width: float, share: float, usual_height: float) -> _Figure | None:
        origin = picture.source.origin
        name = "".join(
            self.parts.value(part) if isinstance(part, Value) else str(part) for part in picture.source.parts
        )
        try:
            shown, own_width, own_height = self._find(name, origin)
            scale = min(1, share / own_width, usual_height / own_height)
            if picture.width:
                scale = min(_width(picture.width, width), width) / own_width
        except BadValue as fault:
            self.face.report.reject(fault, origin)
            return None
        except InputError as error:
            self.face.report.relay(error.problems, origin, Box(0, 0, 0, 0))
            return None
        scale = min(scale, _MOST_HEIGHT * self.page_height / own_height)
        return _Figure(shown, own_width * scale, own_height * scale, self.parts.markup(picture.caption), origin)

    def _find(self, name: str, origin: Origin) -> tuple[dict[str, str], float, float]:
        """And its own size. That of a bitmap is the largest at which it is sharp."""
        shown = {"file": "", "component": "", "name": "", "face": ""}
        kind, colon, rest = name.partition(":")
        if colon and kind in _FACES:
            component, _, piece = (part.strip() for part in unquote(rest).partition("/"))
            scene, _ = self.face.tools.find_piece(component, piece, _FACES[kind])
            return shown | {"component": component, "name": piece, "face": _FACES[kind]}, scene.width, scene.height
        if not name.strip():
            raise BadValue("This picture names no file.", "Write ![caption](file.png).", "missing-value")
        pictures = self.face.assets.pictures
        for spelling in (name, unquote(name)):
            if path := pictures.folder.exactly(spelling, origin.place, beside=self.file):
                name = path.relative_to(pictures.folder.root).as_posix()
                break
        art = pictures.load_unproven(name)
        scale = 25.4 / LEAST_DPI if isinstance(art, Bitmap) else 1
        return shown | {"file": name}, art.width * scale, art.height * scale


def _width(written: str, whole: float) -> float:
    if written.endswith("%"):
        width = parse_length(written[:-1]) * whole / 100
    elif written.endswith("px"):
        width = parse_length(written[:-2]) * 25.4 / 96
    else:
        width = parse_length(written)
    if width < 1:
        raise BadValue("This picture would be under 1 mm wide.", "Write a width such as {width=40mm}.", "out-of-range")
    return width
