"""Where a text's lines and glyphs lie, in the text's own coordinates."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.core.geometry import Point
from generator.core.scene import GlyphInk, Run, Text
from generator.inspect.bounds import Bounds, scattered
from generator.text.scripts import TALL

_SAMPLES = 40
_INKED = 128
_HAIR = 1e-6
# How far ink is taken to reach from the baseline, the height of capitals and the ends of a run, in ems.
_DESCENT, _ASCENT, _ACCENT, _OVERHANG = 0.22, 0.09, 0.26, 0.04


class Glyph(NamedTuple):
    bounds: Bounds
    ink: GlyphInk

    def has(self, x: float, y: float) -> bool:
        (left, top, right, bottom), (_, columns, rows, pixels) = self
        if not (left <= x < right and top <= y < bottom):
            return False
        column, row = int((x - left) / (right - left) * columns), int((y - top) / (bottom - top) * rows)
        return pixels[min(row, rows - 1) * columns + min(column, columns - 1)] >= _INKED

    def samples(self) -> list[Point]:
        """Points that each stand for an equal share of its ink."""
        left, top, right, bottom = self.bounds
        return [(left + x * (right - left), top + y * (bottom - top)) for x, y in _samples(self.ink)]


@lru_cache(maxsize=2048)
def _samples(ink: GlyphInk) -> list[Point]:
    least = min(_INKED, max(ink.pixels))
    inked = [index for index, level in enumerate(ink.pixels) if level >= least]
    points = []
    for sample in range(_SAMPLES):
        # One from each band across the glyph, each at a new place along its band.
        band = inked[sample * len(inked) // _SAMPLES : (sample + 1) * len(inked) // _SAMPLES + 1]
        band.sort(key=lambda index: index % ink.columns)
        row, column = divmod(band[int(scattered(sample) * len(band))], ink.columns)
        points.append(((column + 0.5) / ink.columns, (row + 0.5) / ink.rows))
    return points


def glyphs_of(text: Text, run: Run) -> Iterator[Glyph]:
    size = text.size
    for number, x, y in run.glyphs(size):
        if ink := run.font.ink(number):
            left, top, width, height = ink.box
            yield Glyph((x + left * size, y + top * size, x + (left + width) * size, y + (top + height) * size), ink)


def _reach(run: Run) -> tuple[float, float]:
    """How far its ink goes above and below the baseline, in ems."""
    font = run.font
    if run.text.isascii():
        return font.cap_height + _ASCENT, _DESCENT
    if TALL.search(run.text):
        return max(font.ascent, font.cap_height + _ACCENT), max(font.descent, _DESCENT)
    return font.cap_height + _ACCENT, _DESCENT


def run_bounds(text: Text, run: Run) -> Bounds:
    """Found without the glyphs, which take time to load. It leaves out no good part of any."""
    size, (above, below) = text.size, _reach(run)
    right = run.x + run.width - text.spacing
    return run.x - _OVERHANG * size, run.y - above * size, right + _OVERHANG * size, run.y + below * size


def inked_runs(text: Text) -> list[Bounds]:
    """Without their overhang, so that runs that only follow each other don't meet. An emoji's run has no ink."""
    found, size = [], text.size
    for run in text.runs:
        if len(run.words) > 1 or any(cluster.glyphs for cluster in run.words[0].clusters):
            above, below = _reach(run)
            found.append((run.x + _HAIR, run.y - above * size, run.x + run.width - _HAIR, run.y + below * size))
    return found


def text_bounds(text: Text) -> Bounds:
    runs, size, (x, y, width, _) = text.runs, text.size, text.box
    top = y - (_ASCENT if len(runs) == 1 and runs[0].text.isascii() else _ACCENT) * size
    bottom = runs[-1].y + _DESCENT * size
    for run in runs:
        if not run.text.isascii():
            above, below = _reach(run)
            top, bottom = min(top, run.y - above * size), max(bottom, run.y + below * size)
    return x - _OVERHANG * size, top, x + width + _OVERHANG * size, bottom
