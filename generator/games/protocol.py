"""What every game provides, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct, field

from generator.core.node import Node
from generator.core.options import OptionValue
from generator.core.problems import UsageError
from generator.rules.chance import Chance
from generator.rules.pins import Kept, PinGroup

T = TypeVar("T")
R = TypeVar("R")
S = TypeVar("S")
"""A game's own type for what it deals."""

Record = Mapping[str, object]
"""Plain values by name, for a JSON file or a layout. Every TypedDict is one."""
OptionValues = Mapping[str, OptionValue]


class Data(Struct, frozen=True):
    """A pack's numbers and tables. A table is a list of rows, whose cells have their columns' types."""

    values: Node
    tables: Mapping[str, Node]
    pack: Node

    def rows(self, table: str) -> list[Node]:
        if table not in self.tables:
            self.pack["tables"].error("missing-value", f"The rules need a table '{table}'.", "Put it back.")
            return []
        return self.tables[table].items()


class Services(Protocol):
    """What a game may ask of the world outside."""

    def cached(self, name: str, key: object, compute: Callable[[], T]) -> T:
        """`compute()`, kept on disk for as long as `key` is the same. Both must be plain JSON values."""

    def map(self, work: Callable[[T], R], jobs: Sequence[T], label: str) -> list[R]:
        """In order, on all cores, with progress. `work` is a module-level function, and jobs can be pickled."""


class Terms(Struct, frozen=True):
    """What a setup is dealt by, or a situation refereed by. `options` has a value for every option."""

    seed: str | None
    options: OptionValues
    edition: int

    def chance(self, *stream: str | int) -> Chance:
        return Chance(self.seed or "", *stream)

    def with_content(self, content: S) -> "Setup[S]":
        return Setup(self.seed, self.options, self.edition, content)


class Setup(Terms, Generic[S], frozen=True):
    content: S
    """The very value that the game's `deal` or `read` returned. Nothing else looks inside it."""


class Answer(Struct, frozen=True):
    """`data` is printed by --json, and `lines` otherwise."""

    data: Record
    lines: Iterable[str]
    facts: Record = field(default_factory=dict)
    """For an analysis: added to `game` for the components that it prints."""


class Game(ABC, Generic[S]):
    """Faults in data, setups and situations are reported on their Nodes. After an error, the result is dropped."""

    edition: int = 1
    """The newest way of dealing setups. Every earlier one must go on working."""
    referees_by_newest: bool = False
    """A situation that names no edition is refereed by the newest. A setup that names none is always of the first."""
    setup_keys: tuple[str, ...] = ()
    """The keys that `to_json` writes and `read` reads."""
    situation_keys: tuple[str, ...] = ()
    """Keys that a situation has and a setup hasn't, by which `check` tells them apart."""

    def __init__(self, data: Data, services: Services) -> None:
        """Subclasses read their rules from `data`, and report any change that the engine can't honour."""
        self.data = data
        self.services = services

    def as_meant(self, given: Mapping[str, object], usual: OptionValues) -> Mapping[str, object]:
        """The options that were set, before they are read. A game may take a player's way of saying one."""
        return given

    def is_random(self, options: OptionValues) -> bool:
        """Whether a setup with these options needs a seed."""
        return True

    @abstractmethod
    def deal(self, terms: Terms) -> S:
        """What a seed gives."""

    @abstractmethod
    def read(self, document: Node, terms: Terms) -> S:
        """What a setup file holds, proven. Its envelope has been read already, into `terms`."""

    def has_open_places(self, document: Node) -> bool:
        """Whether a setup file leaves something for `read` to deal, which then needs a seed."""
        return False

    def pinnable(self, setup: Setup[S], kept: Kept) -> Sequence[PinGroup]:
        """The parts that a player may keep, of a setup that was dealt around `kept`. Optional: see `GameWithPins`."""
        return ()

    def deal_around(self, terms: Terms, kept: Kept) -> S:
        """These parts, and the rest by the seed. A key that stands for nothing is passed over."""
        return self.deal(terms)

    def notes(self, content: S) -> list[str]:
        """What the summary should say of how this was dealt."""
        return []

    def implied_options(self, content: S) -> OptionValues:
        """Options that follow from what was read, such as a count. They replace those of the file."""
        return {}

    @abstractmethod
    def to_json(self, content: S) -> Record:
        """The game's own keys of a setup file, which `read` must accept."""

    @abstractmethod
    def describe(self, setup: Setup[S]) -> Iterable[str]:
        """The setup, as lines for the terminal."""

    @abstractmethod
    def facts(self, setup: Setup[S]) -> Record:
        """What layouts see as `game`. A list of mappings here can be a component's rows, by `from:`."""

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        """Referee a situation. Optional."""
        raise UsageError("This game has nothing to resolve: it has no referee for situations.")

    def analyze(self, setup: Setup[S]) -> Answer | None:
        """Work out odds, or run simulations. Optional: without, the pack gets the standard report."""
        return None


class GameWithPins(Game[S]):
    """One whose setups have parts that a player may keep. A plain deal is a deal around nothing."""

    def deal(self, terms: Terms) -> S:
        return self.deal_around(terms, {})

    @abstractmethod
    def pinnable(self, setup: Setup[S], kept: Kept) -> Sequence[PinGroup]: ...

    @abstractmethod
    def deal_around(self, terms: Terms, kept: Kept) -> S: ...


AnyGame = Game[Any]
"""A game as the build holds it: the build only hands a setup's content back to the game that made it."""

ENVELOPE = ("format", "game", "seed", "options", "edition", "kind")
"""Keys that any setup or situation may have. Pass them to `Node.only` along with the game's own."""
