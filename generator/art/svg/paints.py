"""Filling and stroking an outline, as its style asks."""

from typing import NamedTuple

from msgspec.structs import replace

from generator.art.svg import gradients, values
from generator.art.svg.extents import tight_box
from generator.art.svg.gradients import faded
from generator.art.svg.patterns import fill_with_pattern
from generator.art.svg.references import References
from generator.art.svg.style import Styled
from generator.art.svg.tree import SvgElement
from generator.core.colors import BLACK
from generator.core.geometry import Box, Outline
from generator.core.scene import MITER_LIMIT, Item, Path, Stroke

_SERVERS = (*gradients.TAGS, "pattern")
_FINEST_DASHES = 0.01


class Pen(NamedTuple):
    stroke: Stroke
    opacity: float


def paint_of(styled: Styled, name: str, references: References) -> values.Tone | SvgElement | None:
    """The fill or the stroke: a colour, the element of a gradient or a pattern, or nothing."""

    def parse(text: str) -> values.Tone | SvgElement | None:
        if link := values.reference(text):
            target, fallback = link
            if server := references.find(target, styled.properties[name].line, *_SERVERS):
                return server
            text = fallback or "none"
        return None if text.lower() == "none" else styled.to_tone(text)

    return styled.get(name, parse, values.Tone(BLACK, 1) if name == "fill" else None)


def paint_shape(styled: Styled, outline: Outline, references: References) -> list[Item]:
    even_odd = styled.keyword("fill-rule", "nonzero", "evenodd") == "evenodd"
    inside = [] if styled.tag == "line" else filled(styled, outline, even_odd, None, references)
    pen = pen_of(styled, references)
    if pen is None:
        return inside
    if pen.opacity >= 1 and inside and isinstance(inside[0], Path) and not is_stroked_first(styled):
        return [replace(inside[0], stroke=pen.stroke)]
    return in_paint_order(styled, inside, faded([Path(outline, None, pen.stroke)], pen.opacity))


def is_stroked_first(styled: Styled) -> bool:
    def parse(text: str) -> bool:
        words = text.lower().split()
        if not set(words) <= {"normal", "fill", "stroke", "markers"}:
            raise ValueError(text)
        order = [*words, "fill", "stroke"]
        return order.index("stroke") < order.index("fill")

    return styled.get("paint-order", parse, False)


def in_paint_order(styled: Styled, inside: list[Item], edge: list[Item]) -> list[Item]:
    return edge + inside if edge and is_stroked_first(styled) else inside + edge


def filled(styled: Styled, outline: Outline, even_odd: bool, box: Box | None, references: References) -> list[Item]:
    """A gradient or pattern is sized to `box`, or else to the outline."""
    paint = paint_of(styled, "fill", references)
    opacity = styled.get("fill-opacity", values.share, 1.0)
    if paint is None or opacity == 0:
        return []
    if isinstance(paint, values.Tone):
        return faded([Path(outline, paint.color, None, even_odd)], opacity * paint.alpha)
    box = box or tight_box(outline)
    if paint.tag != "pattern":
        gradient = references.styled(references.with_template(paint, *gradients.TAGS), styled.viewport)
        return faded(gradients.fill_with_gradient(gradient, outline, even_odd, box), opacity)
    pattern = references.styled(references.with_template(paint, "pattern"), styled.viewport)
    with references.within(paint):
        return faded(fill_with_pattern(pattern, outline, even_odd, box, references), opacity)


def pen_of(styled: Styled, references: References) -> Pen | None:
    paint = paint_of(styled, "stroke", references)
    if paint is None:
        return None
    width = styled.get("stroke-width", lambda text: _distance(styled, text), 1.0)
    opacity = styled.get("stroke-opacity", values.share, 1.0)
    if width == 0 or opacity == 0:
        return None
    tone = paint if isinstance(paint, values.Tone) else _one_tone(paint, styled, references)
    if tone is None:
        return None
    styled.keyword("vector-effect", "none")
    dash = styled.get("stroke-dasharray", lambda text: _dashes(styled, text), ())
    offset = styled.get("stroke-dashoffset", styled.to_length, 0.0) % sum(dash) if dash else 0.0
    cap = styled.keyword("stroke-linecap", "butt", "round", "square")
    join = styled.keyword("stroke-linejoin", "miter", "round", "bevel")
    limit = styled.get("stroke-miterlimit", values.number, MITER_LIMIT) if join == "miter" else MITER_LIMIT
    stroke = Stroke(tone.color, width, dash, cap, join, limit if limit >= 1 else MITER_LIMIT, offset)
    return Pen(stroke, opacity * tone.alpha)


def _one_tone(server: SvgElement, styled: Styled, references: References) -> values.Tone | None:
    hint = "Turn the line into a shape: Stroke to Path."
    if server.tag == "pattern":
        styled.source.warn("A line with a pattern is left out.", styled.line, hint)
        return None
    stops = gradients.stops_of(references.styled(references.with_template(server, *gradients.TAGS), styled.viewport))
    if len({stop.tone for stop in stops}) > 1:
        styled.source.warn("A line with a gradient is drawn in one colour.", styled.line, hint)
    return stops[len(stops) // 2].tone if stops else None


def _distance(styled: Styled, text: str) -> float:
    distance = styled.to_length(text)
    if distance < 0:
        raise ValueError(text)
    return distance


def _dashes(styled: Styled, text: str) -> tuple[float, ...]:
    if text.lower() == "none":
        return ()
    dashes = tuple(_distance(styled, part) for part in values.split(text))
    if sum(dashes) == 0:
        return ()
    if sum(dashes) < _FINEST_DASHES:
        raise ValueError(text)
    # Some PDF readers lengthen a dash of no length, and so shift all that follow.
    dashes = tuple(max(dash, _FINEST_DASHES / 10) for dash in dashes)
    return dashes * 2 if len(dashes) % 2 else dashes
