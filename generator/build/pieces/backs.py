"""Backs that are alike, and the check that a hidden piece's back doesn't give it away."""

from msgspec.structs import replace

from generator.build.pieces.designs import Design
from generator.core.geometry import Box
from generator.core.problems import Problems, quote
from generator.core.scene import Scene
from generator.layout.drawing import fault_frame
from generator.packs.model import Component


class Backs:
    """The first back of each component, or of each group of hidden ones."""

    def __init__(self) -> None:
        self._first: dict[str, tuple[Design, Scene]] = {}

    @property
    def count(self) -> int:
        return len(self._first)

    def compared(self, design: Design, back: Scene, problems: Problems) -> Scene:
        """Backs that are alike become one Scene, which is then embedded once."""
        component = design.component
        group = component.hidden or f" {component.name}"
        first, known = self._first.setdefault(group, (design, replace(back, shared=True)))
        looks_alike = (back.width, back.height, back.items) == (known.width, known.height, known.items)
        if looks_alike and component.shape == first.component.shape:
            return known
        if not component.hidden:
            return back
        message = f"The back of {quote(design.name)} differs from that of {quote(first.name)}, and gives it away."
        hint = "Give hidden pieces one size, and a back that uses no columns; or remove 'hidden'."
        problems.error("marked-back", message, hint, design.place)
        return replace(back, items=(*back.items, fault_frame(Box(0, 0, back.width, back.height))))


def check_has_back(component: Component, among: list[Component]) -> None:
    if not component.hidden or component.back.given:
        return
    if any(other.hidden == component.hidden and other.back.given for other in among):
        message = f"{component.title} has no back, unlike the pieces that it is hidden among."
        component.node["hidden"].error("marked-back", message, "Give it the same back.")
