"""The kinds of unit and building, from a pack's table."""

from collections.abc import Mapping

from generator.core.node import Node
from generator.core.problems import did_you_mean, quote
from generator.games.cso.model import HEADQUARTERS, ROLES, WORKS, PieceType, Resource
from generator.games.cso.notation import MOST, read_bill
from generator.games.protocol import Data

BUILT_IN = {
    **dict.fromkeys(WORKS, ("scientist", True)),
    HEADQUARTERS: ("commander", True),
    "engineer": ("scientist", False),
    "researcher": ("scientist", False),
    "enforcer": ("operative", False),
}
"""The pieces whose rules are built in: their roles, and whether they are buildings."""


def read_pieces(data: Data, resources: Mapping[str, Resource]) -> dict[str, PieceType]:
    rows = {row["id"].text(): row for row in data.rows("pieces")}
    pieces = {key: _piece(row, resources) for key, row in rows.items()}
    table = data.pack["tables"]["pieces"]
    for key, (role, is_building) in BUILT_IN.items():
        if key not in pieces or (pieces[key].role, pieces[key].is_building) != (role, is_building):
            message = f"The rules need '{key}' as a {'building' if is_building else 'unit'} of the {role}."
            rows.get(key, table).error("unsupported-rule", message, "Put it back; its name and cost may change.")
    if not any(piece.fights for piece in pieces.values()):
        table.error("unsupported-rule", "No unit can fight, so no team can win.", "Give a Commander unit toughness.")
    homes = [key for key, piece in pieces.items() if piece.is_building and piece.counters]
    for key, piece in pieces.items():
        if not piece.is_building and piece.deploys not in homes:
            message = f"{piece.name} deploys at {quote(piece.deploys)}, but there is no counter of such a building."
            rows[key]["deploys"].error("nowhere-to-deploy", message, did_you_mean(piece.deploys, homes))
    return pieces


def _piece(row: Node, resources: Mapping[str, Resource]) -> PieceType:
    def stat(key: str) -> int:
        return row[key].integer(0, low=0, high=MOST)

    key, name = row["id"].text(), row["name"].text()
    is_building = row["kind"].choice(("unit", "building")) == "building"
    usual_plural = name[:-1] + "ies" if name.endswith("ry") else name + "s"
    piece = PieceType(
        id=key,
        name=name,
        plural=row["plural"].text(usual_plural),
        role=row["role"].choice(ROLES),
        is_building=is_building,
        hidden=row["hidden"].flag(),
        cost=read_bill(row["cost"], resources, "mineral" if is_building else "part", required=key != HEADQUARTERS),
        counters=stat("counters"),
        damage=stat("damage"),
        toughness=stat("toughness"),
        move=0 if is_building else row["move"].integer(low=1, high=9),
        dash=stat("dash"),
        fire=stat("fire"),
        fragile=row["fragile"].flag(),
        deploys="" if is_building else row["deploys"].text(HEADQUARTERS),
    )
    if not piece.fights and (piece.damage or piece.fire or piece.toughness or piece.dash):
        message = f"{name} has combat values, but only Commander units with toughness fight."
        row.error("unsupported-rule", message, "Remove them, or make it such a unit.")
    must_hide = piece.in_stacks or key == "infiltrator"
    may_hide = piece.role == "operative" and not is_building
    if must_hide and not piece.hidden:
        row.error("marked-back", f"{name} must share its team's back.", "Give it 'hidden: yes'.")
    elif piece.hidden and not (must_hide or may_hide):
        row["hidden"].error("unsupported-rule", f"{name} can't be hidden.", "Only stacks and spies lie face down.")
    return piece
