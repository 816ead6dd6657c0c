"""Saying that the spaces of a grid or a board don't fit their box, and what would."""

import math
from collections.abc import Sequence

from generator.core.geometry import Box
from generator.layout.elements.stacks import SLACK, origin_of_contents, overflow
from generator.layout.face import Face
from generator.layout.model import Instance


def check_fit(face: Face, instance: Instance[object], drawn: Box, room: Box, cell: Sequence[float], gap: float) -> None:
    """`cell` is the size that the layout gave its spaces, if any."""
    box = room._replace(height=drawn.height)
    if not cell:
        overflow(face, instance, drawn.width, room.width, "wide", box)
        overflow(face, instance, drawn.height, room.height, "high", box)
        return
    if drawn.width <= room.width + SLACK and drawn.height <= room.height + SLACK:
        return
    needed = f"{_up(drawn.width):g} x {_up(drawn.height):g} mm"
    message = f"This {instance.element.kind} needs {needed}, but has {room.width:.4g} x {room.height:.4g} mm."
    scale = min(
        (room.width + gap) / max(drawn.width + gap, SLACK), (room.height + gap) / max(drawn.height + gap, SLACK)
    )
    largest = math.floor(((cell[0] + gap) * scale - gap) * 10) / 10
    smaller = f"'cell: {largest:g}' or less" if len(cell) == 1 and largest > 0 else "a smaller 'cell'"
    hint = f"Give the component a larger 'size', or use {smaller}. With no 'cell', the spaces fill their box."
    face.report.error("text-overflow", message, hint, origin_of_contents(face, instance), box)


def _up(length: float) -> float:
    return math.ceil(round(length * 10, 6)) / 10
