"""A pack's rules and a game's start, as the engine holds them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from generator.core.words import count_of, listing
from generator.games.cso.board import CsoBoard
from generator.rules.squares import Square

Bill = Mapping[str, int]
"""Amounts, by resource."""

ROLES = ("commander", "scientist", "operative")
RESOURCE_KINDS = ("ore", "mineral", "part")
HEADQUARTERS = "headquarters"
CONVERTS = {"refinery": ("ore", "mineral"), "factory": ("mineral", "part")}
"""What each building that has formulas takes and gives."""
WORKS = ("extractor", *CONVERTS)
EXPERIMENTS = {f"{building} formula": building for building in CONVERTS}
"""The steps of a build order that buy no piece."""
TARGETS = ("headquarters", "engineers", "anything")
"""What a plan's stacks march on."""


class Resource(NamedTuple):
    name: str
    kind: str
    icon: str


@dataclass(frozen=True)
class PieceType:
    """A kind of unit or building."""

    id: str
    name: str
    plural: str
    role: str
    is_building: bool
    hidden: bool
    cost: Bill
    counters: int
    damage: int
    toughness: int
    move: int
    dash: int
    fire: int
    fragile: bool
    """All of its kind in a stack fall with the first."""
    deploys: str
    """The building at which it enters play."""

    @cached_property
    def in_stacks(self) -> bool:
        return self.role == "commander" and not self.is_building

    @cached_property
    def is_spy(self) -> bool:
        return self.hidden and not self.in_stacks

    @cached_property
    def fights(self) -> bool:
        """A Commander unit that is no Decoy."""
        return self.in_stacks and self.toughness > 0

    @cached_property
    def price(self) -> int:
        """How many Parts or Minerals it costs."""
        return sum(self.cost.values())

    @property
    def speed(self) -> int:
        return max(self.move, self.dash)


class Formula(NamedTuple):
    building: str
    takes: Bill
    gives: Bill


class Survey(NamedTuple):
    """One card. Its twin has the same `pair`, and `space` is where it lies at the start, if anywhere."""

    pair: int
    ore: Bill
    space: Square | None = None


class PlacedPiece(NamedTuple):
    piece: str
    space: Square


class Points(NamedTuple):
    """What each thing on the board scores, when no single Headquarters has fallen."""

    building: int
    unit: int
    middle: int
    """More for a fighting unit between the home areas."""
    invader: int
    """More for a fighting unit in the enemy's home area."""


class BotPlan(NamedTuple):
    """What a team of bots sets out to do."""

    name: str
    army: Mapping[str, int]
    """The Commander units to buy, in proportion."""
    builds: tuple[str, ...]
    muster: int
    """How many fighting units a stack gathers before it sets out. With 0, none ever does."""
    target: str


class FirstGame(NamedTuple):
    turns: int
    without: tuple[str, ...]
    """The kinds of piece that stay in the box."""


@dataclass(frozen=True)
class Rules:
    board: CsoBoard
    teams: Mapping[str, str]
    resources: Mapping[str, Resource]
    pieces: Mapping[str, PieceType]
    known: tuple[Formula, ...]
    """The formulas that both teams start with."""
    formula_pool: tuple[Formula, ...]
    first_surveys: tuple[Bill, ...]
    survey_pool: tuple[Bill, ...]
    """An entry for each pair."""
    forces: tuple[tuple[str, str], ...]
    """A piece and its site, for each counter that a team starts with."""
    stock: Bill
    apart: int
    within: int
    """The most moves between two dealt Headquarters."""
    buildings_per_space: int
    turn_limit: int
    batches: int
    formulas_per_deck: int
    infiltrator_bonus: int
    budget: int
    rush_until: int
    orders: Mapping[str, tuple[str, ...]]
    points: Points
    first_wins_ties: bool
    guards_protect: bool
    """Ruling 8."""
    sieges: bool
    """A stack among enemy buildings stays there, and nothing deploys under it."""
    mixed_batches: bool
    """One Operate may run different formulas."""
    supply: int
    """The Minerals or Parts that a Headquarters yields each turn."""
    drop_zones: tuple[int, ...]
    """Spaces, by number."""
    zone_supply: int
    """What each drop zone adds to the supply of a team with a stack there."""
    stock_limit: int | None
    second_supply: int
    """How much more the second team's Headquarters yields in turn 1."""
    spare_surveys: int
    """Pairs beyond those that cover the board."""
    words: tuple[str, ...]
    seals: int
    words_on_seals: bool
    """A seal bears its secret, which nobody overhears, and is spent by Interrogating. Else secrets are a deck."""
    plans: tuple[BotPlan, ...]
    first_game: FirstGame | None

    def of_kind(self, kind: str) -> list[str]:
        return [key for key, resource in self.resources.items() if resource.kind == kind]

    def experiment(self, building: str) -> Bill:
        """What drawing a formula costs: one of each resource that the building takes."""
        takes, _ = CONVERTS[building]
        return dict.fromkeys(self.of_kind(takes), 1)

    @cached_property
    def building_kinds(self) -> frozenset[str]:
        return frozenset(key for key, piece in self.pieces.items() if piece.is_building)

    @cached_property
    def spy_kinds(self) -> frozenset[str]:
        return frozenset(key for key, piece in self.pieces.items() if piece.is_spy)

    @cached_property
    def fighters(self) -> list[PieceType]:
        return [piece for piece in self.pieces.values() if piece.fights]


@dataclass(frozen=True)
class Start:
    """The decks are in the order in which they are drawn."""

    first: str
    pieces: Mapping[str, tuple[PlacedPiece, ...]]
    stocks: Mapping[str, Bill]
    surveys: tuple[Survey, ...]
    formulas: tuple[Formula, ...]

    def base(self, team: str) -> Square:
        return next(space for piece, space in self.pieces[team] if piece == HEADQUARTERS)

    def by_space(self) -> "Start":
        """With each space's pieces together, as a setup file lists them, so that a saved start prints the same."""
        pieces = {}
        for team, own in self.pieces.items():
            spaces = [placed.space for placed in own]
            pieces[team] = tuple(sorted(own, key=lambda placed: spaces.index(placed.space)))
        return replace(self, pieces=pieces)

    def deck(self, building: str) -> list[Formula]:
        return [formula for formula in self.formulas if formula.building == building]

    @property
    def laid(self) -> dict[Square, Bill]:
        return {card.space: card.ore for card in self.surveys if card.space is not None}

    @property
    def survey_deck(self) -> list[Bill]:
        """One card of each pair that is still to be drawn."""
        return list({card.pair: card.ore for card in self.surveys if card.space is None}.values())


def in_words(pieces: Iterable[PieceType]) -> str:
    """'2 Squads and 1 Tank'."""
    counts = Counter((piece.id, piece.name, piece.plural) for piece in pieces)
    return listing(count_of(count, name, plural) for (_, name, plural), count in counts.items()) or "nothing"
