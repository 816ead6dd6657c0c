"""Is a text clear of the cut, and whole within the groups that clip it?"""

from collections.abc import Sequence

from generator.core.geometry import IDENTITY, Box, Point
from generator.inspect.bounds import Bounds, points_through, through
from generator.inspect.cut import Cut, share_outside
from generator.inspect.effort import Effort
from generator.inspect.glyphs import glyphs_of, run_bounds
from generator.inspect.layers import PlacedRegion, TextLayer
from generator.inspect.regions import Reach
from generator.inspect.report import IF_MEANT, Finding

_GOOD_PART = 0.15
_STEPS_PER_BOX = 20


def judge_margins(words: TextLayer, cut: Cut, effort: Effort) -> list[Finding]:
    """An error needs both a box that is well outside and ink that is lost. With ink alone it is a warning."""
    if not words.setting.clips and cut.safe.reach(words.extent, effort) is Reach.WHOLE:
        return []
    origin, findings = words.text.origin, []
    edges = cut.edges_through(words, effort)
    # Text that starts right at a page's margin is common, and isn't worth loading its glyphs for.
    crosses = cut.piece in edges and cut.grown(0.3).reach(words.extent, effort) is not Reach.WHOLE
    lost = _worst_loss(words, [cut.piece], effort) if crosses else 0
    if lost and not _keeps_within(words, cut, 0.3 if cut.shape.fills_box else 0.6, effort):
        message, hint = f"{words.noun} runs off the edge.", "Move its box onto the piece."
        findings.append(Finding("text-overflow", message, hint, origin, is_error=True))
    elif cut.margin and not _keeps_within(words, cut, (0.05 if cut.shape.fills_box else 0.3) - cut.margin, effort):
        message = f"This text comes within {cut.margin:g} mm of the cut."
        hint = "Move it inwards: scissors and printers both wander."
        findings.append(Finding("near-cut", message, hint, origin, is_the_layouts=True))
    elif lost >= _GOOD_PART:
        findings.append(Finding("cut-off", f"{words.noun} runs off the edge.", "Move it inwards.", origin))
    clips = [edge for edge in edges if edge is not cut.piece]
    if clips and (lost := _worst_loss(words, clips, effort)):
        message, hint = f"{words.noun} is cut off by its group.", "Shorten it, or enlarge the group."
        if share_outside(clips, _middles(words), effort):
            findings.append(Finding("text-overflow", message, hint, origin, is_error=True))
        elif lost >= _GOOD_PART:
            findings.append(Finding("cut-off", message, f"{hint} {IF_MEANT}", origin))
    return findings


def _worst_loss(words: TextLayer, areas: Sequence[PlacedRegion], effort: Effort) -> float:
    """The largest share of any one glyph that lies outside."""
    worst, text, matrix = 0.0, words.text, words.setting.matrix

    def is_doubtful(own_bounds: Bounds) -> bool:
        effort.spend(_STEPS_PER_BOX * len(areas))
        return any(area.reach(through(own_bounds, matrix), effort) is not Reach.WHOLE for area in areas)

    for run in text.runs:
        for glyph in glyphs_of(text, run) if is_doubtful(run_bounds(text, run)) else ():
            if is_doubtful(glyph.bounds):
                worst = max(worst, share_outside(areas, points_through(glyph.samples(), matrix), effort))
                if worst == 1:
                    return worst
    return worst


def _keeps_within(words: TextLayer, cut: Cut, grow: float, effort: Effort) -> bool:
    """Whether the text's box keeps inside a line that runs `grow` outside the cut."""
    text, matrix = words.text, words.setting.matrix
    if cut.shape.is_box:
        x, y, width, height = text.box if matrix is IDENTITY else text.box.through(matrix)
        if min(x, y, cut.whole.width - x - width, cut.whole.height - y - height) >= -grow:
            return True
        if abs(matrix[0] * matrix[1]) < 1e-6:
            return False
    # Along a slanted or curved edge, the corners of the whole box may be empty.
    area = cut.grown(grow)
    if area.reach(words.extent, effort) is Reach.WHOLE:
        return True
    for run in text.runs:
        height = text.size * run.font.cap_height
        corners = Box(run.x, run.y - height, run.width, height).corners()
        if not all(area.has(points_through(corners, matrix), effort)):
            return False
    return True


def _middles(words: TextLayer) -> Sequence[Point]:
    """Points along the middle of each run: in its first letter, its last, and three between."""
    size = words.text.size
    points = [
        (run.x + size / 4 + (run.width - size / 2) * step / 4, run.y - size / 3)
        for run in words.text.runs
        for step in range(5)
    ]
    return points_through(points, words.setting.matrix)
