"""The check against the pixels: `python -m tests.inspect.against_pixels [LAYOUTS [FIRST_SEED]]`.

PDFium draws each random layout with and without each text and icon. Nothing here uses the check's own geometry.
"""

import math
import sys
import tempfile
from collections import Counter
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pypdfium2
from msgspec.structs import replace

import generator
from generator.core.geometry import IDENTITY, Box, moved, then
from generator.core.problems import Place, quote
from generator.core.scene import Group, Path, Scene, Text
from generator.inspect.face import Inspector
from generator.render.raster import as_pdf
from tests.inspect.random_layouts import SIDE, pack_of
from tests.support import write

PER_MM = 16
BATCH = 50
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


class Mark(NamedTuple):
    seed: int
    item: Text | Group
    matrix: tuple
    face: tuple
    cut: Path


class Outcome(NamedTuple):
    mark: Mark
    truth: str
    """'lost', 'whole', or 'grazed' if a little is lost, when the check may speak or not."""
    spoke: bool

    @property
    def name(self):
        wrong = {("lost", False): "miss", ("whole", True): "false alarm"}
        return wrong.get((self.truth, self.spoke), f"{self.truth}, {'reported' if self.spoke else 'silent'}")

    def __str__(self):
        return f"seed {self.mark.seed}: {self.name}: {_called(self.mark.item)}"


def _called(item):
    if isinstance(item, Text):
        return quote(" ".join(run.text.strip() for run in item.runs), 28)
    return f"icon {quote(item.origin.icon)}"


def _marks_in(items, matrix=IDENTITY, opacity=1):
    """An icon at under half opacity is a watermark, of which nothing is asked."""
    for item in items:
        if isinstance(item, Text) or (isinstance(item, Group) and item.origin.icon and opacity >= 0.5):
            yield item, matrix
        elif isinstance(item, Group) and not item.art:
            yield from _marks_in(item.items, then(item.matrix, matrix), opacity * item.opacity)


def _without(items, unwanted):
    kept = [item for item in items if item is not unwanted]
    return tuple(
        replace(item, items=_without(item.items, unwanted)) if isinstance(item, Group) and not item.art else item
        for item in kept
    )


@cache
def _scratch():
    """It lasts as long as the process, because a Scene's bitmaps are read when it is drawn."""
    return tempfile.TemporaryDirectory()


def checked(seeds):
    """The marks of these layouts, and what the check said."""
    faces, inspect = {}, Inspector.inspect

    def recording(self, items, report, shape, margin):
        if report.whole.width == SIDE:
            # A face whose text overflows is laid out again.
            faces[id(report.row), id(report.whole)] = items, Path(shape.outline(report.whole), "#000000"), report
        inspect(self, items, report, shape, margin)

    with patch.object(Inspector, "inspect", recording):
        problems = generator.check(write(pack_of(seeds), _scratch().name)).problems
    assert len(faces) == len(seeds), [str(problem) for problem in problems if problem.severity == "error"]
    pairs = zip(seeds, faces.values(), strict=True)
    return [Mark(seed, *found, face, cut) for seed, (face, cut, _) in pairs for found in _marks_in(face)], problems


def _spoke(mark, problems):
    item, called = mark.item, _called(mark.item)
    here = [problem for problem in problems if Place.of(problem) == item.origin.place]
    if isinstance(item, Group):
        return any(called in p.message for p in here if p.code in ("cut-off", "hidden-icon"))
    own = [p for p in here if p.code in ("low-contrast", "text-overlap", "text-overflow", "cut-off")]
    others = {other.origin.place for other, _ in _marks_in(mark.face)}
    printed_over = [p for p in problems if Place.of(p) in others and f"is printed over {called}." in p.message]
    return any(p.code != "cut-off" or "The icon" not in p.message for p in own) or bool(printed_over)


def _excused(mark, problems, is_cut):
    """A text that the cut only shaves is reported as near it, and one that overflows answers for its icons too."""
    if isinstance(mark.item, Text) and not is_cut:
        return False
    excuse = "near-cut" if isinstance(mark.item, Text) else "text-overflow"
    return any(problem.code == excuse and Place.of(problem) == mark.item.origin.place for problem in problems)


