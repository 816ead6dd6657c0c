"""A `front` or `back` that names a picture, and no layout."""

from functools import cache

from generator.art.measuring import picture_size
from generator.art.pictures import Pictures
from generator.core.node import Node
from generator.core.problems import InputError
from generator.expressions.values import Scope
from generator.packs.finished.sizes import SAME_PROPORTIONS, CardSize, Measure, with_likeliest_bleed


class PictureFace:
    """The picture fills the face. Whether it includes bleed is told from its size, as for finished cards."""

    def __init__(self, node: Node, face: str, pictures: Pictures, *, is_panel: bool) -> None:
        self._node, self._is_front, self._pictures = node, face == "front", pictures
        self._is_panel = is_panel
        self.fitting = cache(self._fitting)

    def layout(self) -> Node:
        image = {
            "file": self._node.value,
            "own_bleed": "{{ _own_bleed | default(0) }}",
            "turn": "{{ _turn | default(0) }}",
        }
        if self._is_front and not self._is_panel:
            # Faded, its words would be lost.
            image["low"] = "keep"
        return Node({"elements": [{"image": image}]}, self._node.problems, self._node.place)

    def _fitting(self, width: float, height: float) -> Scope:
        """What its layout reads, on a face of this size."""
        try:
            measure = Measure(*picture_size(self._node.text(), self._pictures))
        except InputError:
            # Drawing it reports that.
            return {}
        cut = with_likeliest_bleed(CardSize(min(width, height), max(width, height)), measure.upright)
        if width == height or measure.is_landscape == (width > height):
            return {"_own_bleed": cut.bleed}
        is_made_for_it = cut.misfit(measure.upright) < SAME_PROPORTIONS
        return {"_own_bleed": cut.bleed, "_turn": 90 if self._is_front else -90} if is_made_for_it else {}
