"""Compiled layouts, and what their elements see while a face is drawn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.core import limits
from generator.core.geometry import Box
from generator.core.lengths import BadValue
from generator.core.located import Row
from generator.core.problems import Place, Problem, Problems, refuse
from generator.core.scene import Item, Origin, Scene
from generator.layout.assets import Assets
from generator.layout.expressions import Evaluate, Scope
from generator.layout.functions import Unknown
from generator.layout.properties import Type

Props = dict[str, Any]
Spot = tuple[float, float, float, float | None]
"""A box in its parent, whose height may still be open."""


class Live(NamedTuple):
    """One use of an element: its properties worked out for one row, or one turn of a `repeat`."""

    element: "Element"
    props: Props
    scope: Scope
    values: tuple[Any, ...] = ()
    """The properties that came from expressions. Equal values draw alike."""


class Slice(NamedTuple):
    """A strip of a document that is never split, drawn at the origin."""

    items: list[Item]
    height: float
    keep: bool = False
    """It must share a page with the next."""
    header: "Slice | None" = None
    """What to repeat above it, should it start a page."""


Draw = Callable[["Face", Live, float, float, float, float | None, list[Item]], float]
"""Draws into x, y, width, height, and returns the height used. Given no height, it takes what it needs."""


@dataclass(frozen=True)
class Kind:
    """A kind of element, such as `rect`."""

    name: str
    draw: Draw
    props: Mapping[str, Type]
    shorthand: str = ""
    """The property that a bare value stands for, as in `text: Hello`."""
    required: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()
    container: bool = False
    panel: bool = False
    """It takes padding and a background."""
    memo: bool = True
    """Its look follows from its properties alone."""
    slices: Callable[["Face", Live, float], list[Slice]] | None = None
    natural_width: Callable[["Face", Live], float] | None = None


class Dynamic(NamedTuple):
    key: str
    evaluate: Evaluate
    convert: Callable[[Any, Any], Any]
    origin: Origin


@dataclass(eq=False)
class Element:
    kind: Kind
    layout: "Layout"
    origin: Origin
    fixed: Props = field(default_factory=dict)
    dynamic: list[Dynamic] = field(default_factory=list)
    children: list["Element"] = field(default_factory=list)
    repeat: Dynamic | None = None
    variable: str = "item"
    lets: list[Dynamic] = field(default_factory=list)
    condition: Dynamic | None = None
    thinned: frozenset[str] = frozenset()
    """In low ink: the colour properties that the layout says nothing about."""
    constant: bool = False
    stays: bool = False
    spot: tuple[tuple[float, float | None], Spot] | None = None
    """If it `stays`: its parent's last size, and its box there."""
    memo: dict[Any, tuple[list[Item], float]] | None = None


@dataclass(eq=False)
class Layout:
    place: Place
    find: Callable[[str, Place], "Layout"]
    """Another layout, by the name that this one gives it."""
    elements: list[Element] = field(default_factory=list)
    flow: list[Element] | None = None
    parts: dict[str, list[Element]] = field(default_factory=dict)
    styles: dict[str, Props] = field(default_factory=dict)
    lets: list[Dynamic] = field(default_factory=list)
    settings: Element | None = None
    broken: bool = False


PieceFinder = Callable[[str, str, str], tuple[Scene, str]]
"""From a component, a piece's name and 'front' or 'back', to that face and its shape."""


@dataclass(slots=True)
class Face:
    """The drawing of one face, or one document."""

    assets: Assets
    problems: Problems
    find_piece: PieceFinder
    width: float
    height: float
    row: Mapping[str, Any]
    markup: bool = True
    measuring: bool = False
    """This is a trial run, whose faults don't count."""
    steps: int = 0
    depth: int = 0
    stumbles: int = 0
    faults: list[Box] = field(default_factory=list)
    """Where the errors are, for a draft to mark."""
    overflowed: set[Place] = field(default_factory=set)
    """Text that is too long for its box may also run off the face, which needn't be said as well."""
    seams: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))

    def error(self, code: str, message: str, hint: str, origin: Origin, box: Box | None = None) -> None:
        self.stumbles += 1
        if not self.measuring:
            self.faults.append(box or Box(0, 0, self.width, self.height))
            place = self.place_of(origin)
            if code == "text-overflow":
                self.overflowed.add(place)
            # A cell that is no colour, number or choice would else be blamed by every element that uses it.
            if not (code in ("bad-value", "wrong-type") and place != origin.place and place in self.problems.faulty):
                self.problems.error(code, message, hint, place)

    def warn(self, code: str, message: str, hint: str, place: Place) -> None:
        if not self.measuring:
            self.problems.warn(code, message, hint, place)

    def reject(self, fault: BadValue, origin: Origin, box: Box | None = None) -> None:
        origin = Origin(origin.place) if isinstance(fault, Unknown) else origin
        self.error(fault.code, fault.message, fault.hint, origin, box)
        if fault.code == "limit":
            self.problems.stop_on_errors()

    def relay(self, problems: tuple[Problem, ...], origin: Origin, box: Box) -> None:
        """Report what went wrong with a file, at the cell that named it unless it has a place of its own."""
        self.stumbles += 1
        if not self.measuring:
            self.faults.append(box)
            for p in problems:
                place = Place(p.file, p.line, p.column, p.field) if p.file else self.place_of(origin)
                self.problems.add(Problem(p.severity, p.code, p.message, p.hint, *place))

    def place_of(self, origin: Origin, containing: str = "") -> Place:
        """The cell that an element's content came from, or else the element."""
        row = self.row
        if isinstance(row, Row) and (keys := [n for n in origin.names if n in row and containing in str(row[n])]):
            return row.place_of(max(keys, key=lambda key: len(str(row[key]))))
        return origin.place

    def spend(self, steps: int, origin: Origin) -> None:
        self.steps += steps
        if self.steps > limits.FACE_STEPS:
            message = f"One face takes more than {limits.FACE_STEPS:,} steps to draw."
            refuse("limit", message, "Repeat fewer times, or nest less.", origin.place)
