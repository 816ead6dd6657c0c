"""The last step of a face in low ink. Only now can it be seen which colours meant something, and what lay under what.

A shape gets a tint of its fill back if its outline alone would make it look like another, here or on another piece.
A mark, such as a pip, stays filled or empty, and as strong beside its likes as it was.
A light shape or picture whose ground is gone gets an outline or a backing.
"""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from generator.art.tints import needs_a_ground, tint, tinted
from generator.core.colors import BLACK, WHITE, Color, contrast, difference, luminance, mix
from generator.core.geometry import IDENTITY, Box, Matrix, Point, apply, rectangle, then, turned
from generator.core.scene import Gradient, Group, Item, Paint, Path, Stroke, Text
from generator.core.shapes import Shape
from generator.layout.face import Face
from generator.layout.low_ink.grounds import Ground, Grounds
from generator.layout.low_ink.marks import Marks, may_be_a_mark, may_be_a_pip
from generator.layout.low_ink.meaning import CLEAR, NOTICEABLE, Look, Shapes
from generator.layout.low_ink.notes import IconNote, Noted, PictureNote, ShapeNote
from generator.layout.low_ink.pens import HAIRLINE, PICTURE_TINT, covers_face, is_faint, is_pure_grey, is_speck, showing
from generator.layout.low_ink.strength import on_paper

_TINTS = ((100, 0.33), (400, 0.2), (2500, 0.15))
"""Up to each area in mm², the darkest tint: the larger a shape, the less it takes to show."""
_LIGHTEST_TINT = 0.11
_FRAME_INSET = 1.1


class _Placed(Struct):
    """A noted item on the face."""

    item: Item
    box: Box
    grounds: list[Ground]
    corners: set[Point] = field(default_factory=set)
    """Of a shape, in half millimetres."""
    around: Color = WHITE
    """The ground that it stood out from, if that is gone."""
    is_bar: bool = False

    @property
    def size(self) -> tuple[int, int]:
        shorter, longer = sorted((round(self.box.width), round(self.box.height)))
        return shorter, longer

    @property
    def lost_colors(self) -> list[Color]:
        """Of the grounds under it that are gone."""
        return [color for ground in self.grounds if ground.is_gone for color in ground.colors]


def finish_low_ink(face: Face, shape: Shape, items: tuple[Item, ...]) -> tuple[Item, ...]:
    finisher = _Finisher(face, shape)
    finisher.survey(items, IDENTITY)
    face.has_faded_bitmaps = finisher.has_bitmaps
    return finisher.rebuilt(items, iter(finisher.placed))


def _colors(paint: Paint | None) -> tuple[Color, ...]:
    if isinstance(paint, Gradient):
        return tuple(color for _, color in paint.stops)
    return (paint or WHITE,)


def _look(placed: _Placed, path: Path, note: ShapeNote) -> Look:
    return Look(placed.size, _colors(note.fill), path.stroke.color if path.stroke else WHITE, note.stroke is not None)


