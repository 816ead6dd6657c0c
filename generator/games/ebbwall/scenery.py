"""Which furniture is drawn. None of it blocks anything, so none may look as if it did."""

from generator.games.ebbwall.model import FloorPlan, PlacedRoom
from generator.games.ebbwall.notation import Furniture
from generator.games.ebbwall.walking import Walk, walled_sides
from generator.rules.squares import Square, turned

_LONGEST_DETOUR = 6
"""Steps around a piece. If it takes more, the piece fills a passage."""


def drawn_furniture(plan: FloorPlan, taken: set[Square]) -> list[Furniture]:
    """A room keeps one piece of each kind, so that a Dynamo has its dynamo wherever its doors and chips fall."""
    drawn: dict[Square, Furniture] = {}

    def draw(piece: Furniture) -> bool:
        if piece.square in taken or piece.square in drawn or _fills_a_passage(plan, piece.square, set(drawn)):
            return False
        drawn[piece.square] = piece
        return True

    for piece in plan.furniture:
        draw(piece)
    for placed in plan.hosts_first():
        uncovered = [piece for piece in placed.furniture if plan.zones[piece.square] == placed.room.name]
        shown = {piece.kind for piece in uncovered if draw(piece)}
        for piece in placed.furniture:
            if piece.kind not in shown and any(map(draw, _other_places(plan, placed, piece))):
                shown.add(piece.kind)
    return list(drawn.values())


def _other_places(plan: FloorPlan, placed: PlacedRoom, piece: Furniture) -> list[Furniture]:
    """With its back to a wall, nearest first."""
    places = []
    for square in sorted(plan.squares_of(placed.room.name), key=piece.square.distance):
        if walls := walled_sides(plan, square):
            places.append(Furniture(piece.kind, square, turned(walls[0], 2)))
    return places


def _fills_a_passage(plan: FloorPlan, square: Square, furnished: set[Square]) -> bool:
    beside = [other for other in plan.exits.get(square, []) if other not in furnished]
    if len(beside) < 2:
        return False
    elsewhere = {other for other, zone in plan.zones.items() if zone != plan.zones[square]}
    steps = Walk(plan, beside[:1], {square, *furnished, *elsewhere}).steps
    return any(other not in steps or steps[other] > _LONGEST_DETOUR for other in beside)
