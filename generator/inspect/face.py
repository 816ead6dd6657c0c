"""Reading a finished face as a player would: is each text and icon whole, clear and large enough?"""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.core.colors import BLACK
from generator.core.geometry import scale_of
from generator.core.lengths import PT
from generator.core.problems import Place
from generator.core.scene import Item, Origin
from generator.core.shapes import Shape
from generator.inspect.bounds import Bounds, BoundsTree
from generator.inspect.coats import Coat
from generator.inspect.cut import Cut, cut_of
from generator.inspect.effort import Effort, TooMuch
from generator.inspect.glance import are_apart, plainly_shows
from generator.inspect.icons import ICON_CONTRAST, judge_icon, stands_in_for
from generator.inspect.layers import Art, BitmapLayer, Layer, TextLayer
from generator.inspect.legibility import TEXT_CONTRAST, judge_text
from generator.inspect.margins import judge_margins
from generator.inspect.outlines import with_outline_as_ground
from generator.inspect.report import FaceReport, Finding, Verdicts
from generator.inspect.samples import Sampler, plain_colors
from generator.inspect.series import is_pattern, judge_shapes, keeps_clear
from generator.inspect.shadows import is_shadow
from generator.inspect.stacking import Stack, Stacker
from generator.inspect.surroundings import Neighbour, Surroundings

SMALLEST_TYPE = 6 * PT
LEAST_DPI = 200
_REMEMBERED = 4000
_FEW = 48
"""Up to this many layers, trying them all is quicker than building a tree."""
_NEARLY_WHITE = 19
"""Such a colour's contrast with black."""
_AFTER_OVERFLOW = ("text-overflow", "near-cut", "cut-off", "low-contrast")


class Inspector:
    """It belongs to one build, and remembers its verdict on each mark among the same neighbours."""

    def __init__(self) -> None:
        self._effort = Effort()
        self._forget()

    def _forget(self) -> None:
        self._heaviest = 0
        self._stacker = Stacker()
        self._sampler = Sampler(self._stacker)
        self._verdicts: Verdicts = {}

    def inspect(self, items: Sequence[Item], report: FaceReport, shape: Shape, margin: float) -> None:
        """`margin` is how far text must keep from the cut."""
        held_before = self._held()
        stack = self._stacker.stack(items, report.series_by_item())
        cut, effort = cut_of(shape, report.whole, margin), self._effort
        effort.top_up()
        for layer in stack.layers:
            if type(layer) is BitmapLayer:
                _check_resolution(layer, report)
        found: list[tuple[Layer, Finding]] = []
        try:
            for fault in self._faults(stack, report, cut, effort):
                found.append(fault)
        except TooMuch:
            message = "So much overlaps on this face that part of it was left unchecked."
            hint = "Put less on top of each other, or give what needn't be read 'decoration: true'."
            report.warn("limit", message, hint, _busiest_place(stack))
        if found:
            _tell(report, found)
        # There is always room for the heaviest face, or a large drawing on every card would be taken apart each time.
        self._heaviest = max(self._heaviest, self._held() - held_before)
        if self._held() > _REMEMBERED + 2 * self._heaviest:
            self._forget()

    def _held(self) -> int:
        return self._stacker.weight + len(self._verdicts)

    def _faults(self, stack: Stack, report: FaceReport, cut: Cut, effort: Effort) -> Iterator[tuple[Layer, Finding]]:
        layers, verdicts = stack.layers, self._verdicts
        counted: dict[Layer, Origin] = {}
        patterns: set[Layer] = set()
        for series, drawn in stack.series.items():
            marks = [layer for layer in drawn if not isinstance(layer, TextLayer)]
            by_cell = series.is_from(report.row)
            if by_cell:
                counted |= dict.fromkeys(marks, series.origin)
            if keeps_clear(marks, cut, effort):
                continue
            if not by_cell and is_pattern(marks, cut, effort):
                patterns.update(marks)
            else:
                yield from judge_shapes(marks, series.origin, by_cell, cut, self._sampler, effort)
        tree = BoundsTree(layers, [layer.bounds for layer in layers]) if len(layers) > _FEW else None
        bounded = [] if tree else [(*layer.bounds, layer) for layer in layers]
        for mark in layers:
            if not mark.is_mark or mark in patterns:
                continue
            near = tree.meeting(mark.bounds, effort) if tree else _meeting(bounded, mark.bounds)
            key = (cut, mark, *near)
            findings = verdicts.get(key)
            if findings is None:
                findings = verdicts[key] = self._judge(mark, near, cut, effort)
            for finding in findings:
                is_counted = mark in counted and not finding.is_the_layouts
                yield mark, finding._replace(origin=counted[mark]) if is_counted else finding
        if stack.turns:
            from generator.inspect.drawn import DrawnMarks

            yield from DrawnMarks(stack, cut, self._stacker, verdicts, effort).faults(report.row)

    def _judge(self, mark: Layer, near: list[Layer], cut: Cut, effort: Effort) -> list[Finding]:
        """`near` are the layers whose bounds meet the mark's, with the mark in its place among them."""
        if isinstance(mark, Art):
            if _icon_plainly_shows(mark, near, effort) and not cut.edges_through(mark, effort):
                return []
            surroundings = self._surroundings(mark, self._sampler.inks(mark, effort), near, effort)
            return judge_icon(mark, surroundings, cut, self._sampler, effort)
        assert isinstance(mark, TextLayer)
        findings = judge_margins(mark, cut, effort)
        overflows = findings and any(finding.is_error for finding in findings)
        if not overflows and not plainly_shows(mark, mark.text.color, TEXT_CONTRAST, near, effort):
            findings += self._legibility(mark, near, effort)
        size = mark.text.size * scale_of(mark.setting.matrix)
        if size < SMALLEST_TYPE - 0.004:
            message, hint = (
                f"Type of {size / PT:.2g} pt is too small to read.",
                "Use 6 pt or more, and 8 pt for body text.",
            )
            findings.insert(0, Finding("tiny-text", message, hint, mark.origin, is_the_layouts=True))
        return findings

    def _legibility(self, words: TextLayer, near: list[Layer], effort: Effort) -> list[Finding]:
        """A shadow needn't be read, and its text must be legible without it."""
        index = near.index(words)
        if any(is_shadow(words, layer) for layer in near[index + 1 :]):
            return []
        under = [layer for layer in near[:index] if not is_shadow(layer, words)]
        near = with_outline_as_ground(words, under) + near[index:]
        near = [layer for layer in near if not _only_follows(layer, words, effort)]
        return judge_text(words, self._surroundings(words, (words.ink,), near, effort), effort)

    def _surroundings(self, mark: Layer, inks: tuple[Coat, ...], near: list[Layer], effort: Effort) -> Surroundings:
        index, bounds, opened = near.index(mark), mark.bounds, self._stacker.opened
        covers = [layer for layer in near[index + 1 :] if not (layer.setting.decoration or stands_in_for(layer, mark))]
        under = [Neighbour(part, whole) for part, whole in opened(near[:index], bounds, effort)]
        over = [Neighbour(part, whole) for part, whole in opened(covers, bounds, effort)]
        return Surroundings(under, inks, over).within(bounds, effort)


