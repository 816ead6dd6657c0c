"""What the flaps of a net say. They are hidden once it is built, so they can tell how to build it."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from generator.build.pieces.designs import Design
from generator.core.colors import WHITE
from generator.core.geometry import Box, Matrix, Point, apply, polyline, rectangle, turned
from generator.core.phrases import Phrases
from generator.core.scene import Group, Item, Path, Text
from generator.layout.assets import Assets
from generator.nets.model import Net, Panel, Role
from generator.nets.tuck_box import step_of
from generator.press.footer import INK, label
from generator.text.names import printable
from generator.text.typefaces import Typeface

_LEADING = 0.41
"""In millimetres, for each point of the type."""
_SMALL = 6
_FROM_CUT, _FROM_EDGE = 1.2, 0.6
"""The room at each end of a line, and above and below the lines, whose leading adds to it."""
_SLIT_LABELS = 2.8


class FlapWords(Struct, frozen=True):
    labels: Mapping[str, Sequence[str]]
    """By flap: the forms of its label, the fullest first."""
    notes: Sequence[str] = ()
    """Each goes on the first flap that has room."""
    slit: str = ""
    name: str = ""
    """Of one piece of several."""


def flap_words(design: Design, net: Net, phrases: Phrases) -> FlapWords:
    say, flaps = phrases.say, [panel for panel in net.panels if panel.role is not Role.ART]
    if design.holds is None:
        return FlapWords({flap.name: [say("glue")] for flap in flaps})
    labels = {}
    for flap in flaps:
        step = step_of(flap)
        if step == 1:
            forms = [say("glue_side" if net.is_whole else "glue_other_piece"), say("glue")]
        elif step == 3:
            forms = [say(f"glue_{flap.behind}"), say("glue")]
        else:
            forms = [say("tuck_in" if flap.slit else "fold_in")]
        labels[flap.name] = [*(f"{step}. {form}" for form in forms), str(step)]
    notes = design.holds.in_words(phrases), design.holds.inside(phrases), say("lines_key")
    return FlapWords(labels, notes, say("slit"), "" if net.is_whole else design.name)


def lettered_flaps(net: Net, words: FlapWords, assets: Assets) -> list[Item]:
    typeface = assets.fonts.typeface("body")
    notes = [printable(words.name, typeface, 40), *words.notes] if words.name else list(words.notes)
    items: list[Item] = []
    # The lid's flap can still be read when the box is built, so it is offered the notes first.
    flaps = [panel for panel in net.panels if panel.name in words.labels]
    for flap in sorted(flaps, key=lambda each: (not each.slit, each.role is not Role.GLUE)):
        frame = _frame(flap)
        lines = _label(words.labels[flap.name], frame, typeface)
        for note in list(notes) if flap.slit or flap.role is Role.GLUE else ():
            if longer := _with_words(lines, note, _SMALL, frame, typeface):
                lines = longer
                notes.remove(note)
        marks = _slit_labels(flap, frame.length, frame.depth, words.slit, assets) if flap.slit else []
        texts = _set(lines, frame.top_of(lines), typeface, on_hatching=flap.role is Role.GLUE)
        items.append(Group((*texts, *marks), frame.matrix))
    return items


class _Line(NamedTuple):
    words: str
    size: float


class _Frame(Struct, frozen=True):
    """A flap as its words see it: from its middle, with its hinge along them."""

    length: float
    depth: float
    matrix: Matrix
    """From there to the net."""
    ring: Sequence[Point]
    foot: float
    """The depth that the slits' labels take."""

    def top_of(self, lines: Sequence[_Line]) -> float:
        return -(_height(lines) + self.foot) / 2

    def width_at(self, y: float) -> float:
        """Of the widest centred line that keeps clear of the cut."""
        crossings = []
        for (x1, y1), (x2, y2) in pairwise(self.ring):
            if min(y1, y2) <= y < max(y1, y2):
                crossings.append(x1 + (x2 - x1) * (y - y1) / (y2 - y1))
        return 2 * (min(map(abs, crossings), default=0.0) - _FROM_CUT)

    def has_depth_for(self, lines: Sequence[_Line]) -> bool:
        return _height(lines) + self.foot <= self.depth - 2 * _FROM_EDGE

    def holds(self, lines: Sequence[_Line], typeface: Typeface) -> bool:
        if not self.has_depth_for(lines):
            return False
        top = self.top_of(lines)
        for words, size in lines:
            bottom = top + size * _LEADING
            if _width(words, size, typeface) > min(self.width_at(top), self.width_at(bottom)):
                return False
            top = bottom
        return True


