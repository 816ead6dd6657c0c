"""What every game provides, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol, TypeVar

from generator.core.node import Node
from generator.core.problems import UsageError

Json = dict[str, Any]
T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True)
class Data:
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


@dataclass(frozen=True)
class Setup:
    """`content` is the game's own part of a setup file. `options` has a value for every option."""

    seed: str | None
    options: Json
    content: Json = field(default_factory=dict)
    edition: int = 1


@dataclass(frozen=True)
class Answer:
    """`data` is printed by --json, and `lines` otherwise."""

    data: Json
    lines: Iterable[str]
    facts: Json = field(default_factory=dict)
    """For an analysis: added to `game` for the components that it prints."""


class Game(ABC):
    """Faults in data, setups and situations are reported on their Nodes. After an error, the result is dropped."""

    edition: ClassVar[int] = 1
    """The newest way of dealing setups. Every earlier one must go on working."""
    setup_keys: ClassVar[tuple[str, ...]]
    """The keys of a setup's content."""
    situation_keys: ClassVar[tuple[str, ...]]
    """Keys that a situation has and a setup hasn't, by which `check` tells them apart."""

    def __init__(self, data: Data, services: Services) -> None:
        """Subclasses read their rules from `data`, and report any change that the engine can't honour."""
        self.services = services

    def is_random(self, options: Json) -> bool:
        """Whether a setup with these options needs a seed."""
        return True

    @abstractmethod
    def deal(self, setup: Setup) -> Json:
        """The content for a seed and its options."""

    @abstractmethod
    def check(self, document: Node, setup: Setup) -> Setup:
        """Read and prove a setup file's content, and return `setup` with that content in its proper form."""

    @abstractmethod
    def describe(self, setup: Setup) -> Iterable[str]:
        """The setup, as lines for the terminal."""

    @abstractmethod
    def facts(self, setup: Setup) -> Json:
        """What layouts see as `game`. A list of mappings here can be a component's rows, by `from:`."""

    @abstractmethod
    def resolve(self, situation: Node, setup: Setup) -> Answer:
        """Referee a situation. `setup` has the seed and options, but no content."""

    def analyze(self, setup: Setup) -> Answer:
        raise UsageError("This game has nothing to analyze: it has no odds or simulations.")


ENVELOPE = ("format", "game", "seed", "options", "edition", "kind")
"""Keys that any setup or situation may have. Pass them to `Node.only` along with the game's own."""
