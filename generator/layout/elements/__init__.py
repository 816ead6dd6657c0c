"""Every kind of element."""

from generator.layout.elements import board, containers, grid, images, outline, piece, shapes, stacks, table, text
from generator.layout.elements.chart import element as chart
from generator.layout.face import AnyKind

_MODULES = (shapes, outline, text, images, piece, containers, stacks, grid, board, table, chart)
KINDS: dict[str, AnyKind] = {kind.name: kind for module in _MODULES for kind in module.KINDS}
CONTROL = ("id", "style", "if", "repeat", "as", "let", "low")
"""The keys that every element has besides its properties."""
