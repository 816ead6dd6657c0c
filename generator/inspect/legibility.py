"""Can each glyph of a text be read, given what lies under and over it?"""

from collections.abc import Iterator

from msgspec import Struct

from generator.inspect.bounds import points_through, through
from generator.inspect.coats import hex_of
from generator.inspect.effort import Effort
from generator.inspect.glyphs import Glyph, glyphs_of, run_bounds
from generator.inspect.layers import Art, BitmapLayer, Layer, StrokeLayer, TextLayer
from generator.inspect.report import IF_MEANT, Finding, capitalised
from generator.inspect.surroundings import Spot, Surroundings

TEXT_CONTRAST = 4.5
_ENOUGH = TEXT_CONTRAST - 0.005
_INVISIBLE = 2.0
"""Ink with less contrast than this is lost, and between this and the least it is faint."""
_GOOD_PART = 0.15
_FAINT_WEIGHT = 0.3
"""So a glyph is reported if 15% of it is lost, or half of it is faint."""
_TANGLED = 0.07
"""The share of a glyph that may lie on another text's ink, whatever their colours."""


class _Harm(Struct, frozen=True):
    """The worst that one glyph suffers."""

    spot: Spot
    other: Layer | None
    """What it collides with, unless it is the ground that is at fault."""
    from_above: bool = False


def judge_text(words: TextLayer, surroundings: Surroundings, effort: Effort) -> list[Finding]:
    """At most one collision and one want of contrast. `surroundings` are those within the text's bounds."""
    if _is_clear(surroundings):
        return []
    findings: list[Finding] = []
    may_collide = bool(surroundings.over) or any(_is_obstacle(whole) for _, whole, _ in surroundings.under)
    for glyph, near in _doubtful_glyphs(words, surroundings, effort):
        harm = _harm(words, glyph, near, effort)
        if harm is None:
            continue
        if harm.other:
            findings.append(_collision(words, harm.other, harm.from_above))
            break
        if not findings:
            findings.append(_want_of_contrast(words, harm.spot, surroundings, effort))
        if not may_collide:
            break
    return findings


def _is_text(layer: Layer) -> bool:
    return isinstance(layer, TextLayer) and layer.is_mark


def _is_obstacle(layer: Layer) -> bool:
    """Text runs into these, and lies on anything else."""
    return isinstance(layer, StrokeLayer) or _is_text(layer)


def _is_clear(surroundings: Surroundings) -> bool:
    for _, whole, _ in (*surroundings.under, *surroundings.over):
        if whole.is_mark and isinstance(whole, TextLayer):
            return False
    return surroundings.least_contrast() >= _ENOUGH


def _doubtful_glyphs(
    words: TextLayer, surroundings: Surroundings, effort: Effort
) -> Iterator[tuple[Glyph, Surroundings]]:
    text, matrix = words.text, words.setting.matrix
    for run in text.runs:
        near_run = surroundings.within(through(run_bounds(text, run), matrix), effort)
        if not _is_clear(near_run):
            for glyph in glyphs_of(text, run):
                near = near_run.within(through(glyph.bounds, matrix), effort)
                if not _is_clear(near):
                    yield glyph, near


def _harm(words: TextLayer, glyph: Glyph, near: Surroundings, effort: Effort) -> _Harm | None:
    tangled, spoilt = 0.0, 0.0
    tangle, worst, most = None, None, 0.0
    for spot in near.spots(points_through(glyph.samples(), words.setting.matrix), effort):
        if harm := _tangle(spot):
            tangled, tangle = tangled + spot.share, harm
        elif spot.contrast < _ENOUGH:
            weight = spot.share * (1 if spot.contrast < _INVISIBLE else _FAINT_WEIGHT)
            spoilt += weight
            if weight > most:
                worst, most = spot, weight
    if tangled >= _TANGLED:
        return tangle
    if worst is None or spoilt + tangled < _GOOD_PART - 1e-9:
        return None
    if worst.over and worst.bare_contrast >= min(_ENOUGH, 1.5 * worst.contrast):
        return _Harm(worst, worst.over[-1].whole, from_above=True)
    if worst.under and _is_obstacle(worst.under[-1].whole) and worst.share < 1:
        return _Harm(worst, worst.under[-1].whole)
    return _Harm(worst, None)


def _tangle(spot: Spot) -> _Harm | None:
    for _, whole, _ in spot.over:
        if _is_text(whole):
            return _Harm(spot, whole, from_above=True)
    for _, whole, coat in reversed(spot.under):
        if _is_text(whole):
            return _Harm(spot, whole)
        if coat and coat.hides:
            break
    return None


def _collision(words: TextLayer, other: Layer, from_above: bool) -> Finding:
    if isinstance(other, TextLayer) and other.is_mark:
        # Both texts find it, and say it in the same words, so that it is reported once.
        upper, lower = (other, words) if from_above else (words, other)
        hint = f"Move one of the boxes, or make it smaller. {IF_MEANT}"
        blamed = lower if lower.origin.names and not upper.origin.names else upper
        return Finding("text-overlap", f"{upper.noun} is printed over {lower.noun}.", hint, blamed.origin)
    if from_above:
        hint = f"Move one of them, or draw the text later. {IF_MEANT}"
        return Finding("text-overlap", f"{capitalised(other.noun)} covers {words.noun}.", hint, words.text.origin)
    hint = "Move one of them, or give the text a fill of its own."
    return Finding("text-overlap", f"{words.noun} runs into {other.noun}.", hint, words.text.origin)


def _want_of_contrast(words: TextLayer, spot: Spot, surroundings: Surroundings, effort: Effort) -> Finding:
    text, hint = words.text, f"Make one darker or the other lighter, to reach {TEXT_CONTRAST}:1."
    # Rounded down, or 4.46 would read as enough.
    ratio = f"{int(spot.contrast * 10 + 0.05) / 10:.1f}:1"
    ground = spot.under[-1].whole if spot.under else None
    if isinstance(ground, BitmapLayer | Art) and not ground.is_mark:
        message = f"{words.noun} in {text.color} has a contrast of {ratio} with the picture behind it."
        hint = "Give the text a fill of its own, change its colour, or move it to a calmer part of the picture."
        return Finding("low-contrast", message, hint, ground.origin if ground.origin.names else text.origin)
    if surroundings.is_uniform():
        message = f"Text in {text.color} on {hex_of(spot.ground())} has a contrast of {ratio}."
        return Finding("low-contrast", message, hint, text.origin, is_the_layouts=not text.origin.has_own_color)
    if _is_faint_throughout(words, surroundings, effort):
        message = f"Text in {text.color} has a contrast of under {TEXT_CONTRAST}:1 with what lies behind it."
        return Finding("low-contrast", message, hint, text.origin, is_the_layouts=not text.origin.has_own_color)
    message = f"Part of {words.noun} is in {text.color} on {hex_of(spot.ground())}, with a contrast of {ratio}."
    return Finding("low-contrast", message, f"Keep the text on its background. {hint}", text.origin)


def _is_faint_throughout(words: TextLayer, surroundings: Surroundings, effort: Effort) -> bool:
    """Going by its first glyph, its middle one and its last. This decides only who is blamed."""
    glyphs = words.glyphs
    for glyph in glyphs[0], glyphs[len(glyphs) // 2], glyphs[-1]:
        near = surroundings.within(through(glyph.bounds, words.setting.matrix), effort)
        if _harm(words, glyph, near, effort) is None:
            return False
    return True
