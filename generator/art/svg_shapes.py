"""The shapes that svglib makes of a drawing, as Scene items, told apart by name so as not to import ReportLab."""

import hashlib
import io
import math
from collections.abc import Iterator, Sequence
from typing import Any, Self

from generator.core import limits
from generator.core.colors import Color, from_rgb
from generator.core.geometry import IDENTITY, Box, Matrix, Outline, Segment, ellipse, inverse, polyline, rectangle
from generator.core.lengths import PT
from generator.core.problems import Place, quote, refuse
from generator.core.scene import Bitmap, Gradient, Group, Image, Item, Path, Scene, Stroke, Text
from generator.text.fonts import Typeface
from generator.text.measure import measure_label

_METRICS = {"mono": "Courier", "slab": "Times"}
_STEPS = (("M", 2), ("L", 2), ("C", 6), ("Z", 0))
_FARTHEST = 1e9
_SAMPLES = 48
_FADE_COST = 50


class FontName(str):
    """A standard font's name, which svglib measures text by, with the typeface that will really set it."""

    typeface: Typeface
    style: int

    @classmethod
    def of(cls, typeface: Typeface, style: int, family: str) -> Self:
        base = _METRICS.get(family, "Helvetica")
        slant, plain = ("Italic", "Roman") if base == "Times" else ("Oblique", "")
        name = cls(f"{base}-{(plain, 'Bold', slant, 'Bold' + slant)[style]}".rstrip("-"))
        name.typeface, name.style = typeface, style
        return name

    def __deepcopy__(self, _: object) -> Self:
        return self


def leaves(shape: Any) -> Iterator[Any]:
    if hasattr(shape, "contents"):
        for child in shape.contents:
            yield from leaves(child)
    elif hasattr(shape, "strokeWidth"):
        yield shape


def _sane(*numbers: float) -> None:
    if not all(abs(number) < _FARTHEST for number in numbers):
        raise ValueError("A number is too large to draw.")


def _color(color: Any) -> Color:
    return from_rgb(*color.rgb())


def _faded(items: list[Item], opacity: float) -> list[Item]:
    return items if opacity >= 1 or not items else [Group(tuple(items), opacity=opacity)] if opacity > 0 else []


def _alpha(color: Any, opacity: float | None) -> float:
    return float(getattr(color, "alpha", 1) if opacity is None else opacity)


def _outline(shape: Any) -> Outline:
    kind = type(shape).__name__
    if hasattr(shape, "operators"):
        segments: list[Segment] = []
        at = 0
        for operator, count in (_STEPS[code] for code in shape.operators):
            segments.append((operator, tuple(shape.points[at : at + count])))
            at += count
        outline = Outline.of(segments)
    elif kind in ("Polygon", "PolyLine"):
        outline = polyline(list(zip(shape.points[::2], shape.points[1::2], strict=True)), closed=kind == "Polygon")
    elif kind == "Line":
        outline = polyline([(shape.x1, shape.y1), (shape.x2, shape.y2)])
    else:
        left, top, right, bottom = shape.getBounds()
        box = Box(left, top, right - left, bottom - top)
        radius = min(shape.rx, shape.ry) if kind == "Rect" else 0
        outline = rectangle(box, (radius,) * 4) if kind == "Rect" else ellipse(box)
    _sane(*outline.box)
    return outline


def _stroke(shape: Any) -> Stroke | None:
    if shape.strokeColor is None or not shape.strokeWidth or type(shape).__name__ == "NoStrokePath":
        return None
    dash: Any = shape.strokeDashArray or []
    dash = dash[1] if len(dash) == 2 and isinstance(dash[1], list | tuple) else dash
    _sane(shape.strokeWidth, *dash)
    cap, join = ("butt", "round", "square")[shape.strokeLineCap], ("miter", "round", "bevel")[shape.strokeLineJoin]
    return Stroke(_color(shape.strokeColor), shape.strokeWidth, tuple(dash) if sum(dash) > 0.01 else (), cap, join)


