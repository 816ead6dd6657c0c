"""Can each shape or picture that a cell counts be seen, given its fellows and what lies under and over it?"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from generator.inspect.bounds import Bounds, holds, union
from generator.inspect.coats import hex_of
from generator.inspect.effort import Effort
from generator.inspect.glance import plainly_shows
from generator.inspect.icons import ICON_CONTRAST
from generator.inspect.layers import Fill, Layer, Painted, PathLayer
from generator.inspect.report import IF_MEANT, Finding, Series, capitalised
from generator.inspect.showing import Pile, Showing, showing
from generator.inspect.stacking import Stacker

_EXPOSED = 0.03
"""The rim of a coin in a stack is enough to count it by."""
_SEEN = 1 / 3
_RIDING = 0.25
"""How far a mark's own number, highlight or filling may stick out, as a share of its size."""
_SAME_SPOT = 0.15
_GLANCE, _COARSE, _FINE = 4, 16, 48
_ENOUGH, _ENOUGH_AT_A_GLANCE = 24, 8


class Kin(Enum):
    """What a layer is to a mark."""

    SELF = 0
    FELLOW = 1
    """Another mark of the same element."""
    COMPANION = 2
    """Another element draws it, as often."""
    STRANGER = 3


class Near(NamedTuple):
    layer: Layer
    kin: Kin


def judge_counted(near: Sequence[Near], series: Series, stacker: Stacker, effort: Effort) -> list[Finding]:
    """`near` are the layers that meet the mark, with its own in their place among them."""
    before, own, after = _split(near)
    bounds = union([layer.bounds for layer in own])
    ground = [layer for layer, kin in before if kin is not Kin.FELLOW]
    fellows = [layer for layer, kin in after if kin is Kin.FELLOW]
    others = [layer for layer, kin in after if kin is not Kin.FELLOW and not layer.setting.decoration]
    riders = [layer for layer in others if _rides(layer.bounds, bounds)]
    covers = [layer for layer in others if not _rides(layer.bounds, bounds)]
    if not fellows and any(_plainly_shows(layer, ground, covers, effort) for layer in own):
        return []
    if any(kin is Kin.COMPANION and _rides(bounds, layer.bounds) for layer, kin in before):
        # It is a detail of that mark, which is judged for both.
        return []
    doubles = [layer for layer in fellows if any(_is_double(layer, part) for part in own)]
    pile = Pile(*(_opened(part, bounds, stacker, effort) for part in (ground, own, covers, fellows, doubles)))
    is_solid = len(own) == 1 and type(own[0]) is Fill
    glance = showing(pile, bounds, _GLANCE, effort)
    if glance.seen == glance.inked >= _ENOUGH_AT_A_GLANCE or (glance.seen and not (covers or fellows or is_solid)):
        return []
    shown = showing(pile, bounds, _COARSE, effort)
    if shown.inked < _ENOUGH or (shown.exposed and not is_solid and shown.distinct < _ENOUGH / 3):
        shown = showing(pile, bounds, _FINE, effort)
    if shown.exposed < _EXPOSED * shown.inked:
        message = "These repeated marks lie on one another, so they can't be counted."
        hint = "Give each a place of its own, as in x: '{{ item * 5 }}', or put them in a row."
        return [Finding("hidden-mark", message, f"{hint} {IF_MEANT}", series.origin)]
    if shown.seen < _SEEN * shown.distinct:
        cover = max(covers, key=lambda layer: _hidden_by(layer, pile, bounds, stacker, effort))
        message = f"{capitalised(cover.noun)} covers one of these repeated marks."
        hint = f"Make them smaller or closer, move what covers them, or draw them later. {IF_MEANT}"
        return [Finding("hidden-mark", message, hint, series.origin)]
    is_faint = shown.distinct < _SEEN * shown.exposed if is_solid else not shown.distinct
    if shown.exposed and is_faint and not riders:
        return [_faint("One of these repeated marks", shown, series)]
    return []


def judge_symbol(near: Sequence[Near], series: Series, stacker: Stacker, effort: Effort) -> list[Finding]:
    """A small picture needs only to differ from its ground somewhere."""
    before, own, _ = _split(near)
    bounds = union([layer.bounds for layer in own])
    ground = [layer for layer, _ in before]
    pile = Pile(_opened(ground, bounds, stacker, effort), _opened(own, bounds, stacker, effort))
    for side in _GLANCE, _COARSE, _FINE:
        shown = showing(pile, bounds, side, effort)
        if shown.distinct:
            return []
    return [_faint("This picture", shown, series)] if shown.inked else []


def _split(near: Sequence[Near]) -> tuple[Sequence[Near], list[Layer], Sequence[Near]]:
    own = [index for index, (_, kin) in enumerate(near) if kin is Kin.SELF]
    return near[: own[0]], [near[index].layer for index in own], near[own[-1] + 1 :]


def _opened(layers: Sequence[Layer], bounds: Bounds, stacker: Stacker, effort: Effort) -> list[Painted]:
    return [part for part, _ in stacker.opened(layers, bounds, effort)]


def _plainly_shows(layer: Layer, ground: list[Layer], covers: list[Layer], effort: Effort) -> bool:
    if not (isinstance(layer, PathLayer) and layer.flat):
        return False
    return plainly_shows(layer, layer.flat, ICON_CONTRAST, [*ground, layer, *covers], effort)


def _rides(inner: Bounds, outer: Bounds) -> bool:
    left, top, right, bottom = outer
    spare = _RIDING * max(right - left, bottom - top)
    return holds((left - spare, top - spare, right + spare, bottom + spare), inner)


def _is_double(one: Layer, other: Layer) -> bool:
    return all(abs(a - b) <= _SAME_SPOT for a, b in zip(one.bounds, other.bounds, strict=True))


def _hidden_by(cover: Layer, pile: Pile, bounds: Bounds, stacker: Stacker, effort: Effort) -> int:
    shown = showing(pile._replace(over=_opened([cover], bounds, stacker, effort)), bounds, _COARSE // 2, effort)
    return shown.distinct - shown.seen


def _faint(noun: str, shown: Showing, series: Series) -> Finding:
    ground = hex_of(shown.grounds.most_common(1)[0][0])
    hint = f"Change its colour, or what lies behind it. {IF_MEANT}"
    return Finding("hidden-mark", f"{noun} can't be told from its ground of {ground}.", hint, series.origin)
