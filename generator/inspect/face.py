"""Reading a finished face as a printer would: is its text safe from the cut, clear, legible and sharp?"""

from typing import NamedTuple

from generator.core.colors import WHITE, Color, contrast, mix
from generator.core.geometry import IDENTITY, Box, Matrix, Outline, Point, apply, scale_of, then
from generator.core.lengths import PT
from generator.core.problems import quote
from generator.core.scene import Gradient, Group, Image, Item, Paint, Path, Text
from generator.core.shapes import Shape
from generator.inspect.report import FaceReport

SMALLEST_TYPE = 6 * PT
LEAST_CONTRAST = 4.5
LEAST_DPI = 200
_SLACK = 0.05
_BAND = 10.0
_CARD_HEIGHT = 125


class _Ground(NamedTuple):
    """Something that text may lie on. With no paint it is a picture, whose colours aren't known."""

    outline: Outline
    box: Box
    matrix: Matrix
    paint: Paint | None
    opacity: float


class _Placed(NamedTuple):
    text: Text
    box: Box
    matrix: Matrix


class Inspection:
    """Warnings about a layout are given once, at the layout; those that depend on a cell, at that cell."""

    def __init__(self, report: FaceReport, shape: Shape, margin: float) -> None:
        self.report, self.shape, self.margin = report, shape, margin
        self.grounds: list[_Ground] = []
        self.bands: dict[int, list[_Placed]] = {}
        self.comparisons = 0
        self.texts: list[tuple[_Placed, int]] = []
        """Each with the number of grounds drawn before it."""
        self.clipped: set[int] = set()
        """The grounds that may not reach as far as their outlines."""

    def run(self, items: tuple[Item, ...]) -> None:
        self.walk(items)
        for placed, first in self.texts:
            for index, ground in enumerate(self.grounds[first : first + 100], first):
                if ground.box.overlaps(placed.box, 0.3) and index not in self.clipped and _covers(ground, placed):
                    message, hint = f"A shape covers {_words(placed)}.", "Move one of them, or draw the text later."
                    self.report.warn("text-overlap", message, hint, self.report.place_of(placed.text.origin))
                    break

    def walk(self, items: tuple[Item, ...], matrix: Matrix = IDENTITY, opacity: float = 1.0) -> None:
        for item in items:
            if type(item) is Path:
                if item.fill:
                    box = item.outline.box if matrix is IDENTITY else item.outline.box.through(matrix)
                    self.grounds.append(_Ground(item.outline, box, matrix, item.fill, opacity))
            elif type(item) is Text:
                self._text(item, matrix, opacity)
            elif type(item) is Image:
                self._image(item, matrix)
            elif type(item) is Group:
                if item.clip and any(type(i) is Image or (type(i) is Group and i.art) for i in item.items[:1]):
                    inner = then(item.matrix, matrix)
                    self.grounds.append(_Ground(item.clip, item.clip.box.through(inner), inner, None, 1))
                if not item.art:
                    inner, texts, grounds = then(item.matrix, matrix), len(self.texts), len(self.grounds)
                    self.walk(item.items, inner, opacity * item.opacity)
                    if item.clip:
                        self.clipped.update(range(grounds, len(self.grounds)))
                        self._clip(item.clip, inner, self.texts[texts:])

    def _clip(self, clip: Outline, matrix: Matrix, texts: list[tuple[_Placed, int]]) -> None:
        for placed, _ in texts:
            if not all(clip.contains(*_undo(matrix, *point)) for point in _probes(placed)):
                message, hint = f"{_words(placed)} is cut off by its group.", "Shorten it, or enlarge the group."
                self.report.error("text-overflow", message, hint, placed.text.origin, placed.box)

    def _image(self, image: Image, matrix: Matrix) -> None:
        dpi = image.bitmap.width / (image.box.width * scale_of(matrix) / 25.4)
        if dpi < LEAST_DPI - 0.5:
            wanted = round(image.bitmap.width * 300 / dpi)
            hint = f"Use one about {wanted} pixels wide, or print it smaller."
            place = self.report.place_of(image.origin)
            self.report.warn("low-resolution", f"This image prints at {dpi:.0f} dpi, and will look soft.", hint, place)

    def _text(self, text: Text, matrix: Matrix, opacity: float) -> None:
        plain = matrix is IDENTITY
        placed = _Placed(text, text.box if plain else text.box.through(matrix), matrix)
        size = text.size if plain else text.size * scale_of(matrix)
        if size < SMALLEST_TYPE - 0.004:
            message = f"Type of {size / PT:.2g} pt is too small to read."
            self.report.warn("tiny-text", message, "Use 6 pt or more, and 8 pt for body text.", text.origin.place)
        self.texts.append((placed, len(self.grounds)))
        self._edges(placed)
        self._contrast(placed, opacity)
        if plain or abs(matrix[0] * matrix[1]) < 1e-6:
            self._overlaps(placed)

    def _edges(self, placed: _Placed) -> None:
        report, whole = self.report, self.report.whole
        x, y, width, height = placed.box
        if self.shape.fills_box:
            clearance = min(x, y, whole.width - x - width, whole.height - y - height)
            outside, near = clearance < -0.3, clearance < self.margin - _SLACK and self.margin > 0
        else:
            corners = [corner for box in _run_boxes(placed) for corner in box.corners()]
            outside, near = (
                not all(self.shape.outline(whole, grow).contains(*corner) for corner in corners)
                for grow in (0.6, 0.3 - self.margin)
            )
        if report.overflowed:
            # What an overflowing box pushes down is not at fault itself.
            pushed = any(box.x - 0.1 <= x <= box.right and y + height > box.bottom for box in report.boxes)
            if pushed or report.place_of(placed.text.origin) in report.overflowed:
                return
        if outside:
            message, hint = f"{_words(placed)} runs off the edge.", "Move its box onto the piece."
            report.error("text-overflow", message, hint, placed.text.origin, placed.box)
        elif near:
            message = f"This text comes within {self.margin:g} mm of the cut."
            report.warn(
                "near-cut", message, "Move it inwards: scissors and printers both wander.", placed.text.origin.place
            )

    def _contrast(self, placed: _Placed, opacity: float) -> None:
        x, y, width, height = placed.box
        color, behind = placed.text.color, self._behind(x + width / 2, y + height / 2, len(self.grounds))
        if behind is None:
            return
        ratio = contrast(color if opacity == 1 else mix(behind, color, opacity), behind)
        if ratio < LEAST_CONTRAST - 0.005:
            message = f"Text in {color} on {behind} has a contrast of {ratio:.1f}:1."
            hint = f"Make one darker or the other lighter, to reach {LEAST_CONTRAST}:1."
            self.report.warn("low-contrast", message, hint, placed.text.origin.place)

    def _behind(self, x: float, y: float, below: int) -> Color | None:
        for index in range(below - 1, max(below - 3000, 0) - 1, -1):
            outline, box, matrix, paint, opacity = self.grounds[index]
            if not (box[0] <= x <= box[0] + box[2] and box[1] <= y <= box[1] + box[3]):
                continue
            point = (x, y) if matrix is IDENTITY else _undo(matrix, x, y)
            if outline.is_box or outline.contains(*point):
                color = _color_at(paint, *point) if isinstance(paint, Gradient) else paint
                if opacity == 1 or color is None or len(self.grounds) - index > 200:
                    return color
                under = self._behind(x, y, index)
                return under and mix(under, color, opacity)
        return WHITE

    def _overlaps(self, placed: _Placed) -> None:
        """On a large face, a text is compared only with those in the same bands across it."""
        x, y, width, height = placed.box
        left, top, right, bottom = x + 0.1, y + 0.1, x + width - 0.1, y + height - 0.1
        bands = range(int(max(y, 0) // _BAND), int(min(bottom, self.report.whole.height) // _BAND) + 1)
        for band in bands if self.report.whole.height > _CARD_HEIGHT else (0,):
            others = self.bands.setdefault(band, [])
            for other in others[-200:]:
                ox, oy, other_width, other_height = other.box
                if top < oy + other_height and oy < bottom and left < ox + other_width and ox < right:
                    self._compare(placed, other)
            others.append(placed)

    def _compare(self, placed: _Placed, other: _Placed) -> None:
        self.comparisons += 1
        theirs = _run_boxes(other)[:100] if self.comparisons < 200 else []
        if theirs and any(a.overlaps(b, 0.1) for a in _run_boxes(placed)[:100] for b in theirs):
            message = f"{_words(placed)} is printed over {_words(other)}."
            place = self.report.place_of(placed.text.origin)
            self.report.warn("text-overlap", message, "Move one of the boxes, or make it smaller.", place)


def _run_boxes(placed: _Placed) -> list[Box]:
    size = placed.text.size
    boxes = [Box(r.x, r.y - size * r.font.cap_height, r.width, size * r.font.cap_height) for r in placed.text.runs]
    return [box.through(placed.matrix) for box in boxes]


def _probes(placed: _Placed) -> list[Point]:
    """Points along the middle of each run: in its first letter, its last, and three between."""
    size = placed.text.size
    return [
        apply(placed.matrix, run.x + size / 4 + (run.width - size / 2) * step / 4, run.y - size / 3)
        for run in placed.text.runs[:100]
        for step in range(5)
    ]


def _covers(ground: _Ground, placed: _Placed) -> bool:
    """A picture may be transparent there, so it doesn't count."""
    if ground.paint is None or ground.opacity < 0.9:
        return False
    return any(ground.outline.contains(*_undo(ground.matrix, *point)) for point in _probes(placed))


def _words(placed: _Placed) -> str:
    return quote(" ".join(run.text.strip() for run in placed.text.runs), 28)


def _undo(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    det = a * d - b * c or 1e-12
    return apply((d / det, -b / det, -c / det, a / det, 0, 0), x - e, y - f)


def _color_at(gradient: Gradient, x: float, y: float) -> Color:
    (x1, y1), (x2, y2) = gradient.start, gradient.end
    span = (x2 - x1) ** 2 + (y2 - y1) ** 2
    if gradient.radial:
        share = (((x - x1) ** 2 + (y - y1) ** 2) / span) ** 0.5
    else:
        share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / span
    for (start, one), (end, other) in zip(gradient.stops, gradient.stops[1:], strict=False):
        if share <= end:
            return mix(one, other, max(share - start, 0) / (end - start))
    return gradient.stops[-1][1]
