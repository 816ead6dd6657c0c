"""Which part of a picture shows: its focal point, its turn, and the shape that it is cut to."""

from itertools import pairwise
from typing import Annotated, TypeAlias

from generator.core.geometry import Box, Outline, Point, bounds, rectangle
from generator.core.pathdata import parse_path
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.shapes import SHAPES, Shape
from generator.core.words import to_number
from generator.expressions.values import number, text
from generator.layout.properties import Palette, PropertyType

_DRAWN = {
    "diamond": "M1 0L2 1L1 2L0 1Z",
    "arch": "M0 12V4.5C0 2 2.2 0 5 0S10 2 10 4.5V12Z",
    "shield": "M5 0C6.6 .8 8.2 1.2 10 1.2V5.5C10 8.6 8 10.8 5 12C2 10.8 0 8.6 0 5.5V1.2C1.8 1.2 3.4 .8 5 0Z",
    "heart": "M5 9C1.6 6.5 0 4.8 0 2.8C0 1.2 1.2 0 2.7 0C3.7 0 4.5 .5 5 1.4"
    "C5.5 .5 6.3 0 7.3 0C8.8 0 10 1.2 10 2.8C10 4.8 8.4 6.5 5 9Z",
    "star": "M50 0L65.5 31.3L100 36.3L75 60.7L80.9 95.1L50 78.9L19.1 95.1L25 60.7L0 36.3L34.5 31.3Z",
}
_OTHER_NAMES = {"circle": "round", "ellipse": "round", "oval": "round", "hexagon": "hex", "none": "rect"}
_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
_STEPS_A_CURVE = 24


def _clip(value: object, _: Palette) -> Shape | Outline:
    """A path comes back on a square of 1."""
    written = text(value).strip()
    name = _OTHER_NAMES.get(written.lower(), written.lower())
    if name in SHAPES:
        return SHAPES[name]
    if name not in _DRAWN and not any(map(str.isdigit, written)):
        hint = did_you_mean(written, [*SHAPES, *_DRAWN])
        raise BadValue(f"{quote(written)} is not a shape.", f"{hint} Or give SVG path data.", "bad-choice")
    outline = parse_path(_DRAWN.get(name, written))
    x, y, width, height = _extent(outline)
    if min(width, height) < 1e-6:
        raise BadValue(f"{quote(written)} encloses nothing.", "Give a path that has both width and height.")
    return outline.through((1 / width, 0, 0, 1 / height, -x / width, -y / height))


def _extent(outline: Outline) -> Box:
    """An outline's own box takes in the handles of its curves."""
    drawn = [segment for segment in outline.segments if segment[1]]
    points = [(numbers[-2], numbers[-1]) for _, numbers in drawn]
    for (_, before), (operator, numbers) in pairwise(drawn):
        if operator == "C":
            xs, ys = (before[-2], *numbers[::2]), (before[-1], *numbers[1::2])
            steps = [step / _STEPS_A_CURVE for step in range(_STEPS_A_CURVE)]
            points += [(_along(xs, t), _along(ys, t)) for t in steps]
    return bounds(points or [(0, 0)])


def _along(controls: tuple[float, ...], t: float) -> float:
    a, b, c, d = controls
    return a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t**2 * (1 - t) + d * t**3


def _focus(value: object, _: Palette) -> Point:
    words = [text(each) for each in value] if isinstance(value, list) else text(value).replace(", ", " ").split()
    if len(words) == 1 and "%," in words[0]:
        words = words[0].split(",")
    point = [0.5, 0.5]
    if 0 < len(words) <= 2 and all(word.lower() in (*_SIDES, "center", "centre", "middle") for word in words):
        for axis, share in (_SIDES[word.lower()] for word in words if word.lower() in _SIDES):
            point[axis] = share
        return point[0], point[1]
    shares = [to_number(word.strip().removesuffix("%")) for word in words if word.strip().endswith("%")]
    valid = [share / 100 for share in shares if share is not None and 0 <= share <= 100]
    if len(words) != 2 or len(valid) != 2:
        hint = "Give how far across and down the picture it is, such as 50% 20%; or a side, such as top."
        raise BadValue(f"{quote(' '.join(words))} is not a focal point.", hint)
    return valid[0], valid[1]


def _turn(value: object, _: Palette) -> int:
    degrees = number(value)
    if degrees not in (-270, -180, -90, 0, 90, 180, 270):
        raise BadValue(f"{quote(text(value))} is not a quarter turn.", "Use 90, 180 or -90; or 'rotate' for any angle.")
    return int(degrees)


Turn: TypeAlias = Annotated[int, PropertyType("number", _turn)]
Clip: TypeAlias = Annotated[Shape | Outline, PropertyType("text", _clip)]
Focus: TypeAlias = Annotated[Point, PropertyType("lengths", _focus)]


def focused(picture: Box, frame: Box, focus: Point) -> Box:
    """The picture, moved to bring its focal point as near to the frame's middle as it can without leaving a gap."""

    def start(own: float, length: float, frame_start: float, frame_length: float, share: float) -> float:
        if length <= frame_length + 1e-6:
            return own
        wanted = frame_start + frame_length / 2 - share * length
        return min(max(wanted, frame_start + frame_length - length), frame_start)

    x = start(picture.x, picture.width, frame.x, frame.width, focus[0])
    y = start(picture.y, picture.height, frame.y, frame.height, focus[1])
    return picture._replace(x=x, y=y)


def edge_of(picture: Box, frame: Box, clip: Shape | Outline | None, radius: tuple[float, ...]) -> Outline:
    """The line around what shows of a picture, which may not fill its frame."""
    box = picture.shared_with(frame)
    if isinstance(clip, Outline):
        return clip.through((box.width, 0, 0, box.height, box.x, box.y))
    return clip.outline(box) if clip and not clip.fills_box else rectangle(box, radius)
