"""Can an icon be seen, given the cut, its clips, and what lies under and over it?"""

import math

from generator.inspect.coats import hex_of
from generator.inspect.cut import Cut
from generator.inspect.effort import Effort
from generator.inspect.layers import Art, Layer
from generator.inspect.report import IF_MEANT, Finding, capitalised
from generator.inspect.samples import Sampler
from generator.inspect.surroundings import Spot, Surroundings

ICON_CONTRAST = 1.35
"""An icon is larger and bolder than a letter, and is often pale on purpose. Gold on white has 1.4."""
_CROPPED = 0.15
_HIDDEN = 0.33
"""More than may be cropped, since a number or a badge often lies on an icon."""
_HIDDEN_EMOJI = 0.95
"""One of its many colours may well be that of its ground, as in a flag."""
_SHADOW = 0.15
_WATERMARK_OPACITY = 0.5
_WATERMARK_CONTRASTS = (1.02, 2.0)
_MOTIF_SHARE, _MOTIF_SIZE = 0.4, 15.0


def judge_icon(icon: Art, surroundings: Surroundings, cut: Cut, sampler: Sampler, effort: Effort) -> list[Finding]:
    """`surroundings` are those within the icon's bounds."""
    if not surroundings.inks or math.prod(veil.opacity for veil in icon.setting.veils) < _WATERMARK_OPACITY:
        return []
    edges = cut.edges_through(icon, effort)
    if not edges and surroundings.least_contrast() >= ICON_CONTRAST:
        return []
    points = sampler.points(icon, effort)
    if not points:
        return []
    spots = list(surroundings.spots(points, effort))
    if _is_large(icon, cut) and _is_pale(spots):
        return []
    origin, name = icon.group.origin, capitalised(icon.noun)
    if edges and (edge := cut.cropping(edges, points, _CROPPED, effort)):
        return [Finding("cut-off", f"{name} {edge}.", f"Move it, or make room for it. {IF_MEANT}", origin)]
    lost = [spot for spot in spots if spot.contrast < ICON_CONTRAST]
    if sum(spot.share for spot in lost) < _HIDDEN:
        return []
    worst = max(lost, key=lambda spot: spot.share)
    if worst.over and worst.bare_contrast >= ICON_CONTRAST:
        message = f"{capitalised(worst.over[-1].whole.noun)} covers {icon.noun}."
        return [Finding("hidden-icon", message, f"Move one of them, or draw the icon later. {IF_MEANT}", origin)]
    if origin.is_emoji and sum(spot.share for spot in lost) < _HIDDEN_EMOJI:
        return []
    message = f"{name} in {hex_of(surroundings.inks[0].darkest)} can hardly be seen on {hex_of(worst.ground())}."
    hint = f"Make one darker or the other lighter. {IF_MEANT}"
    return [
        Finding("hidden-icon", message, hint, origin, is_the_layouts=surroundings.is_uniform() and not origin.names)
    ]


def stands_in_for(layer: Layer, mark: Layer) -> bool:
    """Another element draws the same icon there: over its own shadow, or a full heart over an empty one."""
    if not (isinstance(layer, Art) and isinstance(mark, Art)):
        return False
    if layer.origin.icon != mark.origin.icon or layer.origin.place == mark.origin.place:
        return False
    return all(abs(one - other) <= _SHADOW * mark.size for one, other in zip(layer.extent, mark.extent, strict=True))


def _is_large(icon: Art, cut: Cut) -> bool:
    return icon.size >= max(_MOTIF_SIZE, _MOTIF_SHARE * min(cut.whole.width, cut.whole.height))


def _is_pale(spots: list[Spot]) -> bool:
    """Most of it shows, but only just."""
    least, most = _WATERMARK_CONTRASTS
    return sum(spot.share for spot in spots if least <= spot.bare_contrast < most) > 1 / 3
