"""Text in an SVG: as outlines, which look the same in every program, or live, to be edited."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

import svgwrite
from svgwrite.base import BaseElement

from generator.core.scene import Group, Item, Run, Scene, SceneFont, Text
from generator.render.svg_values import data_uri, number

_GRID = 1000
"""Glyphs are drawn so many units to the em, in whole numbers."""
_ZOOM = 10
"""Browsers round very small font sizes, so live text is set ten times as large and scaled down."""
_RULES = "text{text-rendering:geometricPrecision;white-space:pre}"


def _runs_in(items: Iterable[Item]) -> Iterator[Run]:
    for item in items:
        if isinstance(item, Text):
            yield from item.runs
        elif isinstance(item, Group):
            yield from _runs_in(item.items)


def _words_of(text: Text) -> str:
    """In the order of reading."""
    lines = []
    for _, own in groupby(text.runs, lambda run: run.y):
        lines.append("".join(run.text for run in sorted(own, key=lambda run: run.order)))
    return " ".join(lines)


class OutlinedText:
    """That of one file, in which each glyph is defined once."""

    def __init__(self, drawing: svgwrite.Drawing) -> None:
        self._drawing = drawing
        self._links: dict[tuple[str, int], str] = {}

    def element(self, text: Text) -> BaseElement:
        scale, left, top = text.size / _GRID, text.runs[0].x, text.runs[0].y
        group = self._drawing.g(fill=text.color, transform=f"matrix({scale:.6g} 0 0 {scale:.6g} {left:.4f} {top:.4f})")
        group["role"], group["aria-label"] = "img", _words_of(text)
        for run in text.runs:
            for glyph, x, y in run.glyphs(text.size):
                if link := self._link(run.font, glyph):
                    group.add(self._drawing.use(link, (round((x - left) / scale), round((y - top) / scale))))
        return group

    def _link(self, font: SceneFont, glyph: int) -> str:
        """Empty if it draws nothing."""
        key = font.key, glyph
        if key not in self._links:
            steps = [
                op + " ".join(str(round(n * _GRID)) for n in numbers) for op, numbers in font.outline(glyph).segments
            ]
            name = f"g{len(self._links)}"
            self._links[key] = f"#{name}" if steps else ""
            if steps:
                self._drawing.defs.add(self._drawing.path(d="".join(steps), id=name))
        return self._links[key]


def font_faces(scenes: Iterable[Scene]) -> dict[SceneFont, str]:
    """A CSS rule for each font that the Scenes use, cut down to their characters. Browsers heed these."""
    characters: dict[SceneFont, set[str]] = {}
    for scene in scenes:
        for run in _runs_in(scene.items):
            characters.setdefault(run.font, set()).update(run.text)
    rules = {}
    for font, used in characters.items():
        look = f"font-weight:{font.name.weight};font-style:{'italic' if font.name.is_italic else 'normal'}"
        rules[font] = (
            f"@font-face{{font-family:{_family(font)};{look};src:url({data_uri('font/ttf', font.subset(used))})}}"
        )
    return rules


def _family(font: SceneFont) -> str:
    plain = re.sub(r"[^\w .+-]", "", font.name.family)
    return f"'{plain}'"


class LiveText:
    """That of one file."""

    def __init__(self, drawing: svgwrite.Drawing, faces: dict[SceneFont, str], language: str) -> None:
        self._drawing, self._faces = drawing, faces
        self._used: dict[SceneFont, None] = {}
        drawing["xml:space"] = "preserve"
        if language:
            drawing["xml:lang"] = language

    def element(self, text: Text) -> BaseElement:
        size = number(text.size * _ZOOM)
        group = self._drawing.g(fill=text.color, font_size=size, transform=f"scale({1 / _ZOOM})")
        for run in text.runs:
            # An emoji's run has no glyphs: its picture is beside it.
            if any(run.glyphs(text.size)):
                group.add(self._run(run, text.size))
        return group

    def _run(self, run: Run, size: float) -> BaseElement:
        self._used[run.font] = None
        name, first = run.font.name, run.words[0]
        element = self._drawing.text("", font_family=f"{_family(run.font)}, sans-serif", font_weight=name.weight)
        if name.is_italic:
            element["font-style"] = "italic"
        if first.spacing:
            element["letter-spacing"] = number(first.spacing * size * _ZOOM)
        if first.is_rtl:
            element["direction"], element["unicode-bidi"] = "rtl", "embed"
        parts = list(_evenly_set(run, size))
        for index, (text, left, right) in enumerate(parts):
            start = {"x": [number((right if first.is_rtl else left) * _ZOOM)], "y": [number(run.y * _ZOOM)]}
            if index:
                element.add(self._drawing.tspan(text, **start))
            else:
                element.text = text
                element.update({key: value[0] for key, value in start.items()})
        return element

    def embed_fonts(self) -> None:
        if self._used:
            self._drawing.defs.add(self._drawing.style(_RULES + "".join(self._faces[font] for font in self._used)))


def _evenly_set(run: Run, size: float) -> Iterator[tuple[str, float, float]]:
    """The run whole, with its two ends; or if it is justified, each of its words."""
    if not any(word.is_stretched for word in run.words):
        yield run.text, run.x, run.x + run.width
        return
    x = run.x
    for word in run.words:
        for part, width in (
            [(c.text, c.advance) for c in word.clusters] if word.is_stretched else [(word.text, word.width)]
        ):
            yield part, x, x + width * size
            x += width * size
