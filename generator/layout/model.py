"""Compiled layouts. Nothing in them changes while faces are drawn."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct, field

from generator.core.problems import Place
from generator.core.scene import Item, Origin
from generator.expressions.reads import Reads
from generator.expressions.values import Evaluate, Scope
from generator.layout.inline_styles import InlineStyles
from generator.layout.properties import Palette

Props = TypeVar("Props", covariant=True)
OpenBox = tuple[float, float, float, float | None]
"""A box in its parent, whose height may still be open."""


class Computed(Struct, frozen=True):
    """A property, condition or variable that is an expression."""

    key: str
    evaluate: Evaluate
    convert: Callable[[object, Palette], object]
    origin: Origin
    reads: Reads


class Element(Struct, frozen=True, eq=False):
    kind: str
    origin: Origin
    fixed: Mapping[str, object] = field(default_factory=dict)
    computed: tuple[Computed, ...] = ()
    per_item: tuple[Computed, ...] = ()
    """The expressions that are worked out for each of its `items`, and not once."""
    children: tuple["Element", ...] = ()
    has_elements: bool = False
    """As written. This ink may hide them all."""
    repeat: Computed | None = None
    variable: str = "item"
    lets: tuple[Computed, ...] = ()
    condition: Computed | None = None
    low_ink_defaults: frozenset[str] = frozenset()
    """In low ink: the colour properties that the layout says nothing about."""
    reusable: bool = False
    """Its look follows from its properties and its box alone, so one drawing can serve many rows."""
    constant: bool = False
    """It is reusable, and has no expressions."""
    has_fixed_box: bool = False
    """Its box depends on its parent's size alone, and not on the row or its own content."""


class Parameters(Struct, frozen=True):
    """What a part or a layout declares that `with` may give it."""

    required: tuple[str, ...]
    defaults: tuple[Computed, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.required, *(default.key for default in self.defaults))


class Part(Struct, frozen=True):
    elements: tuple[Element, ...]
    parameters: Parameters | None = None
    """With none declared, it takes whatever it is given."""


class Parts(Mapping[str, Part]):
    """A layout's own, and the built-in ones that it inherits. It uses few of those, so each is compiled then."""

    def __init__(self, own: Mapping[str, Part], built_in: Mapping[str, Callable[[], Part]]) -> None:
        self.own, self._built_in = own, {name: cache(compile_it) for name, compile_it in built_in.items()}

    def __getitem__(self, name: str) -> Part:
        return self.own[name] if name in self.own else self._built_in[name]()

    def __iter__(self) -> Iterator[str]:
        return iter([*self._built_in, *self.own])

    def __len__(self) -> int:
        return len(self.own) + len(self._built_in)


class Layout(Struct, frozen=True, eq=False):
    place: Place
    elements: tuple[Element, ...] = ()
    flow: tuple[Element, ...] | None = None
    parts: Parts = field(default_factory=lambda: Parts({}, {}))
    text_styles: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """For the texts that an element makes for itself, such as a table's header."""
    lets: tuple[Computed, ...] = ()
    settings: Element | None = None
    parameters: Parameters | None = None
    drawn_by: tuple[str, ...] = ()
    """The files that give it elements, or change them."""
    inline_styles: InlineStyles = field(default_factory=lambda: InlineStyles({}, None, {}))


class Converted(Struct, frozen=True):
    """A name's last value, and what it became as a property."""

    name: str
    given: object
    value: object


class WorkedOut(Struct, frozen=True):
    """The values of a layout's `let` for the last face, and what they were worked out from."""

    setting: tuple[float, float, bool]
    """The face's width and height, and whether it read markup."""
    given: dict[str, object]
    values: dict[str, object]
    readers: Mapping[str, list[int]]
    """For each name, the positions of those that read it."""


class Instance(Struct, Generic[Props], frozen=True):
    """One use of an element: its properties worked out for one row, or one turn of a `repeat`."""

    element: Element
    props: Props
    scope: Scope
    values: tuple[object, ...] = ()
    """The properties that came from expressions. Equal values draw alike."""


class Slice(NamedTuple):
    """A strip of a document that is never split, drawn at the origin."""

    items: list[Item]
    height: float
    keep: bool = False
    """It must share a page with the next."""
    header: "Slice | None" = None
    """What to repeat above it, should it start a page."""
