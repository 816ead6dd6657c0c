"""Filling an outline with an SVG gradient."""

import io
import math
from typing import NamedTuple

from msgspec.structs import replace

from generator.art.bitmaps import bitmap_of
from generator.art.svg import values
from generator.art.svg.style import Styled
from generator.art.svg.vetting import vet
from generator.core.colors import BLACK, rgb
from generator.core.geometry import IDENTITY, Box, Outline, Point, inverse, scale_of, then
from generator.core.scene import Bitmap, Gradient, Group, Image, Item, Path
from generator.files.cache import cached_bytes

TAGS = ("linearGradient", "radialGradient")
_UNIT_SQUARE = Box(0, 0, 1, 1)
_MOST_STOPS = 1000
_FADE_PIXELS = 256
_FADE_STEPS = 4096
_FADE_COST = 50


class Stop(NamedTuple):
    offset: float
    tone: values.Tone


def stops_of(gradient: Styled) -> list[Stop]:
    stops: list[Stop] = []
    gradient.source.spend(len(gradient.element.children) // 20)
    for element in gradient.element.children:
        if element.tag == "stop":
            vet(stop := gradient.child(element))
            offset = max(stop.attribute("offset", values.share, 0.0), stops[-1].offset if stops else 0)
            color, alpha = stop.get("stop-color", stop.to_tone, values.Tone(BLACK, 1))
            stops.append(Stop(offset, values.Tone(color, alpha * stop.get("stop-opacity", values.share, 1.0))))
    return stops


def faded(items: list[Item], opacity: float) -> list[Item]:
    if opacity <= 0 or not items:
        return []
    return items if opacity >= 1 else [Group(tuple(items), opacity=opacity)]


def fill_with_gradient(gradient: Styled, outline: Outline, even_odd: bool, box: Box) -> list[Item]:
    """`box` is the one that objectBoundingBox refers to."""
    vet(gradient)
    stops = stops_of(gradient)
    units = gradient.units("gradientUnits", "objectBoundingBox", box)
    matrix = then(gradient.attribute("gradientTransform", values.transform, IDENTITY), units)
    if not stops or scale_of(matrix) < 1 / values.FARTHEST:
        return []
    if units is not IDENTITY:
        gradient.viewport = _UNIT_SQUARE
    start, end = _axis(gradient)
    if len(stops) == 1 or math.dist(start, end) < 1 / values.FARTHEST:
        color, alpha = stops[-1].tone
        return faded([Path(outline, color, None, even_odd)], alpha)
    # Files round their numbers, so the gradient is drawn at about the scale of the shape.
    scale = scale_of(matrix)
    matrix = then((1 / scale, 0, 0, 1 / scale, 0, 0), matrix)
    outline = outline.through(inverse(matrix))
    axis = Gradient((), _times(start, scale), _times(end, scale), gradient.tag == "radialGradient")
    stops = [Stop(0, stops[0].tone), *stops, Stop(1, stops[-1].tone)]
    axis, stops = _spread(gradient, axis, stops, outline.box)
    stops = _strictly_rising(stops)
    if len({stop.tone.alpha for stop in stops}) == 1:
        paint = replace(axis, stops=tuple((stop.offset, stop.tone.color) for stop in stops))
        return faded([Group((Path(outline, paint, None, even_odd),), matrix)], stops[0].tone.alpha)
    gradient.source.spend(_FADE_COST)
    picture = Image(_as_bitmap(axis, stops, outline.box), outline.box)
    return [Group((picture,), matrix, outline, clip_even_odd=even_odd)]


def _times(point: Point, scale: float) -> Point:
    return point[0] * scale, point[1] * scale


def _axis(gradient: Styled) -> tuple[Point, Point]:
    if gradient.tag == "linearGradient":
        start = gradient.length("x1"), gradient.length("y1")
        return start, (gradient.length("x2", gradient.viewport.width), gradient.length("y2"))
    x, y = gradient.length("cx", gradient.viewport.width / 2), gradient.length("cy", gradient.viewport.height / 2)
    radius = gradient.size("r", gradient.to_length("50%"))
    focus = gradient.length("fx", x), gradient.length("fy", y)
    if math.dist(focus, (x, y)) + gradient.size("fr") > radius / 50:
        message = "A radial gradient starts at its centre, not at its focus."
        gradient.source.warn(message, gradient.line, "Move the centre there, or save the picture as PNG.")
    return (x, y), (x + radius, y)


def _along(axis: Gradient, point: Point) -> float:
    """0 at the gradient's start, and 1 at its end."""
    (x1, y1), (x2, y2), length = axis.start, axis.end, math.dist(axis.start, axis.end)
    if axis.radial:
        return math.dist(axis.start, point) / length
    return ((point[0] - x1) * (x2 - x1) + (point[1] - y1) * (y2 - y1)) / length**2


def _spread(gradient: Styled, axis: Gradient, stops: list[Stop], box: Box) -> tuple[Gradient, list[Stop]]:
    """A gradient that repeats becomes a longer one, with its stops written out."""
    methods = ("pad", "repeat", "reflect")
    method = gradient.attribute("spreadMethod", lambda text: methods[methods.index(text)], "pad")
    if method == "pad":
        return axis, stops
    reach = [_along(axis, corner) for corner in box.corners()]
    first = 0 if axis.radial else math.floor(min(reach))
    count = max(math.ceil(max(reach)) - first, 1)
    if count * len(stops) > _MOST_STOPS:
        gradient.source.warn("A gradient that repeats so often is drawn only once.", gradient.line)
        return axis, stops
    gradient.source.spend(count // 5)
    mirrored = [Stop(1 - stop.offset, stop.tone) for stop in reversed(stops)]
    repeated = []
    for turn in range(count):
        is_mirrored = method == "reflect" and (first + turn) % 2 == 1
        repeated += [Stop((turn + stop.offset) / count, stop.tone) for stop in (mirrored if is_mirrored else stops)]
    (x1, y1), (x2, y2) = axis.start, axis.end
    start, end = ((x1 + (x2 - x1) * turn, y1 + (y2 - y1) * turn) for turn in (first, first + count))
    return replace(axis, start=start, end=end), repeated


def _strictly_rising(stops: list[Stop]) -> list[Stop]:
    """Renderers want no two stops in one place."""
    nudge = 1e-5
    whole = 1 + (len(stops) - 1) * nudge
    return [Stop((stop.offset + index * nudge) / whole, stop.tone) for index, stop in enumerate(stops)]


def _as_bitmap(axis: Gradient, stops: list[Stop], box: Box) -> Bitmap:
    """A Scene's gradients are opaque, so one that fades out becomes a small, smooth picture."""
    return bitmap_of(
        cached_bytes("fade", (_FADE_PIXELS, axis, stops, box), lambda: _png(axis, stops, box)), "a gradient"
    )


def _png(axis: Gradient, stops: list[Stop], box: Box) -> bytes:
    import numpy
    from PIL import Image as Pillow

    centres = (numpy.arange(_FADE_PIXELS) + 0.5) / _FADE_PIXELS
    (x1, y1), (x2, y2), length = axis.start, axis.end, math.dist(axis.start, axis.end)
    xs, ys = numpy.meshgrid(box.x - x1 + box.width * centres, box.y - y1 + box.height * centres)
    along = numpy.hypot(xs, ys) / length if axis.radial else (xs * (x2 - x1) + ys * (y2 - y1)) / length**2
    offsets = [stop.offset for stop in stops]
    channels = zip(*((*rgb(stop.tone.color), stop.tone.alpha) for stop in stops), strict=True)
    steps = numpy.linspace(along.min(), along.max(), _FADE_STEPS)
    tones = numpy.column_stack([numpy.interp(steps, offsets, channel) for channel in channels])
    nearest = numpy.interp(along, steps[[0, -1]], (0.5, _FADE_STEPS - 0.5)).astype(int)
    pixels = (tones * 255).round().astype("uint8").take(nearest, axis=0)
    Pillow.fromarray(pixels).save(file := io.BytesIO(), "png", compress_level=1)
    return file.getvalue()
