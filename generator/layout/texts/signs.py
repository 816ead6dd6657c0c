"""The pictures within a line: icons, icons with a number on them, and emoji."""

import math
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from generator.art.icons import GRID, Icon
from generator.core.colors import BLACK, WHITE, Color, contrast, mix
from generator.core.geometry import Box, Point, moved, scale_of
from generator.core.scene import Group, Item, Origin, Path, Shadow, Stroke, Text
from generator.layout.face import Face
from generator.layout.model import Instance
from generator.layout.painting import pen_color
from generator.layout.texts.passages import report_font_faults
from generator.text.fonts import BOLD
from generator.text.measure import measure_label
from generator.text.model import Fragment

_SHARE = 0.9
"""Of its advance, which a picture fills."""
_LINE, _LINE_AROUND_A_LABEL = 2.2, 1.6
_FADED = 0.5
_LABEL, _WIDEST_LABEL, _HALO = 0.8, 0.54, 0.22
"""The label's size in ems; its width as a share of the icon's; and its outline, in its own ems."""
_LEAST_LABEL = 0.55
"""A long one shrinks to this share of its size."""


def draw_sign(
    face: Face, instance: Instance[object], origin: Origin, part: Fragment, middle: Point, size: float, color: Color
) -> Group:
    """`origin`, `size` and `color` are those of the text around it."""
    assert part.sign
    name, label, is_emoji = part.sign
    side = _SHARE * size * part.width / part.look.scale
    x, y = middle[0] - side / 2, middle[1] - side / 2
    if is_emoji:
        drawn = face.assets.emoji.draw(name, x, y, side, as_outlines="color" in instance.element.low_ink_defaults)
        return replace(drawn, origin=replace(origin, icon=part.text, is_emoji=True))
    icon = face.assets.icons.get(name)
    tint = pen_color(face, instance, "color", icon.color or color, 2, is_a_sign=bool(icon.color))
    if not label:
        drawn = face.assets.icons.draw(icon, x, y, side, tint, _LINE, icon.fill)
        return replace(drawn, origin=replace(origin, icon=name))
    ground = _ground(icon, tint)
    if _is_crossed(icon):
        tint = mix(tint, ground, _FADED)
    drawn = face.assets.icons.draw(icon, x, y, side, tint, _LINE_AROUND_A_LABEL, icon.fill)
    words = _label(face, origin, part, middle, size, side, ground)
    if isinstance(words, Text) and not (icon.art or icon.tinted or _is_crossed(icon)):
        words = replace(words, outline=None)
    return Group((drawn, words), art=True, origin=replace(origin, icon=name))


def underlays_of(sign: Group, outline: Stroke | None, shadow: Shadow | None) -> list[Item]:
    """What the letters around it have beneath them."""
    layers: list[Item] = []
    width = outline.width if outline else 0.0
    if shadow:
        color, across, down = shadow
        layers.append(Group((_silhouette(sign, color, width),), moved(across, down), art=True))
    if outline:
        layers.append(_silhouette(sign, outline.color, width))
    return layers


def _silhouette(group: Group, color: Color, wider: float) -> Group:
    wider /= scale_of(group.matrix) or 1
    items: list[Item] = []
    for item in group.items:
        if isinstance(item, Group):
            items.append(_silhouette(item, color, wider))
        elif isinstance(item, Path):
            width = wider + (item.stroke.width if item.stroke else 0)
            stroke = Stroke(color, width, (), "round", "round") if width else None
            items.append(replace(item, fill=color if item.fill else None, stroke=stroke))
    return replace(group, items=tuple(items), shared=False, origin=Origin())


def _ground(icon: Icon, tint: Color) -> Color:
    """What lies behind a label, or what it is given to stand on."""
    if icon.art:
        return BLACK
    if icon.solid or icon.tinted:
        return tint
    return icon.fill or max(WHITE, BLACK, key=lambda color: contrast(color, tint))


@lru_cache(maxsize=256)
def _is_crossed(icon: Icon) -> bool:
    """Its lines run through its middle, as a sword's do, so they must give way to a label."""
    if icon.solid:
        return False
    points = [end for outline in icon.lines for end in outline.ends()]
    midpoints = [((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in pairwise(points)]
    return any(math.dist(point, (GRID / 2, GRID / 2)) < GRID / 5 for point in (*points, *midpoints))


def _label(face: Face, origin: Origin, part: Fragment, middle: Point, size: float, side: float, ground: Color) -> Item:
    """Its outline clears whatever the icon has in its middle."""
    assert part.sign
    typeface, size = part.look.typeface, _LABEL * size
    measured = measure_label(part.sign.label, typeface, BOLD, size, face.type_rules)
    if measured.width > _WIDEST_LABEL * side:
        size *= max(_WIDEST_LABEL * side / measured.width, _LEAST_LABEL)
        measured = measure_label(part.sign.label, typeface, BOLD, size, face.type_rules)
    measured.faults.missing += "".join(measured.emoji)
    report_font_faults(face, measured.faults, origin)
    cap = typeface.font(BOLD).cap_height * size
    left, baseline = middle[0] - measured.width / 2, middle[1] + cap / 2
    runs = tuple(replace(run, x=left + run.x, y=baseline) for run in measured.runs)
    if not runs:
        return Group(())
    color = max(WHITE, face.assets.palette["ink"], BLACK, key=lambda color: min(contrast(color, ground), 7))
    halo = Stroke(ground, _HALO * size, (), "round", "round")
    return Text(runs, size, color, Box(left, baseline - cap, measured.width, cap), outline=halo)
