"""Drawing a <text>. Letters of one colour stay real text; their strokes and other fills are drawn as outlines."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.art.svg import values
from generator.art.svg.gradients import faded
from generator.art.svg.letters import Letter, SvgSpan, letters_of
from generator.art.svg.paints import filled, in_paint_order, paint_of, pen_of
from generator.art.svg.references import References
from generator.art.svg.style import Styled
from generator.core.geometry import Box, Matrix, Outline, Point, Segment, bounds, moved, then
from generator.core.scene import Group, Item, Path, Run, Text

_OUTLINES_PER_ELEMENT = 2


class _Phrase(NamedTuple):
    """Letters of one span that simply follow each other."""

    span: SvgSpan
    matrix: Matrix
    runs: tuple[Run, ...]

    @property
    def width(self) -> float:
        return self.runs[-1].x + self.runs[-1].width


def draw_text(text: Styled, references: References) -> list[Item]:
    phrases = list(_phrases(letters_of(text, references)))
    items: list[Item] = []
    box: Box | None = None
    for phrase in phrases:
        styled = phrase.span.styled
        fill, pen = paint_of(styled, "fill", references), pen_of(styled, references)
        inside: list[Item] = []
        if isinstance(fill, values.Tone):
            size = phrase.span.lettering.size
            words = Text(phrase.runs, size, fill.color, Box(0, -size, phrase.width, size))
            inside = faded([Group((words,), phrase.matrix)], fill.alpha * styled.get("fill-opacity", values.share, 1.0))
        elif fill:
            box = box or _box_of(phrases)
            inside = filled(styled, _outline(phrase), False, box, references)
        edge = faded([Path(_outline(phrase), None, pen.stroke)], pen.opacity) if pen else []
        items += faded(in_paint_order(styled, inside, edge), phrase.span.opacity)
    return items


def text_outline(text: Styled, references: References) -> Outline:
    phrases = _phrases(letters_of(text, references))
    return Outline.of(segment for phrase in phrases for segment in _outline(phrase).segments)


def _phrases(letters: list[Letter]) -> Iterator[_Phrase]:
    groups: list[list[Letter]] = []
    for letter in letters:
        if groups and _follows(groups[-1][-1], letter):
            groups[-1].append(letter)
        else:
            groups.append([letter])
    for group in groups:
        span, matrix = group[0].span, group[0].matrix()
        text = "".join(letter.char for letter in group)
        runs = span.lettering.runs(text, span.styled)
        if matrix and runs and span.styled.is_visible and span.lettering.size > 0:
            yield _Phrase(span, matrix, runs)


def _follows(before: Letter, letter: Letter) -> bool:
    if not (before.is_upright and letter.is_upright and before.span is letter.span):
        return False
    return before.y == letter.y and before.stretch == letter.stretch and abs(before.x + before.width - letter.x) < 1e-6


def _outline(phrase: _Phrase) -> Outline:
    lettering, segments = phrase.span.lettering, list[Segment]()
    for run in phrase.runs:
        phrase.span.styled.source.spend(len(run.text) // _OUTLINES_PER_ELEMENT)
        for glyph, x, y in run.glyphs(lettering.size):
            segments += run.font.outline(glyph).through(then(moved(x, y, lettering.size), phrase.matrix)).segments
    return Outline.of(segments)


def _box_of(phrases: list[_Phrase]) -> Box:
    """A text's box is as high as its font, whatever its letters."""
    corners: list[Point] = []
    for phrase in phrases:
        lettering = phrase.span.lettering
        font = lettering.typeface.font(lettering.style)
        line = Box(0, -font.ascent * lettering.size, phrase.width, (font.ascent + font.descent) * lettering.size)
        corners += line.through(phrase.matrix).corners()
    return bounds(corners)
