"""What the flaps of a net say. They are hidden once it is built, so they can tell how to build it."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.build.pieces.designs import Design
from generator.core.colors import WHITE
from generator.core.geometry import Box, Matrix, polyline, rectangle, turned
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


class FlapWords(NamedTuple):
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
        length, depth, matrix = _frame(flap)
        width = length - 2 * min(5.5 if flap.role is Role.GLUE else 3, length * 0.15)
        lines = _label(words.labels[flap.name], width, depth - 1, typeface)
        room = depth - (4.2 if flap.slit else 1.2)
        for note in list(notes) if flap.slit or flap.role is Role.GLUE else ():
            more = _wrapped(note, _SMALL, width, typeface)
            if more and _height(lines + more) <= room:
                lines += more
                notes.remove(note)
        marks = _slit_labels(flap, length, depth, words.slit, assets) if flap.slit else []
        middle = max(min(0.0, depth / 2 - 3.4 - _height(lines) / 2), _height(lines) / 2 - depth / 2) if marks else 0.0
        items.append(Group((*_set(lines, middle, typeface, on_hatching=flap.role is Role.GLUE), *marks), matrix))
    return items


class _Line(NamedTuple):
    words: str
    size: float


def _frame(flap: Panel) -> tuple[float, float, Matrix]:
    """Its length and depth, and the way from its middle, with its hinge below, to the net."""
    (x1, y1), (x2, y2) = flap.hinge
    angle, box = round(math.degrees(math.atan2(y2 - y1, x2 - x1))), flap.box
    length, depth = (box.height, box.width) if angle % 180 else (box.width, box.height)
    # On the flaps at the foot of the sheet, that would be upside down.
    turn = 0 if abs(angle) == 180 else angle
    return length, depth, (*turned(turn)[:4], box.x + box.width / 2, box.y + box.height / 2)


def _label(forms: Sequence[str], width: float, depth: float, typeface: Typeface) -> list[_Line]:
    """The smallest flaps have none."""
    for form in forms:
        for size in (8, 7, _SMALL) if depth > 6 and width > 12 else (_SMALL,):
            if _width(form, size, typeface) <= width:
                return [_Line(form, size)]
        if (lines := _wrapped(form, _SMALL, width, typeface)) and _height(lines) <= depth:
            return lines
    return []


def _wrapped(words: str, size: float, width: float, typeface: Typeface) -> list[_Line]:
    """Nothing, if a word is too wide."""
    lines: list[str] = []
    for word in words.split(" "):
        if _width(word, size, typeface) > width:
            return []
        if lines and _width(f"{lines[-1]} {word}", size, typeface) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [_Line(line, size) for line in lines]


def _width(words: str, size: float, typeface: Typeface) -> float:
    return label(words, 0, 0, typeface, size).box.width


def _height(lines: Sequence[_Line]) -> float:
    return sum(line.size for line in lines) * _LEADING


def _set(lines: Sequence[_Line], middle: float, typeface: Typeface, *, on_hatching: bool) -> list[Item]:
    top = middle - _height(lines) / 2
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
