"""The things that put paint on a face: each can say what it paints in a box, and at a point."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from generator.core.geometry import IDENTITY, Box, Matrix, Outline, Point, rectangle, scale_of
from generator.core.problems import quote
from generator.core.scene import Gradient, Group, Image, Origin, Paint, Path, Run, Stroke, Text
from generator.inspect import gradients
from generator.inspect.bounds import (
    EVERYWHERE,
    Bounds,
    BoundsTree,
    around,
    bounds_of,
    intersection,
    points_through,
    through,
)
from generator.inspect.coats import Coat, Veil, channels, solid
from generator.inspect.effort import Effort
from generator.inspect.glyphs import Glyph, glyphs_of, inked_runs, run_bounds, text_bounds
from generator.inspect.pixels import Decoder, Pixels
from generator.inspect.regions import Reach, Region, filled
from generator.inspect.strokes import stroke_bounds, stroked


class PlacedRegion(Struct, frozen=True):
    """A region as it lies on the face."""

    region: Region
    inverse: Matrix = IDENTITY

    def reach(self, bounds: Bounds, effort: Effort) -> Reach:
        return self.region.reach(through(bounds, self.inverse), effort)

    def has(self, points: Sequence[Point], effort: Effort) -> list[bool]:
        return self.region.has(points_through(points, self.inverse), effort)


class Setting(Struct, frozen=True):
    """What the groups around an item do to it."""

    matrix: Matrix = IDENTITY
    inverse: Matrix = IDENTITY
    clips: tuple[PlacedRegion, ...] = ()
    window: Bounds = EVERYWHERE
    """Nothing outside it passes the clips."""
    veils: tuple[Veil, ...] = ()
    decoration: bool = False
    art: bool = False


def within(areas: Sequence[PlacedRegion], points: Sequence[Point], effort: Effort) -> list[bool]:
    """For each point, whether it lies in all the areas."""
    inside = [True] * len(points)
    for area in areas:
        inside = [so_far and here for so_far, here in zip(inside, area.has(points, effort), strict=True)]
    return inside


class Layer:
    """Bounds and points are the face's, except where they are called `own`."""

    is_mark = False
    """It is text or an icon that someone must be able to read."""
    origin = Origin()

    def __init__(self, own_bounds: Bounds, setting: Setting) -> None:
        self.setting, self.own_bounds = setting, own_bounds
        self.extent = self.bounds = through(own_bounds, setting.matrix)
        """The first is where it would reach, and the second where it does, given its clips."""
        if setting.clips and not self.is_mark:
            self.bounds = intersection(self.extent, setting.window)

    @property
    def box(self) -> Box:
        left, top, right, bottom = self.extent
        return Box(left, top, right - left, bottom - top)

    @property
    def patches(self) -> Sequence[Bounds]:
        """It paints nothing to speak of outside these."""
        return (self.bounds,)

    @property
    def noun(self) -> str:
        """What messages call it."""
        raise NotImplementedError


class Painted(Layer):
    def coat_in(self, bounds: Bounds, effort: Effort) -> Coat | None:
        """None only if it surely paints nothing there."""
        whole = True
        for clip in self.setting.clips:
            reach = clip.reach(bounds, effort)
            if reach is Reach.NONE:
                return None
            whole = whole and reach is Reach.WHOLE
        coat = self._coat_in(through(bounds, self.setting.inverse), effort)
        return coat if whole or coat is None else coat.patchy()

    def unclipped_coats_at(self, points: Sequence[Point], effort: Effort) -> list[Coat | None]:
        return self._coats_at(points_through(points, self.setting.inverse), effort)

    def coats_at(self, points: Sequence[Point], effort: Effort) -> list[Coat | None]:
        coats = self.unclipped_coats_at(points, effort)
        if not self.setting.clips:
            return coats
        shown = within(self.setting.clips, points, effort)
        return [coat if shows else None for coat, shows in zip(coats, shown, strict=True)]

    def _coat_in(self, own_bounds: Bounds, effort: Effort) -> Coat | None:
        raise NotImplementedError

    def _coats_at(self, own_points: Sequence[Point], effort: Effort) -> list[Coat | None]:
        raise NotImplementedError


class PathLayer(Painted):
    def __init__(self, outline: Outline, own_bounds: Bounds, paint: Paint, setting: Setting) -> None:
        super().__init__(own_bounds, setting)
        self.outline, self.paint = outline, paint
        self.flat = paint if type(paint) is str and not setting.veils else None
        """Its colour, if it has just one and hides what it lies on."""
        self._made: Region | None = None

    def _make_region(self) -> Region:
        raise NotImplementedError

    @property
    def _region(self) -> Region:
        if self._made is None:
            self._made = self._make_region()
        return self._made

    def reach(self, bounds: Bounds, effort: Effort) -> Reach:
        reach = self._region.reach(through(bounds, self.setting.inverse), effort)
        if reach is Reach.WHOLE:
            for clip in self.setting.clips:
                if clip.reach(bounds, effort) is not Reach.WHOLE:
                    return Reach.PART
        return reach

    def _coat_in(self, own_bounds: Bounds, effort: Effort) -> Coat | None:
        reach = self._region.reach(own_bounds, effort)
        if reach is Reach.NONE:
            return None
        if isinstance(self.paint, Gradient):
            effort.spend(30 + len(self.paint.stops))
            darkest, lightest = gradients.colors_in(self.paint, own_bounds)
        else:
            darkest = lightest = channels(self.paint)
        return Coat(darkest, lightest, 1 if reach is Reach.WHOLE else 0, 1, self.setting.veils)

    def _coats_at(self, own_points: Sequence[Point], effort: Effort) -> list[Coat | None]:
        paint, veils, inside = self.paint, self.setting.veils, self._region.has(own_points, effort)
        if isinstance(paint, Gradient):
            effort.spend(len(own_points) * (8 + len(paint.stops)))
            pairs = zip(own_points, inside, strict=True)
            return [solid(gradients.color_at(paint, *point), veils) if hit else None for point, hit in pairs]
        coat = solid(channels(paint), veils)
        return [coat if hit else None for hit in inside]


