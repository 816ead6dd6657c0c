"""SVG path data as Outlines.

fontTools could read it, and the tests have it do so. But it takes three times as long, and loads an XML library.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle
from operator import add

from generator.core.geometry import Outline, Point, Segment, apply, turned
from generator.core.problems import BadValue, quote

_PATH_CHARACTERS = frozenset("mlhvcsqtaze0123456789+-., \n\t")
_COMMAND = re.compile("([MLHVCSQTAZmlhvcsqtaz])")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_FLAG = re.compile("[01]")
"""An arc's two need nothing to part them from what follows."""
_NUMBERS_TAKEN = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_WIDEST_CURVE = math.pi / 2 + 0.001


@lru_cache(maxsize=1024)
def parse_path(data: str, farthest: float = 1e6) -> Outline:
    try:
        if data.lstrip()[:1] not in ("", "M", "m") or not _PATH_CHARACTERS.issuperset(data.lower().strip()):
            raise ValueError(data)
        pen = _Pen()
        _, *parts = _COMMAND.split(data)
        for command, written in zip(parts[::2], parts[1::2], strict=True):
            pen.follow(command, written)
        outline = Outline.of(pen.segments)
        box = outline.box
        if not all(abs(edge) < farthest for edge in (box.x, box.y, box.right, box.bottom)):
            raise ValueError(data)
    except (ValueError, ArithmeticError):
        raise BadValue(f"{quote(data)} is not path data.", "Write it as in SVG, such as M0 0 L10 5 Z.") from None
    return outline


def _numbers_of(kind: str, written: str) -> list[float]:
    numbers = list(_arc_numbers(written)) if kind == "A" else list(map(float, _NUMBER.findall(written)))
    if not math.isfinite(sum(numbers)):
        raise ValueError(written)
    return numbers


def _arc_numbers(written: str) -> Iterator[float]:
    position = 0
    for pattern in cycle((_NUMBER, _NUMBER, _NUMBER, _FLAG, _FLAG, _NUMBER, _NUMBER)):
        number = _NUMBER.search(written, position)
        if number is None:
            return
        found = pattern.match(written, number.start())
        if found is None:
            raise ValueError(written)
        yield float(found[0])
        position = found.end()


class _Pen:
    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self._at = self._start = self._control = (0.0, 0.0)
        self._last_kind = ""

    def follow(self, command: str, written: str) -> None:
        """A command is repeated for as long as it has numbers."""
        kind, is_relative = command.upper(), command.islower()
        numbers = _numbers_of(kind, written)
        if kind == "Z" and not numbers:
            self._close()
            return
        taken = _NUMBERS_TAKEN.get(kind)
        if not taken or not numbers or len(numbers) % taken:
            raise ValueError(written)
        if self._last_kind == "Z" and kind != "M":
            self.segments.append(("M", self._start))
        for first in range(0, len(numbers), taken):
            own = numbers[first : first + taken]
            self._draw(kind, self._absolute(kind, own) if is_relative else tuple(own))
            self._last_kind = kind
            if kind == "M":
                kind = "L"

    def _absolute(self, kind: str, numbers: list[float]) -> tuple[float, ...]:
        x, y = self._at
        if kind == "V":
            return (numbers[0] + y,)
        if kind == "A":
            return *numbers[:5], numbers[5] + x, numbers[6] + y
        return tuple(map(add, numbers, (x, y, x, y, x, y)))

    def _draw(self, kind: str, numbers: tuple[float, ...]) -> None:
        if kind == "H":
            kind, numbers = "L", (numbers[0], self._at[1])
        elif kind == "V":
            kind, numbers = "L", (self._at[0], numbers[0])
        elif kind == "S":
            kind, numbers = "C", (*self._mirrored_control("C", "S"), *numbers)
        elif kind == "T":
            kind, numbers = "Q", (*self._mirrored_control("Q", "T"), *numbers)
        end = numbers[-2], numbers[-1]
        if kind == "M":
            self._start = end
        elif kind in "CQ":
            self._control = numbers[-4], numbers[-3]
        if kind == "A":
            self.segments += _arc(self._at, end, *numbers[:5])
        elif kind == "Q":
            self.segments.append(_as_cubic(self._at, self._control, end))
        else:
            self.segments.append((kind, numbers))
        self._at = end

    def _mirrored_control(self, *after: str) -> Point:
        if self._last_kind not in after:
            return self._at
        (x, y), (control_x, control_y) = self._at, self._control
        return x + x - control_x, y + y - control_y

    def _close(self) -> None:
        if self._last_kind != "Z":
            if math.dist(self._at, self._start) > 1e-15 * max(math.hypot(*self._start), 1):
                self.segments.append(("L", self._start))
            self.segments.append(("Z", ()))
        self._at, self._last_kind = self._start, "Z"


def _as_cubic(start: Point, control: Point, end: Point) -> Segment:
    x, y = control
    first = start[0] + (x - start[0]) * 2 / 3, start[1] + (y - start[1]) * 2 / 3
    second = end[0] + (x - end[0]) * 2 / 3, end[1] + (y - end[1]) * 2 / 3
    return "C", (*first, *second, *end)


def _arc(
    start: Point, end: Point, across: float, down: float, degrees: float, is_large: float, is_clockwise: float
) -> Sequence[Segment]:
    """Worked out on a circle of radius 1, of which the ellipse is a stretched and turned copy."""
    across, down = abs(across), abs(down)
    if not (across and down):
        return [("L", end)]
    if start == end:
        return []
    half_x, half_y = apply(turned(-degrees), (end[0] - start[0]) / 2, (end[1] - start[1]) / 2)
    half_chord = math.hypot(half_x / across, half_y / down)
    heading = math.atan2(half_y / down, half_x / across)
    # An ellipse that is too small to join the ends grows until it does.
    across, down = across * max(half_chord, 1), down * max(half_chord, 1)
    sweep = 2 * math.asin(min(half_chord, 1))
    if is_large:
        sweep = 2 * math.pi - sweep
    side = 1 if is_clockwise else -1
    first_angle = heading - side * (sweep + math.pi) / 2
    cos, sin, *_ = turned(degrees)
    stretch = cos * across, sin * across, -sin * down, cos * down
    centre = apply((*stretch, *start), -math.cos(first_angle), -math.sin(first_angle))
    count = max(math.ceil(sweep / _WIDEST_CURVE), 1)
    step = side * sweep / count
    curves: list[Segment] = []
    for number in range(count):
        points = _along_a_circle(first_angle + number * step, step)
        first, second, last = (apply((*stretch, *centre), x, y) for x, y in points)
        curves.append(("C", (*first, *second, *(end if number == count - 1 else last))))
    return curves


def _along_a_circle(angle: float, step: float) -> tuple[Point, Point, Point]:
    """The control points and the end of a curve from one angle, by a step of about a right angle at most."""
    reach = 4 / 3 * math.tan(step / 4)
    x, y, end_x, end_y = math.cos(angle), math.sin(angle), math.cos(angle + step), math.sin(angle + step)
    return (x - reach * y, y + reach * x), (end_x + reach * end_y, end_y - reach * end_x), (end_x, end_y)
