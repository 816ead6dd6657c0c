"""A pack, as read from its folder."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct, field

from generator.core.colors import Color
from generator.core.node import Node
from generator.core.options import Option
from generator.core.problems import Problem
from generator.core.shapes import RECTANGLE, Shape
from generator.core.words import to_flag
from generator.files.folder import Folder
from generator.packs.about import About
from generator.tables.model import Table

DECLARING_KEYS = ("checks", "deal", "odds")
COMMANDS = ("kit", "reference", "setup", "analyze")
EXPORT_KINDS = ("cards", "tiles", "bag", "board", "none")
WORDS_KEYS = ("name", "about", "titles", "phrases")
PAGE_SIZES = ("page", "page landscape")


class Folding(Struct, frozen=True):
    """What a component's `kind` adds to it. A length that wasn't given is None."""

    kind: str
    panels: Mapping[str, "Component"]
    """Each panel that takes a layout, as a flat component whose front that is."""
    reverse: Mapping[str, str]
    """The panels on the other side of the sheet, each by the one that it lies behind."""
    decks: tuple[str, ...]
    show: str
    """The face of its deck's cards that is pictured, if it says."""
    thickness: float | None
    base: float | None
    wings: float | None


class Component(Struct, frozen=True, dict=True):
    """`size`, `front`, `back`, `condition` and `essential` stay as written: the layout language gives them meaning."""

    name: str
    title: str
    node: Node
    size: Node
    front: Node
    back: Node
    condition: Node
    table: Table | None = None
    source: str = ""
    """The pack's table, or the game's list, that gives the rows if `table` doesn't."""
    shape: Shape = RECTANGLE
    stock: str = "card"
    hidden: str = ""
    """The group of components whose backs must all be alike."""
    secret: bool = False
    """Seeing its fronts would spoil the game, so nothing else pictures or names its pieces."""
    copies: str = ""
    name_column: str = ""
    total: int | None = None
    commands: tuple[str, ...] = ("kit",)
    markup: bool = True
    omit: tuple[str, ...] | None = None
    """The columns that it leaves out on purpose. If it says so, any other that it doesn't print is reported."""
    stand_ins: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each column that its shipped layout reads and its table lacks, those that are printed in its place."""
    when_crowded: Problem | None = None
    """What to report if its cells are too many for a face."""
    is_standard: bool = False
    """Its layout is pnpkit's choice, in a pack that has none of its own for it."""
    folding: Folding | None = None
    panel: str = ""
    """Which panel of a folded thing it stands for, if any."""

    @property
    def flat_parts(self) -> tuple["Component", ...]:
        """Those that have its layouts: its panels, or itself."""
        return tuple(self.folding.panels.values()) if self.folding else (self,)

    @property
    def essential(self) -> Node:
        return self.node["essential"]

    @cached_property
    def markdown(self) -> Node:
        return self.node["markdown"]

    @cached_property
    def has_own_page_size(self) -> bool:
        return self.markdown.given and self.size.given and self.size.value not in PAGE_SIZES

    @property
    def can_be_cards(self) -> bool:
        return self.shape.fills_box and not self.is_page

    @property
    def export(self) -> str:
        """One of EXPORT_KINDS, or empty. Asking reports a wrong one."""
        node = self.node["export"]
        kind = "none" if to_flag(node.value) is False else node.choice(EXPORT_KINDS, "", what="kind of object")
        if kind == "cards" and not self.can_be_cards:
            node.error(
                "bad-value", f"{self.title} can't be cards, which are rectangles and not pages.", "Choose tiles."
            )
        return kind

    @cached_property
    def faces(self) -> tuple[str, ...]:
        return ("front", "back") if self.back.given else ("front",)

    @cached_property
    def is_page(self) -> bool:
        return self.size.value in PAGE_SIZES or self.markdown.given


class Theme(Struct, frozen=True):
    colors: dict[str, Color]
    node: Node
    """Fonts, styles, keywords and icons, as written."""
    font_folder: Folder | None = None
    """Where its font files are, if not in the pack."""
    fonts_like_body: tuple[str, ...] = ()
    """Built-in fonts that `body` takes the place of."""


class Pack(Struct):
    id: str
    name: str
    folder: Folder
    node: Node
    theme: Theme
    about: About
    values: Node
    rules: str = ""
    language: str = ""
    printed_in: str = ""
    """The language of this build: the one that was asked for, or else its own."""
    options: dict[str, Option] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    components: dict[str, Component] = field(default_factory=dict)
    as_written: Table | None = None
    """For a bare table: the table itself, before its columns were named for their roles."""
    is_folder_of_pictures: bool = False
    notes: list[str] = field(default_factory=list)
    """What was decided on the user's behalf."""

    def note_once(self, note: str) -> None:
        """For what is found each time that a kit is made of it."""
        if note not in self.notes:
            self.notes.append(note)

    @property
    def marks_essentials(self) -> bool:
        return any(
            each.essential.given and to_flag(each.essential.value) is not False for each in self.components.values()
        )