class Fill(PathLayer):
    def __init__(self, path: Path, paint: Paint, setting: Setting) -> None:
        super().__init__(path.outline, bounds_of(path.outline.box), paint, setting)
        self._path = path

    @property
    def noun(self) -> str:
        return "a picture" if self.setting.art else "a shape"

    def _make_region(self) -> Region:
        return filled(self._path.outline, self._path.even_odd, scale_of(self.setting.matrix))


class StrokeLayer(PathLayer):
    def __init__(self, path: Path, stroke: Stroke, setting: Setting) -> None:
        super().__init__(path.outline, stroke_bounds(path.outline, stroke), stroke.color, setting)
        self._stroke = stroke

    @property
    def noun(self) -> str:
        return "a line"

    def _make_region(self) -> Region:
        return stroked(self.outline, self._stroke, scale_of(self.setting.matrix))


class BitmapLayer(Painted):
    def __init__(self, image: Image, setting: Setting, decoder: Decoder) -> None:
        super().__init__(bounds_of(image.box), setting)
        self.image, self.origin = image, image.origin
        self._frame = filled(rectangle(image.box))
        self._pixels = Pixels(image.bitmap, image.box, scale_of(setting.matrix), decoder)

    @property
    def noun(self) -> str:
        return "a picture"

    def _coat_in(self, own_bounds: Bounds, effort: Effort) -> Coat | None:
        reach = self._frame.reach(own_bounds, effort)
        coat = None if reach is Reach.NONE else self._pixels.coat_in(own_bounds, self.setting.veils, effort)
        return coat if reach is Reach.WHOLE or coat is None else coat.patchy()

    def _coats_at(self, own_points: Sequence[Point], effort: Effort) -> list[Coat | None]:
        coats = self._pixels.coats_at(own_points, self.setting.veils, effort)
        return [coat if hit else None for coat, hit in zip(coats, self._frame.has(own_points, effort), strict=True)]


class TextLayer(Painted):
    def __init__(self, text: Text, setting: Setting) -> None:
        self.is_mark = not (setting.art or setting.decoration)
        super().__init__(text_bounds(text), setting)
        self.text, self.origin = text, text.origin

    @property
    def ink(self) -> Coat:
        return solid(channels(self.text.color), self.setting.veils)

    @property
    def box(self) -> Box:
        return self.text.box.through(self.setting.matrix)

    @property
    def noun(self) -> str:
        return quote(" ".join(run.text.strip() for run in self.text.runs[:30]), 28)

    @cached_property
    def patches(self) -> Sequence[Bounds]:
        return [through(bounds, self.setting.matrix) for bounds in inked_runs(self.text)]

    @cached_property
    def _runs(self) -> BoundsTree[Run]:
        return BoundsTree(self.text.runs, [run_bounds(self.text, run) for run in self.text.runs])

    @cached_property
    def glyphs(self) -> list[Glyph]:
        return [glyph for run in self.text.runs for glyph in glyphs_of(self.text, run)]

    @cached_property
    def _glyph_tree(self) -> BoundsTree[Glyph]:
        return BoundsTree(self.glyphs, [glyph.bounds for glyph in self.glyphs])

    def _coat_in(self, own_bounds: Bounds, effort: Effort) -> Coat | None:
        return self.ink.patchy() if self._runs.meeting(own_bounds, effort) else None

    def _coats_at(self, own_points: Sequence[Point], effort: Effort) -> list[Coat | None]:
        ink = self.ink
        coats: list[Coat | None] = [None] * len(own_points)
        for glyph in self._glyph_tree.meeting(around(own_points), effort):
            effort.spend(3 * len(own_points))
            for index, (x, y) in enumerate(own_points):
                if glyph.has(x, y):
                    coats[index] = ink
        return coats


class Art(Layer):
    """An icon, a drawing or a picture of a piece. It is taken apart only if a mark comes near it."""

    def __init__(self, group: Group, own_bounds: Bounds, setting: Setting) -> None:
        """`setting` is that of the group's items."""
        self.is_mark = bool(group.origin.icon) and not (setting.art or setting.decoration)
        super().__init__(own_bounds, setting)
        self.group, self.origin = group, group.origin
        self.parts: BoundsTree[Layer] | None = None

    @property
    def size(self) -> float:
        """Its longer side, in millimetres."""
        left, top, right, bottom = self.own_bounds
        return max(right - left, bottom - top) * scale_of(self.setting.matrix)

    @property
    def noun(self) -> str:
        return f"the icon {quote(self.group.origin.icon)}" if self.group.origin.icon else "a picture"
