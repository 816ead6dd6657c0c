"""Everything on the table at one moment. Teams are 0 and 1, in the pack's order, and spaces are numbered."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.games.cso.model import CONVERTS, HEADQUARTERS, Bill, Formula, PieceType, Rules, Start
from generator.rules.chance import Chance

STACK = "stack"
"""The kind of a piece that holds Commander units."""
UNKNOWN = "?"
"""In a view, a face-down counter or a secret of the enemy's."""
NOWHERE = -1
Step = Literal["commit", "scientist", "operative", "commander", "deploy"]
STEPS: tuple[Step, ...] = ("commit", "scientist", "operative", "commander", "deploy")


class BoardPiece(NamedTuple):
    """A building, a stack, or any other unit."""

    id: int
    team: int
    kind: str
    space: int
    used: bool = False
    """It lies sideways: it has acted, or been operated."""
    units: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    """Those of a stack's units that the enemy has seen, and can tell are still there."""
    moved: int = 0
    host: int = 0
    """The piece that a spy is inside."""
    face_up: bool = False
    secret: str = ""
    secret_known: bool = False


class Team(NamedTuple):
    stock: Bill
    formulas: tuple[Formula, ...] = ()
    """Drawn or copied."""
    ordered: tuple[str, ...] = ()
    """Paid for, and waiting to deploy."""
    surveys: tuple[Bill, ...] = ()
    """Taken from the enemy's Extractors."""
    counted: Mapping[str, int] = {}
    """What spies last reported of the enemy's numbers."""


class Operation(NamedTuple):
    """A Refinery or Factory that has just been operated, and can still run formulas."""

    building: str
    runs_left: int
    last: Formula | None = None


@dataclass
class State:
    rules: Rules
    first: int
    active: int
    bases: tuple[int, ...]
    teams: list[Team]
    surveys: dict[int, Bill]
    survey_deck: list[Bill]
    formula_decks: dict[str, list[Formula]]
    pieces: dict[int, BoardPiece] = field(default_factory=dict)
    next_id: int = 1
    turn: int = 1
    step: Step = "commit"
    supply_left: int = 0
    operation: Operation | None = None
    beaten: frozenset[int] = frozenset()
    """The spaces whose guards the active team has fought or fired on this turn."""

    def add(self, team: int, kind: str, space: int) -> BoardPiece:
        piece = self.put(BoardPiece(self.next_id, team, kind, space))
        self.next_id += 1
        return piece

    def put(self, piece: BoardPiece) -> BoardPiece:
        self.pieces[piece.id] = piece
        return piece

    def remove(self, piece: BoardPiece) -> None:
        """Spies die with their host."""
        for spy in self.spies_in(piece):
            del self.pieces[spy.id]
        del self.pieces[piece.id]

    def carry(self, piece: BoardPiece, space: int) -> BoardPiece:
        """Move a piece, and any spies inside it."""
        for spy in self.spies_in(piece):
            self.put(spy._replace(space=space))
        return self.put(piece._replace(space=space))

    def of(self, team: int, kind: str) -> list[BoardPiece]:
        return [piece for piece in self.pieces.values() if piece.kind == kind and piece.team == team]

    def at(self, space: int, team: int) -> list[BoardPiece]:
        return [piece for piece in self.pieces.values() if piece.space == space and piece.team == team]

    def stack_at(self, space: int, team: int) -> BoardPiece | None:
        for piece in self.pieces.values():
            if piece.space == space and piece.team == team and piece.kind == STACK:
                return piece
        return None

    def buildings_at(self, space: int, team: int) -> list[BoardPiece]:
        return [piece for piece in self.at(space, team) if self.is_building(piece)]

    def spies_in(self, host: BoardPiece) -> list[BoardPiece]:
        return [piece for piece in self.pieces.values() if piece.host == host.id]

    def is_building(self, piece: BoardPiece) -> bool:
        return piece.kind in self.rules.building_kinds

    def is_spy(self, piece: BoardPiece) -> bool:
        return piece.kind == UNKNOWN or piece.kind in self.rules.spy_kinds

    def can_host(self, piece: BoardPiece) -> bool:
        return piece.kind == STACK or (piece.kind != HEADQUARTERS and self.is_building(piece))

    def types(self, units: tuple[str, ...]) -> list[PieceType]:
        return [self.rules.pieces[unit] for unit in units]

    def fighters(self, stack: BoardPiece) -> tuple[str, ...]:
        return tuple(unit for unit in stack.units if self.rules.pieces[unit].fights)

    def is_home(self, space: int, team: int) -> bool:
        half = self.rules.board.half
        return half[space] == half[self.bases[team]]

    def counters_out(self, team: int) -> Counter[str]:
        """On the board, or ordered."""
        kinds = list(self.teams[team].ordered)
        for piece in self.pieces.values():
            if piece.team == team:
                kinds += piece.units if piece.kind == STACK else (piece.kind,)
        return Counter(kinds)

    def formulas(self, team: int) -> tuple[Formula, ...]:
        return self.rules.known + self.teams[team].formulas

    def can_pay(self, team: int, bill: Bill) -> bool:
        stock = self.teams[team].stock
        return all(stock[key] >= amount for key, amount in bill.items())

    def trade(self, team: int, pay: Bill, gain: Bill) -> None:
        """What would pass the end of a track is lost."""
        stock, limit = dict(self.teams[team].stock), self.rules.stock_limit
        for key, amount in pay.items():
            stock[key] -= amount
        for key, amount in gain.items():
            stock[key] = stock[key] + amount if limit is None else min(stock[key] + amount, limit)
        self.teams[team] = self.teams[team]._replace(stock=stock)

    def place(self, team: int, kind: str, space: int) -> BoardPiece:
        """A Commander unit joins the stack that is there."""
        if not self.rules.pieces[kind].in_stacks:
            return self.add(team, kind, space)
        stack = self.stack_at(space, team) or self.add(team, STACK, space)
        return self.put(stack._replace(units=(*stack.units, kind)))


def opening_state(rules: Rules, start: Start, chance: Chance) -> State:
    teams, number = list(rules.teams), rules.board.number
    state = State(
        rules=rules,
        first=teams.index(start.first),
        active=teams.index(start.first),
        bases=tuple(number[start.base(team)] for team in teams),
        teams=[Team(dict.fromkeys(rules.resources, 0)) for _ in teams],
        surveys={number[space]: ore for space, ore in start.laid.items()},
        survey_deck=start.survey_deck,
        formula_decks={building: start.deck(building) for building in CONVERTS},
    )
    for index, team in enumerate(teams):
        state.trade(index, {}, start.stocks[team])
        # Shuffled, so that a spy's id doesn't tell what it is.
        for kind, space in chance.shuffled(start.pieces[team]):
            state.place(index, kind, number[space])
    return state


def without(units: tuple[str, ...], gone: tuple[str, ...]) -> tuple[str, ...]:
    """Each of `gone` takes away one of its kind, if there is one."""
    left = list(units)
    for unit in gone:
        if unit in left:
            left.remove(unit)
    return tuple(left)