def _icon_plainly_shows(icon: Art, near: list[Layer], effort: Effort) -> bool:
    if icon.origin.is_emoji:
        # Each is drawn to show on paper, with a rim if need be.
        return plainly_shows(icon, BLACK, _NEARLY_WHITE, near, effort)
    colors = plain_colors(icon.group.items)
    return bool(colors) and plainly_shows(icon, colors[-1], ICON_CONTRAST, near, effort)


def _only_follows(layer: Layer, words: TextLayer, effort: Effort) -> bool:
    """It is another part of the same text. Letters that join touch, where their colour changes."""
    is_part = isinstance(layer, TextLayer) and layer is not words and layer.origin.place == words.origin.place
    return is_part and are_apart(words, layer, effort)


def _meeting(bounded: list[tuple[float, float, float, float, Layer]], bounds: Bounds) -> list[Layer]:
    left, top, right, bottom = bounds
    return [
        layer
        for own_left, own_top, own_right, own_bottom, layer in bounded
        if own_top <= bottom and top <= own_bottom and own_left <= right and left <= own_right
    ]


def _tell(report: FaceReport, found: list[tuple[Layer, Finding]]) -> None:
    """What only follows from a text's or a row's overflow is left unsaid."""
    found = [
        (mark, finding)
        for mark, finding in found
        if not (finding.code in _AFTER_OVERFLOW and report.follows_from_overflow(mark.origin, mark.box))
    ]
    overflowing = {finding.origin.place for _, finding in found if finding.is_error}
    for mark, (code, message, hint, origin, is_error, is_the_layouts) in found:
        if is_error:
            report.error(code, message, hint, origin, mark.box)
        elif code != "cut-off" or origin.place not in overflowing:
            report.warn(code, message, hint, origin.place if is_the_layouts else report.place_of(origin))


def _check_resolution(picture: BitmapLayer, report: FaceReport) -> None:
    image = picture.image
    dpi = image.bitmap.width / (image.box.width * scale_of(picture.setting.matrix) / 25.4)
    if dpi < LEAST_DPI - 0.5:
        wanted = round(image.bitmap.width * 300 / dpi)
        hint = f"Use one about {wanted} pixels wide, or print it smaller."
        place = report.place_of(image.origin)
        report.warn("low-resolution", f"This image prints at {dpi:.0f} dpi, and will look soft or blocky.", hint, place)


def _busiest_place(stack: Stack) -> Place:
    """That of the element that draws the most marks."""
    origins = [layer.origin for layer in stack.layers if layer.is_mark] + [series.origin for series in stack.turns]
    return Counter(origin.place for origin in origins).most_common(1)[0][0]