def _in_black(item):
    if isinstance(item, Text):
        return replace(item, color="#000000")
    black = [Path(p.outline, p.fill and "#000000", replace(p.stroke, color="#000000")) for p in item.items]
    return replace(item, items=tuple(black))


def _growing(item):
    """A text with one more glyph each time."""
    if isinstance(item, Group):
        return [item]
    steps = []
    for index, run in enumerate(item.runs):
        clusters = [cluster for word in run.words for cluster in word.clusters]
        for end, cluster in enumerate(clusters, 1):
            if not cluster.text.isspace():
                part = replace(run.words[0], clusters=tuple(clusters[:end]))
                steps.append(replace(item, runs=(*item.runs[:index], replace(run, words=(part,)))))
    return steps


def _views(mark):
    """Around the mark: the face with it and without, the piece, the other texts, and then the mark alone."""
    item = mark.item
    own = item.box.grown(item.size / 2) if isinstance(item, Text) else Box(-2, -2, 28, 28).through(item.matrix)
    box = own.through(mark.matrix)
    texts = [(other, matrix) for other, matrix in _marks_in(mark.face) if isinstance(other, Text) and other is not item]
    contents = [mark.face, _without(mark.face, item), (mark.cut,)]
    contents.append(tuple(Group((_in_black(other),), matrix) for other, matrix in texts))
    contents += [(Group((part,), mark.matrix),) for part in _growing(_in_black(item))]
    width, height = math.ceil(box.width), math.ceil(box.height)
    return [Scene(width, height, (Group(items, moved(-box.x, -box.y)),)) for items in contents]


def _truth(mark, pictures):
    """What became of the mark, and whether the cut takes a good part of it."""
    shown, bare, piece, texts, *growing = pictures
    one, other = (_LINEAR[picture] @ [0.2126, 0.7152, 0.0722] + 0.05 for picture in (shown, bare))
    contrast, cut = np.maximum(one / other, other / one), piece[..., 0] > 127
    inked = [picture[..., 0] < 8 for picture in growing]
    parts = [now & ~before for now, before in zip(inked, [np.zeros_like(cut), *inked], strict=False)]

    def worst(pixels):
        return max((pixels[part].mean() for part in parts if part.sum() >= 8), default=0)

    if isinstance(mark.item, Text):
        lost = worst(cut | (contrast < 1.5)) >= 1 / 3 or worst(contrast < 4) >= 0.8
        harmed = worst(cut | (contrast < 4.7) | (texts[..., 0] < 255))
    else:
        lost = worst(cut) >= 1 / 3 or worst(cut | (contrast < 1.2)) >= 0.5
        harmed = worst(cut | (contrast < 1.45))
    return "lost" if lost else "grazed" if harmed else "whole", worst(cut) >= 1 / 3


def outcomes(seeds):
    for start in range(0, len(seeds), BATCH):
        yield from _outcomes_of_batch(seeds[start : start + BATCH])


def _outcomes_of_batch(seeds):
    marks, problems = checked(seeds)
    views = [_views(mark) for mark in marks]
    pages = iter(pypdfium2.PdfDocument(as_pdf(scene for scenes in views for scene in scenes)))
    for mark, scenes in zip(marks, views, strict=True):
        bitmaps = [next(pages).render(scale=PER_MM * 25.4 / 72, rev_byteorder=True) for _ in scenes]
        truth, is_cut = _truth(mark, [bitmap.to_numpy()[..., :3] for bitmap in bitmaps])
        yield Outcome(mark, truth, _spoke(mark, problems) or (truth == "lost" and _excused(mark, problems, is_cut)))


def main(count=3000, first=0):
    tally = Counter()
    for outcome in outcomes(range(first, first + count)):
        tally[outcome.name] += 1
        if outcome.name in ("miss", "false alarm"):
            print(outcome, flush=True)
    print(f"{count:,} layouts, {tally.total():,} texts and icons")
    for name in sorted({*tally, "miss", "false alarm"}):
        print(f"{tally[name]:7,}  {name}")
    return bool(tally["miss"] or tally["false alarm"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
