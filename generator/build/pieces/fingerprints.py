"""A short digest of what a face looks like, by which a later build can tell whether it has changed."""

from array import array
from collections.abc import Iterable, Sequence
from hashlib import sha256

from generator.core.geometry import Outline
from generator.core.scene import Gradient, Group, Image, Item, Path, Scene, SceneFont, Shaped, Stroke, Text
from generator.core.shapes import Shape

_DIGITS = 16
_ITEMS_KEPT, _WORDS_KEPT = 1024, 30_000
_FINER = 1000
"""For scales and ems, which are small numbers that stand for large differences."""


def _numbers(values: Iterable[float]) -> bytes:
    """Single precision around 1024 rounds to 0.0001, and so drops the last digits, in which machines differ."""
    return array("f", [value + 1024 for value in values]).tobytes()


def _digest(*parts: bytes) -> bytes:
    return sha256(b"|".join(parts)).digest()


def _outline(outline: Outline) -> bytes:
    operators = "".join([operator for operator, _ in outline.segments])
    return operators.encode() + _numbers([value for _, values in outline.segments for value in values])


def _stroke(stroke: Stroke | None) -> bytes:
    if stroke is None:
        return b""
    lengths = stroke.width, stroke.miter_limit, stroke.dash_offset, *stroke.dash
    return f"{stroke.color} {stroke.cap} {stroke.join}".encode() + _numbers(lengths)


def _path(path: Path) -> bytes:
    if isinstance(fill := path.fill, Gradient):
        colors = " ".join(color for _, color in fill.stops)
        paint = f"{colors} {fill.radial}".encode() + _numbers((*fill.start, *fill.end, *(at for at, _ in fill.stops)))
    else:
        paint = (fill or "").encode()
    return _digest(b"path", _outline(path.outline), paint, _stroke(path.stroke), bytes([path.even_odd]))


def _font(font: SceneFont) -> bytes:
    """The key of one of the computer's own fonts is its path, a '#', and then its place in that file and its axes."""
    _, is_installed, rest = font.key.rpartition("#")
    name = font.name.postscript + rest.lstrip("0123456789") if is_installed else font.key
    return name.encode("utf-8", "replace")


class Fingerprints:
    """Most items and words recur from face to face, so each is worked out once.

    They are kept by id, with the thing itself, so that the id stays its own.
    """

    def __init__(self) -> None:
        self._items: dict[int, tuple[Item, bytes]] = {}
        self._shared: dict[int, tuple[tuple[Item, ...], bytes]] = {}
        self._fonts: dict[str, bytes] = {}
        self._glyphs: dict[int, bytes] = {}
        self._words: list[Shaped] = []

    def of(self, scenes: Sequence[Scene], shape: Shape) -> str:
        """Of one face, or of all the pages of a document. Stamps don't count."""
        size = _numbers((scenes[0].width, scenes[0].height))
        return _digest(shape.signature.encode(), size, *[self._all(scene.items) for scene in scenes]).hex()[:_DIGITS]

    def _all(self, items: tuple[Item, ...]) -> bytes:
        parts, known = [], self._items
        for item in items:
            found = known.get(id(item))
            if found is None:
                if len(known) > _ITEMS_KEPT:
                    known.clear()
                found = known[id(item)] = item, self._item(item)
            parts.append(found[1])
        return b"".join(parts)

    def _item(self, item: Item) -> bytes:
        if isinstance(item, Text):
            return self._text(item)
        if isinstance(item, Path):
            return _path(item)
        if isinstance(item, Image):
            return _digest(b"image", item.bitmap.key.encode(), _numbers(item.box))
        return b"" if item.origin.is_stamp or item.echo else self._group(item)

    def _group(self, group: Group) -> bytes:
        if not group.shared:
            inside = _digest(self._all(group.items))
        elif id(group.items) in self._shared:
            inside = self._shared[id(group.items)][1]
        else:
            inside = _digest(self._all(group.items))
            self._shared[id(group.items)] = group.items, inside
        *scales, across, down = group.matrix
        numbers = _numbers((*[scale * _FINER for scale in scales], across, down, group.opacity))
        clip = _outline(group.clip) + bytes([group.clip_even_odd]) if group.clip else b""
        return _digest(b"group", inside, numbers, clip)

    def _text(self, text: Text) -> bytes:
        """In one font, the letters and the width of a run of ASCII settle its glyphs, and are quicker to read."""
        parts, numbers, fonts = [text.color.encode()], [text.size], self._fonts
        for run in text.runs:
            numbers += run.x, run.y, run.width
            if run.font.key not in fonts:
                fonts[run.font.key] = _font(run.font)
            parts += fonts[run.font.key], run.text.encode() if run.text.isascii() else self._glyphs_of(run.words)
        if text.outline:
            parts.append(_stroke(text.outline))
        if text.shadow:
            parts.append(text.shadow.color.encode())
            numbers += text.shadow.across, text.shadow.down
        return b"|".join((b"text", _numbers(numbers), *parts))

    def _glyphs_of(self, words: tuple[Shaped, ...]) -> bytes:
        try:
            return b"".join(map(self._glyphs.__getitem__, map(id, words)))
        except KeyError:
            self._learn(words)
            return self._glyphs_of(words)

    def _learn(self, words: tuple[Shaped, ...]) -> None:
        if len(self._words) > _WORDS_KEPT:
            self._glyphs.clear()
            self._words.clear()
        for word in words:
            if id(word) not in self._glyphs:
                numbers = []
                for _, advance, glyphs in word.clusters:
                    numbers.append(advance * _FINER)
                    for number, across, down in glyphs:
                        numbers += number, across * _FINER, down * _FINER
                self._glyphs[id(word)] = _numbers(numbers)
                self._words.append(word)
