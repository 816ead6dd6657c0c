"""Reading a situation: who enters or fires, and what is there."""

from dataclasses import dataclass

from generator.core.node import Node
from generator.core.words import count_of
from generator.games.cso.model import PieceType, Rules

KINDS = ("combat", "fire", "assault")
_MOST = 200
_DEFENDER_KEYS = ("units", "infiltrator_reveals", "buildings", "others", "enforcers_ready", "guards_beaten")


@dataclass(frozen=True)
class Party:
    """Units and buildings are in the order in which their owner gives them up."""

    units: tuple[PieceType, ...]
    betrayed: bool = False
    """An enemy Infiltrator inside this stack reveals itself."""
    buildings: tuple[PieceType, ...] = ()
    others: tuple[PieceType, ...] = ()
    enforcers_ready: int = 0
    guards_beaten: bool = False
    """Another stack of the attacker's team beat the guards here, earlier in this turn."""


@dataclass(frozen=True)
class Situation:
    kind: str
    attacker: Party
    defender: Party
    moved: int = 1
    """Spaces that the attacker has moved this turn, counting this one."""
    break_off: bool = False
    beyond: tuple[Party, ...] = ()
    """What those who Break Off meet in the next spaces, one after another."""


def read_situation(rules: Rules, node: Node) -> Situation:
    kind = node["kind"].choice(KINDS, "combat", what="kind of situation")
    keys = ["units", "infiltrator_reveals"]
    if kind != "fire":
        keys += ["moved", "break_off"]
    own = node["attacker"].only(*keys)
    for key in ("attacker", "defender"):
        node[key].items(required=True)
    attacker = Party(_units(rules, own["units"], required=own.given), own["infiltrator_reveals"].flag())
    defender = _defender(rules, node["defender"], needs_units=kind != "assault")
    moved = own["moved"].integer(1, low=1, high=_MOST)
    beyond = node["beyond"].items()
    if slow := [unit for unit in attacker.units if unit.speed < moved]:
        message = f"{slow[0].name} can't move {count_of(moved, 'space')} in a turn."
        own["moved"].error("too-far", message, "Lower 'moved', or leave that unit behind.")
    if kind == "fire" and attacker.units and not any(unit.fire for unit in attacker.units):
        own["units"].error("cannot-fire", "No unit in this stack can fire.", "Add artillery, or use 'kind: combat'.")
    if kind == "assault" and any(unit.fights for unit in defender.units):
        message = "A guarded space can't be assaulted."
        node["defender"]["units"].error("bad-value", message, "Use 'kind: combat', or remove the guards.")
    break_off = own["break_off"].flag(bool(beyond))
    if beyond and (kind == "fire" or not break_off):
        node["beyond"].error("bad-value", "Only units that Break Off go beyond.", "Remove 'beyond'.")
    return Situation(kind, attacker, defender, moved, break_off, tuple(_defender(rules, party) for party in beyond))


def _defender(rules: Rules, node: Node, *, needs_units: bool = False) -> Party:
    node.only(*_DEFENDER_KEYS)
    every = rules.pieces.values()
    buildings = _pieces(node["buildings"], [piece for piece in every if piece.is_building], "building")
    outsiders = [piece for piece in every if not (piece.is_building or piece.in_stacks)]
    others = _pieces(node["others"], outsiders, "Scientist or Operative unit")
    units = _units(rules, node["units"], required=needs_units and node.given and not (buildings or others))
    betrayed = node["infiltrator_reveals"].flag()
    if betrayed and not units:
        node["infiltrator_reveals"].error("bad-value", "There is no stack here to be inside.", "Remove this.")
    enforcers = sum(piece.id == "enforcer" for piece in others)
    ready = node["enforcers_ready"].integer(0, low=0, high=enforcers)
    return Party(units, betrayed, buildings, others, ready, node["guards_beaten"].flag())


def _units(rules: Rules, node: Node, *, required: bool) -> tuple[PieceType, ...]:
    if required and node.value == []:
        node.error("missing-value", "This stack has no units.", "List at least one.")
    node.items(required=required)
    return _pieces(node, [piece for piece in rules.pieces.values() if piece.in_stacks], "Commander unit")


def _pieces(node: Node, allowed: list[PieceType], what: str) -> tuple[PieceType, ...]:
    by_id = {piece.id: piece for piece in allowed}
    items = node.items()
    if len(items) > _MOST:
        node.error("limit", f"There are {len(items):,} pieces here.", f"The limit is {_MOST}.")
    keys = [item.choice(by_id, code="unknown-piece", what=what) for item in items[:_MOST]]
    return tuple(by_id[key] for key in keys if key)
