"""A Scene's items as layers, from the bottom up. What recurs from face to face keeps its layers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from generator.core.geometry import IDENTITY, inverse, scale_of, then
from generator.core.scene import Group, Image, Item, Path, Text
from generator.inspect.bounds import Bounds, BoundsTree, bounds_of, intersection, through, union
from generator.inspect.coats import Veil
from generator.inspect.effort import Effort
from generator.inspect.glyphs import text_bounds
from generator.inspect.layers import (
    Art,
    BitmapLayer,
    Fill,
    Layer,
    Painted,
    PlacedRegion,
    Setting,
    StrokeLayer,
    TextLayer,
)
from generator.inspect.pixels import Decoder
from generator.inspect.regions import filled
from generator.inspect.report import Member, Role, Series
from generator.inspect.strokes import stroke_bounds

_FLAT = 1e-9
_BITMAP_WEIGHT = 100
_STEPS_PER_LAYER = 30


class Stack(Struct):
    """One face."""

    repeated: Mapping[int, Member]
    layers: list[Layer] = field(default_factory=list)
    series: dict[Series, list[Layer]] = field(default_factory=dict)
    """Only those that are repeated."""
    turns: dict[Series, list[range]] = field(default_factory=dict)
    """Where the layers of each mark are among `layers`."""
    faded: set[int] = field(default_factory=set)
    """The ids of its groups that have an opacity."""

    def note(self, member: Member, start: int) -> None:
        """The layers from `start` on are those of one item."""
        series, continues = member
        if series.role is Role.REPEATED:
            self.series.setdefault(series, []).extend(self.layers[start:])
        turns = self.turns.setdefault(series, [])
        if continues and turns and turns[-1].stop == start:
            start = turns.pop().start
        turns.append(range(start, len(self.layers)))


class _Known(Struct):
    """What has been seen in one setting, by id. Each item is kept too, so that its id stays its own."""

    setting: Setting
    layers: dict[int, tuple[Item, tuple[Layer, ...]]] = field(default_factory=dict)
    inner: dict[object, tuple[Group, "_Known"]] = field(default_factory=dict)


class Stacker:
    def __init__(self) -> None:
        self.weight = 0
        """About how many layers it holds."""
        self._decoder = Decoder()
        self._root = _Known(Setting())
        self._art_bounds: dict[int, tuple[Sequence[Item], Bounds]] = {}

    def stack(self, items: Sequence[Item], repeated: Mapping[int, Member]) -> Stack:
        stack = Stack(repeated)
        self._add(items, self._root, stack)
        return stack

    def alone(self, items: Sequence[Item], setting: Setting, effort: Effort) -> BoundsTree[Layer]:
        """The layers of a piece of art."""
        stack = Stack({})
        self._add(items, _Known(replace(setting, art=True)), stack)
        effort.spend(_STEPS_PER_LAYER * len(stack.layers))
        return BoundsTree(stack.layers, [layer.bounds for layer in stack.layers])

    def opened(self, layers: Iterable[Layer], bounds: Bounds, effort: Effort) -> Iterator[tuple[Painted, Layer]]:
        """Each layer twice, but for art: each of its parts that is within these bounds, with the art."""
        for layer in layers:
            if isinstance(layer, Painted):
                yield layer, layer
            elif isinstance(layer, Art):
                if layer.parts is None:
                    layer.parts = self.alone(layer.group.items, layer.setting, effort)
                for part, _ in self.opened(layer.parts.meeting(bounds, effort), bounds, effort):
                    yield part, layer

    def _add(self, items: Sequence[Item], known: _Known, stack: Stack) -> None:
        layers, repeated, seen = stack.layers, stack.repeated, known.layers
        for item in items:
            start = len(layers)
            if found := seen.get(id(item)):
                layers += found[1]
            elif type(item) is Group and not item.art:
                if _shows(item, known.setting):
                    self._add(item.items, self._inside(item, known, stack), stack)
            else:
                self.weight += _BITMAP_WEIGHT if type(item) is Image else 1
                found = seen[id(item)] = item, self._layers_of(item, known.setting)
                layers += found[1]
            if repeated and id(item) in repeated:
                stack.note(repeated[id(item)], start)

    def _inside(self, group: Group, known: _Known, stack: Stack) -> _Known:
        # Two groups that fade are faded apart, however alike they are, and so is one group that is drawn twice.
        if group.opacity < 1:
            if id(group) in stack.faded:
                return _Known(_setting_in(group, known.setting))
            stack.faded.add(id(group))
        key = (
            id(group)
            if group.opacity < 1
            else (group.matrix, id(group.clip), group.clip_even_odd, group.origin.decoration)
        )
        if key not in known.inner:
            self.weight += 1
            known.inner[key] = group, _Known(_setting_in(group, known.setting))
        return known.inner[key][1]

    def _layers_of(self, item: Item, setting: Setting) -> tuple[Layer, ...]:
        if isinstance(item, Text):
            return (TextLayer(item, setting),)
        if isinstance(item, Path):
            fill = (Fill(item, item.fill, setting),) if item.fill else ()
            return (*fill, StrokeLayer(item, item.stroke, setting)) if item.stroke else fill
        if isinstance(item, Image):
            return (BitmapLayer(item, setting, self._decoder),) if item.box.width > 0 and item.box.height > 0 else ()
        if not _shows(item, setting):
            return ()
        return (Art(item, self._bounds_in(item), _setting_in(item, setting)),)

    def _bounds_in(self, group: Group) -> Bounds:
        """In its own coordinates."""
        if group.clip:
            return bounds_of(group.clip.box)
        if id(group.items) not in self._art_bounds:
            self.weight += 1
            bounds = union([self._bounds(item) for item in group.items] or [(0, 0, 0, 0)])
            self._art_bounds[id(group.items)] = group.items, bounds
        return self._art_bounds[id(group.items)][1]

    def _bounds(self, item: Item) -> Bounds:
        if isinstance(item, Group):
            return through(self._bounds_in(item), item.matrix)
        if isinstance(item, Path):
            return stroke_bounds(item.outline, item.stroke) if item.stroke else bounds_of(item.outline.box)
        return text_bounds(item) if isinstance(item, Text) else bounds_of(item.box)


def _shows(group: Group, setting: Setting) -> bool:
    return group.opacity > 0 and scale_of(group.matrix) * scale_of(setting.matrix) > _FLAT


def _setting_in(group: Group, outer: Setting) -> Setting:
    matrix, undo, clips, window, veils = outer.matrix, outer.inverse, outer.clips, outer.window, outer.veils
    if group.matrix != IDENTITY:
        matrix = then(group.matrix, matrix)
        undo = inverse(matrix)
    if group.clip:
        clips = (*clips, PlacedRegion(filled(group.clip, group.clip_even_odd, scale_of(matrix)), undo))
        window = intersection(window, through(bounds_of(group.clip.box), matrix))
    if group.opacity < 1:
        veils = (*veils, Veil(group.opacity))
    return Setting(matrix, undo, clips, window, veils, outer.decoration or group.origin.decoration, outer.art)
