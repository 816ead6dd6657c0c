"""What elements see while one face is drawn, and how a kind of element is declared."""

import math
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec import Struct, field

from generator.core import limits
from generator.core.problems import BadValue, Place, refuse
from generator.core.scene import Item, Origin, Scene
from generator.core.shapes import RECTANGLE, Shape
from generator.inspect.face import Inspector
from generator.inspect.report import FaceReport, Repeated, Series
from generator.layout.assets import Assets
from generator.layout.budget import Budget, allowance, too_much
from generator.layout.model import Converted, Element, Instance, Layout, OpenBox, Slice, WorkedOut
from generator.layout.properties import PanelProps, PlacementProps, PropertyType, types_in
from generator.text.measure import Measured
from generator.text.model import TypeRules

OwnProps = TypeVar("OwnProps")


class Kind(Struct, Generic[OwnProps], frozen=True):
    """A kind of element, such as `rect`."""

    name: str
    draw: Callable[["Face", Instance[OwnProps], float, float, float, float | None, list[Item]], float]
    """Draws into x, y, width, height, and returns the height used. Given no height, it takes what it needs."""
    props: type[OwnProps]
    shorthand: str = ""
    """The property that a bare value stands for, as in `text: Hello`."""
    required: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()
    container: bool = False
    panel: bool = False
    """It takes padding and a background."""
    placed: bool = True
    """It has a box of its own."""
    reusable: bool = True
    """Its look follows from its properties alone."""
    per_item: tuple[str, ...] = ()
    """The properties whose expressions are worked out for each of its `items`."""
    slices: Callable[["Face", Instance[OwnProps], float], list[Slice]] | None = None
    natural_width: Callable[["Face", Instance[OwnProps]], float] | None = None

    def property_types(self) -> Mapping[str, PropertyType]:
        own: type = self.props
        return _property_types(own, self.placed, self.panel)


@cache
def _property_types(own: type, is_placed: bool, is_panel: bool) -> Mapping[str, PropertyType]:
    placement = types_in(PlacementProps) if is_placed else {}
    panel = types_in(PanelProps) if is_panel else {}
    return {**placement, **panel, **types_in(own)}


AnyKind = Kind[Any]


class Memory(Struct):
    """What drawing one face saves for the next. It belongs to one build."""

    drawings: dict[Element, dict[object, tuple[list[Item], float, list[Repeated]]]] = field(default_factory=dict)
    """Each with its height, and the repeated marks within it."""
    series: dict[tuple[Element, tuple[str, ...] | None], Series] = field(default_factory=dict)
    boxes: dict[Element, tuple[float, float | None, OpenBox]] = field(default_factory=dict)
    """For an element with a fixed box: its parent's last width and height, and its box there."""
    texts: dict[object, Measured] = field(default_factory=dict)
    paths: dict[object, tuple[Item, ...]] = field(default_factory=dict)
    converted: dict[Element, dict[str, Converted]] = field(default_factory=dict)
    heights: dict[Element, dict[object, float]] = field(default_factory=dict)
    lets: dict[Layout, WorkedOut] = field(default_factory=dict)
    names_read: dict[Element, tuple[str, ...] | None] = field(default_factory=dict)
    inspector: Inspector = field(default_factory=Inspector)
    nearest_icons: dict[str, str | None] = field(default_factory=dict)
    _by_rules: dict[TypeRules, "Memory"] = field(default_factory=dict)

    def for_looser(self, rules: TypeRules) -> "Memory":
        """For the faces that fit only by these rules."""
        if rules not in self._by_rules:
            self._by_rules[rules] = Memory(inspector=self.inspector, nearest_icons=self.nearest_icons)
        return self._by_rules[rules]


class Tools(Struct, frozen=True):
    """What all the faces of a build share."""

    assets: Assets
    kinds: Mapping[str, AnyKind]
    find_layout: Callable[[str, Place], Layout]
    """By the name that is written at a place."""
    find_piece: Callable[[str, str, str], tuple[Scene, Shape]]
    """From a component, a piece's name and 'front' or 'back', to that face and its shape."""
    memory: Memory
    budget: Budget


def _memory_for(tools: Tools, report: FaceReport) -> Memory:
    """A row with emphasis draws otherwise than another with the same words, so it shares no drawings."""
    if getattr(report.row, "emphasis", None):
        return Memory(inspector=tools.memory.inspector, nearest_icons=tools.memory.nearest_icons)
    return tools.memory


class Face:
    """The drawing of one face, or one document."""

    def __init__(self, tools: Tools, layout: Layout, report: FaceReport, markup: bool, *, paid: bool = False) -> None:
        """A face that is only drawn again has been `paid` for."""
        self.tools, self.assets, self.kinds, self.memory = tools, tools.assets, tools.kinds, _memory_for(tools, report)
        self.layout = layout
        """The one whose elements are being drawn."""
        self.report, self.markup = report, markup
        self.width, self.height = report.whole.width, report.whole.height
        self.is_back = self.has_faded_bitmaps = False
        self.shape = RECTANGLE
        self.measuring = False
        self.budget = None if paid else tools.budget
        self.steps, self.most_steps = 0, limits.FACE_STEPS
        self.affordable = math.inf
        """Past so many steps, this face and the others like it are too much for the budget."""
        self.free_pictures = 0
        """So many pictures of pieces cost no steps."""
        self.doubts: list[BadValue] = []
        """Those of the expression that is being worked out."""
        self.depth = 0
        self.type_rules = TypeRules(tools.assets.language)

    def start_again(self, layout: Layout, report: FaceReport, rules: TypeRules) -> None:
        self.layout, self.report, self.steps, self.depth = layout, report, 0, 0
        self.most_steps, self.type_rules = limits.FACE_STEPS, rules
        self.memory = _memory_for(self.tools, report)
        if rules != TypeRules(rules.language):
            self.memory = self.memory.for_looser(rules)
        self.doubts.clear()

    def trial(self, draw: Callable[[], float]) -> float:
        """Run `draw` only to learn the height that it returns."""
        was = self.measuring
        self.measuring = self.report.muted = True
        try:
            return draw()
        finally:
            self.measuring = self.report.muted = was

    def spend(self, steps: int, origin: Origin) -> None:
        self.steps += steps
        if self.steps > self.most_steps:
            message = f"One face takes more than {self.most_steps:,} steps to draw."
            refuse("limit", message, "Repeat fewer times, or nest less.", origin.place)
        if self.steps > self.affordable:
            too_much(origin.place)
        if self.budget:
            self.budget.spend(steps, origin.place)

    def allow_another_page(self) -> None:
        self.most_steps += limits.PAGE_STEPS
        self.affordable += allowance(self.width, self.height)
        if self.budget:
            self.budget.top_up(allowance(self.width, self.height))

    def work(self, steps: int) -> None:
        self.spend(steps, Origin(self.layout.place))

    def doubt(self, doubt: BadValue) -> None:
        self.doubts.append(doubt)

    def report_doubts(self, origin: Origin) -> None:
        for doubt in self.doubts:
            self.report.doubt(doubt, origin)
        self.doubts.clear()
