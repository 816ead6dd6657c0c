"""An element's text: measured in its font, and fitted to its box."""

from collections.abc import Sequence

from generator.core.geometry import Box
from generator.core.lengths import PT, TOLERANCE
from generator.core.problems import quote
from generator.core.scene import Item
from generator.layout.blame import traced
from generator.layout.face import Face
from generator.layout.model import Instance
from generator.layout.texts.emphasis import with_emphasis
from generator.layout.texts.passages import TextReader, look_of, report_font_faults
from generator.layout.texts.setting import LineSetter
from generator.layout.type_props import TypeProps
from generator.text.lines import Edge
from generator.text.markup import MARKS
from generator.text.measure import Measured, measure, measure_plain
from generator.text.model import TextLine

_STEP = 0.25 * PT
_REMEMBERED = 2000
_TALL_LEADING = 1.45
"""The least that keeps the lines apart in scripts that stack their marks."""
_EDGES = {"start": Edge.RAGGED, "left": Edge.RAGGED, "justify": Edge.JUSTIFIED}


class TextBox:
    __slots__ = ("face", "instance", "leading", "look", "measured", "origin", "size", "text")

    def __init__(self, face: Face, instance: Instance[TypeProps], text: str) -> None:
        props = instance.props
        self.face, self.instance, self.text = face, instance, text.strip("\n")
        self.origin = traced(instance.element.origin, text, face.report.row)
        self.size: float = props.get("size", 9 * PT)
        self.leading: float = props.get("leading", 1.25)
        face.spend(len(text) // 32, self.origin)
        self.look = look_of(face, props)
        self.measured = self._measure()

    def _measure(self) -> Measured:
        """Stacks measure a text before they draw it, so the slow way's results are kept, unless they had faults."""
        face, props, text = self.face, self.instance.props, self.text
        styles = face.layout.inline_styles
        markup = props.get("markup", face.markup)
        if face.assets.has_emphasis and self.origin.names:
            rows = face.report.row, *map(self.instance.scope.get, self.origin.names)
            if emphasized := with_emphasis(text, rows, reads_markup=markup):
                text, markup = emphasized, True
        markup = bool(markup and MARKS.search(text))
        keywords = bool(styles.keywords and props.get("keywords", True) and styles.keywords.words.occur_in(text))
        if not (markup or keywords or props.get("upper")) and (
            plain := measure_plain(text, self.look, face.type_rules)
        ):
            return plain
        sizes = (self.size, props.get("size"), styles) if keywords or "<" in text else None
        known, key = face.memory.texts, (text, self.look, markup, keywords, props.get("upper"), sizes)
        if key in known:
            return known[key]
        faults_before = face.report.count
        face.spend(len(text) // 16, self.origin)
        passages = TextReader(face, text, props, self.origin).passages(self.size, markup=markup, keywords=keywords)
        measured = measure(passages, face.type_rules)
        assert measured.faults
        report_font_faults(face, measured.faults, self.origin)
        if len(known) > _REMEMBERED:
            known.clear()
        if face.report.count == faults_before:
            known[key] = measured
        return measured

    def lines(self, width: float) -> list[TextLine]:
        props = self.instance.props
        # Titles are bold or centred, and read badly in parts.
        edge = Edge.FREE if props.get("bold") else _EDGES.get(props.get("align", "start"), Edge.FREE)
        return self.measured.lines(min(width / self.size, 1e9), edge if props.get("hyphenate", True) else Edge.WHOLE)

    def height_of(self, lines: Sequence[TextLine]) -> float:
        height = sum([line.scale for line in lines]) * self.leading * self.size
        if self._has_gaps():
            height += sum(map(self.gap_after, lines[:-1]))
        return height

    def _has_gaps(self) -> bool:
        return self.measured.is_tall or "paragraph_gap" in self.instance.props

    def gap_after(self, line: TextLine) -> float:
        """What lies between it and the next, besides the leading. It shrinks with the type."""
        props = self.instance.props
        gap = max(_TALL_LEADING - self.leading, 0) if self.measured.is_tall else 0.0
        if line.ends_paragraph and "paragraph_gap" in props:
            gap += props["paragraph_gap"] / props.get("size", 9 * PT)
        return gap * self.size

    def natural_width(self) -> float:
        return max(line.width for line in self.lines(1e9)) * self.size

    def narrowest_width(self) -> float:
        """That of its longest word."""
        return max(line.width for line in self.measured.lines(0, Edge.WHOLE)) * self.size

    def fit(
        self, x: float, y: float, w: float, h: float | None, min_size: float | None, most_lines: float
    ) -> list[TextLine]:
        """Shrink towards `min_size` until the text fits, and report it if it never does."""
        least = min(min_size or self.size, self.size)
        while True:
            lines = self.lines(w)
            widest = max([line.width for line in lines]) * self.size
            # The leading above the first line and below the last may stick out of the box.
            needed = self.height_of(lines) - self.size * max(self.leading - 1, 0)
            fits = widest <= w + TOLERANCE and len(lines) <= most_lines and (h is None or needed <= h + TOLERANCE)
            if fits or self.size <= least + 1e-9:
                break
            self.face.spend(1 + len(self.text) // 100, self.origin)
            self.size = max(least, self.size - max(_STEP, (self.size - least) / 12))
            if "<s" in self.text.lower():
                self.measured = self._measure()
        if not fits:
            at = f"at {self.size / PT:.3g} pt"
            hint = "Shorten the text, or give it a larger box or a lower min_size."
            if widest > w + TOLERANCE:
                parts = sorted(max(lines, key=lambda line: line.width).fragments, key=lambda part: part.order)
                word = "".join(part.text or (part.sign.name if part.sign else "") for part in parts)
                message = f"The word {quote(word)} is {widest:.1f} mm wide {at}, but its box is {w:.1f} mm."
                if not self.face.assets.language and word.isalpha():
                    hint += " With --language, long words are hyphenated."
            elif len(lines) > most_lines:
                message = f"{quote(self.text)} takes {len(lines)} lines {at}, but may have {most_lines:g}."
            else:
                message = f"{quote(self.text)} needs {needed:.1f} mm {at}, but its box is {h:.1f} mm high."
            self.face.report.error("text-overflow", message, hint, self.origin, Box(x, y, w, h or needed))
        return lines

    def set(self, lines: Sequence[TextLine], x: float, y: float, w: float, out: list[Item]) -> None:
        """`y` is the top of the first line. Capitals stand midway in a line, so that centring looks right."""
        pitch = self.leading * self.size
        cap = self.look.typeface.font(self.look.style).cap_height * self.size
        setter = LineSetter(self.face, self.instance, self.origin, self.size, cap, x, w, out)
        has_gaps = self._has_gaps()
        for line in lines:
            setter.add(line, y + (pitch + cap) * line.scale / 2)
            y += pitch * line.scale + (self.gap_after(line) if has_gaps else 0.0)
        setter.finish()