def _size_of(items: Sequence[Item]) -> int:
    return sum(_size_of(item.items) if isinstance(item, Group) else 1 for item in items)


class Translator:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.opacities: dict[int, tuple[object, float]] = {}
        """By id, with the shape itself, so that the id stays its own."""
        self._count = 0

    def scene(self, drawing: Any) -> Scene:
        width, height = drawing.width * PT, drawing.height * PT
        if not (1e-3 < min(width, height) <= max(width, height) < _FARTHEST):
            refuse("bad-image", "The drawing has no size.", "Give it a viewBox, or a width and height.", self.place)
        upright = Group(tuple(self._all(drawing.contents)), (PT, 0, 0, -PT, 0, height))
        return Scene(width, height, (Group((upright,), clip=rectangle(Box(0, 0, width, height))),))

    def _spend(self, count: int) -> None:
        self._count += count
        if self._count > 2 * limits.SVG_ELEMENTS:
            message = f"The drawing has more than {limits.SVG_ELEMENTS:,} elements, with those that it shows."
            refuse("limit", message, "Simplify it, or save it as PNG.", self.place)

    def _all(self, shapes: list[Any]) -> list[Item]:
        items: list[Item] = []
        for index, shape in enumerate(shapes):
            if getattr(shape, "isClipPath", False):
                return [*items, Group(tuple(self._all(shapes[index + 1 :])), clip=_outline(shape))]
            following = shapes[index + 1] if index + 1 < len(shapes) else None
            drawn = self._text(shape, following) if type(shape).__name__ == "String" else self._one(shape)
            items += _faded(drawn, self.opacities.get(id(shape), (None, 1.0))[1])
        return items

    def _one(self, shape: Any) -> list[Item]:
        kind = type(shape).__name__
        if kind == "Group":
            items, matrix = self._all(shape.contents), tuple(shape.transform)
            _sane(*matrix)
            return items if matrix == IDENTITY or not items else [Group(tuple(items), matrix)]
        self._spend(1)
        if kind.endswith("GradientShape"):
            return _faded(self._gradient(shape, radial=kind.startswith("Radial")), shape._alpha)
        return self._image(shape) if kind == "Image" else self._path(shape)

    def _path(self, shape: Any) -> list[Item]:
        outline, stroke = _outline(shape), _stroke(shape)
        fill = getattr(shape, "fillColor", None)
        path = Path(outline, _color(fill) if fill else None, stroke, getattr(shape, "fillMode", 1) == 0)
        inside, edge = _alpha(fill, getattr(shape, "fillOpacity", None)), _alpha(shape.strokeColor, shape.strokeOpacity)
        if min(inside, edge) >= 1:
            return [path] if fill or stroke else []
        filled = _faded([path._replace(stroke=None)], inside) if fill else []
        return filled + (_faded([path._replace(fill=None)], edge) if stroke else [])

    def _gradient(self, shape: Any, *, radial: bool) -> list[Item]:
        start = (shape._cx, shape._cy) if radial else (shape._x0, shape._y0)
        end = (shape._cx + shape._r, shape._cy) if radial else (shape._x1, shape._y1)
        matrix: Matrix = tuple(shape._transform) if shape._transform else IDENTITY
        _sane(*start, *end, *matrix)
        outline = _outline(shape._clip_shape)
        even_odd = getattr(shape._clip_shape, "fillMode", 1) == 0
        outline = outline if matrix == IDENTITY else outline.through(inverse(matrix))
        colors = [shape._rl_colors[0], *shape._rl_colors, shape._rl_colors[-1]]
        # Renderers want stops that rise strictly from 0 to 1.
        places = [
            (place + i * 1e-4) / (1 + (len(colors) - 1) * 1e-4) for i, place in enumerate((0, *shape._positions, 1))
        ]
        gradient = Gradient(tuple(zip(places, map(_color, colors), strict=True)), start, end, radial)
        if len({color.alpha for color in colors}) == 1:
            return _faded([Group((Path(outline, gradient, None, even_odd),), matrix)], colors[0].alpha)
        self._spend(_FADE_COST)
        return [Group((Image(_fade(gradient, colors, outline.box), outline.box),), matrix, outline)]

    def _image(self, shape: Any) -> list[Item]:
        """svglib has turned its axes upwards for it."""
        art, flip = shape.path.art, (1, 0, 0, -1, shape.x, shape.y + shape.height)
        _sane(*flip, shape.width)
        if isinstance(art, Bitmap):
            return [Group((Image(art, Box(0, 0, shape.width, shape.height)),), flip)]
        self._spend(_size_of(art.items))
        return [Group((Group(art.items, (shape.width / art.width, 0, 0, shape.height / art.height, 0, 0)),), flip)]

    def _text(self, shape: Any, following: Any) -> list[Item]:
        name, size = shape.fontName, shape.fontSize
        _sane(size, shape.x, shape.y)
        runs, width, missing, unshapable = measure_label(shape.text, name.typeface, name.style, size)
        for char in (*missing, *unshapable):
            message = f"{quote(char)} (U+{ord(char):04X}) in this drawing can't be set."
            code = "unsupported-script" if char in unshapable else "missing-glyph"
            refuse(code, message, "Turn the drawing's text into paths.", self.place)
        color = shape.fillColor or getattr(shape, "strokeColor", None)
        if not (width > 0 and color):
            return []
        # Keep to the width by which svglib placed the next words, unless its font lacked these letters.
        left, _, right, _ = shape.getBounds()
        rooms = [following.x - left] if getattr(following, "y", None) == shape.y else []
        stretch = next((room / width for room in (*rooms, right - left) if 0.8 < room / width < 1.2), 1)
        x = shape.x - width * stretch * {"middle": 0.5, "end": 1}.get(shape.textAnchor, 0)
        text = Text(runs, size, _color(color), Box(0, -size, width, size))
        return _faded([Group((text,), (stretch, 0, 0, -1, x, shape.y))], _alpha(color, None))


