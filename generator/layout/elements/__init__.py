"""Every kind of element, and the properties that all of them share."""

from generator.layout.elements import containers, grid, images, shapes, stacks, table, text
from generator.layout.model import Kind
from generator.layout.painting import PANEL_PROPS
from generator.layout.properties import DISTANCE, EXTENT, FLAG, POSITION, WIDTH, Type, between

KINDS = {kind.name: kind for module in (shapes, text, images, containers, stacks, grid, table) for kind in module.KINDS}
PLACEMENT = {
    **dict.fromkeys(("x", "y", "cx", "cy", "right", "bottom"), POSITION),
    "width": WIDTH,
    "height": EXTENT,
    "rotate": between(-3600, 3600),
    "opacity": between(0, 1),
    "grow": between(0, 1000),
    "before": DISTANCE,
    "keep": FLAG,
    "span": FLAG,
}
CONTROL = ("id", "style", "if", "repeat", "as", "let", "low")


def props_of(kind: Kind) -> dict[str, Type]:
    if kind.name == "section":
        return {}
    return {**PLACEMENT, **(PANEL_PROPS if kind.panel else {}), **kind.props}
