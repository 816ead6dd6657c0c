"""How much of each bitmap some Scenes show, and how large."""

import math
from collections.abc import Iterable

from generator.art.preparing import Need
from generator.core.geometry import IDENTITY, Box, Matrix, inverse, then
from generator.core.scene import Bitmap, Group, Image, Item, Scene


class Needs:
    """One Need for each bitmap, however often it is drawn, so that a file holds it once."""

    def __init__(self) -> None:
        self.of: dict[Bitmap, Need] = {}
        # By id, with the items themselves, so that the id stays their own.
        self._drawings: dict[int, tuple[tuple[Item, ...], bool]] = {}

    def add(self, scene: Scene) -> None:
        self._add(scene.items, IDENTITY, Box(0, 0, scene.width, scene.height))

    def _add(self, items: Iterable[Item], matrix: Matrix, view: Box) -> None:
        """`view` is what shows, in the items' own coordinates."""
        for item in items:
            if type(item) is Image:
                self._add_image(item, matrix, view)
            elif type(item) is Group and not item.echo and self._has_bitmaps(item):
                try:
                    inner = view.through(inverse(item.matrix))
                except ZeroDivisionError:
                    continue
                if shown := _common(inner, item.clip.box if item.clip else inner):
                    self._add(item.items, then(item.matrix, matrix), shown)

    def _has_bitmaps(self, group: Group) -> bool:
        is_a_drawing = group.shared and group.art
        if is_a_drawing and id(group.items) in self._drawings:
            return self._drawings[id(group.items)][1]
        found = any(type(item) is Image or (type(item) is Group and self._has_bitmaps(item)) for item in group.items)
        if is_a_drawing:
            self._drawings[id(group.items)] = group.items, found
        return found

    def _add_image(self, image: Image, matrix: Matrix, view: Box) -> None:
        x, y, width, height = image.box
        shown = _common(view, image.reach or image.box)
        if shown is None or min(width, height) <= 0:
            return
        edges = (shown.x - x) / width, (shown.y - y) / height, (shown.right - x) / width, (shown.bottom - y) / height
        need = Need(*edges, width * math.hypot(*matrix[:2]) / 25.4, height * math.hypot(*matrix[2:4]) / 25.4)
        self.of[image.bitmap] = need.joined(self.of.get(image.bitmap, need))


def _common(one: Box, other: Box) -> Box | None:
    shared = one.shared_with(other)
    return shared if shared.width > 0 and shared.height > 0 else None