def _fade(gradient: Gradient, colors: list[Any], box: Box) -> Bitmap:
    """A Scene's gradients are opaque, so one that fades out becomes a small, smooth picture."""
    from PIL import Image as Pillow

    (x1, y1), (x2, y2) = gradient.start, gradient.end
    span, shares = (x2 - x1) ** 2 + (y2 - y1) ** 2, []
    for y in (box.y - y1 + box.height * (i + 0.5) / _SAMPLES for i in range(_SAMPLES)):
        for x in (box.x - x1 + box.width * (i + 0.5) / _SAMPLES for i in range(_SAMPLES)):
            share = math.sqrt((x * x + y * y) / span) if gradient.radial else (x * (x2 - x1) + y * (y2 - y1)) / span
            shares.append(round(255 * min(max(share, 0), 1)))
    palette, index = [], 0
    for share in (step / 255 for step in range(256)):
        while index < len(colors) - 2 and gradient.stops[index + 1][0] < share:
            index += 1
        (low, _), (high, _) = gradient.stops[index : index + 2]
        pairs = zip(colors[index].rgba(), colors[index + 1].rgba(), strict=True)
        palette += [round(255 * min(max(a + (b - a) * (share - low) / (high - low), 0), 1)) for a, b in pairs]
    picture = Pillow.frombytes("L", (_SAMPLES, _SAMPLES), bytes(shares)).resize((256, 256), Pillow.Resampling.BILINEAR)
    picture.putpalette(palette, "RGBA")
    picture.convert("RGBA").save(file := io.BytesIO(), "png", compress_level=3)
    return Bitmap(hashlib.sha256(file.getvalue()).hexdigest()[:16], 256, 256, "png", file.getvalue())
