"""A box with a glued bottom, and a lid that tucks in behind its back."""

from typing import NamedTuple

from msgspec.structs import replace

from generator.nets.model import Net, Panel, Profile, Role, Side, first_panel
from generator.nets.profiles import notched, rounded, shouldered, square, tapered

CARD_THICKNESS = 0.32
_CLEARANCE = 1.5
"""For the flaps inside, the walls' own thickness, and cutting by hand."""
_LEAST_DEPTH = 8.0
_GLUE_FLAP, _TUCK_FLAP = 10.0, 15.0
_TUCK_INSET = 0.5


class Block(NamedTuple):
    """A card, a stack of them, or the room in a box."""

    width: float
    height: float
    depth: float

    def sleeved(self) -> "Block":
        return Block(self.width + 3.5, self.height + 4, self.depth + 0.25)


def room_for(stack: Block) -> Block:
    depth = max(stack.depth + _CLEARANCE, _LEAST_DEPTH)
    return Block(stack.width + _CLEARANCE, stack.height + _CLEARANCE, round(depth, 1))


def in_one_piece(room: Block) -> Net:
    front = first_panel("front", room.width, room.height)
    left = front.hang(Side.LEFT, "left", square(room.height, room.depth))
    right = front.hang(Side.RIGHT, "right", square(room.height, room.depth))
    back = right.hang(Side.RIGHT, "back", _back_profile(room))
    return Net.of(
        *(front, left, right, back, _seam(back, "left", room)),
        *_lid(front, room),
        *_bottom(front, "back", room),
        *_dust_flaps(left, room),
        *_dust_flaps(right, room),
    )


def in_two_pieces(room: Block) -> tuple[Net, Net]:
    """Each has one face, one side and one end, so that they are about as large as each other."""
    front = first_panel("front", room.width, room.height)
    left = front.hang(Side.LEFT, "left", square(room.height, room.depth))
    right = first_panel("right", room.depth, room.height)
    back = right.hang(Side.RIGHT, "back", _back_profile(room))
    return (
        Net.of(front, left, _seam(front, "right", room), *_lid(front, room), *_dust_flaps(left, room)),
        Net.of(right, back, _seam(back, "left", room), *_bottom(back, "front", room), *_dust_flaps(right, room)),
    )


def step_of(flap: Panel) -> int:
    """When it is glued or folded in: the seams, the bottom's dust flaps, the bottom, the top's dust flaps, the lid."""
    if flap.parent in ("bottom", "top"):
        return 3 if flap.parent == "bottom" else 5
    return {"bottom": 2, "top": 4}.get(flap.behind, 1)


def _tuck_depth(room: Block) -> float:
    return min(_TUCK_FLAP, room.height / 3)


def _back_profile(room: Block) -> Profile:
    """The lid's flap covers the notch from inside."""
    return notched(room.height, room.width, min(_tuck_depth(room) / 2, room.width / 6))


def _seam(wall: Panel, behind: str, room: Block) -> Panel:
    return wall.flap(Side.RIGHT, tapered(room.height, min(_GLUE_FLAP, room.depth - 1)), Role.GLUE, behind)


def _lid(front: Panel, room: Block) -> tuple[Panel, Panel]:
    top = front.hang(Side.TOP, "top", square(room.width, room.depth))
    tongue = rounded(_TUCK_INSET, room.width - _TUCK_INSET, _tuck_depth(room), 9)
    return top, replace(top.flap(Side.TOP, tongue, Role.TUCK, "back"), slit=min(5, room.width / 8))


def _bottom(wall: Panel, opposite: str, room: Block) -> tuple[Panel, Panel]:
    bottom = wall.hang(Side.BOTTOM, "bottom", square(room.width, room.depth), is_upside_down=wall.name == "back")
    return bottom, bottom.flap(Side.BOTTOM, tapered(room.width, min(_GLUE_FLAP, room.height / 3)), Role.GLUE, opposite)


def _dust_flaps(side: Panel, room: Block) -> tuple[Panel, Panel]:
    depth = min(_TUCK_FLAP, room.width / 2 - 1)
    return (
        side.flap(Side.TOP, shouldered(room.depth, depth, at_start=side.name == "left"), Role.TUCK, "top"),
        side.flap(Side.BOTTOM, tapered(room.depth, depth, 0.2), Role.TUCK, "bottom"),
    )
