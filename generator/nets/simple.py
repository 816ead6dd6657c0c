"""The nets that follow from a size alone: a standee, a die, a screen and a divider."""

import math

from generator.nets.model import Net, Role, Side, first_panel
from generator.nets.profiles import rounded, square, tapered

DIE_FACES = ("front", "top", "right", "left", "bottom", "back")
"""In the order of their rows. Opposite ones add up to seven."""
TAB_HEIGHT = 9.0


def standee(width: float, height: float, base: float) -> Net:
    """A tent: two sides that meet at the top, on a floor of two layers."""
    lean = math.degrees(math.asin(base / 2 / height))
    front = first_panel("front", width, height)
    back = front.hang(Side.TOP, "back", square(width, height), angle=180 - 2 * lean, is_upside_down=True)
    floor = front.hang(Side.BOTTOM, "base", square(width, base), angle=90 + lean)
    return Net.of(front, back, floor, back.flap(Side.TOP, square(width, base), Role.GLUE, "base", angle=90 + lean))


def die(size: float) -> Net:
    face, flap = square(size, size), tapered(size, min(max(size * 0.3, 3.5), 10), 0.7)
    front = first_panel("front", size, size)
    left, right = front.hang(Side.LEFT, "left", face), front.hang(Side.RIGHT, "right", face)
    top, bottom = front.hang(Side.TOP, "top", face), front.hang(Side.BOTTOM, "bottom", face)
    back = right.hang(Side.RIGHT, "back", face)
    flaps = [back.flap(Side.RIGHT, flap, Role.GLUE, "left")]
    for end, far_side in ((top, Side.TOP), (bottom, Side.BOTTOM)):
        for side, behind in ((Side.LEFT, "left"), (Side.RIGHT, "right"), (far_side, "back")):
            flaps.append(end.flap(side, flap, Role.GLUE, behind))
    return Net.of(front, left, right, top, bottom, back, *flaps)


def screen(width: float, height: float, wing: float) -> Net:
    """Its front is the side that its owner sees, so the wings come towards it."""
    front = first_panel("front", width - 2 * wing, height)
    left = front.hang(Side.LEFT, "left", square(height, wing), angle=-60)
    return Net.of(front, left, front.hang(Side.RIGHT, "right", square(height, wing), angle=-60))


def divider(width: float, height: float, position: int, positions: int) -> Net:
    """A card with a tab, at one of so many `positions` along its top, from 0."""
    front, tab = first_panel("front", width, height), width / positions
    profile = rounded(position * tab, (position + 1) * tab, TAB_HEIGHT, 2.5)
    return Net.of(front, front.hang(Side.TOP, "tab", profile, angle=0))
