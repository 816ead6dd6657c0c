"""An element's text: measured in its font, fitted to its box, and set as runs."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, TypedDict

from generator.core.geometry import Box
from generator.core.lengths import PT, TOLERANCE
from generator.core.problems import closest, quote
from generator.core.scene import Item, Run, Text
from generator.layout.blame import traced
from generator.layout.face import Face
from generator.layout.model import Instance
from generator.layout.painting import pen_color
from generator.layout.properties import ALIGNMENTS, Align, ColorOrNone, Flag, FontSize, Words, between
from generator.text.fonts import Typeface
from generator.text.markup import BOLD, ITALIC, MARKS, Span, parse_markup
from generator.text.measure import ICON_ADVANCE, Measured, TextLine, measure, measure_plain

_STEP = 0.25 * PT
_ICON = 1.08
_REMEMBERED = 2000


class TypeProps(TypedDict, total=False):
    font: Words
    size: FontSize
    color: ColorOrNone
    bold: Flag
    italic: Flag
    upper: Flag
    leading: Annotated[float, between(0.5, 5)]
    spacing: Annotated[float, between(-0.2, 2)]
    align: Align
    markup: Flag


class TextBox:
    __slots__ = ("cap", "face", "instance", "leading", "measured", "origin", "size", "text")

    def __init__(self, face: Face, instance: Instance[TypeProps], text: str) -> None:
        props = instance.props
        self.face, self.instance, self.text = face, instance, text.strip("\n")
        self.origin = traced(instance.element.origin, text, face.report.row)
        self.size: float = props.get("size", 9 * PT)
        self.leading: float = props.get("leading", 1.25)
        face.spend(len(text) // 32, self.origin)
        typeface = face.assets.fonts.typeface(props.get("font", "body"))
        style = (BOLD if props.get("bold") else 0) | (ITALIC if props.get("italic") else 0)
        font = typeface.font(style)
        self.cap = font.cap_height
        marked = props.get("markup", face.markup) and MARKS.search(text)
        plain = None if marked or "spacing" in props or "upper" in props else measure_plain(self.text, font)
        self.measured: Measured = plain or self._measure(typeface, style, bool(marked))

    def _measure(self, typeface: Typeface, style: int, marked: bool) -> Measured:
        """Stacks measure a text before they draw it, so the slow way's results are kept, unless they had faults."""
        face, spacing = self.face, self.instance.props.get("spacing", 0)
        known, key = face.memory.texts, (self.text, typeface, style, spacing, marked, self.instance.props.get("upper"))
        if key in known:
            return known[key]
        faults_before = face.report.count
        face.spend(len(self.text) // 16, self.origin)
        self.measured = measure(self._spans(marked), typeface, style, spacing)
        self._report_characters()
        if len(known) > _REMEMBERED:
            known.clear()
        if face.report.count == faults_before:
            known[key] = self.measured
        return self.measured

    def _spans(self, marked: bool) -> list[Span]:
        spans = parse_markup(self.text, self._is_icon) if marked else [Span(self.text)]
        if self.instance.props.get("upper"):
            return [span if span.is_icon else span._replace(text=span.text.upper()) for span in spans]
        return spans

    def _is_icon(self, name: str) -> bool:
        face = self.face
        if face.assets.icons.has(name):
            return True
        nearest = face.memory.nearest_icons
        if name not in nearest:
            face.spend(250, self.origin)
            nearest[name] = closest(name, face.assets.icons.names(), 0.78)
        near = nearest[name]
        stands_alone = re.search(rf"(?<!\w):{re.escape(name)}:(?!\w)", self.text)
        if stands_alone or (near and name.islower()):
            mend = f"Did you mean :{near}:?" if near else "Add it under theme.icons."
            hint = f"{mend} If it is text, write \\:{name}:."
            place = face.report.place_of(self.origin, name)
            face.report.warn("unknown-icon", f":{name}: is no icon, and prints as typed.", hint, place)
        return False

    def _report_characters(self) -> None:
        origin = self.origin
        if chars := list(dict.fromkeys(self.measured.missing)):
            names = ", ".join(f"{quote(c)} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in chars[:4])
            more = f" and {len(chars) - 4} more" if len(chars) > 4 else ""
            hint = "Use another character or an :icon:, or add a font that has it under theme.fonts.fallback."
            self.face.report.error("missing-glyph", f"No font has {names}{more}.", hint, origin)
        if chars := self.measured.unshapable:
            message = f"{quote(chars[0])} ({unicodedata.name(chars[0], 'unnamed')}) can't be set correctly."
            hint = "Right-to-left and joining scripts, and loose accents, need shaping. Place such text as an image."
            self.face.report.error("unsupported-script", message, hint, origin)

    def height_of(self, count: int) -> float:
        return count * self.leading * self.size

    def natural_width(self) -> float:
        return max(width for _, width in self.measured.lines(1e9)) * self.size

    def fit(
        self, x: float, y: float, w: float, h: float | None, min_size: float | None, most_lines: float
    ) -> list[TextLine]:
        """Shrink towards `min_size` until the text fits, and report it if it never does."""
        least = min(min_size or self.size, self.size)
        while True:
            lines = self.measured.lines(w / self.size)
            widest = max([width for _, width in lines]) * self.size
            # The leading above the first line and below the last may stick out of the box.
            needed = self.height_of(len(lines) - 1) + self.size * min(self.leading, 1)
            fits = widest <= w + TOLERANCE and len(lines) <= most_lines and (h is None or needed <= h + TOLERANCE)
            if fits or self.size <= least + 1e-9:
                break
            self.face.spend(1 + len(self.text) // 100, self.origin)
            self.size = max(least, self.size - max(_STEP, (self.size - least) / 12))
        if not fits:
            at = f"at {self.size / PT:.3g} pt"
            if widest > w + TOLERANCE:
                word = "".join(part[0] for part in max(lines, key=lambda line: line[1])[0])
                message = f"The word {quote(word)} is {widest:.1f} mm wide {at}, but its box is {w:.1f} mm."
            elif len(lines) > most_lines:
                message = f"{quote(self.text)} takes {len(lines)} lines {at}, but may have {most_lines:g}."
            else:
                message = f"{quote(self.text)} needs {needed:.1f} mm {at}, but its box is {h:.1f} mm high."
            hint = "Shorten the text, or give it a larger box or a lower min_size."
            self.face.report.error("text-overflow", message, hint, self.origin, Box(x, y, w, h or needed))
        return lines

    def set(self, lines: Sequence[TextLine], x: float, y: float, w: float, out: list[Item]) -> None:
        """`y` is the top of the first line. Capitals stand midway in a line, so that centring looks right."""
        face, instance, size = self.face, self.instance, self.size
        color = pen_color(face, instance, "color", instance.props.get("color") or face.assets.palette["ink"])
        share, spacing = ALIGNMENTS[instance.props.get("align", "left")], instance.props.get("spacing", 0) * size
        pitch, cap = self.leading * size, self.cap * size
        baseline = y + (pitch + cap) / 2
        runs, left, right = [], 1e9, -1e9
        for fragments, width in lines:
            at = x + (w - width * size + spacing) * share
            for text, font, advance in fragments:
                if font:
                    runs.append(Run(at, baseline, advance * size, text, font))
                    left, right = min(left, at), max(right, at + advance * size - spacing)
                else:
                    icon, side = face.assets.icons.get(text), _ICON * size
                    tint = pen_color(face, instance, "color", icon.color or color, 2, is_a_sign=bool(icon.color))
                    corner = at + (ICON_ADVANCE * size - side) / 2, baseline - (cap + side) / 2
                    drawn = face.assets.icons.draw(icon, *corner, side, tint, 2.2, icon.fill)
                    out.append(drawn._replace(origin=replace(instance.element.origin, icon=text)))
                at += advance * size
            baseline += pitch
        if runs:
            box = Box(left, runs[0].y - cap, right - left, runs[-1].y - runs[0].y + cap + 0.15 * size)
            out.append(Text(tuple(runs), size, color, box, spacing, self.origin))