class _Finisher:
    def __init__(self, face: Face, shape: Shape) -> None:
        self.face, self.shape = face, shape
        self.grounds = Grounds(face.width, face.height)
        self.placed: list[_Placed] = []
        self.texts: list[tuple[Box, Color]] = []
        self.shapes = Shapes(face.assets.palette)
        self.marks = Marks()
        self.has_bitmaps = False
        self.icons: dict[object, set[tuple[Color, Color | None]]] = defaultdict(set)

    def survey(self, items: tuple[Item, ...], matrix: Matrix) -> None:
        for item in items:
            if isinstance(item, Noted):
                self._survey_noted(item, matrix)
            elif isinstance(item, Group) and not item.art:
                self.survey(item.items, then(item.matrix, matrix))
            elif isinstance(item, Path) and item.fill:
                self.grounds.add(Ground(item.outline, matrix, _colors(item.fill)), item.outline.box.through(matrix))
            elif isinstance(item, Text):
                self.texts.append((item.box.through(matrix), item.color))
                self.marks.add_sign(item.box.through(matrix))

    def _survey_noted(self, holder: Noted, matrix: Matrix) -> None:
        (item,), note = holder.items, holder.note
        if isinstance(note, ShapeNote):
            assert isinstance(item, Path)
            box = item.outline.box.through(matrix)
            is_light = note.fill is not None and all(map(is_faint, _colors(item.fill)))
            needs_grounds = is_light and (item.stroke is None or is_faint(item.stroke.color))
            self.placed.append(placed := _Placed(item, box, self.grounds.under(box) if needs_grounds else []))
            placed.is_bar = note.size_from_expression and self.grounds.has_track_for(box)
            if placed.is_bar or may_be_a_mark(placed.size):
                placed.around = self.grounds.lost_around(box)
            self._survey_shape(placed, item, note, matrix)
        elif isinstance(note, IconNote):
            assert isinstance(item, Group)
            box = Box(0, 0, 24, 24).through(then(item.matrix, matrix))
            self.placed.append(placed := _Placed(item, box, self.grounds.under(box)))
            placed.around = self.grounds.lost_around(box)
            self.marks.add_sign(box)
            self.icons[_icon_kin(placed, note)].add((note.color, note.fill))
        else:
            box = note.box.through(matrix)
            assert isinstance(item, Group)
            frame = item.clip.box.through(matrix) if item.clip else box
            # What is cropped away lies on nothing.
            self.placed.append(_Placed(item, box, self.grounds.under(box.shared_with(frame))))
            if note.bitmap:
                self.has_bitmaps = True
                self._survey_bitmap(note, frame, matrix)

    def _survey_bitmap(self, note: PictureNote, frame: Box, matrix: Matrix) -> None:
        middle = note.box.x + note.box.width / 2, note.box.y + note.box.height / 2
        upright = rectangle(note.box.through(turned(-note.degrees, *middle)))
        matrix = then(turned(note.degrees, *middle), matrix)
        self.grounds.add(Ground(upright, matrix, (), is_gone=True, bitmap=note.bitmap, frame=frame), frame)

    def _survey_shape(self, placed: _Placed, path: Path, note: ShapeNote, matrix: Matrix) -> None:
        colors = _colors(note.fill)
        if note.fill:
            ground = Ground(path.outline, matrix, colors, path.fill != note.fill, note.from_expression)
            self.grounds.add(ground, placed.box)
        points = (apply(matrix, *end) for end in path.outline.ends())
        placed.corners = {(round(x * 2), round(y * 2)) for x, y in points}
        self.shapes.add(_look(placed, path, note), placed.box, placed.corners)
        self.marks.add(placed.size, note, placed.box, placed.corners)

    def rebuilt(self, items: tuple[Item, ...], placed: Iterator[_Placed]) -> tuple[Item, ...]:
        """Whatever holds no note stays the same object, which renderers draw only once."""
        finished = tuple(self._finished(item, placed) for item in items)
        return items if all(new is old for new, old in zip(finished, items, strict=True)) else finished

    def _finished(self, item: Item, placed: Iterator[_Placed]) -> Item:
        new = item
        if isinstance(item, Noted):
            if isinstance(item.note, ShapeNote):
                new = self._shape(next(placed), item.note)
            elif isinstance(item.note, IconNote):
                new = self._icon(next(placed), item.note)
            else:
                new = _picture(next(placed), item.note)
        elif isinstance(item, Group) and not item.art:
            inner = self.rebuilt(item.items, placed)
            new = item if inner is item.items else replace(item, items=inner)
        # The check knows repeated marks by their identity.
        report = self.face.report
        if new is not item and (series := report.series_by_item().get(id(item))):
            report.repeated.append(([new], series))
        return new

    def _shape(self, placed: _Placed, note: ShapeNote) -> Item:
        path = placed.item
        assert isinstance(path, Path)
        if note.fill and covers_face(self.face, path.outline) and placed.box == path.outline.box:
            return self._whole_face(path, note.fill, note.from_expression)
        if not isinstance(note.fill, Gradient) and (placed.is_bar or self.marks.has(placed.size, note)):
            if placed.is_bar or not self._is_plain_badge(placed, note):
                return self._mark(placed, path, note, note.fill)
            if _is_greyed_out(placed, note):
                # A badge in a strong colour is only outlined, so one that is greyed out must not be filled.
                return path
        if note.fill is None:
            return path
        colors = _colors(note.fill)
        look = _look(placed, path, note)
        if any(difference(color, lost) >= NOTICEABLE for color in colors for lost in placed.lost_colors):
            path = self._kept_in_sight(path, colors[-1])
        if path.fill == WHITE and self.shapes.fill_has_meaning(look, placed.box, placed.corners, note.from_expression):
            return replace(path, fill=self._tint(note.fill, placed.box))
        return path

    def _is_plain_badge(self, placed: _Placed, note: ShapeNote) -> bool:
        """An outline serves it as well as a tint. But on a dark ground, a fill that varies must be restated."""
        if note.fill is None or (note.from_expression and difference(placed.around, WHITE) >= CLEAR):
            return False
        return self.marks.is_badge(placed.size, note, placed.box)

    def _mark(self, placed: _Placed, path: Path, note: ShapeNote, fill: Color | None) -> Path:
        palette, stroke = self.face.assets.palette, path.stroke
        if stroke and note.stroke and note.stroke_may_change and not _has_dark_edge(placed, note):
            stroke = replace(stroke, color=showing(on_paper(note.stroke, placed.around), palette))
        if fill is None:
            return replace(path, stroke=stroke)
        color = on_paper(fill, placed.around)
        if difference(color, WHITE) < NOTICEABLE / 4:
            return replace(path, fill=WHITE, stroke=stroke)
        if is_speck(path.outline.box):
            return replace(path, fill=color, stroke=stroke)
        if note.stroke is None:
            stroke = Stroke(showing(color, palette, 2), HAIRLINE)
            if difference(color, WHITE) < CLEAR:
                # A tint of a pale grey is nearly that grey, and no lighter than a tint of yellow.
                color = mix(WHITE, color, 0.5)
        return Path(path.outline, self._tint(color, placed.box), stroke)

    def _kept_in_sight(self, path: Path, color: Color) -> Path:
        pen, box = showing(color, self.face.assets.palette), path.outline.box
        if min(box.width, box.height) < 4 * HAIRLINE:
            return replace(path, fill=pen)
        return replace(path, stroke=Stroke(pen, HAIRLINE))

    def _whole_face(self, path: Path, fill: Paint, from_expression: bool) -> Item:
        """A frame tells a ground that differs from piece to piece for little ink, but would mark a back that drifts."""
        color = max(_colors(fill), key=lambda color: difference(color, WHITE))
        if not from_expression or path.fill != WHITE or difference(color, WHITE) < NOTICEABLE:
            return path
        whole = self.face.report.whole
        if self.face.is_back:
            return replace(path, fill=self._tint(fill, whole))
        return Group((path, Path(self.shape.outline(whole, -_FRAME_INSET), None, Stroke(color, 0.5))))

    def _tint(self, fill: Paint, box: Box) -> Paint:
        """Light enough for the text on it."""
        depth = next((depth for area, depth in _TINTS if box.width * box.height <= area), _LIGHTEST_TINT)
        pens = {color for text, color in self.texts if text.overlaps(box, 0.1)}
        while depth > 0.05 and any(contrast(pen, tint(color, depth)) < 4.5 for pen in pens for color in _colors(fill)):
            depth *= 0.8
        return tinted(fill, depth)

    def _icon(self, placed: _Placed, note: IconNote) -> Item:
        icon = placed.item
        assert isinstance(icon, Group)
        # On a ground that changes too, a colour is most likely chosen to stand out from it.
        follows_ground = any(ground.from_expression for ground in placed.grounds[:1])
        has_meaning = note.fill_from_expression or (note.color_from_expression and not follows_ground)
        for color, fill in self.icons[_icon_kin(placed, note)]:
            if (
                max(difference(color, note.color), difference(fill or placed.around, note.fill or placed.around))
                >= CLEAR
            ):
                has_meaning = True
        is_pip = note.is_counted and may_be_a_pip(placed.size)
        has_light_fill = note.fill is not None and is_faint(note.fill) and not is_faint(placed.around)
        # A white icon was made for a dark ground, though `low` may have taken that away unseen.
        ground = placed.around
        if ground == WHITE and not note.color_from_expression and difference(note.color, WHITE) < NOTICEABLE / 2:
            ground = BLACK
        if has_meaning or is_pip or has_light_fill:
            icon = replace(icon, items=note.telling(ground).items)
        if note.is_art and (backing := _backing(placed, icon.items, Box(0, 0, 24, 24).grown(1), PICTURE_TINT)):
            icon = replace(icon, items=(backing, *icon.items), shared=False)
        return icon