def _frame(flap: Panel) -> _Frame:
    (x1, y1), (x2, y2) = flap.hinge
    angle, box = round(math.degrees(math.atan2(y2 - y1, x2 - x1))), flap.box
    length, depth = (box.height, box.width) if angle % 180 else (box.width, box.height)
    # On the flaps at the foot of the sheet, that would be upside down.
    turn = 0 if abs(angle) == 180 else angle
    cx, cy = box.x + box.width / 2, box.y + box.height / 2
    ring = [apply(turned(-turn), x - cx, y - cy) for x, y in flap.ring]
    return _Frame(length, depth, (*turned(turn)[:4], cx, cy), ring, _SLIT_LABELS if flap.slit else 0.0)


def _label(forms: Sequence[str], frame: _Frame, typeface: Typeface) -> list[_Line]:
    """The smallest flaps have none."""
    for form in forms:
        for size in (8, 7, _SMALL) if frame.depth > 6 and frame.length > 17 else (_SMALL,):
            if frame.holds([_Line(form, size)], typeface):
                return [_Line(form, size)]
        step, _, rest = form.partition(" ")
        if rest and frame.holds(lines := [_Line(step, _SMALL), _Line(rest, _SMALL)], typeface):
            return lines
        if lines := _with_words([], form, _SMALL, frame, typeface):
            return lines
    return []


def _with_words(lines: list[_Line], words: str, size: float, frame: _Frame, typeface: Typeface) -> list[_Line]:
    """With those words below them, on the fewest and most even lines. Nothing, if the flap can't hold that."""
    if not frame.has_depth_for([*lines, _Line("", size)]):
        return []
    widths = [(word, _width(f"{word} ", size, typeface)) for word in words.split(" ")]
    whole = sum(width for _, width in widths)
    ways = dict.fromkeys(_wrapped(widths, whole * share / 20) for share in range(3, 22))
    for way in sorted(ways, key=len):
        longer = lines + [_Line(line, size) for line in way]
        if frame.holds(longer, typeface):
            return longer
    return []


def _wrapped(widths: Sequence[tuple[str, float]], measure: float) -> tuple[str, ...]:
    lines: list[str] = []
    left = 0.0
    for word, width in widths:
        if lines and width <= left:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
            left = measure
        left -= width
    return tuple(lines)


def _width(words: str, size: float, typeface: Typeface) -> float:
    return label(words, 0, 0, typeface, size).box.width


def _height(lines: Sequence[_Line]) -> float:
    return sum(line.size for line in lines) * _LEADING


def _set(lines: Sequence[_Line], top: float, typeface: Typeface, *, on_hatching: bool) -> list[Item]:
    texts: list[Text] = []
    patches: list[Item] = []
    for words, size in lines:
        texts.append(label(words, 0, top + size * 0.33, typeface, size, align=0.5))
        patch = Box(texts[-1].box.x - 0.6, top, texts[-1].box.width + 1.2, size * _LEADING)
        patches.append(Path(rectangle(patch, (0.6,) * 4), WHITE))
        top += size * _LEADING
    return [*patches, *texts] if on_hatching else list(texts)


def _slit_labels(flap: Panel, length: float, depth: float, word: str, assets: Assets) -> list[Item]:
    """Over each slit, a clear strip that sets it off, an arrowhead, and the word beside that."""
    items: list[Item] = []
    hinge, typeface = depth / 2, assets.fonts.typeface("body")
    for way in (-1, 1):
        x = way * (length - flap.slit) / 2
        items.append(Path(rectangle(Box(x - flap.slit / 2, hinge - 0.8, flap.slit, 0.8)), WHITE))
        items.append(Path(polyline([(x - 1, hinge - 2.7), (x + 1, hinge - 2.7), (x, hinge - 0.7)], closed=True), INK))
        if _width(word, _SMALL, typeface) < length / 2 - flap.slit - 1:
            items.append(label(word, x - way * 1.8, hinge - 1, typeface, _SMALL, align=(1 + way) / 2))
    return items
