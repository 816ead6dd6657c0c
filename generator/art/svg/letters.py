"""The letters of a <text>, each with its span and its place."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable
from itertools import groupby

from msgspec import Struct, field

from generator.art.svg import shapes, values
from generator.art.svg.extents import Track
from generator.art.svg.fonts import SvgLettering, baseline_drop, baseline_shift, lettering_of
from generator.art.svg.references import References
from generator.art.svg.style import Styled
from generator.art.svg.transforms import transform_of
from generator.art.svg.vetting import report_element, vet
from generator.core.geometry import Matrix, moved, then, turned
from generator.text.scripts import INVISIBLE

_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}
_KEEPS_SPACES = ("pre", "pre-wrap", "break-spaces", "preserve", "preserve-spaces")
_CASES: dict[str, Callable[[str], str]] = {"none": str, "uppercase": str.upper, "lowercase": str.lower}


class SvgSpan(Struct, eq=False):
    """A <text>, <tspan> or <textPath>."""

    styled: Styled
    lettering: SvgLettering
    raised: float = 0.0
    opacity: float = 1.0
    track: Track | None = None
    start_on_track: float = 0.0


class Letter(Struct):
    char: str
    span: SvgSpan
    given: dict[str, float] = field(default_factory=dict)
    """Its own x, y, dx, dy and rotate."""
    width: float = 0.0
    stretch: float = 1.0
    x: float = 0.0
    y: float = 0.0

    @property
    def is_upright(self) -> bool:
        return self.span.track is None and not self.given.get("rotate")

    def matrix(self) -> Matrix | None:
        """From the left end of its baseline. None if it falls off its path."""
        own = then((self.stretch, 0, 0, 1, 0, 0), turned(self.given.get("rotate", 0)))
        if self.span.track is None:
            return then(own, moved(self.x, self.y))
        middle = self.span.track.at(self.x + self.width / 2)
        return middle and then(then(own, moved(-self.width / 2, self.y)), middle)


def letters_of(text: Styled, references: References) -> list[Letter]:
    letters: list[Letter] = []
    _collect(SvgSpan(text, lettering_of(text)), letters, references)
    if letters and letters[-1].char == " " and not _keeps_spaces(letters[-1].span.styled):
        letters.pop()
    for span, group in groupby(letters, lambda letter: letter.span):
        _measure(span, list(group))
    _place(letters)
    return letters


def _keeps_spaces(styled: Styled) -> bool:
    return styled.word("white-space") in _KEEPS_SPACES or styled.word("white-space-collapse") in _KEEPS_SPACES


def _collect(span: SvgSpan, letters: list[Letter], references: References) -> None:
    styled, first = span.styled, len(letters)
    _add_text(span, styled.element.text, letters)
    for element in styled.element.children:
        child = styled.child(element)
        if child.word("display") == "none":
            pass
        elif element.tag not in ("tspan", "a", "textPath"):
            report_element(child)
        elif inner := _inner_span(child, span, references):
            _collect(inner, letters, references)
        _add_text(span, element.tail, letters)
    # What an inner span gives a letter comes first.
    own = letters[first:]
    for name in ("x", "y", "dx", "dy"):
        for letter, length in zip(own, _lengths(styled, name), strict=False):
            letter.given.setdefault(name, length)
    if angles := styled.numbers("rotate"):
        for index, letter in enumerate(own):
            letter.given.setdefault("rotate", angles[min(index, len(angles) - 1)])


def _lengths(styled: Styled, name: str) -> list[float]:
    return styled.attribute(name, lambda text: [styled.to_length(part, name) for part in values.split(text)], [])


def _inner_span(styled: Styled, outer: SvgSpan, references: References) -> SvgSpan | None:
    vet(styled)
    for name in ("clip-path", "mask"):
        styled.keyword(name, "none")
    lettering = lettering_of(styled)
    raised = outer.raised + baseline_shift(styled, lettering)
    opacity = outer.opacity * styled.get("opacity", values.share, 1.0)
    span = SvgSpan(styled, lettering, raised, opacity, outer.track, outer.start_on_track)
    if styled.tag == "textPath":
        element = references.find(styled.element.href or "#", styled.line, *shapes.TAGS)
        if element is None:
            return None
        path = references.styled(element, styled.viewport)
        outline = shapes.outline_of(path).through(transform_of(path, []))
        styled.source.spend(len(outline.segments))
        track = span.track = Track(outline)
        span.start_on_track = styled.attribute(
            "startOffset", lambda text: values.length(text, track.length, lettering.size), 0.0
        )
    return span


def _add_text(span: SvgSpan, text: str, letters: list[Letter]) -> None:
    styled = span.styled
    keeps_spaces = _keeps_spaces(styled)
    if not keeps_spaces:
        text = re.sub(r"[ \t\r\n]+", " ", text)
        if not letters or letters[-1].char == " ":
            text = text.lstrip(" ")
    styled.source.spend(len(text) // 4)
    text = _CASES[styled.keyword("text-transform", *_CASES)](unicodedata.normalize("NFC", text))
    letters += [Letter(" " if char in "\t\r\n" else char, span) for char in text]


def _measure(span: SvgSpan, letters: list[Letter]) -> None:
    """Shaped together, for their kerning. The letters of a cluster share its width."""
    text, shares = "".join(letter.char for letter in letters), deque[tuple[str, float]]()
    for run in sorted(span.lettering.runs(text, span.styled), key=lambda run: run.order):
        clusters = [cluster for word in run.words for cluster in word.clusters]
        for cluster in reversed(clusters) if run.words[0].is_rtl else clusters:
            shares += [(char, cluster.advance / len(cluster.text)) for char in cluster.text]
    for letter in letters:
        is_left_out = INVISIBLE.match(letter.char) and not (shares and shares[0][0] == letter.char)
        letter.width = shares.popleft()[1] * span.lettering.size if shares and not is_left_out else 0.0
    stretch = span.lettering.stretch(text, sum(letter.width for letter in letters))
    for letter in letters:
        letter.stretch = stretch
        letter.width *= stretch


def _spacing(styled: Styled, name: str) -> float:
    return styled.get(
        name, lambda text: 0.0 if text == "normal" else values.length(text, styled.font_size, styled.font_size), 0.0
    )


def _place(letters: list[Letter]) -> None:
    """A letter with an x or y of its own starts a chunk, and each chunk is anchored by itself."""
    x = y = 0.0
    chunk: list[Letter] = []
    for letter in letters:
        span, given = letter.span, letter.given
        changes_track = span.track is not (chunk[-1].span.track if chunk else None)
        if changes_track or "x" in given or "y" in given:
            _anchor(chunk, x)
            chunk = []
        if span.track is None:
            if changes_track:
                span.styled.source.warn("Text that follows a <textPath> may be out of place.", span.styled.line)
            x, y = given.get("x", x), given.get("y", y)
        elif changes_track or "x" in given:
            x, y = span.start_on_track + given.get("x", 0), 0
        x, y = x + given.get("dx", 0), y + given.get("dy", 0)
        letter.x, letter.y = x, y + baseline_drop(span.styled, span.lettering) - span.raised
        x += letter.width + _spacing(span.styled, "letter-spacing")
        if letter.char in " \xa0":
            x += _spacing(span.styled, "word-spacing")
        chunk.append(letter)
    _anchor(chunk, x)


def _anchor(chunk: list[Letter], end: float) -> None:
    if chunk:
        shift = (end - chunk[0].x) * _ANCHORS[chunk[0].span.styled.keyword("text-anchor", *_ANCHORS)]
        for letter in chunk:
            letter.x -= shift