def _is_greyed_out(placed: _Placed, note: ShapeNote) -> bool:
    if note.stroke or placed.lost_colors:
        return False
    return all(is_faint(color) and is_pure_grey(color, within=0.025) for color in _colors(note.fill))


def _has_dark_edge(placed: _Placed, note: ShapeNote) -> bool:
    """Around a fill, that belongs to the drawing, and says nothing of on or off."""
    if note.fill is None or note.stroke is None or note.stroke_from_expression:
        return False
    return luminance(note.stroke) < luminance(placed.around)


def _icon_kin(placed: _Placed, note: IconNote) -> object:
    """Icons that differ in nothing but colour have the same."""
    ground = placed.grounds[0] if placed.grounds else None
    return note.name, placed.size, (ground.bitmap or ground.colors) if ground else (WHITE,)


def _picture(placed: _Placed, note: PictureNote) -> Item:
    frame = placed.item
    assert isinstance(frame, Group)
    # A faded photograph is too pale to show a light symbol, and a backing would be a patch on it.
    is_on_dark_picture = any(ground.bitmap and not is_faint(ground.colors[0]) for ground in placed.grounds)
    if is_on_dark_picture and (symbol := note.in_ink()):
        return symbol
    backing = _backing(placed, frame.items, note.box, PICTURE_TINT if frame.opacity == 1 else 1.0)
    return replace(frame, items=(backing, *frame.items)) if backing else frame


def _backing(placed: _Placed, art: tuple[Item, ...], box: Box, depth: float) -> Path | None:
    """What is left of a dark ground, behind art that needs it to show."""
    dark = [color for color in placed.lost_colors if not is_faint(color)]
    return Path(rectangle(box), tint(dark[0], depth)) if dark and needs_a_ground(art) else None
